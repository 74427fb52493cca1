// Skills, checks, the pack and the portrait. Ilona has Swords 5 and Bows 4, 30 silver and 3 bandages.
import { expectPack } from "./support/character.js";
import { expect, test } from "./support/player.js";

const checked = (player) => player.page.locator(".checked");
const choosePortrait = (player, buffer) => player.page.getByLabel("Choose a portrait").setInputFiles({ name: "me.png", mimeType: "image/png", buffer }, { timeout: 60_000 });

test.beforeEach(({ player }) => player.open());

test("a whole character is made, survives a reload, and goes through a link without the portrait", { tag: "@core" }, async ({ page, player, stranger }) => {
  await player.startOwn("Vera");
  await player.turnTo("Skills");
  await player.tap("Set levels");
  await player.fill("Swords", "4");
  await player.tap("Own skill");
  await player.fill("Name", "Juggling");
  await player.dialog.getByLabel("Attribute").selectOption("Dexterity");
  await player.fill("Level", "2");
  await player.tap("Save");
  await player.turnTo("Pack");
  await player.tap("Add a counter", "Luck");
  await player.fill("Value", "2");
  await player.fill("Maximum", "3");
  await player.tap("At a full rest", "Save", "Add an item");
  await player.fill("Name", "Rope");
  await player.fill("How many", "2");
  await player.fill("Weight of one", "1,5");
  await player.tap("Save");
  await player.turnTo("Notes");
  await choosePortrait(player, await page.screenshot());
  await expect(page.locator("h1 img")).toHaveJSProperty("naturalWidth", 128);
  await player.reload();
  await expect(page.locator("h1 img")).toBeVisible();

  await player.tap("Share");
  await expect(player.dialog).toContainText("The link leaves the portrait out");
  expect(await player.download("Save file")).toContain("portrait");
  const link = await player.copiedLink();
  await player.tap("Close");
  await stranger.open(link.slice(link.indexOf("#")));
  await stranger.tap("Import");
  for (const device of [player, stranger]) {
    await device.turnTo("Skills");
    await expect(device.control("Swords")).toContainText(/Dexterity 5 \+ 4.*9$/);
    await expect(device.control("Juggling").locator("> b")).toHaveText("7");
    await expectPack(device, { Luck: "2 / 3", Rope: 2 });
  }
  await expect(stranger.page.locator("h1 img")).toHaveCount(0);
  await player.turnTo("Pack");
  await expect(page.getByText("Weight in all: 3")).toBeVisible();
});

test("a check with the app's dice takes two taps, and shows its result", async ({ player }) => {
  await player.tapInView("Skills", "Roll: Swords");
  expect(player.taps).toBe(2);
  await expect(checked(player)).toContainText(/^Swords: (success|failure|critical|fumble)/);
  await expect(checked(player)).toBeInViewport({ ratio: 1 });
  await player.tap("Undo");
  await expect(checked(player)).toBeHidden();
});

test("a check shows its chance, refuses a total that the dice cannot give, and gives its margin", { tag: "@core" }, async ({ player }) => {
  await player.tap("Skills", "Healing");
  await player.fill("Difficulty", "16");
  await player.fill("Modifier", "-1");
  await expect(player.dialog).toContainText("Chance: 27.8%");
  await player.fill("Real dice", "13");
  await player.tap("Apply");
  await expect(player.dialog).toContainText("The dice cannot give that. They go from 2 to 12.");
  await expect(player.dialog.getByLabel("Real dice")).toHaveValue("13");
  await player.fill("Real dice", "5 6");
  await player.tap("Apply");
  await expect(checked(player)).toContainText("Healing: success by 2");
  await player.tap("Healing");
  await player.fill("Real dice", "2");
  await player.tap("Apply");
  await expect(checked(player)).toContainText("Healing: fumble");
});

