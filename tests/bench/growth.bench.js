// A usual save beside one with ten times the characters and log, with the CPU slowed 4×. Medians of five.
import { crowdedFight, lengthenLog } from "../support/crowd.js";
import { expect, test } from "../support/player.js";

const RUNS = 5;
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

/** Runs in the page before the app does. */
function addProbes() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.wasmMemory ??= made.instance.exports.memory;
    return made;
  };
  window.shown = (selector) =>
    new Promise(function wait(resolve) {
      requestAnimationFrame(() => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : wait(resolve)));
    });
  window.started = window.shown(".pool");
}

for (const [characters, entries] of [[20, 1_000], [200, 10_000]]) {
  test(`${characters} characters and ${entries} entries`, async ({ context, page, player }) => {
    await crowdedFight(player, characters);
    await lengthenLog(player, entries);
    for (let turn = 0; turn < 130; turn += 1) await page.keyboard.press("n");
    await page.addInitScript(addProbes);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const times = { start: [], fight: [], log: [] };
    const open = (hash, selector) => page.evaluate(async ([hash, selector]) => ((location.hash = hash), -performance.now() + (await window.shown(selector))), [hash, selector]);
    for (let run = 0; run < RUNS; run += 1) {
      await player.go("Sheet");
      await player.reload();
      times.start.push(await page.evaluate(() => window.started));
      await page.waitForLoadState("networkidle");
      times.fight.push(await open("#/fight", ".combatant"));
      await expect(page.locator(".combatant")).toHaveCount(characters);
      times.log.push(await open("#/log", ".filter + *"));
    }
    const memory = await page.evaluate(() => (window.wasmMemory.buffer.byteLength / 1e6).toFixed(1));
    const figures = Object.entries(times).map(([name, values]) => `${name} ${median(values)} ms`);
    console.log(`${characters} characters, ${entries} entries: ${figures.join(", ")}, ${memory} MB of memory`);
  });
}
