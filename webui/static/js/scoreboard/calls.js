// What the referee has to say about a state: its words, the board to show, and what to offer.

import { changeMarks, marksAt, stepMarks } from "../board/marks.js";
import { EMPTY_BOARD } from "../board/view.js";
import { constants } from "../lib/constants.js";
import { _, ngettext, sentences, upTo } from "../lib/i18n.js";
import { cameraSummary, doubtText, noBoardText } from "../words/camera.js";
import { blamesMover, foulText, putBackText } from "../words/fouls.js";
import { describeMove, describeResult, narrate, playerName } from "../words/moves.js";

/** @import { Actions } from "./actions.js" */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {Tone | "gold"} [tone]
 * @property {string} title
 * @property {string | false | null} [text]
 * @property {string | false | null} [note]
 * @property {Rows} rows
 * @property {Child} marks
 * @property {Actions} actions
 */
/** @typedef {Omit<Call, "rows" | "marks"> & Partial<Call>} GameCall By default on the game's board. */

/** With more stones than this still to lay out, the players need not be told what is wrong. */
const MOST_MISSING = 6;

/**
 * @param {Api.StateReply} state
 * @returns {Call}
 */
export function callFor(state) {
  const { game, match, opening } = state;
  if (opening && !match?.steps.length) return openingCall(opening, state.camera);
  if (!game || !match) return waitingCall(state);
  const call = gameCall(game, match, state);
  return { rows: match.board, marks: stepMarks(match.steps.at(-1)), ...call };
}

/**
 * @param {Api.GameRecord} game
 * @param {Api.Match} match
 * @param {Api.StateReply} state
 * @returns {GameCall}
 */
function gameCall(game, match, state) {
  if (match.foul) return foulCall(match.foul, match.names);
  if (match.restore) return restoreCall(match.restore);
  if (match.in_progress) return progressCall(match.in_progress, match);
  if (match.question) return questionCall(match.question);
  return match.turn ? turnCall(match.turn, match, state.camera) : resultCall(game, match, state);
}

function layOutText() {
  return _(
    "Spread %(num)s black and %(num)s white stones at random, and leave the centre empty. The game starts by itself.",
    { num: constants.stones_each },
  );
}

/**
 * @param {Api.StateReply} state
 * @returns {Call}
 */
function waitingCall({ camera }) {
  const call = { name: "waiting", rows: EMPTY_BOARD, marks: [] };
  if (!["live", "photos"].includes(camera.status)) {
    const title = camera.status === "none" ? _("Connect a camera") : cameraSummary(camera).text;
    const text = _("A phone or a webcam watches the board, and the score keeps itself.");
    return { ...call, title, text, actions: ["connect", "by-hand"] };
  }
  if (camera.sight === "searching") {
    const text = noBoardText(camera.no_board);
    return {
      ...call,
      title: _("Looking for the board"),
      text,
      actions: ["other-camera", "calibrate"],
    };
  }
  return {
    ...call,
    title: _("Lay out the stones"),
    text: layOutText(),
    actions: ["names", "rules"],
  };
}

/**
 * @param {Api.OpeningProblem} opening
 * @param {Api.CameraStatus} camera
 */
function openingProblem({ problem, black, white }, camera) {
  if (problem === "centre") return _("Leave the centre point empty");
  if (problem === "doubt")
    return camera.crooked.length ? _("Straighten the marked stones") : _("Some points are unclear");
  return _("%(black)s black, %(white)s white", { black, white });
}

/**
 * @param {Api.OpeningProblem} opening
 * @param {Api.CameraStatus} camera
 * @returns {Call}
 */
function openingCall(opening, camera) {
  const { board, black, white, points } = opening;
  const isNearly = black + white >= 2 * constants.stones_each - MOST_MISSING;
  return {
    name: "opening",
    tone: isNearly ? "wait" : "plain",
    title: black + white > 0 ? openingProblem(opening, camera) : _("Lay out the stones"),
    text: layOutText(),
    rows: board,
    marks: isNearly ? marksAt("change", points) : [],
    actions: isNearly ? ["correct", "start-here"] : ["names", "rules", "start-here"],
  };
}

/**
 * @param {Api.StandingFoul} foul
 * @param {Api.Names} names
 * @returns {GameCall}
 */
