// A question that covers the table until it is answered.

import { find, setText } from "./dom.js";

/** @type {HTMLElement | null} What had the focus before. */
let opener = null;

export function closeConfirmation() {
  if (find("#veil").hidden) return;
  find("#veil").hidden = true;
  find("#table").removeAttribute("aria-hidden");
  document.onkeydown = null;
  opener?.focus({ preventScroll: true });
}

/**
 * @param {string} question
 * @param {string} answer The words of the button that agrees.
 * @param {() => void} act
 */
export function confirmThen(question, answer, act) {
  const [no, yes] = [find("#confirm-no"), find("#confirm-yes")];
  setText(find("#confirm-text"), question);
  setText(yes, answer);
  no.onclick = closeConfirmation;
  yes.onclick = () => {
    closeConfirmation();
    act();
  };
  document.onkeydown = (event) => {
    if (event.key === "Escape") closeConfirmation();
    if (event.key !== "Tab") return;
    event.preventDefault();
    (document.activeElement === no ? yes : no).focus();
  };
  opener = /** @type {HTMLElement | null} */ (document.activeElement);
  find("#veil").hidden = false;
  no.focus();
  find("#table").setAttribute("aria-hidden", "true");
}
