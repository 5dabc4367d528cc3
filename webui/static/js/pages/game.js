// Stepping through one game.

import { Board } from "../board/board.js";
import { stepMarks } from "../board/marks.js";
import { Undo } from "../dialogs/corrections.js";
import { EnterMove } from "../dialogs/enter-move.js";
import { DeleteGame, ResumeGame } from "../dialogs/saved-games.js";
import { RenameGame } from "../dialogs/setup.js";
import { ShareGame } from "../dialogs/share.js";
import { send } from "../lib/api.js";
import { html } from "../lib/html.js";
import { _, dateAndTime } from "../lib/i18n.js";
import { openPage } from "../lib/paths.js";
import { shell } from "../lib/shell.js";
import { mount, Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";
import { Cards } from "../parts/cards.js";
import { LeadChart } from "../parts/lead-chart.js";
import { Answers } from "../parts/question.js";
import { ExportLinks, followRecord, isInPlay, Log, NOT_LOADED, Outcome } from "../parts/record.js";
import { Stepper } from "../parts/stepper.js";
import { Button, Icon, Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { noticeText, questionWords } from "../words/mishaps.js";
import { caveatFor, describeRules, narrate, pairing } from "../words/moves.js";

/** @import { Followed, OpenDialog } from "../parts/record.js" */

/**
 * @typedef {object} Stepping
 * @property {number} shown How many moves are on the board. Infinity follows the game's end.
 * @property {Api.ShownMove | null} play The move to act out.
 * @property {OpenDialog | null} dialog
 * @typedef {Followed<Api.WholeGame> & Stepping} State
 */

const id = Number(shell.details.game_id);
const store = new Store(
  /** @type {State} */ ({ ...NOT_LOADED, shown: Infinity, play: null, dialog: null }),
);

/** @type {(label: Child, Dialog: OpenDialog["Dialog"], props: object) => Child} */
const opening = (label, Dialog, props) =>
  html`<${Button} onClick=${() => store.set({ dialog: { Dialog, props } })}>${label}<//>`;

/** @param {{ record: Api.WholeGame, hasEngine: boolean }} props */
function Head({ record: { listed, match }, hasEngine }) {
  const share = () => store.set({ dialog: { Dialog: ShareGame, props: { game: listed } } });
  return html`
    <div>
      <h1 id="title">${pairing(match.names)}</h1>
      <p class="quiet" id="facts">${`#${id} · ${dateAndTime(match.started)} · ${describeRules(match.rules)}`}</p>
    </div>
    <div class="actions" id="actions">
      ${hasEngine && listed.winner && html`<a class="button primary" href="/games/${id}/review">${_("Review the game")}</a>`}
      ${listed.moves > 0 && html`<${Button} id="share" onClick=${share}>${_("Share")}<//>`}
    </div>`;
}

/** @param {Stepping & { record: Api.WholeGame }} props */
function Position({ record: { game, match, listed }, shown, play }) {
  const steps = match.steps.slice(0, shown);
  const step = steps.at(-1);
  const isEnd = steps.length === match.steps.length;
  const scores = {
    ...match,
    steps,
    prisoners: step?.prisoners ?? match.start_prisoners,
    score: step?.score ?? match.start_score,
    turn: null,
    winner: isEnd ? game.winner : null,
    caveat: isEnd ? caveatFor(match) : null,
  };
  /** @param {number} count */
  const show = (count) =>
    store.set({
      shown: count === match.steps.length ? Infinity : count,
      play: count === steps.length + 1 ? { ...match.steps[steps.length] } : null,
    });
  const caption = step
    ? html`
      ${narrate(step.move, match.names)}
      <a class="button" href="/games/${id}/moves/${step.move.number}">${_("See the evidence")}</a>`
    : _("The starting position");
  const next = match.steps[steps.length]?.move.number ?? match.turn?.number;
  const explore =
    next &&
    !isInPlay(listed) &&
    html`<a class="button" href="/games/${id}/moves/${next}/explore">${_("Explore together")}</a>`;
  return html`
    <div class="review">
      <${Cards} scores=${scores} />
      <div class="stack centre">
        <div id="stage"><${Board} stones=${step?.after ?? game.start} marks=${stepMarks(step)} play=${play} /></div>
        <${Stepper} shown=${steps.length} total=${match.steps.length} onChange=${show} />
        <p class="caption" id="caption" aria-live="polite">${caption}${explore}</p>
      </div>
    </div>`;
}

/**
 * What the referee could not ask at the time. It stands above the board, so that it is not missed.
 * @param {{ record: Api.WholeGame }} props
 */
function Question({ record: { match, revision } }) {
  if (!match.question) return null;
  const { title, text } = questionWords(match.question);
  return html`
    <section class="panel stack" id="question">
      <p class="notice wait"><strong>${title}</strong> ${text}</p>
      <p class="quiet">${_("Answer for the last position in this record.")}</p>
      <${Answers} match=${match} revision=${revision} game=${id} />
    </section>`;
}

/**
 * What was unusual about the game, and for a guessed result how to settle it.
 * @param {{ record: Api.WholeGame }} props
 */
function Remarks({ record: { game, match, listed, revision } }) {
  const confirm = () => attempt(send({ type: "confirm-result", game: id, revision }));
  // A resignation decides the game, so there is nothing to count.
  const settle = html`<${Button} onClick=${confirm}>${_("The record is right")}<//>`;
  return html`
    <div class="stack" id="remarks">
      ${game.notes?.map((note) => html`<p>${noticeText(note, match)}</p>`)}
      ${!match.question && listed.uncertain && game.resigned && settle}
    </div>`;
}

/** @param {{ record: Api.WholeGame }} props */
function Changes({ record: { listed, match, current, may_undo } }) {
  const { turn, names } = match;
  const number = turn?.number ?? null;
  const remove = opening([html`<${Icon} name="delete" />`, _("Delete")], DeleteGame, {
    game: listed,
    onDone: () => openPage("/games"),
  });
  return html`
    <div class="actions" id="changes">
      ${listed.state === "stopped" && !current && opening(_("Go on with this game"), ResumeGame, { game: listed })}
      ${turn && opening(_("Enter move %(number)s", { number }), EnterMove, { game: id, number, names })}
      ${may_undo && opening(_("Undo"), Undo, { game: id })}
      ${opening(_("Players' names"), RenameGame, { game: id, names })}
      <${ExportLinks} id=${id} />
      ${!isInPlay(listed) && remove}
    </div>`;
}

/** @param {Stepping & { record: Api.WholeGame }} props */
function Content({ record, shown, play }) {
  const { listed, match, log } = record;
  return html`
    <div class="stack" id="content">
      <${Question} record=${record} />
      <${Position} record=${record} shown=${shown} play=${play} />
      <div class="columns">
        <section class="panel">
          <h2 id="outcome"><${Outcome} game=${listed} /></h2>
          <${Remarks} record=${record} />
          <div id="chart"><${LeadChart} steps=${match.steps} names=${match.names} /></div>
          <${Changes} record=${record} />
        </section>
        <${Log} entries=${log} names=${match.names} />
      </div>
    </div>`;
}

mount(store, (state) => {
  const { record, table, problem, dialog } = state;
  const head = record
    ? html`<${Head} record=${record} hasEngine=${table?.advice.available} />`
    : html`<h1 id="title">${_("Game %(number)s", { number: id })}</h1>`;
  return html`
    <${Frame}>
      <main class="page">
        <div class="page-head">${head}</div>
        <${Problem} text=${problem} />
        ${record && html`<${Content} ...${state} />`}
      </main>
      ${dialog && html`<${dialog.Dialog} state=${table} ...${dialog.props} onClose=${() => store.set({ dialog: null })} />`}
    <//>`;
});

followRecord(store, `games/${id}`);
