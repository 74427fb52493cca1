// The log as a story, and what the figure and the result draw.
import { crowdedFight } from "./support/crowd.js";
import { flaws } from "./support/flaws.js";
import { row } from "./support/fight.js";
import { expect, test } from "./support/player.js";

const lines = (player) => player.page.locator(".log > li");

test("the log tells blows by round, and by character", { tag: "@core" }, async ({ page, player }) => {
  await player.open("#/fight");
  await player.tap("Sample fight", "Attack", "Wolf");
  await player.key(7);
  await player.tap("Torso", "Apply", ...Array(5).fill("Next"), "Miss", "Log");
  await expect(lines(player)).toHaveText(["Round 2", "Archer misses", "Round 1", /^Archer wounds Wolf8Longbow, torso: 10 against 2\. Hide 2.→.1$/, /^New fight/]);
  await page.getByLabel("About").selectOption("Wolf");
  await expect(lines(player)).toHaveText(["Round 1", /^Archer wounds Wolf/, /^New fight/]);
  await player.go("More");
  await player.tap("Русский");
  await player.tap("Журнал");
  await expect(lines(player).nth(3)).toContainText("Лучник попадает, Волк получает рану");
});

test("a hit that is corrected twice shows both corrections", async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 8, "Left leg");
  await player.tap("Apply", "More", "Log");
  for (const part of ["Right leg", "Left leg"]) await player.tap("Ilona is wounded", "Correct", part, "Correct", "Confirm");
  await expect(lines(player)).toHaveText([/^Correction of: Ilona, right leg/, /^Correction of: Ilona, left leg/, /^Ilona is wounded/]);
});

test("a round's end names everyone who bleeds", async ({ page, player }) => {
  await crowdedFight(player, 5);
  for (const orc of [1, 2, 3, 4, 5]) {
    await player.tap(`Orc ${orc}`, "Add effect", "Bleeding");
    await player.fill("Hit points a round", "2");
    await player.tap("Save");
  }
  await player.tap(...Array(5).fill("Next"));
  await expect(page.locator(".toast")).toContainText("Orc 1 −2, Orc 2 −2, Orc 3 −2, Orc 4 −2, Orc 5 −2");
  await expect(player.control("Undo")).toHaveAccessibleName(/^Undo: Round 2/);
});

test("the sheet says what last happened, through a reload and an Undo, and the figure says what it draws", async ({ page, player }) => {
  await player.open();
  await player.tapInView("I’m hit", "Ordinary arrow");
  await player.key(12);
  await player.tap("Left leg", "Critical", "Stuck arrow", "Ask when it is pulled");
  await expect(page.locator(".layers > *")).toHaveText(["12", "Leather leggings4", "8"]);
  await player.tap("Apply", "Sheet");
  await player.reload();
  await expect(lines(player)).toHaveText([/^Ilona is wounded8Left leg: 12 against 4\. Arrow stuck/]);
  await expect(player.control("Left leg")).toHaveAccessibleName("Left leg, protection 3, on 10, 11, soft, worn to 3 of 4, 8 wound damage, arrow stuck");
  await expect(page.locator(".pool .bar").first()).toHaveClass("bar half");
  await player.tap("Undo");
  await expect(lines(player)).toHaveCount(0);
});

test("healing takes dice, a first effect comes into view, and Weakened is its own headline", async ({ page, player }) => {
  await player.open();
  await player.takeBlow("Blunt", 14, "Left leg");
  await player.tap("Apply", "Sheet", "Heal");
  await player.fill("Points to heal", "1d1+2");
  await player.tap("Heal");
  await player.expectHitPoints("7 / 16");
  await player.tap("Add effect", "Slowed");
  await expect(page.locator(".effect").first()).toBeInViewport({ ratio: 1 });
  await player.takeBlow("Cut", 1, "Head");
  await player.tap("Critical", "Weakened", "Health");
  await expect(player.result.locator(".verdict > :first-child")).toHaveText("Health −1");
});

test("Attack offers several targets, and a prepared fight's menu starts it", async ({ page, player }) => {
  await player.open("#/fights");
  await player.tap("New fight", "Add", "Ilona", "Wolf", "Bear", "Done", "Fight options", "Start");
  await player.fill("Ilona", "30");
  await player.tap("Roll the rest", "Start", "Attack", "Several targets", "All: Foes", "Continue");
  await page.keyboard.type("7");
  await player.tap("Continue", "Apply: 2 blows", "Fight");
  await expect(row(player, "Wolf")).toContainText("4 / 12");
});

for (const [size, viewport] of Object.entries({ phone: { width: 320, height: 640 }, laptop: { width: 1280, height: 800 } })) {
  test(`long names, large values, many effects and 500 combatants keep the layout whole on a ${size}`, async ({ page, player }) => {
    const found = [];
    const look = async (name) => {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/limits/${size}-${name}.png` });
      found.push(...(await page.evaluate(flaws)).filter((flaw) => flaw.includes("sideways")).map((flaw) => `${name}: ${flaw.slice(0, 80)}`));
    };
    await page.setViewportSize(viewport);
    await player.open();
    const parcel = JSON.parse(await player.download("Share", "Save file"));
    const { character } = parcel.records[0].record;
    character.name = { own: "W".repeat(80) };
    character.formulas = { hit_points: "9999", critical_hit_points: "9999" };
    for (const gear of [...character.pieces, ...character.weapons]) gear.name = { own: "Ж".repeat(80) };
    for (const piece of character.pieces) piece.value = 9999;
    character.effects = { ...character.effects, conditions: Array.from({ length: 20 }, (_, number) => ({ name: { own: `Effect ${number}` }, turns: 9999 })) };
    await player.tap("Close", "Import");
    await player.choose(JSON.stringify(parcel));
    await player.tap("Import");
    await look("sheet");
    await player.takeBlow("Blunt", 9999, "Left leg");
    await look("hit");
    await player.tap("Apply");
    await player.go("Sheet");
    await page.locator(".armor").scrollIntoViewIfNeeded();
    await look("hurt");
    await player.open("#/fights");
    await player.tap("New fight", "Add", character.name.own);
    await player.fill("How many", "499");
    await player.tap("Orc × 499", "Done");
    await expect(page.locator(".combatant")).toHaveCount(500);
    await look("fight");
    await player.open("#/log");
    await expect(lines(player).first()).toBeVisible();
    await look("log");
    expect(found).toEqual([]);
  });
}
