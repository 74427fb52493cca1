// What was entered stays, in the field that was shown as active, and what is shown is what counts.
import { expectPack, playWith } from "./support/character.js";
import { row } from "./support/fight.js";
import { expect, LAPTOP, test } from "./support/table.js";

async function sampleFight(player) {
  await player.open("#/fight");
  await player.tap("Sample fight");
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("by keys, the second blow's damage goes into Damage", async ({ page, player }) => {
    const field = (name) => page.getByRole("textbox", { name });
    await sampleFight(player);
    await page.keyboard.press("a");
    await expect(player.dialog).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(field("Damage")).toBeFocused();
    for (const [damage, location, then] of [["5", "7", "v"], ["4", "10"]]) {
      await page.keyboard.type(damage);
      await expect(field("Damage")).toHaveValue(damage);
      await page.keyboard.press("Enter");
      await expect(field("Location")).toBeFocused();
      await page.keyboard.type(location);
      await expect(field("Location")).toHaveValue(location);
      if (then) await page.keyboard.press(then);
    }
    await expect(player.control("Apply")).toHaveText("Apply: 2 blows");
  });

  test("a dialog that led to another gives the focus back to what opened it", async ({ page, player }) => {
    await player.open();
    await player.turnTo("Pack");
    await player.control("Silver").focus();
    await page.keyboard.press("Enter");
    await player.tap("Edit");
    await expect(player.dialog.getByRole("heading").first()).toHaveText("Counter");
    await page.keyboard.press("Escape");
    await expect(player.control("Silver")).toBeFocused();
  });

  test("About finds steps that are older than Undo reaches, in the log and beside the blow", async ({ page, player }) => {
    await player.open();
    await player.turnTo("Pack");
    await player.tap("One less: Bandages");
    await player.open("#/characters");
    await player.tap("Ready-made", "Knight");
    await player.turnTo("Pack");
    for (let step = 0; step < 130; step += 1) await player.control("One more: Silver").dispatchEvent("click");
    await expect(player.control("Silver").locator("> b")).toHaveText("160");
    await player.saved();
    for (const hash of ["#/fight", "#/log"]) {
      await player.open(hash);
      await page.getByLabel("About").selectOption("Ilona");
      await expect(page.locator("ol.log")).toContainText("Bandages");
    }
  });
});

test("Enter in an amount neither spends nor gains, and split heaps can be joined", async ({ page, player }) => {
  await player.open();
  await player.turnTo("Pack");
  await player.tap("Silver");
  await player.fill("How many", "7");
  await page.keyboard.press("Enter");
  await expect(player.dialog).toContainText("Spend it, or gain it?");
  await player.tap("Gain", "Bandages", "Split off", "Bandages", "Join to the heap of 1");
  await expect(page.getByRole("region", { name: "Items" }).locator("button > b")).toHaveText(["3"]);
  await expectPack(player, { Silver: 37 });
});

test("a bow's editor offers the pack's items to tick", async ({ page, player }) => {
  const quiver = page.getByRole("group", { name: "Ammunition" }).getByRole("button");
  await player.open();
  await player.turnTo("Pack");
  await player.tap("Add an item");
  await player.fill("Name", "Arrows");
  await player.tap("Ammunition", "Save");
  await player.turnTo("Combat");
  await player.tap("Short bow", "Bandages", "Save");
  await player.tap("Attack: Short bow");
  await expect(quiver).toHaveText([/^Arrows/, /^Bandages/]);
  await player.tap("Short bow");
  await expect(player.dialog.getByRole("button", { name: /^Bare hands/ })).toHaveCount(1);
});

test("an area attack's dialog stays open on a number that its dice cannot give", async ({ player }) => {
  await sampleFight(player);
  await player.tap("Attack", "Several targets", "Wolf", "Knight", "Continue");
  await player.dialog.getByRole("textbox").fill("40");
  await player.tap("Continue");
  await expect(player.dialog.getByRole("alert")).toBeVisible();
  await player.dialog.getByRole("textbox").fill("4");
  await player.tap("Continue");
  await expect(player.control("Apply")).toHaveText("Apply: 2 blows");
});

test("a hit is corrected among those of its own fight, whichever is on show", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Attack", "Wolf");
  await player.key(4);
  await player.tap("Head", "Apply");
  await player.open("#/fights");
  await player.tap("New fight", "Add", "Bandit", "Done");
  await player.open("#/log");
  await player.press(page.getByRole("button", { name: /Archer.*Wolf|Wolf.*Archer/ }).first());
  await player.tap("Correct", "Wolf");
  await expect(player.control("Orc 2", player.dialog)).toBeVisible();
  await expect(player.control("Bandit", player.dialog)).toBeHidden();
});

