// Before version 115, Chrome compiles no wasm of this size at once on the main thread. Node cannot `require` a module
// that waits, so it gets `index.js`.
import init from "./bindings.js";
import base64 from "./wasm.js";

await init({ module_or_path: Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0)) });

export { ask } from "./bindings.js";
