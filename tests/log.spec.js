import { lengthenLog } from "./support/crowd.js";
import { expect, test } from "./support/player.js";

const entries = (player) => player.page.locator(".log .row");

/** Two stabs of 8 in the leather leggings, which deal 4 and 5. */
test.beforeEach(async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 8, "Left leg");
  await player.tap("Apply");
  await player.key(8);
  await player.fill("Location", "10");
  await player.tap("Apply", "More", "Log");
});

test("an entry opens to its arithmetic and its dice, in the language chosen later", async ({ player }) => {
  await player.tap("More", "Magyar");
  await expect(player.control("Napló")).toBeVisible();
  await player.tap("Napló", "Ilona megsebesül 5");
  await expect(player.dialog.getByRole("listitem")).toContainText(["Sebzés (szúró): beírva8", "Hely: beírva10", "Bőrnadrág3", "8 − 3 átjut5"]);
});

test("a correction shows what changes, runs later steps again, and is one step to undo", { tag: "@core" }, async ({ player }) => {
  await player.tap("Ilona is wounded 4", "Correct", "Right leg", "Correct");
  await expect(player.dialog.locator("ins")).toHaveText(["Ilona, right leg, 4 wound damage", "Ilona, left leg, 4 wound damage"]);
  await expect(player.dialog).toContainText("hit points 7 → 8");
  await player.tap("Confirm");
  await player.reload();
  await expect(entries(player)).toHaveText([/^Correction of/, /^Ilona is wounded4Left leg: 8 against 4/, /^Ilona is wounded4Right leg: 8 against 4/]);
  await player.tap("Undo: Correction of");
  await expect(entries(player)).toHaveText([/^Ilona is wounded5Left leg/, /^Ilona is wounded4Left leg/]);
});

test("an entry can be removed, unless a later step depends on it", async ({ player }) => {
  await player.tap("Ilona is wounded 4", "Remove", "Confirm", "Sheet");
  await player.expectHitPoints("12 / 16");
  await player.tap("Add weapon", "Mace", "Done", "Attack: Mace", "Miss", "Roll", "I have told them", "More", "Log", "Ilona, Mace added", "Remove");
  await expect(player.dialog).toContainText(/That would make a later step impossible: “Ilona, Mace: \d+ damage/);
});

test("the log is read by pages, and copied whole", async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lengthenLog(player, 118);
  await expect(entries(player)).toHaveCount(50);
  await player.tap("Older");
  await expect(entries(player)).toHaveCount(100);
  await player.tap("Copy as text");
  await expect(page.getByRole("status")).toHaveText("Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text.match(/gets through/g)).toHaveLength(120);
  expect(text).toMatch(/^.*Ilona, left leg, 4 wound damage\n {4}Damage \(stab\): typed = 8\n/);
});

test("Undo reaches more than 100 steps after a reload", async ({ page, player }) => {
  await player.go("Fight");
  await player.tap("Sample fight");
  for (let turn = 0; turn < 105; turn += 1) await page.keyboard.press("n");
  await player.reload();
  for (let step = 0; step < 108; step += 1) await page.keyboard.press("Control+z");
  await player.go("Sheet");
  await player.expectHitPoints("16 / 16");
});
