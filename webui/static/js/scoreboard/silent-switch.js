// iOS mutes Web Audio when the silent switch is on, unless the page counts as playing media.

import { staticFile } from "../lib/paths.js";
import { preferences } from "../lib/preferences.js";

/**
 * Count as playing media while `wantsSound()`. That stops the device's music, so no longer.
 * @param {() => boolean} wantsSound
 */
export function overrideSilentSwitch(wantsSound) {
  const session = navigator.audioSession;
  // Before iOS 16.4 there is no session to ask, but playing a silent track has the same effect.
  const isOlderIos = !session && "standalone" in navigator;
  const silence = isOlderIos
    ? Object.assign(new Audio(staticFile("silence.wav")), { loop: true })
    : null;

  function update() {
    const isWanted = wantsSound() && !document.hidden;
    if (session) session.type = isWanted ? "playback" : "auto";
    // Playing is refused until the page has been touched, and the touch tries again.
    if (isWanted) silence?.play().catch(() => {});
    else silence?.pause();
  }

  for (const type of ["click", "keyup", "visibilitychange"])
    document.addEventListener(type, update);
  preferences.listen(update);
  update();
}
