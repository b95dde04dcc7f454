// The screen of a match. It knows no rules: it shows what the host says, and offers what it allows.

import { Board } from "./board.js";
import { destinationOf, isBig, markOn } from "./cells.js";
import { Controls } from "./controls.js";
import { closeDialog } from "./dialog.js";
import { announce, filled, find, sentences } from "./dom.js";
import { Score } from "./score.js";
import { pauses, settle } from "./settle.js";
import setup from "./setup.js";
import { showStatus } from "./status.js";
import { troubleOf } from "./trouble.js";

const { words } = setup;

/**
 * Why the guest, whose turn it is, cannot take a cell. Empty if they can.
 * @param {View} view
 * @param {string} cell
 */
function objectionTo(view, cell) {
  const [reason] = Object.entries(view.refused).find(([, cells]) => cells.includes(cell)) ?? [""];
  return filled(reason || (markOn(view.board, cell) ? words.taken : ""), cell);
}

/**
 * @param {State} before
 * @param {State} after
 */
function eventBetween(before, after) {
  if (after.round !== before.round || after.game === before.game) return "";
  return before.game.startsWith(`${after.game} `) ? "" : after.view.words.last;
}

export class Table {
  #link;
  #state;
  #board;
  #controls;
  #score = new Score();
  /** @type {string | null} */
  #aim = null;
  /** An answer to what the user has just done. It lasts for the turn. */
  #notice = "";
  /** What has changed on the board in this turn. */
  #event = "";
  #spoken = "";
  #wasLive = true;

  /**
   * @param {import("./link.js").Link} link
   * @param {State} state
   */
  constructor(link, state) {
    this.#link = link;
    this.#state = state;
    this.#board = new Board(state.view, {
      choose: (cell) => this.#choose(cell),
      point: (cell) => this.#aimAt(cell),
      hover: () => this.#refresh(),
    });
    this.#controls = new Controls(
      link,
      state.view.board,
      (arrow) => {
        this.#board.step(arrow);
        this.#announceAim();
      },
      () => this.#aim && this.#choose(this.#aim),
    );
    this.#event = state.view.words.last;
    find("#table").classList.toggle("has-opening", state.opening !== undefined);
    settle(find("#table"), pauses.expected);
  }

  /** @param {State} state */
  show(state) {
    const before = this.#state;
    this.#state = state;
    if (state.turn !== before.turn) {
      this.#aim = null;
      this.#notice = "";
      this.#event = eventBetween(before, state);
      if (state.view.result !== before.view.result) closeDialog();
    } else if (state.question?.for !== before.question?.for) {
      this.#notice = "";
    }
    // A request must not wait unseen behind a dialog.
    if (state.question?.by === "host" && !before.question && !setup.isWatcher) closeDialog();
    this.#refresh();
  }

  /** @param {string} cell */
  #choose(cell) {
    const { view } = this.#state;
    if (!this.#link.allows("move")) {
      if (this.#link.allows("resign")) this.#notice = words.notYourTurn;
    } else if (isBig(view.board) && this.#aim !== cell) {
      this.#aimAt(cell);
      return this.#announceAim();
    } else {
      this.#notice = objectionTo(view, cell);
      if (!this.#notice) this.#link.request("move", cell);
    }
    this.#refresh();
  }

  /** @param {string} cell */
  #aimAt(cell) {
    if (!this.#link.allows("move") || !isBig(this.#state.view.board) || this.#link.pending) return;
    this.#aim = cell;
    this.#notice = objectionTo(this.#state.view, cell);
    this.#refresh();
  }

  #announceAim() {
    if (!this.#aim || this.#link.pending) return;
    announce(this.#notice || sentences([this.#destination(), filled(words.aimed, this.#aim)]));
  }

  /** Where the cell that is pointed at would send the opponent, in words. */
  #destination() {
    const isPointing = this.#link.allows("move") && !this.#link.pending;
    const cell = isPointing ? (this.#aim ?? this.#board.hovered) : null;
    return destinationOf(this.#state.view, cell)?.words;
  }

  #refresh() {
    const { status } = this.#link;
    if (this.#wasLive ? status !== "live" : !this.#link.mayLeave()) closeDialog();
    this.#wasLive = status === "live";
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const aim = this.#link.allows("move") ? this.#aim : null;
    this.#board.show(this.#state, this.#link.pendingCell() ?? aim, this.#link.allows("move"));
    this.#score.show(this.#state, () => this.#link.stateAge());
    find("#table").classList.toggle("offline", status !== "live" && !this.#link.hasEnded());
    this.#showWords();
    this.#controls.show(this.#state, aim, aim !== null && !objectionTo(this.#state.view, aim));
    if (focused !== document.body && (focused.matches(":disabled") || !focused.offsetParent))
      this.#board.focus();
  }

  /** What is on its way to the host, in words. */
  #sending() {
    const cell = this.#link.pendingCell();
    if (cell) return filled(words.sending, cell);
    return this.#link.pending ? words.sendingRequest : "";
  }

  /**
   * What has just happened or is being asked, if anything.
   * @param {string} notice
   * @returns {Saying}
   */
  #latest(notice) {
    const { steps, words: said } = this.#state.view;
    if (notice) return { text: notice, tone: "objection" };
    // The choice of a side has the row, so there is no button to play with.
    const reminder = this.#aim && steps.includes("x") ? filled(words.tapAgain, this.#aim) : "";
    const text = said.absence || said.question || this.#sending() || reminder || said.news;
    return { text, tone: text ? "news" : "" };
  }

  /** @param {string} notice */
  #showProgress(notice) {
    const { result, words: said } = this.#state.view;
    const headline = { text: said.headline };
    const latest = this.#latest(notice);
    // An opening's instruction gives way to nothing.
    if (said.guide) return showStatus(latest.text ? latest : headline, { text: said.guide });
    const isUrgent = notice || (said.question && result === "open");
    const remark = isUrgent ? "" : (this.#destination() ?? said.remark);
    const about = setup.isWatcher ? `${words.watching} · ${said.terms}` : said.terms;
    const text = [remark, latest.text].filter(Boolean).join(" · ") || about;
    showStatus(headline, { ...latest, text });
  }

  #showWords() {
    const { result, words: said } = this.#state.view;
    const { headline, remark, guide, question, news, absence } = said;
    const trouble = troubleOf(this.#link);
    const notice = this.#link.wasRefused ? words.refused : this.#notice;
    const troubleText = sentences([trouble?.headline, trouble?.advice]);
    // A result keeps the headline, whatever becomes of the link.
    const isOver = result !== "open";
    if (!trouble) this.#showProgress(notice);
    else if (isOver) showStatus({ text: headline }, { text: sentences([remark, troubleText]) });
    else showStatus({ text: trouble.headline }, { text: trouble.advice ?? this.#sending() });
    const isResultFinal = isOver && this.#link.hasEnded();
    document.title = `${trouble && !isResultFinal ? trouble.headline : headline} – Noughts`;

    const event = remark.startsWith(this.#event) ? "" : this.#event;
    const story =
      question || notice ? [notice || news, question] : [news, event, remark, headline, guide];
    const spoken = trouble
      ? sentences([isResultFinal ? headline : "", troubleText])
      : absence || sentences(story);
    if (spoken !== this.#spoken) announce((this.#spoken = spoken));
  }
}
