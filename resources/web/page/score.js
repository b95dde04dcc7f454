// The two players' cards, with their wins and clocks.

import { announce, filled, find, findAll, setText } from "./dom.js";
import { markShape } from "./shapes.js";
import setup from "./setup.js";

const tenth = 100;
const tenthsBelow = 10_000;

/**
 * "4:59", or "0:09.5" near the end.
 * @param {number} milliseconds
 */
function timeText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return milliseconds < tenthsBelow ? `${text}.${Math.floor(milliseconds / tenth) % 10}` : text;
}

export class Score {
  #cards = findAll(".player");
  #ticker = 0;

  constructor() {
    const template = /** @type {HTMLTemplateElement} */ (find("#player"));
    for (const card of this.#cards) card.append(template.content.cloneNode(true));
  }

  /**
   * @param {State} state
   * @param {() => number} age The milliseconds since its clock was read.
   */
  show(state, age) {
    const { view } = state;
    view.players.forEach(({ mark, name, wins }, index) => {
      const card = this.#cards[index];
      const isOwn = !setup.isWatcher && mark === state.guest;
      card.classList.toggle("lit", mark === (view.result === "open" ? view.actor : view.result));
      card.dataset.mark = mark;
      find("svg", card).replaceChildren(markShape(mark, [0, 0]));
      find("svg", card).setAttribute("aria-label", mark.toUpperCase());
      setText(find(".name", card), name);
      setText(find(".wins", card), String(wins));
      if (state.clock) find(".note", card).setAttribute("role", "timer");
      else setText(find(".note", card), isOwn && name !== setup.words.you ? setup.words.you : "");
    });
    setText(find("#draws"), String(view.draws));

    clearInterval(this.#ticker);
    this.#showClocks(state, age());
    if (view.clock_runs_for !== "none")
      this.#ticker = setInterval(() => this.#showClocks(state, age()), tenth);
  }

  /**
   * @param {State} state
   * @param {number} age
   */
  #showClocks({ clock, guest, view }, age) {
    if (!clock) return;
    view.players.forEach(({ mark }, index) => {
      // Only the host says that the time is up.
      const left = mark === view.clock_runs_for ? Math.max(clock[mark] - age, tenth) : clock[mark];
      const face = find(".note", this.#cards[index]);
      const isLow = left <= view.low_time;
      if (isLow && !face.classList.contains("low") && mark === guest && !setup.isWatcher)
        announce(filled(setup.words.lowTime, mark.toUpperCase()));
      face.classList.toggle("low", isLow);
      setText(face, timeText(left));
    });
  }
}
