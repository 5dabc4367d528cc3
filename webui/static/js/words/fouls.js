// Fouls in sentences that a child understands.

import { constants } from "../lib/constants.js";
import { _, listOf, sentences, upTo } from "../lib/i18n.js";

/** Past this many points the picture says it better than a list. */
const MOST_LISTED = 6;

/** @param {Api.FoulReason} reason */
export function foulText(reason) {
  return {
    "too-far": _("That push was too long. A stone may go %(distances)s points.", {
      distances: upTo(constants.longest_push),
    }),
    "not-straight": _("That push was slanted. Push along a line: up, down, left or right."),
    "wrong-player": _(
      "Only the other player could make that move. Wait your turn, and push from a stone of your own.",
    ),
    "early-capture": _("It is too early to lift stones. Capturing starts at move %(number)s.", {
      number: constants.first_capture_move,
    }),
    "already-surrounded": _(
      "Those stones were surrounded before the push. After a push, lift only stones that it surrounded.",
    ),
    "not-surrounded": _("Those stones were not surrounded. They touched an empty point."),
    "part-of-group": _(
      "Only part of the group was lifted. Joined stones must all come off together.",
    ),
    "several-groups": _("Too many groups were lifted for one move."),
    "stones-added": _("A stone was added. No new stones go on the board in this game."),
    unexplained: _("No move leads to this board. Some stones may have been knocked."),
  }[reason];
}

/** @param {Api.PointToFix[]} changes */
export function putBackText(changes) {
  if (changes.length > MOST_LISTED) return _("Make the marked points match the picture.");
  /** @param {string} stone */
  const wanting = (stone) => {
    const points = changes.filter((change) => change.should_be === stone).map(({ point }) => point);
    return points.length > 0 && { points: listOf(points) };
  };
  const [black, white, empty] = [..."XO."].map(wanting);
  return sentences(
    black && _("Put black on %(points)s.", black),
    white && _("Put white on %(points)s.", white),
    empty && _("Leave %(points)s empty.", empty),
  );
}
