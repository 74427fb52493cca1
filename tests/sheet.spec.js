import { expect, test } from "./support/player.js";

test("with digit keys only, one can heal 3 and set a damage bonus of −1", async ({ page, player }) => {
  await player.open();
  await player.takeBlow("Blunt", 9, "Left leg");
  await player.tap("Apply", "Sheet", "Heal");
  await page.keyboard.type("3");
  await player.press(player.dialog.locator("[type=submit]"));
  await player.expectHitPoints("12 / 16");

  await player.tap("Edit");
  await player.press(player.control("Number", page.getByRole("group", { name: "Damage bonus" })));
  await player.fill("Damage bonus", "0");
  await player.tap("One less: Damage bonus", "Save", "Skills");
  await expect(page.getByText("Damage bonus −1")).toBeVisible();
});

test("a formula typed in Hungarian follows its attribute and reads in Russian", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await player.tap("Edit");
  await player.press(player.control("Formula", page.getByRole("group", { name: "Hit points", exact: true })));
  await player.fill("Hit points", "3*erő + 1");
  await player.fill("Strength", "7");
  await player.tap("Save");
  await player.expectHitPoints("22 / 22");
  await player.tap("More", "Русский", "Лист", "Изменить");
  await expect(page.getByRole("textbox", { name: "Хиты", exact: true })).toHaveValue("3 × Сила + 1");
});

test("wrong fields all say what is wrong, keep their text and save nothing", async ({ page, player }) => {
  await player.open();
  await player.tap("Edit");
  await player.press(player.control("Formula", page.getByRole("group", { name: "Hit points", exact: true })));
  const wrong = [
    ["Name", "ő".repeat(81), "The limit is 80 characters."],
    ["Strength", "2,5", "Use whole numbers."],
    ["Dexterity", "", "This needs a value."],
    ["Health", "10000", "Use a number from 0 to 9999."],
    ["Hit points", "2 × Luck", "“Luck” means nothing here."],
  ];
  for (const [label, text] of wrong) await player.fill(label, text);
  await player.tap("Save");
  for (const [name, text, problem] of wrong) {
    await expect(page.getByRole("textbox", { name, exact: true })).toHaveValue(text);
    await expect(page.getByRole("textbox", { name, exact: true })).toHaveAccessibleDescription(problem);
  }
  await player.tap("Close");
  await expect(player.control("Undo")).toBeDisabled();
});

test("heavy armor stops its wearer until it is carried", async ({ page, player }) => {
  await player.open();
  await player.tap("Add armor", "Plate harness", "Done", "Skills");
  await expect(page.getByText("Dexterity 7 − encumbrance 12 + armor skill 3 = 0")).toBeVisible();
  await player.turnTo("Combat");
  await expect(page.getByText("Cannot move")).toBeVisible();
  await player.expectProtection("Left leg", 18);
  await player.tap("Plate harness");
  await player.press(page.getByLabel("Worn"));
  await player.tap("Save");
  await expect(page.getByText("Cannot move")).toBeHidden();
  await player.expectProtection("Left leg", 4);
});

test("a shield of one's own counts where it guards, and moves from the figure", async ({ player }) => {
  await player.open();
  await player.tap("Add armor", "New shield");
  await player.fill("Protection", "12");
  await player.fill("Parts it can guard", "1");
  await player.tap("Torso", "Save", "Head", "Move the shield", "Torso", "Head", "Save", "I’m hit", "Stab");
  await player.expectProtection("Head", 19);
  await player.expectProtection("Torso", 10);
});

test("repair reaches one part, one piece or all", { tag: "@core" }, async ({ player }) => {
  await player.open();
  for (const part of ["Torso", "Left arm", "Right arm", "Head"]) {
    await player.tap(part);
    await player.fill("Value here now", "5");
    await player.tap("Done");
  }
  // The shield of 8 adds to the first two.
  const expectValues = async (...values) => {
    for (const [index, part] of ["Torso", "Left arm", "Head"].entries()) await player.expectProtection(part, values[index]);
  };
  await player.tap("Repair", "Repair: Mail shirt, torso", "Close");
  await expectValues(15, 13, 5);
  await player.tap("Repair", "Repair: Mail shirt", "Close");
  await expectValues(15, 15, 5);
  await player.tap("Repair", "Repair all");
  await expectValues(15, 15, 14);
});

test("a weapon can be made, duplicated, edited and removed", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await player.tap("Add weapon", "New weapon");
  await player.fill("Name", "Őrző");
  await player.fill("Damage dice", "2d");
  await player.tap("Stab", "Save");
  await expect(player.dialog).toContainText("A die needs its sides");
  await player.fill("Damage dice", "2k8–1");
  await player.dialog.getByLabel("How it is used").selectOption("Bow or crossbow");
  await player.tap("Armor-piercing arrow", "Save", "Őrző", "Duplicate", "Őrző");
  await player.fill("Name", "Second");
  await player.tap("Save", "Őrző", "Remove");
  await expect(player.control("Second")).toContainText("2d8-1 stab, armor-piercing arrow");
  await expect(page.getByRole("button", { name: /^Őrző/ })).toHaveCount(0);
});

test("characters can be added, duplicated and removed, down to none and back", async ({ page, player }) => {
  await player.open("#/characters");
  await player.tap("Ready-made", "Wolf");
  await player.expectProtection("Left foreleg", 2);
  await player.tap("Wolf", "Duplicate: Wolf");
  await expect(page.locator(".character b")).toHaveText(["Ilona", "Wolf", "Wolf 2"]);
  await player.tap("Remove: Wolf 2", "Remove: Wolf", "Remove: Ilona");
  await player.reload();
  await player.tap("Sheet");
  await expect(page.getByText("There are no characters yet.")).toBeVisible();
  await player.tap("Undo");
  await expect(page.getByRole("heading", { name: "Ilona" })).toBeVisible();
});

test("names and notes stay text, and a spell of typing is one step to undo", async ({ page, player }) => {
  const name = "<b>=1+1</b> Ёжик 🦔";
  await player.open();
  await player.startOwn(name);
  await player.turnTo("Notes");
  await page.getByRole("textbox", { name: "Notes" }).pressSequentially("Owes <i>3</i> gold");
  await player.tap("More");
  await player.reload();
  await player.tap("Sheet");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("Owes <i>3</i> gold");
  await player.tap("Undo");
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("");
});

test("Back and reload keep to the screen and to both ends of a hit", async ({ page, player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.tap("I’m hit", "Anyone", "Ilona");
  await player.reload();
  await expect(page.locator(".ends .picker")).toHaveText(["Ilona", "Anna"]);
  await player.tap("Critical");
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(page.locator(".ends .picker")).toHaveText(["Ilona", "Anna"]);
  await player.tap("Critical", "Close");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Anna" })).toBeVisible();
});

test.describe("in a Hungarian browser", () => {
  test.use({ locale: "hu-HU" });

  test("the app speaks Hungarian until another language is chosen", async ({ page, player }) => {
    await player.open();
    await expect(player.control("Egykezes kard")).toContainText("2k6+1 vágó");
    await player.tap("Egyéb", "Русский");
    await expect(page.getByRole("heading", { name: "Ещё" })).toBeVisible();
    await expect(player.control("Русский")).toBeFocused();
    await expect(player.control("Русский")).toBeInViewport();
    await player.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  });

  test("it says so when it cannot start", async ({ page, site }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText("nem tudott elindulni");
  });
});

test("notes that are still being typed survive a reload", async ({ page, player }) => {
  await player.open();
  await player.note("Owes 3 gold");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("Owes 3 gold");
});
