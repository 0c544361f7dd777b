// The board as it is now: the virtual one, which can be handled, or the mirror of a real one.

import { listen } from "./api.js";
import { Controls } from "./controls.js";
import { find, html, write } from "./dom.js";
import { handle } from "./hands.js";
import { Legend } from "./legend.js";
import { endingText, listMoves } from "./moves.js";
import { showScoreboard } from "./scoreboard.js";
import { SettingsForm, valueText } from "./settings.js";
import { play } from "./sound.js";
import { Table } from "./table.js";
import { inOurLanguage, onLanguage, say } from "./texts.js";

export class Live {
  #state = null;
  #listed = null;

  constructor(about, onState) {
    const handled = about.mode === "play";
    this.onState = onState;
    this.table = new Table(find("#live-table"), about, handled);
    this.form = new SettingsForm(about.fields);
    this.legend = new Legend(about.legend);
    this.controls = handled ? new Controls(() => this.#state && this.#show(this.#state)) : null;
    if (handled) handle(this.table);
    find("#full-screen").addEventListener("click", () => find("#live .stage").requestFullscreen());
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
    const { prompt, menu, doors, trouble } = state;
    const helped = !state.held && this.controls?.helpsWith(prompt);
    const key = helped ? `helped.${prompt.key.replace(/-(on|off)$/, "")}` : prompt.key;
    write(find("#prompt"), menu ? menuLine(menu) : promptLine({ ...prompt, key }));
    this.table.show(state, menu ? menuTags(menu) : doors ? doorTags(doors) : {});
    this.table.root.classList.toggle("stale", trouble !== null && trouble !== "off");
    this.table.root.classList.toggle("choosing", Boolean(doors));
    write(this.table.caption, menu ? menuTitle(menu) : "");
    this.legend.show(trouble ? [] : state.lit);
    find("#lit").hidden = Boolean(menu);
    find("#menu-lights").hidden = !menu;
    this.form.show(state.settings, trouble !== null);
    find("#rules-wait").hidden = !state.rulesWait;
    showScoreboard(state.scoreboard);
    this.#showNotes(state);
    this.#showMoves(state);
    this.controls?.show(state);
    this.onState(state);
  }

  #showNotes({ unsaved, notes }) {
    const texts = notes.map((note) => `${say("note")} ${inOurLanguage(note)}`);
    if (unsaved) texts.unshift(say("unsaved"));
    find("#notes").replaceChildren(...texts.map((text) => html("li", {}, [text])));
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
}

function doorTags({ levels, named }) {
  const tags = Object.entries(named).map(([point, door]) => [point, say(`door.${door}`)]);
  const numbers = levels.map((point, n) => [point, `${n + 1}`]);
  const spoken = numbers.map(([point, level]) => [point, say("door.level", { level })]);
  return { tags: Object.fromEntries([...tags, ...numbers]), spoken: Object.fromEntries(spoken) };
}

function promptLine(prompt) {
  if (prompt.ending) {
    const next = say(`prompt.next.${document.body.dataset.mode}`);
    return `${endingText(prompt.player ?? "draw", prompt.ending)} ${next}`;
  }
  const news = [
    prompt.drawn && say(`prompt.drawn.${prompt.drawn}`),
    prompt.passed && say("prompt.passed", prompt),
  ];
  const switches = Object.entries(prompt.switches ?? {}).map(
    ([rule, on]) => `${say(`door.${rule}`)}: ${say(on ? "value.on" : "value.off")}.`,
  );
  return [...news.filter(Boolean), say(`prompt.${prompt.key}`, prompt), ...switches].join(" ");
}

function menuLine({ page, chosen }) {
  if (chosen === null) return say("prompt.menu-new-game");
  return say("prompt.menu", { setting: say(`setting.${page}`), value: valueText(page, chosen) });
}

const menuTitle = ({ page, chosen }) => say(chosen === null ? "button.new-game" : `setting.${page}`);

function menuTags({ page, values }) {
  const tags = Object.entries(values).map(([name, value]) => [name, valueText(page, value)]);
  return { tags: Object.fromEntries(tags) };
}
