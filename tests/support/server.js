import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

const { GAMBESON_SITE } = process.env;
export const SITE = GAMBESON_SITE ? pathToFileURL(`${GAMBESON_SITE}/`) : new URL("../../dist/site/", import.meta.url);
// Every test runs under a sub-path, as on a shared host.
const BASE = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves a build on a free port. `site.edit` may change or withhold each file, `site.sent` lists them, and `site.folder` is the build.
 * `site.relays` always takes the place of the build's public ones.
 */
export async function serve(headers = {}, folder = SITE) {
  const site = { folder, sent: [], relays: [], edit: (file, body) => body };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(BASE.length) || "index.html";
    const found = pathname.startsWith(BASE) && (await readFile(new URL(`./${file}`, site.folder)).catch(() => null));
    const body = found && site.edit(file, file === "relays.json" ? JSON.stringify(site.relays) : found);
    site.sent.push(file);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream", ...headers });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${BASE}`, stop });
}
