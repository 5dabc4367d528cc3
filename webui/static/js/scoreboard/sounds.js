// A clack for a move and a low call for a foul, made on the spot so that there are no files.

import { pointOf } from "../board/drag.js";
import { preferences } from "../lib/preferences.js";

/** Each note is [start in s, pitch in Hz, length in s]. */
const SOUNDS = /** @type {const} */ ({
  move: {
    switch: "moveSound",
    wave: "sine",
    notes: [
      [0, 1900, 0.05],
      [0, 620, 0.09],
      [0.09, 1240, 0.3],
    ],
  },
  result: {
    switch: "moveSound",
    wave: "triangle",
    notes: [
      [0, 523, 0.3],
      [0.15, 659, 0.3],
      [0.3, 784, 0.7],
    ],
  },
  wait: {
    switch: "foulSound",
    wave: "triangle",
    notes: [
      [0, 440, 0.25],
      [0.3, 440, 0.25],
    ],
  },
  foul: {
    switch: "foulSound",
    wave: "sawtooth",
    notes: [
      [0, 233, 0.35],
      [0.28, 175, 0.6],
    ],
  },
});
const VOLUME = 0.3;

const audio = new AudioContext();

/** Browsers keep a page silent until it has been touched. */
export function isBlocked() {
  return audio.state !== "running";
}

/** @param {() => void} onChange */
export function unblockOnTouch(onChange) {
  audio.addEventListener("statechange", onChange);
  for (const type of ["click", "keyup"]) document.addEventListener(type, () => audio.resume());
  // A whole game can be played by dragging, which makes no click.
  document.addEventListener("pointerup", (event) => pointOf(event) && audio.resume());
}

/** @typedef {keyof typeof SOUNDS} Sound */

/** @param {Sound} name */
export function isWanted(name) {
  return preferences.state[SOUNDS[name].switch];
}

/** @param {Sound} name */
export function playSound(name) {
  const sound = SOUNDS[name];
  if (isBlocked()) return;
  for (const [delay, frequency, length] of sound.notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: sound.wave, frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(VOLUME, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
