// Photo mode: one hand-held picture after each move.

import { setView } from "../board/view.js";
import { postPicture } from "../lib/api.js";
import { byId, fill, html, link } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { followState } from "../lib/polling.js";
import { attempt } from "../lib/toast.js";
import { drawAdvice } from "../parts/camera-status.js";
import { Viewfinder } from "../parts/viewfinder.js";
import { toJpeg } from "../phone/encode.js";
import { callFor } from "../scoreboard/calls.js";
import { adviceText, doubtText, noBoardText } from "../words/camera.js";
import { errorText } from "../words/errors.js";
import { caveatFor, describeScore } from "../words/moves.js";

const LONGEST_PX = 2000;
const QUALITY = 0.9;

const finder = new Viewfinder();
const shutter = byId("shutter", HTMLInputElement);

/** @param {File} file */
async function shrunk(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const { naturalWidth, naturalHeight } = image;
    return (await toJpeg(image, naturalWidth, naturalHeight, LONGEST_PX, QUALITY)) ?? file;
  } catch {
    // The server reads more formats than some browsers do, and can name the ones it does not.
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {Tone} tone
 * @param {string} text
 */
function report(tone, text) {
  byId("outcome").className = `notice ${tone}`;
  byId("outcome").hidden = false;
  fill(byId("outcome"), text);
}

/** @param {Api.CameraView} view */
function reportReading({ camera }) {
  const again = _("Please take another photo.");
  if (camera.sight === "searching") report("bad", sentences(noBoardText(camera.no_board), again));
  else if (camera.sight !== "steady")
    report("bad", sentences(_("Something is covering the board."), again));
  else if (doubtText(camera)) report("wait", doubtText(camera));
  else report("good", _("The photo was read."));
}

async function send() {
  const file = shutter.files?.[0];
  if (!file) return;
  report("plain", _("Reading the photo…"));
  shutter.disabled = true;
  const view = await attempt(postPicture("photo", await shrunk(file)), (text) =>
    report("bad", text),
  );
  shutter.value = "";
  shutter.disabled = false;
  if (!view) return;
  reportReading(view);
  finder.draw(view);
  byId("picture").hidden = false;
  drawAdvice(byId("advice"), view.advice.map(adviceText));
}

/** @param {Api.StateReply} state */
function drawGame(state) {
  setView(state.view);
  const { game, match } = state;
  const first = {
    title: _("Lay out the stones"),
    text: _("Then take the first photo."),
    note: null,
  };
  const call = callFor(state);
  const { title, text, note } = call.name === "waiting" ? first : call;
  const caveat = match && caveatFor(match);
  fill(
    byId("game"),
    html("h2", {}, title),
    text && html("p", {}, text),
    note && html("p", { class: "quiet" }, note),
    game &&
      match &&
      html(
        "p",
        {},
        html("strong", {}, describeScore(game.score, match.names)),
        caveat && html("span", { class: "badge wait" }, caveat),
      ),
    link(_("Go to the scoreboard"), "/"),
  );
}

byId("picture").append(finder.node);
shutter.addEventListener("change", send);
followState(drawGame, () =>
  fill(byId("game"), html("p", { class: "notice bad" }, errorText("offline"))),
);
