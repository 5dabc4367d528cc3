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
 * Gives a function that shows a drag on these stones, or with null puts them all back.
 * @param {Element} layer
 * @param {Api.View} view
 */
export function slider(layer, view) {
  /** @type {Api.ScratchOption | undefined} The longest push along the line that is dragged. */
  let longest;
  /** @type {{ point: string, stone: HTMLElement }[]} */
  let line = [];

  /** @param {Api.ScratchOption | undefined} push */
  function takeLine(push) {
    for (const { stone } of line) Object.assign(stone.style, { transform: "", willChange: "" });
    longest = push;
    line = Object.keys(push?.travel ?? {}).flatMap((point) => {
      const stone = stoneOn(layer, point);
      return stone ? [{ point, stone }] : [];
    });
    for (const { stone } of line) stone.style.willChange = "transform";
  }

  /** @param {import("./choice.js").Drag | null} drag */
  return (drag) => {
    const { pushes = [], points = 0 } = drag ?? {};
    if (pushes.at(-1) !== longest) takeLine(pushes.at(-1));
    const [whole, part] = [Math.floor(points), points % 1];
    for (const { point, stone } of line) {
      const before = poseAfter(pushes[whole - 1], point, view);
      const after = poseAfter(pushes[whole], point, view);
      const [x, y, scale] = before.map((value, axis) => value + part * (after[axis] - value));
      stone.style.transform = shifted(x, y, scale);
    }
  };
}
