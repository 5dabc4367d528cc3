// Playing on the screen with no record: trying a move again, or solving a puzzle.

import { Board } from "../board/board.js";
import { MoveGuide } from "../board/guide.js";
import { useMoveInput } from "../board/input.js";
import { stepMarks } from "../board/marks.js";
import { setView } from "../board/view.js";
import { ChoiceField } from "../dialogs/fields.js";
import { get, post } from "../lib/api.js";
import { html } from "../lib/html.js";
import { _, ngettext, sentences } from "../lib/i18n.js";
import { newSeed } from "../lib/seeds.js";
import { shell } from "../lib/shell.js";
import { mount, Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";
import { Bowls } from "../parts/bowls.js";
import { Button, Problem, StoneIcon } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { levelNames, taskTitle, thinkingNote } from "../words/computer.js";
import { colourName, headStart, moveNumber, narrate } from "../words/moves.js";
import { UNNAMED } from "../words/names.js";

/**
 * @typedef {object} State
 * @property {Api.Practice | null} first The exercise as it was set.
 * @property {Api.Practice | null} shown
 * @property {Api.ShownMove[]} acting Moves that are still to be acted out.
 * @property {string | null} waiting What the page is waiting for.
 * @property {boolean} isAnswering What it waits for is the answer to a move of the player's.
 * @property {boolean} wasShown The computer has shown one of the player's moves.
 * @property {string} level
 * @property {string | null} problem
 */

/** Longer than the server itself waits for the engine. */
const TIMEOUT_MS = 150_000;

const { game_id: game, number, goal, moves } = shell.details;
const isFresh = !game;
const store = new Store(
  /** @type {State} */ ({
    first: null,
    shown: null,
    acting: [],
    waiting: null,
    isAnswering: false,
    wasShown: false,
    level: "3",
    problem: null,
  }),
);

/** @param {string} problem */
const fail = (problem) => store.set({ problem });

/** @param {number} seed Of a fresh puzzle. It is kept in the address, for a reload. */
async function load(seed) {
  const waiting = sentences(_("Setting up the stones…"), isFresh && thinkingNote());
  store.set({ waiting, isAnswering: false, problem: null });
  if (isFresh) history.replaceState(null, "", `#${seed}`);
  const path = isFresh ? `puzzles/${moves}/${seed}` : `games/${game}/moves/${number}/${goal}`;
  /** @type {Api.Practice | null} */
  const first = (await attempt(get(path, TIMEOUT_MS), fail)) ?? store.state.first;
  store.set({ first, shown: first, wasShown: false, waiting: null });
}

/** @param {object | null} move Null asks to be shown the best. */
async function play(move) {
  const { shown, level, wasShown } = store.state;
  store.set({ waiting: _("The computer is thinking…"), isAnswering: Boolean(move), problem: null });
  const body = JSON.stringify({ exercise: shown?.exercise, move, level: Number(level) });
  /** @type {Api.Practice | null} */
  const answer = await attempt(post("practice", body, TIMEOUT_MS), fail);
  const result = answer && { shown: answer, acting: answer.steps, wasShown: wasShown || !move };
  store.set({ ...result, waiting: null });
  return answer;
}

/** @param {number} lead */
function standing(lead) {
  const margin = Math.abs(lead);
  if (lead === 0) return _("The score is level.");
  return lead > 0
    ? _("You are %(margin)s ahead.", { margin })
    : _("You are %(margin)s behind.", { margin });
}

/**
 * @param {State} state
 * @returns {Summary | null}
 */
function outcome({ first, shown, acting, waiting, wasShown }) {
  if (waiting) return { tone: "plain", text: waiting };
  if (!shown || shown.exercise || acting.length) return null;
  const { solved, lead, steps, player } = shown;
  const margin = Math.abs(lead);
  if (solved && wasShown) return { tone: "plain", text: _("That is the answer. Now you try!") };
  if (solved) return { tone: "good", text: _("You solved it!") };
  if (first?.exercise?.task.goal === "take") {
    const num = steps[0].move.prisoners[player];
    return { tone: "wait", text: _("That takes %(num)s. Can you find more?", { num }) };
  }
  if (solved === false)
    return { tone: "wait", text: _("Nearly! After that, the win slips away. Have another go.") };
  if (lead === 0) return { tone: "plain", text: _("A draw") };
  return lead > 0
    ? { tone: "good", text: _("You win by %(margin)s!", { margin }) }
    : { tone: "wait", text: _("The computer wins by %(margin)s. Have another go!", { margin }) };
}

/** @param {{ practice: Api.Practice }} props */
function Facts({ practice: { player, lead, exercise } }) {
  const left = exercise && exercise.task.goal !== "take" ? exercise.task.count : 0;
  const facts = sentences(
    _("You play %(colour)s.", { colour: colourName(player) }),
    left > 0 && standing(lead),
    left > 0 && ngettext("You have %(num)s move left.", "You have %(num)s moves left.", left),
  );
  return html`<${StoneIcon} colour=${player} /> ${exercise && `${moveNumber(exercise.number)} · `}${facts}`;
}

/** @param {{ first: Api.Practice | null, shown: Api.Practice }} props */
function Actions({ first, shown }) {
  const isDone = shown.exercise ? "" : "primary";
  const startAgain = () => store.set({ shown: first, wasShown: false });
  return html`
    ${shown !== first && html`<${Button} look=${shown.solved ? "" : isDone} onClick=${startAgain}>${_("Start again")}<//>`}
    ${shown.exercise && html`<${Button} onClick=${() => play(null)}>${_("Show me the best move")}<//>`}
    ${isFresh && html`<${Button} look=${shown.solved ? isDone : ""} onClick=${() => load(newSeed())}>${_("Another puzzle")}<//>`}`;
}

/** @param {State} state */
function Exercise(state) {
  const { first, shown, acting, waiting, isAnswering, level } = state;
  const isIdle = !waiting && !acting.length;
  // While the computer thinks, the board goes on showing the move that was dragged.
  const input = useMoveInput(
    acting.length || (waiting && !isAnswering) ? null : shown?.options,
    play,
  );
  const last = acting[0] ?? shown?.steps.at(-1);
  const prisoners = last?.prisoners ?? shown?.exercise?.prisoners;
  const begun = first?.exercise;
  const ahead = begun && begun.task.goal !== "take" ? headStart(begun.rules) : undefined;
  const said = outcome(state);
  const choosing =
    isIdle && input.options && html`<${MoveGuide} input=${input} names=${UNNAMED} />`;
  const levels = html`
    <${ChoiceField} legend=${_("The computer's level")} name="level" labels=${levelNames()} value=${level}
      onChange=${(/** @type {string} */ chosen) => store.set({ level: chosen })} />`;
  return html`
    <div class="practice">
      <div id="stage">
        <${Board} stones=${last?.after ?? shown?.options?.board} marks=${stepMarks(last)} input=${input}
          play=${acting[0]} onPlayed=${() => store.set({ acting: acting.slice(1) })} />
      </div>
      <div class="panel stack">
        <div>
          <div aria-live="polite"><p id="outcome" class="notice ${said?.tone}" hidden=${!said}>${said?.text}</p></div>
          <div id="entry">${choosing}</div>
        </div>
        <div class="actions" id="actions">${isIdle && shown && html`<${Actions} first=${first} shown=${shown} />`}</div>
        ${prisoners && html`<${Bowls} prisoners=${prisoners} headStart=${ahead} names=${UNNAMED} />`}
        <ol id="steps" aria-live="polite">${shown?.steps.map(({ move }) => html`<li>${narrate(move, UNNAMED)}</li>`)}</ol>
        <div id="level">${first?.exercise?.task.goal === "play" && levels}</div>
        ${!isFresh && html`<p class="quiet">${_("Nothing here changes the game's record.")}</p>`}
      </div>
    </div>`;
}

mount(store, (state) => {
  const task = state.first?.exercise?.task;
  return html`
    <${Frame}>
      <main class="page">
        <div class="title-line">
          <h1 id="task">${task ? taskTitle(task) : _("Practice")}</h1>
          <p id="facts">${state.shown && html`<${Facts} practice=${state.shown} />`}</p>
        </div>
        <${Problem} text=${state.problem} />
        <${Exercise} ...${state} />
        <div class="actions">
          ${!isFresh && html`<a class="button" href="/games/${game}/review">${_("Back to the review")}</a>`}
          <a class="button" href="/puzzles">${_("Puzzles")}</a>
        </div>
      </main>
    <//>`;
});

/** @type {Api.StateReply | null} */
const table = await get("state").catch(() => null);
if (table) setView(table.view);
load(/^#\d{1,10}$/.test(location.hash) ? Number(location.hash.slice(1)) : newSeed());
