// Sheets and rules that travel between two phones.
import { expect, test } from "./support/player.js";
import { putOnOneDie } from "./support/rules.js";

async function link(player) {
  await player.tap("Share");
  const copied = await player.copiedLink();
  await player.tap("Close");
  return copied;
}

async function invitation(player) {
  await player.tap("More", "Send the rules", "Continue");
  const copied = await player.copiedLink();
  await player.tap("Close");
  return copied;
}

async function stab(player, damage, part) {
  await player.takeBlow("Stab", damage, part);
  await player.tap("Apply", "Sheet");
}

async function note(player, text) {
  await player.note(text);
  await player.tap("More", "Sheet");
}

/** The player's sheet goes to the game master, who wounds it by 5. Gives the link that brings it back. */
async function lendAndWound(player, master) {
  await player.open();
  await master.page.goto(await link(player));
  await master.tap("Import");
  await stab(master, 9, "Left leg");
  return link(master);
}

const characters = async (player) => (await player.tap("More", "Characters"), player.page.locator(".character b"));

test("a sheet that comes back has the wounds from there, and the gear and notes from here", async ({ page, player, stranger }) => {
  const back = await lendAndWound(player, stranger);
  await expect(player.control("Undo")).toBeDisabled();
  await player.tap("Add weapon", "Mace", "Done");
  await note(player, "Owes 3");
  await player.reload();
  await page.goto(back);
  await expect(player.control("Merge")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("insertion")).toHaveText([/^2d6/, /^5 wound damage/, "3/4", "Owes 3"]);
  await player.tap("Import");
  await player.expectHitPoints("11 / 16");
  await expect(page.getByLabel("Notes", { exact: true })).toHaveValue("Owes 3");
  await player.turnTo("Combat");
  await expect(player.control("Attack: Mace")).toBeVisible();

  await page.goto(back);
  await player.tap("Import");
  await expect(page.getByRole("status")).toContainText("nothing new");
  await player.go("Saved");
  await expect(page.getByRole("button", { name: /^Before an import/ })).toHaveCount(1);
  await player.tap("Sheet", "Undo");
  await player.expectHitPoints("16 / 16");
  await page.goto(back);
  await player.tap("Import");
  await player.expectHitPoints("11 / 16");
});

test("where both changed the same thing it asks, with the two values side by side", { tag: "@core" }, async ({ page, player, stranger }) => {
  const back = await lendAndWound(player, stranger);
  await stab(player, 6, "Right leg");
  await page.goto(back);
  const question = page.getByRole("group").filter({ has: player.control("Count both") });
  await expect(question.getByRole("button")).toHaveText([/^Mine2 wound damage/, /^Theirs5 wound damage/, /^Count both7 wound damage/]);
  await player.tap("Import");
  await expect(page.getByRole("status")).toContainText("Still open: 1");
  await expect(question.getByRole("button").first()).toBeFocused();
  await player.tap("Count both", "Import");
  await player.expectHitPoints("9 / 16");
});

test("a friend's Ilona does not replace one's own, and her link makes one copy only", async ({ page, player, stranger }) => {
  for (const [one, text] of [[player, "Mine"], [stranger, "Hers"]]) {
    await one.open();
    await note(one, text);
  }
  const hers = await link(stranger);
  await page.goto(hers);
  await expect(player.control("Keep both")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("row", { name: "Notes" }).getByRole("cell")).toHaveText(["Mine", "Hers"]);
  await player.tap("Import");
  await page.goto(hers);
  await expect(page.getByRole("listitem")).toContainText("Already here");
  await player.tap("Import");
  await expect(await characters(player)).toHaveText(["Ilona", "Ilona 2"]);
});

test("a hero who is unticked stays in the imported fight as a name", async ({ player, stranger }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.tap("Fight", "Sample fight", "Add", "Anna", "Close");
  await player.go("Saved");
  await stranger.open("#/import");
  await stranger.choose(await player.download("Back up"));
  await stranger.page.getByLabel("Anna").uncheck();
  await stranger.tap("Import");
  await stranger.go("Fight");
  await expect(stranger.page.locator(".combatant").last()).toContainText(/Anna.*on their own phone/);
});

test("an edited body reaches the sample fight, and by invitation the character that a player has already", async ({ page, player, stranger }) => {
  await putOnOneDie(player);
  await player.tap( "Update them", "Fight", "Sample fight", "Attack", "Orc 1");
  await expect(player.control("Head")).toHaveAccessibleName(/ 1$/);
  await stranger.open();
  await stranger.startOwn("Bea");
  await stranger.page.goto(await invitation(player));
  await expect(stranger.page.getByRole("main")).toContainText(/Bea.*Humanoid, 2d6 → Humanoid, 1d10; all gear stays in place/);
  await stranger.tap("Import");
  await expect(stranger.control("Head")).toHaveAccessibleName(/ 1$/);
  await stranger.tap("Undo");
  await expect(stranger.control("Head")).toHaveAccessibleName(/2, 12$/);
  await expect(page.getByText("Not on the group’s version")).toBeHidden();
});

test("an item that the group has removed leaves the phone with the next invitation", async ({ player, stranger }) => {
  await player.open("#/catalogue");
  await player.tap("Import a list");
  await player.fill("Or paste from a spreadsheet", "Name,Damage,Type\nWhip,1d4,cut");
  await player.tap("Import");
  await stranger.page.goto(await invitation(player));
  await stranger.tap("Import");
  await player.tap("Catalogue", "Whip", "Remove");
  await stranger.page.goto(await invitation(player));
  await expect(stranger.page.getByRole("main")).toContainText("changed in the catalogue: Whip.");
  await stranger.tap("Import", "More", "Catalogue");
  await expect(stranger.control("Mace")).toBeVisible();
  await expect(stranger.control("Whip")).toBeHidden();
});
