// Why the server refused a request.

import { clubErrors } from "../club/errors.js";
import { _ } from "../lib/i18n.js";

/** @param {string} code */
export function errorText(code) {
  const noKey = _(
    "This screen may only watch. Scan the players' QR code on the laptop to take part.",
  );
  const unusable = _("That could not be used. Check it and try again.");
  const busy = _("The laptop is busy. Try again in a moment.");
  const failed = _("Something went wrong. The game is safe; try again.");
  /** @type {Record<Api.Refusal | "offline", string>} */
  const texts = {
    offline: _("The laptop is not answering. Check that scratchgo is still running."),
    stale: _("The game changed just now, so nothing was done. Look again first."),
    "not-now": _("That cannot be done at this point in the game."),
    illegal: _("The rules do not allow that move."),
    miscount: _("That is more stones than have left the board. Count again."),
    "no-board": _("No board was found there."),
    "not-found": _("That game or move is no longer in the record."),
    storage: _("That could not be saved. Check the laptop's disk."),
    "too-large": _("That picture is too large."),
    unsupported: _("That file is not a picture that can be read. Use JPEG or PNG."),
    "key-needed": noKey,
    forbidden: noKey,
    "foreign-page": noKey,
    invalid: unusable,
    // The dialog that restores a backup has words of its own for these two.
    "bad-backup": unusable,
    "newer-backup": unusable,
    "too-fast": busy,
    busy,
    failed,
    ...clubErrors(),
  };
  return texts[/** @type {Api.Refusal} */ (code)] ?? failed;
}
