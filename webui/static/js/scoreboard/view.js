// The scoreboard: two cards, the board, and what the referee has to say.

import { CalledPair } from "../club/notice.js";
import { tableName } from "../club/words.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { useMedia } from "../lib/media.js";
import { preferences } from "../lib/preferences.js";
import { mayPlay } from "../lib/roles.js";
import { useStore } from "../lib/store.js";
import { Cards, PHONE, Turns } from "../parts/cards.js";
import { Pill } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { MenuGroup } from "../ui/menu.js";
import { cameraSummary } from "../words/camera.js";
import { caveatFor, describeRules, PLAYERS, playerName } from "../words/moves.js";
import { ActionButtons, menuActions } from "./actions.js";
import { AlarmBanner, alarmsFor, serverAlarm } from "./alarms.js";
import { Centre, Connecting } from "./centre.js";
import { Confetti } from "./result.js";
import { store } from "./state.js";
import { SoundButton, Switches } from "./switches.js";

/** @import { Scores } from "../parts/cards.js" */
/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @returns {Summary | null}
 */
function cameraPill({ table, isLost }) {
  if (isLost) return { tone: "bad", text: _("Not live") };
  if (table?.match?.by_hand) return { tone: "plain", text: _("No camera") };
  return table && cameraSummary(table.camera);
}

/** @param {{ state: State }} props */
function Tools({ state }) {
  const { table } = state;
  return html`
    <div class="status">
      <p class="badge table-name" id="table-name" hidden=${!table?.club}>${table?.club && tableName(table.club)}</p>
      <p class="badge" id="demo" hidden=${!table?.demo}>${_("Demo")}</p>
      <p class="house-rules" id="house-rules">${table && describeRules((table.match ?? table.next).rules)}</p>
      <${Pill} id="camera-pill" summary=${cameraPill(state)} />
    </div>
    <a class="tool wide-only" href="/rules">${_("How to play")}</a>
    <${SoundButton} />`;
}

/**
 * @param {Api.StateReply} table
 * @param {boolean} isStale
 */
function scoresOf({ game, match, next }, isStale) {
  if (!match) return next;
  // No card may hint at the answer while the players are asked whose turn it is.
  const turn = match.question?.kind === "next-move" ? null : match.turn;
  return { ...game, ...match, turn, caveat: isStale ? _("Not live") : caveatFor(match) };
}

/**
 * On a phone the turns come after everything else, to leave the first screen to the board.
 * @param {{ scores: Scores }} props
 */
function TurnsBelow({ scores }) {
  /** @param {Api.Colour} colour */
  const turns = (colour) => html`
    <div class="card ${colour}" role="group" aria-label=${playerName(scores.names, colour)}>
      <${Turns} colour=${colour} scores=${scores} />
    </div>`;
  return html`<div class="turns-below">${PLAYERS.map(turns)}</div>`;
}

/**
 * @param {State & { camera?: Child }} state `camera` is this device's own picture, if it films.
 */
export function Scoreboard(state) {
  const { table, isLost, toAct, celebrated, dialog, camera } = state;
  useStore(preferences);
  const isPhone = useMedia(PHONE);
  const live = isLost ? null : table;
  const alarms = isLost ? [serverAlarm()] : table ? alarmsFor(table) : [];
  const isStale = alarms.some(({ stopsScore }) => stopsScore);
  const scores = table && scoresOf(table, isStale);
  const isCelebrating = table?.game?.winner && celebrated === table.match?.id;
  const menu = html`
    <${MenuGroup} title=${_("This game")} hidden=${!live || !mayPlay(live)}>
      <div id="game-menu">${live && html`<${ActionButtons} names=${menuActions(live)} state=${live} />`}</div>
    <//>
    <${MenuGroup} title=${_("Sound and screen")}><${Switches} /><//>`;
  return html`
    <${Frame} tools=${html`<${Tools} state=${state} />`} menu=${menu}>
      <main class="scoreboard">
        <h1 class="unseen">${_("Scoreboard")}</h1>
        ${camera}
        <div class="alarms" id="alarms" role="alert">
          ${alarms.map((alarm) => html`<${AlarmBanner} key=${alarm.title} ...${alarm} />`)}
          ${live && html`<${CalledPair} club=${live.club} />`}
        </div>
        <div class=${isStale ? "table stale" : "table"} id="table">
          ${scores && html`<${Cards} scores=${scores} isSmall=${isPhone} />`}
          ${table ? html`<${Centre} table=${table} isLost=${isLost} toAct=${toAct} isFilming=${Boolean(camera)} />` : html`<${Connecting} />`}
        </div>
        ${isPhone && scores && html`<${TurnsBelow} scores=${scores} />`}
        ${isCelebrating && html`<${Confetti} />`}
      </main>
      ${dialog && html`<${dialog.kind} ...${dialog.props} state=${table} onClose=${() => store.set({ dialog: null })} />`}
    <//>`;
}
