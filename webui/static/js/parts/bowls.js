// A player's prisoners, as stones. Stones that leave the board fly to the bowl of their new owner.

import { html } from "../lib/html.js";
import { ngettext } from "../lib/i18n.js";
import { StoneIcon } from "../ui/controls.js";
import { OTHER, PLAYERS, playerName } from "../words/moves.js";

const PITCH = 108;
/** A larger head start is shown by its figure alone. */
const MOST_COINS = 25;
const ONE_ROW = 6;

/**
 * A gold coin for each point, and half a coin for a half.
 * @param {number} points
 */
function coins(points) {
  if (points > MOST_COINS) return [];
  const whole = Array(Math.floor(points)).fill(html`<circle class="coin" r="42" />`);
  return points % 1 ? [...whole, html`<path class="coin" d="M10-42A42 42 0 0 0 10 42Z" />`] : whole;
}

/**
 * Rows of stones, in a drawing that scales to whatever room there is.
 * @param {object} props
 * @param {Api.Colour} props.owner
 * @param {number} props.count
 * @param {number} [props.headStart]
 * @param {boolean} [props.isWide] For a strip, and not a square.
 * @param {boolean} [props.isOneRow] For a strip with few stones, which can then be twice the size.
 */
export function Bowl({ owner, count, headStart = 0, isWide, isOneRow }) {
  const items = [
    ...coins(headStart),
    ...Array(count).fill(html`<use href="#stone-${OTHER[owner]}" />`),
  ];
  const [fewestColumns, fewestRows] = isOneRow ? [ONE_ROW, 1] : isWide ? [12, 2] : [7, 3];
  const columns = Math.max(
    fewestColumns,
    Math.ceil(Math.sqrt((items.length * fewestColumns) / fewestRows)),
  );
  const rows = Math.ceil(items.length / columns);
  const placed = items.map((item, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, items.length - row * columns);
    const [x, y] = [(index % columns) - (inRow - 1) / 2, row - (rows - 1) / 2];
    return html`<g transform="translate(${x * PITCH} ${y * PITCH})">${item}</g>`;
  });
  const [width, height] = [columns * PITCH, Math.max(fewestRows, rows) * PITCH];
  return html`
    <svg class="bowl" data-bowl=${owner} aria-hidden="true"
      viewBox="${-width / 2} ${-height / 2} ${width} ${height}">${placed}</svg>`;
}

/**
 * Both bowls, for a page that has no cards.
 * @param {{ prisoners: Api.Pair, names: Api.Names, headStart?: Api.Pair }} props
 */
export function Bowls({ prisoners, names, headStart = { black: 0, white: 0 } }) {
  // Both have stones of one size, or the smaller heap could look the larger.
  const isOneRow = PLAYERS.every((colour) => prisoners[colour] + headStart[colour] <= ONE_ROW);
  /** @param {Api.Colour} colour */
  const share = (colour) => html`
    <div class="share">
      <p>
        <${StoneIcon} colour=${colour} /><bdi>${playerName(names, colour)}</bdi>
        <strong aria-hidden="true">${prisoners[colour]}${headStart[colour] > 0 && ` + ${headStart[colour]}`}</strong>
        <span class="unseen">${ngettext("%(num)s prisoner", "%(num)s prisoners", prisoners[colour])}</span>
      </p>
      <${Bowl} owner=${colour} count=${prisoners[colour]} headStart=${headStart[colour]} isWide isOneRow=${isOneRow} />
    </div>`;
  return html`<div class="bowls">${PLAYERS.map(share)}</div>`;
}
