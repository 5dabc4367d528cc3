// Overruling the referee. Each command carries the revision that the players were looking at.

import { BoardEditor } from "../board/editor.js";
import { html } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { confirmThen, openDialog } from "./dialog.js";
import { prisonersField } from "./fields.js";

/** @param {Api.StateReply} state */
export function correctCamera({ match, opening, revision }) {
  const editor = new BoardEditor(() => {
    submit.disabled = !Object.keys(editor.changes).length;
  });
  const read = opening?.board ?? match?.seen;
  if (!read) return;
  editor.show(read, match?.board ?? read);
  const submit = openDialog({
    title: _("The camera is wrong"),
    board: editor.node,
    content: [
      html(
        "p",
        {},
        sentences(
          _("This is what the camera read."),
          _("Tap any point that is wrong until it is right."),
        ),
      ),
      html(
        "p",
        { class: "quiet" },
        _("Nobody is blamed for a misreading, and the referee learns from it."),
      ),
      html("img", {
        class: "snapshot",
        src: `/api/camera.jpg?revision=${revision}`,
        alt: _("What the camera sees"),
        onerror: ({ target }) => target.remove(),
      }),
    ],
    label: _("Save corrections"),
    body: () => ({ type: "correct", revision, points: editor.changes }),
  });
  submit.disabled = true;
}

/** @param {Api.StateReply} state */
export function letStand({ match, revision }) {
  if (!match?.foul) return;
  const prisoners = prisonersField(match.foul.suggested, match.names);
  const text = _(
    "The board stays as it is and counts as move %(number)s. Agree on the prisoners from this move.",
    {
      number: match.foul.number,
    },
  );
  openDialog({
    title: _("Let it stand"),
    content: [html("p", {}, text), prisoners.node],
    label: _("Let it stand"),
    body: () => ({ type: "let-stand", revision, prisoners: prisoners.value() }),
  });
}

/**
 * @param {{ game: number, number: number, revision: number }} move
 * @param {() => void} [onDone]
 */
export function takeBack({ game, number, revision }, onDone) {
  confirmThen({
    title: _("Take back move %(number)s?", { number }),
    text: _(
      "This move and any after it are withdrawn. The scoreboard then shows how to put the stones back.",
    ),
    label: _("Take back"),
    body: { type: "take-back", game, number, revision },
    onDone,
  });
}

/** @param {Api.Dispute} dispute */
export function changePrisoners({ game_id, number, step, names, revision }) {
  const prisoners = prisonersField(step.move.prisoners, names);
  openDialog({
    title: _("Change the prisoners"),
    content: prisoners.node,
    label: _("Save"),
    body: () => ({
      type: "replace",
      game: game_id,
      number,
      revision,
      move: { kind: "ruling", board: step.after, prisoners: prisoners.value() },
    }),
  });
}
