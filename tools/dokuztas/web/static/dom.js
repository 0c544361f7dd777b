// Making elements. Text only ever goes in as text, so nothing from a file can become markup.

export const find = (selector, within = document) => within.querySelector(selector);
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) element.append(child);
  return element;
}

export function html(tag, attributes = {}, children = []) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Leaves unchanged text alone, or a screen reader would say it again. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const DOUBLE_CLICK_MS = 500;

/** Like a click listener, but the later clicks of a double click on one `targetOf` do nothing. */
export function onOneClick(element, deed, targetOf = () => element) {
  let last = {};
  element.addEventListener("click", (event) => {
    const target = targetOf(event);
    const soon = event.timeStamp - last.at < DOUBLE_CLICK_MS;
    const repeated = event.detail === 2 || (event.detail > 2 && soon);
    if (!target || (repeated && target === last.target)) return;
    last = { target, at: event.timeStamp };
    deed(target);
  });
}

// A browser may forbid storage; the choice then lasts until the page is closed.
export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {}
}
