import { readFileSync } from "node:fs";
import { expect, test } from "./support/player.js";
import { putOnOneDie } from "./support/rules.js";

const group = (player, name) => player.page.getByRole("group", { name, exact: true });

test("a wolf-like body, a weapon list and two rules reach a clean browser, and give the same hit", { tag: "@core" }, async ({ page, player, stranger }) => {
  await player.open("#/rules/location");
  await player.tap("Edit: Four-legged", "Duplicate", "Add a part");
  await player.dialog.getByLabel("Name").first().fill("Warg");
  await player.dialog.getByLabel("Name").last().fill("Tail");
  await player.dialog.getByLabel("Numbers").last().fill("12, 13");
  await player.dialog.getByLabel("Damage ×").last().fill("3");
  await player.tap("Save");
  await expect(player.dialog.getByRole("alert")).toHaveText(["Several parts have 12.", "The dice cannot show 13."]);
  await group(player, "Tail").getByLabel("Numbers").fill("12");
  await group(player, "Head").first().getByLabel("Numbers").fill("2");
  await expect(group(player, "Tail")).toContainText("2.8%");
  await player.tap("Save", "All rules", "Halving");
  for (const rule of ["Halved armor rounds", "A layer can be halved twice"]) await player.press(group(player, rule).getByRole("button").last());
  await player.tap("More", "Catalogue", "Import a list");
  await player.choose(readFileSync(new URL("../docs/samples/weapons.csv", import.meta.url)));
  await player.tap("Import", "More", "Characters", "New character");
  await player.fill("Name", "Grey");
  await page.getByLabel("Body", { exact: true }).selectOption("Warg");
  await player.tap("Save");
  await player.wear(11, "Soft", "Tail");
  await player.tap("More", "Send the rules", "Grey", "Continue");
  await stranger.page.goto(await player.copiedLink());
  await player.tap("Close");
  await stranger.tap("Import");

  for (const one of [player, stranger]) {
    await one.tap("More", "Characters", "Ilona", "Add weapon");
    await one.fill("Search", "ESTÓC");
    await one.tap("Estoc", "Done", "Attack: Estoc", "Another device", "Grey");
    await one.key(5);
    await one.fill("Location", "12");
    // Armor 11 halves to 5, and 5 + 1 gets 1 through, which the tail triples.
    await expect(one.result).toContainText(/3 wound damage.*Tail · 6 against 5/);
  }
});

test("a table shows a live example, refuses a bad cell, and leaves the log as it was", async ({ page, player }) => {
  await player.open();
  await player.takeBlow("Blunt", 15, "Torso");
  await player.tap("2 wound damage", "Layered");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Layering");
  await page.goBack();
  await player.tap("Apply", "More", "Rules", "Layering", "Edit");
  await player.fill("Bonus: 1", "x");
  await player.tap("Save");
  await expect(player.dialog.getByRole("textbox", { name: "Bonus: 1" })).toBeFocused();
  await player.fill("Bonus: 1", "1");
  await expect(player.dialog.locator(".example")).toContainText("meets 11: 7 wound damage");
  await player.tap("Save", "More", "Log");
  await player.press(page.locator(".log .row").last());
  await expect(player.dialog).toContainText("Layered: the higher of 5 and 8, + 5");
});

test("a sixth attribute can drive a formula", async ({ player }) => {
  await player.open("#/rules/characters");
  await player.tap("Edit: Attributes", "Add a row");
  await player.fill("Name: 6", "Grit");
  await player.tap("Save", "Edit: Formulas");
  await player.fill("Formula: Hit points", "4 × grit");
  await player.tap("Save", "Sheet", "Skills", "Grit");
  await player.fill("Grit", "6");
  await player.tap("Save");
  await player.expectHitPoints("24 / 24");
});

test("a change to the body updates characters in one step", async ({ player }) => {
  await putOnOneDie(player);
  await player.tap( "Update them", "Sheet");
  await expect(player.control("Head")).toHaveAccessibleName(/ on 1,/);
  await player.tap("Undo");
  await expect(player.control("Head")).toHaveAccessibleName(/ on 2, 12,/);
  await player.tap("More", "Rules");
  await expect(player.control("Standard")).toHaveAttribute("aria-pressed", "true");
});

