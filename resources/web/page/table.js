// The screen of a match. It knows no rules: it shows what the host says, and offers what it allows.

import { Board } from "./board.js";
import { isBig, markOn } from "./cells.js";
import { announce, closeConfirmation, confirmThen, filled, find, findAll, setText } from "./dom.js";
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
  return filled(markOn(view.board, cell) ? words.taken : reason, cell);
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
function enable(button, isEnabled) {
  button.toggleAttribute("disabled", !isEnabled);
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
  #score = new Score();
  /** @type {string | null} */
  #aim = null;
  /** An answer to what the user has just done. It lasts for the turn. */
  #notice = "";
  #news = "";

  /**
   * @param {import("./link.js").Link} link
   * @param {State} state
   */
  constructor(link, state) {
    this.#link = link;
    this.#state = state;
    this.#board = new Board(
      state.view.board,
      (cell) => this.#choose(cell),
      (cell) => this.#aimAt(cell),
    );
    this.#connectButtons();
  }

  /** @param {State} state */
  show(state) {
    const before = this.#state;
    this.#state = state;
    if (state.turn !== before.turn) {
      this.#aim = null;
      this.#notice = "";
    } else if (before.question?.by === "guest" && !state.question) {
      const host = state.view.players.find(({ mark }) => mark !== state.guest);
      this.#notice = filled(words.declined, host?.name ?? "");
    } else if (state.question && !before.question) {
      this.#notice = "";
    }
    this.#refresh();
  }

  #connectButtons() {
    const link = this.#link;
    for (const action of /** @type {Action[]} */ (["undo", "draw", "rematch", "decline"]))
      find(`#${action}`).onclick = () => link.request(action);
    for (const button of findAll("[data-step]"))
      button.onclick = () => link.request("move", button.dataset.step);
    for (const button of findAll("[data-arrow]"))
      button.onclick = () => {
        this.#board.step(button.dataset.arrow ?? "");
        this.#announceAim();
      };
    find("#pass").onclick = () => link.request("move", "pass");
    find("#play").onclick = () => this.#aim && this.#choose(this.#aim);
    find("#agree").onclick = () => this.#state.question && link.request(this.#state.question.for);
    find("#resign").onclick = () =>
      confirmThen(words.askResign, words.resign, () => link.request("resign"));
    find("#leave").onclick = () => confirmThen(words.askLeave, words.leave, () => link.leave());
  }

  /** @param {Action} action */
  #allows(action) {
    return this.#link.status === "live" && this.#state.view.allowed.includes(action);
  }

  /** @param {string} cell */
  #choose(cell) {
    const { view } = this.#state;
    if (!this.#allows("move")) {
      if (this.#allows("resign")) this.#notice = words.notYourTurn;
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
    if (!this.#allows("move") || !isBig(this.#state.view.board) || this.#link.pending) return;
    this.#aim = cell;
    this.#notice = objectionTo(this.#state.view, cell);
    this.#refresh();
  }

  #announceAim() {
    if (this.#aim && !this.#link.pending) announce(this.#notice || filled(words.aimed, this.#aim));
  }

  #refresh() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const { pending, status } = this.#link;
    const hasEnded = status === "hostLeft" || status === "youLeft";
    const asked = pending?.cell && /\d$/.test(pending.cell) ? pending.cell : null;
    this.#board.show(this.#state, asked ?? (this.#allows("move") ? this.#aim : null));
    this.#score.show(this.#state, () => this.#link.stateAge());
    find("#table").classList.toggle("offline", status !== "live" && !hasEnded);
    if (status !== "live") closeConfirmation();
    this.#showWords();
    this.#showControls(hasEnded);
    if (focused !== document.body && (focused.matches(":disabled") || !focused.offsetParent))
      this.#board.focus();
  }

  #showWords() {
    const { headline, terms, last, remark, guide, question } = this.#state.view.words;
    const trouble = troubleOf(this.#link);
    const notice = this.#link.wasRefused ? words.refused : this.#notice;
    const about = setup.isWatcher ? `${words.watching} · ${terms}` : terms;
    const prompt = trouble ? (trouble.advice ?? "") : question;
    const title = trouble?.headline ?? headline;
    setHeadline(title);
    setText(find("#detail"), (!trouble && notice) || remark || about);
    find("#detail").classList.toggle("notice", !trouble && notice !== "");
    setText(find("#prompt-text"), prompt);
    offerRemedy(find("#remedy"), trouble);
    find("#prompt").hidden = !prompt && !trouble?.remedy;
    setText(find("#guide"), guide);
    find("#opening").hidden = !guide || trouble !== null;
    document.title = `${title} – Noughts`;

    const story = question || notice ? [notice, question] : [last, remark, headline, guide];
    const news = (trouble ? [trouble.headline, prompt] : story).filter(Boolean).join(". ");
    if (news !== this.#news) announce((this.#news = news));
  }

  /** @param {boolean} hasEnded */
  #showControls(hasEnded) {
    const { view, question } = this.#state;
    const isSeated = !setup.isWatcher && !hasEnded;
    const mayMove = this.#allows("move");
    const isAsked = this.#allows("decline");

    find("#aiming").hidden = !isSeated || !isBig(view.board) || view.result !== "open";
    for (const button of findAll("[data-arrow]")) enable(button, mayMove);
    const aim = mayMove ? this.#aim : null;
    setText(find("#play"), aim ? filled(words.play, aim) : mayMove ? words.aim : words.notYourTurn);
    enable(find("#play"), aim !== null && !objectionTo(view, aim));

    find("#agree").hidden = find("#decline").hidden = !isAsked;
    find("#rematch").hidden = !this.#allows("rematch") || question !== undefined;
    for (const button of findAll("[data-step]"))
      button.hidden = !view.steps.some((step) => step === button.dataset.step);

    find("#tools").hidden = !isSeated;
    for (const action of /** @type {Action[]} */ (["undo", "draw", "resign"]))
      enable(find(`#${action}`), this.#allows(action));
    // Once seen it stays, so that the other buttons keep their places.
    find("#pass").hidden &&= !view.steps.includes("pass");
    enable(find("#pass"), mayMove && view.steps.includes("pass"));
    enable(find("#leave"), this.#link.status === "live");
  }
}
