// The wasm is in a script, so that Node, browsers and bundlers all load it with no set-up.
import { initSync } from "./bindings.js";
import base64 from "./wasm.js";

initSync({ module: Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0)) });

export { ask } from "./bindings.js";
