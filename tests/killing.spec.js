// Kills the whole browser in mid-play. KILLS=100 makes a longer run.
import { chromium } from "@playwright/test";
import { expect, Player, test } from "./support/player.js";

const KILLS = Number(process.env.KILLS ?? 4);

/** Runs in the page. Passes turns without end, and reports the turn whenever the app says "Saved". */
function playOn() {
  const turn = () => {
    const rows = [...document.querySelectorAll(".combatant")];
    const round = Number(/\d+/.exec(document.querySelector("h1").textContent));
    return round * rows.length + rows.findIndex((row) => row.ariaCurrent);
  };
  const saving = document.querySelector("nav .saving");
  new MutationObserver(() => saving.textContent === "Saved" && console.log(`saved ${turn()}`)).observe(saving, { subtree: true, characterData: true });
  // On a slow machine the writes would never catch up, so every eighth tap waits for them.
  let taps = 0;
  setInterval(() => (taps % 8 > 0 || saving.textContent === "Saved") && (document.querySelector(".next").click(), (taps += 1)), 25);
  return turn();
}

test("killing the browser at random moments loses nothing that was shown as saved", async ({ site, viewport }, { outputDir }) => {
  test.setTimeout(KILLS * 30_000);
  let [shown, seed] = [0, 20];
  for (let kills = 0; kills <= KILLS; kills += 1) {
    const context = await chromium.launchPersistentContext(outputDir, { executablePath: process.env.CHROMIUM, viewport, locale: "en" });
    const player = new Player(await context.newPage(), site);
    await player.open("#/fight");
    if (kills === 0) await player.tap("Sample fight");
    await player.saved();
    await expect(player.page.getByRole("alert")).toBeHidden();
    const before = shown;
    player.page.on("console", (message) => (shown = Number(/^saved (\d+)$/.exec(message.text())?.[1] ?? shown)));
    expect(await player.page.evaluate(playOn), `after ${kills} kills`).toBeGreaterThanOrEqual(before);

    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    await expect.poll(() => shown).toBeGreaterThan(before);
    seed = (seed * 48_271) % 2_147_483_647;
    await new Promise((later) => setTimeout(later, seed % 700));
    // Playwright starts the browser as the leader of a process group of its own.
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await context.close().catch(() => {});
  }
});
