// What surrounds every page: the header, the menu and the toasts.

import { tableName } from "../club/words.js";
import { html, useState } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { staticFile } from "../lib/paths.js";
import { shell } from "../lib/shell.js";
import { useStore } from "../lib/store.js";
import { toasts } from "../lib/toast.js";
import { Icon } from "./controls.js";
import { MainPlaces, Menu } from "./menu.js";

function Toasts() {
  const { shown } = useStore(toasts);
  return html`
    <div class="toasts" id="toasts" role="status">
      ${shown && html`<p class="toast ${shown.tone}">${shown.text}</p>`}
    </div>`;
}

const Languages = () =>
  Object.entries(shell.other_languages).map(
    ([code, name]) =>
      html`<a class="tool language" href="?lang=${code}" lang=${code} hreflang=${code}>${name}</a>`,
  );

/** @param {{ table: Api.OwnTable }} props */
function WayBack({ table }) {
  // In full, because a bare "/" would lead to this page's table and not to the first.
  const href = new URL(table.url, location.href).href;
  return html`
    <p class="called">
      <a class="button" id="own-table" href=${href}>
        ${_("Back to %(table)s", { table: tableName(table) })}
      </a>
    </p>`;
}

/**
 * @param {object} props
 * @param {Child} [props.tools] Shown in the header, in place of the links to the main pages.
 * @param {Child} [props.menu] The page's own part of the menu.
 * @param {boolean} [props.namesTable] In a club, say which table the page belongs to.
 * @param {Child} props.children
 */
export function Frame({ tools, menu, namesTable, children }) {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { table_id: id, table_name: name, has_tables, own_table } = shell;
  const places = html`<nav class="places" aria-label=${_("Main pages")}><${MainPlaces} /></nav>`;
  return html`
    <header class="bar">
      <a class="brand" href="/start"><img src=${staticFile("icon.svg")} alt="" /><span>${_("Scratch Go")}</span></a>
      ${tools === undefined ? places : tools}
      <${Languages} />
      <button type="button" class="tool" id="open-menu" aria-haspopup="dialog" aria-label=${_("Menu")}
        onClick=${() => setMenuOpen(true)}>
        <${Icon} name="menu" />
      </button>
    </header>
    <${Menu} isOpen=${isMenuOpen} onClose=${() => setMenuOpen(false)}>${menu}<//>
    ${namesTable && Boolean(name || has_tables) && html`<p class="called"><strong>${tableName({ id, name })}</strong></p>`}
    ${own_table && html`<${WayBack} table=${own_table} />`}
    ${children}
    <${Toasts} />`;
}