test("the pack spends, gains, splits and gives, and goes no lower than nothing", { tag: "@core" }, async ({ page, player }) => {
  await player.open("#/characters");
  await player.tap("Ready-made", "Knight");
  await player.turnTo("Pack");
  await player.tap("One less: Silver", "Silver");
  await player.fill("How many", "30");
  await player.tap("Spend");
  await expect(player.dialog).toContainText("Silver: only 29 left.");
  await player.fill("How many", "9");
  await player.tap("Give to Ilona");
  await expectPack(player, { Silver: 20 });
  await player.open("#/characters");
  await player.tap("Ilona");
  await expectPack(player, { Silver: 39 });
  await player.turnTo("Pack");
  await player.tap("Bandages", "Split off");
  await expect(page.getByRole("region", { name: "Items" }).locator("button > b")).toHaveText(["2", "1"]);
  await player.tap("Undo", "Undo");
  await expectPack(player, { Silver: 30, Bandages: 3 });
});

test("a file that is no picture, or too large, is refused in place", async ({ page, player }) => {
  await player.turnTo("Notes");
  await choosePortrait(player, Buffer.from("no picture"));
  await expect(page.getByRole("alert")).toContainText("That is no picture");
  await choosePortrait(player, Buffer.alloc(25_000_001));
  await expect(page.getByRole("alert")).toContainText("25 MB");
  await expect(page.locator("h1 img")).toHaveCount(0);
});

test("the rules refuse a roll that is both critical and a fumble, and say who uses a skill", async ({ player }) => {
  await player.open("#/rules/checks");
  await player.tap("Edit: The dice of checks");
  const fumbles = player.dialog.getByRole("textbox", { name: /Fumble.*Over|Over.*Fumble/ });
  await fumbles.fill("2, 12");
  await player.tap("Save");
  await expect(player.dialog).toContainText("12 cannot be both a critical roll and a fumble.");
  await expect(fumbles).toHaveValue("2, 12");
  await player.tap("Close", "Edit: Skills", "Remove: 1", "Save");
  await expect(player.dialog).toContainText(/Swords is in use: .*Ilona/);
});

test("the figure shows where harm fell, and healing takes the oldest away", async ({ player }) => {
  await player.takeBlow("Blunt", 5, "Left leg");
  await player.tap("Apply", "Sheet");
  await player.takeBlow("Blunt", 6, "Right leg");
  await player.tap("Apply", "Sheet");
  await expect(player.control("Left leg")).toHaveAccessibleName(/3 wound damage/);
  await player.tap("Hit points");
  await player.fill("Wounds", "3");
  await player.tap("Save");
  await expect(player.control("Left leg")).not.toHaveAccessibleName(/wound/);
  await expect(player.control("Right leg")).toHaveAccessibleName(/3 wound damage/);
});

test("a hand-over of more than 9,999 can be corrected", async ({ page, player }) => {
  await player.open("#/characters");
  await player.tap("Ready-made", "Knight");
  await player.turnTo("Pack");
  for (const deed of ["Gain", "Give to Ilona"]) {
    await player.tap("Silver");
    await player.fill("How many", "20000");
    await player.tap(deed);
  }
  await player.tap("More", "Log");
  await player.press(page.locator(".log .row").first());
  await player.tap("Correct");
  await player.fill("The right number", "15000");
  await player.tap("Continue", "Confirm", "Sheet");
  await expectPack(player, { Silver: 5030 });
});

test("healing dice that give nothing say so", async ({ page, player }) => {
  await player.takeBlow("Blunt", 5, "Left leg");
  await player.tap("Apply", "Sheet", "Heal");
  await player.fill("Or dice to roll", "1d4-9");
  await player.tap("Heal");
  await expect(page.getByText("The dice heal nothing.")).toBeVisible();
  await expect(player.dialog).toBeHidden();
});

test("the pack and the levels keep what another tab did while their dialogs were open", async ({ player }) => {
  const other = await player.secondTab();
  await player.turnTo("Pack");
  await player.tap("Silver");
  await player.fill("How many", "9");
  await other.turnTo("Pack");
  await other.tap("One less: Silver");
  await expect(player.dialog).toContainText("29");
  await player.tap("Spend");
  await expectPack(other, { Silver: 20 });

  await player.turnTo("Skills");
  await player.tap("Set levels");
  await player.fill("Swords", "7");
  await other.turnTo("Skills");
  await other.tap("Set levels");
  await other.fill("Bows", "1");
  await other.tap("Save");
  await other.saved();
  await player.tap("Save");
  await expect(other.control("Swords")).toContainText("+ 7");
  await expect(other.control("Bows")).toContainText("+ 1");
});
