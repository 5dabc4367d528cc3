// Four handles over a viewfinder, moved by touch, mouse or arrow keys.

import { html } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

const NAMES = ["A9", "J9", "J1", "A1"];
/** Where the handles wait while no board is found, as fractions of the picture. */
const RESTING = [
  [0.25, 0.2],
  [0.75, 0.2],
  [0.75, 0.8],
  [0.25, 0.8],
];
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 0.01;
/** A pause this long after the last arrow key counts as letting go. */
const KEY_REST_MS = 700;

export class CornerHandles {
  #frame;
  #onDrop;
  #corners = RESTING;
  /** Counts movements. While one has not snapped, the handles stay where they were put. */
  #moved = 0;
  #snapped = 0;
  #keyTimer;
  #handles = NAMES.map((name, index) => this.#handle(name, index));

  /** `onDrop(corners)` resolves to whether they snapped to a grid. */
  constructor(frame, onDrop) {
    this.#frame = frame;
    this.#onDrop = onDrop;
    frame.append(...this.#handles);
    this.#place();
  }

  follow(corners) {
    if (!corners || this.#moved !== this.#snapped) return;
    this.#corners = corners;
    this.#place();
  }

  #handle(name, index) {
    const held = ({ currentTarget, pointerId }) => currentTarget.hasPointerCapture(pointerId);
    const attributes = {
      type: "button",
      class: "handle",
      "aria-label": _("Corner %(point)s: drag it, or use the arrow keys", { point: name }),
      onpointerdown: (event) => event.currentTarget.setPointerCapture(event.pointerId),
      onpointermove: (event) => {
        if (!held(event)) return;
        const { left, top, width, height } = this.#frame.getBoundingClientRect();
        this.#move(index, (event.clientX - left) / width, (event.clientY - top) / height);
      },
      onlostpointercapture: () => this.#drop(),
      onkeydown: (event) => {
        const step = KEYS[event.key];
        if (!step) return;
        event.preventDefault();
        const [x, y] = this.#corners[index];
        this.#move(index, x + step[0] * KEY_STEP, y + step[1] * KEY_STEP);
        clearTimeout(this.#keyTimer);
        this.#keyTimer = setTimeout(() => this.#drop(), KEY_REST_MS);
      },
    };
    return html("button", attributes, html("span", {}, name));
  }

  #move(index, x, y) {
    const inside = (fraction) => Math.min(1, Math.max(0, fraction));
    this.#corners = this.#corners.with(index, [inside(x), inside(y)]);
    this.#moved += 1;
    this.#place();
  }

  async #drop() {
    const moved = this.#moved;
    if (moved !== this.#snapped && (await this.#onDrop(this.#corners))) this.#snapped = moved;
  }

  #place() {
    this.#corners.forEach(([x, y], index) => {
      this.#handles[index].style.left = `${x * 100}%`;
      this.#handles[index].style.top = `${y * 100}%`;
    });
  }
}
