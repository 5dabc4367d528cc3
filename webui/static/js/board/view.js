// Where a point is drawn. The game's coordinates never change; the view turns or mirrors them to
// match the room. Drawings are 1000 units square with a margin of one cell, like the stored photos.

export const CELL = 100;
export const SIZE = 9;
export const EXTENT = (SIZE + 1) * CELL;
const COLUMNS = "ABCDEFGHJ";
const VECTORS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** Every point, row by row from the top, as in a board's rows. */
export const POINTS = Array.from(
  { length: SIZE * SIZE },
  (_, index) => COLUMNS[index % SIZE] + (SIZE - Math.floor(index / SIZE)),
);
export const EMPTY_BOARD = Array(SIZE).fill(".".repeat(SIZE));
export const COLOURS = { X: "black", O: "white" };

let view = { turn: 0, mirror: false };

export function setView(next) {
  view = next;
}

export function viewTransform() {
  const middle = EXTENT / 2;
  const mirror = view.mirror ? `translate(${EXTENT} 0) scale(-1 1)` : "";
  return `rotate(${view.turn * 90} ${middle} ${middle}) ${mirror}`;
}

function turned([x, y]) {
  if (view.mirror) x = -x;
  for (let turn = 0; turn < view.turn; turn++) [x, y] = [-y, x];
  return { x, y };
}

export function place(point) {
  const index = POINTS.indexOf(point);
  const half = (SIZE - 1) / 2;
  const { x, y } = turned([(index % SIZE) - half, Math.floor(index / SIZE) - half]);
  return { x: EXTENT / 2 + x * CELL, y: EXTENT / 2 + y * CELL };
}

/** Every point in the order in which it is shown. */
export function shownPoints() {
  return [...POINTS].sort((a, b) => place(a).y - place(b).y || place(a).x - place(b).x);
}

export function heading(direction) {
  return turned(VECTORS[direction]);
}

export function shownDirection(direction) {
  const { x, y } = heading(direction);
  return Object.keys(VECTORS).find((name) => VECTORS[name][0] === x && VECTORS[name][1] === y);
}

export function stoneAt(rows, point) {
  return rows.join("")[POINTS.indexOf(point)];
}

/** The rows with some points changed: `changes` is like {"C3": "X"}. */
export function withPoints(rows, changes) {
  const stones = POINTS.map((point) => changes[point] ?? stoneAt(rows, point)).join("");
  return rows.map((_, row) => stones.slice(row * SIZE, (row + 1) * SIZE));
}
