// The service worker, which shows notifications, and a page of its own when there is no network.

import { locale } from "./i18n.js";

const address = () => `/sw.js?locale=${locale}`;
// The content security policy lets no plain string name a script.
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
  createScriptURL: address,
});

// In a sandboxed frame, even asking for it throws.
const workers = window.origin === "null" ? undefined : navigator.serviceWorker;

/** In the present language. Plain-http and private pages cannot have one, and lose nothing else. */
export function installWorker() {
  workers?.register(policy?.createScriptURL("") ?? address()).catch(() => {});
}

/**
 * @param {() => unknown} listener
 * @returns {() => void} Stops listening.
 */
export function onPush(listener) {
  workers?.addEventListener("message", listener);
  workers?.startMessages();
  return () => workers?.removeEventListener("message", listener);
}

/** @param {string} [tag] By default all of them. */
export function closeNotifications(tag) {
  return withWorker(async (worker) => {
    for (const shown of await worker.getNotifications({ tag })) shown.close();
  });
}

/** Whatever the server still has, the push service then takes nothing more for this browser. */
export function dropSubscription() {
  closeNotifications();
  return withWorker(async (worker) => (await worker.pushManager.getSubscription())?.unsubscribe());
}

/** @param {(worker: ServiceWorkerRegistration) => Promise<unknown>} work Not every browser can. */
async function withWorker(work) {
  const worker = await workers?.getRegistration().catch(() => undefined);
  if (worker) await work(worker).catch(() => {});
}
