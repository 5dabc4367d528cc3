// A move's two pictures, marked up, with groups that answer a tap.

import { Board } from "../board/board.js";
import { arrow, markAt, marksAt } from "../board/marks.js";
import { button, byId, fill } from "../lib/dom.js";
import { _, listOf, ngettext } from "../lib/i18n.js";
import { colourName } from "../words/moves.js";

/** @typedef {"before" | "after"} Side */

/** @type {Side[]} */
const SIDES = ["before", "after"];

/** @param {Api.ShownGroup | undefined} group */
function groupText(group) {
  if (!group) return _("Tap a group in either picture to see whether it was surrounded.");
  const values = { colour: colourName(group.colour), points: listOf(group.liberties) };
  const size = group.points.length;
  if (group.surrounded) {
    return ngettext(
      "%(colour)s, %(num)s stone: surrounded. It touched no empty point.",
      "%(colour)s, %(num)s stones: surrounded. They touched no empty point.",
      size,
      values,
    );
  }
  return ngettext(
    "%(colour)s, %(num)s stone: not surrounded. It touched empty %(points)s.",
    "%(colour)s, %(num)s stones: not surrounded. They touched empty %(points)s.",
    size,
    values,
  );
}

export class Evidence {
  #boards = { before: new Board(), after: new Board() };
  #dispute;
  #hasPhotos = false;
  #wantsDiagrams = false;
  /** Whether the second picture shows the board between the push and the lift. */
  #wantsPushed = false;
  /** @type {{ side: Side, group: Api.ShownGroup } | null} */
  #picked = null;

  /** @param {Api.Dispute} dispute */
  constructor(dispute) {
    this.#dispute = dispute;
    for (const side of SIDES) {
      byId(side).append(this.#boards[side].node);
      this.#boards[side].onPick((point) => this.#pick(side, point));
    }
  }

  /**
   * @param {Api.Dispute} dispute
   * @param {boolean} maySeePhotos
   */
  show(dispute, maySeePhotos) {
    this.#dispute = dispute;
    this.#hasPhotos = maySeePhotos && Object.values(dispute.photos).some((id) => id !== null);
    this.#wantsPushed &&= Boolean(dispute.pushed);
    this.#picked = null;
    this.#draw();
  }

  /** @param {Side} side */
  #stage(side) {
    return side === "after" && this.#wantsPushed ? "pushed" : side;
  }

  /**
   * @param {Side} side
   * @param {string} point
   */
  #pick(side, point) {
    const group = this.#dispute.groups[this.#stage(side)]?.find(({ points }) =>
      points.includes(point),
    );
    this.#picked = group && group !== this.#picked?.group ? { side, group } : null;
    this.#draw();
  }

  /** @param {Side} side */
  #marks(side) {
    const { step, counted, void: voided } = this.#dispute;
    const group = this.#picked?.side === side && this.#picked.group;
    return [
      side === "before" && [arrow(step.move), voided.map(({ point }) => markAt("void", point))],
      counted.filter(({ on }) => on === side).map(({ point, n }) => markAt("counted", point, n)),
      group && [
        marksAt(group.surrounded ? "hint" : "picked", group.points),
        marksAt("liberty", group.liberties),
      ],
    ];
  }

  #draw() {
    const { game_id, step, pushed, photos } = this.#dispute;
    for (const side of SIDES) {
      const between = this.#stage(side) === "pushed" && pushed;
      const photo = this.#hasPhotos && !this.#wantsDiagrams && !between && photos[side];
      const url = Number.isInteger(photo) ? `/api/games/${game_id}/photos/${photo}.jpg` : null;
      this.#boards[side].draw(between || step[side], this.#marks(side), url);
    }
    fill(
      byId("after-caption"),
      this.#wantsPushed ? _("After the push, before the lift") : _("After"),
    );
    fill(byId("group"), groupText(this.#picked?.group));
    byId("group").classList.toggle("answering", Boolean(this.#picked));
    fill(byId("views"), this.#switches());
  }

  #switches() {
    /** @type {(label: string, isOn: boolean, flip: () => void) => Node} */
    const toggle = (label, isOn, flip) =>
      button(
        label,
        () => {
          flip();
          this.#draw();
        },
        { "aria-pressed": String(isOn) },
      );
    return [
      this.#hasPhotos &&
        toggle(_("Show as diagrams"), this.#wantsDiagrams, () => {
          this.#wantsDiagrams = !this.#wantsDiagrams;
        }),
      this.#dispute.pushed &&
        toggle(_("Show the board before the lift"), this.#wantsPushed, () => {
          this.#wantsPushed = !this.#wantsPushed;
          this.#picked = null;
        }),
    ];
  }
}
