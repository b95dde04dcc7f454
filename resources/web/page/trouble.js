import setup from "./setup.js";

/**
 * @typedef {object} Trouble
 * @property {string} headline
 * @property {string} [advice]
 * @property {{text: string, act: () => void}} [remedy]
 */

/**
 * What to say of a link that is not live.
 * @param {import("./link.js").Link} link
 * @returns {Trouble | null}
 */
export function troubleOf(link) {
  const { words } = setup;
  const open = () => link.open();
  const watch = () => location.assign(`/${setup.spectatorCode}`);
  /** @type {Record<LinkStatus, Trouble | null>} */
  const troubles = {
    live: null,
    connecting: { headline: words.connecting },
    lost: { headline: words.lost },
    unreachable: { headline: words.unreachable, advice: words.unreachableAdvice },
    leaving: { headline: words.leaving, advice: words.leavingAdvice },
    hostLeft: { headline: words.ended, advice: setup.isWatcher ? "" : words.hostLeft },
    youLeft: { headline: words.ended, advice: words.youLeft },
    seatTaken: {
      headline: words.seatTaken,
      advice: words.seatTakenAdvice,
      remedy: { text: words.watch, act: watch },
    },
    moved: { headline: words.moved, remedy: { text: words.playHere, act: open } },
    full: { headline: words.full, remedy: { text: words.retry, act: open } },
  };
  return troubles[link.status];
}

/**
 * @param {HTMLElement} button
 * @param {Trouble | null} trouble
 */
export function offerRemedy(button, trouble) {
  button.hidden = !trouble?.remedy;
  button.textContent = trouble?.remedy?.text ?? "";
  button.onclick = trouble?.remedy?.act ?? null;
}
