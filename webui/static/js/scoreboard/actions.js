// The buttons under a call and in the menu.

import { CorrectCamera, LetStand, TakeBack, Undo } from "../dialogs/corrections.js";
import { ResignOrStop } from "../dialogs/endings.js";
import { EnterMove } from "../dialogs/enter-move.js";
import { ChangeRules, NewGame, Rename } from "../dialogs/setup.js";
import { StartHere } from "../dialogs/start-here.js";
import { ToRealBoard } from "../dialogs/to-real-board.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { openPage } from "../lib/paths.js";
import { preferences } from "../lib/preferences.js";
import { mayFilm, mayPlay } from "../lib/roles.js";
import { Answers } from "../parts/question.js";
import { Button } from "../ui/controls.js";
import { adviceButtons } from "./advice.js";
import { button, commandButton, link } from "./buttons.js";
import { rematchLabel } from "./next-game.js";
import { openDialog } from "./state.js";

/** @typedef {keyof ReturnType<typeof buttonsFor>} Action */
/** @typedef {(Action | false | null | undefined)[]} Actions */

/** @param {Api.StateReply} state */
function enterNextMove({ match }) {
  if (!match?.turn) return;
  openDialog(EnterMove, { game: match.id, number: match.turn.number, names: match.names });
}

/**
 * The last move that a person made, since the computer would only make its own again. On a real
 * board its opening move can be taken back too, as it may have been made wrongly.
 * @param {Api.Match} match
 */
function lastToTakeBack({ steps, names, by_hand }) {
  const own = steps.filter(({ move }) => move.player !== names.terms?.computer?.colour);
  return own.at(-1) ?? (by_hand ? undefined : steps[0]);
}

/** @param {Api.StateReply} state */
function takeBackLast({ match }) {
  const last = match && lastToTakeBack(match);
  if (match && last) openDialog(TakeBack, { game: match.id, number: last.move.number });
}

function hintsSwitch() {
  const { hints } = preferences.state;
  return html`
    <${Button} aria-pressed=${hints} onClick=${() => preferences.set({ hints: !hints })}>
      ${_("Show what can be captured")}
    <//>`;
}

/** @param {Api.StateReply} state */
function buttonsFor(state) {
  const { revision, match } = state;
  return {
    connect: link(_("Connect a camera"), "/connect", "primary"),
    "other-camera": link(_("Use a phone or another webcam"), "/connect", "primary"),
    "demo-again": commandButton(
      _("Watch the demo again"),
      { type: "source", source: "demo" },
      "primary",
    ),
    calibrate: link(_("Calibrate the camera"), "/calibrate"),
    "by-hand": button(_("Play with no camera"), () => openDialog(NewGame, { byHand: true })),
    "real-board": match?.turn
      ? button(_("Play on a real board"), () => openDialog(ToRealBoard, {}))
      : button(_("Play on a real board"), () => openPage("/start/board")),
    "new-game": button(_("New game"), () => openDialog(NewGame, {})),
    rematch: commandButton(
      rematchLabel(state),
      { type: "rematch", revision },
      match?.turn ? "" : "primary",
    ),
    names: button(_("Players' names"), () => openDialog(Rename, {})),
    rules: button(_("House rules"), () => openDialog(ChangeRules, {})),
    "start-here": button(_("Start from this board"), () => openDialog(StartHere, {})),
    enter: button(_("Enter a move"), () => enterNextMove(state), "primary"),
    "take-back": button(_("Take back the last move"), () => takeBackLast(state)),
    undo: button(_("Undo"), () => openDialog(Undo, { game: match?.id ?? 0 })),
    correct: button(_("The camera is wrong"), () => openDialog(CorrectCamera, {})),
    "let-stand": button(_("Let it stand"), () => openDialog(LetStand, {})),
    finish: commandButton(_("Make it final"), { type: "finish", revision }, "primary"),
    answer: match && html`<${Answers} match=${match} revision=${revision} />`,
    end: button(_("Resign or stop"), () => openDialog(ResignOrStop, {})),
    reopen: commandButton(_("Go on with this game"), { type: "reopen", revision }),
    hints: hintsSwitch(),
    ...adviceButtons(state),
  };
}

/** @param {{ children: Child }} props */
const Keyed = ({ children }) => children;

/** @param {{ names: Actions, state: Api.StateReply }} props */
export function ActionButtons({ names, state }) {
  const buttons = buttonsFor(state);
  /** @param {Action} name */
  const isPossible = (name) => name !== "correct" || state.opening || state.match?.seen;
  /** @type {Actions} These change only this screen, or are the camera's to do as well. */
  const forOthers = ["hints", "next-hint", mayFilm(state) && state.match?.question && "answer"];
  /** @param {Action} name */
  const isAllowed = (name) => mayPlay(state) || forOthers.includes(name);
  // With keys, a button that has the focus never turns into another.
  return [...new Set(names)].map(
    (name) =>
      name &&
      isPossible(name) &&
      isAllowed(name) &&
      html`<${Keyed} key=${name}>${buttons[name]}<//>`,
  );
}

/**
 * @param {Api.StateReply} state
 * @returns {Actions}
 */
export function menuActions({ demo, match }) {
  return [
    demo && !(match?.by_hand && match.turn) && "demo-again",
    "new-game",
    match?.by_hand && "real-board",
    "names",
    "rules",
    match?.turn && "enter",
    match && lastToTakeBack(match) && "take-back",
    !match?.by_hand && "correct",
    "start-here",
    match?.turn && "end",
  ];
}
