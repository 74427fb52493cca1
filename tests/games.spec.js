// The games that are shipped, and making one's own. Their rules are tested natively, in `crates/rules/tests/games`.
import { readFileSync } from "node:fs";
import { row } from "./support/fight.js";
import { beginAttack, chooseGame, finishAttack, GAMES, nextTurn, rollSaves, strikeFor } from "./support/games.js";
import { calls, expect, expectLive, test } from "./support/table.js";

const MADE_UP = readFileSync(new URL("../crates/rules/tests/games/made_up.toml", import.meta.url), "utf8");
const main = (player) => player.page.getByRole("main");

/** For each game, a blow that calls for a save, or for a roll on a table of injuries once that is filled. */
const GRAVE = [
  { type: "Bullet", damage: 12, part: "Torso" },
  { type: "Melee", damage: 12, part: "Body", said: ["Sixes on the dice", "2"], rows: "2-12 Sore ribs" },
  { type: "Slashing", damage: 9, part: "Torso", said: ["Margin of the attack", "7"] },
  { damage: 12, part: "Chest" },
  { type: "Melee", damage: 20, part: "Body", rows: "1-100 Sore ribs" },
  { type: "Crushing", damage: 9, part: "Torso" },
];

for (const [place, game] of GAMES.entries()) {
  test(`${game}: a new character saves on a second phone, and the sample fight is played to its end`, { tag: place === 0 ? "@core" : [] }, async ({ evening }) => {
    test.setTimeout(300_000);
    const master = await evening.device();
    await chooseGame(master, game);
    await evening.startAt(master);
    const vera = await evening.device();
    await vera.open(evening.link);
    await expect(main(vera)).toContainText(`This table plays another game: ${game}.`);
    await vera.tap("Get a character for it");
    await expect(vera.control("Start my own")).toBeVisible();
    await vera.startOwn("Vera");
    await vera.open(evening.link);
    await vera.tap("Join");
    await master.tap("Admit");
    await expectLive(vera, master);

    const { type, damage, part, said, rows } = GRAVE[place];
    if (rows) {
      await master.open("#/rules");
      await master.tap("Edit: Injuries of the body");
      await master.fill("Rows", rows);
      await master.tap("Save");
    }

    await master.open("#/characters");
    await master.tap("Vera", "I’m hit");
    if (await master.control("Type of blow").isVisible()) await master.tap("Type of blow");
    await master.tap(...(type ? [type] : []));
    if (said) {
      await master.tap("This blow");
      await master.fill(...said);
      await master.tap("Done");
    }
    await master.key(damage);

    await master.press(master.control(part, master.page.locator(".hit")));
    await master.tap("Apply");
    await expect(calls(master)).toContainText("Awaited: Vera");
    await vera.press(vera.control("Roll", calls(vera).first()));
    await master.open("#/log");
    await expect(master.page.locator(".log .row").first()).toContainText(/Vera: /);

    await master.go("Fight");
    await master.tap("Sample fight");
    master.taps = 0;
    await beginAttack(master);
    await master.tapInView("Roll");
    if (await master.page.locator(".hit footer .primary").isEnabled()) {
      await master.tapInView("Apply");
      expect(master.taps).toBe(4);
    } else {
      await finishAttack(master);
    }
    await nextTurn(master);
    await strikeFor(master, 9);
    await master.open("#/log");
    await master.press(master.page.locator(".log .row").first());
    await master.tap("Correct");
    await master.press(master.page.locator(".entry.damage"));
    await master.key(8);
    await master.press(master.page.locator(".hit footer .primary"));
    await master.tap("Confirm");
    await expect(master.page.locator(".log .row").first()).toContainText("Correction of");

    for (let turn = 0; turn < 60 && !(await master.go("Fight"), await master.control("Fight over").isVisible()); turn += 1) {
      await strikeFor(master, 400);
      await master.go("Fight");
      await rollSaves(master);
      if (!(await master.control("Fight over").isVisible())) await nextTurn(master);
    }
    await vera.go("Fight");
    await expect(vera.page.locator(".combatant").first()).toBeVisible();
    await master.tap("Fight over");
    await expect(master.control("Reopen")).toBeVisible();
  });
}

