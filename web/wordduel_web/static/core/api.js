// The SDK, through which goes all that the client says to the server, and the server's config,
// from which comes all that it knows about word languages.

import { WordDuel } from "../wordduel_sdk/index.js";
import { locale } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** @import { Config, Language } from "../protocol.js" */

export const api = new WordDuel();
// The interface language can change at any time before a guest is first needed.
Object.defineProperty(api, "language", { get: () => locale });

/** @type {Config} */
export let config = {
  site_name: "",
  site_url: "",
  site_url_is_fixed: false,
  socket_url: "",
  languages: [],
  contact: null,
  push_public_key: null,
};

export async function loadConfig() {
  config = await api.config();
}

/** Where friends can reach the game, which is not this page's address when that is localhost. */
export function siteUrl() {
  return config.site_url.replace(/\/$/, "");
}

/**
 * @param {string} code
 * @returns {Language}
 */
export function language(code) {
  // A page that was open during an upgrade may not know a newer language.
  const tables = { alphabet: "", keyboard: [], hardware_keys: {}, folds: {}, capitals: {} };
  const unknown = { code, name: code, answers: 0, guesses: 0, ...tables };
  return config.languages.find((known) => known.code === code) ?? unknown;
}

/** The player's choice of word language, else their interface language. */
export function wordLanguage() {
  return chosenWordLanguage() ?? (isKnown(locale) ? locale : "en");
}

/** @returns {string | undefined} */
export function chosenWordLanguage() {
  return [recall("words")].find(isKnown);
}

/** @param {URLSearchParams} query The word language that an address names, else the player's. */
export function languageAt(query) {
  return [query.get("language") ?? ""].find(isKnown) ?? wordLanguage();
}

/** @param {string | null} code */
export function rememberWordLanguage(code) {
  remember("words", code);
}

/** @param {string} code */
function isKnown(code) {
  return config.languages.some((known) => known.code === code);
}
