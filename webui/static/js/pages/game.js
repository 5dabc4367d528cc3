// Stepping through one game.

import { Board } from "../board/board.js";
import { stepMarks } from "../board/marks.js";
import { button, byId, fill, find, findAll, html, icon } from "../lib/dom.js";
import { _, dateAndTime } from "../lib/i18n.js";
import { openPage } from "../lib/paths.js";
import { drawCards } from "../parts/cards.js";
import { leadChart } from "../parts/lead-chart.js";
import { deleteGame, drawLog, exportLinks, followRecord } from "../parts/record.js";
import { caveatFor, describeResult, describeRules, narrate, pairing } from "../words/moves.js";

const id = Number(find(document, "main").dataset.game);
const board = new Board();
const slider = byId("position", HTMLInputElement);
/** @type {Api.WholeGame} */
let record;
/** How many moves are on the board; the end, unless someone has stepped back. */
let shown = Infinity;

/**
 * @param {Api.ShownMove | undefined} step
 * @param {Api.Names} names
 */
function caption(step, names) {
  if (!step) return _("The starting position");
  const { move } = step;
  return [
    narrate(move, names),
    html(
      "a",
      { class: "button", href: `/games/${id}/moves/${move.number}` },
      _("See the evidence"),
    ),
  ];
}

function drawPosition() {
  const { game, match } = record;
  const steps = match.steps.slice(0, shown);
  const step = steps.at(-1);
  const isEnd = steps.length === match.steps.length;
  const totals = step ?? { prisoners: match.start_prisoners, score: match.start_score };
  board.draw(step?.after ?? game.start, stepMarks(step));
  drawCards({
    ...match,
    steps,
    prisoners: totals.prisoners,
    score: totals.score,
    turn: null,
    winner: isEnd ? game.winner : null,
    caveat: isEnd ? caveatFor(match) : null,
  });
  slider.max = String(match.steps.length);
  slider.valueAsNumber = steps.length;
  fill(byId("caption"), caption(step, match.names));
}

/** @param {(at: number) => number} wanted */
function goTo(wanted) {
  const { steps } = record.match;
  const from = Math.min(shown, steps.length);
  const to = Math.max(0, Math.min(wanted(from), steps.length));
  shown = to === steps.length ? Infinity : to;
  if (to === from + 1) board.play(steps[from]);
  drawPosition();
}

/** @type {Record<string, (at: number) => number>} */
const DESTINATIONS = {
  first: () => 0,
  previous: (at) => at - 1,
  next: (at) => at + 1,
  last: () => Infinity,
};
for (const control of findAll(document, "[data-go]")) {
  control.addEventListener("click", () => goTo(DESTINATIONS[String(control.dataset.go)]));
}
slider.addEventListener("input", () => goTo(() => slider.valueAsNumber));
byId("stage").append(board.node);

followRecord(`games/${id}`, (/** @type {Api.WholeGame} */ fresh, { role }) => {
  record = fresh;
  const { game, match, log } = record;
  const remove = () => deleteGame(record.match, () => openPage("/games"));
  const caveat = caveatFor(match);
  fill(byId("title"), pairing(match.names));
  fill(byId("facts"), `#${id} · ${dateAndTime(match.started)} · ${describeRules(match.rules)}`);
  fill(
    byId("actions"),
    exportLinks(id),
    role === "player" && button([icon("delete"), _("Delete")], remove),
  );
  fill(
    byId("result"),
    describeResult(game, match.names),
    caveat && html("span", { class: "badge" }, caveat),
  );
  fill(byId("chart"), leadChart(match.steps, match.names));
  drawLog(log);
  drawPosition();
});
