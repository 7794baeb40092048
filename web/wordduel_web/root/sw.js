// Shows notifications, and a page of its own when the site cannot be reached. It caches nothing and
// that page names no file, so it can never mix two releases.

// assets.py fills these in.
const BRAND = {};
const TEXTS = {};
const STYLE = `
  :root { color-scheme: light dark; background: #f8f2e6; color: #231f3a; }
  @media (prefers-color-scheme: dark) { :root { background: #16142a; color: #f6f1e6; } }
  main { max-width: 24rem; margin: 25vh auto 0; padding: 1rem; text-align: center;
    font: 1.1rem / 1.4 sans-serif; }
  h1 { font-family: Georgia, serif; overflow-wrap: anywhere; }
  a { display: inline-block; padding: 0.7rem 1.5rem; border-radius: 0.875rem; font-weight: 700;
    background: ${BRAND.fill}; color: ${BRAND.onFill}; text-decoration: none; }`;

function offlinePage() {
  const wish = new URL(location.href).searchParams.get("locale");
  const locale = Object.hasOwn(TEXTS, wish) ? wish : "en";
  const name = BRAND.name.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const page = `<!doctype html><html lang="${locale}"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${name}</title><style>${STYLE}</style>
    <main><h1>${name}</h1><p>${TEXTS[locale]["error.offline"]}</p>
    <a href="">${TEXTS[locale]["nav.retry"]}</a></main></html>`;
  const policy = "default-src 'none'; style-src 'unsafe-inline'";
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": policy };
  return new Response(page, { headers });
}

const openPages = () => clients.matchAll({ type: "window", includeUncontrolled: true });

// Even over the page that it is about: Safari ends a subscription whose pushes show nothing.
async function show({ title, body, lang, tag, url }) {
  const look = { body, lang, tag, renotify: true, icon: BRAND.icon, data: url };
  await registration.showNotification(BRAND.isOwn ? `${title} · ${BRAND.name}` : title, look);
  for (const page of await openPages()) page.postMessage("push");
}

// No other page is taken over, since a match may be running there.
async function open(path) {
  const url = new URL(path, location.origin).href;
  const page = (await openPages()).find((own) => own.url === url);
  return page ? page.focus() : clients.openWindow(url);
}

addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(offlinePage));
});