test("Gritty names checks and injuries, and Armor only hides the criticals", async ({ page, player }) => {
  await player.open("#/rules");
  await player.tap("Gritty", "Sheet");
  await player.takeBlow("Stab", 13, "Left leg");
  await expect(player.result).toContainText("Wound level: serious, limb disabled, faint check at −1");
  await player.tap("Apply", "Sheet");
  await player.turnTo("Skills");
  await expect(player.control("Dexterity")).toHaveAccessibleName("Dexterity: 2");
  await player.turnTo("Combat");
  await player.tap("Faint check");
  await player.fill("Real dice", "3");
  await player.tap("Apply", "Faints");
  await expect(page.locator(".effect")).toContainText(["Fainted"]);
  await expect(player.control("Faint check")).toBeHidden();
  await player.press(page.locator(".effect").filter({ hasText: "Limb disabled" }).getByRole("button"));
  await expect(page.locator(".effects").getByText("Limb disabled")).toBeHidden();
  await player.tap("More", "Rules", "Armor only", "Sheet");
  await expect(player.control("Critical hit points")).toBeHidden();
  await player.tap("I’m hit");
  await expect(player.control("Critical")).toBeHidden();
});

test("changing a body shows where armor goes", async ({ page, player }) => {
  await player.open();
  await player.tap("Edit", "Change the body");
  await page.getByLabel("Body", { exact: true }).last().selectOption("Winged, 2d6");
  await page.getByLabel("Left arm: its armor goes to").selectOption("Left leg");
  await player.tap("Save");
  await player.expectProtection("Right wing", 10);
  // The mail, and the shield that has moved with it.
  await player.expectProtection("Left leg", 15);
  await player.expectProtection("Left wing", 0);
});

test("the catalogue is edited, and odd names go through CSV unchanged", { tag: "@core" }, async ({ player, stranger }) => {
  const names = ["Őrző Győző", "Ёжик Храбрый", "🧙🏽‍♀️", "<b>=1+1</b>", "=1+1"];
  await player.open("#/catalogue");
  await player.tap("Sabre", "Remove", "Import a list");
  await player.fill("Or paste from a spreadsheet", ["Name\tDamage\tType", ...names.map((name) => `${name}\t2к6\tzúzó`), "Bad\t2d\tcut"].join("\n"));
  await expect(player.dialog.getByRole("listitem").first()).toContainText("Line 7, Damage:");
  await player.tap("Import");
  const csv = await player.download("Save as CSV");
  expect([csv.includes("\n'=1+1,2d6,blunt"), csv.includes("Sabre")]).toEqual([true, false]);
  await stranger.open("#/catalogue");
  await stranger.tap("Import a list");
  await stranger.choose(csv);
  await expect(stranger.dialog.getByRole("listitem")).toHaveCount(26);
  const added = stranger.dialog.getByRole("listitem").filter({ hasText: "New" }).locator("b");
  expect((await added.allTextContents()).toSorted()).toEqual(names.toSorted());
});

test("whoever is left behind is named", async ({ page, player }) => {
  await player.open("#/rules/location");
  await player.tap("Edit: Humanoid");
  await group(player, "Head").first().getByLabel("Damage ×").fill("3");
  await player.tap("Save", "Update them", "Sheet");
  await expect(player.control("Head")).toHaveAccessibleName(/ on 2, 12,/);
  await putOnOneDie(player);
  await player.tap("Leave them");
  await expect(page.getByText("Not on the group’s version of their body: Ilona.")).toBeVisible();
  await player.tap("Show");
  await player.dialog.getByLabel("Ilona has a body that was changed for them alone").check();
  await player.tap("Update them", "Sheet");
  await expect(player.control("Head")).toHaveAccessibleName(/ on 1,/);
});

test("a body whose parts have other names is not drawn as a human", async ({ page, player }) => {
  await player.open("#/rules/location");
  await player.tap("New body");
  await group(player, "Right arm").getByLabel("Name").fill("Tentacle");
  await player.tap("Save", "Sheet", "Edit", "Change the body");
  await page.getByLabel("Body", { exact: true }).last().selectOption("My body, 2d6");
  await player.tap("Save");
  await expect(page.locator(".sheet .tiles")).toContainText("Tentacle");
});

test("a preset says first which of the group's own settings go", async ({ player }) => {
  await player.open("#/rules/characters");
  await player.tap("Edit: Formulas");
  await player.fill("Formula: Hit points", "30");
  await player.tap("Save", "All rules", "Gritty");
  await expect(player.dialog).toContainText("Formulas: Hit points 30");
  await player.tap("Cancel", "Sheet");
  await player.expectHitPoints("30 / 30");
  await player.tap("More", "Rules", "Gritty", "Continue", "Sheet");
  await player.expectHitPoints("16 / 16");
});
