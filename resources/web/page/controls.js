// The one row of buttons under the board, and the menu. Each is enabled as far as the host allows it.

import { isBig } from "./cells.js";
import { closeDialog, confirmThen, isDialogOpen, openDialog } from "./dialog.js";
import { filled, find, findAll, setText } from "./dom.js";
import { pauses, settle } from "./settle.js";
import setup from "./setup.js";
import { offerRemedy, troubleOf } from "./trouble.js";

const { words } = setup;

/**
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
function enable(button, isEnabled) {
  button.toggleAttribute("disabled", !isEnabled);
}

export class Controls {
  #link;
  /** Which buttons are in the row, and what they would agree to. */
  #offer = "";
  #wasOpen = false;
  #hasSeenPass = false;

  /**
   * @param {import("./link.js").Link} link
   * @param {BoardView} board Any of the match.
   * @param {(arrow: string) => void} onArrow
   * @param {() => void} onPlay
   */
  constructor(link, board, onArrow, onPlay) {
    this.#link = link;
    // The arrows need the row.
    if (isBig(board)) find("#tools").prepend(find("#undo"), find("#draw"));
    for (const action of /** @type {Action[]} */ (["undo", "draw", "rematch", "decline"]))
      find(`#${action}`).onclick = () => {
        closeDialog();
        link.request(action);
      };
    for (const button of findAll("[data-step]"))
      button.onclick = () => link.request("move", button.dataset.step);
    for (const button of findAll("[data-arrow]"))
      button.onclick = () => onArrow(button.dataset.arrow ?? "");
    find("#play").onclick = onPlay;
    find("#agree").onclick = () => link.state?.question && link.request(link.state.question.for);
    find("#more").onclick = () => this.#openMenu();
    find("#pass").onclick = () =>
      confirmThen(words.askPass, words.pass, () => link.request("move", "pass"));
    find("#resign").onclick = () =>
      confirmThen(words.askResign, words.resign, () => link.request("resign"));
    find("#leave").onclick = () => confirmThen(words.askLeave, words.leave, () => link.leave());
  }

  /**
   * @param {State} state
   * @param {string | null} aim
   * @param {boolean} mayPlayThere
   */
  show({ view, question }, aim, mayPlayThere) {
    const link = this.#link;
    const mayMove = link.allows("move");
    for (const button of findAll("[data-arrow]")) enable(button, mayMove);
    setText(find("#play"), this.#playText(aim));
    enable(find("#play"), mayPlayThere && !link.pending);

    for (const button of findAll("[data-step]")) {
      const step = /** @type {Exclude<Choice, "pass">} */ (button.dataset.step);
      setText(button, view.labels[step]);
      button.hidden = !view.steps.includes(step);
      enable(button, mayMove);
    }
    offerRemedy(find("#remedy"), troubleOf(link));
    for (const action of /** @type {Action[]} */ (["undo", "draw", "resign", "rematch"]))
      enable(find(`#${action}`), link.allows(action));
    this.#hasSeenPass ||= view.steps.includes("pass");
    enable(find("#pass"), mayMove && view.steps.includes("pass"));
    enable(find("#leave"), link.mayLeave());
    setText(find("#terms"), view.words.terms);
    setText(find("#rule"), view.words.rule);

    const row = this.#rowFor(view);
    for (const each of findAll("#actions > *")) each.hidden = each.id !== row;
    if (row === "requests" && !find("#requests").contains(find("#undo")))
      find("#requests").prepend(find("#undo"));
    const offer = [row, row === "answers" && question?.for, row === "choices" && view.steps].join();
    if (offer !== this.#offer) settle(find("#actions"), pauses.unexpected);
    if (this.#wasOpen && view.result !== "open") settle(find("#actions"), pauses.result);
    this.#offer = offer;
    this.#wasOpen = view.result === "open";
  }

  #isSeated() {
    return !setup.isWatcher && !this.#link.hasEnded();
  }

  /**
   * The id of the buttons that are wanted most.
   * @param {View} view
   */
  #rowFor(view) {
    if (troubleOf(this.#link)?.remedy) return "remedy";
    if (!this.#isSeated()) return "";
    if (this.#link.allows("decline")) return "answers";
    if (view.result !== "open") return "rematch";
    if (view.steps.includes("x")) return "choices";
    return isBig(view.board) ? "aiming" : "requests";
  }

  /** Its buttons are chosen only here, so that none moves while it is open. */
  #openMenu() {
    if (isDialogOpen()) return;
    // After a result, Rematch has the row.
    if (find("#requests").hidden) find("#tools").prepend(find("#undo"));
    find("#tools").hidden = !this.#isSeated();
    find("#pass").hidden = !this.#hasSeenPass;
    openDialog("menu");
  }

  /** @param {string | null} aim */
  #playText(aim) {
    const cell = this.#link.pendingCell() ?? aim;
    return cell ? filled(words.play, cell) : words.aim;
  }
}
