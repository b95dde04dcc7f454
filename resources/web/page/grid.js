// The plain board, on which a mark goes where it is put.

import { allCells, cellAt, isBig, markOn, onKeypad, placeOf, sizeOf } from "./cells.js";
import { disc, label, markShape, pad, shape, stroke } from "./shapes.js";

/** @param {BoardView} board */
function lattice(board) {
  const { width, height } = sizeOf(board);
  // 3x3 is the open grid that everyone draws.
  const first = width * height > 9 ? 0 : 1;
  let d = "";
  for (let x = first; x <= width - first; ++x) d += `M${x} 0v${height}`;
  for (let y = first; y <= height - first; ++y) d += `M0 ${y}h${width}`;
  return shape("path", "grid", { d });
}

/** @param {View} view */
function signs({ board, offers, refused }) {
  const closed = Object.values(refused)
    .flat()
    .filter((cell) => ![...board.forbidden, ...offers, board.vanishing].includes(cell))
    .map((cell) => `M${placeOf(board, cell).join(" ")}h1v1h-1z`);
  return [
    shape("path", "closed", { d: closed.join("") }),
    ...board.forbidden.flatMap((cell) => {
      const [x, y] = placeOf(board, cell);
      const bar = { d: `M${x + 0.32} ${y + 0.5}h.36` };
      return [disc("foul", [x, y], 0.3), shape("path", "foul-bar", bar)];
    }),
    ...offers.flatMap((cell, index) => [
      pad("offer", placeOf(board, cell)),
      label("offer-number", placeOf(board, cell), String(index + 1)),
    ]),
  ];
}

/**
 * @param {View} view
 * @param {boolean} isFresh
 */
function marks({ board, result }, isFresh) {
  /** @param {string} cell A cell of a line. */
  const sideOf = (cell) => (markOn(board, cell) === result ? result : "losing");
  const winning = board.lines.flat();
  const lines = board.lines.map((cells) =>
    stroke(`${sideOf(cells[0])} ${isFresh ? "fresh" : ""}`, board, cells),
  );
  const pieces = allCells(board).flatMap((cell) => {
    const mark = markOn(board, cell);
    if (!mark) return [];
    const place = placeOf(board, cell);
    if (winning.includes(cell))
      return [disc(`bead ${sideOf(cell)}`, place, 0.44), markShape(mark, place, "winning")];
    if (cell === board.vanishing) return [markShape(mark, place, "vanishing")];
    if (cell !== board.last) return [markShape(mark, place, lines.length > 0 ? "faded" : "")];
    return [pad(`last ${mark}`, place), markShape(mark, place, isFresh ? "fresh" : "")];
  });
  return [...lines, ...pieces];
}

/**
 * A cell that is aimed at or asked for never gets a mark, only a sight.
 * @param {BoardView} board
 * @param {string} cell
 */
function sight(board, cell) {
  const { width, height } = sizeOf(board);
  const [x, y] = placeOf(board, cell);
  const classes = `sight ${board.to_move}`;
  if (!isBig(board)) return [shape("path", classes, { d: `M${x + 0.5} ${y + 0.5}h0` })];
  return [
    shape("path", `bands ${board.to_move}`, { d: `M0 ${y}h${width}v1H0zM${x} 0h1v${height}h-1z` }),
    shape("rect", classes, { x: x - 0.1, y: y - 0.1, width: 1.2, height: 1.2, rx: 0.2 }),
  ];
}

/** @type {Layout} */
export const gridLayout = {
  name: "grid",
  headroom: 0,
  hasCoordinates: isBig,
  picture: (view, isFresh) => [lattice(view.board), ...signs(view), ...marks(view, isFresh)],
  pointer: ({ board }, { aim }) => (aim ? sight(board, aim) : []),
  targetOf: (_, cell) => cell,
  cellOfDigit(board, digit) {
    const { width, height } = sizeOf(board);
    return width * height === 9 ? onKeypad(board, cellAt(board, 1, 1), digit) : undefined;
  },
};
