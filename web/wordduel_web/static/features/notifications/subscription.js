// This browser's subscription to Web Push, and the server's copy of it.

import { api, config, loadConfig } from "../../core/api.js";
import { isFramed } from "../../core/frame.js";
import { locale } from "../../core/i18n.js";
import { dropSubscription } from "../../core/service-worker.js";
import { recall, remember } from "../../core/storage.js";
import { subscribe, unsubscribe } from "../../wordduel_sdk/player.js";

/** @import { NotificationKind } from "../../protocol.js" */

/**
 * @typedef {object} Choice What this device remembers. With no `endpoint`, they have said no.
 * @property {string} [endpoint]
 * @property {string} [player]
 * @property {string} [key] The site's, as it was then.
 * @property {string} [language]
 * @property {NotificationKind[]} [kinds]
 * @property {number} [sentAt]
 */

// In case the server has lost it, as after a restore.
const RESEND_AFTER_MS = 86_400_000;

/** @returns {Choice | null} Null if they have never been asked. */
export function choice() {
  return recall("push");
}

/** @returns {"framed" | "install" | "insecure" | "unsupported" | "blocked" | null} */
export function obstacle() {
  if (isFramed) return "framed";
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window && "Notification" in window) {
    return Notification.permission === "denied" ? "blocked" : null;
  }
  // Only Safari's engine on an iPhone or an iPad has this, and it is true once installed.
  const isInAnIosBrowser = Reflect.get(navigator, "standalone") === false && "ontouchend" in window;
  return isInAnIosBrowser ? "install" : "unsupported";
}

export function isOn() {
  return Boolean(choice()?.endpoint) && !obstacle() && Notification.permission === "granted";
}

/** Call it straight from a tap, or Safari will not ask. False if the player said no. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await send(await browsersSubscription(), choice()?.kinds);
  return true;
}

export async function turnOff() {
  const wasOn = choice()?.endpoint;
  remember("push", { kinds: choice()?.kinds });
  await dropSubscription();
  // If this is lost, the push service tells the server at its next try.
  if (wasOn) await unsubscribe(api).catch(() => {});
}

/** @param {NotificationKind[]} kinds */
export async function chooseKinds(kinds) {
  await send(await browsersSubscription(), kinds);
}

/** A browser can replace its subscription, and a site its key. */
export async function renew() {
  const own = choice();
  if (isFramed) return; // It may share its storage with a tab, whose subscription must stay.
  if (!own?.endpoint || own.player !== (await api.knownGuest())?.player_id) return;
  if (!isOn()) return turnOff();
  const subscription = await browsersSubscription();
  const isSame = own.endpoint === subscription.endpoint && own.language === locale;
  const isFresh = Math.abs(Date.now() - (own.sentAt ?? 0)) < RESEND_AFTER_MS;
  if (!isSame || !isFresh) await send(subscription, own.kinds);
}

async function browsersSubscription() {
  if (!config.push_public_key) await loadConfig(); // A new site has none at first.
  const key = config.push_public_key;
  if (!key) throw { code: "try_again", message: "" };
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    if (choice()?.key !== key) await (await pushManager.getSubscription())?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  } catch {
    throw { code: "no_push", message: "" };
  }
}

/**
 * @param {PushSubscription} subscription
 * @param {NotificationKind[]} [wanted] By default all.
 */
async function send(subscription, wanted) {
  const [{ endpoint }, language] = [subscription, locale];
  const wish = { .../** @type {any} */ (subscription.toJSON()), language, kinds: wanted };
  const { kinds } = await subscribe(api, wish).catch((problem) =>
    Promise.reject(problem.code === "invalid" ? { code: "no_push", message: "" } : problem),
  );
  const player = (await api.knownGuest())?.player_id;
  const key = config.push_public_key;
  remember("push", { endpoint, player, key, language, kinds, sentAt: Date.now() });
}
