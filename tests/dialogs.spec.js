// Save changes only what was edited, and nothing typed is lost unasked.
import { expect, test } from "./support/player.js";
import { putOnOneDie } from "./support/rules.js";

const GONE = "That character, item or part is no longer there.";
const group = (player, name) => player.page.getByRole("group", { name, exact: true });
const field = (player, name) => player.page.getByRole("textbox", { name, exact: true });

/** Takes a stab on the left leg in a second tab, which deals 5 wound damage and wears the leggings to 3. */
async function hitInAnotherTab(player) {
  const other = await player.secondTab();
  await other.takeBlow("Stab", 9, "Left leg");
  await other.tap("Apply");
  await expect(player.page.locator(".pools")).toContainText("11 / 16");
}

test.describe("beside a second tab", () => {
  test("the hit points dialog keeps a hit", { tag: "@core" }, async ({ player }) => {
    await player.open();
    await player.tap("Hit points");
    await player.fill("Bruises", "2");
    await hitInAnotherTab(player);
    await expect(player.dialog).toContainText("The damage has changed since you opened this.");
    await player.tap("Save");
    await player.expectHitPoints("9 / 16");
  });

  test("a piece's dialog keeps its wear", async ({ player }) => {
    await player.open();
    await player.tap("Leather leggings");
    await player.fill("Name", "Chaps");
    await hitInAnotherTab(player);
    await player.tap("Save");
    await expect(player.control("Chaps")).toContainText("left leg 3/4");
  });

  test("a part's dialog keeps the wear that it did not touch", async ({ player }) => {
    await player.open();
    await player.tap("Left leg");
    await hitInAnotherTab(player);
    await player.tap("Done");
    await player.expectProtection("Left leg", 3);
  });

  test("a cover's dialog keeps a value that was set there", async ({ page, player }) => {
    await player.open();
    await player.tap("Take cover", "Brick wall", "I’m hit", "Cover", "Brick wall");
    await player.fill("Name", "Cart");
    const other = await player.secondTab("#/hit");
    await other.tap("Cover", "Brick wall");
    await other.fill("Protection", "7");
    await other.tap("Save");
    await expect(page.locator(".hit")).toContainText("Cover 7");
    await player.tap("Save", "Sheet");
    await expect(player.control("Cart")).toContainText("7");
  });

  test("a body is saved by its id, though the list has changed", async ({ page, player }) => {
    await player.open("#/rules/location");
    await player.tap("Edit: Winged");
    await player.dialog.getByLabel("Name").first().fill("Harpy");
    const other = await player.secondTab("#/rules/location");
    await other.tap("Edit: Four-legged");
    await other.press(other.dialog.getByRole("button", { name: "Remove", exact: true }));
    const bodies = page.locator(".card > .line > h2");
    await expect(bodies).not.toContainText(["Four-legged"]);
    await player.tap("Save");
    await expect(bodies).toHaveText(["Humanoid", "Harpy", "One part"]);
  });

  test("an edited body keeps another that was made while it asked", async ({ page, player }) => {
    await putOnOneDie(player);
    const other = await player.secondTab("#/rules/location");
    await other.tap("New body", "Save");
    await other.saved();
    await player.tap("Update them");
    await expect(page.getByRole("columnheader", { name: "1d10" })).toBeVisible();
    await expect(page.getByRole("heading", { name: "My body" })).toBeVisible();
  });

  test("notes keep what was written there meanwhile", async ({ player }) => {
    await player.open();
    await player.note("Gold: 3\nRope");
    await player.tap("More", "Sheet");
    const other = await player.secondTab();
    await player.note("Gold: 5\nRope");
    await other.note("Gold: 3\nRope\nLantern");
    await other.tap("More");
    await player.tap("More", "Sheet");
    await expect(field(player, "Notes")).toHaveValue("Gold: 5\nRope\nLantern");
  });

  test("a dialog whose piece has been removed says so, and keeps the typing", async ({ page, player }) => {
    await player.open();
    await player.tap("Helm");
    await player.fill("Name", "Sallet");
    const other = await player.secondTab();
    await other.tap("Helm", "Remove");
    await expect(page.locator(".sheet")).not.toContainText("Helm");
    await player.tap("Save");
    await expect(player.dialog.getByRole("alert")).toHaveText(GONE);
    await expect(field(player, "Name")).toHaveValue("Sallet");

    await other.tap("Undo");
    await expect(page.locator(".sheet")).toContainText("Helm");
    await player.tap("Save");
    await expect(player.control("Sallet")).toBeVisible();
  });

  test("a dialog whose character has been removed says so, and keeps the typing", async ({ page, player }) => {
    await player.open();
    await player.tap("Edit");
    await player.fill("Name", "Ilka");
    const other = await player.secondTab("#/characters");
    await other.tap("Remove: Ilona");
    await expect(page.getByText("There are no characters yet.")).toBeAttached();
    await player.tap("Save");
    await expect(player.dialog.getByRole("alert")).toHaveText(GONE);
    await expect(field(player, "Name")).toHaveValue("Ilka");
  });
});

