// Starting a game, and naming its players. These dialogs take `latest`, a function that gives the
// state: stones are often being laid out while someone types, and that is no reason to refuse.

import { BoardEditor } from "../board/editor.js";
import { EMPTY_BOARD } from "../board/view.js";
import { constants } from "../lib/constants.js";
import { html } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { openDialog } from "./dialog.js";
import { choiceField, namesField, numberField, prisonersField, rulesField } from "./fields.js";

/** @param {Api.StateReply} state */
function leavingNotice({ game }) {
  const isUnderWay = game?.status === "unfinished" && game.moves.length > 0;
  const text = _("The game in progress will be kept, unfinished, in the past games.");
  return isUnderWay && html("p", { class: "notice wait" }, text);
}

/**
 * @param {() => Api.StateReply} latest
 * @param {{ byHand?: boolean, onDone?: () => void }} options
 */
export function newGame(latest, { byHand = latest().match?.by_hand, onDone } = {}) {
  const state = latest();
  const names = namesField(state.next.names);
  const rules = rulesField(state.next.rules);
  const mode = choiceField(_("Moves are"), "mode", byHand ? "by-hand" : "camera", {
    camera: _("Seen by the camera"),
    "by-hand": _("Entered on this screen"),
  });
  openDialog({
    title: _("New game"),
    content: [names.node, mode.node, rules.node, leavingNotice(state)],
    label: _("Start"),
    body: () => ({
      type: "new-game",
      revision: latest().revision,
      names: names.value(),
      rules: rules.value(),
      mode: mode.value(),
    }),
    onDone,
  });
}

/** @param {() => Api.StateReply} latest */
export function rename(latest) {
  const state = latest();
  const names = namesField((state.match ?? state.next).names);
  openDialog({
    title: _("Players' names"),
    content: names.node,
    label: _("Save"),
    body: () => ({ type: "names", revision: latest().revision, names: names.value() }),
  });
}

/** @param {() => Api.StateReply} latest */
export function changeRules(latest) {
  const state = latest();
  const rules = rulesField(state.next.rules);
  const hasBegun = Boolean(state.game?.moves.length);
  openDialog({
    title: _("House rules"),
    content: [
      rules.fields,
      hasBegun && html("p", { class: "notice" }, _("Changes apply from the next game.")),
    ],
    label: _("Save"),
    body: () => ({ type: "rules", revision: latest().revision, rules: rules.value() }),
  });
}

/** @param {() => Api.StateReply} latest */
export function startHere(latest) {
  const state = latest();
  const { match, opening, game, next } = state;
  const isUnderWay = game?.status === "unfinished";
  const number = numberField(_("Number of the next move"), match?.turn?.number ?? 1, {
    min: 1,
    max: constants.last_move,
  });
  const prisoners = prisonersField(
    isUnderWay ? game.prisoners : { black: 0, white: 0 },
    next.names,
  );
  const doubt = html("p", { class: "notice wait" }, _("Tap each ? to say what is there."));
  const editor = new BoardEditor(check);
  editor.show(opening?.board ?? match?.seen ?? match?.board ?? EMPTY_BOARD);
  const submit = openDialog({
    title: _("Start from this board"),
    board: editor.node,
    content: [
      html(
        "p",
        {},
        _("For a missed opening, or a set that is a stone short. Tap any point that is wrong."),
      ),
      number.node,
      prisoners.node,
      doubt,
      leavingNotice(state),
    ],
    label: _("Start"),
    body: () => ({
      type: "start-here",
      revision: latest().revision,
      board: editor.rows,
      number: number.value(),
      prisoners: prisoners.value(),
    }),
  });
  function check() {
    submit.disabled = editor.rows.join("").includes("?");
    doubt.hidden = !submit.disabled;
  }
  check();
}
