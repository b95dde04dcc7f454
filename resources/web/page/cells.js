// A cell goes by its name, such as "h8". On screen it is at [x, y], counted from the top left.

const letters = "abcdefghijklmnopqrstuvwxyz";

/** @param {BoardView} board */
export function sizeOf(board) {
  return { width: board.rows[0].length, height: board.rows.length };
}

/**
 * Its cells are too small for a finger, so a move is aimed first.
 * @param {BoardView} board
 */
export function isBig(board) {
  return Math.max(board.rows[0].length, board.rows.length) > 7;
}

/**
 * @param {BoardView} board
 * @param {number} x
 * @param {number} y
 */
export function cellAt(board, x, y) {
  return letters[x] + (board.rows.length - y);
}

/**
 * @param {BoardView} board
 * @param {string} cell
 */
export function placeOf(board, cell) {
  return [letters.indexOf(cell[0]), board.rows.length - Number(cell.slice(1))];
}

/**
 * @param {BoardView} board
 * @param {string} cell
 * @returns {Mark | null}
 */
export function markOn(board, cell) {
  const [x, y] = placeOf(board, cell);
  const mark = board.rows[y][x];
  return mark === "x" || mark === "o" ? mark : null;
}

/** @param {BoardView} board */
export function allCells(board) {
  return board.rows.flatMap((row, y) => Array.from(row, (_, x) => cellAt(board, x, y)));
}

/**
 * The cell that a digit stands for, where a keypad is laid with its 5 on `centre`.
 * @param {BoardView} board
 * @param {string} centre
 * @param {number} digit
 */
export function onKeypad(board, centre, digit) {
  const [x, y] = placeOf(board, centre);
  return cellAt(board, x - 1 + ((digit - 1) % 3), y + 1 - Math.floor((digit - 1) / 3));
}

/**
 * The small board that has the cell, if there are any.
 * @param {BoardView} board
 * @param {string} cell
 */
export function regionOf(board, cell) {
  const place = placeOf(board, cell);
  return board.regions.find(({ centre }) =>
    placeOf(board, centre).every((middle, axis) => Math.abs(middle - place[axis]) <= 1),
  );
}

/**
 * Where a move there sends the opponent, if anywhere.
 * @param {View} view
 * @param {string | null} cell
 */
export function destinationOf(view, cell) {
  return view.sends.find(({ cells }) => cell !== null && cells.includes(cell));
}

/**
 * "A" to "J" for Taraguchi's ten offers, since a number would be taken for a move's.
 * @param {number} index
 */
export function offerLetter(index) {
  return String.fromCharCode("A".charCodeAt(0) + index);
}
