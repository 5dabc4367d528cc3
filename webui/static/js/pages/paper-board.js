// A board to print at full size, for a club that has too few.

import { Printout } from "../club/printout.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { staticFile } from "../lib/paths.js";
import { mount, Store } from "../lib/store.js";

mount(
  new Store({}),
  () => html`
    <${Printout} heading=${_("Paper board")}
      advice=${_("Print at actual size, in colour if you can, and tape the sheet flat. It takes stones of up to 21 mm. For larger stones, enlarge it to B4 or A3.")}>
      <img class="paper paper-board" src=${staticFile("paper-board.svg")} alt=${_("Paper board")} />
    <//>`,
);
