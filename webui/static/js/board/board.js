// The wooden board that every page draws on. It knows no rules.

import { html, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { animateStep } from "./animate.js";
import { Feedback } from "./feedback.js";
import { Ground } from "./ground.js";
import { NOT_DRAGGED } from "./input.js";
import { inputMarks } from "./input-marks.js";
import { Facing, markAt } from "./marks.js";
import { Picker } from "./picker.js";
import { slider } from "./sliding.js";
import { drawStones } from "./stones.js";
import { ARROW_KEYS, CELL, currentView, EMPTY_BOARD, EXTENT, POINTS, SIZE } from "./view.js";

/** @import { MoveInput } from "./input.js" */

/**
 * @typedef {object} BoardProps
 * @property {Rows} [stones]
 * @property {Child} [marks] From marks.js and plan.js.
 * @property {Child} [goal] Marks that lie under the stones, and stay while a move is made.
 * @property {string | null} [photo] The address of a photo, whose stones replace the drawn ones.
 * @property {Api.View} [view] By default the page's own, from `setView`.
 * @property {number} [depth] Show only this many rows from the top, for small illustrations.
 * @property {Api.ShownMove | null} [play] Acted out once, before `stones` are shown. To act out the
 *   same move again, give a copy of it.
 * @property {() => unknown} [onPlayed] Called when that has ended.
 * @property {((point: string) => unknown) | null} [onPick] Lets points be chosen.
 * @property {MoveInput} [input] Lets moves be made, for as long as it has options.
 * @property {boolean} [isDecoration] Words beside it say the same, so a screen reader skips it.
 * @property {string | null} [focus] The point that takes the keyboard, whenever this changes.
 */

/** @param {Rows} rows */
const doubtMarks = (rows) =>
  [...rows.join("")].flatMap((stone, at) =>
    stone === "?" ? markAt("doubt", POINTS[at], "?") : [],
  );

/** @param {Rows} rows */
function describe(rows) {
  /** @param {string} stone */
  const count = (stone) => rows.join("").split(stone).length - 1;
  const counts = { black: count("X"), white: count("O") };
  return _("A board with %(black)s black and %(white)s white stones", counts);
}

const mayAnimate = () =>
  !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Whether this is the move that was just made on this board.
 * @param {Api.ShownMove} step
 * @param {MoveInput | undefined} input
 */
function wasMadeWith({ move, before }, input) {
  const made = input?.made.current;
  if (!made || String(made.before) !== String(before)) return false;
  return (
    made.from === move.from && made.direction === move.direction && made.distance === move.distance
  );
}

/**
 * A stone that is held takes the arrow keys, and Escape puts back a move that is not yet sent.
 * @param {MoveInput} input
 * @param {string} key
 */
function steer({ choice, step, cancel }, key) {
  if (key === "Escape" && choice && choice.phase !== "sent") cancel();
  else if (key in ARROW_KEYS && choice?.phase === "stepping") step(ARROW_KEYS[key]);
  else return false;
  return true;
}

/** @param {BoardProps} props */
export function Board(props) {
  const { marks, photo, view = currentView(), depth = SIZE, play, onPlayed, input, focus } = props;
  const { options, choice } = input ?? {};
  const layer = useRef(/** @type {HTMLElement | null} */ (null));
  const [played, setPlayed] = useState(/** @type {Api.ShownMove | null} */ (null));
  const acting = play && play !== played && mayAnimate() ? play : null;
  const stones = choice?.scratch?.after || options?.board || props.stones || EMPTY_BOARD;

  function endPlay() {
    if (!play || play === played) return;
    setPlayed(play);
    onPlayed?.();
  }
  const latestEndPlay = useRef(endPlay);
  latestEndPlay.current = endPlay;

  useLayoutEffect(() => {
    if (!play || play === played) return;
    const group = acting && layer.current;
    const isPushed = wasMadeWith(play, input);
    if (input && isPushed) input.made.current = null;
    let isCurrent = true;
    Promise.resolve(group && animateStep(group, play, view, isPushed)).then(
      () => isCurrent && latestEndPlay.current(),
    );
    return () => {
      isCurrent = false;
      for (const animation of group?.getAnimations({ subtree: true }) ?? []) animation.cancel();
    };
  }, [play, play === played]);

  const moving = input &&
    options && {
      /** @param {string} point */
      onPick(point) {
        endPlay();
        input.tap(point);
      },
      onKey: (/** @type {string} */ key) => steer(input, key),
      /** @type {import("./drag.js").DragListeners} */
      drag: {
        onStart(point) {
          // Nobody has to wait for the last move to be acted out.
          endPlay();
          input.press(point);
        },
        onMove: input.drag,
        onEnd: input.drop,
      },
    };
  // Between turns the points stay, doing nothing, so that the keyboard keeps its place on them.
  const hasMoved = useRef(false);
  hasMoved.current = Boolean(input && (options || hasMoved.current));
  const onPick = props.onPick ?? (hasMoved.current ? () => {} : null);
  const picking = moving || (onPick && { onPick });

  const height = depth === SIZE ? EXTENT : (depth + 0.55) * CELL;
  const looks = ["board", depth !== SIZE && "part", photo && "photo"].filter(Boolean).join(" ");
  const ground = useMemo(() => html`<${Ground} photo=${photo} view=${view} />`, [photo, view]);
  const rows = acting?.before ?? (photo ? EMPTY_BOARD : stones);
  const drawn = useMemo(() => drawStones(rows, view), [rows.join(""), view]);

  useLayoutEffect(() => {
    if (!input || !layer.current) return;
    const slide = slider(layer.current, view);
    slide(input.dragged.state);
    const stop = input.dragged.listen(slide);
    return () => {
      stop();
      slide(NOT_DRAGGED);
    };
  }, [input?.dragged, drawn]);

  const viewBox = `0 0 ${EXTENT} ${height}`;
  return html`
    <div class=${looks} aria-hidden=${props.isDecoration}>
      <${Facing.Provider} value=${view}>
        <svg viewBox=${viewBox} role="img" aria-label=${describe(stones)}>${ground}${props.goal}</svg>
        <div class="stone-layer" ref=${layer}>${drawn}</div>
        ${input && options && html`<${Feedback} feedback=${input.feedback} options=${options} view=${view} />`}
        <svg class="marks" viewBox=${viewBox} aria-hidden="true">
          <g>${doubtMarks(rows)}</g>
          <g>${!acting && !choice && marks}</g>
          <g>${!acting && input && inputMarks(input)}</g>
        </svg>
      <//>
      ${picking && html`<${Picker} stones=${stones} view=${view} depth=${depth} focus=${focus} ...${picking} />`}
    </div>`;
}
