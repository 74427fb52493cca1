// The budget for the bytes that come before the app is usable. `parts.spec.js` holds the app to these files.
import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { SITE } from "./support/server.js";

const BUDGET = 440_000;

const read = (file) => readFileSync(new URL(file, SITE));
const weigh = (file) => brotliCompressSync(read(file)).length;

test("the page, each file that it names and the largest language keep to the budget", { tag: "@core" }, () => {
  const page = read("index.html").toString();
  const named = readdirSync(SITE).filter((file) => page.includes(file) && !["index.html", "locales", "service-worker.js"].includes(file));
  expect(named).toContainEqual(expect.stringMatching(/_bg\.wasm$/));
  const language = Math.max(...readdirSync(new URL("locales", SITE)).map((file) => weigh(`locales/${file}`)));
  const total = ["index.html", ...named].reduce((sum, file) => sum + weigh(file), language);
  console.log(`${total} bytes with brotli come before the app is usable; the budget is ${BUDGET}`);
  expect(total).toBeLessThanOrEqual(BUDGET);
});
