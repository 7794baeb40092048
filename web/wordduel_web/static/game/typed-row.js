// A row that the keyboards type into. What playing it means is up to each kind.

import { explain } from "../core/i18n.js";
import { toast } from "../core/notifications.js";
import { redraw } from "../core/redraw.js";
import { WORD_LENGTH } from "../features/rooms/state.js";

/** @typedef {TypedRow & {isOpen: boolean, sent: string | null, submit: () => unknown}} PlayableRow */

export class TypedRow {
  /** @type {string[]} */
  tiles = [];
  /** Refusals since the last edit; each shakes the row. */
  refusals = 0;

  /** @param {string} tiles One key's worth, typed whole or not at all. */
  type(tiles) {
    const longer = [...this.tiles, ...tiles];
    if (longer.length <= WORD_LENGTH) this.replace(longer);
  }

  erase() {
    this.replace(this.tiles.slice(0, -1));
  }

  /** @param {Iterable<string>} tiles */
  replace(tiles) {
    this.tiles = [...tiles].slice(0, WORD_LENGTH);
    this.refusals = 0;
    redraw();
  }

  /** @param {import("../protocol.js").Problem} problem */
  refuse(problem) {
    this.refusals++;
    toast(explain(problem));
    redraw();
  }
}
