// The home page's one box, which takes any code or link of the site's.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { carryCode } from "../players/carried-code.js";
import { plainField, textForm } from "../ui/controls.js";
import { screenNameAt } from "../ui/screens.js";
import { roomCode } from "../wordduel_sdk/index.js";
import { lookUpParty } from "../wordduel_sdk/parties.js";
import { puzzleId } from "../wordduel_sdk/puzzles.js";

/** @import { Place } from "../core/router.js" */
/** @import { Problem } from "../protocol.js" */
/** @import { RequestRunner } from "../ui/requests.js" */

// A link code, a recovery code or a card's, without its spaces and dashes.
const DEVICE_CODE = /^(?:[a-z\d]{12}|[a-f\d]{52})$/i;
// A group's, which has no vowel, so that no words are taken for one.
const INVITE_CODE = /(?:^|[^\w-])((?:[^aeiou\W_]{4}[\s\p{Pd}]*){5})(?![\w-])/iu;
// Its query and its fragment, up to whatever a chat has stuck to it.
const LINK = /\/\?([\w=&%.~+-]*\w)(?:#([\w-]+))?/;
const CODE_IN_A_SENTENCE = /\b[A-Z\d]{6}\b/;

/** @param {RequestRunner} requests */
export function codeBox(requests) {
  /** @param {string} text */
  const submit = (text) =>
    requests.run(async (signal) => {
      const [place, secret] = await destination(text);
      if (signal.aborted) return;
      if (place.page !== "link") return go(place, secret);
      carryCode(secret ?? "");
      go(place);
    });
  const label = t("home.code");
  const field = plainField(label, { placeholder: label, pattern: ".*[A-Za-z0-9].*" });
  return textForm(submit, field, h("button.button", {}, t("home.join")));
}

/**
 * @param {string} text
 * @returns {Promise<[place: Place, secret?: string]>}
 */
async function destination(text) {
  const [, search, secret] = text.match(LINK) ?? [];
  const query = new URLSearchParams(search);
  if (screenNameAt(query) !== "home") return [Object.fromEntries(query), secret];
  const bare = text.normalize("NFKC").replace(/^.*\/card#|[\s\p{Pd}\p{Cf}]/gu, "");
  const [puzzle, code] = [puzzleId(text), roomCode(text) ?? text.match(CODE_IN_A_SENTENCE)?.[0]];
  if (puzzle) return [{ puzzle }];
  if (DEVICE_CODE.test(bare)) return [{ page: "link" }, bare];
  const invitation = text.match(INVITE_CODE)?.[1];
  if (invitation) return [{ page: "join" }, invitation.replace(/\W/g, "")];
  if (code) return [await venueWith(code)];
  if (text.includes(location.host)) return [{}];
  throw { code: "", message: t("home.notACode") };
}

/**
 * Rooms and parties share their codes.
 * @param {string} code
 * @returns {Promise<Place>}
 */
async function venueWith(code) {
  try {
    await api.lookUp(code);
    return { room: code };
  } catch (problem) {
    if (/** @type {Problem} */ (problem).code !== "no_such_room") throw problem;
  }
  await lookUpParty(api, code);
  return { party: code };
}
