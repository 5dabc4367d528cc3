// What the pages about saved games have in common.

import { setView } from "../board/view.js";
import { confirmThen } from "../dialogs/dialog.js";
import { get } from "../lib/api.js";
import { byId, fill, html, icon, link } from "../lib/dom.js";
import { _, timeOfDay } from "../lib/i18n.js";
import { followState } from "../lib/polling.js";
import { showProblem } from "../lib/toast.js";
import { errorText } from "../words/errors.js";
import { logText } from "../words/log.js";
import { pairing } from "../words/moves.js";

/**
 * Call `draw(record, state)` with what `path` gives, and again whenever it may have changed.
 * @template T
 * @param {string} path
 * @param {(record: T, state: Api.StateReply) => void} draw
 */
export function followRecord(path, draw) {
  /** @type {string | null} */
  let drawn = null;
  /** @param {string} code */
  const fail = (code) => {
    drawn = null;
    showProblem(errorText(code));
    if (code === "not-found") byId("content").hidden = true;
  };
  /** @param {Api.StateReply} state */
  async function load(state) {
    const wanted = JSON.stringify([state.revision, state.saves, state.view]);
    if (wanted === drawn) return;
    /** @type {T | void} */
    const record = await get(path).catch((error) => fail(error.code));
    if (!record) return;
    drawn = wanted;
    setView(state.view);
    showProblem(null);
    byId("content").hidden = false;
    draw(record, state);
  }
  followState(load, () => fail("offline"));
}

/** @param {Api.TimedLogLine[]} entries */
export function drawLog(entries) {
  /** @param {Api.TimedLogLine} entry */
  const line = (entry) =>
    html(
      "li",
      {},
      html("time", { datetime: entry.time }, timeOfDay(entry.time)),
      html("span", {}, logText(entry)),
    );
  fill(byId("log"), entries.map(line));
}

/** @param {number} id */
export function exportLinks(id) {
  return ["JSON", "SGF"].map((format) =>
    link([icon("download"), format], `/api/games/${id}/export.${format.toLowerCase()}`, {
      download: true,
      "aria-label": _("Export as %(format)s", { format }),
    }),
  );
}

/**
 * @param {{ id: number, names: Api.Names }} game
 * @param {() => void} onDone
 */
export function deleteGame({ id, names }, onDone) {
  confirmThen({
    title: _("Delete this game?"),
    text: _("%(players)s will be deleted with its photos. This cannot be undone.", {
      players: pairing(names),
    }),
    label: _("Delete"),
    body: { type: "delete", game: id },
    onDone,
  });
}
