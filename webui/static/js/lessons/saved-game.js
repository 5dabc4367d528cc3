// The game against Beginner as this device keeps it: a seed, and the child's own moves.

import { post } from "../lib/api.js";
import { newSeed } from "../lib/seeds.js";
import { keep, learning, stored } from "./progress.js";

/** @typedef {{ seed: number, moves: import("../board/choice.js").Move[] }} SavedGame */

/** Children who share a tablet each have their own. */
const storageKey = () => `lesson-game-${learning.state.learner?.id ?? "guest"}`;

/** @returns {SavedGame} */
export const newGame = () => ({ seed: newSeed(), moves: [] });

/** @returns {SavedGame} */
export const savedGame = () => stored(storageKey()) ?? newGame();

/**
 * Have the server play a game out, and keep it if it could.
 * @param {SavedGame} saved
 */
export async function playOut(saved) {
  /** @type {Api.FirstGame} */
  const played = await post("lessons/game", JSON.stringify(saved));
  keep(storageKey(), saved);
  return played;
}
