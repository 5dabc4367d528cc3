// The next game's set-up, as the scoreboard shows it between games.

import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { StoneIcon } from "../ui/controls.js";
import { describeRules, PLAYERS, playerName } from "../words/moves.js";

/** @param {Api.NextGame} next */
const isNamed = ({ names }) => Boolean(names.terms) || PLAYERS.some((colour) => names[colour]);

/** @param {{ state: Api.StateReply }} props */
export function NextGameLine({ state: { match, next } }) {
  const isDue = !match || (!match.turn && !match.provisional && !match.question);
  const isNews = match ? describeRules(next.rules) !== describeRules(match.rules) : next.by_hand;
  if (!isDue || !(isNamed(next) || isNews)) return null;
  const players = PLAYERS.map(
    (colour) => html`${" "}<${StoneIcon} colour=${colour} />${playerName(next.names, colour)}`,
  );
  return html`
    <p class="note" id="next-game">
      ${_("Next game:")}${isNamed(next) ? [players, " · "] : " "}${describeRules(next.rules)}
      ${next.by_hand && ` · ${_("No camera")}`}
    </p>`;
}

/** @param {Api.StateReply} state */
export function rematchLabel({ match, next }) {
  const swaps = next.may_swap || (match && !isNamed(next));
  return swaps ? _("Rematch, colours swapped") : _("Start the next game");
}

/**
 * The rematch stays on offer until the first move, whatever has been laid out or restarted.
 * @param {Api.StateReply} state
 */
export function offerRematch({ match, next }) {
  const isOpen = match
    ? match.turn && !match.steps.length && next.may_swap
    : next.may_swap || next.by_hand;
  return isOpen && /** @type {const} */ ("rematch");
}
