// The scoreboard's state.

import { Store } from "../lib/store.js";

/**
 * @typedef {object} State
 * @property {Api.StateReply | null} table Null until the first answer.
 * @property {boolean} isLost The server has stopped answering, so `table` may be old.
 * @property {Api.ShownMove[]} toAct New moves that the board has yet to act out, oldest first.
 * @property {number | null} celebrated The game that was won while this page watched.
 * @property {number} hintsSkipped How often another hint has been asked for, on this move.
 * @property {{ kind: (props: never) => Child, props: object } | null} dialog
 */

export const store = new Store(
  /** @type {State} */ ({
    table: null,
    isLost: false,
    toAct: [],
    celebrated: null,
    hintsSkipped: 0,
    dialog: null,
  }),
);

/**
 * Open one of js/dialogs. The view also gives it the table's latest `state`, and `onClose`.
 * @template Props
 * @param {(props: Props) => Child} kind
 * @param {Omit<Props, "state" | "onClose">} props
 */
export function openDialog(kind, props) {
  store.set({ dialog: { kind, props } });
}
