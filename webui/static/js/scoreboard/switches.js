// The controls that concern this screen alone: sound, hints, full screen and staying awake.

import { byId, fill, findAll, html, icon } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { onPreferences, preference, setPreferences } from "../lib/preferences.js";
import { stayAwake } from "../lib/wake-lock.js";
import { overrideSilentSwitch } from "./silent-switch.js";
import { isBlocked, unblockOnTouch } from "./sounds.js";

/** @import { Preferences } from "../lib/preferences.js" */

const switches = /** @type {HTMLInputElement[]} */ (findAll(document, "[data-preference]"));
const speaker = byId("sound");
let isAskingForTap = false;

/** @param {HTMLElement} input */
const nameOf = (input) => /** @type {keyof Preferences} */ (input.dataset.preference);
const wantsSound = () => preference("moveSound") || preference("foulSound");

function draw() {
  for (const input of switches) input.checked = preference(nameOf(input));
  isAskingForTap = wantsSound() && isBlocked();
  const isOn = wantsSound() && !isBlocked();
  const label = isAskingForTap ? _("Tap for sound") : isOn ? _("Mute") : _("Turn sound on");
  speaker.setAttribute("aria-label", label);
  fill(
    speaker,
    icon(isOn ? "sound" : "muted"),
    isAskingForTap && html("span", { class: "wide-only" }, label),
  );
}

export function installSwitches() {
  for (const input of switches) {
    input.addEventListener("change", () => setPreferences({ [nameOf(input)]: input.checked }));
  }
  speaker.addEventListener("click", () => {
    const on = !wantsSound();
    if (!isAskingForTap) setPreferences({ moveSound: on, foulSound: on });
  });
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  if (isSecureContext) document.getElementById("stay-awake")?.remove();
  overrideSilentSwitch(wantsSound);
  stayAwake();
  unblockOnTouch(draw);
  onPreferences(draw);
  draw();
}
