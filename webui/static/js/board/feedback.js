// What a board shows of a drag under way, and of a try that is no move. While a finger moves, this
// is the only part of the page that is drawn again.

import { constants } from "../lib/constants.js";
import { html, useEffect } from "../lib/html.js";
import { _, upTo } from "../lib/i18n.js";
import { useStore } from "../lib/store.js";
import { StoneIcon } from "../ui/controls.js";
import { arrow, marksAt } from "./marks.js";
import { EXTENT, place } from "./view.js";

/** @import { Mistake } from "./choice.js" */

const MISTAKE_SHOWN_MS = 4000;

/**
 * @param {Mistake} mistake
 * @param {Api.LegalMoves} options
 */
function mistakeMarks({ reason, points, liberties = [] }, { scratches }) {
  if (reason === "too-far") return null;
  if (reason !== "not-straight") return [marksAt("foul", points), marksAt("liberty", liberties)];
  return scratches.filter(({ from, distance }) => from === points[0] && distance === 1).map(arrow);
}

/** @param {{ mistake: Mistake, player: Api.Colour, view: Api.View }} props */
function MistakeNote({ mistake: { reason, points }, player, view }) {
  const words = {
    "not-own": _("Push a stone of this colour."),
    "too-far": _("A stone may go %(distances)s points.", {
      distances: upTo(constants.longest_push),
    }),
    "not-straight": _("Push straight along a line."),
    "not-surrounded": _("Not surrounded: it touches an empty point."),
    "not-ringed": _("Only the ringed stones can be captured."),
  }[reason];
  // On the half of the board that the finger is not.
  const side = place(points[0], view).y > EXTENT / 2 ? "top" : "bottom";
  return html`
    <p class="mistake ${side}" role="alert" data-reason=${reason}>
      ${reason === "not-own" && html`<${StoneIcon} colour=${player} />`}<span>${words}</span>
    </p>`;
}

/**
 * @param {object} props
 * @param {import("./input.js").MoveInput["feedback"]} props.feedback
 * @param {Api.LegalMoves} props.options
 * @param {Api.View} props.view
 */
export function Feedback({ feedback, options, view }) {
  const { isDragging, scratch, mistake } = useStore(feedback);
  useEffect(() => {
    if (!mistake || isDragging) return;
    const timer = setTimeout(() => feedback.set({ mistake: null }), MISTAKE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [mistake, isDragging]);
  return html`
    <div class=${isDragging ? "feedback dragging" : "feedback"}>
      <svg viewBox="0 0 ${EXTENT} ${EXTENT}" aria-hidden="true">
        ${scratch && arrow(scratch)}${mistake && mistakeMarks(mistake, options)}
      </svg>
      ${mistake && html`<${MistakeNote} mistake=${mistake} player=${options.player} view=${view} />`}
    </div>`;
}
