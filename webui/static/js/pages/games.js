// The list of past games.

import { chosenPlayer, offerPlayers } from "../club/games-filter.js";
import { tableName } from "../club/words.js";
import { get } from "../lib/api.js";
import { button, byId, fill, find, html, icon } from "../lib/dom.js";
import { _, dateAndTime, figure, ngettext } from "../lib/i18n.js";
import { attempt, showProblem, toast } from "../lib/toast.js";
import { deleteGame, exportLinks } from "../parts/record.js";
import { stoneIcon } from "../parts/stone-icon.js";
import { describeResult, PLAYERS, playerName } from "../words/moves.js";

const page = find(document, "main").dataset;
const mayPlay = "mayPlay" in page;
const path = chosenPlayer ? `club/players/${chosenPlayer}/games` : "games";
let total = 0;
/** @type {number | null} */
let next = null;

function drawTotal() {
  fill(byId("total"), total > 0 && ngettext("%(num)s game", "%(num)s games", total));
  byId("no-games").hidden = total > 0;
  byId("more").hidden = next === null;
}

/** @param {Api.ListedGame} game */
function row(game) {
  /** @param {Api.Colour} colour */
  const side = (colour) =>
    html(
      "span",
      { class: game.winner === colour ? "side won" : "side" },
      stoneIcon(colour),
      html("span", { class: "name" }, playerName(game.names, colour)),
      html("span", { class: "points" }, figure(game.score[colour])),
    );
  const outcome = game.winner
    ? describeResult(game, game.names)
    : ngettext("Unfinished, %(num)s move", "Unfinished, %(num)s moves", game.moves);
  const remove = () =>
    deleteGame(game, () => {
      item.remove();
      total -= 1;
      drawTotal();
      toast(_("The game was deleted."));
    });
  const item = html(
    "li",
    { class: "panel" },
    html(
      "a",
      { href: `/games/${game.id}` },
      html("span", { class: "sides" }, PLAYERS.map(side)),
      html(
        "span",
        { class: "outcome" },
        html("strong", {}, outcome),
        html("span", { class: "quiet" }, `#${game.id} · ${dateAndTime(game.started)}`),
        "hasTables" in page && html("span", { class: "quiet" }, tableName({ id: game.table })),
      ),
    ),
    html(
      "div",
      { class: "actions" },
      exportLinks(game.id),
      mayPlay &&
        game.table === Number(page.table || game.table) &&
        button(icon("delete"), remove, { "aria-label": _("Delete") }),
    ),
  );
  return item;
}

async function load() {
  const before = next;
  /** @type {Api.GameList | null} */
  const list = await attempt(get(before === null ? path : `${path}?before=${before}`), showProblem);
  // A second tap while the first was on its way must not list the same games twice.
  if (!list || before !== next) return;
  showProblem(null);
  ({ total, next } = list);
  byId("games").append(...list.games.map(row));
  drawTotal();
}

byId("more").addEventListener("click", load);
load();
if (mayPlay) offerPlayers();
