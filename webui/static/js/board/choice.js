// A move that is being chosen, as a place in the server's list of legal moves.

import { constants } from "../lib/constants.js";
import { COLOURS, heading, stoneAt } from "./view.js";

/**
 * @typedef {object} Choice
 * @property {"stepping" | "pushed" | "sent"} phase A stone is stepped by keys and buttons, or
 *   pushed at once by a drag. Once it is pushed, only groups can still be chosen.
 * @property {string | null} from
 * @property {Api.ScratchOption | null} scratch Null until the stone has gone a whole point.
 * @property {string[]} captured
 */

/**
 * What a drag means while the finger is still down.
 * @typedef {object} Drag
 * @property {Api.ScratchOption[]} pushes Those along its line, shortest first.
 * @property {number} points How far the line is shown pushed.
 * @property {Api.ScratchOption | null} scratch The push that letting go would make.
 * @property {Mistake | null} mistake
 */

/**
 * Why what was tried is no move.
 * @typedef {object} Mistake
 * @property {"not-own" | "too-far" | "not-straight" | "not-surrounded" | "not-ringed"} reason
 * @property {string[]} points The stones that it is about.
 * @property {string[]} [liberties]
 */

/** @typedef {{ choice: Choice | null, mistake?: Mistake | null }} Outcome */

/** @type {Api.Direction[]} */
const DIRECTIONS = ["up", "right", "down", "left"];
/** A drag is slanted once it is this many points off its line, and nearer a diagonal than not. */
const SLANT_POINTS = 0.8;
const SLANT_RATIO = 0.7;
/** A finger may overshoot by this many points before it is told so. */
const OVERSHOOT_POINTS = 0.7;

/**
 * The game's direction that is nearest to a vector on the screen.
 * @param {Vector} vector
 * @param {Api.View} view
 */
function directionOf({ x, y }, view) {
  /** @param {Api.Direction} direction */
  const along = (direction) => heading(direction, view).x * x + heading(direction, view).y * y;
  return DIRECTIONS.reduce((best, each) => (along(each) > along(best) ? each : best));
}

/**
 * The pushes of one stone in one direction, shortest first.
 * @type {(options: Api.LegalMoves, from: string, direction: Api.Direction) => Api.ScratchOption[]}
 */
const pushesOf = ({ scratches }, from, direction) =>
  scratches.filter((each) => each.from === from && each.direction === direction);

/** @type {(options: Api.LegalMoves, point: string) => boolean} */
const mayPush = ({ scratches }, point) => scratches.some(({ from }) => from === point);

/**
 * The stones that some push from this point moves.
 * @type {(options: Api.LegalMoves, point: string) => string[]}
 */
export const reachOf = ({ scratches }, point) => [
  ...new Set(scratches.flatMap(({ from, travel }) => (from === point ? Object.keys(travel) : []))),
];

/** @type {(options: Api.LegalMoves, choice: Choice | null) => string[][]} */
export const liftable = (options, choice) => choice?.scratch?.groups ?? options.captures;

/**
 * A push that ends at the edge has nowhere further to go, and so is never too far.
 * @param {Api.ScratchOption | undefined} longest
 * @returns {Mistake | null}
 */
function tooFar(longest) {
  if (longest?.distance !== constants.longest_push) return null;
  const hasFallen = longest.falls.some(({ from }) => from === longest.from);
  return hasFallen ? null : { reason: "too-far", points: [longest.from] };
}

/**
 * @param {Api.LegalMoves} options
 * @param {string} from
 * @param {Vector} vector From where the drag began, in points on the screen.
 * @param {Api.View} view
 * @returns {Drag}
 */
