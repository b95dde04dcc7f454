// Remembers the seat through a reload, and for a tab that is opened anew.

import setup from "./setup.js";

/** @returns {Seat | null} The last one, which may be of an earlier match. */
export function lastSeat() {
  try {
    return history.state ?? JSON.parse(localStorage.getItem("seat") ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @returns {Seat}
 */
export function newSeat(name) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { match: setup.match, name, token };
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  history.replaceState(seat, "");
  try {
    localStorage.setItem("seat", JSON.stringify(seat));
  } catch {
    // The user forbids storage, so only this tab remembers.
  }
}
