// What the pictures of boards are made of. A cell is one unit wide, and the style gives the colours.

import { placeOf } from "./cells.js";

/**
 * @param {string} tag
 * @param {string} classes
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, classes, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: classes, ...attributes }))
    element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {Mark} mark
 * @param {number[]} place
 */
export function markShape(mark, [x, y], classes = "") {
  const d =
    mark === "x"
      ? `M${x + 0.23} ${y + 0.23}l.54 .54m0 -.54l-.54 .54`
      : `M${x + 0.5} ${y + 0.2}a.3 .3 0 0 0 0 .6a.3 .3 0 0 0 0 -.6`;
  return shape("path", `mark ${mark} ${classes}`, { d, pathLength: 1 });
}

/**
 * @param {Mark} mark
 * @param {number[]} place
 */
export function stone(mark, place, classes = "") {
  return disc(`mark stone ${mark} ${classes}`, place, 0.45);
}

/**
 * @param {string} classes
 * @param {number[]} place
 */
export function pad(classes, [x, y]) {
  return shape("rect", classes, { x: x + 0.07, y: y + 0.07, width: 0.86, height: 0.86, rx: 0.12 });
}

/**
 * @param {string} classes
 * @param {number[]} place
 * @param {number} r
 */
export function disc(classes, [x, y], r) {
  return shape("circle", classes, { cx: x + 0.5, cy: y + 0.5, r });
}

/**
 * @param {string} classes
 * @param {number[]} place
 * @param {string} text
 */
export function label(classes, [x, y], text) {
  // Browsers round a font of half a pixel, so a usual one is scaled down.
  const transform = `translate(${x + 0.5} ${y + 0.5}) scale(0.025)`;
  const element = shape("text", classes, { transform });
  element.textContent = text;
  return element;
}

/**
 * A broad band from the first cell of a line to its last, to lie behind the marks.
 * @param {string} classes
 * @param {BoardView} board
 * @param {string[]} cells
 * @param {number} reach How many cells further it goes at each end, to make up for being narrow.
 */
export function band(classes, board, cells, reach = 0) {
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => placeOf(board, cell));
  const ends = [
    [first, last],
    [last, first],
  ].map(([end, other]) =>
    end.map((corner, axis) => corner + 0.5 + reach * Math.sign(corner - other[axis])),
  );
  const group = shape("g", `band ${classes}`, {});
  const course = { d: `M${ends.join("L")}`, pathLength: 1 };
  group.append(shape("path", "edge", course), shape("path", "middle", course));
  return group;
}
