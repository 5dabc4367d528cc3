// Troubles that must not be missed. One that `stopsScore` means the score shown may be old.

import { html, icon, link } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { cameraSummary, noBoardText } from "../words/camera.js";

/** @typedef {{ stopsScore?: boolean, title: string, text: string, action?: Child }} Alarm */

/** @returns {Alarm} */
export function serverAlarm() {
  return {
    stopsScore: true,
    title: _("No connection to the laptop"),
    text: _("This score may be old. Trying again…"),
  };
}

/** A bump or an arm hides the grid for a moment. Longer than this, moves are being missed. */
const BOARD_MISSING_MS = 3000;

/** @type {number | undefined} */
let missingTimer;
let isBoardMissing = false;

/**
 * Time how long a live camera has been without the board, and call `onMissing` if too long.
 * @param {Api.CameraStatus} camera
 * @param {() => void} onMissing
 */
export function timeSearch({ status, sight }, onMissing) {
  if (status === "live" && sight === "searching") {
    missingTimer ??= setTimeout(() => {
      isBoardMissing = true;
      onMissing();
    }, BOARD_MISSING_MS);
  } else {
    clearTimeout(missingTimer);
    missingTimer = undefined;
    isBoardMissing = false;
  }
}

/**
 * @param {Api.StateReply} state
 * @returns {Alarm | null}
 */
function cameraAlarm({ camera, match, role }) {
  const seesNothing =
    isBoardMissing || camera.lost || ["none", "waiting", "connecting"].includes(camera.status);
  const needsCamera = match && !match.by_hand && (match.turn || match.provisional);
  if (!seesNothing || !needsCamera) return null;
  return {
    stopsScore: true,
    title: isBoardMissing ? _("The camera cannot see the board") : cameraSummary(camera).text,
    text: isBoardMissing
      ? noBoardText(camera.no_board)
      : _("Moves are not being seen. The game is kept, and goes on when the camera is back."),
    action: role === "player" && link(_("Check the camera"), "/connect"),
  };
}

/**
 * @param {Api.FileTrouble} trouble
 * @returns {Alarm}
 */
function storageAlarm({ code, file }) {
  // New games go to a spare file when the database is one that must be left alone.
  const isSetAside = code === "damaged" || code === "newer";
  const title = {
    database: isSetAside ? _("Earlier games cannot be opened") : _("This game is not being saved"),
    profile: _("The calibration is not in use"),
    settings: _("Settings are not being remembered"),
    keys: _("Paired devices will not be remembered"),
  }[file];
  const cause = {
    "disk-full": _("The laptop's disk is full."),
    "read-only": _("The data folder is read-only."),
    damaged: _("Its file is damaged, and has been left untouched."),
    newer: _("Its file is from a newer scratchgo, and has been left untouched."),
    unavailable: _("Its file cannot be opened."),
  }[code];
  return { title, text: sentences(cause, _("You can play on. For help, run “scratchgo doctor”.")) };
}

/** @param {Api.StateReply} state */
export function alarmsFor(state) {
  return [cameraAlarm(state), ...state.trouble.map(storageAlarm)].filter((alarm) => alarm !== null);
}

/** @param {Alarm} alarm */
export function alarmBanner({ stopsScore, title, text, action }) {
  const words = html("p", {}, html("strong", {}, title), " ", text);
  return html(
    "div",
    { class: stopsScore ? "alarm bad" : "alarm wait" },
    icon("warning"),
    words,
    action,
  );
}
