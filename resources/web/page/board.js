// The board's buttons, which lie unseen over its picture, for fingers, keys and screen readers.

import { allCells, cellAt, isBig, markOn, placeOf, sizeOf } from "./cells.js";
import { find } from "./dom.js";
import { drawBoard, gutter } from "./drawing.js";
import setup from "./setup.js";

/** @type {Record<string, number[] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

/**
 * "b2, X, last move"
 * @param {View} view
 * @param {string} cell
 * @param {Set<string>} refused
 */
function describe({ board, offers, result }, cell, refused) {
  const { words } = setup;
  const parts = [cell, markOn(board, cell)?.toUpperCase() ?? words.empty];
  if (board.lines.some((line) => line.includes(cell)))
    parts.push(markOn(board, cell) === result ? words.winning : words.losing);
  else if (cell === board.vanishing) parts.push(words.vanishing);
  else if (cell === board.last) parts.push(words.lastMove);
  else if (board.forbidden.includes(cell)) parts.push(words.forbidden);
  else if (offers.includes(cell)) parts.push(words.offered);
  else if (refused.has(cell)) parts.push(words.unavailable);
  return parts.join(", ");
}

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #layout;
  /** The one cell that Tab stops at. */
  #cursor;
  #onPoint;
  /** What the picture was drawn from. */
  #drawn = "";
  /** @type {string | undefined} */
  #position;

  /**
   * @param {BoardView} layout Any position of the match.
   * @param {(cell: string) => void} onChoose
   * @param {(cell: string) => void} onPoint An arrow has led to the cell.
   */
  constructor(layout, onChoose, onPoint) {
    const { width, height } = sizeOf(layout);
    this.#layout = layout;
    this.#onPoint = onPoint;
    this.#cursor = cellAt(layout, Math.floor(width / 2), Math.floor(height / 2));

    const extra = isBig(layout) ? gutter : 0;
    const frame = find("#board");
    frame.classList.toggle("big", isBig(layout));
    for (const [name, value] of Object.entries({ width, height, extra }))
      frame.style.setProperty(`--${name}`, String(value));

    for (const cell of allCells(layout)) {
      const button = document.createElement("button");
      button.tabIndex = cell === this.#cursor ? 0 : -1;
      button.onclick = () => {
        this.#moveCursor(cell);
        onChoose(cell);
      };
      this.#buttons.set(cell, button);
    }
    const buttons = [...this.#buttons.values()];
    const rows = layout.rows.map((_, y) => buttons.slice(y * width, (y + 1) * width));
    const grid = find("#cells");
    grid.append(
      ...rows.map((row) =>
        group(
          "row",
          row.map((each) => group("gridcell", [each])),
        ),
      ),
    );
    grid.onkeydown = (event) => this.#press(event);
  }

  /**
   * @param {State} state
   * @param {string | null} aim
   */
  show({ view, game }, aim) {
    const subject = JSON.stringify([view.board, view.offers, view.refused, aim]);
    if (subject === this.#drawn) return;
    const isFresh = game !== this.#position && game.startsWith(this.#position ?? "?");
    this.#drawn = subject;
    this.#position = game;
    drawBoard(find("#drawing"), view, aim, isFresh);
    const refused = new Set(Object.values(view.refused).flat());
    for (const [cell, button] of this.#buttons)
      button.setAttribute("aria-label", describe(view, cell, refused));
  }

  /** @param {string} arrow The name of an arrow key. */
  step(arrow) {
    const { width, height } = sizeOf(this.#layout);
    const [x, y] = placeOf(this.#layout, this.#cursor);
    const [dx, dy] = arrows[arrow] ?? [0, 0];
    const within = (/** @type {number} */ index, /** @type {number} */ count) =>
      Math.min(Math.max(index, 0), count - 1);
    this.#moveCursor(cellAt(this.#layout, within(x + dx, width), within(y + dy, height)));
    this.#onPoint(this.#cursor);
  }

  focus() {
    this.#buttons.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** @param {string} cell */
  #moveCursor(cell) {
    this.#buttons.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#buttons.get(cell)?.setAttribute("tabindex", "0");
    this.#cursor = cell;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrows[event.key]) {
      this.step(event.key);
    } else if (this.#buttons.size === 9 && /^[1-9]$/.test(event.key)) {
      const index = Number(event.key) - 1; // Laid out as on a keypad.
      this.#buttons.get(cellAt(this.#layout, index % 3, 2 - Math.floor(index / 3)))?.click();
    } else {
      return;
    }
    event.preventDefault();
    this.focus();
  }
}

/**
 * @param {string} role
 * @param {Element[]} children
 */
function group(role, children) {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  element.append(...children);
  return element;
}
