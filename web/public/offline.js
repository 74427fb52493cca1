// The page's side of the service worker, and installing. It needs no wasm, so a broken build can still be updated.
/* exported offline, keepOffline, takeUpdate, installApp */

const WORKER = new URL("service-worker.js", location.href).href;

/** @returns {boolean} */
function isKept() {
  return location.protocol === "file:" || navigator.serviceWorker?.controller?.scriptURL === WORKER;
}

/**
 * `platform/offline.rs` reads it at each "offline-change".
 * @type {{ state: "impossible" | "preparing" | "ready" | "failed", update: boolean, installable: boolean }}
 */
const offline = { state: isKept() ? "ready" : "impossible", update: false, installable: false };
/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registering;
/** @type {Event & { prompt?: () => Promise<unknown> } | undefined} */
let installOffer;

/**
 * @param {Partial<typeof offline>} news
 * @returns {void}
 */
function tellOffline(news) {
  Object.assign(offline, news);
  dispatchEvent(new Event("offline-change"));
}

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
async function register() {
  // Only `cargo xtask dist` stamps a build. Plain http has no service worker.
  if (!document.querySelector("meta[name=build]") || !navigator.serviceWorker) return undefined;
  const workers = navigator.serviceWorker;
  let controlled = isKept();
  tellOffline({ state: controlled ? "ready" : "preparing" });
  workers.addEventListener("controllerchange", () => {
    // Another tab has taken an update, and this one runs the old build until its user agrees.
    if (controlled) tellOffline({ update: true });
    controlled = true;
  });
  const registration = await workers.register(WORKER, { updateViaCache: "none" });
  const look = () => {
    const { active, waiting, installing } = registration;
    installing?.addEventListener("statechange", look);
    const state = active ? "ready" : installing || waiting ? "preparing" : "failed";
    tellOffline({ state, update: offline.update || Boolean(active && waiting) });
  };
  registration.addEventListener("updatefound", look);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  look();
  return registration;
}

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
function registered() {
  registering ??= register().catch(() => void (offline.state === "ready" || tellOffline({ state: "failed" })));
  return registering;
}

/**
 * Reloads, into the new build if one is waiting.
 * @returns {Promise<void>}
 */
async function takeUpdate() {
  const waiting = (await registered())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "installed" || location.reload());
  waiting.postMessage("take over");
}

/** @returns {void} */
function installApp() {
  installOffer?.prompt?.().catch(() => {});
  tellOffline({ installable: false });
}

/**
 * Called once the app is usable, so that the worker's downloads never hold it up.
 * @returns {void}
 */
function keepOffline() {
  void registered();
}


addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = event;
  tellOffline({ installable: true });
});
