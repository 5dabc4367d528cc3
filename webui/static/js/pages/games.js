// The album of past games, and the list of those that can still be restored.

import { EraseGame } from "../dialogs/saved-games.js";
import { get, send } from "../lib/api.js";
import { html } from "../lib/html.js";
import { _, ngettext } from "../lib/i18n.js";
import { openPage } from "../lib/paths.js";
import { shell } from "../lib/shell.js";
import { mount, Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";
import { Album, GameSummary } from "../parts/album.js";
import { followRecord, NOT_LOADED } from "../parts/record.js";
import { Button, Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";

/** @import { Followed, OpenDialog } from "../parts/record.js" */

/**
 * @typedef {Api.GameList & { deleted: Api.ListedGame[] }} Lists
 * @typedef {object} Browsing
 * @property {number} pages How many pages of the list are wanted.
 * @property {{ id: number, name: string }[]} players Those whose games can be picked out.
 * @property {OpenDialog | null} dialog
 * @typedef {Followed<Lists> & Browsing} State
 */

const chosenPlayer = Number(new URLSearchParams(location.search).get("player"));
const store = new Store(
  /** @type {State} */ ({ ...NOT_LOADED, pages: 1, players: [], dialog: null }),
);

/** @param {Api.ListedGame} game */
const isOfThisTable = (game) => game.table === shell.table_id;

/** @param {Api.ListedGame} game */
function deletedRow(game) {
  const erase = () => store.set({ dialog: { Dialog: EraseGame, props: { game } } });
  return html`
    <li class="panel" key=${game.id}>
      <div class="summary"><${GameSummary} game=${game} /></div>
      <div class="actions">
        <${Button} onClick=${() => attempt(send({ type: "restore", game: game.id }))}>${_("Restore")}<//>
        ${shell.is_organiser && html`<${Button} onClick=${erase}>${_("Erase")}<//>`}
      </div>
    </li>`;
}

/** @param {Pick<Browsing, "players">} props */
function PlayerFilter({ players }) {
  /** @param {EventOn<HTMLSelectElement>} event */
  const choose = ({ currentTarget: { value } }) =>
    openPage(value ? `/games?player=${value}` : "/games");
  return html`
    <label class="field" id="filter">
      ${_("Whose games")}
      <select id="player" value=${chosenPlayer || ""} onChange=${choose}>
        <option value="">${_("Everyone")}</option>
        ${players.map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
      </select>
    </label>`;
}

const NoGames = () => html`
  <div class="panel message" id="no-games">
    <h2>${_("No games yet")}</h2>
    <p>${_("Every game is saved here by itself, move by move.")}</p>
    <a class="button primary" href="/">${_("Go to the scoreboard")}</a>
  </div>`;

/** @param {{ lists: Lists }} props */
function Games({ lists: { games, total, next, deleted } }) {
  function showOlder() {
    store.set({ pages: store.state.pages + 1 });
    reload();
  }
  return html`
    ${total === 0 && html`<${NoGames} />`}
    <${Album} id="games" games=${games} />
    <${Button} id="more" hidden=${next === null} onClick=${showOlder}>${_("Show older games")}<//>
    <details id="recently-deleted" hidden=${!deleted.length}>
      <summary>${_("Recently deleted (%(num)s)", { num: deleted.length })}</summary>
      <ul class="games" id="deleted">${deleted.map(deletedRow)}</ul>
    </details>`;
}

mount(
  store,
  ({ record, table, problem, players, dialog }) => html`
    <${Frame}>
      <main class="page">
        <div class="page-head">
          <h1>${_("Past games")}</h1>
          <p class="quiet" id="total">${record && record.total > 0 && ngettext("%(num)s game", "%(num)s games", record.total)}</p>
        </div>
        ${players.length > 0 && html`<${PlayerFilter} players=${players} />`}
        <${Problem} text=${problem} />
        ${record && html`<${Games} lists=${record} />`}
        <div class="actions"><a class="button" href="/import">${_("Add a filmed game")}</a></div>
      </main>
      ${dialog && html`<${dialog.Dialog} state=${table} ...${dialog.props} onClose=${() => store.set({ dialog: null })} />`}
    <//>`,
);

/** @returns {Promise<Lists>} */
async function fetchLists() {
  const path = chosenPlayer ? `club/players/${chosenPlayer}/games` : "games";
  /** @type {Api.GameList} */
  let list = await get(path);
  for (let pages = 1; pages < store.state.pages && list.next !== null; pages++) {
    /** @type {Api.GameList} */
    const older = await get(`${path}?before=${list.next}`);
    list = { ...older, games: [...list.games, ...older.games] };
  }
  /** @type {Api.GameList | null} */
  const deleted = chosenPlayer ? null : await get("games/deleted");
  return { ...list, deleted: deleted?.games.filter(isOfThisTable) ?? [] };
}

const reload = followRecord(store, fetchLists);

if (shell.is_organiser) {
  get("club/players").then(
    (/** @type {Api.PlayerList} */ { players }) => store.set({ players }),
    // The games are still listed.
    () => {},
  );
}
