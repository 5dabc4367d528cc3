// Acting out a move on the stones of the board before it. The server says where each stone goes.

import { CELL, EXTENT, heading, place } from "./view.js";

const MS_PER_POINT = 230;
const FALL_MS = 380;
const LIFT_MS = 520;
const LIFT_STAGGER_MS = 60;

/**
 * @param {Vector} way
 * @param {number} points
 */
function shift(way, points) {
  return `translate(${way.x * points * CELL}px, ${way.y * points * CELL}px)`;
}

/**
 * @param {Vector} a
 * @param {Vector} b
 */
function pointsBetween(a, b) {
  return (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) / CELL;
}

/**
 * How far a stone is from the rim of the wood.
 * @param {string} point
 * @param {Vector} way
 */
function pointsToRim(point, way) {
  const { x, y } = place(point);
  const along = way.x ? x : y;
  return (way.x + way.y > 0 ? EXTENT - along : along) / CELL;
}

/**
 * Resolves when every stone has come to rest.
 * @param {Element} layer
 * @param {Api.ShownMove} step
 */
export function animateStep(layer, { move, slides, falls, lifted }) {
  /** @param {string} point */
  const stone = (point) => layer.querySelector(`[data-point="${point}"] use`);
  /** @type {(point: string, frames: PropertyIndexedKeyframes, delay: number, duration: number, easing?: string) => Animation | undefined} */
  const run = (point, frames, delay, duration, easing = "linear") =>
    stone(point)?.animate(frames, { delay, duration, easing, fill: "forwards", composite: "add" });
  const way = move.direction ? heading(move.direction) : { x: 0, y: 0 };
  const pushMs = (move.distance ?? 0) * MS_PER_POINT;
  /** @type {(Animation | undefined)[]} */
  const animations = [];

  // A stone that moves less than the whole distance waits until the row reaches it.
  /** @param {number} points */
  const waitMs = (points) => Math.max(0, pushMs - points * MS_PER_POINT);
  /** @type {(point: string, points: number, delay: number) => Animation | undefined} */
  const slide = (point, points, delay) =>
    run(point, { transform: [shift(way, 0), shift(way, points)] }, delay, points * MS_PER_POINT);
  /** @type {(point: string, scale: number, delay: number, duration: number) => (Animation | undefined)[]} */
  const vanish = (point, scale, delay, duration) => [
    run(point, { transform: ["scale(1)", `scale(${scale})`] }, delay, duration, "ease-in"),
    stone(point)?.animate(
      { opacity: [1, 0] },
      { delay, duration, easing: "ease-in", fill: "both" },
    ),
  ];

  for (const { from, to } of slides) {
    const points = pointsBetween(place(from), place(to));
    animations.push(slide(from, points, waitMs(points)));
  }
  falls.forEach(({ from }, index) => {
    const points = pointsToRim(from, way);
    // The last stone falls as the push ends, and each one before it a point earlier.
    const delay = waitMs(points + falls.length - 1 - index);
    animations.push(slide(from, points, delay));
    animations.push(...vanish(from, 0.5, delay + points * MS_PER_POINT, FALL_MS));
  });
  lifted.forEach(({ point }, index) => {
    const start = slides.find(({ to }) => to === point)?.from ?? point;
    animations.push(...vanish(start, 1.5, pushMs + FALL_MS / 2 + index * LIFT_STAGGER_MS, LIFT_MS));
  });
  return Promise.allSettled(animations.map((animation) => animation?.finished));
}
