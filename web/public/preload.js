// Asks for the user's language while the wasm is on its way. `i18n/language.rs` makes the same choice.
/* global LANGUAGES, localePath */

/** @returns {void} */
function preloadLanguage() {
  const tags = [localStorage.getItem("gambeson.language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0] ?? "");
  const href = localePath(tags.find((tag) => LANGUAGES.includes(tag)) ?? "en");
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));
}

try {
  // The one-file app has no stamp, and holds its languages.
  if (document.querySelector("meta[name=build]")) preloadLanguage();
} catch {
  // Where storage is blocked, the app asks a moment later.
}
