// A modal form that ends in one command.

import { command } from "../lib/api.js";
import { button, fill, html, icon } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { attempt } from "../lib/toast.js";

/**
 * `body()` gives the command to send. A refusal is shown in the dialog, which stays open so that
 * nothing typed is lost. With a `board` the dialog is a wide one. Returns the submit button.
 * @param {object} options
 * @param {string} options.title
 * @param {Node} [options.board]
 * @param {Child} options.content
 * @param {string} options.label
 * @param {boolean} [options.danger]
 * @param {() => Api.Command} options.body
 * @param {(state: Api.StateReply) => void} [options.onDone]
 */
export function openDialog({ title, board, content, label, danger, body, onDone }) {
  const problem = html("p", { class: "notice bad", role: "alert", hidden: true });
  const submit = html("button", { class: `button ${danger ? "danger" : "primary"}` }, label);
  const close = () => dialog.close();
  let isSending = false;

  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const state = await attempt(command(body()), (text) => {
      fill(problem, text);
      problem.hidden = false;
    });
    isSending = false;
    if (!state) return;
    close();
    onDone?.(state);
  }

  const form = html(
    "form",
    { class: "stack", onsubmit: send },
    content,
    problem,
    html("div", { class: "actions end" }, button(_("Cancel"), close), submit),
  );
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { class: board ? "wide" : null, "aria-label": title, onclose: () => dialog.remove() },
    html(
      "div",
      { class: "dialog-head" },
      html("h2", {}, title),
      button(icon("close"), close, { class: "tool", "aria-label": _("Close") }),
    ),
    html("div", { class: "dialog-body" }, board, form),
  );
  document.body.append(dialog);
  dialog.showModal();
  return submit;
}

/** @param {{ title: string, text: string, label: string, body: Api.Command, onDone?: () => void }} options */
export function confirmThen({ title, text, label, body, onDone }) {
  openDialog({
    title,
    content: html("p", {}, text),
    label,
    danger: true,
    body: () => body,
    onDone,
  });
}
