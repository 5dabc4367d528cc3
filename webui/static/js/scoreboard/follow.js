// Keeping the scoreboard's state up to date, and telling the room what changes.

import { setView } from "../board/view.js";
import { _ } from "../lib/i18n.js";
import { followState } from "../lib/polling.js";
import { toast } from "../lib/toast.js";
import { announce, newStep } from "./announcements.js";
import { startAudio } from "./audio.js";
import { isNewWin } from "./result.js";
import { store } from "./state.js";

/**
 * Only the move before a new one is still worth acting out, as when the computer answers at once.
 * @param {Api.StateReply | null} before
 * @param {Api.StateReply} fresh
 */
function movesToAct(before, fresh) {
  const steps = fresh.match?.steps ?? [];
  const step = before && newStep(before, fresh);
  const recent = steps.slice(-2).map(({ key }) => key);
  const isSameGame = before?.match?.id === fresh.match?.id;
  const waiting = isSameGame ? store.state.toAct.filter(({ key }) => recent.includes(key)) : [];
  return step ? [...waiting.filter(({ key }) => key !== step.key), step] : waiting;
}

/**
 * @param {Api.StateReply} fresh
 * @param {boolean} speaksScore
 */
function show(fresh, speaksScore) {
  const { table, isLost } = store.state;
  const before = isLost ? null : table;
  setView(fresh.view);
  const hintsSkipped = fresh.advice.hints ? store.state.hintsSkipped : 0;
  store.set({ table: fresh, isLost: false, toAct: movesToAct(before, fresh), hintsSkipped });
  if (!before) return;
  if (isNewWin(before, fresh)) store.set({ celebrated: fresh.match?.id ?? null });
  const left = before.match;
  if (left?.by_hand && left.turn && left.steps.length && fresh.match?.by_hand === false)
    toast(_("The game on the screen is kept in Past games."));
  announce(before, fresh, speaksScore);
}

/** `speaksScore` is for a screen that the players cannot read from where they sit. */
export function followTable({ speaksScore = false } = {}) {
  startAudio();
  followState(
    (fresh) => show(fresh, speaksScore),
    () => store.set({ isLost: true }),
  );
}
