// Sending files to the laptop, a piece at a time, so that a dropped connection costs one piece.

import { ApiError, post, send } from "../lib/api.js";
import { sleep } from "../lib/polling.js";

/** A piece takes this long on a Wi-Fi of half a megabit a second. */
const PIECE_TIMEOUT_MS = 64_000;
const RETRY_MS = 2000;
const LONGEST_NAME = 80;

/** Thrown when this device no longer lets the page read a file that was chosen. */
export class UnreadableFileError extends Error {}

export function newUploadId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {File[]} files */
const offered = (files) =>
  files.map(({ name, size, lastModified }) => ({
    // The end of a name holds the camera's counter.
    name: [...name].slice(-LONGEST_NAME).join("") || "?",
    size,
    modified: Math.max(0, Math.floor(lastModified / 1000)),
  }));

/**
 * The upload that is still waiting for these very files, as after this page was reloaded.
 * @param {Api.UploadState[]} uploads
 * @param {File[]} files
 */
export function uploadAwaiting(uploads, files) {
  const wanted = JSON.stringify(offered(files));
  return uploads.find(({ awaited }) => JSON.stringify(awaited) === wanted);
}

/**
 * Ask the server to make room. It refuses if the files are too large or the disk too full.
 * @param {string} id
 * @param {File[]} files
 */
export function beginUpload(id, files) {
  return send({ type: "begin-import", id, files: offered(files) });
}

/**
 * Keeps trying while the laptop does not answer. Throws if the server refuses a piece.
 * @param {string} id
 * @param {File[]} files
 * @param {number} pieceBytes
 * @param {number} arrived How many bytes the laptop has already, counted through all the files.
 */
export async function sendFiles(id, files, pieceBytes, arrived) {
  let passed = 0;
  for (const [index, file] of files.entries()) {
    for (let offset = 0; offset < file.size; offset += pieceBytes) {
      passed += Math.min(pieceBytes, file.size - offset);
      if (passed <= arrived) continue;
      // Read first, or a file that has gone would look like a lost connection.
      const bytes = await file
        .slice(offset, offset + pieceBytes)
        .arrayBuffer()
        .catch(() => Promise.reject(new UnreadableFileError()));
      await sendPiece(`imports/${id}/files/${index}?offset=${offset}`, new Blob([bytes]));
    }
  }
}

/**
 * @param {string} path
 * @param {Blob} piece
 */
async function sendPiece(path, piece) {
  while (true) {
    try {
      return await post(path, piece, PIECE_TIMEOUT_MS);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "offline")) throw error;
      await sleep(RETRY_MS);
    }
  }
}