export function dragOf(options, from, vector, view) {
  const [across, along] = [Math.abs(vector.x), Math.abs(vector.y)].sort((a, b) => a - b);
  const still = { pushes: [], points: 0, scratch: null };
  if (!mayPush(options, from)) {
    const isWrong = COLOURS[stoneAt(options.board, from)] && along >= 0.5;
    return { ...still, mistake: isWrong ? { reason: "not-own", points: [from] } : null };
  }
  if (across > SLANT_POINTS && across > SLANT_RATIO * along)
    return { ...still, mistake: { reason: "not-straight", points: [from] } };
  const pushes = pushesOf(options, from, directionOf(vector, view));
  const points = Math.min(along, pushes.length);
  const scratch = pushes[Math.round(points) - 1] ?? null;
  const mistake = along > points + OVERSHOOT_POINTS ? tooFar(pushes.at(-1)) : null;
  return { pushes, points, scratch, mistake };
}

/**
 * One point further, one point back, or one point in a new direction.
 * @param {Api.LegalMoves} options
 * @param {Choice} choice
 * @param {Vector} way On the screen.
 * @param {Api.View} view
 * @returns {Outcome}
 */
export function afterStep(options, choice, way, view) {
  const { from, scratch } = choice;
  if (!from) return { choice };
  const forward = directionOf(way, view);
  const isBack = scratch?.direction === directionOf({ x: -way.x, y: -way.y }, view);
  const pushes = pushesOf(options, from, isBack ? scratch.direction : forward);
  const further = scratch?.direction === forward ? scratch.distance + 1 : 1;
  const distance = isBack ? scratch.distance - 1 : further;
  if (distance > pushes.length) return { choice, mistake: tooFar(pushes.at(-1)) };
  return { choice: { ...choice, scratch: pushes[distance - 1] ?? null, captured: [] } };
}

/**
 * @param {Api.ScratchOption | null} scratch
 * @returns {Outcome}
 */
export function afterRelease(scratch) {
  return { choice: scratch && { phase: "pushed", from: scratch.from, scratch, captured: [] } };
}

/**
 * @param {Api.LegalMoves} options
 * @param {Choice | null} choice
 * @param {string} point
 * @returns {Outcome}
 */
export function afterTap(options, choice, point) {
  if (choice?.phase === "sent") return { choice };
  const scratch = choice?.scratch ?? null;
  const group = liftable(options, choice).find((points) => points.includes(point));
  if (group) {
    const chosen = choice?.captured ?? [];
    const kept = scratch && options.groups_rule === "any" ? chosen : [];
    const without = chosen.filter((each) => !group.includes(each));
    const captured = chosen.includes(point) ? without : [...kept, ...group];
    if (!scratch && !captured.length) return { choice: null };
    return { choice: { phase: "pushed", from: scratch?.from ?? null, scratch, captured } };
  }
  if (choice?.phase === "stepping" && point === choice.from) return afterRelease(scratch);
  if (scratch) {
    const isMiss = scratch.groups.length > 0 && COLOURS[stoneAt(scratch.after, point)];
    return { choice, mistake: isMiss ? { reason: "not-ringed", points: [point] } : null };
  }
  if (mayPush(options, point))
    return { choice: { phase: "stepping", from: point, scratch: null, captured: [] } };
  const free = options.free_groups.find(({ points }) => points.includes(point));
  if (free) return { choice: null, mistake: { reason: "not-surrounded", ...free } };
  const isStone = COLOURS[stoneAt(options.board, point)];
  return { choice: null, mistake: isStone ? { reason: "not-own", points: [point] } : null };
}

/**
 * Whether nothing more could be added to the move.
 * @type {(options: Api.LegalMoves, choice: Choice) => boolean}
 */
export function isComplete(options, { phase, scratch, captured }) {
  if (phase !== "pushed") return false;
  if (!scratch || (captured.length > 0 && options.groups_rule === "one")) return true;
  return captured.length === scratch.groups.flat().length;
}

/** @typedef {Pick<Api.MoveRecord, "from" | "direction" | "distance" | "captured">} Move */

/**
 * Null until there is a whole move.
 * @param {Choice | null} choice
 * @returns {Move | null}
 */
export function moveOf(choice) {
  if (!choice || !(choice.scratch || choice.captured.length)) return null;
  const { from = null, direction = null, distance = null } = choice.scratch ?? {};
  return { from, direction, distance, captured: choice.captured };
}
