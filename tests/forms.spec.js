// A new blow starts clean, and Apply deals only what the preview lists.
import { row } from "./support/fight.js";
import { expect, test } from "./support/player.js";

const damage = (player) => player.page.getByRole("textbox", { name: "Damage" });

async function sampleFight(player) {
  await player.open("#/fight");
  await player.tap("Sample fight");
}

/** Cut 10 on the right leg and 4 on the left, not yet applied. */
async function enterVolley(player) {
  await player.takeBlow("Cut", 10, "Right leg");
  await player.tap("Add blow");
  await player.key(4);
  await player.tap("Left leg");
}

test("an undone volley leaves its weapon in the form", async ({ player }) => {
  await player.open();
  await player.tap("Attack: Short bow", "Roll", "Add blow", "Roll", "I have told them", "Undo", "Roll");
  await expect(player.result).toContainText("Short bow:");
});

test("Back after Next does not bring the last attacker back", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Attack", "Knight", "Roll", "Apply", "Next");
  await page.goBack();
  await expect(page.locator(".ends .picker")).toHaveText(["Orc 1", "Target"]);
});

test("a volley ends with a look at the fight, which says so", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Attack", "Wolf", "Roll", "Add blow");
  await player.go("Fight");
  await expect(page.getByRole("status")).toHaveText("The blows that were not applied are dropped.");
  await player.tap("Attack", "Orc 1", "Roll");
  await expect(player.control("Apply")).toHaveText("Apply to Orc 1");
  await player.tap("Apply");
  await player.go("Fight");
  await expect(row(player, "Wolf")).toContainText("12 / 12");
});

test("dice that were named are shown, can be changed, and end with their blow", async ({ player }) => {
  await player.open();
  await player.tap("I’m hit", "Stab", "Surprise", "3d6", "Left leg");
  await expect(player.result).toContainText("18 against 4");
  await player.tap("Damage dice: 3d6", "1d6+2");
  await expect(player.result).toContainText("8 against 4");
  await player.tap("Apply", "Roll");
  await expect(player.dialog.getByRole("heading")).toHaveText("Which dice?");
});

test("what is typed in a quick calculation stays there", async ({ player }) => {
  await player.open();
  await player.tap("Quick calc");
  await player.key(14);
  await player.returnToBlow();
  await player.key(9);
  await expect(damage(player)).toHaveValue("9");
  await player.go("Quick calc");
  await expect(damage(player)).toHaveValue("14");
});

test("Roll leaves typed dice alone", async ({ page, player }) => {
  await player.open();
  await player.tap("Attack: Arming sword", "Aim", "Head");
  await player.key(7);
  await player.tap("Roll");
  await expect(page.getByRole("status")).toContainText("Erase one to have it rolled.");
  await expect(damage(player)).toHaveValue("7");
});

test("a surprise that is corrected onto someone who had noticed loses its maximum", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Fight options");
  await page.getByLabel("Ambush", { exact: true }).selectOption("This side ambushes: Party");
  await player.tap("Close", "Orc 2");
  await player.press(page.getByLabel("Has noticed the ambush"));
  await player.tap("Close", "Attack", "Orc 1", "Torso", "Apply", "More", "Log", "Archer wounds Orc 1", "Correct");
  await expect(player.result).toContainText("15 against");
  await player.tap("Orc 1", "Orc 2");
  await expect(player.control("Surprise")).toHaveAttribute("aria-pressed", "false");
  await expect(player.result).toContainText("Type what the dice add up to");
});

test("a volley's headline is its total", async ({ player }) => {
  await player.open();
  await enterVolley(player);
  await expect(player.result.locator(".total")).toHaveText("10 wound damage in all");
  await player.tap("Apply");
  await expect(player.result.locator(".total")).toHaveText("10 wound damage in all");
});

test("every blow for another device is read aloud and copied", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await player.tap("Attack: Arming sword");
  await player.key(9);
  await player.tap("Head", "Add blow");
  await player.key(4);
  await player.tap("Torso");
  await expect(player.result).toContainText(/17 damage in all.*11 damage, cut, head.*6 damage, cut, torso/);
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await player.tap("Copy");
  expect(await page.evaluate(() => window.copied)).toMatch(/11 damage, cut, head\n.*6 damage, cut, torso/);
  await player.tap("I have told them");
  await expect(player.result).toContainText("Told");
});

