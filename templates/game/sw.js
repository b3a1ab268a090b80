// Keeps hashed assets and pages rendered for nobody. A page as it was served is never stored.

/** @type { {name: string, assets: string[], home: string, pages: Record<string, string>} } */
const RELEASE = JSON.parse("{{ release|escapejs }}");

// {% verbatim %}
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `2048z-${RELEASE.name}`;
const HASHED = /^\/(static\/.+\.[0-9a-f]{12}\.\w+|([\w-]+\/)?game\/[0-9a-f]{12}\/.+)$/;
const PATIENCE_MS = 5000;

worker.addEventListener("install", (event) => {
  event.waitUntil(fill());
  worker.skipWaiting();
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function fill() {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(RELEASE.pages[RELEASE.home], { ignoreVary: true }))) {
    await cache.addAll(RELEASE.assets);
  }
}

async function takeOver() {
  // The release before stays, for pages that are still open and may yet import its modules.
  const older = (await caches.keys()).filter((name) => name.startsWith("2048z-") && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  // After a quick change of language, the worker before may have deleted this cache as it filled.
  await fill();
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin) return;
  if (HASHED.test(pathname)) return event.respondWith(asset(event));
  if (event.request.mode !== "navigate") return;
  const translated = RELEASE.home + pathname.slice(1);
  if (RELEASE.pages[pathname]) event.respondWith(page(event.request, RELEASE.pages[pathname]));
  else if (RELEASE.pages[translated]) {
    // With no network, a shared link or an English bookmark leads to the language that is here.
    event.respondWith(fetch(event.request).catch(() => Response.redirect(translated)));
  }
});

/** @param {FetchEvent} event */
async function asset(event) {
  const { request } = event;
  const cache = await caches.open(CACHE);
  const own = await cache.match(request, { ignoreVary: true });
  if (own) return own;
  const response = (await caches.match(request, { ignoreVary: true })) ?? (await fetch(request));
  if (response.ok) event.waitUntil(cache.put(request, response.clone()));
  return response;
}

/** The network first, so that a new release arrives at once. @param {Request} request */
async function page(request, /** @type {string} */ offlineUrl) {
  const online = fetch(request);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([online, tooSlow]).catch(() => {});
  if (response && response.status < 500) return response;
  return (await caches.match(offlineUrl, { ignoreVary: true })) ?? online;
}
// {% endverbatim %}
