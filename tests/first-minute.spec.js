import { expectPack } from "./support/character.js";
import { expect, test } from "./support/player.js";
import { fightAnOrc } from "./support/table.js";

test.beforeEach(({ player }) => player.open());

test("a first visit says what this is, and each offer leads straight there", async ({ page, player }) => {
  await expect(page.getByText("A character sheet that works out every blow.")).toBeInViewport();
  await player.tapInView("Try a hit");
  await expect(player.result).toContainText("7 wounds");
  await player.tap("Apply", "Sheet");
  await expect(page.locator(".saving.due")).toHaveCount(0);
  await player.tapInView("Run a fight", "Sample fight");
  await player.go("Sheet");
  await player.tapInView("Join a table");
  await expect(page.getByRole("heading", { name: "Join a table" })).toBeVisible();
  await player.go("Sheet");
  await player.tap("Not now");
  await player.reload();
  await expect(page.locator(".welcome")).toHaveCount(0);
  await expect(player.control("Start my own")).toBeVisible();
});

test("what is put away in one tab goes from the other", async ({ page, player }) => {
  const other = await player.secondTab();
  await other.tap("Not now");
  await expect(page.locator(".welcome")).toHaveCount(0);

  await player.startOwn("Vera");
  await other.open("#/characters");
  await other.tap("Vera", "Continue");
  await expect(page.locator(".guide")).toContainText("3 of 5");
  await other.tap("Not now");
  await expect(page.locator(".guide")).toHaveCount(0);

  await fightAnOrc(player, "Vera");
  await other.go("Fight");
  await other.tap("Not now");
  await expect(page.getByText("Gambeson can also roll to hit")).toHaveCount(0);
});

test("a character is made in one guided pass, which outlasts a reload", { tag: "@core" }, async ({ page, player }) => {
  const guide = page.locator(".guide");
  const guided = (name) => player.press(player.control(name, guide));
  await player.startOwn("Vera");
  await expect(guide).toContainText("2 of 5: Armor.");
  await guided("Add armor");
  await player.tap("Mail shirt", "Helm", "Done", "Continue");
  await guided("Add weapon");
  await player.tap("Mace", "Done", "Continue");
  await player.reload();
  await guided("Set levels");
  await player.fill("Axes and maces", "3");
  await player.tap("Save", "Continue");
  await guided("Add an item");
  await player.fill("Name", "Rope");
  await player.tap("Save", "Done");
  await expect(guide).toBeHidden();
  await player.expectProtection("Head", 14);
  await expect(player.control("Attack: Mace")).toBeAttached();
  await expectPack(player, { Rope: 1 });
});
