// Making a move on the screen, by finger, mouse or keys. Give the result to a Board as `input`, and
// to a MoveGuide.

import { useLayoutEffect, useRef, useState } from "../lib/html.js";
import { Store } from "../lib/store.js";
import {
  afterRelease,
  afterStep,
  afterTap,
  dragOf,
  isComplete,
  moveOf,
  reachOf,
} from "./choice.js";
import { currentView } from "./view.js";

/** @import { Choice, Drag, Mistake, Move, Outcome } from "./choice.js" */

/**
 * @typedef {object} Dragged
 * @property {string[]} reach The stones that any drag from the pressed point could move.
 * @property {Drag | null} drag
 */
/** @type {Dragged} */
export const NOT_DRAGGED = { reach: [], drag: null };

/** @type {{ isDragging: boolean, scratch: Api.ScratchOption | null, mistake: Mistake | null }} */
const NO_FEEDBACK = { isDragging: false, scratch: null, mistake: null };

/**
 * @param {Api.LegalMoves | null | undefined} options With none, no move can be made.
 * @param {(move: Move) => unknown} [onMove] Called as soon as a move is whole. The board shows it
 *   until `options` change, or until this gives or resolves to null, which takes it back. Without
 *   `onMove` the move just stays chosen, for a form to read.
 */
export function useMoveInput(options, onMove) {
  const position = options
    ? `${options.number} ${options.player} ${options.board} ${options.groups_rule}`
    : null;
  const [kept, keep] = useState(
    /** @type {{ choice: Choice | null, position: string | null }} */ ({ choice: null, position }),
  );
  const choice = kept.position === position ? kept.choice : null;
  /** The last move that was made here, whose push need not be acted out again. */
  const made = useRef(/** @type {(Move & { before: readonly string[] }) | null} */ (null));
  // A drag changes too often to be part of the page's state. `dragged` changes with each movement,
  // and `feedback` when the drag comes to mean something else.
  const [dragged] = useState(() => new Store(NOT_DRAGGED));
  const [feedback] = useState(() => new Store(NO_FEEDBACK));

  useLayoutEffect(() => {
    dragged.set(NOT_DRAGGED);
    apply({ choice: null });
  }, [position]);

  const cancel = () => apply({ choice: null });

  /** @param {Outcome["choice"]} whole */
  async function submit(whole) {
    const move = moveOf(whole);
    if (!options || !whole || !move || whole.phase === "sent") return;
    made.current = { ...move, before: options.board };
    keep({ choice: { ...whole, phase: "sent" }, position });
    if ((await onMove?.(move)) === null) cancel();
  }

  /** @param {Outcome} outcome */
  function apply({ choice: next, mistake = null }) {
    feedback.set({ ...NO_FEEDBACK, mistake });
    if (onMove && options && next && isComplete(options, next)) submit(next);
    else keep((last) => (last.choice === next ? last : { choice: next, position }));
  }

  return {
    options: options ?? null,
    choice,
    made,
    dragged,
    feedback,
    /** Null until a whole move has been chosen. */
    move: moveOf(choice),
    cancel,
    /** Make the move as it stands. Null if a form does that. */
    submit: onMove ? () => submit(choice) : null,
    /** @param {string} point */
    tap: (point) => options && apply(afterTap(options, choice, point)),
    /** @param {Vector} way On the screen. */
    step: (way) => options && choice && apply(afterStep(options, choice, way, currentView())),
    /** @param {string} from */
    press: (from) => options && dragged.set({ reach: reachOf(options, from) }),
    /**
     * @param {string} from
     * @param {Vector} vector In points on the screen.
     */
    drag(from, vector) {
      if (!options || moveOf(choice)) return;
      const drag = dragOf(options, from, vector, currentView());
      const { isDragging, scratch, mistake } = feedback.state;
      dragged.set({ drag });
      if (!isDragging || drag.scratch !== scratch || drag.mistake?.reason !== mistake?.reason)
        feedback.set({ isDragging: true, scratch: drag.scratch, mistake: drag.mistake });
    },
    /** @param {boolean} isCancelled */
    drop(isCancelled) {
      const { drag } = dragged.state;
      if (!drag) return;
      dragged.set({ drag: null });
      const released = afterRelease(isCancelled ? null : drag.scratch);
      apply(released.choice ? released : { ...released, mistake: drag.mistake });
    },
  };
}

/** @typedef {ReturnType<typeof useMoveInput>} MoveInput */
