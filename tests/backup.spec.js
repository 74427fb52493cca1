import Ajv from "ajv/dist/2020.js";
import { readFileSync } from "node:fs";
import { expect, test } from "./support/player.js";

const file = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const FIXTURE = "../crates/formats/tests/formats/fixtures/1-";

test("where the browser promises nothing, a quiet notice offers a backup that restores everything", { tag: "@core" }, async ({ context, page, player, stranger }) => {
  await context.addInitScript(() => (StorageManager.prototype.persist = async () => !(window.asked = true)));
  await player.open();
  await player.startOwn("Anna");
  await expect(page.locator(".guide")).toBeVisible();
  await expect(page.getByText("This browser may clear your data.")).toBeHidden();
  await player.tap("Add weapon", "Mace", "Dagger", "Spear", "Sabre", "Longbow", "Sling", "Halberd", "Crossbow", "Greatsword", "Done");
  await expect(page.getByText("This browser may clear your data.")).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await player.takeBlow("Cut", 3, "Head");
  await player.tap("Apply", "Fight", "Sample fight", "Next");
  await player.go("Sheet");
  const backup = await player.download("Back up");
  await expect(page.getByText("This browser may clear your data.")).toBeHidden();

  await stranger.open();
  await stranger.tapInView("Import");
  await stranger.choose(backup);
  await stranger.tap("Import", "Anna");
  await stranger.reload();
  await stranger.expectHitPoints("13 / 16");
  await stranger.go("Saved");
  const [before, after] = [backup, await stranger.download("Back up")].map((text) => JSON.parse(text));
  const story = ({ log }) => log.map(({ time, events }) => [time, events]);
  expect(after.records).toEqual(before.records);
  expect(story(after).slice(0, -1)).toEqual(story(before));
});

test("a backup keeps to the published schema", { tag: "@core" }, async ({ player }) => {
  const valid = new Ajv({ validateFormats: false, strictTuples: false }).compile(JSON.parse(file("../docs/backup.schema.json")));
  await player.open("#/import");
  await player.choose(file(`${FIXTURE}save.json`));
  await player.tap("Import");
  await player.go("Saved");
  const backup = JSON.parse(await player.download("Back up"));
  expect(valid(backup) || valid.errors).toBe(true);
  expect(valid({ ...backup, records: [{ id: "a", record: { character: {} } }] })).toBe(false);
});

test("each bad file gets its own message, and changes nothing", { tag: "@core" }, async ({ page, player }) => {
  const good = file(`${FIXTURE}backup.json`);
  await player.open("#/import");
  for (const [contents, message] of [
    ["", "It is empty."],
    [good.slice(0, good.length / 2), "It is cut short."],
    ['{"name": "left-pad"}', "It is not a Gambeson file"],
    [good.replace('"version": 1', '"version": 99'), "A newer Gambeson made it."],
    [good.replace('"part":"head"', '"part":"tail"'), "The body has no part “tail”."],
    [good.replace('"notes": ""', '"notes": 3'), ".record.character.notes."],
  ]) {
    await player.choose(contents);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await player.tap("Cancel");
  await expect(player.control("Undo")).toBeDisabled();
});

test("a file as Windows saves it opens", async ({ page, player }) => {
  await player.open("#/import");
  await player.choose(Buffer.from(`\ufeff${file(`${FIXTURE}backup.json`).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByRole("listitem").filter({ hasText: "Ilona" })).toContainText("Replaces");
});

test("an import says what it replaces, can be undone, and leaves a restore point", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  const unhurt = await player.download("Share", "Save file");
  await player.tap("Close");
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply", "More", "Import");
  await player.choose(unhurt);
  await expect(player.control("Keep both")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Replace mine");
  await expect(page.getByRole("listitem")).toContainText("They differ in: armorYou have changed yours since");
  await expect(page.getByRole("listitem")).toContainText(/Replaces.*In place of: Ilona, Hit points: 11 \/ 16/);
  await player.tap("Import");
  await player.expectHitPoints("16 / 16");
  await player.tap("Undo: Imported");
  await player.expectHitPoints("11 / 16");
  await player.tap("Redo");
  await player.startOwn("Anna");
  await player.go("Saved");
  await player.tap("Before an import");
  await expect(page.getByLabel("Remove what it lacks: Anna")).toBeChecked();
  await player.tap("Import");
  await player.expectHitPoints("11 / 16");
});

test("keeping both copies only what differs", async ({ page, player }) => {
  await player.open();
  await player.startOwn("Anna");
  const backup = await player.download("More", "Your data", "Back up");
  await player.go("Sheet");
  await player.takeBlow("Cut", 3, "Head");
  await player.tap("Apply", "More", "Import");
  await player.choose(backup);
  await player.tap("Keep both", "Import");
  await expect(page.locator(".character b")).toHaveText(["Anna", "Anna 2", "Ilona"]);
});

test("a restore point is taken by itself", async ({ page, player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.reload();
  await expect(async () => {
    await player.go("More");
    await player.go("Saved");
    await expect(player.control("Automatic")).toBeVisible({ timeout: 500 });
  }).toPass();
  await player.tap("Automatic");
  await expect(page.getByRole("listitem").filter({ hasText: "Anna" })).toContainText("Already here");
});

test("a fight goes to another device whole, and its end offers to send the sheets", async ({ player, stranger }) => {
  await player.open("#/fight");
  await player.tap("Sample fight", "Add", "Ilona", "Close", "Next");
  await stranger.open("#/import");
  await stranger.choose(await player.download("Fight options", "Share", "Save file"));
  await stranger.tap("Import");
  await expect(stranger.page.locator(".combatant[aria-current]")).toContainText("Orc 1");
  await stranger.tap("Fight options", "Fight over", "Share: Ilona");
  await expect(stranger.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("in a tab on iOS, the first screen explains installing", async ({ context, page, player }) => {
  await context.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: false }));
  await player.open();
  await player.tapInView("How");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
});

test("Safari on a Mac is warned as on an iPhone", async ({ context, page, player }) => {
  await context.addInitScript(() => {
    for (const [name, value] of Object.entries({ vendor: "Apple Computer, Inc.", platform: "MacIntel", maxTouchPoints: 0 })) Object.defineProperty(navigator, name, { value });
  });
  await player.open();
  await player.tapInView("How");
  await expect(page.getByText("Add to Dock")).toBeVisible();
});
