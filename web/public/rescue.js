// The plain screen for an app that cannot start or has crashed. It needs no wasm, and can still download the save.
/* global takeUpdate */
/* exported saveFile, databaseName, downloadSave, localePath, rescueWords, earlyLocale */

const LANGUAGES = ["en", "hu", "ru"];

/**
 * Some hosts serve only the endings that they know, so `cargo xtask dist` adds one. Only a build of that has a stamp.
 * @param {string} tag
 * @returns {string}
 */
function localePath(tag) {
  return `locales/${tag}.ftl${document.querySelector("meta[name=build]") ? ".txt" : ""}`;
}

/**
 * @param {string} name
 * @param {string | BlobPart[]} text Whole, or in parts.
 * @param {"json" | "csv" | "toml"} ending
 * @returns {void}
 */
function saveFile(name, text, ending) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text].flat(), { type: { csv: "text/csv", json: "application/json", toml: "application/toml" }[ending] }));
  link.download = `${name} ${new Date().toLocaleDateString("sv")}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {string} That of the campaign that is open, as `platform/campaign.rs` names it. */
function databaseName() {
  try {
    const id = sessionStorage.getItem("gambeson.open-campaign") ?? localStorage.getItem("gambeson.open-campaign") ?? "first";
    return id === "first" ? "gambeson" : `gambeson.${id}`;
  } catch {
    return "gambeson";
  }
}

/**
 * Downloads the rows just as they are stored, in the form that `Dump` reads. Says whether there were any.
 * @returns {Promise<boolean>}
 */
async function downloadSave() {
  try {
    const opening = indexedDB.open(databaseName());
    // An empty database would pass for a save with no stores.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    const database = await answerTo(opening);
    const stores = ["meta", "records", "journal"];
    const transaction = database.transaction(stores);
    // The other row of `meta` holds a live table's private key.
    const rows = (/** @type {string} */ name) => transaction.objectStore(name).getAll(name === "meta" ? "meta" : undefined);
    const [meta, records, journal] = await Promise.all(stores.map((name) => answerTo(rows(name))));
    database.close();
    saveFile("Gambeson", JSON.stringify({ format: "gambeson-save", meta: meta?.[0], records, journal }), "json");
    return true;
  } catch {
    return false;
  }
}

/** @returns {string} As `i18n/language.rs` chooses it. */
function wantedLanguage() {
  const tags = [...navigator.languages];
  try {
    tags.unshift(localStorage.getItem("gambeson.language") ?? "");
  } catch {
    // Where storage is blocked, nothing was chosen.
  }
  return tags.map((tag) => tag.split("-")[0] ?? "").find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** @type {Map<string, Promise<string>>} */
const locales = new Map();

/**
 * The text of a locale that the page has asked for by itself, so that the app need not ask again.
 * @param {string} path
 * @returns {Promise<string> | undefined}
 */
function earlyLocale(path) {
  const text = locales.get(path);
  locales.delete(path);
  return text;
}

/** @returns {Promise<(id: string) => string>} One-line messages in the user's language. */
async function rescueWords() {
  const tag = document.querySelector(".splash") ? wantedLanguage() : document.documentElement.lang;
  const path = localePath(tag);
  const inPage = document.getElementById(path)?.textContent;
  if (!inPage) locales.set(path, fetch(path).then((response) => response.text()).catch(() => ""));
  const source = inPage ?? (await locales.get(path)) ?? "";
  if (document.querySelector(".splash")) document.documentElement.lang = tag;
  return (id) => new RegExp(`^${id} *= *(.*)`, "m").exec(source)?.[1] ?? "";
}

/**
 * @param {string} message Its id.
 * @returns {Promise<void>}
 */
async function rescue(message) {
  const words = await rescueWords();
  if (document.querySelector(".rescue")) return;
  /** @type {(tag: string, textContent: string, more: object) => HTMLElement} */
  const make = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);
  const alert = make("p", words(message) || "⚠", {});
  alert.setAttribute("role", "alert");
  const download = async () => {
    if (!(await downloadSave())) alert.textContent = words("no-save");
  };
  const screen = make("main", "", { className: "splash rescue" });
  screen.append(
    make("h1", "Gambeson", {}),
    alert,
    make("button", words("download-save") || "⤓", { className: "button primary", onclick: download }),
    make("button", words("reload") || "↻", { className: "button", onclick: () => takeUpdate() }),
  );
  document.body.replaceChildren(screen);
}

/**
 * Whether the script that starts the app has failed. A host may add others, and an icon may be missing.
 * @param {ErrorEvent | PromiseRejectionEvent} event
 * @returns {boolean}
 */
function isStartFailing(event) {
  const ours = /gambeson[^/]*\.(js|wasm)/;
  if (event.target instanceof HTMLScriptElement) return ours.test(event.target.text);
  if (!(event instanceof ErrorEvent)) return event.reason instanceof Error && ours.test(event.reason.stack ?? "");
  // In the one file, every script has the page's own address.
  const isInPage = event.filename.split("#")[0] === location.href.split("#")[0];
  return isInPage || ours.test(event.filename) || (!event.filename && Boolean(event.error));
}

/**
 * Once the app runs, only an error that came through its wasm is fatal. Extensions throw others.
 * @param {ErrorEvent | PromiseRejectionEvent} event
 * @returns {void}
 */
function onFault(event) {
  if (event.target instanceof Element && !(event.target instanceof HTMLScriptElement)) return;
  /** @type {unknown} */
  const error = event instanceof PromiseRejectionEvent ? event.reason : event.error;
  const inWasm = error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ""));
  if (!document.querySelector("#app > .splash")) {
    if (inWasm) void rescue("crashed");
  } else if (inWasm || isStartFailing(event)) {
    void rescue("start-failed");
  }
}

addEventListener("error", onFault, { capture: true });
addEventListener("unhandledrejection", onFault);
