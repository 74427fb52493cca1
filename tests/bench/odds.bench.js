// The last case of odds.jsonl through the npm package, which is compiled as the app is; and typing during an estimate.
import { readFileSync } from "node:fs";
import { ROOT, openPackage, test } from "../support/packages.js";
import { expect } from "../support/player.js";
import { percentile, slowDown } from "./figures.js";

const { question, answer } = JSON.parse(readFileSync(`${ROOT}crates/rules/tests/rules/cases/odds.jsonl`, "utf8").trim().split("\n").at(-1));

test("a sword on a knight", async ({ page, outside }) => {
  await openPackage(page, outside);
  await slowDown(page);
  const times = [];
  for (let run = 0; run < 100; run += 1) {
    const [start, down, end] = await page.evaluate((question) => [performance.now(), window.ask(question).down_after, performance.now()], question);
    expect(down.at(-1)).toBeCloseTo(answer.down_after.at(-1), 9);
    times.push(end - start);
  }
  console.log(`odds in Chromium: first ${times[0].toFixed(1)} ms, median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms (target 16)`);
});

test("how long a task waits during an estimate", async ({ page, player }) => {
  await player.open("#/odds");
  await player.tap("Swap", "Many blows", "What if");
  await slowDown(page);
  await player.fill("Critical, % of hits", "5");
  const start = Date.now();
  const waits = await page.evaluate(async () => {
    const waits = [];
    while (document.querySelector(".working")) {
      const asked = performance.now();
      await new Promise((resolve) => setTimeout(resolve));
      waits.push(performance.now() - asked);
    }
    return waits;
  });
  console.log(`an estimate of 10,000 runs: ${Date.now() - start} ms; a task waits ${percentile(waits, 0.95).toFixed(1)} ms at the 95th percentile`);
});
