// The wooden board that every page draws on.

import { fill, html, svg } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { animateStep } from "./animate.js";
import { at, markAt } from "./marks.js";
import { Picker } from "./picker.js";
import { CELL, COLOURS, EMPTY_BOARD, EXTENT, POINTS, SIZE } from "./view.js";
import { place, shownPoints, stoneAt, viewTransform } from "./view.js";

const STAR_POINTS = ["C3", "G3", "E5", "C7", "G7"];
const LABEL_INSET = 0.27 * CELL;

function lines() {
  const far = SIZE * CELL;
  const path = Array.from({ length: SIZE }, (_unused, index) => {
    const offset = (index + 1) * CELL;
    return `M${CELL} ${offset}H${far}M${offset} ${CELL}V${far}`;
  });
  return [
    svg("path", { class: "lines", d: path.join("") }),
    svg("rect", { class: "frame", x: CELL, y: CELL, width: far - CELL, height: far - CELL }),
    STAR_POINTS.map((point) => at(point, { class: "star" }, svg("circle", { r: 8 }))),
  ];
}

/** Letters run along whichever side the view has put them on. */
function coordinates() {
  const points = shownPoints();
  const lettersAcross = points[0][0] !== points[1][0];
  const top = points.slice(0, SIZE);
  const left = points.filter((_unused, index) => index % SIZE === 0);
  const label = (x, y, text) => svg("text", { class: "coordinate", x, y }, text);
  return [
    top.map((point) => label(place(point).x, LABEL_INSET, point[lettersAcross ? 0 : 1])),
    left.map((point) => label(LABEL_INSET, place(point).y, point[lettersAcross ? 1 : 0])),
  ];
}

function stones(rows) {
  return POINTS.map((point) => {
    const stone = stoneAt(rows, point);
    if (stone === "?") return markAt("doubt", point, "?");
    const colour = COLOURS[stone];
    const attributes = { class: `stone ${colour}`, "data-point": point };
    return colour && at(point, attributes, svg("use", { href: `#stone-${colour}` }));
  });
}

export class Board {
  #ground = svg("g");
  #stones = svg("g");
  #marks = svg("g");
  #picture;
  #picker;
  #wanted = { rows: EMPTY_BOARD, marks: [] };
  #playing = null;

  /** `depth` shows only that many rows from the top, for small illustrations. */
  constructor({ depth = SIZE } = {}) {
    const height = depth === SIZE ? EXTENT : (depth + 0.55) * CELL;
    const frame = { viewBox: `0 0 ${EXTENT} ${height}`, role: "img" };
    this.#picture = svg("svg", frame, this.#ground, this.#stones, this.#marks);
    this.node = html("div", { class: depth === SIZE ? "board" : "board part" }, this.#picture);
    this.#paint();
  }

  /** Show a position. With a `photo` (a URL) the real stones stand in for drawn ones. */
  draw(rows, marks = [], photo = null) {
    this.#wanted = { rows, marks, photo };
    if (!this.#playing) this.#paint();
  }

  /** Act out a move, then show whatever `draw` was last given. */
  async play(step) {
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.#marks.replaceChildren();
    this.#stones.replaceChildren(...stones(step.before).filter(Boolean));
    const playing = animateStep(this.#stones, step);
    this.#playing = playing;
    await playing;
    if (this.#playing !== playing) return;
    this.#playing = null;
    this.#stones.replaceChildren();
    this.#paint();
  }

  /** Let points be chosen by touch or keyboard; null ends that. */
  onPick(listener) {
    if (!this.#picker) {
      this.#picker = new Picker();
      this.node.append(this.#picker.node);
      this.#picker.label(this.#wanted.rows);
    }
    this.#picker.listen(listener);
  }

  focus(point) {
    this.#picker.focus(point);
  }

  #paint() {
    const { rows, marks, photo } = this.#wanted;
    const image = { href: photo, width: EXTENT, height: EXTENT, transform: viewTransform() };
    this.node.classList.toggle("photo", Boolean(photo));
    fill(this.#ground, photo ? svg("image", image) : lines(), coordinates());
    fill(this.#stones, !photo && stones(rows));
    fill(this.#marks, marks);
    const count = (stone) => rows.join("").split(stone).length - 1;
    const counts = { black: count("X"), white: count("O") };
    const label = _("A board with %(black)s black and %(white)s white stones", counts);
    this.#picture.setAttribute("aria-label", label);
    this.#picker?.label(rows);
  }
}
