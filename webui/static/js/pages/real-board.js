// From nothing to a refereed game: get a camera, aim it, and lay out the stones. Each step is done
// when the camera shows it to be, and the scoreboard opens when the game has started.

import { Board } from "../board/board.js";
import { setView } from "../board/view.js";
import { FirewallHint } from "../connect/firewall.js";
import { turnToCamera } from "../dialogs/to-real-board.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { openPage } from "../lib/paths.js";
import { followState, usePoll } from "../lib/polling.js";
import { shell } from "../lib/shell.js";
import { mount, Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";
import { Advice, adviceFor } from "../parts/camera-status.js";
import { Viewfinder } from "../parts/viewfinder.js";
import { layOutText, openingCall } from "../scoreboard/opening.js";
import { CertificateHelp } from "../ui/certificate.js";
import { Button, Icon, Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { errorText } from "../words/errors.js";

const PICTURE_REFRESH_MS = 300;
const NETWORK_REFRESH_MS = 2000;

const store = new Store(
  /** @type {{ table: Api.StateReply | null, problem: string | null }} */ ({
    table: null,
    problem: null,
  }),
);

/** @param {Api.StateReply} table */
function stepOf({ camera }) {
  if (camera.lost || !["live", "lagging", "photos"].includes(camera.status)) return 0;
  return camera.sight === "searching" || camera.sight === null ? 1 : 2;
}

/** @param {{ step: number }} props */
function Steps({ step }) {
  const steps = [_("Get a camera"), _("Aim it at the board"), _("Lay out the stones")].map(
    (words, index) => html`
      <li class=${index < step ? "done" : ""} aria-current=${index === step ? "step" : null}>
        <b>${index < step ? html`<${Icon} name="check" />` : index + 1}</b><span>${words}</span>
      </li>`,
  );
  return html`<ol class="guide-steps" id="steps">${steps}</ol>`;
}

/** One phone both films and shows the score. */
function PhoneCode() {
  /** @type {Api.Connections | null} */
  const network = usePoll("pairing?secure=yes", NETWORK_REFRESH_MS);
  if (!network) return null;
  const words = _("Scan this with a phone, and stand the phone where it looks down on the board.");
  const code = network.reachable
    ? html`<img class="qr" id="one-phone" src=${network.one_phone.qr} alt=${words} />`
    : html`<p class="notice wait">${_("Join this computer and a phone to the same Wi-Fi, or plug in a webcam.")}</p>`;
  // A laptop's own camera is offered as a webcam, if it has one.
  const useThis =
    navigator.maxTouchPoints > 0 &&
    !shell.on_laptop &&
    html`<a class="button primary large" href="/camera"><${Icon} name="camera" />${_("Use this device as the camera")}</a>`;
  return html`
    ${useThis}
    <div class="guide">
      <div>${code}</div>
      <div class="stack">${network.reachable && html`<h2>${words}</h2><${CertificateHelp} />`}<${FirewallHint} pairing=${network} /></div>
    </div>`;
}

/** @param {{ table: Api.StateReply, isAimed: boolean }} props */
function Picture({ table, isAimed }) {
  /** @type {Api.CameraView | null} */
  const view = usePoll("camera", PICTURE_REFRESH_MS);
  const call = isAimed && table.opening && openingCall(table.opening, table);
  const title = call ? call.title : isAimed ? _("Lay out the stones") : _("Looking for the board");
  return html`
    <div class="guide">
      <div><${Viewfinder} view=${view} /></div>
      <div class="stack">
        <div class="stack" id="amiss" aria-live="polite">
          <h2>${title}</h2>
          ${isAimed && html`<p>${call ? call.text : layOutText()}</p>`}
        </div>
        ${call && html`<${Board} stones=${call.rows} marks=${call.marks} />`}
        <div aria-live="polite"><${Advice} texts=${view ? adviceFor(view) : []} /></div>
      </div>
    </div>`;
}

/** @param {{ table: Api.StateReply }} props */
function Guide({ table }) {
  const step = stepOf(table);
  const usesPhone = table.camera.kind === "phone";
  return html`
    <${Steps} step=${step} />
    ${step > 0 && html`<${Picture} table=${table} isAimed=${step === 2} />`}
    ${step === 1 && !usesPhone && html`<p class="quiet">${_("If this camera cannot see the board, use a phone:")}</p>`}
    ${(step === 0 || (step === 1 && !usesPhone)) && html`<${PhoneCode} />`}`;
}

/**
 * Whether the camera has to wait for a game on the screen that somebody may want to finish.
 * @param {Api.StateReply} table
 */
const isPlayedOnScreen = ({ match }) => Boolean(match?.by_hand && match.turn && match.steps.length);

/** @param {{ table: Api.StateReply }} props */
function GameOnScreen({ table }) {
  return html`
    <section class="panel stack" id="on-screen">
      <h2>${_("A game is being played")}</h2>
      <p>${_("A new game stops it. You can take it up again from Past games.")}</p>
      <div class="actions">
        <${Button} look="primary large" onClick=${() => attempt(turnToCamera(table))}>
          ${_("Play on a real board")}
        <//>
        <a class="button large" href="/">${_("Go back to that game")}</a>
      </div>
    </section>`;
}

mount(
  store,
  ({ table, problem }) => html`
    <${Frame} namesTable>
      <main class="page real-board">
        <h1>${_("Play on a real board")}</h1>
        <${Problem} text=${problem} />
        ${table && (table.match?.by_hand && table.match.turn ? html`<${GameOnScreen} table=${table} />` : html`<${Guide} table=${table} />`)}
        <div class="actions"><a class="button" href="/connect">${_("Other cameras, and a tablet")}</a></div>
      </main>
    <//>`,
);

followState(
  async (fresh) => {
    // Only on arrival: a page that is left open must not end a game that starts later.
    const mayTurn = !store.state.table && fresh.match?.by_hand && !isPlayedOnScreen(fresh);
    const table = (mayTurn && (await attempt(turnToCamera(fresh)))) || fresh;
    setView(table.view);
    store.set({ table, problem: null });
    // A game that is resumed with no camera still needs the first step.
    if (table.match?.turn && !table.match.by_hand && stepOf(table) > 0) openPage("/");
  },
  (code) => store.set({ problem: errorText(code) }),
);
