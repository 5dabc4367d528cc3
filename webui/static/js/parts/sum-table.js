// The sum that leads from one move's prisoners to the score, with the komi as a head start.

import { html } from "../lib/html.js";
import { _, figure } from "../lib/i18n.js";
import { StoneIcon } from "../ui/controls.js";
import { headStart, PLAYERS, playerName, shownScore } from "../words/moves.js";

/**
 * @param {string} label
 * @param {Api.Pair} values
 * @param {(value: number) => string} show
 */
function row(label, values, show = figure) {
  const cells = PLAYERS.map((colour) => html`<td>${show(values[colour])}</td>`);
  return html`<tr><th scope="row">${label}</th>${cells}</tr>`;
}

/** @param {number} value */
const signed = (value) => `+${value}`;

/** @param {{ dispute: Api.Dispute }} props */
export function SumTable({ dispute: { sum, names, rules } }) {
  const terms = { komi: sum.komi, first: rules.first };
  /** @param {Api.Colour} colour */
  const heading = (colour) => html`
    <th scope="col"><${StoneIcon} colour=${colour} /><span class="name">${playerName(names, colour)}</span></th>`;
  return html`
    <table class="sum-table" id="sum">
      <thead><tr><td />${PLAYERS.map(heading)}</tr></thead>
      <tbody>
        ${row(_("Prisoners before"), sum.before)}
        ${row(_("This move"), sum.gained, signed)}
        ${row(_("Prisoners now"), sum.after)}
        ${row(_("Komi"), headStart(terms), signed)}
      </tbody>
      <tfoot>${row(_("Score"), shownScore(sum.score, terms))}</tfoot>
    </table>`;
}
