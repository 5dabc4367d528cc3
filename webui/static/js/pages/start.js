// The first screen: learn, play on the screen, or play on a real board.

import { Board } from "../board/board.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { shell } from "../lib/shell.js";
import { mount, Store } from "../lib/store.js";
import { ScreenGameButton } from "../start/screen-game.js";
import { Icon, StoneIcon } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { Frame } from "../ui/frame.js";
import { EasyJapaneseSwitch } from "../ui/menu.js";
import { levelNames } from "../words/computer.js";

const pictures = /** @type {Record<string, Api.Illustration>} */ (shell.details.illustrations);
const store = new Store({ isChoosingOpponent: false });

function Opponents() {
  const levels = Object.entries(levelNames()).map(
    ([level, name]) =>
      html`<${ScreenGameButton} class="button large" level=${Number(level)}>${name}<//>`,
  );
  return html`
    <${Dialog} title=${_("Who will you play?")} onClose=${() => store.set({ isChoosingOpponent: false })}>
      <div class="dialog-body">
        <div class="stack">
          <${ScreenGameButton} class="button primary large" level=${null}>
            <${StoneIcon} colour="black" /><${StoneIcon} colour="white" />${_("A friend")}
          <//>
          <p>${_("Or the computer:")}</p>
          <div class="opponents">${levels}</div>
        </div>
      </div>
    <//>`;
}

/** The first task in close-up: a stone on its way to a star. */
const LearningPicture = () => html`
  <svg class="picture learning" viewBox="-150 -150 300 300" aria-hidden="true">
    <path class="lines" d="M-150-80H150M-150 0H150M-150 80H150M-80-150V150M0-150V150M80-150V150" />
    <use href="#stone-black" x="-80" />
    <path class="way" d="M-15 0H25M8-18 26 0 8 18" />
    <use class="goal" href="#icon-star" x="25" y="-60" width="110" height="110" />
  </svg>`;

function Choices() {
  const { opening } = pictures;
  const onScreen = html`
    <span class="picture screen"><${Board} stones=${opening.board} isDecoration /></span>
    <strong>${_("Play on the screen")}</strong>`;
  const playing = shell.may_play
    ? html`<button type="button" class="choice-tile" onClick=${() => store.set({ isChoosingOpponent: true })}>${onScreen}</button>`
    : html`<a class="choice-tile" href="/learn/game">${onScreen}</a>`;
  return html`
    <div class="choice-tiles">
      <a class="choice-tile" href="/learn">
        <${LearningPicture} />
        <strong>${_("Learn")}</strong>
      </a>
      ${playing}
      <a class="choice-tile" href="/start/board">
        <span class="picture filmed"><${Board} stones=${opening.board} isDecoration /><${Icon} name="camera" /></span>
        <strong>${_("Play on a real board")}</strong>
      </a>
    </div>`;
}

mount(
  store,
  ({ isChoosingOpponent }) => html`
    <${Frame}>
      <main class="page start">
        <h1>${_("What shall we do?")}</h1>
        <${Choices} />
        <div class="actions">
          <${EasyJapaneseSwitch} />
          ${shell.is_organiser && html`<a class="tool" href="/quit">${_("Quit Scratch Go")}</a>`}
        </div>
      </main>
      ${isChoosingOpponent && html`<${Opponents} />`}
    <//>`,
);
