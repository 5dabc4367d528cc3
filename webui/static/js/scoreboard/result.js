// The end of a game: the inventor's sum, a celebration, and something for the loser to be proud of.

import { Board } from "../board/board.js";
import { stepMarks } from "../board/marks.js";
import { html, useState } from "../lib/html.js";
import { _, figure, listOf, ngettext } from "../lib/i18n.js";
import { Button } from "../ui/controls.js";
import { OTHER, PLAYERS, playerName } from "../words/moves.js";

const CONFETTI = 36;

/**
 * The cards show the komi as a head start. The inventor takes it from the first player instead.
 * @param {{ game: Api.GameRecord, match: Pick<Api.Match, "names" | "rules"> }} props
 */
export function FinalSum({ game: { prisoners, score }, match: { names, rules } }) {
  const sums = PLAYERS.map((colour) => {
    const name = playerName(names, colour);
    if (colour !== rules.first || rules.komi === 0) return `${name} ${figure(score[colour])}`;
    const komi = _("%(komi)s komi", { komi: Math.abs(rules.komi) });
    return `${name} ${prisoners[colour]} ${rules.komi > 0 ? "−" : "+"} ${komi} = ${figure(score[colour])}`;
  });
  return html`<p class="note" id="final-sum">${listOf(sums)}</p>`;
}

/**
 * The player's move that gained the most, if any gained something. A guess is never praised.
 * @param {Api.ShownMove[]} steps
 * @param {Api.Colour} player
 */
function bestMoveOf(steps, player) {
  /** @param {Api.ShownMove} step */
  const gain = ({ move }) => move.prisoners[player] - move.prisoners[OTHER[player]];
  const own = steps.filter(
    ({ move, uncertain }) => move.player === player && move.kind !== "ruling" && !uncertain,
  );
  return own.filter((step) => gain(step) > 0).sort((a, b) => gain(b) - gain(a))[0];
}

/**
 * A tap acts the move out again.
 * @param {{ game: Api.GameRecord, match: Pick<Api.Match, "names" | "steps"> }} props
 */
export function LosersBestMove({ game: { winner }, match: { steps, names } }) {
  const [play, setPlay] = useState(/** @type {Api.ShownMove | null} */ (null));
  if (!winner || winner === "draw") return null;
  const loser = OTHER[winner];
  const best = names.terms?.computer?.colour !== loser && bestMoveOf(steps, loser);
  if (!best) return null;
  const { number, prisoners } = best.move;
  return html`
    <${Button} look="best-move" id="best-move" onClick=${() => setPlay({ ...best })}>
      <${Board} stones=${best.after} marks=${stepMarks(best)} play=${play} isDecoration />
      <span>
        <strong>${_("Well played, %(name)s!", { name: playerName(names, loser) })}</strong>${" "}
        ${ngettext(
          "Your best was move %(number)s: %(num)s stone.",
          "Your best was move %(number)s: %(num)s stones.",
          prisoners[loser],
          { number },
        )}
      </span>
    <//>`;
}

/**
 * Whether a person has just won, for certain.
 * @param {Api.StateReply} before
 * @param {Api.StateReply} after
 */
export function isNewWin(before, after) {
  /** @param {Api.StateReply} state */
  function isWon({ game, match }) {
    if (!game?.winner || game.winner === "draw" || !match || match.provisional) return false;
    const isSure = !match.uncertain || Boolean(game.resigned);
    return isSure && match.names.terms?.computer?.colour !== game.winner;
  }
  return before.match?.id === after.match?.id && isWon(after) && !isWon(before);
}

/** Falls once, when it is first drawn. */
export function Confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_unused, index) => {
    // Steps that share no factor with 100 scatter the pieces without a pattern that shows.
    const style = {
      left: `${(index * 37) % 100}%`,
      animationDelay: `${((index * 53) % 100) * 14}ms`,
    };
    return html`<i style=${style} />`;
  });
  return html`<div class="confetti" id="confetti" aria-hidden="true">${pieces}</div>`;
}
