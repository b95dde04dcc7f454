// The line that says what is going on. Its room is fixed, so that no message moves the board.

import { find, setText } from "./dom.js";

/** Takes the largest of the style's sizes in which all is in sight. */
function fit() {
  const box = find("#status");
  for (const size of ["large", "medium", "small", "smallest"]) {
    box.dataset.size = size;
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

addEventListener("resize", fit);

/**
 * @param {Element} element
 * @param {Saying} saying
 */
function put(element, { text, tone = "" }) {
  setText(element, text);
  element.className = tone;
}

/**
 * @param {Saying} headline
 * @param {Saying} detail
 */
export function showStatus(headline, detail) {
  put(find("#headline"), headline);
  put(find("#detail"), detail);
  fit();
}
