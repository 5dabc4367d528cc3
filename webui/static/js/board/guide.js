// The words and buttons that go with a move being made on the screen.

import { html } from "../lib/html.js";
import { _, sentences } from "../lib/i18n.js";
import { Button, Icon } from "../ui/controls.js";
import { ARROWS, describeGain, describeMove } from "../words/moves.js";
import { liftable } from "./choice.js";
import { ARROW_KEYS } from "./view.js";

/** @import { MoveInput } from "./input.js" */

/**
 * @param {MoveInput} input
 * @param {Api.Names} names
 */
function guidance({ options, choice, move }, names) {
  if (!options) return null;
  const { phase, scratch, captured = [] } = choice ?? {};
  const mayLift = liftable(options, choice).flat().length > captured.length;
  if (!move) {
    if (choice) return _("Drag it, or tap an arrow.");
    const offer = mayLift && _("Or tap a ringed group to capture it.");
    return sentences(_("Drag one of your stones along a line."), offer);
  }
  if (captured.length || !scratch) return describeMove(move);
  if (phase === "pushed" && mayLift) return _("You may also tap a ringed group to capture it.");
  // Somebody who drags can see the push, and somebody who uses keys may not be able to.
  return sentences(
    phase === "stepping" && describeMove(move),
    describeGain(scratch.prisoners, names),
  );
}

/**
 * For those who cannot drag: each press pushes the stone one point.
 * @param {{ input: MoveInput }} props
 */
function StepButtons({ input }) {
  /** @type {(key: string, arrow: string, label: string) => Child} */
  const button = (key, arrow, label) =>
    html`<${Button} aria-label=${label} onClick=${() => input.step(ARROW_KEYS[key])}>${arrow}<//>`;
  return html`
    <div class="pad" role="group" aria-label=${_("Direction")}>
      ${button("ArrowLeft", ARROWS.left, _("left"))}${button("ArrowUp", ARROWS.up, _("up"))}
      ${button("ArrowDown", ARROWS.down, _("down"))}${button("ArrowRight", ARROWS.right, _("right"))}
    </div>`;
}

/**
 * @param {object} props
 * @param {MoveInput} props.input
 * @param {Api.Names} props.names
 */
export function MoveGuide({ input, names }) {
  const { choice, move, submit, cancel } = input;
  const isStepping = choice?.phase === "stepping";
  const isWaiting = isStepping || choice?.phase === "pushed";
  // A child taps whatever stands out, which must not be the way to miss a capture.
  const isOffering = choice?.phase === "pushed" && !move?.captured.length;
  const done =
    submit &&
    html`
      <${Button} look=${isOffering ? "" : "primary"} aria-label=${_("Play this move")} disabled=${!move} onClick=${submit}>
        <${Icon} name="check" />${!isStepping && _("Play this move")}
      <//>`;
  const buttons = html`
    ${isStepping && html`<${StepButtons} input=${input} />`}
    <${Button} aria-label=${_("Choose again")} onClick=${cancel}>
      <${Icon} name="close" />${!isStepping && _("Choose again")}
    <//>
    ${done}`;
  return html`
    <div class="move-guide">
      <p class="guide" aria-live="polite">${guidance(input, names)}</p>
      <div class="actions">${isWaiting && buttons}</div>
    </div>`;
}