for (const onward of ["Move the shield", "Add a piece here"]) {
  test(`“${onward}” keeps the value that was typed for the part`, async ({ player }) => {
    await player.open();
    await player.tap("Torso");
    await player.fill("Value here now", "6");
    await player.tap(onward, "Close");
    await expect(player.control("Mail shirt")).toContainText("torso 6/10");
  });
}

test("a duplicate has what was typed", async ({ page, player }) => {
  await player.open();
  await player.tap("Edit");
  await player.fill("Strength", "9");
  await player.tap("Duplicate");
  await expect(page.getByRole("heading")).toHaveText("Ilona 2");
  await player.turnTo("Skills");
  await expect(player.control("Strength")).toHaveAccessibleName("Strength: 9");
});

test("a body's duplicate has the name that was typed", async ({ page, player }) => {
  await player.open("#/rules/location");
  await player.tap("Edit: Winged");
  await player.dialog.getByLabel("Name").first().fill("Harpy");
  await player.tap("Duplicate", "Save");
  await expect(page.locator(".card > .line > h2")).toContainText(["Winged", "Harpy"]);
});

test("a piece is given with what was typed", async ({ player }) => {
  await player.open("#/characters");
  await player.tap("Ready-made", "Wolf", "Wolf", "Ilona", "Helm");
  await player.fill("Name", "Sallet");
  await player.tap("Give", "Wolf", "Ilona", "Wolf");
  await expect(player.control("Sallet")).toContainText("carried");
});

test("a piece's order is saved by Save, and not before", async ({ player }) => {
  await player.open();
  await player.tap("Leather leggings");
  await player.dialog.getByLabel("Order").selectOption("Next to the skin");
  await player.tap("Close");
  await expect(player.control("Undo")).toBeDisabled();
  await player.tap("Leather leggings");
  await player.dialog.getByLabel("Order").selectOption("Next to the skin");
  await player.tap("Save", "Leather leggings");
  await expect(player.dialog.getByLabel("Order").locator(":checked")).toHaveText("Next to the skin");
});

test("closing “Update them too?” keeps the body, and leaves the characters", async ({ page, player }) => {
  await player.open("#/rules/location");
  await player.tap("Edit: Humanoid");
  await group(player, "Torso").getByLabel("Name").fill("Chest");
  await player.tap("Save");
  await expect(player.dialog).toContainText("Update them too?");
  await player.tap("Close");
  await expect(page.getByRole("row", { name: "Chest" })).toBeVisible();
  await player.go("Sheet");
  await expect(player.control("Torso")).toBeVisible();
});

test("notes that were undone do not come back at the next start", async ({ page, player }) => {
  await player.open();
  await player.note("Owes 3 gold");
  await page.reload();
  await expect(field(player, "Notes")).toHaveValue("Owes 3 gold");
  await player.tap("Undo");
  await player.reload();
  await expect(field(player, "Notes")).toHaveValue("");
});

test("notes past the limit are kept, and are not called saved", async ({ page, player }) => {
  const long = "a".repeat(20_001);
  await player.open();
  await player.note(long);
  await player.tap("More");
  await expect(page.getByRole("alert")).toContainText("The notes are not saved (Ilona). The limit is 20000 characters.");
  await expect(page.locator(".saving")).toHaveText("Not saved");
  await player.tap("Sheet", "Combat", "Show");
  await expect(field(player, "Notes")).toBeFocused();
  await page.reload();
  await player.go("Sheet");
  await expect(field(player, "Notes")).toHaveValue(long);
  await player.note("Shorter");
  await player.tap("More");
  await player.saved();
});

test("more damage than there are hit points is refused", async ({ player }) => {
  await player.open();
  await player.tap("Hit points");
  await player.fill("Wounds", "12");
  await player.fill("Bruises", "12");
  await player.tap("Save");
  await expect(player.dialog.getByRole("alert")).toHaveText("That is more damage than the 16 points there are to lose.");
  await player.fill("Bruises", "4");
  await player.tap("Save");
  await player.expectHitPoints("0 / 16");
});

test("the material that is already chosen leaves Heavy alone", async ({ page, player }) => {
  await player.open();
  await player.tap("Helm");
  await page.getByLabel("Heavy").uncheck();
  await player.tap("Rigid");
  await expect(page.getByLabel("Heavy")).not.toBeChecked();
});

test("a plain number starts from the value that the typed attributes give", async ({ player }) => {
  await player.open();
  await player.tap("Start my own");
  await player.fill("Health", "9");
  await player.dialog.getByText("Other values").click();
  await player.press(player.control("Number", group(player, "Hit points")));
  await expect(field(player, "Hit points")).toHaveValue("24");
});
