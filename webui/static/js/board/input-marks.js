// What a board shows of the move that has been chosen so far, and of the groups that may be lifted.

import { liftable } from "./choice.js";
import { arrow, fallenMarks, marksAt } from "./marks.js";

/** @param {import("./input.js").MoveInput} input */
export function inputMarks({ options, choice }) {
  if (!options) return null;
  const { phase, from, scratch, captured = [] } = choice ?? {};
  const offered = phase === "sent" ? [] : liftable(options, choice).flat();
  return [
    scratch ? [arrow(scratch), fallenMarks(scratch)] : from && marksAt("picked", [from]),
    marksAt(
      "hint",
      offered.filter((point) => !captured.includes(point)),
    ),
    marksAt("clear", captured),
  ];
}
