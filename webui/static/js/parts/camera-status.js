// The camera's state and advice, as every page shows them.

import { fill, html, icon } from "../lib/dom.js";
import { adviceText, noBoardText } from "../words/camera.js";

export function drawPill(node, { tone, text }) {
  node.dataset.tone = tone;
  fill(node, html("span", {}, text));
}

export function drawAdvice(node, texts) {
  fill(
    node,
    texts.map((text) => html("li", {}, icon("warning"), text)),
  );
}

/** What would improve the picture in a camera view. */
export function adviceFor({ camera, advice, picture }) {
  const isSearching = picture !== null && camera.sight === "searching";
  return isSearching ? [noBoardText(camera.no_board)] : advice.map(adviceText);
}
