// For the type check. `cargo xtask dist` generates the script.
declare const base64: string;
export default base64;
