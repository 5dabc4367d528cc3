// The lessons at a glance: each stage with its stars, then a first game, then the puzzle ladder.

import { Board } from "../board/board.js";
import {
  chooseLearner,
  course,
  GAME,
  learning,
  loadProgress,
  starsOf,
} from "../lessons/progress.js";
import { Stars } from "../lessons/stars.js";
import { html, useEffect, useRef } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { shell } from "../lib/shell.js";
import { mount } from "../lib/store.js";
import { Frame } from "../ui/frame.js";

/** @import { Learning } from "../lessons/progress.js" */

const pictures = /** @type {Record<string, Api.Illustration>} */ (shell.details.illustrations);

/** @param {{ picture: Rows, title: string, children: Child }} props */
const Face = ({ picture, title, children }) =>
  html`<${Board} stones=${picture} isDecoration /><strong>${title}</strong>${children}`;

/** @param {Learning} props */
function Who({ listed, learner }) {
  /** @param {EventOn<HTMLSelectElement>} event */
  const choose = ({ currentTarget: { value } }) => chooseLearner(Number(value) || null);
  return html`
    <label class="field">
      <span>${_("Who is learning?")}</span>
      <select id="learner" value=${learner?.id ?? ""} onChange=${choose}>
        <option value="">${_("A guest")}</option>
        ${listed.map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
      </select>
    </label>`;
}

/** @param {{ stars: number, isNext: boolean }} props */
const FirstGame = ({ stars, isNext }) => html`
  <a class="tile ${isNext ? "next" : ""}" id="game" href="/learn/game">
    <${Face} picture=${pictures.opening.board} title=${_("Play Beginner")}><${Stars} earned=${stars} /><//>
  </a>`;

/** @param {{ progress: Api.LessonProgress }} props */
function Tiles({ progress }) {
  const next = course.stages.find((stage) => starsOf(stage, progress).includes(0));
  const stages = course.stages.map((stage) => {
    const each = starsOf(stage, progress);
    const earned = each.includes(0) ? 0 : Math.round(each.reduce((a, b) => a + b) / each.length);
    return html`
      <a class="tile ${stage === next ? "next" : ""}" id="stage-${stage.name}" href="/learn/${stage.name}">
        <${Face} picture=${stage.picture} title=${_(stage.title)}><${Stars} earned=${earned} /><//>
      </a>`;
  });
  const hasPlayed = progress.stars[GAME] > 0;
  const tiles = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    tiles.current?.querySelector(".next")?.scrollIntoView({ block: "nearest" });
  }, []);
  return html`
    <div class="tiles" ref=${tiles}>
      ${stages}
      <${FirstGame} stars=${progress.stars[GAME] ?? 0} isNext=${!next && !hasPlayed} />
      <a class="tile ${!next && hasPlayed ? "next" : ""}" id="ladder" href="/ladder">
        <${Face} picture=${course.stages.at(-1)?.picture} title=${_("Puzzle ladder")}>
          <small>${_("Step %(number)s of %(most)s", { number: progress.rung, most: course.rungs })}</small>
        <//>
      </a>
    </div>`;
}

mount(
  learning,
  (state) => html`
    <${Frame}>
      <main class="page">
        <div class="page-head">
          <h1>${_("Learn")}</h1>
          ${state.listed.length > 0 && html`<${Who} ...${state} />`}
        </div>
        ${state.progress && html`<${Tiles} progress=${state.progress} />`}
        <div class="actions">
          ${shell.may_play && html`<a class="button" href="/start/board">${_("Play on a real board")}</a>`}
          <a class="button" href="/rules">${_("How to play")}</a>
        </div>
      </main>
    <//>`,
);

await loadProgress();
