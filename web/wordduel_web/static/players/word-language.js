// The player's choice of word language, which the server keeps for all their devices.

import { api, chosenWordLanguage, rememberWordLanguage } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { setLanguage } from "../wordduel_sdk/player.js";

/** @import { Profile } from "../protocol.js" */

/** @type {string | null} A choice that the server has yet to confirm, which outranks its own. */
let unsent = null;

/** @param {string} code */
export async function chooseWordLanguage(code) {
  unsent = code;
  rememberWordLanguage(code);
  redraw();
  if (await api.knownGuest()) await send(code);
  else unsent = null;
}

/** @param {Profile} profile */
export function followWordLanguage({ language }) {
  // It may have been chosen before there was a guest.
  const own = unsent ?? (language ? null : chosenWordLanguage());
  if (own) send(own);
  else if (language) rememberWordLanguage(language);
}

/** @param {string} code If it fails, the next profile brings another try. */
async function send(code) {
  const isKept = await setLanguage(api, code).catch(() => null);
  if (isKept && unsent === code) unsent = null;
}
