// Lets the user pick the game to review: one of the board's, one in a file, or pasted moves.

import { post, postForLines } from "./api.js";
import { find, html, loadForTab, saveForTab, setText } from "./dom.js";
import { capitalise, onLanguageChange, say } from "./texts.js";

const NOW = "now";

export class GamePicker {
  #kept = [];
  #summaries = new Map();
  #summarising = null;
  #file = null;
  #name = "";
  #rule = ""; // The rules that the user has chosen for the file, as settings.
  #seen = loadForTab("review-seen"); // The board's games, as this tab last saw them.
  #fault = null;
  #latestRequest = 0;

  constructor(mostFileBytes, onGame) {
    Object.assign(this, { mostFileBytes, onGame });
    this.#listKept();
    const on = (selector, type, listener) => find(selector).addEventListener(type, listener);
    on("#kept", "change", ({ target }) => this.#openKept(target.value));
    on("#file", "change", ({ target }) => {
      if (target.files.length) this.openFile(target.files[0]);
      target.value = ""; // Lets the same file be chosen again after it is corrected.
    });
    on("#read-pasted", "click", () => this.openFile(new Blob([find("#pasted").value])));
    on("#several", "change", () => this.#readWith(""));
    on("#other-rule", "click", () => this.#readWith(`${this.#rule} ${this.#fault.rule}`));
    on("#file-rules", "change", ({ target }) => this.#readWith(`rules=${target.value}`));
    onLanguageChange(() => {
      this.#listKept();
      this.#showFault();
    });
    this.#reopenFile();
  }

  /** Lists the board's games. Opens the latest, unless another was opened since the last turn. */
  async refresh(state, isWatching = false) {
    const [chosen, before] = [find("#kept").value, this.#latestRequest];
    const reply = await post("games").catch(() => null);
    this.#kept = (reply?.kept ?? []).toReversed();
    const seen = `${this.#kept[0]} ${state.moves}`;
    if (reply && !isWatching && before === this.#latestRequest && (this.#seen ?? seen) !== seen) {
      this.#keepFile(null);
      this.picked = false;
    }
    if (reply) this.#note(seen);
    this.#listKept();
    this.#summarise();
    if (this.#file || before !== this.#latestRequest) return;
    if (!this.picked) this.#openKept(reply?.begun ? NOW : `${this.#kept[0] ?? NOW}`, false);
    else if (chosen === NOW || this.#fault) this.#openKept(chosen);
  }

  /** The game in play has changed while this tab is showing, so a chosen game stays. */
  onGameChanged(state) {
    if (!state.moves.length) return this.refresh(state, true);
    this.#note(`${this.#kept[0]} ${state.moves}`);
    if (!this.#file && find("#kept").value === NOW) this.#openKept(NOW, this.picked);
  }

  #note(seen) {
    saveForTab("review-seen", (this.#seen = seen));
  }

  /** The file outlasts a reload of this tab, if the browser will store it. */
  async #keepFile(file, name = "", rule = "") {
    [this.#file, this.#rule] = [file, rule];
    setText(find("#file-name"), (this.#name = name));
    saveForTab("review-file", "");
    const bytes = file && new Uint8Array(await file.arrayBuffer().catch(() => []));
    const text = bytes && Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    if (file && file === this.#file) saveForTab("review-file", JSON.stringify({ name, text, rule }));
  }

  #reopenFile() {
    const { name, text, rule } = JSON.parse(loadForTab("review-file") || "{}");
    if (!text) return;
    const file = new File([Uint8Array.from(text, (c) => c.charCodeAt())], name);
    this.openFile(file, rule);
    if (!name) file.text().then((pasted) => (find("#pasted").value = pasted));
  }

  /** Adds each kept game's length, result and names to the list, as they arrive. */
  async #summarise() {
    this.#summarising?.abort();
    this.#summarising = new AbortController();
    try {
      for await (const summary of postForLines("summaries", {}, this.#summarising.signal)) {
        this.#summaries.set(summary.number, summary);
        const option = find(`#kept [value="${summary.number}"]`);
        if (option) setText(option, keptText(summary));
      }
    } catch {} // The games stay listed by their numbers.
  }

  #openKept(value, picked = true) {
    this.picked = picked;
    this.#keepFile(null);
    this.#listFileGames([]);
    find("#kept").value = value;
    this.#open(post("game", { number: value === NOW ? null : Number(value) }), "board");
  }

  openFile(file, rule = "") {
    // One byte over the limit is enough for the server to refuse the file as too big.
    this.#keepFile(file.slice(0, this.mostFileBytes + 1), file.name ?? "", rule);
    this.#listFileGames([]);
    find("#kept").value = "";
    this.#readFile();
  }

  #readWith(rule) {
    this.#keepFile(this.#file, this.#name, rule);
    this.#readFile();
  }

  #readFile() {
    const query = new URLSearchParams({ rule: this.#rule, number: find("#several").value });
    this.#open(post(`file?${query}`, this.#file), "file");
  }

  /** Shows the game or the fault that a request returns, unless a later request has been made. */
  async #open(pending, source) {
    const request = ++this.#latestRequest;
    const reply = await pending.catch(() => ({ fault: { failed: source } }));
    if (request !== this.#latestRequest) return;
    if (reply.names?.length && find("#several").hidden) this.#listFileGames(reply.names);
    this.#fault = reply.fault ?? null;
    this.#showFault();
    // A file that names no rules is read by a guess, which the user may correct.
    const rules = find("#file-rules");
    rules.hidden = rules.labels[0].hidden = !reply.guess;
    rules.value = reply.guess;
    // After a fault no game is shown, so that the old game is not mistaken for the new one.
    const emptyReason = {
      key: this.#fault?.failed === "in-play" ? "failed.in-play" : this.#fault ? "review.unread" : "review.several",
      count: reply.names?.length,
    };
    this.onGame(reply.game ? { ...reply.game, number: reply.number, fileName: this.#name } : null, emptyReason);
    if (!reply.game) find(".opening").scrollIntoView({ block: "nearest" });
  }

  #listFileGames(names) {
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
    setText(find("#fault"), this.#fault ? faultText(this.#fault) : "");
    const rule = this.#fault?.rule;
    find("#other-rule").hidden = !rule;
    setText(find("#other-rule"), rule ? say("open.with-rule", { rule }) : "");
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
  return line ? say("at-line", { line, text }) : `${capitalise(text)}.`;
}
