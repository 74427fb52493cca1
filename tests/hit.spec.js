import { expect, test } from "./support/player.js";

test("from the sheet, “a mace, 9, left leg” takes four taps and no scrolling", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await player.tapInView("I’m hit", "Blunt");
  await expect(player.control("9")).toBeInViewport({ ratio: 1 });
  await player.key(9);
  await player.tapInView("Left leg", "Apply");
  expect(player.taps).toBe(4);
  expect(await page.locator(".content").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);

  await player.reload();
  await player.tap("Sheet");
  await player.expectHitPoints("9 / 16");
  await player.expectProtection("Left leg", 3);
});

test("a mace against mail says why 6 became 3", async ({ player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.wear(6, "Flexible", "Torso");
  await player.takeBlow("Blunt", 8, "Torso");
  await player.expectSteps("Armor 6, halved: flexible against blunt3", "8 − 3 gets through5", "Armor wears from 6 to 5");
  await expect(player.result.getByRole("listitem").first()).toBeInViewport({ ratio: 0.99 });
});

test("nothing changes until Apply, and a double tap applies once", async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Sheet");
  await player.expectHitPoints("16 / 16");
  await player.returnToBlow();
  await player.control("Apply").dblclick();
  await player.tap("Sheet");
  await player.expectHitPoints("11 / 16");
});

test("the second tap of a double tap does not press what the first one uncovered", async ({ page, player }) => {
  await player.open();
  await player.tap("Hit points", "One more: Wounds");
  // Stopping the clock keeps a slow machine from spreading the two taps apart.
  await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
  const { x, y } = await player.control("Save").boundingBox();
  await page.mouse.dblclick(x + 60, y + 2);
  await player.expectHitPoints("15 / 16");
  await expect(page).not.toHaveURL(/hit/);
});

test("cover takes two taps, stays, and can be ignored for one blow", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await player.takeBlow("Stab", 12, "Left leg");
  await player.tapInView("No cover", "Plank wall");
  await player.expectProtection("Left leg", 10);
  await player.tap("Cover");
  await player.press(page.getByLabel("Ignore cover for this blow"));
  await expect(player.result).toContainText("8 wound damage");
  await player.tap("Apply");
  await player.expectProtection("Right leg", 10);
});

test("cover hides the chosen parts, and a held character counts with their armor", async ({ player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.tap("Take cover", "Waist down", "Custom value");
  await player.fill("Protection", "7");
  await player.tap("Save", "Take cover");
  await player.press(player.dialog.getByLabel("Keep this, and add another further out"));
  await player.tap("All but the head", "Held person");
  await player.dialog.getByLabel("Who is held").selectOption("Ilona");
  await player.tap("Save", "I’m hit", "Stab");
  await player.expectProtection("Head", 0);
  await player.expectProtection("Torso", 15);
  await player.expectProtection("Left leg", 18);
});

test("an adjusted result is what gets applied", async ({ player }) => {
  await player.open();
  await player.takeBlow("Blunt", 9, "Left leg");
  await player.tap("Adjust", "One less: Armor loses");
  await player.fill("Wounds", "3");
  await player.tap("Done");
  await expect(player.result).toContainText("the rules gave 7 wound damage");
  await player.tap("Apply", "Sheet");
  await player.expectHitPoints("13 / 16");
  await player.expectProtection("Left leg", 4);
});

test("the sort of a blow is chosen from a list", async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 15, "Head");
  await player.tap("Plain weapon", "Bare hands");
  await expect(player.control("1 bruise damage")).toBeVisible();
  await player.tap("Bare hands", "Armor-piercing weapon");
  await expect(player.control("8 wound damage")).toBeVisible();
});

test("with a weapon, typed dice get its modifier and the bonus, and the line to read has it all", async ({ player }) => {
  await player.open();
  await player.tap("Attack: Arming sword");
  await player.key(9);
  await player.fill("Location", "10");
  await player.expectSteps("Dice 9 + 1 + bonus 111");
  await expect(player.result).toContainText("Arming sword: 11 damage, cut, left leg (location roll 10)");
  await player.tap("Surprise", "Aim", "Head");
  await expect(player.result).toContainText("14 damage, cut, aimed: head, surprise");
  await expect(player.result).toContainText("Aimed: −4 on the attack roll");
});

