// The board's buttons, which lie unseen over its picture, for fingers, keys and screen readers.

import {
  allCells,
  cellAt,
  destinationOf,
  markOn,
  offerLetter,
  placeOf,
  regionOf,
  sizeOf,
} from "./cells.js";
import { isDialogOpen } from "./dialog.js";
import { find } from "./dom.js";
import { drawFrame, drawPointer, drawPosition, layoutOf } from "./drawing.js";
import setup from "./setup.js";

/** @type {Record<string, number[] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

/**
 * "b2, X, last move"
 * @param {View} view
 * @param {string} cell
 * @param {Set<string>} refused
 */
function describe(view, cell, refused) {
  const { board, offers, result } = view;
  const { words } = setup;
  const mark = markOn(board, cell);
  const region = regionOf(board, cell);
  const parts = [cell, mark ? view.sides[mark] : words.empty, region?.name];
  if (board.lines.flat().includes(region?.centre ?? cell))
    parts.push((region?.result ?? mark) === result ? words.winning : words.losing);
  else if (cell === board.vanishing) parts.push(words.vanishing);
  else if (cell === board.last) parts.push(words.lastMove);
  else if (board.forbidden.includes(cell)) parts.push(words.forbidden);
  else if (offers.includes(cell)) parts.push(words.offered, offerLetter(offers.indexOf(cell)));
  else if (!mark && result === "open") parts.push(prospectOf(view, cell, refused));
  return parts.filter(Boolean).join(", ");
}

/**
 * What would come of choosing a free cell.
 * @param {View} view
 * @param {string} cell
 * @param {Set<string>} refused
 */
function prospectOf(view, cell, refused) {
  const { landings } = view.board;
  if (landings.length > 0) return landings.includes(cell) ? setup.words.landing : "";
  return refused.has(cell) ? setup.words.unavailable : destinationOf(view, cell)?.words;
}

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #view;
  #layout;
  #listener;
  /** The one cell that Tab stops at. */
  #cursor;
  /** @type {string | null} */
  #hovered = null;
  /** @type {string | null} */
  #aim = null;
  #mayMove = false;
  /** What the picture was drawn from. */
  #drawn = "";
  /** @type {string | undefined} */
  #position;

  /**
   * @param {View} view Any of the match.
   * @param {BoardListener} listener
   */
  constructor(view, listener) {
    const { board } = view;
    const { width, height } = sizeOf(board);
    this.#view = view;
    this.#layout = layoutOf(board);
    this.#listener = listener;
    this.#cursor = cellAt(board, Math.floor(width / 2), Math.floor(height / 2));
    drawFrame(board);

    for (const cell of allCells(board)) this.#buttons.set(cell, this.#buttonFor(cell));
    const buttons = [...this.#buttons.values()];
    const rows = board.rows.map((_, y) => buttons.slice(y * width, (y + 1) * width));
    const grid = find("#cells");
    grid.append(
      ...rows.map((row) =>
        group(
          "row",
          row.map((each) => group("gridcell", [each])),
        ),
      ),
    );
    document.addEventListener("keydown", (event) => this.#press(event));
    grid.onpointerleave = () => this.#hover(null);
  }

  /** The cell under the mouse, while a move may be made. */
  get hovered() {
    return this.#mayMove ? this.#hovered : null;
  }

  /**
   * @param {State} state
   * @param {string | null} aim
   * @param {boolean} mayMove
   */
  show({ view, game }, aim, mayMove) {
    this.#view = view;
    this.#aim = aim;
    this.#mayMove = mayMove;
    const subject = JSON.stringify([
      view.board,
      view.stones,
      view.offers,
      view.refused,
      view.sends,
    ]);
    if (subject !== this.#drawn) {
      drawPosition(view, game !== this.#position && game.startsWith(this.#position ?? "?"));
      this.#drawn = subject;
      this.#position = game;
      const refused = new Set(Object.values(view.refused).flat());
      for (const [cell, button] of this.#buttons)
        button.setAttribute("aria-label", describe(view, cell, refused));
      if (mayMove) this.#enterPlayableRegion();
    }
    this.#drawPointer();
  }

  /** @param {string} arrow The name of an arrow key. */
  step(arrow) {
    const { board } = this.#view;
    const { width, height } = sizeOf(board);
    const [x, y] = placeOf(board, this.#cursor);
    const [dx, dy] = arrows[arrow] ?? [0, 0];
    const within = (/** @type {number} */ index, /** @type {number} */ count) =>
      Math.min(Math.max(index, 0), count - 1);
    this.#pointAt(cellAt(board, within(x + dx, width), within(y + dy, height)));
  }

  focus() {
    this.#buttons.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** @param {string} cell */
  #buttonFor(cell) {
    const button = document.createElement("button");
    button.tabIndex = cell === this.#cursor ? 0 : -1;
    button.onclick = () => {
      this.#moveCursor(cell);
      this.#listener.choose(this.#layout.targetOf(this.#view.board, cell));
    };
    button.onpointermove = (event) => event.pointerType === "mouse" && this.#hover(cell);
    return button;
  }

  #drawPointer() {
    const cursor = this.#mayMove ? this.#cursor : null;
    drawPointer(this.#view, { aim: this.#aim, hovered: this.hovered, cursor });
  }

  /** @param {string | null} cell */
  #hover(cell) {
    if (cell === this.#hovered) return;
    this.#hovered = cell;
    this.#listener.hover();
  }

  /** @param {string} cell */
  #pointAt(cell) {
    this.#hovered = null;
    this.#moveCursor(cell);
    this.#drawPointer();
    this.#listener.point(this.#layout.targetOf(this.#view.board, cell));
  }

  /** So that the arrows begin where a move can be made. */
  #enterPlayableRegion() {
    const { board } = this.#view;
    const playable = board.regions.find((region) => region.playable);
    if (!playable || regionOf(board, this.#cursor)?.playable) return;
    const hasFocus = find("#cells").contains(document.activeElement);
    this.#moveCursor(playable.centre);
    if (hasFocus) this.focus();
  }

  /** @param {string} cell */
  #moveCursor(cell) {
    this.#buttons.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#buttons.get(cell)?.setAttribute("tabindex", "0");
    this.#cursor = cell;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || isDialogOpen()) return;
    const keyed =
      /^[1-9]$/.test(event.key) &&
      this.#layout.cellOfDigit(this.#view.board, Number(event.key), this.#cursor);
    const isOnBoard = find("#cells").contains(document.activeElement);
    // A key that is held makes only one move.
    if (event.repeat && (keyed || (isOnBoard && event.key === "Enter"))) {
      event.preventDefault();
      return;
    }
    if (arrows[event.key] && isOnBoard) {
      this.step(event.key);
    } else if (keyed) {
      this.#pointAt(keyed);
      this.#listener.choose(keyed);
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
