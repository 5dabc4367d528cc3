// The phone that films is a scoreboard too. Its own picture fills the page while it needs aiming,
// and is otherwise a thumbnail in the header.

import { html, useEffect, useState } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { preferUnlessChosen } from "../lib/preferences.js";
import { mayPlay } from "../lib/roles.js";
import { shell } from "../lib/shell.js";
import { useStore } from "../lib/store.js";
import { followTable } from "../scoreboard/follow.js";
import { store } from "../scoreboard/state.js";
import { Scoreboard } from "../scoreboard/view.js";
import { Button } from "../ui/controls.js";
import { useFilming } from "./filming.js";
import { LiveCamera } from "./live-camera.js";

/** @param {{ table: Api.StateReply | null }} props */
function OwnCamera({ table }) {
  const filming = useFilming();
  const [isChecking, setChecking] = useState(false);
  const match = table?.match;
  const hasMoves = Boolean(match?.steps.length);
  const hasBoard = Boolean(table?.opening || match) && table?.camera.sight !== "searching";
  // In a game, a board that is hidden for a moment must not take the score away.
  const needsAiming = !filming.view || !(hasBoard || hasMoves);
  const isLarge = needsAiming || isChecking;
  const actions = html`
    ${!needsAiming && html`<${Button} look="primary" onClick=${() => setChecking(false)}>${_("Show the score")}<//>`}
    <a class="button" href="/photo">${_("Use photo mode")}</a>`;
  const cannotAnswer = table && !mayPlay(table) && match?.foul;
  return html`
    <div class="own-camera ${isLarge ? "large" : "small"} ${hasMoves ? "" : "early"}">
      <${LiveCamera} filming=${filming} actions=${actions} />
      <button type="button" class="enlarge" hidden=${isLarge} aria-label=${_("Check the camera")}
        onClick=${() => setChecking(true)} />
      ${!isLarge && cannotAnswer && html`<p class="notice" id="answer-here">${_("To answer on this phone, scan the “One phone” code on the laptop.")}</p>`}
    </div>`;
}

export function OnePhone() {
  const state = useStore(store);
  useEffect(() => {
    // With the players' key it is the only screen, and lies where nobody can read it. With the
    // camera's key there is another, which makes the sounds.
    const isAlone = mayPlay(shell);
    preferUnlessChosen({ speech: isAlone, moveSound: isAlone, foulSound: isAlone });
    followTable({ speaksScore: true });
  }, []);
  return html`<${Scoreboard} ...${state} camera=${html`<${OwnCamera} table=${state.table} />`} />`;
}
