// Keeping a page up to date.

import { get } from "./api.js";

/** The server answers a long poll within 2 s, so this much silence means that it is gone. */
const SILENCE_MS = 4500;
const RETRY_MS = 700;

export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** A fault in drawing one answer must not stop the page from following the next. */
async function deliver(listener, value) {
  try {
    await listener(value);
  } catch (error) {
    reportError(error);
  }
}

/** Hand each new state of the table to `onState`; tell `onLost` whenever the server is silent. */
export async function followState(onState, onLost = () => {}) {
  let version = null;
  for (;;) {
    const query = version === null ? "" : `?after=${version}`;
    const state = await get(`state${query}`, SILENCE_MS).catch(() => null);
    if (state === null) {
      version = null;
      await deliver(onLost);
      await sleep(RETRY_MS);
    } else if (state.version !== version) {
      version = state.version;
      await deliver(onState, state);
    }
  }
}

/** Ask for `path()` again and again while the page is in view. A failure is handed on as null. */
export async function poll(path, everyMs, onAnswer) {
  for (;;) {
    if (!document.hidden) await deliver(onAnswer, await get(path(), SILENCE_MS).catch(() => null));
    await sleep(everyMs);
  }
}
