// A finger may still be on its way to what was there before, so what has just appeared ignores it.

/** In milliseconds. */
export const pauses = {
  /** The user has brought the change about, and may have tapped twice. */
  expected: 400,
  /** Longer than a touch can last and still be a tap. */
  unexpected: 600,
  /** Long enough to notice a result. */
  result: 1500,
};

/** @type {Map<Element, number>} How many pauses each part is still waiting for. */
const waiting = new Map();

/**
 * A shorter pause never ends a longer one.
 * @param {Element} part
 * @param {number} pause
 */
export function settle(part, pause) {
  const count = (/** @type {number} */ change) => {
    const left = (waiting.get(part) ?? 0) + change;
    waiting.set(part, left);
    part.classList.toggle("settling", left > 0);
  };
  count(1);
  setTimeout(() => count(-1), pause);
}
