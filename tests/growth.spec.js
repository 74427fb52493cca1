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
      window.written += row.length;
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

test("the bytes written and the rows redrawn for one hit do not grow with the log or the fight", async ({ browser, site }) => {
  const small = await cost(browser, site, 3, 1);
  const large = await cost(browser, site, 200, 10_000);
  expect([small.rows, large.rows, small.redrawn, large.redrawn]).toEqual([3, 200, 1, 1]);
  expect(small.written).toBeGreaterThan(1_000);
  // The entry's number is written four times, and has four more digits.
  expect(large.written - small.written).toBe(16);
});
