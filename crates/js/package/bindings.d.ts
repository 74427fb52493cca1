// For the type check. `cargo xtask dist` generates the script.
export { ask } from "./index.js";
export function initSync(options: { module: BufferSource }): unknown;
export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
