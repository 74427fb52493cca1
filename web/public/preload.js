// Gets the user's language and their save ready while the wasm is on its way.
/* global databaseName, localePath, wantedLanguage */

/** As in `platform/database`. */
const STORES = ["meta", "records", "journal", "points"];

/** @returns {void} */
function preloadLanguage() {
  const href = localePath(wantedLanguage());
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));
}

/**
 * The first connection is the slow one, and the app's own then opens at once.
 * @returns {void}
 */
function openDatabase() {
  const isFirstVisit = localStorage.length === 0;
  const opening = indexedDB.open(databaseName());
  // Later, one that is missing may have been deleted, and is the app's to make.
  opening.onupgradeneeded = () => (isFirstVisit ? STORES.forEach((name) => opening.result.createObjectStore(name)) : opening.transaction?.abort());
  opening.onerror = (event) => event.preventDefault();
  opening.onsuccess = () => (opening.result.onversionchange = () => opening.result.close());
}

// The one-file app has no stamp, and nothing to wait for.
if (document.querySelector("meta[name=build]")) {
  preloadLanguage();
  try {
    openDatabase();
  } catch {
    // Where storage is blocked, the app says so.
  }
}
