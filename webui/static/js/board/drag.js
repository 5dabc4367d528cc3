// Following a finger or a mouse on the board.

import { useRef } from "../lib/html.js";
import { SIZE } from "./view.js";

/** A press that moves less than this has not begun to drag. */
const START_PIXELS = 6;
/** A drag that never goes this many points was meant as a tap. */
const TAP_POINTS = 0.5;

/**
 * @typedef {object} DragListeners
 * @property {(from: string) => unknown} onStart A point has been pressed.
 * @property {(from: string, vector: Vector) => unknown} onMove The vector is in points.
 * @property {(isCancelled: boolean) => unknown} onEnd
 */

/** @param {Event} event */
export const pointOf = ({ target }) =>
  (target instanceof HTMLElement && target.dataset.pick) || null;

/**
 * Listeners for the grid of points. They tell taps from drags, and follow one pointer at a time.
 * @param {(point: string) => unknown} onTap
 * @param {DragListeners | null | undefined} drag
 */
export function usePointer(onTap, drag) {
  const press = useRef(
    /** @type {Vector & { id: number, from: string, cell: number, furthest: number } | null} */ (
      null
    ),
  );
  const wasDragged = useRef(false);

  /** @param {PointerEvent} event */
  function end({ pointerId, type }) {
    if (press.current?.id !== pointerId) return;
    const { from, furthest } = press.current;
    press.current = null;
    if (!wasDragged.current) return;
    const isCancelled = type === "pointercancel";
    if (isCancelled || furthest >= TAP_POINTS) return drag?.onEnd(isCancelled);
    drag?.onEnd(true);
    onTap(from);
  }

  return {
    /** @param {PointerEvent & EventOn<HTMLElement>} event */
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      wasDragged.current = false;
      const from = pointOf(event);
      if (!drag || !from) return;
      const cell = event.currentTarget.getBoundingClientRect().width / SIZE;
      const { pointerId: id, clientX: x, clientY: y } = event;
      press.current = { id, from, x, y, cell, furthest: 0 };
      /** @type {Element} */ (event.target).setPointerCapture(id);
      drag.onStart(from);
    },
    /** @param {PointerEvent} event */
    onPointerMove({ pointerId, clientX, clientY }) {
      const start = press.current;
      if (start?.id !== pointerId) return;
      const [x, y] = [clientX - start.x, clientY - start.y];
      wasDragged.current ||= Math.hypot(x, y) >= START_PIXELS;
      if (!wasDragged.current) return;
      start.furthest = Math.max(start.furthest, Math.abs(x) / start.cell, Math.abs(y) / start.cell);
      drag?.onMove(start.from, { x: x / start.cell, y: y / start.cell });
    },
    /**
     * Chromium takes a quick drag for a fling even though nothing scrolls, and spends the next tap
     * on stopping it.
     * @param {TouchEvent} event
     */
    onTouchMove(event) {
      if (press.current && wasDragged.current && event.cancelable) event.preventDefault();
    },
    onPointerUp: end,
    onPointerCancel: end,
    /** @param {MouseEvent} event */
    onClick(event) {
      const point = pointOf(event);
      // A browser may follow a drag with a click. One from the keyboard has no `detail`.
      if (point && !(wasDragged.current && event.detail > 0)) onTap(point);
    },
  };
}
