// What became of an upload, in words.

import { constants } from "../lib/constants.js";
import { _, sentences } from "../lib/i18n.js";

/**
 * @param {Api.UploadState} upload
 * @param {boolean} isOurs This page is the one that sends its files.
 */
export function stageText({ stage, games, is_stalled }, isOurs) {
  const elsewhere = is_stalled
    ? _(
        "Nothing is arriving. If the page that was sending was closed, choose the same files again.",
      )
    : _("Arriving at the laptop.");
  const kept = games.length
    ? _("The games below were saved before that.")
    : _("No game was saved.");
  return {
    receiving: isOurs ? _("Sending to the laptop. Keep this page open.") : elsewhere,
    waiting: _("Waiting for another film to be read."),
    reading: _("Finding the moves. You may close this page."),
    done: games.length ? _("Finished.") : _("No game was found."),
    cancelled: sentences(_("Cancelled."), kept),
    cut: sentences(_("The sending was interrupted. Choose the files again."), kept),
    "not-saved": sentences(_("That could not be saved. Check the laptop's disk."), kept),
    failed: sentences(_("The laptop could not finish reading this."), kept),
  }[stage];
}

/**
 * @param {string} name
 * @param {Api.SkipReason} reason
 */
function leftOutText(name, reason) {
  return {
    damaged: _("%(name)s is cut short or damaged. Copy it from the camera again.", { name }),
    "too-large": _("%(name)s is too large to read.", { name }),
    unsupported: _("%(name)s was left out, as it is not a film or a photo.", { name }),
    heic: _("%(name)s is a HEIC photo. Save it as a JPEG and try again.", { name }),
    "not-a-game": _("%(name)s is not a film, a photo or an exported game.", { name }),
    companion: _("%(name)s was left out, as it is only a camera's extra copy.", { name }),
    "no-board": _("%(name)s was left out, as the game's board was not found in it.", { name }),
    covered: _("%(name)s was left out, as something covers the board.", { name }),
  }[reason];
}

/** @param {Api.NoBoardRead["reason"]} reason */
function noBoardText(reason) {
  const otherSize = _("The board that was seen has more than nine lines.");
  /** @type {Record<string, string | undefined>} */
  const texts = {
    "cut-off": _("Only part of a board was in the picture."),
    "size-13": otherSize,
    "size-19": otherSize,
    "too-large": otherSize,
    "unclear-grid": _("It was unclear where the board ends. Keep the prisoners off its lines."),
    blurred: _("The picture was too blurred."),
  };
  if (reason === null) return _("The board was never still and uncovered for long enough.");
  return texts[reason] ?? _("No board was seen.");
}

/** @param {Api.UploadState["notes"][number]} note */
export function noteText(note) {
  switch (note.type) {
    case "left-out":
      return leftOutText(note.name, note.reason);
    case "several-boards":
      return _("Several boards were in view. The largest one near the middle was followed.");
    case "other-board":
      return _("For part of %(name)s, only another board was in view.", { name: note.name });
    case "no-board":
      return noBoardText(note.reason);
    case "no-move":
      return _("The opening was seen, but no move after it.");
    case "no-opening":
      return sentences(
        _(
          "A board was seen, but not the start of a game, which has %(each)s stones of each colour.",
          {
            each: constants.stones_each,
          },
        ),
        _("The fullest had %(black)s black and %(white)s white stones that were clear.", {
          black: note.black,
          white: note.white,
        }),
      );
  }
}

export const filmingTips = () => [
  _("Stand the phone above the board, with the whole board in the picture."),
  _("Start filming before the first move, and stop a few seconds after the last."),
  _("Take your hands away for a second after each move."),
  _("With photos, take one of the opening and one after each move."),
];
