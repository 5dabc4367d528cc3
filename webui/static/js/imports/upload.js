// One upload on the page: its progress, the moves found so far, and the games that it gave.

import { Board } from "../board/board.js";
import { html } from "../lib/html.js";
import { _, ngettext } from "../lib/i18n.js";
import { Button, StoneIcon } from "../ui/controls.js";
import { describeResult, describeScore, shortMove, shownScore } from "../words/moves.js";
import { UNNAMED } from "../words/names.js";
import { filmingTips, noteText, stageText } from "./words.js";

/** @param {Api.UploadState} upload */
export const isActive = ({ stage }) => ["receiving", "waiting", "reading"].includes(stage);

export const FilmingTips = () =>
  html`<ul class="tips">${filmingTips().map((tip) => html`<li>${tip}</li>`)}</ul>`;

/** @param {{ seen: Api.SeenGame, children: Child }} props */
function Game({ seen: { board, record }, children }) {
  /** @param {Api.MoveRecord} move */
  const item = (move) => html`
    <li key=${move.number}><${StoneIcon} colour=${move.player} />${move.number}. ${shortMove(move)}</li>`;
  return html`
    <div class="found-game">
      <${Board} stones=${board} />
      <div class="stack">
        ${children}
        <ol class="found-moves" aria-label=${_("Moves found")}>${record.moves.map(item)}</ol>
      </div>
    </div>`;
}

/** @param {{ game: Api.ImportedGame }} props */
function SavedGame({ game: { id, new: isNew, seen } }) {
  const { record } = seen;
  const saved = isNew
    ? _("Saved as game %(id)s.", { id })
    : _("This was saved before, as game %(id)s.", { id });
  // The earlier copy may have been corrected since, so only its own page states its result.
  const result =
    isNew &&
    html`
      <p>
        <strong>${describeResult(record, UNNAMED)}</strong>
        ${record.uncertain && html`<span class="badge wait">${_("Uncertain")}</span>`}
      </p>
      <p>${describeScore(shownScore(record.score, record.rules), UNNAMED)}</p>
      ${record.uncertain && html`<p>${_("Part of this game is a guess. Open it to check.")}</p>`}`;
  return html`
    <${Game} seen=${seen}>
      <p class="saved-as">${saved}</p>
      ${result}
      <div class="actions"><a class="button primary" href="/games/${id}">${_("Open the game")}</a></div>
    <//>`;
}

/** @param {{ upload: Api.UploadState, isOurs: boolean, onCancel: () => unknown }} props */
export function Upload({ upload, isOurs, onCancel }) {
  const { name, files, stage, done, following, games, notes, more_notes } = upload;
  const title =
    files > 1
      ? ngettext("%(name)s and %(num)s more file", "%(name)s and %(num)s more files", files - 1, {
          name,
        })
      : name;
  const isGood = stage === "done" && games.length > 0;
  const tone = isActive(upload) || stage === "cancelled" ? "" : isGood ? "good" : "bad";
  const sawNoGame = notes.some((note) => note.type.startsWith("no-"));
  return html`
    <section class="panel stack upload" data-stage=${stage}>
      <h2>${title}</h2>
      <p class="notice ${tone}" role="status">${stageText(upload, isOurs)}</p>
      ${
        isActive(upload) &&
        html`
          <div class="upload-progress">
            <progress value=${done} aria-label=${_("Progress")}></progress>
            <span>${Math.floor(done * 100)}%</span>
            <${Button} onClick=${onCancel}>${_("Cancel")}<//>
          </div>`
      }
      ${games.map((game) => html`<${SavedGame} key=${game.id} game=${game} />`)}
      ${following && html`<${Game} seen=${following}><p>${_("Moves found")}</p><//>`}
      <ul class="upload-notes" hidden=${!notes.length}>
        ${notes.map((note) => html`<li>${noteText(note)}</li>`)}
        ${more_notes > 0 && html`<li>${ngettext("%(num)s more file was left out.", "%(num)s more files were left out.", more_notes)}</li>`}
      </ul>
      ${stage === "done" && !games.length && sawNoGame && html`<h3>${_("Next time")}</h3><${FilmingTips} />`}
      ${!isActive(upload) && html`<p class="quiet">${_("The laptop has deleted its copy of the files.")}</p>`}
    </section>`;
}
