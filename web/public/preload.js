// Says what the app is for, and gets the save ready, while the wasm is on its way.
/* global databaseName, rescueWords */

/** As in `platform/database`. */
const STORES = ["meta", "records", "journal", "points"];

/** @returns {Promise<void>} */
async function sayPurpose() {
  const words = await rescueWords();
  document.querySelector(".splash .purpose")?.append(words("welcome-line"));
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

// "interactive" comes before the app's own script has been fetched, and DOMContentLoaded only after.
if (document.readyState === "loading") document.addEventListener("readystatechange", () => void sayPurpose(), { once: true });
else void sayPurpose();

// The one-file app has no stamp, and nothing to wait for.
if (document.querySelector("meta[name=build]")) {
  try {
    openDatabase();
  } catch {
    // Where storage is blocked, the app says so.
  }
}
