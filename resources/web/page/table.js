// The screen of a match. It knows no rules: it shows what the host says, and offers what it allows.

import { Board } from "./board.js";
import { destinationOf, isBig, markOn } from "./cells.js";
import { closeConfirmation } from "./confirm.js";
import { Controls } from "./controls.js";
import { announce, filled, find, sentences, setText } from "./dom.js";
import { Score } from "./score.js";
import setup from "./setup.js";
import { offerRemedy, troubleOf } from "./trouble.js";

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

/** @param {string} text One line, which gets smaller before it is cut. */
function setHeadline(text) {
  const headline = find("#headline");
  setText(headline, text);
  headline.classList.remove("long");
  headline.classList.toggle("long", headline.scrollWidth > headline.clientWidth);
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
      (arrow) => {
        this.#board.step(arrow);
        this.#announceAim();
      },
      () => this.#aim && this.#choose(this.#aim),
    );
    this.#event = state.view.words.last;
  }

  /** @param {State} state */
  show(state) {
    const before = this.#state;
    this.#state = state;
    if (state.turn !== before.turn) {
      this.#aim = null;
      this.#notice = "";
      this.#event = eventBetween(before, state);
      if (state.view.result !== before.view.result) closeConfirmation();
    } else if (state.question?.for !== before.question?.for) {
      this.#notice = "";
    }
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
    if (this.#wasLive ? status !== "live" : !this.#link.mayLeave()) closeConfirmation();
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

  /** @param {string} notice */
  #showDetail(notice) {
    const { terms, remark, news } = this.#state.view.words;
    const about = setup.isWatcher ? `${words.watching} · ${terms}` : terms;
    const latest = this.#sending() || (this.#link.status === "live" ? news : "");
    const detail = find("#detail");
    const state = [this.#destination() ?? remark, latest].filter(Boolean).join(" · ");
    setText(detail, notice || state || about);
    detail.classList.toggle("notice", notice !== "");
    detail.classList.toggle("news", latest !== "");
  }

  #showWords() {
    const { result, words: said } = this.#state.view;
    const { headline, rule, remark, guide, question, news, absence } = said;
    const trouble = troubleOf(this.#link);
    const notice = this.#link.wasRefused ? words.refused : this.#notice;
    const troubleText = sentences([trouble?.headline, trouble?.advice]);
    // A result keeps the headline, whatever becomes of the link.
    const isOver = result !== "open";
    const advice = isOver ? troubleText : (trouble?.advice ?? "");
    const prompt = trouble ? advice : absence || question;
    setHeadline(trouble && !isOver ? trouble.headline : headline);
    this.#showDetail(trouble ? "" : notice);
    setText(find("#prompt-text"), prompt);
    offerRemedy(find("#remedy"), trouble);
    find("#prompt").hidden = !prompt && !trouble?.remedy;
    setText(find("#rule"), rule);
    setText(find("#guide"), guide);
    find("#opening").hidden = !guide || trouble !== null;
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
