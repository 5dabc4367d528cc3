// What the referee has to say about a state: its words, the board to show, and what to offer.

import { arrow, changeMarks, marksAt, stepMarks } from "../board/marks.js";
import { EMPTY_BOARD } from "../board/view.js";
import { constants } from "../lib/constants.js";
import { _, ngettext, sentences, upTo } from "../lib/i18n.js";
import { mayPlay } from "../lib/roles.js";
import { cameraSummary, doubtText, noBoardText } from "../words/camera.js";
import { foulText, namesCulprit, putBackText } from "../words/fouls.js";
import { noticeText, questionWords } from "../words/mishaps.js";
import { describeResult, narrate, playerName } from "../words/moves.js";
import { dragText, isNewlyAllowed } from "./allowed.js";
import { layOutText, openingCall } from "./opening.js";

/** @import { Actions } from "./actions.js" */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {Tone | "gold"} [tone]
 * @property {string} title
 * @property {string | false | null} [text]
 * @property {string | false | null} [note]
 * @property {string | false} [notice] What the referee has just put up with.
 * @property {Rows} rows
 * @property {Child} marks
 * @property {Actions} actions
 */
/** @typedef {Omit<Call, "rows" | "marks"> & Partial<Call>} GameCall By default on the game's board. */

/**
 * @param {Api.StateReply} state
 * @returns {Call}
 */
export function callFor(state) {
  const { game, match, opening } = state;
  if (opening) return openingCall(opening, state);
  if (!game || !match) return waitingCall(state);
  const call = gameCall(game, match, state);
  const knocked = match.notices.flatMap(({ points }) => points);
  const marks = [stepMarks(match.steps.at(-1)), marksAt("change", knocked)];
  const isOver = call.name === "question" && !match.turn;
  const isNews = isOver || ["turn", "provisional-result", "result"].includes(call.name);
  const notices = new Set(match.notices.map((notice) => noticeText(notice, match)));
  return { rows: match.board, marks, notice: isNews && sentences(...notices), ...call };
}

/**
 * @param {Api.GameRecord} game
 * @param {Api.Match} match
 * @param {Api.StateReply} state
 * @returns {GameCall}
 */
function gameCall(game, match, state) {
  if (match.restart) return wrongStarterCall(match.restart, game, match);
  if (match.question) return questionCall(match.question, game, match);
  if (match.foul) return foulCall(match.foul, match.names);
  if (match.restore) return restoreCall(match.restore);
  if (match.in_progress) return progressCall(match.in_progress, match);
  if (game.stopped) return stoppedCall(match, state);
  return match.turn ? turnCall(match.turn, match, state) : resultCall(game, match, state);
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
    title: namesCulprit(reason)
      ? _("Foul by %(name)s, move %(number)s", { name, number })
      : _("Foul at move %(number)s.", { number }),
    text: foulText(reason),
    note: sentences(
      putBackText(put_back),
      nearest?.from && _("The arrow shows the nearest legal move."),
    ),
    marks: [
      marksAt("foul", points),
      changeMarks(changes),
      marksAt("liberty", liberties),
      nearest && arrow(nearest),
    ],
    actions: ["answer", "let-stand", "correct"],
  };
}

/**
 * @param {Api.PointToFix[]} restart
 * @param {Api.GameRecord} game
 * @param {Api.Match} match
 * @returns {GameCall}
 */
function wrongStarterCall(restart, game, { names, rules, turn }) {
  const name = playerName(names, turn?.player ?? rules.first);
  return {
    name: "wrong-starter",
    tone: "wait",
    title: _("%(name)s goes first", { name }),
    text: putBackText(restart),
    note: _("Or %(name)s may just reply, and %(other)s gives the komi.", {
      name,
      other: playerName(names, rules.first),
    }),
    rows: game.start,
    marks: changeMarks(restart),
    actions: [],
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
    actions: ["correct", "start-here", "end"],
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
 * @param {NonNullable<Api.Match["question"]>} question
 * @param {Api.GameRecord} game
 * @param {Api.Match} match
 * @returns {GameCall}
 */
function questionCall(question, game, { restore, seen, board, turn, provisional, names }) {
  return {
    name: "question",
    tone: "wait",
    ...questionWords(question),
    note: game.winner && _("Uncertain: %(result)s", { result: describeResult(game, names) }),
    rows: (restore && seen) ?? board,
    marks: [],
    actions: ["answer", restore && "correct", !turn && !provisional && "new-game"],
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
 * @param {Api.StateReply} state
 * @returns {GameCall}
 */
function turnCall(turn, match, { camera, role }) {
  const { names, steps, by_hand } = match;
  const isOnScreen = by_hand && mayPlay({ role });
  const mayCapture = turn.kinds.includes("capture");
  const isFirstCapture = turn.number === constants.first_capture_move;
  const offer = mayCapture
    ? !isNewlyAllowed(turn) &&
      _("Scratch, capture a surrounded group, or scratch and then capture.")
    : _("Push one of your stones %(distances)s points along a line.", {
        distances: upTo(constants.longest_push),
      });
  const seesBoard = camera.sight !== null && camera.sight !== "searching" && !camera.lost;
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
    text: isOnScreen
      ? dragText(turn, match.capturable.length > 0)
      : sentences(isFirstCapture && _("Captures are now allowed!"), offer),
    note: doubt || lastMoveText(match),
    actions: by_hand
      ? [...before, seesBoard && "real-board"]
      : ["answer", camera.lost && "enter", ...before, mayCapture && "hints"],
  };
}

/**
 * @param {Api.Match} match
 * @param {Api.StateReply} state
 */
function playAgainText({ by_hand }, { demo }) {
  return !by_hand && !demo && _("Lay out a new opening to play again.");
}

/**
 * @param {Api.Match} match
 * @param {Api.StateReply} state
 * @returns {GameCall}
 */
function stoppedCall(match, state) {
  return {
    name: "stopped",
    title: _("The game was stopped"),
    text: _("Nobody wins. Its moves are kept in the past games."),
    note: playAgainText(match, state),
    actions: ["reopen", "new-game"],
  };
}

/**
 * @param {Api.GameRecord} game
 * @param {Api.Match} match
 * @param {Api.StateReply} state
 * @returns {GameCall}
 */
function resultCall(game, match, state) {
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
      actions: ["finish", "answer"],
    };
  }
  const isGuess = match.uncertain && !game.resigned;
  return {
    name: "result",
    tone: isGuess ? "wait" : "gold",
    title: isGuess ? _("Uncertain: %(result)s", { result }) : result,
    note: playAgainText(match, state),
    actions: [state.demo ? "demo-again" : "rematch", game.resigned && "reopen", "new-game"],
  };
}
