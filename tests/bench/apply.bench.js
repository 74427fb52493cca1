// Apply-to-paint: from the click's own time stamp to the first task after the frame that shows the result.
import { crowdedFight, lengthenLog } from "../support/crowd.js";
import { expect, test } from "../support/player.js";

const SLOWDOWN = 4;
const HITS = 60;
const SCREENS = { phone: {}, wide: { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false } };

function timeNextClick() {
  window.painted = new Promise((resolve) => {
    const measure = ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const shown = document.querySelector(".result .done") !== null;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ shown, milliseconds: performance.now() - timeStamp });
        port2.postMessage(null);
      });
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
          await page.evaluate(timeNextClick);
          // A finger rests on the button for a moment. The clock starts when it lifts.
          await page.mouse.click(...apply, { delay: 80 });
          const { shown, milliseconds } = await page.evaluate(() => window.painted);
          expect(shown).toBe(true);
          times.push(milliseconds);
          await player.saved();
          await page.waitForTimeout(100);
        }
        const percentile = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * HITS) - 1].toFixed(0);
        console.log(`${screen}, ${combatants} combatants: median ${percentile(0.5)} ms, 95th percentile ${percentile(0.95)} ms (target ${target})`);
      });
    }
  });
}
