// A browser keeps a guest for each host name, so a newcomer belongs at the site's public one.

import { api, config } from "./api.js";
import { recall, remember } from "./storage.js";

// Whoever is back so soon was sent back, and must not go round for ever.
const BOUNCE_MS = 10_000;

/** @returns {Promise<boolean>} Whether the page is on its way there. */
export async function leaveForPublicAddress() {
  const { site_url: url, site_url_is_fixed: isFixed } = config;
  if (!isFixed || new URL(url).origin === location.origin || (await api.knownGuest())) return false;
  if (Math.abs(Date.now() - recall("sentOnAt")) < BOUNCE_MS) return false;
  remember("sentOnAt", Date.now());
  location.replace(new URL(`/${location.search}${location.hash}`, url));
  return true;
}
