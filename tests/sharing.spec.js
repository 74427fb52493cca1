import { expect, test } from "./support/player.js";
import { scan } from "./support/qr.js";

// As on a phone, whose pixels are finer than a dense code's squares.
test.use({ deviceScaleFactor: 2 });

/** The sample's own file, as `change` leaves it, imported in her place. */
async function alter(player, change) {
  await player.open();
  const parcel = JSON.parse(await player.download("Share", "Save file"));
  change(parcel.records[0].record.character, parcel);
  await player.tap("Close", "Import");
  await player.choose(JSON.stringify(parcel));
  await player.tap("Import");
}

test.describe("in the dark theme", () => {
  test.use({ colorScheme: "dark" });

  test("a custom body and its armor travel in a QR code, which changes nothing by itself", { tag: "@core" }, async ({ player, stranger }) => {
    await alter(player, (character) => {
      const part = (id, numbers) => ({ ...character.body.parts[1], id, name: { own: id }, numbers });
      character.body = { name: { own: "Snail" }, dice: "1d4", parts: [part("Shell", [1, 2, 3]), part("Foot", [4])] };
      character.pieces = [{ ...character.pieces[0], name: { own: "Lime" }, value: 7, patches: [{ part: "Shell", lost: 1, scuffs: 0 }] }];
      character.shields = [];
    });
    await player.tap("Share");
    const link = await scan(player);
    expect(link).toBe(await player.copiedLink());
    await stranger.page.goto(link);
    await stranger.tap("Cancel");
    await expect(stranger.control("Undo")).toBeDisabled();
    await stranger.page.goto(link);
    await stranger.tap("Import");
    await stranger.expectProtection("Shell", 6);
    await stranger.takeBlow("Cut", 9, "Shell");
    await expect(stranger.result).toContainText("3 wound damage");
  });
});

test("an odd name stays the same through a link and a file", async ({ player, stranger }) => {
  const name = "Őrző Győző Ёжик Храбрый 🧙🏽‍♀️ <b>=1+1</b>";
  await player.open();
  await player.startOwn(name);
  const file = await player.download("Share", "Save file");
  await stranger.open("#/import");
  await stranger.fill("Paste a link", `Look: ${(await player.copiedLink()).replace(/.{60}/g, "$&\n")}.`);
  await stranger.tap("Open the link", "Import");
  await expect(stranger.page.getByRole("heading")).toHaveText(name);
  await stranger.tap("More", "Import");
  await stranger.choose(file);
  await expect(stranger.page.getByRole("listitem")).toContainText(`${name}Already here`);
});

test("two renamed samples do not replace each other", async ({ player, stranger }) => {
  for (const [one, name] of [[player, "Anna"], [stranger, "Bea"]]) {
    await one.open();
    await one.tap("Edit");
    await one.fill("Name", name);
    await one.tap("Save");
  }
  await player.tap("Share");
  await stranger.page.goto(await player.copiedLink());
  await stranger.tap("Import", "More", "Characters");
  await expect(stranger.page.locator(".character b")).toHaveText(["Anna", "Bea"]);
});

test("a code too dense to scan falls back to the link, and the share sheet gets it", async ({ context, page, player, stranger }) => {
  await context.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await alter(player, (character) => (character.notes = Array.from({ length: 900 }, (_, index) => (index * 7919) % 10007).join()));
  await player.tap("Share", "Send");
  await expect(player.dialog).toContainText("too much for a code");
  await stranger.page.goto(await page.evaluate(() => window.shared));
  await stranger.tap("Import");
  await stranger.turnTo("Notes");
  await expect(stranger.page.getByLabel("Notes", { exact: true })).toHaveValue(/^0,7919,/);
});

test("an item arrives carried, with its wear", async ({ player, stranger }) => {
  await player.open();
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply", "Sheet", "Leather leggings", "Give", "To another phone");
  await stranger.open();
  await stranger.startOwn("Bea");
  await stranger.page.goto(await scan(player));
  await stranger.tap("Bea");
  await expect(stranger.control("Leather leggings")).toContainText(/carried.*left leg 3\/4/i);
});

test("an invitation brings the house rules and the chosen character, and the codes then agree", { tag: "@core" }, async ({ player, stranger }) => {
  const code = async (one) => (await one.go("More"), one.page.getByText("Their check code").textContent());
  await player.open("#/data");
  const backup = await player.download("Back up");
  await player.tap("Import");
  await player.choose(backup.replace('"held_person": 10', '"held_person": 12'));
  await player.tap("Import", "More", "Characters", "Ready-made", "Knight", "More", "Characters", "Ready-made", "Archer");
  await stranger.open();
  expect(await code(stranger)).not.toBe(await code(player));
  await player.tap("Send the rules", "Archer", "Knight", "Continue");
  await stranger.page.goto(await scan(player));
  await stranger.page.getByLabel("Knight").uncheck();
  await stranger.tap("Import");
  await expect(stranger.page.getByRole("heading")).toHaveText("Archer");
  await player.tap("Close");
  expect(await code(stranger)).toBe(await code(player));
});

test("a link that is cut short says so", async ({ page, player }) => {
  await player.open();
  await player.tap("Share");
  await page.goto((await player.copiedLink()).slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("It is cut short.");
});

test("an item that is changed on both sides and sent back stays one item", async ({ player, stranger }) => {
  await player.open();
  await player.tap("Leather leggings", "Give", "To another phone");
  await stranger.open();
  await stranger.startOwn("Bea");
  await stranger.page.goto(await player.copiedLink());
  await stranger.tap("Bea", "Leather leggings");
  await stranger.fill("Name", "Lucky leggings");
  await stranger.tap("Save", "Lucky leggings", "Give", "To another phone");
  await player.tap("Close");
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await player.page.goto(await stranger.copiedLink());
  await player.tap("Merge");
  await expect(player.control("Lucky leggings")).toContainText(/left leg 3\/4/i);
  await expect(player.control("Leather leggings")).toBeHidden();
});

test("a formula whose attribute did not come along says which is missing", async ({ player }) => {
  await alter(player, (character) => {
    character.formulas.hit_points = "{luck}+9";
    character.attributes.luck = 7;
  });
  await player.tap("Edit");
  await expect(player.dialog).toContainText("an attribute that your rules lack (id “luck”, value 7)");
});
