// The stones on a board. Each is an element of its own and not part of the board's drawing, so that
// a browser can move it without painting anything again.

import { html } from "../lib/html.js";
import { COLOURS, EXTENT, POINTS, place } from "./view.js";

/** The width of a stone's picture with its shadow, in the board's units. As in board.css. */
const PICTURE_SIZE = 120;

/** @type {Map<string, Child>} Preact skips a stone whose view is the very one that it drew last. */
const stoneViews = new Map();

/** @type {(colour: Api.Colour, point: string, view: Api.View) => Child} */
function drawStone(colour, point, view) {
  const { x, y } = place(point, view);
  const style = { left: `${(100 * x) / EXTENT}%`, top: `${(100 * y) / EXTENT}%` };
  return html`<i key=${point} class="stone ${colour}" data-point=${point} style=${style} />`;
}

/**
 * @param {Rows} rows
 * @param {Api.View} view
 */
export function drawStones(rows, view) {
  return [...rows.join("")].map((stone, index) => {
    const [colour, point] = [COLOURS[stone], POINTS[index]];
    const key = `${stone} ${point} ${view.turn} ${view.mirror}`;
    if (colour && !stoneViews.has(key)) stoneViews.set(key, drawStone(colour, point, view));
    return stoneViews.get(key);
  });
}

/** @type {(layer: Element, point: string) => HTMLElement | null} */
export const stoneOn = (layer, point) => layer.querySelector(`[data-point="${point}"]`);

/**
 * The CSS transform that shows a stone away from its point, by a distance in the board's units.
 * @type {(x: number, y: number, scale: number) => string}
 */
export const shifted = (x, y, scale) =>
  `translate(${(100 * x) / PICTURE_SIZE}%, ${(100 * y) / PICTURE_SIZE}%) scale(${scale})`;
