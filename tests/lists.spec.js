// A list that the vocabulary cannot read, mended in its preview.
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
