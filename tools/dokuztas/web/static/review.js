// The Review tab. Each step shows a position, the turn played from it, and any better turn.

import { post, postForLines } from "./api.js";
import { download, find, findAll, html, onSingleClick, setText } from "./dom.js";
import { Graph } from "./graph.js";
import { markTurn } from "./marks.js";
import { endingText, listMoves, moveText, rowOf } from "./moves.js";
import { GamePicker } from "./picker.js";
import { Table } from "./table.js";
import { decimal, onLanguageChange, say } from "./texts.js";
import { Trying } from "./trying.js";

const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };
const EVEN_MARGIN = 0.3; // A lead of fewer stones than this is called level.
const RETRY_MS = 1500;
const FULL_TRAY = { waiting: 9, taken: 0 };
const EMPTY = { stones: {}, trays: { red: FULL_TRAY, black: FULL_TRAY } };

export class Review {
  #game = null;
  #emptyReason = { key: "review.choose" };
  #step = 0;
  #cells = [];
  #analysis = null;
  #state = null;
  #outcome = null; // The key of the message about the last Play on or Save.

  /** `state` is the board's latest state, or null if none has arrived yet. */
  constructor(pageData, state, onPlayOn) {
    this.#state = state;
    this.onPlayOn = onPlayOn;
    this.table = new Table(find("#review-table"), pageData, true);
    this.trying = new Trying(
      this.table,
      (step) => this.#goTo(step),
      (index) => this.#betterAt(index),
      () => this.#show(),
    );
    const pointOf = (event) => event.target.closest(".point")?.dataset.place;
    const tap = (point) => this.#game && this.trying.tap(this.#game, this.#step, point);
    onSingleClick(this.table.root, tap, pointOf);
    for (const button of findAll("[data-quiz]")) {
      onSingleClick(button, () => this.trying.pose(this.#game, this.#faultsOf(button.dataset.quiz)));
    }
    this.graph = new Graph(find("#graph"), (step) => this.#goTo(step));
    this.picker = new GamePicker(pageData.mostFileBytes, (game, why) => this.#open(game, why));
    for (const button of findAll("[data-step]")) {
      button.addEventListener("click", () => this.#move(button.dataset.step));
    }
    addEventListener("keydown", (event) => {
      // The up and down arrows are not used here, so that they still work in lists.
      const busy = event.altKey || event.target.closest?.("textarea");
      if (busy || !this.#game || find("#review").hidden || !(event.key in KEYS)) return;
      event.preventDefault();
      if (event.key === "ArrowLeft" && this.trying.trial?.line.length) this.trying.trial.takeBack();
      else this.#move(KEYS[event.key]);
    });
    onSingleClick(find("#play-on"), () => this.#playOn());
    onSingleClick(find("#save"), () => this.#save());
    onLanguageChange(() => {
      this.#listGame();
      this.#showOutcome(this.#outcome);
    });
    this.#listGame();
  }

  /** The tab has been opened. If no state has arrived yet, the first one lists the games. */
  enter() {
    if (this.#state) this.picker.refresh(this.#state);
  }

  /** Called with each new state of the board, where play may go on during a review. */
  onState(state) {
    const before = this.#state;
    this.#state = state;
    find("#board-gone").hidden = !state.offline;
    setText(find("#board-gone li"), state.offline ? say(`prompt.${state.prompt.key}`) : "");
    if (find("#review").hidden || (before && state.offline)) return;
    if (!before || before.offline) this.picker.refresh(state);
    else if (before.game !== state.game) this.picker.onGameChanged(state);
  }

  #showOutcome(outcome) {
    this.#outcome = outcome;
    setText(find("#outcome"), outcome ? say(outcome) : "");
    if (outcome) find("#outcome").scrollIntoView({ block: "nearest" });
  }

  #open(game, emptyReason) {
    const before = this.#game;
    const same = game && game.text === before?.text && game.fileName === before.fileName && game.number === before.number;
    if (same && !this.#analysis.failed) return;
    // If the user was at the end of the game in play, move on to its new end.
    const sameLiveGame = game?.number === null && before?.number === null;
    const atEnd = sameLiveGame && this.#step === before.moves.length;
    const step = sameLiveGame ? Math.min(atEnd ? Infinity : this.#step, game.moves.length) : 0;
    this.#showOutcome(null);
    this.trying.end();
    this.#analysis?.stop.abort();
    this.#analysis = { verdicts: [], decisive: null, stop: new AbortController() };
    [this.#game, this.#emptyReason, this.#step] = [game, emptyReason, step];
    this.#listGame();
    if (game) this.#analyse(this.#analysis);
    if (game && game.number !== null) find("#review .stage").scrollIntoView({ block: "nearest" });
  }

  async #analyse(analysis) {
    try {
      const { record, result } = this.#game;
      const lines = postForLines("analyse", { record, result }, analysis.stop.signal);
      for await (const { verdict, decisive, better } of lines) {
        if (verdict) analysis.verdicts.push(verdict);
        else Object.assign(analysis, { decisive, better, done: true });
        if (verdict?.fault || !verdict) this.#showFaults();
        this.#show();
      }
    } catch {}
    analysis.failed = !analysis.done;
    this.#show();
  }

  #move(direction) {
    this.#goTo({ first: 0, back: this.#step - 1, next: this.#step + 1, last: Infinity }[direction]);
  }

  #goTo(step) {
    this.trying.end();
    this.#step = Math.max(0, Math.min(this.#game.moves.length, step));
    this.#show();
    const [list, cell] = [find("#review-moves"), this.#cells[this.#step] ?? this.#cells.at(-1)];
    if (cell) list.scrollTop = cell.offsetTop - list.clientHeight / 2;
  }

  #jumpButton(text, index) {
    const button = html("button", {}, [text]);
    button.addEventListener("click", () => {
      this.#goTo(index);
      find("#review .stage").scrollIntoView({ block: "nearest" });
    });
    return button;
  }

  #listGame() {
    const game = this.#game;
    find("#analysis").hidden = find("#sheet").hidden = !game;
    if (game) {
      setText(find("#game-name"), game.name || game.fileName || say("title.moves"));
      const rules = [say(`value.${game.preset}`), ...game.changes].join(" ");
      setText(find("#game-rules"), `${say("setting.rules")}: ${rules}`);
      const cell = (text, index) => this.#jumpButton(text, index);
      this.#cells = listMoves(find("#review-moves"), game.moves, game.steps[0].turn, cell);
      this.#showFaults();
    }
    this.#show();
  }

  /** The indexes of the turns that are marked, with the turning point first. */
  #faultsOf(player) {
    const { verdicts, decisive } = this.#analysis;
    const faults = [...verdicts.keys()].filter((index) => verdicts[index].fault && index !== decisive);
    const all = decisive === null ? faults : [decisive, ...faults];
    return all.filter((index) => !player || this.#game.steps[index].turn === player);
  }

  #faultAt(index) {
    const { verdicts, decisive } = this.#analysis;
    return verdicts[index]?.fault ?? (index === decisive ? "mistake" : null);
  }

  #betterAt(index) {
    const { verdicts, decisive, better } = this.#analysis;
    return index === decisive ? better : verdicts[index]?.best;
  }

  #showFaults() {
    const { decisive, done } = this.#analysis;
    const items = this.#faultsOf().map((index) => {
      const text = say(`listed.${this.#turnKind(index)}`, this.#turnFields(index));
      const button = this.#jumpButton(text, index);
      button.className = this.#cells[index].className = this.#faultAt(index);
      button.classList.toggle("decisive", index === decisive);
      return html("li", {}, [button]);
    });
    for (const button of findAll("[data-quiz]")) {
      button.hidden = !done || !this.#faultsOf(button.dataset.quiz).length;
    }
    if (done && !items.length) items.push(html("li", { class: "faint" }, [say("listed.none")]));
    find("#faults").replaceChildren(...items);
  }

  #turnKind(index) {
    const fault = this.#analysis.verdicts[index]?.fault;
    if (index === this.#analysis.decisive) return fault ? "decisive" : "slipping";
    return fault ?? "played";
  }

  #turnFields(index) {
    const { moves, steps } = this.#game;
    return {
      row: rowOf(index, steps[0].turn),
      player: steps[index].turn,
      move: moveText(moves[index]),
      best: moveText(this.#betterAt(index)),
    };
  }

  #show() {
    const [game, step] = [this.#game, this.#step];
    this.trying.showButtons();
    setText(find("#verdict"), this.trying.trial ? this.trying.draw() : this.#draw());
    if (!game) return;
    const { verdicts, decisive, done, failed } = this.#analysis;
    this.graph.show(verdicts, game.moves.length, step, decisive);
    this.#cells.forEach((cell, index) => (cell.ariaCurrent = index === step ? "step" : null));
    find("#analysing").hidden = Boolean(done);
    setText(find("#analysing span"), say(failed ? "failed.analysis" : "analysing"));
    Object.assign(find("#analysing progress"), { max: game.steps.length, value: verdicts.length });
    const isTrying = Boolean(this.trying.trial); // Neither of these is about a tried turn.
    setText(find("#standing"), verdicts[step] && !isTrying ? standingText(verdicts[step]) : "");
    const remarks = [...(step ? [] : (game.comments[0] ?? [])), ...(game.comments[step + 1] ?? [])];
    setText(find("#comment"), isTrying ? "" : remarks.join("\n"));
    find("#play-on").disabled = game.won && step === game.moves.length;
  }

  /** Draws the step on the table, and returns the line to show above it. */
  #draw() {
    const game = this.#game;
    this.table.show(game ? game.steps[this.#step] : EMPTY);
    this.table.marks.replaceChildren(...(game ? this.#marks() : []));
    return game ? this.#headline() : say(this.#emptyReason.key, this.#emptyReason);
  }

  #marks() {
    const [move, fault] = [this.#game.moves[this.#step], this.#faultAt(this.#step)];
    if (!move) return [];
    const { turn } = this.#game.steps[this.#step];
    const mark = (marked, kind) => markTurn(this.table.centres, marked, turn, kind);
    if (!fault) return [mark(move, "played")];
    return [mark(move, fault), mark(this.#betterAt(this.#step), "better")];
  }

  #headline() {
    const { moves, steps, result, ending } = this.#game;
    const step = this.#step;
    if (moves[step] === "pass") return say("turn.passed", this.#turnFields(step));
    if (step < moves.length) return say(`turn.${this.#turnKind(step)}`, this.#turnFields(step));
    if (!result) return say(moves.length ? "end.none" : "end.empty", { player: steps[step].turn });
    return endingText(result, ending);
  }

  async #playOn() {
    try {
      const { refused } = await post("play-on", { record: this.#game.record, turns: this.#step });
      if (refused) return this.#showOutcome("failed.match");
      this.onPlayOn();
      this.#showOutcome(null);
      location.hash = "";
      scrollTo(0, 0);
    } catch {
      this.#showOutcome("failed.board");
      this.#waitForTheBoard();
    }
  }

  /** Clears the error once the board answers. It polls, since a short break may change no state. */
  async #waitForTheBoard() {
    while (this.#outcome === "failed.board") {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
      const back = await post("games").catch(() => null);
      if (back && this.#outcome === "failed.board") this.#showOutcome(null);
    }
  }

  async #save() {
    const game = this.#game;
    const comment = (index) => {
      const sentence = say(`saved.${this.#turnKind(index)}`, this.#turnFields(index));
      return [index, `${this.#faultAt(index) === "blunder" ? "??" : "?"} ${sentence}`];
    };
    const marks = Object.fromEntries(this.#faultsOf().map(comment));
    // Until the analysis is whole, the file keeps any marks that it had.
    const marked = this.#analysis.done && post("annotate", { text: game.text, marks });
    const { text } = (await Promise.resolve(marked).catch(() => null)) || game;
    download(new Blob([text], { type: "text/plain" }), fileName(game));
    this.#showOutcome(game.sanmill ? (marked ? null : "saved.unmarked") : "not-for-sanmill");
  }
}

function fileName({ name, number }) {
  const words = name.replace(/[\p{C}\s\\/:*?"<>|]+/gu, " ");
  const title = [...words].slice(0, 60).join("").replace(/^[ .]+|[ .]+$/g, "");
  return `${title || (number ? `game-${`${number}`.padStart(3, "0")}` : "dokuztas")}.pgn`;
}

function standingText({ standing, stones, forced, drawn, exact, turns }) {
  const player = standing > 0 ? "red" : "black";
  if (turns) return say("standing.solved-in", { player, turns });
  if (exact) return say(drawn ? "standing.solved-draw" : "standing.solved-win", { player });
  if (drawn) return say("standing.drawn");
  if (forced) return say("standing.forced", { player });
  if (Math.abs(stones) < EVEN_MARGIN) return say("standing.level");
  return say("standing.ahead", { player, stones: decimal(Math.abs(stones)) });
}
