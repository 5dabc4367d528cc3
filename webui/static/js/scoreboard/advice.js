// What the engine adds to the referee's calls: the computer's move, hints, and the way to a review.

import { arrow, changeMarks } from "../board/marks.js";
import { planMarks } from "../board/plan.js";
import { NewGame } from "../dialogs/setup.js";
import { _, sentences } from "../lib/i18n.js";
import { preferences } from "../lib/preferences.js";
import { mayPlay } from "../lib/roles.js";
import { instruction, thinkingNote } from "../words/computer.js";
import { putBackText } from "../words/fouls.js";
import { describeGain } from "../words/moves.js";
import { button, commandButton, link } from "./buttons.js";
import { openDialog, store } from "./state.js";

/** @import { Call } from "./calls.js" */

/**
 * @param {Call} call
 * @param {Api.StateReply} state
 * @returns {Call}
 */
export function withAdvice(call, { match, advice, role, club }) {
  if (!advice.available) return call;
  const offer = (/** @type {Call["actions"]} */ ...more) => ({
    ...call,
    actions: [...call.actions, ...more],
  });
  const isFriendly = !club?.in_tournament;
  if (call.name === "waiting")
    return offer(isFriendly && call.actions.includes("by-hand") && "computer");
  if (!match) return call;
  if (call.name === "result") {
    const again =
      isFriendly && match.first_number === 1 && call.actions.includes("rematch") && "return-game";
    return { ...call, actions: [match.steps.length > 0 && "review", ...call.actions, again] };
  }
  if (advice.move && advice.mend && call.name === "turn")
    return mistakeCall(advice.move, advice.mend, advice.is_partway);
  if (call.name !== "turn" || !match.turn) return call;
  if (match.turn.player === match.names.terms?.computer?.colour)
    return computerCall(call, match.turn.number, advice);
  if (!mayPlay({ role }) || !isFriendly)
    return advice.hints ? hintCall(call, advice.hints, match.names) : call;
  // A hint takes the place of the switch that rings groups, unless that has been left on.
  const actions = call.actions.filter((name) => name !== "hints" || preferences.state.hints);
  if (advice.hints) return hintCall({ ...call, actions }, advice.hints, match.names);
  if (advice.thinking)
    return {
      ...call,
      actions,
      note: advice.getting_ready
        ? _("The computer is getting ready…")
        : _("Looking for good moves…"),
    };
  return { ...call, actions: [...actions, "hint"] };
}

/**
 * @param {Call} call
 * @param {number} number
 * @param {Api.EngineAdvice} advice
 * @returns {Call}
 */
function computerCall(call, number, { move, failed, getting_ready }) {
  const turn = { ...call, name: "computer", tone: /** @type {const} */ ("plain"), actions: [] };
  if (!move) {
    const trouble = failed && _("The computer stopped, and is being started again.");
    if (getting_ready && !failed)
      return { ...turn, title: _("The computer is getting ready…"), text: thinkingNote() };
    return { ...turn, title: _("The computer is thinking…"), text: trouble };
  }
  return {
    ...turn,
    tone: "good",
    title: _("Move %(number)s: make the computer's move", { number }),
    text: instruction(move.move),
    marks: planMarks(move),
    actions: call.actions.filter((name) => name === "enter"),
  };
}

/**
 * @param {Api.ShownMove} wanted
 * @param {Api.PointToFix[]} mend
 * @param {boolean} isPartway
 * @returns {Call}
 */
function mistakeCall(wanted, mend, isPartway) {
  return {
    name: isPartway ? "computer-partway" : "computer-mistake",
    tone: isPartway ? "wait" : "bad",
    title: isPartway ? _("Finish the computer's move") : _("That was not the computer's move"),
    text: sentences(_("The board should look like this."), putBackText(mend)),
    rows: wanted.after,
    marks: [changeMarks(mend), arrow(wanted.move)],
    actions: ["answer", "correct"],
  };
}

/**
 * One of the hints, which come best first. Several at once cannot be told apart on a full board.
 * @param {Call} call
 * @param {Api.ShownMove[]} hints
 * @param {Api.Names} names
 * @returns {Call}
 */
function hintCall(call, hints, names) {
  const index = store.state.hintsSkipped % hints.length;
  const hint = hints[index];
  return {
    ...call,
    text: instruction(hint.move),
    note: sentences(
      describeGain(hint.move.prisoners, names),
      index === 0
        ? _("The computer likes this move best.")
        : _("With this one, stones may get away."),
    ),
    marks: planMarks(hint),
    actions: [
      ...call.actions.filter((name) => name !== "names" && name !== "rules"),
      hints.length > 1 && "next-hint",
    ],
  };
}

/**
 * The buttons of these calls.
 * @param {Api.StateReply} state
 */
export function adviceButtons({ revision, game, match }) {
  return {
    computer: button(_("Play the computer"), () =>
      openDialog(NewGame, { byHand: true, computer: true }),
    ),
    review: link(_("Review the game"), `/games/${match?.id}/review`, "primary"),
    hint: commandButton(_("Hint"), { type: "hint", revision }),
    "next-hint": button(_("Another hint"), () =>
      store.set({ hintsSkipped: store.state.hintsSkipped + 1 }),
    ),
    "return-game": commandButton(_("Same opening, colours swapped"), {
      type: "rematch",
      revision,
      board: game?.start,
    }),
  };
}