test("a burst is one Roll and one Apply, and its rounds are reloaded in one tap", async ({ player }) => {
  await chooseGame(player, GAMES[0]);
  await player.go("Fight");
  await player.tap("Sample fight");
  await beginAttack(player);
  await player.tapInView("Full automatic");
  await player.key(9);
  await player.tapInView("Roll");
  await expect(player.result.getByRole("listitem").filter({ hasText: "Ganger 1" })).toHaveCount(10);
  await player.tapInView("Apply");
  await player.go("Fight");
  await expect(row(player, "Ganger 1")).not.toContainText("40 / 40");
  await beginAttack(player);
  await player.tap("Reload");
  await expect(player.control("Reload")).toContainText("30 / 30");
});

test("a line of the hit is changed beside its example, and a wrong one is named and not saved", { tag: "@core" }, async ({ page, player }) => {
  await player.open("#/rules/own");
  const line = page.locator(".game-line").filter({ hasText: "0 → 8" }).first();
  const set = page.getByLabel("Set", { exact: true }).nth(await line.evaluate((one) => [...document.querySelectorAll(".game-line")].indexOf(one)));
  await set.fill("wounds = damage - protecton");
  await expect(page.locator(".game-outcome")).toContainText("The nearest is protection.");
  await expect(player.control("Save")).toBeDisabled();
  await set.fill("wounds = 2 * (damage - protection)");
  await expect(page.locator(".game-outcome")).toContainText("16 wound damage");
  await player.tap("Save", "Sheet");
  await player.reload();
  await player.takeBlow("Stab", 9, "Left leg");
  await expect(player.result).toContainText("10 wound damage");
});

test("a game that is not shipped is played from its file, and leaves as a file and as a link", async ({ player, stranger }) => {
  await player.open("#/rules/own");
  await player.choose(MADE_UP.replace("3 * brawn", "3 * brown"));
  await expect(player.dialog).toContainText(/Line \d+.*brown.*The nearest is brawn/);
  await player.fill("The game’s file", MADE_UP);
  await player.tap("New campaign");
  await expect(player.page.locator(".pools .pool")).toHaveCount(3);
  await player.open("#/rules/own");
  expect(await player.download("Download")).toContain("blow.penetration");
  await player.tap("Share");
  await stranger.page.goto(await player.copiedLink());
  await expect(main(stranger)).toContainText("This is of another game");
  await stranger.tap("New campaign");
  await expect(stranger.page.locator(".pools .pool")).toHaveCount(3);
});

test("a sheet of another game says which, and gets a campaign of it", async ({ player, stranger }) => {
  await chooseGame(player, "For Mythras");
  await player.startOwn("Bea");
  await player.tap("Share");
  await stranger.page.goto(await player.copiedLink());
  await expect(main(stranger)).toContainText("This is of another game: For Mythras.");
  await stranger.tap("New campaign");
  await expect(stranger.page.getByRole("heading", { level: 1 })).toHaveText("Bea");
  await expect(stranger.control("Abdomen")).toBeVisible();
});

test("a table of injuries is pasted in, and one with a gap is refused", async ({ page, player }) => {
  await chooseGame(player, "For Cyberpunk RED");
  await player.open("#/rules");
  await player.press(page.getByRole("button", { name: /^Edit: .*injur/i }).first());
  await player.fill("Rows", "2-6 Sore thumb: it smarts\n8-12 Lost hat: no more shade");
  await player.tap("Save");
  await expect(player.dialog).toContainText("No row has 7.");
  await player.fill("Rows", "2-7 Sore thumb: it smarts\n8-12 Lost hat: no more shade");
  await player.tap("Save");
  await expect(page.getByRole("row", { name: /Lost hat: no more shade/ })).toContainText("8–12");
});

test("a condition harms each round, and lowers an attribute", async ({ player }) => {
  await player.open();
  await player.tap("Add effect", "Condition");
  await player.fill("Condition", "Poison");
  await player.fill("Hit points a round", "-2");
  await player.dialog.getByLabel("Attribute").selectOption("Strength");
  await player.fill("Modifier", "-1");
  await player.tap("Save", "End round");
  await player.expectHitPoints("14 / 16");
  await player.turnTo("Skills");
  await expect(player.control("Strength")).toHaveAccessibleName("Strength: 5");
});
