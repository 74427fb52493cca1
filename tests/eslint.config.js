import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/results/**"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["crates/js/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  // Tests run in Node, and pass functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
