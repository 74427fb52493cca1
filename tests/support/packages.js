import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { serve } from "./server.js";
import { test as base } from "./player.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export function built(ending) {
  return join(ROOT, "dist", readdirSync(join(ROOT, "dist")).find((name) => name.endsWith(ending)));
}

export const test = base.extend({
  // An empty folder outside the checkout.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, use) => {
    const path = mkdtempSync(join(tmpdir(), "gambeson-"));
    const servers = [];
    const outside = {
      path,
      write: (name, text) => writeFileSync(join(path, name), text),
      run: (program, ...options) => execFileSync(program, options, { cwd: path, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } }),
      serve: async (folder) => servers[servers.push(await serve({}, pathToFileURL(join(path, folder, "/")))) - 1].url,
      install() {
        outside.write("package.json", '{ "type": "module" }');
        outside.run("npm", "install", "--offline", "--no-audit", "--no-fund", built(".tgz"));
      },
    };
    await use(outside);
    servers.forEach((server) => server.stop());
    rmSync(path, { recursive: true, force: true });
  },
});

/** Opens a page that has the package's `ask` as a global. */
export async function openPackage(page, outside) {
  outside.install();
  outside.write("index.html", '<script type="module">import { ask } from "./node_modules/gambeson/index.js"; window.ask = ask;</script>');
  await page.goto(await outside.serve("."));
}
