// The last stage of the lessons: a whole game against Beginner. It looks like the scoreboard, but
// needs no key and leaves the table's own game alone.

import { Board } from "../board/board.js";
import { MoveGuide } from "../board/guide.js";
import { useMoveInput } from "../board/input.js";
import { stepMarks } from "../board/marks.js";
import { planMarks } from "../board/plan.js";
import { WayBack } from "../lessons/head.js";
import { GAME, loadProgress, MOST_STARS, saveProgress, withStars } from "../lessons/progress.js";
import { newGame, playOut, savedGame } from "../lessons/saved-game.js";
import { Stars } from "../lessons/stars.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { useMedia } from "../lib/media.js";
import { sleep } from "../lib/polling.js";
import { shell } from "../lib/shell.js";
import { mount, Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";
import { Cards, PHONE } from "../parts/cards.js";
import { Allowed, dragText, isNewlyAllowed } from "../scoreboard/allowed.js";
import { Confetti, FinalSum, LosersBestMove } from "../scoreboard/result.js";
import { Button, Icon } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { instruction } from "../words/computer.js";
import { describeGain, describeResult } from "../words/moves.js";

/** @import { SavedGame } from "../lessons/saved-game.js" */

/** Before Beginner replies: time to watch one's own stones reach the bowl. */
const PAUSE_MS = 1200;

/**
 * @typedef {object} State
 * @property {SavedGame} saved
 * @property {Api.FirstGame | null} played
 * @property {number} shown How many of its moves are on the board. Beginner's waits for a moment.
 * @property {Api.ShownMove | null} acting
 * @property {boolean} isHinted
 * @property {string | null} problem Why there is no game to show.
 */

const store = new Store(
  /** @type {State} */ ({
    saved: newGame(),
    played: null,
    shown: 0,
    acting: null,
    isHinted: false,
    problem: null,
  }),
);

/** @param {Api.FirstGame} played */
const starsFor = ({ game }) => (game.winner === "black" ? MOST_STARS : MOST_STARS - 1);

/**
 * @param {SavedGame} saved
 * @param {boolean} mayBeOld It was kept earlier, perhaps by a version whose Beginner played otherwise.
 */
async function open(saved, mayBeOld = false) {
  const played = await attempt(playOut(saved), (problem, code) => {
    if (mayBeOld && ["invalid", "illegal"].includes(code)) open(newGame());
    else store.set({ problem });
  });
  if (played) store.set({ saved, played, shown: played.steps.length, acting: null, problem: null });
}

/** @param {SavedGame["moves"][number]} move */
async function makeMove(move) {
  const { saved: before, shown } = store.state;
  const saved = { ...before, moves: [...before.moves, move] };
  const played = await attempt(playOut(saved));
  if (!played) return null;
  if (!played.turn) saveProgress(withStars(GAME, starsFor(played)));
  const [own, reply] = played.steps.slice(shown);
  store.set({ saved, played, shown: shown + 1, acting: own, isHinted: false });
  if (!reply) return played;
  await sleep(PAUSE_MS);
  store.set({ shown: shown + 2, acting: reply });
  return played;
}

/** @param {{ played: Api.FirstGame, turn: Api.NextTurn, isHinted: boolean }} props */
function YourTurn({ played: { steps, names, options, hint }, turn, isHinted }) {
  const last = steps.at(-1)?.move;
  const advice = isHinted && hint && instruction(hint.move);
  const mayLift = Boolean(options?.captures.length);
  return html`
    <div id="call-words" aria-live="polite" aria-atomic="true">
      <h2>${_("Move %(number)s: your turn", { number: turn.number })}</h2>
      <p>${advice || dragText(turn, mayLift)}</p>
      ${!advice && isNewlyAllowed(turn) && html`<${Allowed} turn=${turn} />`}
      ${last && !advice && html`<p class="note">${describeGain(last.prisoners, names)}</p>`}
    </div>
    <div class="actions">
      ${!isHinted && html`<${Button} onClick=${() => store.set({ isHinted: true })}>${_("Hint")}<//>`}
    </div>`;
}

/** @param {{ played: Api.FirstGame }} props */
function Result({ played }) {
  const { game, names } = played;
  const title = game.winner === "black" ? _("You win!") : describeResult(game, names);
  const [onwards, path] = shell.may_play
    ? [_("Play on a real board"), "/start/board"]
    : [_("Puzzle ladder"), "/ladder"];
  return html`
    <div id="call-words" aria-live="polite" aria-atomic="true">
      <h2>${title} <${Stars} earned=${starsFor(played)} /></h2>
      <${FinalSum} game=${game} match=${played} />
    </div>
    <div id="call-chart"><${LosersBestMove} game=${game} match=${played} /></div>
    <div class="actions">
      <${Button} onClick=${() => open(newGame())}><${Icon} name="turn" />${_("Play again")}<//>
      <a class="button primary" href=${path}>${onwards}</a>
    </div>`;
}

/** @param {State & { played: Api.FirstGame }} props */
function Table({ played, shown, acting, isHinted }) {
  const { game, names, rules, hint } = played;
  const steps = played.steps.slice(0, shown);
  const last = steps.at(-1);
  const isReplying = shown < played.steps.length;
  const turn = isReplying ? null : played.turn;
  const isOver = !isReplying && !turn;
  const input = useMoveInput(turn && played.options, makeMove);
  const scores = {
    names,
    rules,
    steps,
    prisoners: last?.prisoners ?? game.prisoners,
    score: last?.score ?? game.score,
    turn: isReplying ? played.steps[shown].move : turn,
    winner: isOver ? game.winner : null,
  };
  const marks = isHinted && hint ? planMarks(hint) : stepMarks(last);
  const thinking = html`<div id="call-words" aria-live="polite"><h2>${_("The computer is thinking…")}</h2></div>`;
  return html`
    <div class="table">
      <${Cards} scores=${scores} isSmall=${useMedia(PHONE)} />
      <div class="stage ${isHinted && !input.choice ? "advising" : ""}" id="stage">
        <${Board} stones=${last?.after ?? game.start} marks=${marks} play=${acting} input=${input} />
      </div>
      <section class="call ${isOver ? "" : "on-screen"} ${input.choice ? "moving" : ""}" id="call"
        aria-label=${_("The referee")} data-tone=${isOver ? "gold" : "plain"}>
        ${isOver ? html`<${Result} played=${played} />` : turn ? html`<${YourTurn} played=${played} turn=${turn} isHinted=${isHinted} />` : thinking}
        ${input.options && html`<${MoveGuide} input=${input} names=${names} />`}
      </section>
    </div>
    ${isOver && acting && game.winner === "black" && html`<${Confetti} />`}`;
}

/** @param {{ problem: string }} props */
const Trouble = ({ problem }) => html`
  <div class="message">
    <p class="notice bad" role="alert">${problem}</p>
    <${Button} look="primary" onClick=${() => open(savedGame(), true)}>${_("Try once more")}<//>
  </div>`;

mount(
  store,
  (state) => html`
    <${Frame} tools=${html`<${WayBack} />`}>
      <main class="scoreboard">
        <h1 class="unseen">${_("Play Beginner")}</h1>
        ${state.problem && html`<${Trouble} problem=${state.problem} />`}
        ${state.played && html`<${Table} ...${state} />`}
      </main>
    <//>`,
);

await loadProgress();
open(savedGame(), true);
