// The picture of the board, in which a cell is one unit wide. board.css gives the colours.

import { allCells, cellAt, isBig, markOn, placeOf, sizeOf } from "./cells.js";

/** The room for the coordinates, to the left of a big board and below it. */
export const gutter = 0.8;

/**
 * @param {string} tag
 * @param {string} classes
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, classes, attributes) {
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
      ? `M${x + 0.275} ${y + 0.275}l.45 .45m0 -.45l-.45 .45`
      : `M${x + 0.5} ${y + 0.24}a.26 .26 0 0 0 0 .52a.26 .26 0 0 0 0 -.52`;
  return shape("path", `mark ${mark} ${classes}`, { d, pathLength: 1 });
}

/**
 * @param {string} classes
 * @param {number[]} place
 */
function pad(classes, [x, y]) {
  return shape("rect", classes, { x: x + 0.07, y: y + 0.07, width: 0.86, height: 0.86, rx: 0.12 });
}

/**
 * @param {string} classes
 * @param {number[]} place
 * @param {number} r
 */
function disc(classes, [x, y], r) {
  return shape("circle", classes, { cx: x + 0.5, cy: y + 0.5, r });
}

/**
 * @param {string} classes
 * @param {number[]} place
 * @param {string} text
 */
function label(classes, [x, y], text) {
  // Browsers round a font of half a pixel, so a usual one is scaled down.
  const transform = `translate(${x + 0.5} ${y + 0.5}) scale(0.025)`;
  const element = shape("text", classes, { transform });
  element.textContent = text;
  return element;
}

/** @param {BoardView} board */
function grid(board) {
  const { width, height } = sizeOf(board);
  // 3x3 is the open grid that everyone draws.
  const first = width * height > 9 ? 0 : 1;
  let d = "";
  for (let x = first; x <= width - first; ++x) d += `M${x} 0v${height}`;
  for (let y = first; y <= height - first; ++y) d += `M0 ${y}h${width}`;
  return shape("path", "grid", { d });
}

/**
 * @param {BoardView} board
 * @param {string | null} aim
 */
function coordinates(board, aim) {
  const { width, height } = sizeOf(board);
  const [aimX, aimY] = aim ? placeOf(board, aim) : [];
  const margin = (1 + gutter) / 2;
  /** @param {boolean} isAimed */
  const classes = (isAimed) => (isAimed ? "coordinate aimed" : "coordinate");
  return [
    ...Array.from({ length: width }, (_, x) =>
      label(classes(x === aimX), [x, height - 1 + margin], cellAt(board, x, 0)[0]),
    ),
    ...board.rows.map((_, y) => label(classes(y === aimY), [-margin, y], String(height - y))),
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
  const lines = board.lines.map((cells) => {
    const ends = [cells[0], cells[cells.length - 1]].map((cell) =>
      placeOf(board, cell).map((corner) => corner + 0.5),
    );
    const classes = `line ${sideOf(cells[0])} ${isFresh ? "fresh" : ""}`;
    return shape("path", classes, { d: `M${ends.join("L")}`, pathLength: 1 });
  });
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

/**
 * @param {Element} svg
 * @param {View} view
 * @param {string | null} aim
 * @param {boolean} isFresh The last move has only just been made.
 */
export function drawBoard(svg, view, aim, isFresh) {
  const { board } = view;
  const { width, height } = sizeOf(board);
  const extra = isBig(board) ? gutter : 0;
  svg.setAttribute("viewBox", `${-extra} 0 ${width + extra} ${height + extra}`);
  svg.replaceChildren(
    grid(board),
    ...(isBig(board) ? coordinates(board, aim) : []),
    ...signs(view),
    ...marks(view, isFresh),
    ...(aim ? sight(board, aim) : []),
  );
}
