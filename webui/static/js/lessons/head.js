// What a lesson puts in the page's header, which leaves the rest of the screen to its board.

import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { Icon } from "../ui/controls.js";

export const WayBack = () => html`
  <a class="tool way-back" href="/learn" aria-label=${_("Learn")}>
    <${Icon} name="previous" /><${Icon} name="star" /><span>${_("Learn")}</span>
  </a>`;

/** @param {{ title: string, children: Child }} props */
export const LessonHead = ({ title, children }) =>
  html`<div class="lesson-head"><${WayBack} /><h1>${title}</h1>${children}</div>`;
