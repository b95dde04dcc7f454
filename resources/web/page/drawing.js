// The picture of the board: its layout's own, and the coordinates around it.

import { cellAt, placeOf, sizeOf } from "./cells.js";
import { columnsLayout } from "./columns.js";
import { find } from "./dom.js";
import { gridLayout } from "./grid.js";
import { regionsLayout } from "./regions.js";
import { label } from "./shapes.js";

/** The room for the coordinates, to the left of a big board and below it. */
const gutter = 0.8;
/** The margin on its other two sides. */
const rimWidth = 0.2;

/** @param {BoardView} board */
export function layoutOf(board) {
  if (board.regions.length > 0) return regionsLayout;
  return board.landings.length > 0 ? columnsLayout : gridLayout;
}

/**
 * @param {BoardView} board
 * @param {string | null} aim
 */
function coordinates(board, aim) {
  const { width, height } = sizeOf(board);
  const [aimX, aimY] = aim ? placeOf(board, aim) : [];
  const margin = (1 + gutter) / 2 - 0.05;
  /** @param {boolean} isAimed */
  const classes = (isAimed) => (isAimed ? "coordinate aimed" : "coordinate");
  return [
    ...Array.from({ length: width }, (_, x) =>
      label(classes(x === aimX), [x, height - 1 + margin], cellAt(board, x, 0)[0]),
    ),
    ...board.rows.map((_, y) => label(classes(y === aimY), [-margin, y], String(height - y))),
  ];
}

/**
 * Makes room for a board of this size and layout.
 * @param {BoardView} board
 */
export function drawFrame(board) {
  const { name, headroom, hasCoordinates } = layoutOf(board);
  const { width, height } = sizeOf(board);
  const extra = hasCoordinates(board) ? gutter : 0;
  const rim = extra > 0 ? rimWidth : 0;
  find("#table").dataset.layout = name;
  const frame = find("#board");
  frame.classList.toggle("big", extra > 0);
  for (const [property, value] of Object.entries({ width, height, extra, rim, headroom }))
    frame.style.setProperty(`--${property}`, String(value));
  const box = [-extra, -headroom - rim, width + extra + rim, headroom + height + extra + rim];
  find("#drawing").setAttribute("viewBox", box.join(" "));
}

/**
 * @param {View} view
 * @param {boolean} isFresh The last move has only just been made.
 */
export function drawPosition(view, isFresh) {
  find("#table").classList.toggle("stones", view.stones);
  find("#position").replaceChildren(...layoutOf(view.board).picture(view, isFresh));
}

/**
 * @param {View} view
 * @param {Pointing} pointing
 */
export function drawPointer(view, pointing) {
  const { hasCoordinates, pointer } = layoutOf(view.board);
  find("#pointer").replaceChildren(
    ...(hasCoordinates(view.board) ? coordinates(view.board, pointing.aim) : []),
    ...pointer(view, pointing),
  );
}
