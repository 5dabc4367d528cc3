// An unseen button over each point. The board is one stop for Tab, and arrow keys move within it.

import { constants } from "../lib/constants.js";
import { html, useEffect, useMemo, useRef, useState } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { stoneName } from "../words/moves.js";
import { pointOf, usePointer } from "./drag.js";
import { ARROW_KEYS, SIZE, shownPoints, stoneAt } from "./view.js";

/** @type {Map<string, Child>} Preact skips a button whose view is the very one that it drew last. */
const buttonViews = new Map();

/** @type {(point: string, stone: string, isTabStop: boolean) => Child} */
function pointButton(point, stone, isTabStop) {
  const key = `${point} ${stone} ${isTabStop}`;
  const draw = () => html`
    <button type="button" data-pick=${point} tabindex=${isTabStop ? 0 : -1}
      aria-label="${point} ${stoneName(stone)}" />`;
  if (!buttonViews.has(key)) buttonViews.set(key, draw());
  return buttonViews.get(key);
}

/**
 * @param {object} props
 * @param {Rows} props.stones
 * @param {Api.View} props.view
 * @param {number} props.depth
 * @param {(point: string) => unknown} props.onPick
 * @param {import("./drag.js").DragListeners | null} [props.drag]
 * @param {(key: string) => boolean} [props.onKey] Has each key first, and says if it used it.
 * @param {string | null} [props.focus]
 */
export function Picker({ stones, view, depth, onPick, drag, onKey, focus }) {
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  const points = useMemo(() => shownPoints(view).slice(0, depth * SIZE), [view, depth]);
  const [focused, setFocused] = useState(constants.centre);
  const tabStop = points.includes(focused) ? focused : points[0];

  /** @param {string} point */
  function focusOn(point) {
    const button = grid.current?.children[points.indexOf(point)];
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  }
  useEffect(() => {
    if (focus) focusOn(focus);
  }, [focus]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (onKey?.(event.key)) return event.preventDefault();
    const way = ARROW_KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    const index = points.indexOf(tabStop);
    /** @type {(value: number, count: number) => number} */
    const within = (value, count) => Math.min(count - 1, Math.max(0, value));
    const row = within(Math.floor(index / SIZE) + way.y, depth);
    focusOn(points[row * SIZE + within((index % SIZE) + way.x, SIZE)]);
  }

  const buttons = useMemo(
    () => points.map((point) => pointButton(point, stoneAt(stones, point), point === tabStop)),
    [points, tabStop, stones.join("")],
  );
  return html`
    <div class=${drag ? "picker drags" : "picker"} role="group" ref=${grid} style=${{ "--rows": depth }}
      aria-label=${_("Points of the board: use the arrow keys")} onKeyDown=${onKeyDown}
      onFocusIn=${(/** @type {Event} */ event) => setFocused(pointOf(event) ?? focused)}
      ...${usePointer(onPick, drag)}>${buttons}</div>`;
}
