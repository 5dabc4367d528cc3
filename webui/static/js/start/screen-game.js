// Starting a game on the screen in one tap. If that would end a game in play, it asks first.

import { get, send } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { openPage } from "../lib/paths.js";
import { attempt } from "../lib/toast.js";
import { FormDialog } from "../ui/dialog.js";

/** @type {(table: Api.StateReply, level: number | null) => Promise<Api.StateReply>} */
function start({ revision }, level) {
  const computer = level === null ? null : { colour: /** @type {const} */ ("white"), level };
  return send({ type: "new-game", revision, mode: "by-hand", terms: { computer } });
}

/**
 * Any other prop is an attribute of the button.
 * @param {object} props
 * @param {number | null} props.level The computer's, or null for two people.
 * @param {Child} props.children
 */
export function ScreenGameButton({ level, children, ...attributes }) {
  const [inPlay, setInPlay] = useState(/** @type {Api.StateReply | null} */ (null));

  /** @param {Api.StateReply | null} started */
  const goToTable = (started) => started && openPage("/");

  async function choose() {
    /** @type {Api.StateReply | null} */
    const table = await attempt(get("state"));
    if (table?.match?.turn && table.match.steps.length) setInPlay(table);
    else if (table) goToTable(await attempt(start(table, level)));
  }

  return html`
    <button type="button" onClick=${choose} ...${attributes}>${children}</button>
    ${
      inPlay &&
      html`
      <${FormDialog} title=${_("A game is being played")} label=${_("Start a new game")} danger
        submit=${() => start(inPlay, level)} onDone=${goToTable} onClose=${() => setInPlay(null)}>
        <p>${_("A new game stops it. You can take it up again from Past games.")}</p>
        <a class="button" href="/">${_("Go back to that game")}</a>
      <//>`
    }`;
}
