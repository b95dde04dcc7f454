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
