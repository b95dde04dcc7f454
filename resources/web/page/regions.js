// The board that is made of small boards.

import { allCells, destinationOf, markOn, onKeypad, placeOf, regionOf } from "./cells.js";
import { band, markShape, pad, shape } from "./shapes.js";

/**
 * @param {string} classes
 * @param {number[]} centre
 */
function panel(classes, [x, y]) {
  return shape("rect", classes, { x: x - 0.92, y: y - 0.92, width: 2.84, height: 2.84, rx: 0.22 });
}

/**
 * @param {BoardView} board
 * @param {RegionView} region
 */
function ground(board, { centre, result, playable }) {
  const [x, y] = placeOf(board, centre);
  const state = playable ? `playable ${board.to_move}` : result;
  const d = [0, 1].map((step) => `M${x + step} ${y - 0.75}v2.5M${x - 0.75} ${y + step}h2.5`);
  return [panel(`region ${state}`, [x, y]), shape("path", "grid", { d: d.join("") })];
}

/**
 * @param {BoardView} board
 * @param {string} cell
 * @param {boolean} isFresh
 */
function smallMark(board, cell, isFresh) {
  const mark = markOn(board, cell);
  if (!mark) return [];
  const place = placeOf(board, cell);
  const classes = regionOf(board, cell)?.result === "open" ? "" : "settled";
  if (cell !== board.last || classes) return [markShape(mark, place, classes)];
  return [pad(`last ${mark}`, place), markShape(mark, place, isFresh ? "fresh" : "")];
}

/**
 * @param {BoardView} board
 * @param {RegionView} region
 */
function largeMark(board, { centre, result }) {
  if (result !== "x" && result !== "o") return [];
  const [x, y] = placeOf(board, centre);
  const large = markShape(result, [-0.5, -0.5]);
  large.classList.replace("mark", "owner");
  large.setAttribute("transform", `translate(${x + 0.5} ${y + 0.5}) scale(3)`);
  return [large];
}

/**
 * @param {View} view
 * @param {boolean} isFresh
 */
function picture({ board }, isFresh) {
  return [
    ...board.regions.flatMap((region) => ground(board, region)),
    ...board.lines.map((centres) => band(isFresh ? "fresh" : "", board, centres)),
    ...allCells(board).flatMap((cell) => smallMark(board, cell, isFresh)),
    ...board.regions.flatMap((region) => largeMark(board, region)),
  ];
}

/**
 * The cell, and the boards in which the opponent could answer it.
 * @param {View} view
 * @param {Pointing} pointing
 */
function pointer(view, { aim, hovered }) {
  const { board } = view;
  const cell = aim ?? hovered;
  const destination = destinationOf(view, cell);
  if (!cell || !(aim || destination)) return [];
  const opponent = board.to_move === "x" ? "o" : "x";
  return [
    ...(destination?.regions ?? []).map((centre) =>
      panel(`destination ${opponent}`, placeOf(board, centre)),
    ),
    pad(`sight ${board.to_move}`, placeOf(board, cell)),
  ];
}

/** @type {Layout} */
export const regionsLayout = {
  name: "regions",
  headroom: 0,
  hasCoordinates: () => false,
  picture,
  pointer,
  targetOf: (_, cell) => cell,
  cellOfDigit(board, digit, cursor) {
    const playable = board.regions.filter((region) => region.playable);
    const region = playable.length === 1 ? playable[0] : regionOf(board, cursor);
    return region && onKeypad(board, region.centre, digit);
  },
};
