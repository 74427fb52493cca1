// Apply, on the last release and on this build, by the clock in clock.js. HITS=5 makes a shorter run.
import { pathToFileURL } from "node:url";
import { crowdedFight, lengthenLog } from "../support/crowd.js";
import { expect, Player, test } from "../support/player.js";
import { serve } from "../support/server.js";
import { addClock } from "./clock.js";
import { percentile } from "./figures.js";

const SLOWDOWN = 4;
const HITS = Number(process.env.HITS ?? 60);
const PARTS = ["Left leg", "Torso", "Right arm", "Head"];
const SCREENS = { phone: {}, wide: { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false } };
const CROWDS = [
  { combatants: 20, entries: 1 },
  { combatants: 200, entries: 10_000 },
];

/** A player who is about to strike Orc 2. */
async function prepare(browser, url, { combatants, entries }) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const player = new Player(page, url);
  await crowdedFight(player, combatants);
  await lengthenLog(player, entries);
  // A full undo stack is the usual state, and the dearer one.
  for (let turn = 0; turn < 130; turn += 1) await page.keyboard.press("n");
  await player.saved();
  await player.tap("Attack", "Orc 2");
  await page.evaluate(addClock);
  return { player, session: await context.newCDPSession(page), times: [], numbersRight: [] };
}

/** The same hit each time for the same `number`, so that both builds do the same work. */
async function timeHit({ player, session, numbersRight }, number) {
  const { page } = player;
  await player.key(7 + (number % 3));
  await player.press(player.control(PARTS[number % PARTS.length], page.locator(".hit")));
  const apply = player.control("Apply", page.locator(".hit footer"));
  await expect(apply).toBeEnabled();
  const { x, y } = await apply.boundingBox();

  // A slowed page keeps a core busy even when idle, so only the one being timed is slowed.
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  // Asked for beforehand, so that the question itself is not timed.
  const timing = page.evaluate(() => window.timeNextClick());
  await page.waitForTimeout(400);
  // A finger rests on the button for a moment. The clock starts when it lifts.
  await page.mouse.click(x + 20, y + 20, { delay: 80 });
  const time = await timing;
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  await expect(page.locator(".result .done")).toBeVisible();
  expect(time).toBeGreaterThan(0);
  numbersRight.push(await page.evaluate(() => window.numbersRight));
  return time;
}

function figures(times) {
  const [median, high] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0).padStart(4));
  return `median ${median} ms, 95th percentile ${high} ms`;
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const crowd of CROWDS) {
      test(`${crowd.combatants} combatants`, async ({ browser, site }) => {
        test.setTimeout(120_000 + HITS * 15_000);
        const folder = process.env.GAMBESON_RELEASED_SITE;
        expect(folder, "the released site, which `cargo xtask bench apply` builds").toBeTruthy();
        const releasedSite = await serve({}, pathToFileURL(`${folder}/`));
        const released = await prepare(browser, releasedSite.url, crowd);
        const current = await prepare(browser, site, crowd);

        for (let number = 0; number < HITS; number += 1) {
          const order = number % 2 === 0 ? [released, current] : [current, released];
          for (const build of order) build.times.push(await timeHit(build, number));
          const verdict = async ({ player }) => (await player.result.locator(".verdict > :first-child").textContent()).match(/\d+/)?.[0];
          expect(await verdict(current), "both builds deal the same harm").toBe(await verdict(released));
        }
        const name = `${screen}, ${crowd.combatants} combatants`.padEnd(21);
        console.log(`${name} | release: ${figures(released.times)} | this build: ${figures(current.numbersRight)} | and on disk: ${figures(current.times)}`);

        for (const { player } of [released, current]) await player.page.context().close();
        releasedSite.stop();
      });
    }
  });
}

for (const late of ["text", "field"]) {
  test(`the clock waits for a late ${late}, and not for the Saved mark, a toast or an animation`, async ({ page }) => {
    await page.setContent('<button>Apply</button><p class="tag">16</p><input value="9"><nav><a class="saving"></a></nav><div class="toast"></div>');
    await page.evaluate(addClock);
    const { time, changed, decorated } = await page.evaluate(async (late) => {
      const find = (selector) => document.querySelector(selector);
      const wait = (ms) => new Promise((later) => setTimeout(later, ms));
      const timing = window.timeNextClick();
      const start = performance.now();
      find("button").click();
      await wait(0);
      find("button").disabled = true;

      await wait(200);
      if (late === "text") find("p").firstChild.data = "9";
      if (late === "field") find("input").value = "";
      const changed = performance.now() - start;

      await wait(300);
      find(".saving").textContent = "Saved";
      find(".toast").textContent = "Done";
      find("p").className = "tag pulse";
      return { changed, decorated: performance.now() - start, time: await timing };
    }, late);
    expect(time).toBeGreaterThan(changed - 1);
    expect(time).toBeLessThan(decorated);
  });
}
