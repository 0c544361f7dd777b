// The buttons beside the virtual board, and the hand that moves the computer's stones.

import { hands, tell } from "./api.js";
import { find, findAll, onOneClick, recall, remember, write } from "./dom.js";
import { say } from "./texts.js";

const HELD_MS = 700; // a click this long stands for the board's two seconds
const PAUSE_MS = 900; // long enough to see the lights that ask for a move

export class Controls {
  #state = null;
  #timer = 0;

  /** `onChange` is called when the helping hand is asked for or sent away. */
  constructor(onChange) {
    this.onChange = onChange;
    const on = (selector, deed) =>
      onOneClick(find(selector), (button) => button.ariaDisabled === "true" || deed());
    for (const key of findAll("[data-press]")) this.#wireKey(key);
    on("#choose", () => hands("hold", "menu"));
    on("#declare", () => hands("hold", "pair"));
    on("#power", () => hands("switch", this.#state?.trouble === "off"));
    on("#follow", () => this.#follow());
    on("#new-game", () => tell("new-game", {}));
    for (const { dataset } of findAll("[data-way]")) {
      on(`[data-way=${dataset.way}]`, () => this.#chooseWay(dataset.way));
    }
    this.forComputer = find("#for-computer input");
    this.forComputer.checked = recall("for-computer") === "true";
    this.forComputer.addEventListener("click", () => this.#help(this.forComputer.checked));
  }

  /** Unless the player has ever said otherwise. */
  offerHelp() {
    if (recall("for-computer") === null) this.#help(true);
  }

  #help(wanted) {
    remember("for-computer", (this.forComputer.checked = wanted));
    this.#helpIfDue();
    this.onChange();
  }

  helpsWith(prompt) {
    const due = prompt.follow === "computer" || prompt.key.includes("-lay-");
    return due && this.forComputer.checked;
  }

  #wireKey(key) {
    let downAt = 0;
    key.addEventListener("pointerdown", (event) => (downAt = event.timeStamp));
    key.addEventListener("click", (event) => {
      const held = event.shiftKey || (event.detail && event.timeStamp - downAt >= HELD_MS);
      hands(held ? "hold" : "press", key.dataset.press);
    });
  }

  #chooseWay(way) {
    if (way !== "two_players") this.offerHelp();
    tell("way", { way });
  }

  #follow() {
    if (this.#state?.prompt.follow) tell("follow", { prompt: this.#state.prompt });
  }

  show(state) {
    const { prompt, aside, locked } = state;
    const newPrompt = JSON.stringify(prompt) !== JSON.stringify(this.#state?.prompt);
    const newHand = Boolean(state.held) !== Boolean(this.#state?.held);
    this.#state = state;
    find("#power").ariaChecked = state.trouble !== "off";
    // Not `disabled`, which would drop the keyboard's focus after each use.
    find("#follow").ariaDisabled = !prompt.follow;
    find("#new-game").ariaDisabled = state.mustFinish;
    find("#new-game").classList.toggle("strong", "ending" in prompt);
    find("#choose").ariaDisabled = locked;
    for (const button of findAll("[data-way]")) {
      button.ariaPressed = button.dataset.way === state.way;
      button.ariaDisabled = locked;
    }
    find("#for-computer").hidden = state.way === "two_players";
    write(find("#declare"), say(locked ? "button.unlock" : "button.declare"));
    write(find("#aside"), aside || locked ? say(`aside.${aside ?? "locked"}`) : "");
    find("#aside").hidden = !aside && !locked;
    if (newPrompt || newHand) this.#helpIfDue();
  }

  #helpIfDue() {
    clearTimeout(this.#timer);
    const { prompt, held } = this.#state ?? {};
    if (prompt && !held && this.helpsWith(prompt)) {
      this.#timer = setTimeout(() => this.#follow(), PAUSE_MS);
    }
  }
}