function foulCall(foul, names) {
  const { number, player, reason, points, liberties, put_back, nearest } = foul;
  const name = playerName(names, player);
  const changes = put_back.filter(
    ({ point, should_be }) => should_be === "." || !points.includes(point),
  );
  return {
    name: "foul",
    tone: "bad",
    title: blamesMover(reason)
      ? _("Foul by %(name)s, move %(number)s", { name, number })
      : _("Foul at move %(number)s, %(name)s's turn", { name, number }),
    text: foulText(reason),
    note: sentences(
      putBackText(put_back),
      nearest && _("The nearest legal move: %(move)s", { move: describeMove(nearest) }),
    ),
    marks: [marksAt("foul", points), changeMarks(changes), marksAt("liberty", liberties)],
    actions: ["let-stand", "correct"],
  };
}

/**
 * @param {Api.PointToFix[]} restore
 * @returns {GameCall}
 */
function restoreCall(restore) {
  return {
    name: "restore",
    tone: "wait",
    title: _("Make the board match"),
    text: putBackText(restore),
    note: _("Play goes on by itself when it does."),
    marks: changeMarks(restore),
    actions: ["correct", "start-here"],
  };
}

/**
 * @param {Api.MoveInProgress} progress
 * @param {Api.Match} match
 * @returns {GameCall}
 */
function progressCall({ kind, remaining, points }, { seen, board }) {
  const isLift = kind === "lift";
  return {
    name: "in-progress",
    tone: "wait",
    title: isLift
      ? ngettext("%(num)s more to lift", "%(num)s more to lift", remaining)
      : _("Now make the push"),
    text: isLift
      ? _("Lift the rest of the group to finish the move.")
      : _("Stones were picked up. The move counts once they are pushed."),
    rows: seen ?? board,
    marks: marksAt("lift", points),
    actions: ["correct"],
  };
}

/**
 * @param {Api.AskedQuestion} question
 * @returns {GameCall}
 */
function questionCall({ number, points }) {
  return {
    name: "question",
    tone: "wait",
    title: _("What was played?"),
    text: _("The camera missed something at move %(number)s, and the score depends on it.", {
      number,
    }),
    marks: marksAt("change", points),
    actions: ["answer"],
  };
}

/** @param {Api.Match} match */
function lastMoveText({ steps, names }) {
  const move = steps.at(-1)?.move;
  return move && narrate(move, names);
}

/**
 * @param {Api.NextTurn} turn
 * @param {Api.Match} match
 * @param {Api.CameraStatus} camera
 * @returns {GameCall}
 */
function turnCall(turn, match, camera) {
  const { names, steps, by_hand } = match;
  const mayCapture = turn.kinds.includes("capture");
  const isFirstCapture = turn.number === constants.first_capture_move;
  const offer = mayCapture
    ? _("Scratch, capture a surrounded group, or scratch and then capture.")
    : _("Push one of your stones %(distances)s points along a line.", {
        distances: upTo(constants.longest_push),
      });
  const doubt = !by_hand && camera.sight === "steady" && doubtText(camera);
  /** @type {Actions} */
  const before = steps.length ? [] : ["names", "rules"];
  return {
    name: "turn",
    tone: isFirstCapture ? "good" : "plain",
    title: _("Move %(number)s: %(name)s to play", {
      number: turn.number,
      name: playerName(names, turn.player),
    }),
    text: sentences(isFirstCapture && _("Captures are now allowed!"), offer),
    note: doubt || lastMoveText(match),
    actions: [(by_hand || camera.lost) && "enter", ...before, mayCapture && "hints"],
  };
}

/**
 * @param {Api.GameRecord} game
 * @param {Api.Match} match
 * @param {Api.StateReply} state
 * @returns {GameCall}
 */
function resultCall(game, match, state) {
  const { opening } = state;
  const result = describeResult(game, match.names);
  if (match.provisional) {
    return {
      name: "provisional-result",
      tone: "wait",
      title: _("Provisional: %(result)s", { result }),
      text: _(
        "The last move can still be carried on. The result becomes final by itself in a moment.",
      ),
      note: lastMoveText(match),
      actions: ["finish"],
    };
  }
  const next = opening
    ? _("Next opening: %(problem)s", { problem: openingProblem(opening, state.camera) })
    : !match.by_hand && !state.demo && _("Lay out a new opening to play again.");
  return {
    name: "result",
    tone: match.uncertain ? "wait" : "gold",
    title: match.uncertain ? _("Uncertain: %(result)s", { result }) : result,
    text: match.uncertain && _("Moves marked ? are guesses. Tap each to confirm or replace it."),
    note: next,
    actions: [state.demo ? "demo-again" : "rematch", "new-game"],
  };
}
