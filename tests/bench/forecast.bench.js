// Four against eight with critical events, from the tap that changes the fight, slowed 4×.
import { chance, expectWhole, headline, prepareAmbush } from "../support/forecast.js";
import { centre, drag, drawTheMill } from "../support/map.js";
import { test } from "../support/player.js";
import { LAPTOP } from "../support/table.js";
import { slowDown } from "./figures.js";

test.use(LAPTOP);

/** Runs in the page. The ms from the next click to the frames with the first figure, 10,000 runs and the last tip. */
async function watch() {
  const { timeStamp } = await new Promise((resolve) => addEventListener("click", resolve, { capture: true, once: true }));
  const [times, frames] = [{}, []];
  for (let last = null; times.all === undefined; ) {
    await new Promise(requestAnimationFrame);
    const [now, report] = [performance.now(), document.querySelector(".forecast")];
    const runs = Number(report.dataset.runs);
    if (last !== null) frames.push(now - last);
    if (runs < 10_000) times.first ??= now - timeStamp;
    if (times.first === undefined) continue;
    last = now;
    if (runs >= 10_000) times.runs ??= now - timeStamp;
    if (report.getAttribute("aria-busy") === "false") times.all = now - timeStamp;
  }
  return { ...times, longest: Math.max(...frames), long: frames.filter((frame) => frame > 50).length, frames: frames.length };
}

for (const isOnAMap of [false, true]) {
  test(isOnAMap ? "at the mill" : "without a map", async ({ page, player }, { title }) => {
    test.setTimeout(400_000);
    await prepareAmbush(player, { archer: 2, orc: 1, wolf: 2 });
    await player.tap("Done");
    if (isOnAMap) {
      await player.tap(player.words["fight-menu"], "Map");
      await drawTheMill(player);
      await drag(player, centre(3, 4), centre(4, 7));
      await drag(player, centre(12, 2), centre(12, 11));
    }
    await chance(player);
    await player.press(headline(player));
    await expectWhole(player);
    for (let round = 0; round < 3; round += 1) {
      const session = await slowDown(page);
      const watched = page.evaluate(watch);
      await player.tap("One fewer: Wolf");
      const { first, runs, all, longest, long, frames } = await watched;
      const ms = (time) => `${time.toFixed(0)} ms`;
      console.log(`forecast ${title}: first figure ${ms(first)}, 10,000 runs ${ms(runs)}, with its tips ${ms(all)}; the longest frame ${ms(longest)}, ${long} of ${frames} over 50`);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await player.tap("Undo");
      await page.waitForTimeout(1000);
      await expectWhole(player);
    }
  });
}
