// Keeps one build as a whole, and serves only that. `cargo xtask dist` puts the build in place of the line below.

/** @type {{ id: string, files: Record<string, string> }} Each file's path, with its hash. */
const BUILD = { id: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PAGE = "index.html";
// Other apps, and other copies of this one, may share the origin.
const OURS = `gambeson ${SCOPE} `;
const CACHE = OURS + BUILD.id;
// The app works without these. Hosts recompress them, or will not serve them.
const TRIMMINGS = /\.(png|webmanifest)$/;

/**
 * Refuses a file of any other build, where that could matter.
 * @param {string} path
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function download(path, cache) {
  const integrity = TRIMMINGS.test(path) ? "" : (BUILD.files[path] ?? "");
  const response = await fetch(SCOPE + path, { cache, integrity });
  const body = await response.blob();
  // Some hosts add to a page, so it is known by its stamp and not by a hash.
  if (!response.ok || (path === PAGE && !(await body.text()).includes(BUILD.id))) throw new Error(`not of this build: ${path}`);
  // A fresh response, since a navigation refuses one that was redirected.
  return new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

/** @returns {Promise<void>} */
async function keepBuild() {
  const paths = [PAGE, ...Object.keys(BUILD.files)];
  const get = (/** @type {string} */ path) => download(path, "force-cache").catch(() => download(path, "reload"));
  const getTrimming = (/** @type {string} */ path) => download(path, "no-cache").catch(() => undefined);
  const files = await Promise.all(paths.map(async (path) => ({ path, response: await (TRIMMINGS.test(path) ? getTrimming : get)(path) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => response && cache.put(SCOPE + path, response)));
}

/** @returns {Promise<void>} */
async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function answer(event, path) {
  const kept = await caches.match(SCOPE + path, { cacheName: CACHE }).catch(() => undefined);
  // Something else on this origin has cleared the cache.
  if (!kept && path === PAGE) event.waitUntil(keepBuild().catch(() => {}));
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const path = address.slice(SCOPE.length) || PAGE;
  // `relays.json` is in no build, so it always comes from the host.
  const ours = path === PAGE || Object.hasOwn(BUILD.files, path);
  if (ours && address.startsWith(SCOPE) && event.request.method === "GET") event.respondWith(answer(event, path));
});
