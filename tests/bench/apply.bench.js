// Apply-to-paint: from the click's own time stamp to the first task after the frame that shows the result.
// The rest of the screen follows, and is timed in the same way.
import { crowdedFight, lengthenLog } from "../support/crowd.js";
import { expect, test } from "../support/player.js";

const SLOWDOWN = 4;
const HITS = 60;
const SCREENS = { phone: {}, wide: { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false } };

function timeNextClick() {
  const painted = (look) =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const [seen, { port1, port2 }] = [document.querySelector(look) !== null, new MessageChannel()];
        port1.onmessage = () => resolve(seen && performance.now());
        port2.postMessage(null);
      }),
    );
  return new Promise((resolve) => {
    const measure = async ({ timeStamp }) => {
      const result = await painted(".result .done");
      let rest = false;
      while (result && !rest) rest = await painted(".result .pulse");
      resolve(result && { result: result - timeStamp, rest: rest - timeStamp });
    };
    addEventListener("click", measure, { capture: true, once: true });
  });
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    for (const [combatants, entries, target] of [[20, 1, 50], [200, 10_000, 100]]) {
      test(`${combatants} combatants`, async ({ context, page, player }) => {
        await crowdedFight(player, combatants);
        await lengthenLog(player, entries);
        // A full undo stack is the usual state, and the dearer one.
        for (let turn = 0; turn < 130; turn += 1) await page.keyboard.press("n");
        await player.saved();
        await player.tap("Attack", "Orc 2");
        await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
        const spot = (selector) => page.locator(selector).boundingBox().then(({ x, y }) => [x + 20, y + 20]);
        const [roll, apply, times] = [await spot(".roll"), await spot(".hit footer .primary"), []];
        for (let hit = 0; hit < HITS; hit += 1) {
          await page.mouse.click(...roll);
          await page.waitForTimeout(400);
          // Asked for beforehand, so that the question itself is not timed.
          const timing = page.evaluate(timeNextClick);
          // A finger rests on the button for a moment. The clock starts when it lifts.
          await page.mouse.click(...apply, { delay: 80 });
          times.push(await timing);
          expect(times.at(-1), "the first frame shows the result").toBeTruthy();
          await player.saved();
          await page.waitForTimeout(100);
        }
        const figures = (key) => {
          const sorted = times.map((time) => time[key].toFixed(0)).toSorted((a, b) => a - b);
          return `median ${sorted[HITS / 2 - 1]} ms, 95th percentile ${sorted[Math.ceil(0.95 * HITS) - 1]} ms`;
        };
        console.log(`${screen}, ${combatants} combatants: ${figures("result")} (target ${target}); the rest: ${figures("rest")}`);
      });
    }
  });
}
