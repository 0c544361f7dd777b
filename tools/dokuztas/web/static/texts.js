// The page's words, from the catalogue in texts.json, in the reader's language.

import { find, findAll, recall, remember } from "./dom.js";

const LANGUAGES = ["en", "tr"];
const COLOUR_BLANKS = ["player", "opponent", "passed"];

let catalogue = {};
let language = "en";
const listeners = [];

export const has = (key) => key in catalogue;

export const capital = (text) => text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

export const decimal = (number) => number.toLocaleString(language, { minimumFractionDigits: 1 });

/** Fills each {blank}; {Blank} is the same with a capital. Colours are put into words. */
export function say(key, blanks = {}) {
  const text = catalogue[key]?.[language] ?? catalogue[key]?.en ?? key;
  return text.replace(/\{(\w+)\}/g, (whole, written) => {
    const name = written.toLowerCase();
    if (!Object.hasOwn(blanks, name)) return whole;
    const value = COLOUR_BLANKS.includes(name) ? say(`colour.${blanks[name]}`) : `${blanks[name]}`;
    return written === name ? value : capital(value);
  });
}

/** One of several ready-made texts, keyed by language. */
export const inOurLanguage = (texts) => texts[language];

export const onLanguage = (listener) => listeners.push(listener);

function speak(chosen) {
  document.documentElement.lang = language = chosen;
  find("#language").lang = otherLanguage();
  for (const element of findAll("[data-text]")) element.textContent = say(element.dataset.text);
  for (const element of findAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
  for (const listener of listeners) listener();
}

const otherLanguage = () => LANGUAGES.find((each) => each !== language);

export function startTexts(texts) {
  catalogue = texts;
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  speak(wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en");
  find("#language").addEventListener("click", () => {
    remember("language", otherLanguage());
    speak(otherLanguage());
  });
}
