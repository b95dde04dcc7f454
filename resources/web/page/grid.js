// The plain board, on which a mark goes where it is put.

import {
  allCells,
  cellAt,
  isBig,
  markOn,
  offerLetter,
  onKeypad,
  placeOf,
  sizeOf,
} from "./cells.js";
import { band, disc, label, markShape, pad, shape, stone } from "./shapes.js";

/** @param {BoardView} board */
function lattice(board) {
  const { width, height } = sizeOf(board);
  let d = "";
  for (let x = 1; x < width; ++x) d += `M${x} .04v${height - 0.08}`;
  for (let y = 1; y < height; ++y) d += `M.04 ${y}h${width - 0.08}`;
  return [shape("path", "grid", { d })];
}

/**
 * Stones lie where the lines cross, and dots help the eye to count them.
 * @param {BoardView} board
 */
function crossings(board) {
  const { width, height } = sizeOf(board);
  let d = "";
  for (let x = 0; x < width; ++x) d += `M${x + 0.5} .5v${height - 1}`;
  for (let y = 0; y < height; ++y) d += `M.5 ${y + 0.5}h${width - 1}`;
  const corners =
    Math.min(width, height) < 13
      ? []
      : [3, width - 4].flatMap((x) => [3, height - 4].map((y) => [x, y]));
  const centre = width % 2 && height % 2 ? [[(width - 1) / 2, (height - 1) / 2]] : [];
  return [
    shape("path", "grid", { d }),
    ...[...corners, ...centre].map((place) => disc("dot", place, 0.11)),
  ];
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
      label("offer-letter", placeOf(board, cell), offerLetter(index)),
    ]),
  ];
}

/**
 * @param {View} view
 * @param {boolean} isFresh
 */
function marks({ board, result, stones }, isFresh) {
  const fresh = isFresh ? "fresh" : "";
  const reach = stones || isBig(board) ? 0 : 0.2;
  const lines = board.lines.map((cells) =>
    band(`${markOn(board, cells[0]) === result ? "" : "losing"} ${fresh}`, board, cells, reach),
  );
  const pieces = allCells(board).flatMap((cell) => {
    const mark = markOn(board, cell);
    if (!mark) return [];
    const place = placeOf(board, cell);
    const isLast = cell === board.last;
    const fading = cell === board.vanishing ? "vanishing" : "";
    if (stones)
      return [
        stone(mark, place, fading),
        ...(isLast ? [disc(`last-stone ${mark}`, place, 0.14)] : []),
      ];
    const drawing = isLast ? fresh : fading;
    if (board.lines.flat().includes(cell)) return [markShape(mark, place, `strong ${drawing}`)];
    // Among nine cells, the last move needs no pointing out.
    if (!isLast || allCells(board).length === 9) return [markShape(mark, place, drawing)];
    return [pad(`last ${mark}`, place), markShape(mark, place, `strong ${drawing}`)];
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
    shape("path", `crosshair ${board.to_move}`, {
      d: `M0 ${y}h${width}v1H0zM${x} 0h1v${height}h-1z`,
    }),
    shape("rect", classes, { x: x - 0.1, y: y - 0.1, width: 1.2, height: 1.2, rx: 0.2 }),
  ];
}

/** @type {Layout} */
export const gridLayout = {
  name: "grid",
  headroom: 0,
  hasCoordinates: isBig,
  picture: (view, isFresh) => [
    ...(view.stones ? crossings : lattice)(view.board),
    ...signs(view),
    ...marks(view, isFresh),
  ],
  pointer: ({ board }, { aim }) => (aim ? sight(board, aim) : []),
  targetOf: (_, cell) => cell,
  cellOfDigit(board, digit) {
    const { width, height } = sizeOf(board);
    return width * height === 9 ? onKeypad(board, cellAt(board, 1, 1), digit) : undefined;
  },
};