test("one Roll throws damage and location, and what is applied is what was shown", async ({ page, player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.tap("I’m hit", "Anyone", "Ilona", "Roll");
  const damage = 2 + Number(await page.getByRole("textbox", { name: "Damage dice" }).inputValue());
  await expect(page.locator(".entry .sum")).toHaveText(`${damage} damage in all`);
  expect(damage).toBeGreaterThanOrEqual(4);
  expect(damage).toBeLessThanOrEqual(14);
  await expect(page.locator(".figure [aria-pressed=true]")).toHaveCount(1);
  await player.tap("Apply", "Sheet");
  await player.expectHitPoints(`${16 - damage} / 16`);
});

test("a surprise from nobody in particular asks for the dice", async ({ player }) => {
  await player.open();
  await player.tap("I’m hit", "Stab", "Surprise");
  await player.fill("Damage dice, with any bonus", "2к6+3");
  await player.tap("Done", "Left leg");
  await expect(player.control("11 wound damage")).toBeVisible();
});

test("a wrong number is named and kept", async ({ page, player }) => {
  await player.open();
  await player.tap("Attack: Arming sword");
  await player.key(13);
  await expect(page.getByRole("textbox", { name: "Damage" })).toHaveAccessibleDescription("These dice add up to between 2 and 12.");
  await player.tap("Type the total");
  await player.fill("Location", "13");
  await expect(page.getByRole("textbox", { name: "Location" })).toHaveAccessibleDescription("The location dice give 2 to 12.");
  await expect(page.getByRole("textbox", { name: "Damage" })).toHaveValue("13");
  await player.fill("Damage", "10000");
  await expect(player.result).toContainText("Use a number from 0 to 9999.");
});

test("a recent blow comes back as a chip, also after a reload", async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 15, "Head");
  await player.tap("Plain weapon", "Armor-piercing arrow", "Apply");
  await player.reload();
  await player.tap("15 stab, armor-piercing arrow", "Head");
  await expect(player.control("4 wound damage")).toBeVisible();
  await player.key(9);
  await expect(player.control("1 wound damage")).toBeVisible();
});

test("a quick calculation is one tap away, and saves nothing", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await player.tap("Quick calc", "Cut");
  await player.key(14);
  await player.press(page.getByRole("textbox", { name: "Armor" }));
  await player.key(10);
  await expect(player.result).toContainText("Choose the armor’s material.");
  await player.tap("Flexible", "No cover", "Plank wall");
  await expect(player.control("1 bruise damage")).toContainText("Protection: 14");
  await player.fill("Shield", "8");
  await expect(player.control("1 bruise damage")).toContainText("Protection: 18");
  await expect(player.control("Undo")).toBeDisabled();
});

test.describe("in Russian at 360 by 640", () => {
  test.use({ locale: "ru", viewport: { width: 360, height: 640 } });

  test("the result, Apply and Undo are whole, reachable and cover nothing", async ({ page, player }) => {
    await player.open();
    await player.tap("В меня попали", "Дробящий");
    await player.key(15);
    await player.tap("Торс");
    await expect(player.result).toContainText("2 очка ран");
    const parts = [player.control("Отменить"), page.locator(".board"), player.result, player.control("Применить"), page.getByRole("navigation")];
    let bottom = 0;
    for (const part of parts) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const { y, height } = await part.boundingBox();
      expect(y).toBeGreaterThanOrEqual(bottom);
      bottom = y + height;
    }
    await player.tap("Применить", "Отменить", "Лист");
    await expect(player.control("Хиты")).toHaveAccessibleName("Хиты: 16 / 16");
  });
});

test("the keypad returns to the damage once a location or an armor is complete", async ({ page, player }) => {
  await player.open();
  await player.tap("I’m hit", "Cut");
  await player.press(page.getByRole("textbox", { name: "Location" }));
  await player.key(712);
  await expect(player.result).toContainText("Torso · 12 against 15");
  await player.tap("Quick calc", "Cut");
  await player.press(page.getByRole("textbox", { name: "Armor" }));
  await player.key(6);
  await player.tap("Rigid");
  await player.key(9);
  await expect(player.control("3 wound damage")).toBeVisible();
});

test("new cover replaces the old, and Undo brings a blow back to be mended", async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 20, "Left leg");
  await player.tap("No cover", "Stone wall", "Cover", "Plank wall", "Apply", "Undo", "Right leg");
  await expect(player.result).toContainText("Right leg · 20 against 10");
});
