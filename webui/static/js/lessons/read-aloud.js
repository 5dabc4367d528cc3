// A button that reads a sentence out, for a child who cannot read it yet.

import { html, useEffect, useState } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { speak, stopSpeaking } from "../scoreboard/speech.js";
import { localVoice, onVoicesChanged } from "../scoreboard/voices.js";
import { Icon } from "../ui/controls.js";

/**
 * Draws nothing on a device that has no voice of its own.
 * @param {{ words: string }} props
 */
export function ReadAloud({ words }) {
  const [hasVoice, setHasVoice] = useState(() => Boolean(localVoice()));
  useEffect(() => {
    onVoicesChanged(() => setHasVoice(Boolean(localVoice())));
    return stopSpeaking;
  }, []);
  return (
    hasVoice &&
    html`
      <button type="button" class="tool" aria-label=${_("Read it to me")} onClick=${() => speak(words)}>
        <${Icon} name="sound" />
      </button>`
  );
}
