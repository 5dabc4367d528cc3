// Overruling the referee. `latest()` gives what is on the screen behind the dialog.

import { BoardEditor } from "../board/editor.js";
import { fill, html } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { here } from "../lib/paths.js";
import { toast } from "../lib/toast.js";
import { unlearnedText } from "../words/camera.js";
import { confirmThen, openDialog } from "./dialog.js";
import { prisonersField } from "./fields.js";

/** @param {() => Api.StateReply} latest */
export function correctCamera(latest) {
  let { revision } = latest();
  const editor = new BoardEditor(() => {
    submit.disabled = !Object.keys(editor.changes).length;
  });
  const picture = html("img", {
    class: "snapshot",
    alt: _("What the camera sees"),
    onerror: ({ target }) => target.remove(),
  });
  function follow() {
    const { match, opening, version } = latest();
    const read = opening?.board ?? match?.seen;
    if (!read || (picture.src && revision.seen === latest().revision.seen)) return;
    revision = latest().revision;
    picture.src = here(`/api/camera.jpg?version=${version}`);
    editor.show(read, match?.board ?? read);
  }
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
      picture,
    ],
    follow,
    label: _("Save corrections"),
    body: () => ({ type: "correct", revision, points: editor.changes }),
    onDone: ({ camera }) => camera.unlearned.length && toast(unlearnedText(camera), "wait"),
  });
  submit.disabled = true;
}

/** @param {() => Api.StateReply} latest */
export function letStand(latest) {
  const { match } = latest();
  if (!match?.foul) return;
  let { revision } = latest();
  const prisoners = prisonersField(match.foul.suggested, match.names);
  const text = html("p", { "aria-live": "polite" });
  function follow() {
    const foul = latest().match?.foul;
    revision = latest().revision;
    submit.disabled = prisoners.node.hidden = !foul;
    if (!foul)
      return fill(text, _("The foul has been put right, so there is nothing to let stand."));
    prisoners.suggest(foul.suggested);
    fill(
      text,
      _(
        "The board stays as it is and counts as move %(number)s. Agree on the prisoners from this move.",
        { number: foul.number },
      ),
    );
  }
  const submit = openDialog({
    title: _("Let it stand"),
    content: [text, prisoners.node],
    label: _("Let it stand"),
    follow,
    body: () => ({ type: "let-stand", revision, prisoners: prisoners.value() }),
  });
}

/**
 * @param {{ game: number, number: number }} move
 * @param {() => { revision: Api.Revision }} latest
 * @param {() => void} [onDone]
 */
export function takeBack({ game, number }, latest, onDone) {
  const { revision } = latest();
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
