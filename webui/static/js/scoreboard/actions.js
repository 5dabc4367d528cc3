// The buttons under a call and in the menu. `latest()` gives the state that is on the screen.

import { correctCamera, letStand, takeBack } from "../dialogs/corrections.js";
import { enterMove } from "../dialogs/enter-move.js";
import { changeRules, newGame, rename, startHere } from "../dialogs/setup.js";
import { command } from "../lib/api.js";
import { button, html, link } from "../lib/dom.js";
import { _, listOf } from "../lib/i18n.js";
import { preference, setPreferences } from "../lib/preferences.js";
import { attempt } from "../lib/toast.js";
import { describeMove, describeScore } from "../words/moves.js";

const PRIMARY = { class: "button primary" };

export function enterNextMove({ match }, point) {
  enterMove({ game: match.id, number: match.turn.number, names: match.names, point });
}

function takeBackLast({ match, revision }) {
  takeBack({ game: match.id, number: match.steps.at(-1).move.number, revision });
}

function answers({ question, names }, send) {
  const line = (move) => {
    const lifted = move.captured.length > 0 && ` (${listOf(move.captured)})`;
    return html("span", {}, html("b", {}, move.number), " ", describeMove(move), lifted);
  };
  return question.choices.map(({ moves, score }, choice) =>
    button(
      [moves.map(line), html("strong", {}, describeScore(score, names))],
      send({ type: "answer", choice }),
      { class: "button answer" },
    ),
  );
}

function hintsSwitch() {
  const toggle = () => setPreferences({ hints: !preference("hints") });
  return button(_("Show what can be captured"), toggle, {
    "aria-pressed": String(preference("hints")),
  });
}

export function actionButtons(names, latest) {
  const send = (body) => () => attempt(command({ ...body, revision: latest().revision }));
  const makers = {
    connect: () => link(_("Connect a camera"), "/connect", PRIMARY),
    "other-camera": () => link(_("Use a phone or another webcam"), "/connect", PRIMARY),
    calibrate: () => link(_("Calibrate the camera"), "/calibrate"),
    "by-hand": () => button(_("Play with no camera"), () => newGame(latest, { byHand: true })),
    "new-game": () => button(_("New game"), () => newGame(latest)),
    rematch: () => button(_("Rematch, colours swapped"), send({ type: "rematch" }), PRIMARY),
    names: () => button(_("Players' names"), () => rename(latest)),
    rules: () => button(_("House rules"), () => changeRules(latest)),
    "start-here": () => button(_("Start from this board"), () => startHere(latest)),
    enter: () => button(_("Enter a move"), () => enterNextMove(latest()), PRIMARY),
    "take-back": () => button(_("Take back the last move"), () => takeBackLast(latest())),
    correct: () => button(_("The camera is wrong"), () => correctCamera(latest())),
    "let-stand": () => button(_("Let it stand"), () => letStand(latest())),
    finish: () => button(_("Make it final"), send({ type: "finish" }), PRIMARY),
    answer: () => answers(latest().match, send),
    hints: hintsSwitch,
  };
  const { role, match, opening } = latest();
  const isPossible = (name) => name !== "correct" || opening || match?.seen;
  const isAllowed = (name) => role === "player" || name === "hints";
  return names
    .filter((name) => name && isPossible(name) && isAllowed(name))
    .map((name) => makers[name]());
}

export function menuActions({ match }) {
  return [
    "new-game",
    "names",
    "rules",
    match?.turn && "enter",
    match?.steps.length > 0 && "take-back",
    !match?.by_hand && "correct",
    "start-here",
  ];
}
