// The board as it is now: the virtual one, which can be handled, or the mirror of a real one.

import { hands, listen } from "./api.js";
import { find, findAll, html, recall, remember, write } from "./dom.js";
import { handle } from "./hands.js";
import { Legend } from "./legend.js";
import { listMoves } from "./moves.js";
import { showScoreboard } from "./scoreboard.js";
import { SettingsForm, valueText } from "./settings.js";
import { play } from "./sound.js";
import { Table } from "./table.js";
import { onLanguage, say } from "./texts.js";

const HELD_MS = 700; // a click this long stands for the board's two seconds
const COMPUTER_PAUSE_MS = 900; // long enough to see the lights that ask for its move

export class Live {
  #state = null;
  #listed = null;
  #computerTimer = 0;

  constructor(about) {
    this.handled = about.mode === "play";
    this.table = new Table(find("#live-table"), about, this.handled);
    this.form = new SettingsForm(about.fields);
    this.legend = new Legend(about.legend);
    if (this.handled) handle(this.table);
    this.#wireButtons();
    onLanguage(() => {
      this.#listed = null;
      this.form.translate();
      if (this.#state) this.#show(this.#state);
    });
    listen(
      (news) => this.#hear(news),
      () => this.#lose(),
    );
  }

  #wireButtons() {
    const onClick = (element, deed) => element.addEventListener("click", deed);
    findAll("[data-press]").forEach(wireKey);
    onClick(find("#choose"), () => hands("hold", "menu"));
    onClick(find("#declare"), () => hands("hold", "pair"));
    onClick(find("#power"), () => hands("switch", this.#state?.trouble === "off"));
    onClick(find("#follow"), () => this.#state?.prompt.follow && hands("follow"));
    onClick(find("#new-game"), () => this.#state?.mustFinish || hands("clear"));
    onClick(find("#full-screen"), () => find("#live .stage").requestFullscreen());
    this.forComputer = find("#for-computer input");
    this.forComputer.checked = recall("for-computer") === "true";
    onClick(this.forComputer, () => {
      remember("for-computer", this.forComputer.checked);
      this.#moveForComputer();
    });
  }

  #hear({ mode, state, lights, tones }) {
    // `watch` has been started where `play` was, or the other way round.
    if (mode && mode !== document.body.dataset.mode) return location.reload();
    if (state) this.#show(state);
    if (lights) this.table.rings.show(atob(lights));
    if (tones) play(tones);
  }

  #lose() {
    this.table.rings.show("");
    if (!this.#state) return write(find("#prompt"), say("prompt.stopped"));
    const closed = { menu: null, aside: null, doors: null };
    this.#show({ ...this.#state, ...closed, trouble: "stopped", prompt: { key: "stopped" } });
  }

  #show(state) {
    this.#state = state;
    const { prompt, menu, aside, doors, trouble } = state;
    write(find("#prompt"), menu ? menuLine(menu) : promptLine(prompt));
    this.table.show(state, menu ? menuTags(menu) : doors ? doorTags(doors) : {});
    this.table.root.classList.toggle("stale", trouble !== null && trouble !== "off");
    this.table.root.classList.toggle("choosing", Boolean(doors));
    this.legend.show(trouble ? [] : state.lit);
    find("#lit").hidden = Boolean(menu);
    find("#menu-lights").hidden = !menu;
    find("#aside").hidden = !aside;
    write(find("#aside"), aside ? say(`aside.${aside}`) : "");
    this.form.show(state.settings, trouble !== null);
    find("#rules-wait").hidden = !state.rulesWait;
    find("#power").setAttribute("aria-checked", trouble !== "off");
    // Not `disabled`, which would drop the keyboard's focus after each use.
    find("#follow").setAttribute("aria-disabled", !prompt.follow);
    find("#for-computer").hidden = state.settings.opponent === "off" && aside !== "puzzle";
    find("#new-game").setAttribute("aria-disabled", state.mustFinish);
    find("#choose").setAttribute("aria-disabled", state.locked);
    write(find("#declare"), say(state.locked ? "button.unlock" : "button.declare"));
    showScoreboard(state.scoreboard);
    this.#showNotes(state);
    this.#showMoves(state);
    this.#moveForComputer();
  }

  #showNotes({ unsaved, notes }) {
    const items = notes.map((note) => [say("note"), " ", html("span", { lang: "en" }, [note])]);
    if (unsaved) items.unshift([say("unsaved")]);
    find("#notes").replaceChildren(...items.map((parts) => html("li", {}, parts)));
  }

  #showMoves({ moves, first }) {
    if (this.#listed === `${first} ${moves}`) return;
    this.#listed = `${first} ${moves}`;
    const list = find("#moves");
    listMoves(list, moves, first).at(-1)?.setAttribute("aria-current", "true");
    list.hidden = !moves.length;
    list.scrollTop = list.scrollHeight;
    find("#no-moves").hidden = !list.hidden;
  }

  #moveForComputer() {
    clearTimeout(this.#computerTimer);
    const due = this.#state?.prompt.follow === "computer" && !this.#state.held;
    if (due && this.handled && this.forComputer.checked) {
      this.#computerTimer = setTimeout(() => hands("follow"), COMPUTER_PAUSE_MS);
    }
  }
}

function wireKey(key) {
  let downAt = 0;
  key.addEventListener("pointerdown", (event) => (downAt = event.timeStamp));
  key.addEventListener("click", (event) => {
    const held = event.shiftKey || (event.detail && event.timeStamp - downAt >= HELD_MS);
    hands(held ? "hold" : "press", key.dataset.press);
  });
}

function doorTags({ levels, named }) {
  const tags = Object.entries(named).map(([point, door]) => [point, say(`door.${door}`)]);
  const numbers = levels.map((point, n) => [point, say("door.level", { level: n + 1 })]);
  return Object.fromEntries([...tags, ...numbers]);
}

function promptLine(prompt) {
  const news = [prompt.drawn && say("prompt.drawn"), prompt.passed && say("prompt.passed", prompt)];
  const switches = Object.entries(prompt.switches ?? {}).map(
    ([rule, on]) => `${say(`door.${rule}`)}: ${say(on ? "value.on" : "value.off")}.`,
  );
  return [...news.filter(Boolean), say(`prompt.${prompt.key}`, prompt), ...switches].join(" ");
}

function menuLine({ page, chosen }) {
  if (chosen === null) return say("prompt.menu-new-game");
  return say("prompt.menu", { setting: say(`setting.${page}`), value: valueText(page, chosen) });
}

function menuTags({ page, point, values, chosen }) {
  const tags = Object.entries(values).map(([name, value]) => [name, valueText(page, value)]);
  const title = say(chosen === null ? "button.new-game" : `setting.${page}`);
  return { [point]: title, ...Object.fromEntries(tags) };
}
