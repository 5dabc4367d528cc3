// Two people try things out from a position of a past game, moving both sides. No record is kept.

import { Board } from "../board/board.js";
import { MoveGuide } from "../board/guide.js";
import { useMoveInput } from "../board/input.js";
import { stepMarks } from "../board/marks.js";
import { planMarks } from "../board/plan.js";
import { setView } from "../board/view.js";
import { get, post } from "../lib/api.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { shell } from "../lib/shell.js";
import { mount, Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";
import { Bowls } from "../parts/bowls.js";
import { Button, Icon, Problem, StoneIcon } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { colourName, narrate } from "../words/moves.js";
import { UNNAMED } from "../words/names.js";
import { leadText, opinionText } from "../words/review.js";

/**
 * @typedef {object} State
 * @property {Api.Practice[]} history Each position so far, the one on the board last.
 * @property {Api.ShownMove | null} play The move to act out.
 * @property {Api.PositionOpinion | "thinking" | null} opinion About the position on the board.
 * @property {string | null} problem
 */

/** Longer than the server itself waits for the engine. */
const TIMEOUT_MS = 150_000;

const { game_id: game, number } = shell.details;
const store = new Store(
  /** @type {State} */ ({ history: [], play: null, opinion: null, problem: null }),
);

/** @param {string} problem */
const fail = (problem) => store.set({ problem });

/** @type {(history: Api.Practice[], play?: Api.ShownMove) => void} */
const show = (history, play) =>
  store.set({ history, play: play ?? null, opinion: null, problem: null });

/** @param {object} move */
async function makeMove(move) {
  const { history } = store.state;
  const body = JSON.stringify({ exercise: history.at(-1)?.exercise, move });
  /** @type {Api.Practice | null} */
  const next = await attempt(post("practice", body), fail);
  if (next && store.state.history === history) show([...history, next], next.steps[0]);
  return next;
}

async function askComputer() {
  const { history } = store.state;
  store.set({ opinion: "thinking", problem: null });
  const body = JSON.stringify(history.at(-1)?.exercise);
  /** @type {Api.PositionOpinion | null} */
  const opinion = await attempt(post("practice/opinion", body, TIMEOUT_MS), fail);
  if (store.state.history === history) store.set({ opinion });
}

/** @param {Pick<State, "opinion">} props */
function Opinion({ opinion }) {
  if (!opinion) return html`<${Button} onClick=${askComputer}>${_("Ask the computer")}<//>`;
  if (opinion === "thinking") return html`<p class="notice">${_("The computer is thinking…")}</p>`;
  return html`
    <p class="notice good">${opinionText(opinion, UNNAMED)}</p>
    <${Button} onClick=${() => makeMove(opinion.best.move)}>${_("Play the green move")}<//>`;
}

/** @param {State} state */
function Position({ history, play, opinion }) {
  const { options, exercise, player, lead, steps } = history[history.length - 1];
  const input = useMoveInput(play ? null : options, makeMove);
  const last = steps.at(-1);
  const isAdvising = opinion && opinion !== "thinking";
  // The guide speaks of ringed groups, and now the only rings are those of the green move.
  const showsOnlyAdvice = isAdvising && !input.choice;
  const marks = isAdvising ? planMarks(opinion.best, "better") : stepMarks(last);
  const standing = leadText(player === "black" ? lead : -lead, UNNAMED, !exercise);
  const turn =
    exercise &&
    html`<b><${StoneIcon} colour=${player} /> ${_("Move %(number)s: %(name)s to play", { number: exercise.number, name: colourName(player) })}</b>${" · "}`;
  const moves = history.flatMap((each) => each.steps);
  return html`
    <div class="title-line">
      <h1>${_("Explore together")}</h1>
      <p id="turn" aria-live="polite">${turn}<span>${standing}</span></p>
    </div>
    <div class="practice">
      <div id="stage" class=${showsOnlyAdvice ? "advising" : null}>
        <${Board} stones=${options?.board ?? last?.after} marks=${marks} input=${input} play=${play}
          onPlayed=${() => store.set({ play: null })} />
      </div>
      <div class="panel stack">
        ${exercise && !showsOnlyAdvice && html`<${MoveGuide} input=${input} names=${UNNAMED} />`}
        ${exercise && html`<div class="stack" id="opinion" aria-live="polite"><${Opinion} opinion=${opinion} /></div>`}
        <div class="actions">
          <${Button} disabled=${!moves.length} onClick=${() => show(history.slice(0, -1))}>
            <${Icon} name="previous" />${_("Take back")}
          <//>
          <${Button} disabled=${!moves.length} onClick=${() => show(history.slice(0, 1))}>${_("Start again")}<//>
        </div>
        <${Bowls} prisoners=${last?.prisoners ?? exercise?.prisoners} names=${UNNAMED} />
        <ol id="steps">${moves.map(({ move }) => html`<li>${narrate(move, UNNAMED)}</li>`)}</ol>
        <p class="quiet">${_("Nothing here changes the game's record.")}</p>
      </div>
    </div>`;
}

mount(
  store,
  (state) => html`
    <${Frame}>
      <main class="page">
        ${!state.history.length && html`<h1>${_("Explore together")}</h1>`}
        <${Problem} text=${state.problem} />
        ${state.history.length > 0 && html`<${Position} ...${state} />`}
        <div class="actions">
          <a class="button" href="/games/${game}/review">${_("Back to the review")}</a>
          <a class="button" href="/games/${game}">${_("The game's record")}</a>
        </div>
      </main>
    <//>`,
);

/** @type {Api.StateReply | null} */
const table = await get("state").catch(() => null);
if (table) setView(table.view);
/** @type {Api.Practice | null} */
const first = await attempt(get(`games/${game}/moves/${number}/explore`), fail);
if (first) show([first]);
