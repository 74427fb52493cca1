import { crowdedFight, lengthenLog } from "./support/crowd.js";
import { expect, Player, test } from "./support/player.js";

const WIDE = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

/** The bytes written and the rows redrawn by one hit. */
async function cost(browser, site, combatants, entries) {
  const context = await browser.newContext(WIDE);
  const page = await context.newPage();
  const player = new Player(page, site);
  await crowdedFight(player, combatants);
  await lengthenLog(player, entries);
  await player.tap("Attack", "Orc 2");
  await player.key(9);
  await player.tap("Left leg");
  const drawings = () => page.locator(".combatant").evaluateAll((rows) => rows.map((row) => row.dataset.drawn));
  const before = await drawings();
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.written = 0;
    IDBObjectStore.prototype.put = function (row, key) {
      // A restore point is taken on a timer, apart from any hit.
      if (this.name !== "points") window.written += row.length;
      return put.call(this, row, key);
    };
  });
  await player.tap("Apply");
  await player.saved();
  await expect.poll(drawings).not.toEqual(before);
  const redrawn = (await drawings()).filter((count, index) => count !== before[index]).length;
  const written = await page.evaluate(() => window.written);
  await context.close();
  return { rows: before.length, redrawn, written };
}

test("the bytes written and the rows redrawn for one hit do not grow with the log or the fight", { tag: "@core" }, async ({ browser, site }) => {
  const small = await cost(browser, site, 3, 1);
  const large = await cost(browser, site, 200, 10_000);
  expect([small.rows, large.rows, small.redrawn, large.redrawn]).toEqual([3, 200, 1, 1]);
  expect(small.written).toBeGreaterThan(1_000);
  // The entry's number is written four times, and has four more digits.
  expect(large.written - small.written).toBe(16);
});

test("a hit has the browser style anew only what it changes", async ({ browser, site }) => {
  const context = await browser.newContext(WIDE);
  const player = new Player(await context.newPage(), site);
  await crowdedFight(player, 20);
  await player.tap("Attack", "Orc 2");
  // So that the next goes into the log above another.
  await player.key(2);
  await player.tap("Head", "Apply");
  await player.key(9);
  await player.press(player.control("Head", player.page.locator(".hit")));
  const session = await context.newCDPSession(player.page);
  const events = [];
  session.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await session.send("Tracing.start", { categories: "devtools.timeline,disabled-by-default-devtools.timeline.invalidationTracking" });
  await player.tap("Apply");
  await player.saved();
  await player.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await Promise.all([new Promise((ended) => session.once("Tracing.tracingComplete", ended)), session.send("Tracing.end")]);
  const most = Math.max(0, ...events.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount ?? 0));
  // The page has about a thousand elements.
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThan(200);
  const causes = events.filter(({ name }) => name === "StyleInvalidatorInvalidationTracking").map(({ args }) => args.data);
  expect(causes).not.toEqual([]);
  expect(causes.filter(({ reason, nodeName }) => reason.includes("subtree") && nodeName.startsWith("OL")), "lists that are styled anew as a whole").toEqual([]);
  await context.close();
});

test("a blow draws no other part of the figure anew, and the damage field keeps the focus", async ({ browser, site }) => {
  const context = await browser.newContext(WIDE);
  const page = await context.newPage();
  const player = new Player(page, site);
  await crowdedFight(player, 3);
  await player.tap("Attack", "Orc 2");
  await player.press(player.control("Head", page.locator(".hit")));
  const field = await page.locator(".entry.damage input").elementHandle();
  await field.focus();
  await page.keyboard.type("9");
  await expect(page.locator(".entry .sum")).toBeVisible();
  expect(await field.evaluate((input) => input === document.activeElement)).toBe(true);

  await page.locator(".hit .figure > svg").evaluate((figure) => {
    const parts = [...figure.querySelectorAll(".part")];
    window.touched = new Set();
    const watch = (part, place) => new MutationObserver(() => window.touched.add(place)).observe(part, { subtree: true, childList: true, attributes: true });
    parts.forEach(watch);
  });
  await player.tap("Apply");
  await expect(page.locator(".hit .flash")).toBeAttached();
  expect(await page.evaluate(() => [...window.touched])).toEqual([0]);
  expect(await field.evaluate((input) => input.isConnected)).toBe(true);
  await context.close();
});
