// Choosing the game to review: one of the board's, one in a file, or moves that are typed in.

import { ask, askLines } from "./api.js";
import { find, html, write } from "./dom.js";
import { capital, onLanguage, say } from "./texts.js";

const NOW = "now";

export class Opening {
  #kept = [];
  #summaries = new Map();
  #summarising = null;
  #file = null;
  #fault = null;
  #latest = 0;

  constructor(mostFileBytes, onGame) {
    Object.assign(this, { mostFileBytes, onGame });
    this.#listKept();
    const on = (selector, type, deed) => find(selector).addEventListener(type, deed);
    on("#kept", "change", ({ target }) => this.#openKept(target.value));
    on("#file", "change", ({ target }) => {
      if (target.files.length) this.choose(target.files[0]);
      target.value = ""; // so that the same file can be chosen again once it is corrected
    });
    on("#read-pasted", "click", () => this.choose(new Blob([find("#pasted").value])));
    on("#several", "change", () => this.#openFile());
    on("#other-rule", "click", () => this.#openFile(this.#fault.rule));
    onLanguage(() => {
      this.#listKept();
      this.#showFault();
    });
  }

  /** Lists the board's games. Unless another game is open, opens the latest that has a move. */
  async refresh() {
    const [chosen, before] = [find("#kept").value, this.#latest];
    const reply = await ask("games").catch(() => null);
    this.#kept = (reply?.kept ?? []).toReversed();
    this.#listKept();
    this.#summarise();
    if (this.#file || before !== this.#latest) return;
    if (!this.picked) this.#openKept(reply?.begun ? NOW : `${this.#kept[0] ?? NOW}`, false);
    else if (chosen === NOW || this.#fault) this.#openKept(chosen);
  }

  /** The game in play has changed. */
  follow(begun) {
    if (!begun) this.refresh();
    else if (!this.#file && find("#kept").value === NOW) this.#openKept(NOW, this.picked);
  }

  async #summarise() {
    this.#summarising?.abort();
    this.#summarising = new AbortController();
    try {
      for await (const summary of askLines("summaries", {}, this.#summarising.signal)) {
        this.#summaries.set(summary.number, summary);
        const option = find(`#kept [value="${summary.number}"]`);
        if (option) write(option, keptText(summary));
      }
    } catch {} // their numbers will do
  }

  #openKept(value, picked = true) {
    this.picked = picked;
    this.#file = null;
    this.#offer([]);
    find("#kept").value = value;
    this.#open(ask("game", { number: value === NOW ? null : Number(value) }), "board");
  }

  choose(file) {
    // One byte too many is enough for the reader to refuse a file in its own words.
    this.#file = file.slice(0, this.mostFileBytes + 1);
    this.#offer([]);
    find("#kept").value = "";
    this.#openFile();
  }

  #openFile(rule = "") {
    const query = new URLSearchParams({ rule, number: find("#several").value });
    this.#open(ask(`file?${query}`, this.#file), "file");
  }

  async #open(asking, source) {
    const mine = ++this.#latest;
    const reply = await asking.catch(() => ({ fault: { failed: source } }));
    if (mine !== this.#latest) return;
    if (reply.names?.length && find("#several").hidden) this.#offer(reply.names);
    this.#fault = reply.fault ?? null;
    this.#showFault();
    // After a fault no game shows, so that the last one cannot be taken for the new.
    const whyNone = {
      key: this.#fault ? "review.unread" : "review.several",
      count: reply.names?.length,
    };
    this.onGame(reply.game ? { ...reply.game, number: reply.number } : null, whyNone);
    if (!reply.game) find(".opening").scrollIntoView({ block: "nearest" });
  }

  #offer(names) {
    const several = find("#several");
    several.replaceChildren();
    names.forEach((name, n) =>
      several.append(html("option", { value: n + 1 }, [`${n + 1}. ${name}`])),
    );
    several.value = "";
    several.hidden = several.labels[0].hidden = !names.length;
  }

  #listKept() {
    const kept = find("#kept");
    const chosen = kept.value;
    kept.replaceChildren(
      html("option", { value: "", hidden: "" }, [say("open.choose")]),
      html("option", { value: NOW }, [say("open.now")]),
      ...this.#kept.map((number) =>
        html("option", { value: number }, [keptText(this.#summaries.get(number) ?? { number })]),
      ),
    );
    kept.value = chosen;
  }

  #showFault() {
    write(find("#fault"), this.#fault ? faultText(this.#fault) : "");
    const rule = this.#fault?.rule;
    find("#other-rule").hidden = !rule;
    write(find("#other-rule"), rule ? say("open.with-rule", { rule }) : "");
  }
}

function keptText({ number, turns, result, name }) {
  const title = say("open.kept", { number });
  if (turns === undefined) return title;
  const key = result === "draw" ? "open.draw" : result ? "open.won" : "open.unfinished";
  const length = say(turns === 1 ? "open.one-turn" : "open.turns", { turns });
  return `${title}: ${[length, say(key, { player: result }), name].filter(Boolean).join(", ")}`;
}

function faultText({ failed, cause, line, details }) {
  if (failed) return say(`failed.${failed}`);
  const reason = say(`fault.${cause}`, details);
  const text = "turn" in details ? say("illegal", { written: details.written, reason }) : reason;
  return line ? say("at-line", { line, text }) : `${capital(text)}.`;
}
