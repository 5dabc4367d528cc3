// A server may hold several tables, each with the same pages under a path of its own.

import { shell } from "./shell.js";

/**
 * A path from the root, at the table whose page this is. Any other address stays as it is.
 * @param {string} path
 */
export function here(path) {
  return /^\/(?!\/|tables\/)/.test(path) ? shell.root + path : path;
}

/**
 * The address of a file in `webui/static`, which differs from one version to the next.
 * @param {string} name
 */
export function staticFile(name) {
  return new URL(`../../${name}`, import.meta.url).href;
}

/** @param {string} path */
export function openPage(path) {
  location.assign(here(path));
}
