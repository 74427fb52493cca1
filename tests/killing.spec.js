// Kills the whole browser in mid-play. KILLS=100 makes a longer run.
import { chromium } from "@playwright/test";
import { expect, Player, test } from "./support/player.js";

const KILLS = Number(process.env.KILLS ?? 4);
/** The damage of each hit in turn, so that a gap in the log shows. */
const DAMAGE = [5, 9, 6, 8, 7];
/** Enough that every hit of a long run still lowers them. */
const HIT_POINTS = 9_999;

/**
 * Runs in the page. Takes a hit and passes a turn without end, and reports how far the screen has got whenever the app
 * says "Saved". Returns the turn that it starts from.
 */
function playOn({ hits, damage }) {
  const pause = () => new Promise((later) => setTimeout(later, 5));
  const until = async (look) => {
    while (!look()) await pause();
    return look();
  };
  const tap = async (name, scope) => {
    const controls = () => [...document.querySelectorAll(`${scope} :is(a, button:enabled)`)];
    const named = (control) => (control.ariaLabel ?? control.textContent).startsWith(name);
    (await until(() => controls().find(named))).click();
    await pause();
  };
  const turnShown = () => {
    const rows = [...document.querySelectorAll(".combatant")];
    const round = Number(/\d+/.exec(document.querySelector("h1").textContent));
    return round * rows.length + rows.findIndex((row) => row.ariaCurrent);
  };
  const isApplied = () => document.querySelector(".result .done")?.textContent === "Applied";
  const isSaved = () => document.querySelector("nav .saving").textContent === "Saved";

  let turn = turnShown();
  let applying = false;
  const report = () => {
    if (applying && isApplied()) {
      applying = false;
      hits += 1;
      console.log(`applied ${hits}`);
    }
    if (document.querySelector(".combatant")) turn = turnShown();
    if (isSaved()) console.log(`saved ${JSON.stringify({ hits, turn })}`);
  };
  new MutationObserver(report).observe(document.body, { subtree: true, childList: true, characterData: true });

  const play = async () => {
    for (;;) {
      await tap("Sheet", "nav");
      await tap("I’m hit", ".sheet");
      await tap("Stab", ".hit");
      await tap(String(damage[hits % damage.length]), ".keypad");
      await tap("Left leg", ".hit");
      await until(() => !isApplied());
      applying = true;
      await tap("Apply", ".hit");
      await until(() => !applying);
      await tap("Fight", "nav");
      await tap("Next", ".fight");
    }
  };
  play();
  return turn;
}

async function prepare(player) {
  await player.tap("Edit");
  await player.press(player.control("Number", player.page.getByRole("group", { name: "Hit points", exact: true })));
  await player.fill("Hit points", String(HIT_POINTS));
  await player.tap("Save");
  await player.go("Fight");
  await player.tap("Sample fight");
}

/** Checks that the log has at least so many hits, with no gap, and that the sheet agrees with it. Returns their number. */
async function expectHits(player, least) {
  await player.go("Saved");
  const { log } = JSON.parse(await player.download("Back up"));
  const hits = log.flatMap((entry) => entry.events).flatMap((event) => event.hit ?? []);
  expect(hits.length, "hits in the log").toBeGreaterThanOrEqual(least);
  expect(hits.map((hit) => hit.swing.damage)).toEqual(hits.map((hit, index) => DAMAGE[index % DAMAGE.length]));

  const wounds = hits.reduce((sum, hit) => sum + hit.impact.harm.wounds, 0);
  await player.go("Sheet");
  await player.expectHitPoints(`${HIT_POINTS - wounds} / ${HIT_POINTS}`);
  return hits.length;
}

async function kill(context, processInfo) {
  // Playwright starts the browser as the leader of a process group of its own.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await context.close().catch(() => {});
}

test("killing the browser at random moments loses no hit or turn that was shown as applied or saved", async ({ site, viewport }, { outputDir }) => {
  test.setTimeout((KILLS + 1) * 30_000);
  let shown = { hits: 0, turn: 0 };
  let seed = 20;
  let applied = 0;
  for (let kills = 0; kills <= KILLS; kills += 1) {
    const context = await chromium.launchPersistentContext(outputDir, { executablePath: process.env.CHROMIUM, viewport, locale: "en" });
    const player = new Player(await context.newPage(), site);
    await player.open();
    if (kills === 0) await prepare(player);
    await player.saved();
    await expect(player.page.getByRole("alert")).toBeHidden();

    const before = shown;
    const hits = await test.step(`after ${kills} kills`, () => expectHits(player, Math.max(before.hits, applied)));
    await player.go("Fight");
    await expect(player.page.locator(".combatant")).toHaveCount(5);
    player.page.on("console", (message) => {
      const report = /^saved (.*)$/.exec(message.text());
      if (report) shown = JSON.parse(report[1]);
      applied = Number(/^applied (\d+)$/.exec(message.text())?.[1] ?? applied);
    });
    const turn = await player.page.evaluate(playOn, { hits, damage: DAMAGE });
    expect(turn, `the turn after ${kills} kills`).toBeGreaterThanOrEqual(before.turn);

    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    await expect.poll(() => shown.hits > hits && shown.turn > turn, { timeout: 15_000 }).toBe(true);
    seed = (seed * 48_271) % 2_147_483_647;
    await new Promise((later) => setTimeout(later, seed % 700));
    await kill(context, processInfo);
  }
});
