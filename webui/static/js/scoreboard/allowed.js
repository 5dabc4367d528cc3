// What a player may do, in pictures, on each player's first turn and first turn with captures.

import { constants } from "../lib/constants.js";
import { html } from "../lib/html.js";
import { _, sentences } from "../lib/i18n.js";
import { Icon } from "../ui/controls.js";
import { kindName, OTHER } from "../words/moves.js";

/** @type {(colour: Api.Colour, x: number, y?: number) => Child} */
const stone = (colour, x, y = 0) => html`<use href="#stone-${colour}" x=${x} y=${y} />`;

/** @param {Api.Colour} mover */
function pictures(mover) {
  const push = html`
    ${stone(mover, -90)}${stone(OTHER[mover], 10)}
    <path class="way" d="M70 0H135M105-30 135 0 105 30" />`;
  const capture = html`
    ${stone(mover, -95)}${stone(mover, 95)}${stone(mover, 0, -95)}${stone(mover, 0, 95)}
    ${stone(OTHER[mover], 0)}<circle class="ring" r="48" />`;
  return {
    push: html`<svg viewBox="-150 -150 300 300" aria-hidden="true">${push}</svg>`,
    capture: html`<svg viewBox="-150 -150 300 300" aria-hidden="true">${capture}</svg>`,
  };
}

/** @param {Api.NextTurn} turn */
export const isNewlyAllowed = ({ number }) =>
  [1, constants.first_capture_move].some((first) => number === first || number === first + 1);

/**
 * What to do on this turn, for a game on the screen.
 * @param {Api.NextTurn} turn
 * @param {boolean} mayLift A group can be captured with no push.
 */
export function dragText(turn, mayLift) {
  if (turn.number === constants.first_capture_move) return _("Captures are now allowed!");
  const lift = mayLift && !isNewlyAllowed(turn) && _("Or tap a ringed group to capture it.");
  return sentences(_("Drag one of your stones along a line."), lift);
}

/** @param {{ turn: Api.NextTurn }} props */
export function Allowed({ turn: { player, kinds } }) {
  const { push, capture } = pictures(player);
  /** @type {(picture: Child, label: string, look?: string) => Child} */
  const item = (picture, label, look) =>
    html`<li class=${look}><span class="pictures">${picture}</span><span>${label}</span></li>`;
  const later = _("Captures from move %(number)s", { number: constants.first_capture_move });
  const captures = kinds.includes("capture")
    ? [
        item(capture, kindName("capture"), "new"),
        item([push, capture], kindName("scratch-capture"), "new"),
      ]
    : item([capture, html`<${Icon} name="close" />`], later, "later");
  return html`<ul class="allowed" id="allowed">${item(push, kindName("scratch"))}${captures}</ul>`;
}