test("a place's cover is shown as the place's, and can be ignored for a blow", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Fight options", "Places", "Add a place");
  await player.fill("Name", "Gate");
  await player.dialog.getByLabel("Cover").selectOption({ index: 1 });
  await player.tap("Save", "Move here", "Wolf", "Continue");
  await expect(row(player, "Wolf").locator(".place")).toHaveText(/^Gate · ./);
  await player.tap("Attack", "Wolf", "Cover");
  await expect(player.dialog.locator(".place-cover")).toContainText("Gate");
  await expect(player.dialog.getByRole("button", { name: /^Leave/ })).toHaveCount(0);
  await player.dialog.getByLabel("Ignore cover").click();
  await expect(player.control("Cover")).toHaveText("Ignored");
  await player.go("Fight");
  await player.tap("Wolf", "Sheet");
  await expect(page.locator(".armor .place-cover")).toContainText("Gate");
});

test("a hit shows the attack's total", async ({ page, player }) => {
  await playWith(player, "Over", "Passive defence");
  await sampleFight(player);
  await player.tap("Attack", "Wolf");
  await player.key(7);
  await expect(page.locator(".to-hit")).toContainText("hits with 18");
});

test("a long name is cut before its number", async ({ page, player }) => {
  await player.open();
  await player.startOwn("Sergeant of the night watch at the eastern gate 12");
  await expect(page.locator("h1").getByText("12", { exact: true })).toBeInViewport({ ratio: 1 });
  await player.tap("I’m hit");
  for (const button of [".ends", "footer"]) {
    await expect(page.locator(button).getByText("12", { exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test("a light thing keeps its weight", async ({ page, player }) => {
  await player.open();
  await player.turnTo("Pack");
  await player.tap("Add an item");
  await player.fill("How many", "400");
  await player.fill("Weight of one", "0.005");
  await player.tap("Save");
  await expect(page.getByRole("region", { name: "Items" })).toContainText(/weighs 0\.005.*Weight in all: 2/);
});

test("a sheet that was stored with a value that is now refused opens, with a notice", async ({ page, player, stranger }) => {
  await player.open();
  await player.startOwn("Anna");
  const sheet = await player.download("Share", "Save file");
  await stranger.open("#/import");
  await stranger.choose(sheet.replace(/"health":\s*\d+/, '"health": 4997'));
  await stranger.tap("Import");
  await expect(stranger.page.locator("h1")).toHaveText("Anna");
  await expect(stranger.page.getByRole("alert").first()).toContainText("Check this sheet. Hit points");
  await expect(page.getByText("Check this sheet")).toBeHidden();
});

test("a foe who was taken out is summed up, and a player who is only a name gets of the loot", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Add", "Only a name");
  await player.fill("Name", "Bea");
  await player.tap("Save", "Attack", "Orc 1", "Type the total");
  await player.key(99);
  await player.tap("Head", "Apply");
  await player.go("Fight");
  await player.tap("Orc 1", "Take out", "Fight options", "Fight over");
  await expect(page.locator(".summary").getByRole("listitem").last()).toContainText(/Orc 1.*Down/);
  const silver = player.control("Silver", page.getByRole("region", { name: "Loot" }));
  await player.press(silver);
  await player.tap("Bea");
  await expect(player.dialog).toBeHidden();
  await expect(silver).toBeHidden();
});

test("removing a move in the order warns of who would act twice or lose a turn", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Wolf", "Earlier", "Close", "Next", "Next");
  await player.open("#/log");
  await page.getByLabel("Every step").check();
  await player.tap("Moved in the order", "Remove");
  await expect(player.dialog).toContainText("would act twice: Wolf.");
  await expect(player.dialog).toContainText("would lose a turn: Orc 1.");
});

test("a blow in a reopened fight is filed under that fight's round", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Fight options", "Fight over");
  await player.open("#/fights");
  await player.tap("New fight", "Add", "Bandit", "Done", "Start", "Roll the rest", "Start", "Next");
  await player.open("#/fights");
  await player.tap("Sample fight", "Reopen", "Attack", "Wolf");
  await player.key(4);
  await player.tap("Head", "Apply");
  await player.open("#/log");
  await expect(page.locator(".chapter").first()).toHaveText("Round 1");
  await expect(page.locator(".chapter + li").first()).toContainText("Wolf");
});
