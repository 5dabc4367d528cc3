// The menu that every page has, and the links in it.

import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { here } from "../lib/paths.js";
import { shell } from "../lib/shell.js";
import { Icon, Switch } from "./controls.js";
import { Dialog } from "./dialog.js";

/**
 * A link that shows when it leads to this page. Any other prop is an attribute.
 * @param {{ path: string, children: Child }} props
 */
export function Place({ path, children, ...attributes }) {
  const current = here(path) === location.pathname ? "page" : null;
  return html`<a href=${path} aria-current=${current} ...${attributes}>${children}</a>`;
}

export const MainPlaces = () => html`
  <${Place} path="/">${_("Scoreboard")}<//>
  ${shell.may_play && html`<${Place} path="/games">${_("Past games")}<//>`}
  <${Place} path="/rules">${_("How to play")}<//>`;

/** Offered in Japanese alone, and in kana so that those who need it can read it. */
export function EasyJapaneseSwitch() {
  /** @param {boolean} isOn */
  const choose = (isOn) => {
    location.search = `easy=${isOn ? "on" : "off"}`;
  };
  return (
    shell.offers_easy &&
    html`<${Switch} id="easy-japanese" label="やさしい にほんご（ふりがな）" isOn=${shell.is_easy} onChange=${choose} />`
  );
}

/**
 * One entry of the menu, which opens to show several. Any other prop is an attribute.
 * @param {{ title: string, children: Child }} props
 */
export const MenuGroup = ({ title, children, ...attributes }) =>
  html`<details class="group" ...${attributes}><summary>${title}</summary>${children}</details>`;

function AdultsTools() {
  const { may_play, may_film, may_run_club, has_tables, is_organiser } = shell;
  if (!may_film && !has_tables) return null;
  return html`
    <${MenuGroup} id="adults" title=${_("For adults")}>
      <nav aria-label=${_("For adults")}>
        ${may_play && html`<${Place} path="/connect">${_("Connect a camera or tablet")}<//>`}
        ${may_film && html`<${Place} path="/calibrate">${_("Calibrate the camera")}<//>`}
        ${has_tables && html`<${Place} path="/club">${_("All tables")}<//>`}
        ${!has_tables && may_run_club && html`<${Place} path="/club/tables">${_("Run a club")}<//>`}
        ${may_run_club && html`<${Place} path="/club/backups">${_("Backups")}<//>`}
        ${may_play && html`<${Place} path="/report">${_("Save a problem report")}<//>`}
        ${is_organiser && html`<${Place} path="/quit">${_("Quit Scratch Go")}<//>`}
      </nav>
    <//>`;
}

/**
 * It has at most seven entries. A scoreboard gives two as `children`, in place of the link to the
 * scoreboard and the switch for easy Japanese.
 * @param {{ isOpen: boolean, onClose: () => unknown, children: Child }} props
 */
export function Menu({ isOpen, onClose, children }) {
  /**
   * Runs before a button's own listener, so that the menu has closed when that opens a dialog.
   * @param {MouseEvent & EventOn<HTMLDialogElement>} event
   */
  function closeAfterChoice({ target, currentTarget: menu, clientX }) {
    const isOutside = target === menu && clientX < menu.getBoundingClientRect().left;
    if (isOutside || (target instanceof Element && target.closest("button"))) onClose();
  }
  return html`
    <${Dialog} id="menu" class="menu" title=${_("Menu")} isOpen=${isOpen} onClose=${onClose}
      onClickCapture=${closeAfterChoice}>
      ${children}
      <nav aria-label=${_("All pages")}>
        ${!children && html`<${Place} path="/"><${Icon} name="score" />${_("Scoreboard")}<//>`}
        <${Place} path="/learn"><${Icon} name="star" />${_("Learn")}<//>
        <${Place} path=${shell.may_play ? "/puzzles" : "/ladder"}><${Icon} name="puzzle" />${_("Puzzles")}<//>
        ${shell.may_play && html`<${Place} path="/games"><${Icon} name="album" />${_("Past games")}<//>`}
        <${Place} path="/rules"><${Icon} name="book" />${_("How to play")}<//>
      </nav>
      ${!children && html`<div><${EasyJapaneseSwitch} /></div>`}
      <${AdultsTools} />
    <//>`;
}
