import setup from "./setup.js";

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/** @param {string} selector */
export function findAll(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Puts `value` in the place of %1.
 * @param {string} text
 * @param {string} value
 */
export function filled(text, value) {
  return text.replaceAll("%1", () => value);
}

/** @param {(string | undefined)[]} parts Each with a full stop or without. */
export function sentences(parts) {
  return parts
    .filter(Boolean)
    .join(". ")
    .replaceAll(/([.!?。！？])\. /g, "$1 ");
}

/**
 * Writes only what differs, since a screen reader may read each change.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} text What a screen reader should say. */
export function announce(text) {
  // All outside an open dialog is mute.
  setText(find("#veil:not([hidden]) > :not([hidden]) [role=status], #spoken"), text);
}

export function translatePage() {
  /** @param {string | undefined} key */
  const word = (key) => setup.words[/** @type {Word} */ (key)];
  for (const each of findAll("[data-word]")) each.textContent = word(each.dataset.word);
  for (const each of findAll("[data-label]"))
    each.setAttribute("aria-label", word(each.dataset.label));
}
