// The service worker. The export writes it at the root, after a line that sets SITE.
const worker = /** @type {any} */ (self);
/** @type {{ version: string, files: string[] }} */
const { version, files } = worker.SITE;
const scope = worker.registration.scope;
const PREFIX = `mia-edu ${scope} `;
// These are named by their content, so an earlier version's copy will do.
const UNCHANGING = /^(assets|python)\//;
const AT_ONCE = 4;

/** The oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  const url = new URL(file, scope).href;
  if (await cache.match(url)) return; // from an attempt that the network cut short
  const isUnchanging = UNCHANGING.test(file);
  const answer =
    (isUnchanging && (await caches.match(url))) ||
    (await fetch(url, { cache: isUnchanging ? "force-cache" : "no-cache" }));
  if (!answer.ok) throw new Error(`${answer.status}: ${file}`);
  const content = await answer.blob();
  // While an upload is under way, the host has pages of two versions.
  if (file.endsWith(".html") && !(await content.text()).includes(version)) throw new Error(file);
  // Made anew, since a browser will not show a page that was kept after a redirection.
  await cache.put(url, new Response(content));
}

async function install() {
  const [cache, left] = [await caches.open(PREFIX + version), [...files]];
  const keepAll = async () => {
    for (let file = left.pop(); file; file = left.pop()) await keep(cache, file);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepAll));
  await cache.put(`${scope}whole`, new Response(""));
  await worker.skipWaiting();
}

/** The last whole version stays, for a tab that is still playing with it. */
async function activate() {
  let isLastKept = false;
  for (const name of (await ownCaches()).reverse()) {
    if (name === PREFIX + version) continue;
    if (isLastKept || !(await caches.match(`${scope}whole`, { cacheName: name }))) {
      await caches.delete(name);
    } else isLastKept = true;
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const where = UNCHANGING.test(url.slice(scope.length)) ? {} : { cacheName: PREFIX + version };
  // Some hosts drop ".html" from an address.
  const kept = (await caches.match(url, where)) ?? (await caches.match(`${url}.html`, where));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request));
});
