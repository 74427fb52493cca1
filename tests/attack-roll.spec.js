// The attack roll and what attacks cost, alone and at a live table. An orc has 18 hit points.
import { CONTESTS, expectPack, fillQuiver, keyAll, playWith } from "./support/character.js";
import { row } from "./support/fight.js";
import { calls, expect, expectLive, fightAnOrc, mark, struck, test } from "./support/table.js";

const toHit = (player) => player.page.locator(".to-hit");

async function expectLeft(player, arrows, points) {
  await player.go("Sheet");
  await expect(player.control("Action points")).toHaveAccessibleName(`Action points: ${points}`);
  await expectPack(player, { Arrows: arrows });
}

async function correctToSword(master) {
  await master.open("#/log");
  await master.press(master.page.locator(".log .row").filter({ hasText: "Orc" }).first());
  await master.tap("Correct", "Short bow", "Arming sword");
  await master.key(5);
  await master.press(master.page.locator(".hit footer .primary"));
  await master.tap("Confirm");
}

for (const { style, defence, hit, miss } of CONTESTS) {
  test.describe(`${style}, ${defence}`, () => {
    test("a fight keeps its tap budgets, and Undo and a correction give arrows and points back", async ({ player }) => {
      await player.open();
      await fillQuiver(player, 5);
      await playWith(player, style, defence);
      await fightAnOrc(player, "Ilona");
      player.taps = 0;
      await player.tapInView("Attack", "Orc", "Head");
      await keyAll(player, [...hit, 6]);
      await expect(toHit(player)).toContainText("hits");
      await player.tapInView("Apply");
      expect(player.taps).toBe(4);
      await player.go("Fight");
      await expect(row(player, "Orc")).toContainText("10 / 18");
      await player.tapInView("Miss", "Arming sword");

      await player.go("Sheet");
      await player.tap("Attack: Short bow", "Orc");
      await keyAll(player, miss);
      await expect(toHit(player)).toContainText("misses");
      await player.tapInView("Apply: miss");
      await expectLeft(player, 4, 5);
      await player.tap("Attack: Short bow", "Orc", "Attack roll", "That hits");
      await player.key(5);
      await player.tap("Head", "Apply");
      await expectLeft(player, 3, 2);
      await correctToSword(player);
      await expectLeft(player, 4, 5);
      await player.tap("Undo", "Undo", "Undo");
      await expectLeft(player, 5, 8);
    });

    test("the master settles a player's attack, and counts are right after a time offline", async ({ evening }) => {
      const master = await evening.start();
      await playWith(master, style, defence);
      const vera = await evening.seat("Vera");
      await vera.go("Sheet");
      await fillQuiver(vera, 5);
      await fightAnOrc(master, "Vera");
      await vera.tap("Attack: Short bow", "Orc");
      await expect(toHit(vera)).not.toContainText(/against|defence ≤/);
      // The master rolls the orc's defence, so only dice that decide alone have one outcome.
      await vera.key(style === "Over" ? 2 : 17);
      await vera.tap("Apply");
      await expectLeft(vera, 4, 5);
      await vera.tap("Attack: Short bow", "Orc");
      await vera.key(style === "Over" ? 12 : 3);
      await vera.tap("Knockdown");
      await vera.key(5);
      await vera.tap("Head", "Apply");
      await expect(row(master, "Orc")).not.toContainText("18 / 18");
      await expectLeft(vera, 3, 2);
      await master.open("#/log");
      await master.press(master.page.locator(".log .row").first());
      await master.tap("Remove", "Confirm");
      await expect(calls(vera)).toContainText("has removed a step of yours");
      await vera.press(vera.control("Close", calls(vera)));
      await master.go("Fight");
      await expectLeft(vera, 4, 5);

      await master.tap("Next", "Attack", "Vera");
      await keyAll(master, style === "Over" ? [11, ...hit.slice(1).map(() => 2), 9] : [5, ...hit.slice(1).map(() => 16), 9]);
      await master.tap("Left leg", "Apply");
      await expect(struck(vera)).toContainText("Left leg");

      await vera.page.context().setOffline(true);
      await expect(mark(vera)).toContainText("Offline");
      await vera.turnTo("Pack");
      await vera.tap("One less: Silver", "One less: Arrows");
      await master.open("#/characters");
      await master.tap("Give to all", "Silver");
      await master.fill("For each", "10");
      await master.tap("Give");
      await vera.page.context().setOffline(false);
      await expectLive(vera);
      await master.tap("Vera");
      for (const device of [vera, master]) await expectPack(device, { Silver: 39, Arrows: 3 });
    });
  });
}

test("one Roll throws it all, in four taps", { tag: "@core" }, async ({ player }) => {
  await playWith(player, "Over", "Rolled defence");
  await player.tap("Edit: The dice of checks");
  await player.dialog.getByRole("textbox", { name: /Critical roll.*Over|Over.*Critical roll/ }).fill("");
  await player.tap("Save");
  await fightAnOrc(player, "Ilona");
  player.taps = 0;
  await player.tapInView("Attack", "Orc", "Roll");
  for (const field of await toHit(player).getByRole("textbox").all()) await expect(field).toHaveValue(/^\d+$/);
  await player.tapInView("Apply");
  expect(player.taps).toBe(4);
  await expect(player.control("Undo")).toHaveAccessibleName(/Ilona/);
});

test("it is off at first, the first fight offers it, and an empty quiver forbids the shot", async ({ page, player }) => {
  await player.open();
  await fillQuiver(player, 0);
  await fightAnOrc(player, "Ilona");
  await expect(page.getByText("Gambeson can also roll to hit")).toBeVisible();
  await player.tap("Not now");
  await player.reload();
  await expect(page.getByText("Gambeson can also roll to hit")).toBeHidden();
  await player.tap("Attack", "Orc", "Arming sword", "Short bow");
  await expect(toHit(player)).toBeHidden();
  await player.key(5);
  await player.tap("Head");
  await expect(player.result).toContainText("No ammunition is left.");
});

test("the game master asks for a check and sees the answers, and a private roll reaches no other phone", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const [vera, bors] = [await evening.seat("Vera"), await evening.seat("Bors")];
  await master.open("#/dice");
  await master.tap("Ask for a check");
  await master.dialog.getByLabel("Skill").selectOption("Healing");
  await master.tap("Ask");
  await expect(calls(vera)).toContainText("Vera: Healing");
  await vera.press(vera.control("6", calls(vera)));
  await expect(calls(master)).toContainText("Vera: success by 2");
  await expect(calls(master)).toContainText("Bors: waiting");

  for (const phone of [vera, bors]) await phone.open("#/dice");
  await vera.page.getByRole("checkbox").check();
  await vera.tap("1d100");
  await expect(master.page.locator(".thrown")).toContainText(/Vera.*1d100/);
  await vera.page.getByRole("checkbox").uncheck();
  await vera.tap("1d20");
  await expect(bors.page.locator(".thrown")).toContainText(/Vera.*1d20.*rolled/i);
  await expect(bors.page.locator(".dice .log")).toBeHidden();
});
