// Leaving a game on the screen, so that the camera referees the real board.

import { send } from "../lib/api.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { FormDialog } from "../ui/dialog.js";

/**
 * The computer stays behind. The players' names and their handicap go along.
 * @param {Api.StateReply} state
 * @returns {Promise<Api.StateReply>}
 */
export function turnToCamera({ revision, next }) {
  const terms = { computer: null, handicap: next.names.terms?.handicap ?? 0 };
  return send({ type: "new-game", revision, mode: "camera", terms });
}

/** @param {DialogProps} props */
export const ToRealBoard = ({ state, ...dialog }) => html`
  <${FormDialog} title=${_("A game is being played")} label=${_("Play on a real board")}
    submit=${() => turnToCamera(state)} ...${dialog}>
    <p>${_("A new game stops it. You can take it up again from Past games.")}</p>
  <//>`;
