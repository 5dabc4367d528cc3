// The middle of the scoreboard: the board, and what the referee has to say about it.

import { Board } from "../board/board.js";
import { MoveGuide } from "../board/guide.js";
import { marksAt } from "../board/marks.js";
import { html, useMemo } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { usePoll } from "../lib/polling.js";
import { preferences } from "../lib/preferences.js";
import { mayFilm } from "../lib/roles.js";
import { LeadChart } from "../parts/lead-chart.js";
import { Viewfinder } from "../parts/viewfinder.js";
import { ActionButtons } from "./actions.js";
import { withAdvice } from "./advice.js";
import { Allowed, isNewlyAllowed } from "./allowed.js";
import { callFor } from "./calls.js";
import { NextGameLine, offerRematch } from "./next-game.js";
import { useOnScreenMove } from "./on-screen.js";
import { FinalSum, LosersBestMove } from "./result.js";
import { store } from "./state.js";

/** @import { MoveInput } from "../board/input.js" */
/** @import { Call } from "./calls.js" */

const AIMING_REFRESH_MS = 300;

function Aiming() {
  /** @type {Api.CameraView | null} */
  const view = usePoll("camera", AIMING_REFRESH_MS);
  return html`<${Viewfinder} view=${view} />`;
}

/** @param {{ table: Api.StateReply, call: Call, input: MoveInput, play?: Api.ShownMove }} props */
function Stage({ table, call: { name, rows, marks }, input, play }) {
  const { match, camera } = table;
  const isTurn = name === "turn" && match !== null;
  const showsHints = isTurn && preferences.state.hints && !input.options;
  const hints = showsHints ? match.capturable.flatMap(({ points }) => points) : [];
  const unclear = isTurn && !match.by_hand && camera.sight === "steady" ? camera.doubt : [];
  const next = () => store.set({ toAct: store.state.toAct.filter((step) => step !== play) });
  return html`
    <${Board} stones=${rows} marks=${[marksAt("hint", hints), marksAt("change", unclear), marks]}
      play=${play} onPlayed=${next} input=${match?.by_hand ? input : undefined} />`;
}

/** @param {{ table: Api.StateReply, call: Call }} props */
function Words({ table, call: { name, text, note, notice } }) {
  const { game, match, advice } = table;
  const turn = name === "turn" && !advice.hints && match?.turn;
  const isResult = name === "result" && game && match && !game.resigned;
  return html`
    ${text && html`<p>${text}</p>`}
    ${turn && isNewlyAllowed(turn) && html`<${Allowed} turn=${turn} />`}
    ${isResult && html`<${FinalSum} game=${game} match=${match} />`}
    ${notice && html`<p class="news">${notice}</p>`}
    ${note && html`<p class="note">${note}</p>`}
    <${NextGameLine} state=${table} />`;
}

/** @param {{ table: Api.StateReply, call: Call, isLost: boolean }} props */
function Offers({ table, call: { name, tone, actions }, isLost }) {
  const { game, match } = table;
  // Going on with a game that was ended by a tap is the same as undoing that.
  const undo = table.may_undo && !actions.includes("reopen") && "undo";
  const summary =
    name === "result" &&
    match &&
    html`
      ${tone === "gold" && html`<${LosersBestMove} game=${game} match=${match} />`}
      <${LeadChart} steps=${match.steps} names=${match.names} />`;
  return html`
    <div id="call-chart">${summary}</div>
    <div class="actions" id="call-actions">
      ${!isLost && html`<${ActionButtons} names=${[offerRematch(table), ...actions, undo]} state=${table} />`}
    </div>`;
}

/** @param {{ table: Api.StateReply, isLost: boolean, toAct: Api.ShownMove[], isFilming: boolean }} props */
export function Centre({ table, isLost, toAct, isFilming }) {
  // Choosing a move draws this component again, so whatever that does not change is kept.
  const { call, words, offers } = useMemo(() => {
    const call = withAdvice(callFor(table), table);
    const words = html`<${Words} table=${table} call=${call} />`;
    return {
      call,
      words,
      offers: html`<${Offers} table=${table} call=${call} isLost=${isLost} />`,
    };
  }, [table, isLost, preferences.state, store.state.hintsSkipped]);
  const input = useOnScreenMove(table, call.name === "turn", !isLost && toAct.length <= 1);
  // Until the board is found, the camera's picture is what helps. A phone that films has its own.
  const isAiming =
    call.name === "waiting" && table.camera.status === "live" && mayFilm(table) && !isFilming;
  const looks = [
    "call",
    table.match?.by_hand && table.match.turn && "on-screen",
    input.choice && "moving",
  ];
  return html`
    <div class="stage ${table.advice.hints && !input.choice ? "advising" : ""}" id="stage">
      ${isAiming ? html`<${Aiming} />` : html`<${Stage} table=${table} call=${call} input=${input} play=${toAct[0]} />`}
    </div>
    <section class=${looks.filter(Boolean).join(" ")} id="call" aria-label=${_("The referee")}
      data-name=${call.name} data-tone=${call.tone ?? "plain"}>
      <div id="call-words" aria-live="polite" aria-atomic="true"><h2>${call.title}</h2>${words}</div>
      ${offers}
      ${input.options && html`<${MoveGuide} input=${input} names=${table.match?.names} />`}
    </section>`;
}

export const Connecting = () => html`
  <div class="stage" id="stage"><${Board} /></div>
  <section class="call" id="call" aria-label=${_("The referee")}><h2>${_("Connecting…")}</h2></section>`;
