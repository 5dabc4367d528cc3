// An unseen button over each point. The board is one stop for Tab, and arrow keys move within it.

import { html } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { stoneName } from "../words/moves.js";
import { POINTS, SIZE, shownPoints, stoneAt } from "./view.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Picker {
  #listener = null;
  #buttons = POINTS.map((point) =>
    html("button", {
      type: "button",
      tabindex: point === "E5" ? 0 : -1,
      onclick: (event) => this.#listener(event.currentTarget.dataset.pick),
      onfocus: (event) => this.#rove(event.currentTarget),
      onkeydown: (event) => this.#step(event),
    }),
  );

  node = html(
    "div",
    { class: "picker", role: "group", "aria-label": _("Points of the board: use the arrow keys") },
    this.#buttons,
  );

  listen(listener) {
    this.#listener = listener;
    this.node.hidden = !listener;
  }

  label(rows) {
    shownPoints().forEach((point, index) => {
      const button = this.#buttons[index];
      button.dataset.pick = point;
      button.setAttribute("aria-label", `${point} ${stoneName(stoneAt(rows, point))}`);
    });
  }

  focus(point) {
    this.#buttons.find((button) => button.dataset.pick === point).focus({ preventScroll: true });
  }

  #rove(focused) {
    for (const button of this.#buttons) button.tabIndex = button === focused ? 0 : -1;
  }

  #step(event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = this.#buttons.indexOf(event.currentTarget);
    const within = (value) => Math.min(SIZE - 1, Math.max(0, value));
    const row = within(Math.floor(index / SIZE) + step[0]);
    this.#buttons[row * SIZE + within((index % SIZE) + step[1])].focus();
  }
}
