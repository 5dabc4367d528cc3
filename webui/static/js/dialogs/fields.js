// Form fields that several dialogs use. Each has a `node`, and a `value()` ready to send.

import { constants } from "../lib/constants.js";
import { button, find, html, icon } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { stoneIcon } from "../parts/stone-icon.js";
import { colourName, PLAYERS, playerName } from "../words/moves.js";

/**
 * @param {Child} label
 * @param {number} value
 * @param {Attributes} limits
 */
export function numberField(label, value, limits) {
  const input = html("input", { type: "number", value, required: true, ...limits });
  return {
    node: html("label", { class: "field" }, html("span", {}, label), input),
    value: () => input.valueAsNumber,
  };
}

/**
 * @template {string} Choice
 * @param {string} legend
 * @param {string} name
 * @param {Choice} value
 * @param {Record<Choice, string>} labels
 */
export function choiceField(legend, name, value, labels) {
  const options = Object.entries(labels).map(([option, label]) =>
    html(
      "label",
      { class: "option" },
      html("input", { type: "radio", name, value: option, checked: option === value }),
      label,
    ),
  );
  const node = html(
    "fieldset",
    {},
    html("legend", {}, legend),
    html("div", { class: "options" }, options),
  );
  return {
    node,
    value: () => /** @type {Choice} */ (find(node, ":checked", HTMLInputElement).value),
  };
}

/**
 * @param {Api.Pair} prisoners
 * @param {Api.Names} names
 */
export function prisonersField(prisoners, names) {
  const [black, white] = PLAYERS.map((colour) =>
    numberField(
      [stoneIcon(colour), _("Prisoners for %(name)s", { name: playerName(names, colour) })],
      prisoners[colour],
      { min: 0, max: constants.max_prisoners, inputmode: "numeric" },
    ),
  );
  return {
    node: html("div", { class: "fields" }, black.node, white.node),
    value: () => ({ black: black.value(), white: white.value() }),
  };
}

/** @param {Api.Names} names */
export function namesField(names) {
  const [black, white] = PLAYERS.map((colour) =>
    html("input", {
      value: names[colour],
      placeholder: _("Name"),
      maxlength: constants.max_name_length,
      autocomplete: "off",
    }),
  );
  /** @type {(colour: Api.Colour, input: Node) => Node} */
  const field = (colour, input) =>
    html(
      "label",
      { class: "field" },
      html("span", {}, stoneIcon(colour), colourName(colour)),
      input,
    );
  const swap = () => {
    [black.value, white.value] = [white.value, black.value];
  };
  return {
    node: html(
      "div",
      { class: "fields names" },
      field("black", black),
      button(icon("swap"), swap, { "aria-label": _("Swap colours") }),
      field("white", white),
    ),
    value: () => ({ black: black.value.trim(), white: white.value.trim() }),
  };
}

/** @param {Api.RulesRecord} rules */
export function rulesField(rules) {
  const komi = numberField(_("Komi, taken from Black's prisoners"), rules.komi, {
    step: constants.komi_step,
  });
  const gaps = choiceField(_("When a push meets a gap"), "gaps", rules.gaps, {
    close: _("The gap closes"),
    keep: _("Gaps are kept"),
  });
  const groups = choiceField(_("A scratch-capture may lift"), "groups", rules.groups, {
    any: _("Several groups"),
    one: _("One group only"),
  });
  const fields = html("div", { class: "stack" }, komi.node, gaps.node, groups.node);
  const node = html("details", {}, html("summary", {}, _("House rules")), fields);
  // A browser cannot point at a wrong value that is folded away.
  node.addEventListener("invalid", () => node.setAttribute("open", ""), { capture: true });
  return {
    node,
    fields,
    value: () => ({ komi: komi.value(), gaps: gaps.value(), groups: groups.value() }),
  };
}
