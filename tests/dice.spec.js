import { expect, test } from "./support/player.js";

const thrown = (player) => player.page.locator(".thrown");
const spread = (player) => player.page.locator(".spread");

test.beforeEach(({ player }) => player.open("#/dice"));

test("any dice are rolled or typed, with their exact odds, and named ones are kept", { tag: "@core" }, async ({ player }) => {
  await player.fill("Dice", "4W6kh3");
  await player.fill("At least", "18");
  await expect(spread(player).getByRole("status")).toHaveText("1.6%");
  await player.tap("Real dice");
  await player.dialog.getByRole("textbox").fill("6 1 4 5");
  await player.tap("Apply");
  await expect(thrown(player)).toContainText(/^15.*typed/i);
  await player.tap("Name them");
  await player.dialog.getByRole("textbox").fill("Attribute");
  await player.tap("Save");
  await player.reload();
  await player.tap("Attribute");
  await expect(thrown(player)).toContainText(/Attribute.*rolled/i);
});

test("dice that cannot be say why and stay typed, and too many are estimated", async ({ page, player }) => {
  for (const [dice, why] of [["2d6kh3", "It keeps more dice than it rolls."], ["1d1!", "A die of one side would always explode."]]) {
    await player.fill("Dice", dice);
    await player.tap("Roll");
    await expect(page.getByRole("alert")).toHaveText(why);
    await expect(page.getByRole("textbox", { name: "Dice" })).toHaveValue(dice);
  }
  await player.fill("Dice", "100d100kh50");
  await expect(spread(player)).toContainText(/≈.*this is an estimate/);
});

test("the same dice under two names are each rolled under their own", async ({ player }) => {
  await player.fill("Dice", "2d6+1");
  for (const name of ["Sword", "Potion"]) {
    await player.tap("Name them");
    await player.dialog.getByRole("textbox").fill(name);
    await player.tap("Save");
  }
  for (const name of ["Sword", "Potion"]) {
    await player.tap(name);
    await expect(thrown(player)).toContainText(name);
  }
  await player.fill("Dice", "2d6 + 1");
  await player.tap("Roll");
  await expect(thrown(player)).not.toContainText(/Sword|Potion/);
});
