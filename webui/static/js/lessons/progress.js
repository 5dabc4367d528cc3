// How far a child has come. The laptop keeps it for a listed player, and otherwise this device does.

import { get, send } from "../lib/api.js";
import { shell } from "../lib/shell.js";
import { Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";

/** The name of the last stage, a whole game, and its key in `stars`. A task's is such as "push/2". */
export const GAME = "game";

export const course = /** @type {Api.Course} */ (shell.details.course);
export const MOST_STARS = course.most_stars;
const NO_PROGRESS = course.no_progress;

/**
 * @typedef {object} Learning
 * @property {Api.NamedPlayer[]} listed Who may be chosen.
 * @property {Api.NamedPlayer | null} learner
 * @property {Api.LessonProgress | null} progress Null until it has been loaded.
 */

export const learning = new Store(
  /** @type {Learning} */ ({ listed: [], learner: null, progress: null }),
);

/** @param {string} key */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage can be switched off. Progress then lasts until the page is closed.
  }
}

/**
 * The device remembers only the player's id, and never a name.
 * @param {number | null} id
 */
export async function chooseLearner(id) {
  const learner = learning.state.listed.find((player) => player.id === id) ?? null;
  /** @type {Api.LessonProgress | null} */
  const theirs = learner && (await attempt(get(`club/progress/${learner.id}`)));
  if (theirs || id === null) keep("learner", id);
  const progress = theirs ?? { ...NO_PROGRESS, ...stored("progress") };
  learning.set({ learner: theirs && learner, progress });
}

export async function loadProgress() {
  /** @type {Api.NameList | null} */
  const list = shell.may_play ? await get("club/names").catch(() => null) : null;
  learning.set({ listed: list?.players ?? [] });
  await chooseLearner(stored("learner"));
}

/** @param {Partial<Api.LessonProgress>} changes */
export async function saveProgress(changes) {
  const { learner } = learning.state;
  const progress = { ...NO_PROGRESS, ...learning.state.progress, ...changes };
  learning.set({ progress });
  if (learner) await attempt(send({ type: "progress", player: learner.id, progress }));
  else keep("progress", progress);
}

/**
 * Doing a task again never loses a star.
 * @type {(key: string, earned: number) => Pick<Api.LessonProgress, "stars">}
 */
export function withStars(key, earned) {
  const stars = learning.state.progress?.stars ?? {};
  return { stars: { ...stars, [key]: Math.max(stars[key] ?? 0, earned) } };
}

/**
 * The stars of each of a stage's tasks, with 0 for one that is not done.
 * @type {(stage: Api.ListedStage, progress: Api.LessonProgress | null) => number[]}
 */
export const starsOf = ({ name, tasks }, progress) =>
  Array.from({ length: tasks }, (_unused, index) => progress?.stars[`${name}/${index + 1}`] ?? 0);
