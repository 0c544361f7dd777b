// Mouse, touch and keyboard. They only say which place was touched; the server does the rest.

import { hands } from "./api.js";
import { html, onOneClick } from "./dom.js";

const DRAG_PIXELS = 10; // a hand that trembles less than this is clicking
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const placeOf = (element) => element?.closest("[data-place]")?.dataset.place ?? null;

export function handle(table) {
  takeClicks(table);
  takeDrags(table);
  takeKeys(table);
}

function colourAt(table, place) {
  if (table.points.has(place)) return table.points.get(place).firstChild.dataset.colour;
  return table.trays.get(place).querySelector(".stone:not(.absent)") ? place : "";
}

function takeClicks(table) {
  onOneClick(
    table.root,
    (place) => hands("tap", place),
    (event) => placeOf(event.target),
  );
}

function takeDrags(table) {
  const { root } = table;
  const carried = html("i", { class: "stone carried", hidden: "" });
  root.append(carried);
  let press = null;
  let dragged = false;

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const place = placeOf(event.target);
    const colour = place && event.button === 0 && colourAt(table, place);
    press = colour ? { place, colour, x: event.clientX, y: event.clientY } : null;
    dragged = false;
  });

  addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    if (!dragged && Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_PIXELS) {
      dragged = true;
      hands("lift", press.place);
      carried.dataset.colour = press.colour;
      carried.hidden = false;
      root.classList.add("dragging");
    }
    press.strayed ||=
      placeOf(document.elementFromPoint(event.clientX, event.clientY)) !== press.place;
    const { left, top } = root.getBoundingClientRect();
    carried.style.left = `${event.clientX - left}px`;
    carried.style.top = `${event.clientY - top}px`;
  });

  async function release(event) {
    if (!press || !event.isPrimary) return;
    const { place, colour, strayed } = press;
    press = null;
    if (!dragged) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const landing = placeOf(under) ?? (table.board.contains(under) ? null : colour);
    if (event.type === "pointercancel") await hands("drop");
    else if (strayed || landing !== place) await hands("drop", landing);
    // A drag that never left its place was a click with an unsteady hand.
    else await Promise.all([hands("drop"), hands("tap", place)]);
    if (press && dragged) return;
    carried.hidden = true;
    root.classList.remove("dragging");
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  const swallowClick = (event) => dragged && event.detail && event.stopPropagation();
  root.addEventListener("click", swallowClick, { capture: true });
}

function takeKeys(table) {
  table.root.addEventListener("keydown", (event) => {
    const place = placeOf(event.target);
    if (event.key === "Escape") hands("drop");
    if (["Delete", "Backspace"].includes(event.key)) hands("drop", "red");
    if (!(event.key in ARROWS) || !table.points.has(place) || event.altKey) return;
    event.preventDefault();
    table.points.get(nextPoint(table.centres, place, ARROWS[event.key]))?.focus();
  });
}

/** The nearest point that way, keeping to the row or column if it can. */
function nextPoint(centres, from, [right, down]) {
  const [fromX, fromY] = centres.get(from);
  let best = { cost: Infinity };
  for (const [name, [x, y]] of centres) {
    const ahead = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    if (ahead > 0 && ahead + 10 * aside < best.cost) best = { name, cost: ahead + 10 * aside };
  }
  return best.name;
}
