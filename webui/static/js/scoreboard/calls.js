// What the referee has to say about a state: its words, the board to show, and what to offer.
// A call is {name, tone, title, text, note, rows, marks, actions}; actions are named in actions.js.

import { changeMarks, marksAt, stepMarks } from "../board/marks.js";
import { EMPTY_BOARD } from "../board/view.js";
import { _, ngettext, sentences } from "../lib/i18n.js";
import { cameraSummary, doubtText, noBoardText } from "../words/camera.js";
import { foulText, putBackText } from "../words/fouls.js";
import { describeMove, describeResult, narrate, playerName } from "../words/moves.js";

/** With fewer stones down than this, the players are still laying them out and need no nagging. */
const NEARLY_AN_OPENING = 74;

export function callFor(state) {
  const { match, opening } = state;
  if (opening && !match?.steps.length) return openingCall(state);
  if (!match) return waitingCall(state);
  const call = gameCall(state);
  return { rows: match.board, marks: stepMarks(match.steps.at(-1)), ...call };
}

function gameCall(state) {
  const { match } = state;
  if (match.foul) return foulCall(match);
  if (match.restore) return restoreCall(match);
  if (match.in_progress) return progressCall(match);
  if (match.question) return questionCall(match);
  return match.turn ? turnCall(state) : resultCall(state);
}

function layOutText() {
  return _(
    "Spread 40 black and 40 white stones at random, and leave the centre empty. The game starts by itself.",
  );
}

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

function openingProblem({ opening, camera }) {
  const { problem, black, white } = opening;
  if (problem === "centre") return _("Leave the centre point empty");
  if (problem === "doubt")
    return camera.crooked.length ? _("Straighten the marked stones") : _("Some points are unclear");
  return _("%(black)s black, %(white)s white", { black, white });
}

function openingCall(state) {
  const { board, black, white, points } = state.opening;
  const isNearly = black + white >= NEARLY_AN_OPENING;
  return {
    name: "opening",
    tone: isNearly ? "wait" : "plain",
    title: black + white > 0 ? openingProblem(state) : _("Lay out the stones"),
    text: layOutText(),
    rows: board,
    marks: isNearly ? marksAt("change", points) : [],
    actions: isNearly ? ["correct", "start-here"] : ["names", "rules", "start-here"],
  };
}

function foulCall({ foul, names }) {
  const { number, player, reason, points, liberties, put_back, nearest } = foul;
  const name = playerName(names, player);
  const changes = put_back.filter(
    ({ point, should_be }) => should_be === "." || !points.includes(point),
  );
  // Nobody is named where the mover may have been the other player, or nobody.
  const isOwn = !["wrong-player", "unexplained", "stones-added"].includes(reason);
  return {
    name: "foul",
    tone: "bad",
    title: isOwn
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

function restoreCall({ restore }) {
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

function progressCall({ in_progress: { kind, remaining, points }, seen, board }) {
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

function questionCall({ question }) {
  return {
    name: "question",
    tone: "wait",
    title: _("What was played?"),
    text: _(
      "The camera missed something at move %(number)s, and the score depends on it.",
      question,
    ),
    marks: marksAt("change", question.points),
    actions: ["answer"],
  };
}

function lastMoveText({ steps, names }) {
  const move = steps.at(-1)?.move;
  return move && narrate(move, names);
}

function turnCall({ match, camera }) {
  const { turn, names, steps, by_hand } = match;
  const mayCapture = turn.kinds.includes("capture");
  const isFirstCapture = turn.number === Number(document.body.dataset.firstCaptureMove);
  const offer = mayCapture
    ? _("Scratch, capture a surrounded group, or scratch and then capture.")
    : _("Push one of your stones 1, 2 or 3 points along a line.");
  const doubt = !by_hand && camera.sight === "steady" && doubtText(camera);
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

function resultCall(state) {
  const { game, match, opening } = state;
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
    ? _("Next opening: %(problem)s", { problem: openingProblem(state) })
    : !match.by_hand && _("Lay out a new opening to play again.");
  return {
    name: "result",
    tone: match.uncertain ? "wait" : "gold",
    title: match.uncertain ? _("Uncertain: %(result)s", { result }) : result,
    text: match.uncertain && _("Moves marked ? are guesses. Tap each to confirm or replace it."),
    note: next,
    actions: ["rematch", "new-game"],
  };
}
