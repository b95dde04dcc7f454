// The upright board, in which a disc falls down its column.

import { allCells, isBig, markOn, placeOf, sizeOf } from "./cells.js";
import { band, disc, label, markShape, shape } from "./shapes.js";

const radius = 0.39;

/** In milliseconds, as layouts.css has it. */
const fallingTime = 450;

/**
 * When each cell was last dropped into. A disc falls on although the reply redraws the board.
 * @type {Map<string, number>}
 */
const droppedAt = new Map();

/**
 * @param {BoardView} board
 * @param {string} cell
 */
function landingOf(board, cell) {
  return board.landings[placeOf(board, cell)[0]];
}

/**
 * It bears its mark, so that colour is not all that tells the sides apart.
 * @param {BoardView} board
 * @param {string} cell
 * @param {Mark} mark
 */
function piece(board, cell, mark) {
  const place = placeOf(board, cell);
  const group = shape("g", `piece ${mark}`, {});
  group.append(disc("bead", place, radius), markShape(mark, place));
  if (cell === board.last && board.lines.length === 0)
    group.append(disc("halo", place, radius + 0.05));
  const age = performance.now() - (droppedAt.get(cell) ?? -Infinity);
  if (age < fallingTime) {
    group.classList.add("falling");
    group.style.setProperty("--drop", `${-place[1] - 1}px`);
    group.style.animationDelay = `${-age}ms`;
  }
  return group;
}

/**
 * @param {View} view
 * @param {boolean} isFresh
 */
function picture({ board }, isFresh) {
  const { width, height } = sizeOf(board);
  if (isFresh) droppedAt.set(board.last, performance.now());
  const keys = isBig(board) ? [] : board.landings;
  return [
    shape("rect", "rack", { width, height, rx: 0.25 }),
    ...keys.map((_, x) => label("key", [x, -1], String(x + 1))),
    ...allCells(board).map((cell) => disc("hole", placeOf(board, cell), radius)),
    ...board.lines.map((cells) => band("", board, cells)),
    ...allCells(board).flatMap((cell) => {
      const mark = markOn(board, cell);
      return mark ? [piece(board, cell, mark)] : [];
    }),
  ];
}

/**
 * A disc hovers above the column, and its shadow shows where it would land.
 * @param {View} view
 * @param {Pointing} pointing
 */
function pointer({ board }, { aim, hovered, cursor }) {
  const cell = aim ?? hovered ?? cursor;
  if (!cell) return [];
  const landing = landingOf(board, cell);
  const [x, y] = placeOf(board, landing);
  const hovering = disc(`hovering ${board.to_move}`, [x, -1], radius);
  if (markOn(board, landing)) return [hovering];
  return aim || hovered ? [hovering, disc(`sight ${board.to_move}`, [x, y], radius)] : [hovering];
}

/** @type {Layout} */
export const columnsLayout = {
  name: "columns",
  headroom: 1,
  hasCoordinates: isBig,
  picture,
  pointer,
  targetOf: landingOf,
  cellOfDigit: (board, digit) => board.landings[digit - 1],
};
