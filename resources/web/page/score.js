// The score between the two players, with their portraits and clocks.

import { announce, find, findAll, setText } from "./dom.js";
import { markShape, stone } from "./shapes.js";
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
    view.players.forEach(({ mark, name }, index) => {
      const card = this.#cards[index];
      const isOwn = !setup.isWatcher && mark === state.guest;
      card.classList.toggle("lit", mark === (view.result === "open" ? view.actor : view.result));
      card.dataset.mark = mark;
      find("svg", card).replaceChildren(
        view.stones ? stone(mark, [0, 0]) : markShape(mark, [0, 0]),
      );
      find("svg", card).setAttribute("aria-label", view.sides[mark]);
      setText(find(".portrait", card), [...name][0]?.toUpperCase() ?? "");
      setText(find(".name", card), name);
      if (state.clock) find(".note", card).setAttribute("role", "timer");
      else setText(find(".note", card), isOwn && name !== setup.words.you ? setup.words.you : "");
    });
    setText(find("#wins"), view.players.map(({ wins }) => wins).join(" : "));
    setText(find("#draws"), view.words.draws);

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
        announce(view.words.low_time);
      face.classList.toggle("low", isLow);
      setText(face, timeText(left));
    });
  }
}
