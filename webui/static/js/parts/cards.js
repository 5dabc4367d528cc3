// The two players' cards: name, score, the sum behind it, and a marker for each turn.

import { constants } from "../lib/constants.js";
import { withoutFurigana } from "../lib/furigana.js";
import { html } from "../lib/html.js";
import { _, figure, ngettext, sentences } from "../lib/i18n.js";
import { useMedia } from "../lib/media.js";
import { shell } from "../lib/shell.js";
import { StoneIcon } from "../ui/controls.js";
import {
  headStart,
  narrate,
  OTHER,
  PLAYERS,
  playerName,
  shortMove,
  shownScore,
} from "../words/moves.js";
import { Bowl } from "./bowls.js";

/**
 * What the cards show. Before a game there are only names and rules.
 * @typedef {object} Scores
 * @property {Api.Names} names
 * @property {Api.RulesRecord} rules
 * @property {number} [id] The game's.
 * @property {Api.ShownMove[]} [steps]
 * @property {Api.Pair} [prisoners]
 * @property {Api.Pair} [score]
 * @property {Pick<Api.NextTurn, "number" | "player"> | null} [turn] The one that is due.
 * @property {Api.GameRecord["winner"]} [winner]
 * @property {string | null} [caveat] Why the score is not settled.
 */

/** Screens that have small cards, as in scoreboard.css. */
export const PHONE = "(max-width: 600px), (max-height: 600px)";
/** As in cards.css. */
const SHORT_CARD = "(orientation: portrait), (max-height: 680px), (max-width: 860px)";

/**
 * Near enough to choose a size for it: Japanese characters are square, and Latin ones narrower.
 * @param {string} name
 */
function widthInEms(name) {
  return [...withoutFurigana(name)].reduce(
    (ems, character) => ems + (character < "\u1100" ? 0.62 : 1),
    0,
  );
}

/** @param {number} score */
function scoreFigure(score) {
  const [whole, half] = figure(score).split(".");
  return [whole, half && html`<small>.${half}</small>`];
}

/**
 * @param {Api.Colour} colour
 * @param {number} prisoners
 * @param {Api.RulesRecord} rules
 */
function sum(colour, prisoners, rules) {
  const counted = html`<span>${ngettext("%(num)s prisoner", "%(num)s prisoners", prisoners)}</span>`;
  const num = headStart(rules)[colour];
  return num ? html`${counted} <span>+ ${_("%(num)s head start", { num })}</span>` : counted;
}

/**
 * @param {Api.Colour} colour
 * @param {Api.ShownMove} step
 * @param {Scores} scores
 */
function playedMarker(colour, step, { id, names }) {
  const { move } = step;
  const other = OTHER[colour];
  const spoken = sentences(narrate(move, names), step.uncertain && _("This move is a guess."));
  // Only a player may open a move's photos, and only a table's game has any.
  const isLink = shell.may_play && id !== undefined;
  const link = isLink ? { href: `/games/${id}/moves/${move.number}` } : { role: "img" };
  return html`
    <${isLink ? "a" : "span"} class="marker played ${step.uncertain ? "uncertain" : ""}"
      aria-label=${spoken} title=${spoken} ...${link}>
      <span class="number">${step.uncertain ? "?" : move.number}</span>
      <span class="what">${shortMove(move)}${move.from && move.captured.length > 0 && "×"}</span>
      <span class="gain">
        +${move.prisoners[colour]}
        ${move.prisoners[other] > 0 && html`<span class="gift ${other}">+${move.prisoners[other]}</span>`}
      </span>
    <//>`;
}

/**
 * @param {number} number
 * @param {boolean} isNow
 */
function openMarker(number, isNow) {
  return html`
    <span class=${isNow ? "marker now" : "marker"} aria-current=${isNow ? "step" : null}>
      <span class="number">${number}</span>
    </span>`;
}

/** @param {{ colour: Api.Colour, scores: Scores }} props */
export function Turns({ colour, scores }) {
  const { rules, steps = [], turn } = scores;
  const first = colour === rules.first ? 1 : 2;
  const numbers = Array.from({ length: constants.last_move / 2 }, (_unused, at) => first + 2 * at);
  /** @param {number} number */
  function marker(number) {
    const step = steps.find(({ move }) => move.number === number);
    return html`<li>${step ? playedMarker(colour, step, scores) : openMarker(number, turn?.number === number)}</li>`;
  }
  const early = numbers.filter((number) => number < constants.first_capture_move);
  return html`
    <div class="turns">
      <div class="scratching">
        <h3>${_("Scratch only")}</h3>
        <ol>${early.map(marker)}</ol>
      </div>
      <div class="capturing">
        <h3>${_("Captures allowed")}</h3>
        <ol>${numbers.slice(early.length).map(marker)}</ol>
      </div>
    </div>`;
}

/** @param {{ colour: Api.Colour, scores: Scores, isSmall?: boolean }} props */
function Card({ colour, scores, isSmall }) {
  const { names, rules, prisoners, score, turn, winner, caveat } = scores;
  const name = playerName(names, colour);
  const isShort = useMedia(SHORT_CARD) || isSmall;
  const toMove = turn?.player === colour;
  const looks = [
    "card",
    colour,
    toMove && "to-move",
    caveat ? "unsure" : winner === colour && "winner",
  ];
  const flag = caveat || (winner === colour && _("Winner")) || (toMove && _("To move"));
  return html`
    <section class=${looks.filter(Boolean).join(" ")} id="card-${colour}"
      aria-labelledby="name-${colour}" style=${{ "--name-ems": widthInEms(name) }}>
      <h2><${StoneIcon} colour=${colour} /><span class="name" id="name-${colour}">${name}</span></h2>
      <p class="score" id="score-${colour}">${scoreFigure((score ? shownScore(score, rules) : headStart(rules))[colour])}</p>
      <p class="sum">${sum(colour, prisoners?.[colour] ?? 0, rules)}</p>
      <p class="flag">${flag}</p>
      <div class="tray">
        <${Bowl} owner=${colour} count=${prisoners?.[colour] ?? 0} headStart=${headStart(rules)[colour]} isWide=${isShort} />
      </div>
      ${!isSmall && html`<${Turns} colour=${colour} scores=${scores} />`}
    </section>`;
}

/** @param {{ scores: Scores, isSmall?: boolean }} props A small card leaves out the turns. */
export const Cards = ({ scores, isSmall }) =>
  PLAYERS.map((colour) => html`<${Card} colour=${colour} scores=${scores} isSmall=${isSmall} />`);
