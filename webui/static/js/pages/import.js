// Add a game from a film, from photos or from an exported file.

import {
  beginUpload,
  newUploadId,
  sendFiles,
  UnreadableFileError,
  uploadAwaiting,
} from "../imports/sending.js";
import { FilmingTips, isActive, Upload } from "../imports/upload.js";
import { ApiError, send } from "../lib/api.js";
import { html } from "../lib/html.js";
import { _, sentences } from "../lib/i18n.js";
import { poll } from "../lib/polling.js";
import { mount, Store } from "../lib/store.js";
import { attempt } from "../lib/toast.js";
import { stayAwake } from "../lib/wake-lock.js";
import { Problem } from "../ui/controls.js";
import { Frame } from "../ui/frame.js";
import { errorText } from "../words/errors.js";

/**
 * @typedef {object} State
 * @property {Api.UploadList | null} list
 * @property {string | null} sending The id of the upload whose files this page is sending.
 * @property {string | null} refusal Why the last choice of files was not taken.
 * @property {string | null} outage Why the list cannot be fetched just now.
 */

const POLL_MS = 500;

const store = new Store(
  /** @type {State} */ ({ list: null, sending: null, refusal: null, outage: null }),
);

/** @param {Api.UploadList} list */
const limitText = ({ max_bytes, max_files }) =>
  _("You can send up to %(gigabytes)s GB and %(files)s files at a time.", {
    gigabytes: max_bytes / 1e9,
    files: max_files,
  });

/**
 * @param {string} code
 * @param {Api.UploadList} list
 */
function refusalText(code, list) {
  if (code === "too-large") return sentences(_("That is too much."), limitText(list));
  if (code === "storage")
    return _("The laptop's disk has no room for this. Free some space, or send a shorter film.");
  if (code === "not-found") return _("The sending was interrupted. Choose the files again.");
  return errorText(code);
}

/** @param {string} id */
async function cancel(id) {
  await attempt(send({ type: "cancel-import", id }));
  polling.refresh();
}

/**
 * @param {File[]} files
 * @param {Api.UploadList} list
 */
async function upload(files, list) {
  const begun = uploadAwaiting(list.uploads, files);
  const id = begun?.id ?? newUploadId();
  store.set({ sending: id, refusal: null });
  stayAwake();
  try {
    await beginUpload(id, files);
    polling.refresh();
    await sendFiles(id, files, list.piece_bytes, begun ? Math.floor(begun.done * begun.size) : 0);
  } catch (error) {
    if (error instanceof UnreadableFileError) {
      store.set({ refusal: _("This device could not read the file. Choose it again.") });
      await cancel(id);
    } else if (!(error instanceof ApiError)) throw error;
    // An upload that has ended, as after Cancel, says why in its own panel.
    else if (error.code !== "not-now") store.set({ refusal: refusalText(error.code, list) });
  } finally {
    store.set({ sending: null });
    polling.refresh();
  }
}

/** @param {{ list: Api.UploadList, isSending: boolean }} props */
function Chooser({ list, isSending }) {
  if (!list.can_save)
    return html`<p class="notice">${_("The demo saves no games. Run scratchgo play to add one.")}</p>`;
  /** @param {EventOn<HTMLInputElement>} event */
  function choose({ currentTarget: input }) {
    const files = [...(input.files ?? [])];
    // So that choosing the same file again counts as a change.
    input.value = "";
    if (files.length) upload(files, list);
  }
  return html`
    <label class="button primary large chooser">
      ${_("Choose a film or photos")}
      <input type="file" id="files" class="unseen" multiple disabled=${isSending} onChange=${choose}
        accept="video/*,image/*,.mts,.mkv,.json,.txt" />
    </label>
    <p class="quiet">
      ${sentences(_("If the camera cut the film into parts, choose them all at once. An exported game works too."), limitText(list))}
    </p>`;
}

mount(
  store,
  ({ list, sending, refusal, outage }) => html`
    <${Frame}>
      <main class="page narrow">
        <div class="import-title">
          <h1>${_("Add a filmed game")}</h1>
          <p class="lede">${_("The laptop finds the moves and saves the game. It keeps only small pictures of the board, and deletes its copy of the film.")}</p>
        </div>
        ${list && html`<${Chooser} list=${list} isSending=${sending !== null} />`}
        <${Problem} text=${outage ?? refusal} />
        ${list?.uploads.map((each) => html`<${Upload} key=${each.id} upload=${each} isOurs=${each.id === sending} onCancel=${() => cancel(each.id)} />`)}
        ${
          list?.uploads.length === 0 &&
          html`<section class="panel stack"><h2>${_("How to film")}</h2><${FilmingTips} /></section>`
        }
      </main>
    <//>`,
);

/** @param {Api.UploadList} list */
function showList(list) {
  // The laptop forgets its uploads only when scratchgo is started again.
  const isLost = store.state.list?.uploads.some(
    (old) => isActive(old) && !list.uploads.some(({ id }) => id === old.id),
  );
  if (isLost) store.set({ refusal: refusalText("not-found", list) });
  store.set({ list, outage: null });
}

const polling = poll("imports", POLL_MS, showList, (code) =>
  store.set({ outage: errorText(code) }),
);

addEventListener("beforeunload", (event) => {
  if (store.state.sending) event.preventDefault();
});
