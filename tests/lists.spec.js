// A list that the vocabulary cannot read, mended in its preview.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/player.js";

const choose = (player, label, option) => player.dialog.getByLabel(label).selectOption(option);
const counts = (player) => player.dialog.getByText("Items to import");

test.beforeEach(async ({ player }) => {
  await player.open("#/catalogue");
  await player.tap("Import a list");
});

test("the user says which row is the header, and what each column and word means", async ({ player }) => {
  await player.choose(Buffer.from("Unsere Waffen\nWaffe;Preis;Schaden;Art\nAxt;9;1d8;Hieb\nS\xe4bel;12;1d6;HIEB\nKeule;1;1d4;Wucht", "latin1"));
  await expect(player.dialog.getByRole("alert")).toContainText("Say which row has them");
  await choose(player, "The headings are in", "Line 2: Waffe · Preis · Schaden · Art");
  await choose(player, "Waffe (Axt)", "Name");
  await choose(player, "Schaden", "Damage dice");
  await expect(player.dialog.getByRole("listitem").first()).toContainText("Line 3, Type of blow: No column is read as this.");
  await choose(player, "Art (Hieb)", "Type of blow");
  await expect(counts(player)).toHaveText("Items to import: 0. Rows left out: 3.");
  await choose(player, "What is “Hieb”?", "Cut");
  await expect(counts(player)).toHaveText("Items to import: 2. Rows left out: 1.");
  await choose(player, "What is “Wucht”?", "Blunt");
  await player.tap("Import");
  await expect(player.control("Säbel")).toContainText("1d6 cut");
  await expect(player.control("Keule")).toContainText("1d4 blunt");
});

test("cells pasted with no headings are read by their places, and a word may mean several parts", async ({ player }) => {
  await player.fill("Or paste from a spreadsheet", "Wams\t3\tsoft\tOberkörper");
  await choose(player, "The headings are in", "No row: it has no headings");
  for (const [place, column] of ["Name", "Protection", "Material", "Covers"].entries()) await choose(player, `Column ${place + 1}`, column);
  await player.tap("Torso", "Left arm", "Import", "Armor");
  await expect(player.control("Wams")).toContainText("soft 3 · torso, left arm");
});

test("a list that was saved in another language doubles nothing", async ({ player }) => {
  await player.tap("Close", "More", "Magyar", "Katalógus");
  const saved = await player.download("Mentés CSV-be");
  await player.tap("Egyéb", "English", "Catalogue", "Import a list");
  await player.choose(saved);
  await expect(player.dialog.locator(".tag").last()).toHaveText("Already here");
  await expect(player.dialog.locator(".tag:not(.same)")).toHaveCount(0);
});

test("a workbook asks which sheet, shows every field, and lets a cell be corrected", { tag: "@core" }, async ({ player }) => {
  const workbook = (name) => readFileSync(new URL(`../crates/formats/tests/formats/workbooks/${name}`, import.meta.url));
  await player.choose(workbook("gear.ods").subarray(0, 900));
  await expect(player.dialog.getByRole("alert")).toContainText("It is damaged");
  await player.choose(workbook("gear.ods"));
  await choose(player, "Which sheet has the list?", "Armor");
  await expect(player.dialog.getByRole("listitem")).toContainText("flexible 7 · encumbrance 0 · heavy");
  await player.choose(workbook("gear.xlsx"));
  await player.tap("Import");
  await expect(player.dialog.getByRole("alert")).toHaveText("Choose a sheet first.");
  await choose(player, "Which sheet has the list?", "Weapons");
  await expect(player.dialog.getByRole("listitem").last()).toContainText("3d6 stab · bow or crossbow · armor-piercing weapon · 400 yd");
  await player.tap("Correct: Line 6, Range (ft)");
  await player.dialog.getByRole("textbox", { name: "Line 6, Range (ft)" }).fill("15");
  await expect(counts(player)).toHaveText("Items to import: 3. Rows left out: 0.");
  await expect(player.dialog.getByRole("listitem").last()).toContainText("thrown or slung · 5 yd");
  await player.tap("Import");
  await expect(player.control("Dart")).toContainText("3 stab");
});

test("dice in two columns are joined, and one type stands for a column that is missing", async ({ player }) => {
  await player.fill("Or paste from a spreadsheet", "Weapon,Dice,Dam\nWood axe,2,6");
  await expect(player.dialog.getByRole("alert")).toContainText("Is “Dice” the count of dice, and “Dam” their sides?");
  await player.tap("Yes");
  await expect(counts(player)).toHaveText("Items to import: 0. Rows left out: 1.");
  await choose(player, "Type of blow, for every new item", "Cut");
  await player.tap("Import");
  await expect(player.control("Wood axe")).toContainText("2d6 cut");
});

test("armor for a renamed part of a group's own body is that body's alone", async ({ player }) => {
  await player.open("#/rules/location");
  await player.tap("New body");
  await player.dialog.getByLabel("Name").first().fill("Spider");
  await player.dialog.getByRole("group", { name: "Torso" }).getByLabel("Name").fill("Abdomen");
  await player.tap("Save", "More", "Catalogue", "Import a list");
  await player.fill("Or paste from a spreadsheet", "Name,Protection,Material,Parts\nShell,4,rigid,abdomen");
  await expect(player.dialog.getByRole("listitem").locator("small").last()).toHaveText(/^abdomen \(Spider\)$/i);
});
