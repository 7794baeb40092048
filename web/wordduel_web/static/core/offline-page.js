// Installs the service worker, which shows a page of its own when there is no network.

import { locale } from "./i18n.js";

const address = () => `/sw.js?locale=${locale}`;
// The content security policy lets no plain string name a script.
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
  createScriptURL: address,
});

/** In the present language. Plain-http and private pages cannot have one, and lose nothing else. */
export function installOfflinePage() {
  const register = async () =>
    navigator.serviceWorker.register(policy?.createScriptURL("") ?? address());
  register().catch(() => {});
}
