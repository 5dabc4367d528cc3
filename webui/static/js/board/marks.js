// What is drawn over the stones. Each kind differs in shape as well as in colour.

import { createContext, html, useContext } from "../lib/html.js";
import { CELL, COLOURS, currentView, FALLEN_SCALE, fallenPlace, heading, place } from "./view.js";

/** How the board that a mark is drawn on faces. */
export const Facing = createContext(currentView());

/** @param {number} r */
const circle = (r) => html`<circle r=${r} />`;
/** @type {(tag: "circle" | "path", shape: object) => Child} */
const outlined = (tag, shape) => html`<${tag} class="halo" ...${shape} /><${tag} ...${shape} />`;
const ring = () => outlined("circle", { r: 45 });

const SHAPES = {
  foul: ring,
  change: ring,
  lift: ring,
  hint: ring,
  picked: ring,
  clear: () => outlined("path", { d: "M-20-20 20 20M20-20-20 20" }),
  void: () => [outlined("circle", { r: 30 }), outlined("path", { d: "M-21 21 21-21" })],
  gone: () => circle(34),
  liberty: () => html`<rect x="-17" y="-17" width="34" height="34" transform="rotate(45)" />`,
  doubt: () => circle(34),
  counted: () => circle(31),
};

/** @typedef {keyof typeof SHAPES} MarkKind */

/**
 * Draws its children round a point. Any other prop is an attribute of their group.
 * @param {{ point: string, children: Child }} props
 */
export function At({ point, children, ...attributes }) {
  const { x, y } = place(point, useContext(Facing));
  return html`<g transform="translate(${x} ${y})" ...${attributes}>${children}</g>`;
}

/**
 * @param {MarkKind} kind
 * @param {string} point
 * @param {Child} [label]
 */
export function markAt(kind, point, label) {
  return html`
    <${At} point=${point} class="mark ${kind}" data-point=${point}>
      ${SHAPES[kind]()}${Boolean(label) && html`<text>${label}</text>`}
    <//>`;
}

/**
 * @param {MarkKind} kind
 * @param {string[]} points
 */
export function marksAt(kind, points) {
  return points.map((point) => markAt(kind, point));
}

/** @typedef {Pick<Api.MoveRecord, "from" | "direction" | "distance">} Push */

/** @param {Push} push */
function Arrow({ from, direction, distance }) {
  const view = useContext(Facing);
  if (!from || !direction || !distance) return null;
  const { x, y } = heading(direction, view);
  const tip = distance * CELL - 12;
  const d = `M0 0H${tip - 34}M${tip - 36}-20 ${tip} 0 ${tip - 36} 20Z`;
  const degrees = (Math.atan2(y, x) * 180) / Math.PI;
  return html`
    <${At} point=${from} class="mark arrow">
      <g transform="rotate(${degrees})">${outlined("path", { d })}${circle(15)}</g>
    <//>`;
}

/**
 * A push, as long as its distance, even where that runs off the edge.
 * @param {Push} push
 */
export const arrow = (push) => html`<${Arrow} ...${push} />`;

/** @typedef {Pick<Api.ShownMove, "falls"> & Pick<Push, "direction">} Falls */

/** @param {Falls} push */
function Fallen({ falls, direction }) {
  const view = useContext(Facing);
  if (!direction) return null;
  return falls.map((fall, index) => {
    const { x, y } = fallenPlace(
      place(fall.from, view),
      heading(direction, view),
      index,
      falls.length,
    );
    return html`
      <g class="mark fallen" transform="translate(${x} ${y}) scale(${FALLEN_SCALE})">
        <use href="#stone-${fall.colour}" />
        ${!fall.counts_for && html`<g class="mark void">${SHAPES.void()}</g>`}
      </g>`;
  });
}

/**
 * The stones that fell, small, in the margin where they left.
 * @param {Falls} push
 */
export const fallenMarks = ({ falls, direction }) =>
  html`<${Fallen} falls=${falls} direction=${direction} />`;

/**
 * A move, as it is shown on the board that it led to.
 * @param {Api.ShownMove | undefined} step
 */
export function stepMarks(step) {
  if (!step) return [];
  const lifted = step.lifted.map((stone) => stone.point);
  const fallen = fallenMarks({ falls: step.falls, direction: step.move.direction });
  return [marksAt("gone", lifted), fallen, html`<g class="past">${arrow(step.move)}</g>`];
}

/**
 * What to change on the real board, as it is shown on the board that is wanted.
 * @param {Api.PointToFix[]} changes
 */
export function changeMarks(changes) {
  return changes.map(({ point, is, should_be }) => {
    if (should_be !== ".") return markAt("change", point);
    const stray = COLOURS[is] && html`<use href="#stone-${COLOURS[is]}" opacity="0.6" />`;
    return [html`<${At} point=${point}>${stray}<//>`, markAt("clear", point)];
  });
}