test("the odds follow a weapon and a body that were changed meanwhile", async ({ page, player }) => {
  const figures = () => page.locator(".odds .key b").allTextContents();
  await player.open("#/odds");
  await expect(page.locator(".odds .key b")).not.toHaveCount(0);
  await player.tap("Swap", "Swap");
  const before = await figures();
  await player.tap("Sheet", "Arming sword");
  await player.dialog.getByLabel("Damage dice").first().fill("1d2");
  await player.tap("Save", "More", "Odds");
  await expect(page.locator(".odds")).toContainText("1d2");
  await expect.poll(figures).not.toEqual(before);

  await player.tap("Swap", "Torso", "Sheet", "Edit", "Change the body");
  await page.getByLabel("Body", { exact: true }).last().selectOption("Winged, 2d6");
  await player.tap("Save", "More", "Odds");
  await expect(player.control("Left wing")).toBeVisible();
});

test.describe("on a wide screen", () => {
  test.use({ viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false });
  const expectAttacker = (player, name) => expect(player.page.locator(".hit .ends .picker").first()).toHaveText(name);
  const inFight = (player, name) => player.press(player.control(name, player.page.locator(".fight")));

  test("the attacker follows Next, Undo, Take out and Start", async ({ player }) => {
    await sampleFight(player);
    await player.tap("Next");
    await expectAttacker(player, "Orc 1");
    await player.tap("Undo");
    await expectAttacker(player, "Archer");
    await inFight(player, "Archer");
    await player.tap("Take out");
    await expectAttacker(player, "Orc 1");

    await player.tap("Round 1", "New fight");
    await inFight(player, "Add");
    await player.tap("Bear", "Done", "Start", "Roll the rest", "Start");
    await expectAttacker(player, "Bear");
  });

  test("a volley takes no miss, and ends for good with its turn", async ({ page, player }) => {
    await sampleFight(player);
    await player.tap("Attack", "Wolf", "Roll", "Add blow");
    await page.keyboard.press("m");
    await expect(player.control("Undo")).toHaveAccessibleName(/^Undo: New fight/);
    await inFight(player, "Next");
    await expect(page.getByRole("status")).toHaveText("The blows that were not applied are dropped.");
    await player.tap("Undo");
    await expect(player.result).toContainText("Choose a target.");
  });

  test("an undone blow waits while the sheet is mended, and Enter then applies it", async ({ page, player }) => {
    await player.open();
    await player.takeBlow("Stab", 9, "Left leg");
    await player.tap("Apply", "Undo", "Hit points");
    await player.fill("Bruises", "2");
    await player.tap("Save");
    await expect(player.result).toContainText("hit points 14 → 9");
    await player.tap("Undo");
    await page.keyboard.press("Enter");
    await player.expectHitPoints("11 / 16");
  });

  test("an adjustment is dropped when the armor that it was made for changes", async ({ page, player }) => {
    await player.open();
    await player.takeBlow("Stab", 9, "Left leg");
    await player.tap("Adjust");
    await player.fill("Wounds", "2");
    await player.tap("Done", "Leather leggings");
    await player.fill("Protection", "20");
    await player.tap("Save");
    await expect(page.getByRole("status")).toContainText("the adjustment is dropped");
    await expect(player.control("No harm")).toBeVisible();
  });

  test("M and N do nothing during a correction", async ({ page, player }) => {
    await sampleFight(player);
    await player.tap("Attack", "Wolf", "Roll", "Apply", "More", "Log");
    await player.press(page.locator(".log .row").first());
    await player.tap("Correct");
    for (const key of ["m", "n"]) await page.keyboard.press(key);
    await expect(player.control("Correct")).toBeVisible();
    await player.go("Fight");
    await expect(player.control("Undo")).toHaveAccessibleName(/^Undo: Archer → Wolf/);
    await expectAttacker(player, "Archer");
  });
});
