// What covers the table until it is answered: the menu, or a question.

import { find, findAll, setText } from "./dom.js";
import { pauses, settle } from "./settle.js";

/** @type {HTMLElement | null} What had the focus before. */
let opener = null;

export function isDialogOpen() {
  return !find("#veil").hidden;
}

export function closeDialog() {
  if (!isDialogOpen()) return;
  find("#veil").hidden = true;
  find("#table").removeAttribute("aria-hidden");
  settle(find("#table"), pauses.expected);
  document.onkeydown = null;
  opener?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function keepKeys(event) {
  if (event.key === "Escape") closeDialog();
  if (event.key !== "Tab") return;
  event.preventDefault();
  const buttons = findAll("#veil button:enabled").filter((button) => button.offsetParent);
  const index = buttons.findIndex((button) => button === document.activeElement);
  const step = event.shiftKey ? buttons.length - 1 : 1;
  buttons[(index + step) % buttons.length].focus();
}

/** @param {string} id */
export function openDialog(id) {
  if (!isDialogOpen()) opener = /** @type {HTMLElement | null} */ (document.activeElement);
  for (const dialog of findAll(".dialog")) dialog.hidden = dialog.id !== id;
  const veil = find("#veil");
  veil.hidden = false;
  veil.onclick = (event) => event.target === veil && closeDialog();
  settle(veil, pauses.expected);
  document.onkeydown = keepKeys;
  const close = find(`#${id} .close`);
  close.onclick = closeDialog;
  close.focus();
  find("#table").setAttribute("aria-hidden", "true");
}

/**
 * @param {string} question
 * @param {string} answer The words of the button that agrees.
 * @param {() => void} act
 */
export function confirmThen(question, answer, act) {
  const yes = find("#confirm-yes");
  setText(find("#confirm-text"), question);
  setText(yes, answer);
  yes.onclick = () => {
    closeDialog();
    act();
  };
  openDialog("confirm");
}
