// What must be in sight, and what must not be there until it is needed.
import { playWith } from "./support/character.js";
import { expect, fightAnOrc, test } from "./support/table.js";

const places = (page) => page.locator("nav a").evaluateAll((links) => links.map((link) => `${link.textContent} ${link.getBoundingClientRect().x}`));

test("the phone's bar has five places, which a live table does not shift", async ({ evening }) => {
  const phone = await evening.device();
  await phone.open();
  const before = await places(phone.page);
  expect(before.map((place) => place.replace(/ [\d.]+$/, ""))).toEqual(["Sheet", "Fight", "Dice", "Quick calc", "More"]);
  await evening.startAt(phone);
  expect(await places(phone.page)).toEqual(before);
});

test("an invited player sees whose table it is and no address, and is asked only for a name", async ({ evening }) => {
  const master = await evening.device();
  await master.open("#/table");
  await master.fill("Your name", "Anna");
  await evening.startAt(master);
  const phone = await evening.device();
  await phone.open(evening.link);
  await expect(phone.page.getByRole("heading", { name: "Anna’s table" })).toBeVisible();
  await expect(phone.page.getByText("ws://")).toBeHidden();
  await phone.tap("Start my own");
  await expect(phone.dialog.getByRole("textbox")).toHaveCount(1);
  await phone.fill("Name", "Vera");
  await phone.tap("Save", "Join");
  await expect(master.page.locator(".call")).toContainText("Vera");
});

test("a part reads the same on the sheet and in a blow, and help says what it is", async ({ player }) => {
  await player.open();
  await player.expectProtection("Torso", 15);
  await player.tap("I’m hit");
  await player.expectProtection("Torso", 15);
  await player.tapInView("Help");
  await expect(player.dialog).toContainText("its armor, shield and cover together");
});

test("an attack has no keypad until real dice are typed, and then keeps it", { tag: "@core" }, async ({ page, player }) => {
  const keypad = page.locator(".keypad");
  await fightAnOrc(player, "Ilona");
  player.taps = 0;
  await player.tapInView("Attack", "Orc");
  await expect(keypad).toHaveCount(0);
  await player.tapInView("Real dice");
  // The damage dice, and then those of the location.
  await player.key(97);
  await expect(player.result).toContainText("Torso · 11 against");
  await player.tapInView("Apply");
  expect(player.taps).toBe(4);

  await player.go("Fight");
  await player.tapInView("Attack", "Orc");
  await expect(keypad).toBeVisible();
  await player.tapInView("Roll", "Apply", "Fight", "Attack", "Orc");
  await expect(keypad).toHaveCount(0);
});

test("a blow that is left before Apply can be taken up again", async ({ player }) => {
  await player.open();
  await player.takeBlow("Blunt", 9, "Left leg");
  await player.tap("Sheet", "Back to it", "Apply", "Done");
  await player.expectHitPoints("9 / 16");
  await expect(player.control("Back to it")).toHaveCount(0);
});

test("the log says which rule changed, and leaves out a bare edit", async ({ page, player }) => {
  await player.open();
  await player.tap("Edit");
  await player.fill("Name", "Vera");
  await player.tap("Save");
  await player.open("#/rules/checks");
  await player.tap("Passive defence");
  await player.open("#/log");
  await expect(page.locator(".log .row")).toHaveText(["House rules changed (Attack roll: passive defence)"]);
  await page.getByLabel("Every step").check();
  await expect(page.locator(".log .row")).toHaveCount(2);
});

test("a second tap in the catalogue takes an item back, and never one that was there before", async ({ player }) => {
  await player.open();
  await player.tap("Add armor", "Plate harness");
  await expect(player.control("Plate harness", player.dialog)).toHaveAttribute("aria-pressed", "true");
  await expect(player.control("Helm", player.dialog)).toContainText("already on the sheet");
  await player.tap("Plate harness", "Helm", "Helm", "Done");
  await expect(player.control("Plate harness")).toHaveCount(0);
  await expect(player.page.getByRole("button", { name: /^Helm/ })).toHaveCount(1);
});

test("a wrong attribute does not unfold the formulas", async ({ player }) => {
  await player.open();
  await player.tap("Start my own");
  await player.fill("Strength", "strong");
  await player.tap("Save");
  await expect(player.dialog.locator("[aria-invalid]")).toBeFocused();
  await expect(player.dialog.locator("details")).not.toHaveAttribute("open");
});

test("the offer of the attack roll leads straight to its switch", async ({ page, player }) => {
  await player.open("#/fight");
  await player.tap("Sample fight", "How");
  await player.tapInView("Passive defence", "Done");
  await expect(page.getByText("Gambeson can also roll to hit")).toBeHidden();
  await player.tap("Attack", "Orc");
  await expect(page.locator(".to-hit")).toBeVisible();
});

test("a player who is left out of a fight is told so", async ({ evening }) => {
  const master = await evening.start();
  const [vera, bors] = [await evening.seat("Vera"), await evening.seat("Bors")];
  await fightAnOrc(master, "Vera");
  for (const phone of [vera, bors]) await phone.go("Fight");
  await expect(bors.page.getByRole("main")).toContainText("None of your characters is in this fight");
  await expect(vera.page.getByRole("main")).toContainText("Orc");
  await expect(vera.page.getByRole("main")).not.toContainText("None of your characters");
});

test.describe("375 by 553", () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test("the welcome is whole, and the result of its hit covers no option", async ({ page, player }) => {
    await player.arrive();
    await expect(player.control("Which game")).toBeInViewport({ ratio: 1 });
    await player.tapInView("Try a hit", "Apply");
    await expect(player.result).toContainText("Applied");
    const [options, result] = await Promise.all([page.locator(".options"), player.result].map((box) => box.boundingBox()));
    expect(options.y + options.height).toBeLessThanOrEqual(result.y);
    await expect(player.result.getByText("hit points 16 → 9")).toBeInViewport({ ratio: 1 });
  });

  test("the weapons are above the fold, and the result stays in sight with the attack roll on", async ({ page, player }) => {
    await playWith(player, "Over", "Rolled defence");
    await player.open();
    for (const weapon of ["Arming sword", "Short bow"]) await expect(player.control(`Attack: ${weapon}`)).toBeInViewport({ ratio: 1 });
    await fightAnOrc(player, "Ilona");
    await player.tapInView("Attack", "Orc", "Real dice");
    await player.key(9497);
    const verdict = player.result.locator(".verdict");
    await expect(verdict).toBeInViewport({ ratio: 1 });
    const [keys, result] = await Promise.all([page.locator(".keypad"), player.result].map((box) => box.boundingBox()));
    expect(keys.y + keys.height).toBeLessThanOrEqual(result.y);
    await expect(page.locator(".to-hit")).toBeInViewport({ ratio: 1 });
    await player.tapInView("Apply");
  });
});
