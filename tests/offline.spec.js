import { readdirSync } from "node:fs";
import { expect, Player, test as base, watch } from "./support/player.js";
import { serve } from "./support/server.js";

// Each test has a host of its own, to stop or to change.
const test = base.extend({
  host: async ({ context }, use) => {
    const host = await serve({ "cache-control": "max-age=600" });
    const faults = watch(context, host.url);
    await use(host);
    host.stop();
    expect(faults).toEqual([]);
  },
  visitor: async ({ host, page }, use) => {
    const visitor = new Player(page, host.url);
    await visitor.open("#/data");
    await expect(page.getByRole("main")).toContainText("Ready to work offline.");
    await use(visitor);
  },
});
test.use({ serviceWorkers: "allow" });

const build = (page) => page.locator("meta[name=build]").getAttribute("content");
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Stamps these files as build B. */
async function deploy(host, page, files) {
  const old = await build(page);
  host.edit = (file, body) => (files.includes(file) ? String(body).replace(old, "build-b") : body);
}

test("one visit is enough for every screen and language, and fetches each part once", { tag: "@core" }, async ({ context, host, page, visitor }) => {
  const parts = readdirSync(host.folder).filter((file) => file.endsWith(".wasm"));
  expect(host.sent.filter((file) => file.endsWith(".wasm")).sort()).toEqual(parts.sort());
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  host.stop();
  await page.close();
  const back = new Player(await context.newPage(), visitor.url);
  await back.open("?from=home#/fight");
  await back.tap("Sample fight", "More", "Русский");
  await expect(back.page.getByRole("heading", { name: "Ещё" })).toBeVisible();
});

test("the browser finds it installable, with no icon that it must lay out", async ({ context, host, page, visitor }) => {
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).url).toBe(`${visitor.url}manifest.webmanifest`);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(host.sent.filter((file) => file.startsWith("icon") && !file.endsWith(".png"))).toEqual([]);
});

test("an update is offered, waits for each tab's user, and keeps the fight", { tag: "@core" }, async ({ context, host, page, visitor }) => {
  await page.evaluate(() => caches.open("another app"));
  const other = new Player(await context.newPage(), host.url);
  await other.open();
  await visitor.tap("Fight", "Sample fight", "Next", "Attack", "Archer");
  await visitor.key(7);
  await deploy(host, page, ["index.html", "service-worker.js"]);
  await comeBack(page);
  await expect(other.control("Update")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Damage" })).toHaveValue("7");
  await visitor.go("Fight");
  await visitor.tap("Update");
  await expect(page.locator("meta[name=build]")).toHaveAttribute("content", "build-b");
  await expect(page.locator(".combatant[aria-current]")).toContainText("Orc 1");
  await expect.poll(() => cacheNames(page)).toEqual(["another app", `gambeson ${host.url} build-b`]);
  expect(await build(other.page)).not.toBe("build-b");
  await other.tap("Update");
  await expect(other.page.locator("meta[name=build]")).toHaveAttribute("content", "build-b");
});

test("a build that is only half uploaded is not taken", async ({ host, page, visitor }) => {
  const before = await cacheNames(page);
  await deploy(host, page, ["service-worker.js"]);
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect([fate, await cacheNames(page)]).toEqual(["redundant", before]);
  await expect(visitor.control("Update")).toBeHidden();
});

test("a language file of another build is not used", async ({ page, player }) => {
  await page.context().route("**/ru.ftl*", (route) => route.fulfill({ body: "nav-more = Другое\n" }));
  await player.open("#/more");
  await player.tap("Русский");
  await expect(page.getByRole("status")).toContainText("could not be loaded");
});

const HOSTS = {
  "adds scripts to the page": (file, body) =>
    file === "index.html" ? String(body).replace("</body>", '<script src="missing.js"></script><script src="service-worker.js"></script></body>') : body,
  "recompresses images": (file, body) => (file.endsWith(".png") ? Buffer.concat([body, Buffer.from("\n")]) : body),
  "serves only the endings that it knows": (file, body) => /\.(html|js|wasm|png|svg|txt)$/.test(file) && body,
};

for (const [name, edit] of Object.entries(HOSTS)) {
  base(`on a host that ${name}, it starts and works offline`, async ({ context, page }) => {
    const host = await serve();
    host.edit = edit;
    await new Player(page, host.url).open("#/data");
    await expect(page.getByRole("main")).toContainText("Ready to work offline.");
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.stop();
    await new Player(await context.newPage(), host.url).hitApplyReload(9, "Left leg", "9 / 16");
  });
}

for (const ending of [".wasm", ".js", ".txt"]) {
  base(`without its ${ending} files, it says that it cannot start`, async ({ page }) => {
    const host = await serve();
    host.edit = (file, body) => !file.endsWith(ending) && body;
    await page.goto(host.url);
    await expect(page.locator(".rescue [role=alert]")).toHaveText(ending === ".txt" ? "⚠" : /could not start/);
    host.stop();
  });
}

test("a build whose wasm is broken never replaces the one that works", async ({ host, page, visitor }) => {
  const old = await build(page);
  host.edit = (file, body) => (file.endsWith(".wasm") ? body.subarray(1) : /html$|worker/.test(file) ? String(body).replace(old, "build-b") : body);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  await visitor.reload();
  expect([fate, await build(page)]).toEqual(["redundant", old]);
});
