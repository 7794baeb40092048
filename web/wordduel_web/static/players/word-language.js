// The player's choice of word language, which the server keeps for all their devices.

import { api, chosenWordLanguage, rememberWordLanguage } from "../core/api.js";
import { redraw } from "../core/dom.js";
import { setLanguage } from "../wordduel_sdk/player.js";

/** @import { Profile } from "../protocol.js" */

/** @type {{code: string, isSent: boolean} | null} The latest in this tab. */
let choice = null;

/** @param {string} code */
export async function chooseWordLanguage(code) {
  choice = { code, isSent: false };
  rememberWordLanguage(code);
  redraw();
  if (await api.knownGuest()) await send(choice);
}

export function dropWordLanguage() {
  choice = null;
  rememberWordLanguage(null);
}

/**
 * Fetches the profile, and brings this device's word language and the server's into line.
 * @returns {Promise<Profile>}
 */
export async function profileWithLanguage() {
  const sent = choice?.isSent ? choice : null;
  const profile = await api.me();
  const own = chosenWordLanguage();
  // The profile may be older than a choice that the server had not confirmed when it was asked for.
  if (choice !== sent) send(choice);
  else if (profile.language) rememberWordLanguage(profile.language);
  else if (own) send({ code: own, isSent: false });
  return profile;
}

/** @param {typeof choice} wish If it fails, the next profile brings another try. */
async function send(wish) {
  if (!wish || wish.isSent) return;
  wish.isSent = Boolean(await setLanguage(api, wish.code).catch(() => null));
}
