// Sliding a line of stones with a drag, by changing nothing but their transforms.

import { shifted, stoneOn } from "./stones.js";
import { CELL, FALLEN_SCALE, fallenPlace, heading, place } from "./view.js";

/**
 * Where a push leaves one stone: how far from its point, and at what size.
 * @param {Api.ScratchOption | undefined} push
 * @param {string} point
 * @param {Api.View} view
 */
function poseAfter(push, point, view) {
  if (!push) return [0, 0, 1];
  const [way, start] = [heading(push.direction, view), place(point, view)];
  const index = push.falls.findIndex(({ from }) => from === point);
  const length = (push.travel[point] ?? 0) * CELL;
  if (index < 0) return [way.x * length, way.y * length, 1];
  const { x, y } = fallenPlace(start, way, index, push.falls.length);
  return [x - start.x, y - start.y, FALLEN_SCALE];
}

/**
 * Gives a function that shows a drag on these stones, or with no drag puts them all back.
 * @param {Element} layer
 * @param {Api.View} view
 */
export function slider(layer, view) {
  /** @type {string[]} */
  let reach = [];
  /** @type {{ point: string, stone: HTMLElement }[]} */
  let stones = [];

  /**
   * A browser paints once to get stones ready to move. That is done at the press, before any does.
   * @param {string[]} points
   */
  function getReady(points) {
    for (const { stone } of stones) Object.assign(stone.style, { transform: "", willChange: "" });
    reach = points;
    stones = points.flatMap((point) => {
      const stone = stoneOn(layer, point);
      return stone ? [{ point, stone }] : [];
    });
    for (const { stone } of stones) stone.style.willChange = "transform";
  }

  /** @param {import("./input.js").Dragged} dragged */
  return ({ drag, reach: wanted }) => {
    if (wanted !== reach) getReady(wanted);
    const { pushes = [], points = 0 } = drag ?? {};
    const [whole, part] = [Math.floor(points), points % 1];
    /** @param {string} point */
    function transformOf(point) {
      const before = poseAfter(pushes[whole - 1], point, view);
      const after = poseAfter(pushes[whole], point, view);
      const [x, y, scale] = before.map((value, axis) => value + part * (after[axis] - value));
      return shifted(x, y, scale);
    }
    for (const { point, stone } of stones)
      stone.style.transform = pushes.at(-1)?.travel[point] ? transformOf(point) : "";
  };
}
