// The site's code comes in parts. These tests withhold all but the first.
import { expect, Player, test as base, watch } from "./support/player.js";
import { serve } from "./support/server.js";

const isLaterPart = (file) => file.endsWith(".wasm") && !file.endsWith("_bg.wasm");
const withheld = (file, body) => !isLaterPart(file) && body;
const given = (file, body) => body;

const test = base.extend({
  host: async ({ context }, use) => {
    const host = await serve();
    const faults = watch(context, host.url);
    await use(host);
    host.stop();
    expect(faults).toEqual([]);
  },
  visitor: ({ host, page }, use) => use(new Player(page, host.url)),
});

const hasAllParts = (page) => page.waitForResponse(/gambeson-odds-/).then(() => page.waitForLoadState("networkidle"));

for (const [size, viewport] of Object.entries({ phone: { width: 390, height: 664 }, laptop: { width: 1280, height: 800 } })) {
  test(`on a ${size}, the first part alone welcomes, takes a hit, saves it and undoes it`, async ({ host, page, visitor }) => {
    host.edit = withheld;
    await page.setViewportSize(viewport);
    await visitor.arrive();
    await visitor.tap("Try a hit", "Apply");
    await expect(visitor.result).toContainText("Applied");
    await visitor.tap("Undo", "Right leg", "Apply");
    await expect(visitor.result).toContainText("hit points 16 → 9");
    await visitor.saved();
    host.edit = given;
    await visitor.open();
    await visitor.expectHitPoints("9 / 16");
    await visitor.expectProtection("Right leg", 3);
  });
}

test("before the first control is shown, only a language and the files that the page names are asked for", { tag: "@core" }, async ({ host, page, visitor }) => {
  await page.addInitScript(() => new MutationObserver(() => (window.usable ??= document.querySelector("button") ? performance.now() : undefined)).observe(document, { subtree: true, childList: true }));
  await visitor.arrive();
  const asked = await page.evaluate(() => performance.getEntriesByType("resource").filter(({ startTime }) => startTime <= window.usable).map(({ name }) => name));
  const source = await (await page.request.get(host.url)).text();
  expect(asked.map((url) => url.replace(host.url, "")).filter((file) => !source.includes(file))).toEqual(["locales/en.ftl.txt"]);
});

test("a screen, a dialog and a tap whose part cannot be fetched each say so, and can be tried again", { tag: "@core" }, async ({ host, page, visitor }) => {
  host.edit = (file, body) => !/-(play|more|live|map|forecast|odds)-/.test(file) && body;
  await visitor.open();
  await visitor.tap("Share");
  await expect(page.locator(".toast")).toContainText("could not be fetched");
  await visitor.tap("Heal");
  await expect(visitor.dialog).toContainText("could not be fetched");
  await visitor.tap("Try again");
  await expect(visitor.dialog).toContainText("could not be fetched");
  host.edit = given;
  await visitor.tap("Try again");
  await expect(visitor.dialog.getByLabel("Points to heal", { exact: true })).toBeFocused();

  host.edit = withheld;
  await visitor.open("#/odds");
  await expect(page.getByRole("main")).toContainText("could not be fetched");
  host.edit = given;
  await visitor.tap("Try again");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Odds");
});

test("a slow part says that it is loading, and the rest works meanwhile", async ({ page, visitor }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/gambeson-play-/, (route) => held.then(() => route.continue()));
  await visitor.open();
  await visitor.go("Fight");
  await expect(page.getByRole("main")).toHaveText("Loading…");
  await visitor.returnToBlow();
  await expect(visitor.control("Blunt")).toBeVisible();
  await visitor.go("Fight");
  release();
  await expect(visitor.control("Sample fight")).toBeVisible();
});

base("a save whose reader cannot be fetched is left as it is, and the sample is not shown in its place", async ({ page }) => {
  const host = await serve();
  const visitor = new Player(page, host.url);
  await visitor.open();
  await visitor.startOwn("Anna");
  await visitor.saved();
  host.edit = withheld;
  await page.reload();
  await expect(page.locator(".rescue")).toContainText("could not start");
  expect(await visitor.download("Download")).toContain("Anna");
  host.edit = given;
  await visitor.tap("Reload");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Anna");

  await page.evaluate(() => localStorage.setItem("gambeson.language", "hu"));
  host.edit = (file, body) => (file.endsWith(".wasm") ? null : body);
  await page.reload();
  await expect(page.locator(".rescue")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "hu");
  host.stop();
});

test("every file of code is named for its build, and a page that is open outlives its host with no service worker", async ({ host, page, visitor }) => {
  await Promise.all([hasAllParts(page), visitor.open()]);
  const code = host.sent.filter((file) => /^gambeson.*\.(js|wasm)$/.test(file));
  expect(new Set(code.map((file) => file.match(/-([0-9a-f]{16})(_bg)?\./)[1])).size).toBe(1);
  host.stop();
  await visitor.tap("More", "Odds", "More", "Table", "More", "Catalogue", "Import a list");
  await expect(visitor.dialog).toContainText("Choose a file");
});
