// Acting out a move on the stones of the board before it. The server says where each stone goes.

import { shifted, stoneOn } from "./stones.js";
import { CELL, EXTENT, FALLEN_SCALE, fallenPlace, heading, place } from "./view.js";

const MS_PER_POINT = 230;
const LEAVE_MS = 560;
const LIFT_PAUSE_MS = 190;
const STAGGER_MS = 70;

/** @type {(a: Vector, b: Vector) => number} */
const pointsBetween = (a, b) => (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) / CELL;

/**
 * The middle of a player's bowl in the board's own units, if the page shows one.
 * @param {Element} layer
 * @param {Api.Colour | null} owner
 */
function bowlOf(layer, owner) {
  const board = layer.closest(".board");
  // A bowl behind a dialog is out of sight, and a small board is not the one being played on.
  if (!owner || !board || board.matches(".part, dialog *, button *")) return null;
  const bowl = document.querySelector(`[data-bowl=${owner}]`)?.getBoundingClientRect();
  if (!bowl?.width) return null;
  const { x, y, width } = board.getBoundingClientRect();
  const units = EXTENT / width;
  return { x: (bowl.x + bowl.width / 2 - x) * units, y: (bowl.y + bowl.height / 2 - y) * units };
}

/**
 * Resolves when every stone has come to rest.
 * @param {Element} layer
 * @param {Api.ShownMove} step
 * @param {Api.View} view
 * @param {boolean} isPushed The push was made on this board, so only what follows it is shown.
 */
export function animateStep(layer, { move, slides, falls, lifted }, view, isPushed) {
  const way = move.direction ? heading(move.direction, view) : { x: 0, y: 0 };
  const msPerPoint = isPushed ? 0 : MS_PER_POINT;
  const pushMs = (move.distance ?? 0) * msPerPoint;
  /** @type {(Animation | undefined)[]} */
  const animations = [];

  /**
   * Each animation of a stone replaces the one before, so it must begin where that ended.
   * @param {string} point Where the stone stood before the move.
   * @param {{ at: Vector, scale?: number, opacity?: number }[]} poses
   * @param {EffectTiming} timing
   */
  function animate(point, poses, timing) {
    const start = place(point, view);
    const frames = poses.map(({ at, scale = 1, opacity = 1 }) => ({
      transform: shifted(at.x - start.x, at.y - start.y, scale),
      opacity,
    }));
    animations.push(stoneOn(layer, point)?.animate(frames, { ...timing, fill: "forwards" }));
  }

  /**
   * A stone that moves less than the whole distance waits until the line reaches it.
   * @param {number} points
   */
  const waitMs = (points) => Math.max(0, pushMs - points * msPerPoint);

  for (const { from, to } of slides) {
    const poses = [from, to].map((point) => ({ at: place(point, view) }));
    const points = pointsBetween(poses[0].at, poses[1].at);
    animate(from, poses, { delay: waitMs(points), duration: points * msPerPoint });
  }
  falls.forEach(({ from, travel, counts_for }, index) => {
    const start = place(from, view);
    const rim = { at: fallenPlace(start, way, index, falls.length), scale: FALLEN_SCALE };
    const points = Math.ceil(pointsBetween(start, fallenPlace(start, way, 0, 1)));
    const edge = {
      x: start.x + way.x * (points - 1) * CELL,
      y: start.y + way.y * (points - 1) * CELL,
    };
    const delay = waitMs(travel);
    const toEdgeMs = (points - 1) * msPerPoint;
    animate(from, [{ at: start }, { at: edge }], { delay, duration: toEdgeMs });
    animate(from, [{ at: edge }, rim], { delay: delay + toEdgeMs, duration: msPerPoint });
    const bowl = bowlOf(layer, counts_for);
    const poses = bowl
      ? [rim, { at: bowl, scale: 0.6 }, { at: bowl, scale: 0.4, opacity: 0 }]
      : [rim, { ...rim, opacity: 0 }];
    animate(from, poses, {
      delay: pushMs + index * STAGGER_MS,
      duration: LEAVE_MS,
      easing: "ease-in",
    });
  });
  lifted.forEach(({ point }, index) => {
    const from = slides.find(({ to }) => to === point)?.from ?? point;
    const [at, bowl] = [place(point, view), bowlOf(layer, move.player)];
    const away = bowl
      ? [
          { at: bowl, scale: 0.6 },
          { at: bowl, scale: 0.4, opacity: 0 },
        ]
      : [{ at, scale: 1.5, opacity: 0 }];
    const delay = pushMs + (isPushed ? 0 : LIFT_PAUSE_MS) + index * STAGGER_MS;
    animate(from, [{ at }, { at, scale: 1.3 }, ...away], { delay, duration: LEAVE_MS });
  });
  return Promise.allSettled(animations.map((animation) => animation?.finished));
}
