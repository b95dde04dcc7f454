// The buttons under the board. Each is shown and enabled as far as the host allows it.

import { isBig } from "./cells.js";
import { confirmThen } from "./confirm.js";
import { filled, find, findAll, setText } from "./dom.js";
import setup from "./setup.js";

const { words } = setup;

/** The milliseconds for which buttons that have moved ignore a finger. */
const settlingTime = 400;

/**
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
function enable(button, isEnabled) {
  button.toggleAttribute("disabled", !isEnabled);
}

export class Controls {
  #link;
  /** Which parts are shown, and what is being asked. */
  #layout = "";
  #settling = 0;

  /**
   * @param {import("./link.js").Link} link
   * @param {(arrow: string) => void} onArrow
   * @param {() => void} onPlay
   */
  constructor(link, onArrow, onPlay) {
    this.#link = link;
    for (const action of /** @type {Action[]} */ (["undo", "draw", "rematch", "decline"]))
      find(`#${action}`).onclick = () => link.request(action);
    for (const button of findAll("[data-step]"))
      button.onclick = () => link.request("move", button.dataset.step);
    for (const button of findAll("[data-arrow]"))
      button.onclick = () => onArrow(button.dataset.arrow ?? "");
    find("#play").onclick = onPlay;
    find("#agree").onclick = () => link.state?.question && link.request(link.state.question.for);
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
    const isSeated = !setup.isWatcher && !link.hasEnded();
    const mayMove = link.allows("move");
    const isChoosing = view.steps.includes("x") && aim === null;

    find("#aiming").hidden =
      !isSeated || !isBig(view.board) || view.result !== "open" || isChoosing;
    for (const button of findAll("[data-arrow]")) enable(button, mayMove);
    setText(find("#play"), this.#playText(aim));
    enable(find("#play"), mayPlayThere && !link.pending);

    find("#agree").hidden = find("#decline").hidden = !link.allows("decline");
    find("#rematch").hidden = !link.allows("rematch") || question !== undefined;
    for (const button of findAll("[data-step]"))
      button.hidden = !view.steps.some((step) => step === button.dataset.step);

    find("#tools").hidden = !isSeated;
    for (const action of /** @type {Action[]} */ (["undo", "draw", "resign"]))
      enable(find(`#${action}`), link.allows(action));
    // Once seen it stays, so that the other buttons keep their places.
    find("#pass").hidden &&= !view.steps.includes("pass");
    enable(find("#pass"), mayMove && view.steps.includes("pass"));
    enable(find("#leave"), link.mayLeave());
    this.#settleIfMoved(question?.for);
  }

  /** @param {string | null} aim */
  #playText(aim) {
    const sent = this.#link.pendingCell();
    if (sent) return filled(words.sending, sent);
    if (this.#link.status !== "live") return words.aim;
    if (!this.#link.allows("move")) return words.notYourTurn;
    return aim ? filled(words.play, aim) : words.aim;
  }

  /** @param {Wish | undefined} wish What Agree would agree to. */
  #settleIfMoved(wish) {
    const layout = [wish, ...findAll("#controls [id]").map((part) => part.hidden)].join();
    if (layout === this.#layout) return;
    this.#layout = layout;
    const { classList } = find("#controls");
    classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => classList.remove("settling"), settlingTime);
  }
}
