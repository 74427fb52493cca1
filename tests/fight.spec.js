// The sample fight's order is Archer, Orc 1, Wolf, Knight, Orc 2.
import { expectTurn, names, row } from "./support/fight.js";
import { expect, Player, test } from "./support/player.js";

const next = (player, times = 1) => player.tap(...Array(times).fill("Next"));

test.beforeEach(async ({ player }) => {
  await player.open("#/fight");
  await player.tap("Sample fight");
  player.taps = 0;
});

test("an attack with real dice takes four taps", { tag: "@core" }, async ({ player }) => {
  await player.tapInView("Attack", "Wolf", "Torso");
  await player.key(7);
  await player.tapInView("Apply");
  expect(player.taps).toBe(4);
  await next(player);
  await expectTurn(player, "Orc 1");
  await expect(row(player, "Wolf")).toContainText("4 / 12");

  // From then on the keypad is there, so the digits can come first.
  player.taps = 0;
  await player.tapInView("Attack", "Archer");
  await player.key(7);
  await player.tapInView("Torso", "Apply");
  expect(player.taps).toBe(4);
});

test("an attack with the app's dice takes four taps, and a miss one", async ({ player }) => {
  await player.tapInView("Attack", "Wolf", "Roll", "Apply");
  expect(player.taps).toBe(4);
  await player.go("Fight");
  await expect(row(player, "Wolf").locator(".points")).not.toHaveText("12 / 12");
  await player.tapInView("Miss");
  await expect(player.control("Undo")).toHaveAccessibleName("Undo: Archer: miss");
});

test("in round 3 a killed page comes back with the wear, the turn and Undo", { tag: "@core" }, async ({ context, player }) => {
  await next(player, 11);
  await player.tap("Attack", "Archer");
  await player.key(4);
  await player.tap("Torso", "Apply");
  await player.crash();

  const back = new Player(await context.newPage(), player.url);
  await back.open("#/fight");
  await expect(back.page.getByRole("heading", { level: 1 })).toContainText("Round 3");
  await expectTurn(back, "Orc 1");
  await back.tap("Archer", "Sheet");
  await back.expectProtection("Torso", 3);
  await back.tap("Undo");
  await back.expectProtection("Torso", 4);
});

test("someone who is stunned is shown as passed over, until the next turn", async ({ player }) => {
  await next(player);
  await player.tap("Attack", "Wolf");
  await player.key(2);
  await player.tap("Head", "Critical", "Stun", "Done", "Apply");
  await next(player);
  await expectTurn(player, "Knight");
  await expect(row(player, "Wolf")).toContainText("Passed over");
  await next(player);
  await expect(row(player, "Wolf")).not.toContainText("Passed over");
});

test("three arrows have a location each, meet each other's wear, and are one step", { tag: "@core" }, async ({ player }) => {
  await player.tap("Attack", "Orc 1");
  for (const [dice, part, last] of [[11, "Torso", "Add blow"], [11, "Torso", "Add blow"], [2, "Head", "3 blows"]]) {
    await player.key(dice);
    await player.tap(part, last);
  }
  const preview = ["torso, 2 wound damage", "torso, 3 wound damage", "head, 5 wound damage"].map((result) => `Archer → Orc 1, ${result}`);
  await expect(player.dialog.locator(".row")).toHaveText(preview);
  await player.tap("Close", "Apply: 3 blows");
  await player.expectSteps(...preview);
  await player.go("Fight");
  await expect(row(player, "Orc 1")).toContainText("8 / 18");
  await player.tap("Undo");
  await expect(row(player, "Orc 1")).toContainText("18 / 18");
});

test("an area attack previews every target, and is one step", { tag: "@core" }, async ({ player }) => {
  await player.returnToBlow();
  await player.tap("Blunt");
  await player.key(11);
  await player.tap("Ilona", "Several targets", "All: Foes", "Continue");
  await expect(player.result.getByRole("listitem")).toHaveText([/^Orc 1, .*wound damage/, /^Wolf, .*10 wound damage/, /^Orc 2, .*wound damage/]);
  await player.tap("Apply: 3 blows");
  await player.go("Fight");
  await expect(row(player, "Wolf")).toContainText("2 / 12");
  await player.tap("Undo");
  await expect(row(player, "Orc 2")).toContainText("18 / 18");
});

test("an area attack from ambush deals its maximum to the unaware, whatever was typed", async ({ page, player }) => {
  await player.tap("Fight options");
  await page.getByLabel("Ambush", { exact: true }).selectOption("This side ambushes: Party");
  await player.tap("Close", "Attack", "Knight");
  await player.key(2);
  await player.press(player.control("Knight", page.locator(".hit")));
  await player.tap("Several targets", "Wolf", "Continue", "Apply");
  await expect(player.result).toContainText("15 against");
});

test("a knockdown waits for its direction to be confirmed", async ({ player }) => {
  await player.tap("Attack", "Wolf", "Roll", "Critical", "Knockdown", "Close");
  await expect(player.control("Apply")).toBeDisabled();
  await player.tap("Choose", "4", "Done");
  await expect(player.result).toContainText("1 yard, behind");
});

test("an ambush surprises in round 1 those who have not noticed", { tag: "@core" }, async ({ page, player }) => {
  await player.tap("Fight options");
  await page.getByLabel("Ambush", { exact: true }).selectOption("This side ambushes: Party");
  await player.tap("Close", "Orc 2");
  await player.press(page.getByLabel("Has noticed the ambush"));
  await player.tap("Close", "Attack", "Wolf", "Torso");
  await expect(player.result).toContainText("15 against 2");
  await player.go("Fight");
  await player.tap("Attack", "Orc 2");
  await expect(player.control("Surprise")).toHaveAttribute("aria-pressed", "false");
});

test("a fight is prepared from a party, a guest, copies and a quick enemy, and ranked", { tag: "@core" }, async ({ page, player }) => {
  await player.tap("Round 1", "New fight", "Add", "Ilona");
  await player.fill("How many", "4");
  await player.tap("Orc × 4", "Only a name");
  await player.fill("Name", "Bea");
  await player.tap("Save", "Add", "Quick enemy");
  for (const [label, text] of [["Name", "Thug"], ["Hit points", "9"], ["Armor, all over", "3"], ["Damage dice, with any bonus", "d8"]]) await player.fill(label, text);
  await player.tap("Soft", "Blunt", "Save", "Start");
  for (const [label, text] of [["Bea", "30"], ["Thug", "30"], ["Ilona", "31"]]) await player.fill(label, text);
  await player.tap("Roll the rest", "Start");
  await expect(names(player)).toHaveText(["Ilona", "Bea", "Thug", /Orc/, /Orc/, /Orc/, /Orc/]);
  await expect(row(player, "Bea")).toContainText("on their own phone");

  await player.tap("Move the shield: Ilona", "Head", "Save");
  await expect(player.dialog).toContainText("The shield can guard only 2.");
  await player.press(page.getByLabel("Allow it anyway"));
  await player.tap("Save", "Thug", "Earlier", "Close", "Attack", "Bea", "Roll");
  await expect(player.control("I have told them")).toBeEnabled();
  await player.tap("I have told them");
  await next(player);
  await expectTurn(player, "Thug");
  await expect(page.getByText("Move shields?")).toBeHidden();
});

test("the odds pass over a downed foe, and the last one's fall offers the end", async ({ page, player }) => {
  const fell = async (foe) => {
    await expect(player.control("Fight over")).toHaveCount(0);
    await player.tap("Attack", foe, "Type the total");
    await player.key(99);
    await player.tap("Torso", "Apply");
  };
  await fell("Orc 1");
  await player.tap("More", "Odds");
  await expect(page.locator(".sides .picker")).toHaveText(["Archer", "Wolf"]);
  for (const foe of ["Wolf", "Orc 2"]) {
    await player.go("Fight");
    await fell(foe);
  }
  await player.go("Fight");
  await player.tapInView("Fight over");
  await expect(page.locator(".summary li", { hasText: "Wolf" }).locator("p").first()).toHaveText("Down");
});

test("Fight over clears passing states, sums up the rest, and a later orc is fresh", { tag: "@core" }, async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.tap("Add", "One more", "Orc × 2", "Done", "Fight options", "Cover for several", "All: Foes", "Continue", "Plank wall");
  await expect(page.locator(".combatant").getByText("Plank wall")).toHaveCount(5);
  await player.tap("Attack", "Orc 2");
  await player.key(12);
  await player.tap("Left leg", "Critical", "Stun", "Done", "Apply");
  await player.go("Fight");
  await player.tap("Fight options", "Fight over", "Copy summary");
  await expect(page.getByRole("status")).toHaveText("Copied.");
  const summary = () => page.evaluate(() => navigator.clipboard.readText());
  expect(await summary()).toContain("\n• Orc 2\n• Orc 3\n");
  await player.tap("Copy it all");
  await expect.poll(summary).toContain("\n• Orc 2 — Hit points: 13 / 18, 5 wound damage. Repairs due: Leather leggings (left leg 3/4)\n• Orc 3 — Hit points: 18 / 18");
  await player.tap("Reopen", "Add", "Orc", "Done");
  await expect(page.locator(".combatant").filter({ hasText: "18 / 18" })).toHaveText([/Orc 1/, /Orc 3/, /Orc 4/, /Orc 5/]);
  await expect(page.locator(".combatant .tag")).toHaveCount(0);
});

test("a character becomes a template, and gives gear with its wear", async ({ player }) => {
  await player.go("Sheet");
  await player.takeBlow("Stab", 15, "Head");
  await player.tap("Apply", "Sheet", "Edit", "Template", "Close", "Helm", "Give", "Archer");
  await player.go("Fight");
  await player.tap("Add");
  await player.press(player.dialog.getByRole("button", { name: "Ilona" }).last());
  await expect(row(player, "Ilona")).toContainText("16 / 16");
  await player.tap("Done", "Archer", "Sheet");
  await expect(player.control("Helm")).toContainText("carried, rigid 14 head 13/14");
});

test.describe("in Russian at 360 by 640", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("Next is whole and reachable, on the fight and after a hit", async ({ player }) => {
    await player.tap("More", "Русский");
    await expect(player.control("Бой")).toBeVisible();
    await player.go("Бой");
    await expect(player.control("Далее: Орк 1")).toBeInViewport({ ratio: 1 });
    await player.tapInView("Атака", "Волк", "Бросок", "Применить");
    await expect(player.result).toBeInViewport({ ratio: 1 });
    await player.tapInView("Далее", "Отменить");
    await expectTurn(player, "Лучник");
  });
});

test.describe("on a wide screen", () => {
  test.use({ viewport: { width: 900, height: 700 }, isMobile: false, hasTouch: false });

  test("the fight and the blow stand side by side, and an attack needs only the keyboard", async ({ page, player }) => {
    for (const screen of [".fight", ".hit"]) await expect(page.locator(`.screen${screen}`)).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press("a");
    await expect(player.control("Orc 1", player.dialog)).toBeFocused();
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByRole("textbox", { name: "Damage" })).toBeFocused();
    for (const key of ["7", "Enter"]) await page.keyboard.press(key);
    await expect(page.getByRole("textbox", { name: "Location" })).toBeFocused();
    for (const key of ["1", "2", "Enter", "n"]) await page.keyboard.press(key);
    await expectTurn(player, "Orc 1");
    await expect(row(player, "Wolf")).toContainText("4 / 12");
    for (const key of ["Control+z", "Control+z"]) await page.keyboard.press(key);
    await expect(row(player, "Wolf")).toContainText("12 / 12");
  });

  test("a critical event needs only the keyboard, and the hit passes on with the turn", async ({ page, player }) => {
    const focused = (role, name) => expect(page.getByRole(role, { name }).last()).toBeFocused();
    for (const [keys, then] of [
      [["a"], () => focused("button", "Orc 1")],
      [["Enter"], () => focused("textbox", "Damage")],
      [["r", "x"], () => focused("textbox", "d10")],
      [["4", "Enter"], () => focused("button", "Done")],
      [["Enter"], () => expect(player.dialog).toBeHidden()],
      [["Enter", "n"], () => expect(row(player, "Orc 1")).toContainText("Passed over")],
    ]) {
      for (const key of keys) await page.keyboard.press(key);
      await then();
    }
    await expectTurn(player, "Wolf");
    await expect(page.locator(".hit .ends")).toHaveText("WolfTarget");
  });

  test("Enter reaches the choice that an event lacks, and a reload keeps the target", async ({ page, player }) => {
    await page.keyboard.press("a");
    await expect(player.control("Orc 1", player.dialog)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("textbox", { name: "Damage" })).toBeFocused();
    for (const key of ["r", "x"]) await page.keyboard.press(key);
    await expect(page.getByRole("textbox", { name: "d10" })).toBeFocused();
    for (const key of ["5", "Enter"]) await page.keyboard.press(key);
    await expect(player.control("At random")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(player.dialog).toBeHidden();
    await page.keyboard.press("Enter");
    await expect(player.control("At random")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(player.dialog).toBeHidden();
    await page.keyboard.press("Enter");
    await expect(player.result).toContainText("Applied");
    await player.reload();
    await expect(page.locator(".hit .ends")).toHaveText("ArcherOrc 1");
  });

  test("Enter takes the number that was typed, even before it is drawn", async ({ page, player }) => {
    await player.tap("Attack", "Orc 1", "Roll");
    await page.keyboard.press("x");
    await expect(page.getByRole("textbox", { name: "d10" })).toBeFocused();
    await page.getByRole("textbox", { name: "d10" }).evaluate((field) => {
      field.value = "4";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.form.requestSubmit();
    });
    await expect(player.dialog.getByRole("heading")).toHaveText("Stun");
  });

  test("M in a quick calculation leaves the fight alone", async ({ page, player }) => {
    await player.open("#/quick");
    await expect(page.getByRole("textbox", { name: "Armor" })).toBeVisible();
    await page.keyboard.press("m");
    await player.open("#/fight");
    await expectTurn(player, "Archer");
  });

  test("Ctrl+Z undoes on a Hungarian keyboard, and A attacks on a French one", async ({ page, player }) => {
    const press = (key) => page.evaluate((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key })), key);
    await next(player);
    await press({ key: "z", code: "KeyY", ctrlKey: true });
    await expectTurn(player, "Archer");
    await press({ key: "a", code: "KeyQ" });
    await expect(player.dialog).toContainText("whom to attack?");
  });

  test("a lock on the screen that needs a tap is asked for at the next one", async ({ context, page, player }) => {
    await context.addInitScript(() => {
      localStorage.setItem("gambeson.awake", "yes");
      WakeLock.prototype.request = async () => {
        if (!window.tapped) throw new DOMException("No gesture", "NotAllowedError");
        window.awake = true;
        return { release: async () => {} };
      };
      addEventListener("pointerdown", () => (window.tapped = true));
    });
    await player.reload();
    expect(await page.evaluate(() => window.awake)).toBeUndefined();
    await next(player);
    await expect.poll(() => page.evaluate(() => window.awake)).toBe(true);
  });

  test("the screen is kept awake on request, also after a reload", async ({ context, page, player }) => {
    await context.addInitScript(() => (WakeLock.prototype.request = async () => ((window.awake = true), { release: async () => (window.awake = false) })));
    await player.tap("More");
    await page.getByLabel("Keep the screen awake").check();
    await player.reload();
    await expect.poll(() => page.evaluate(() => window.awake)).toBe(true);
    await page.getByLabel("Keep the screen awake").uncheck();
    await expect.poll(() => page.evaluate(() => window.awake)).toBe(false);
  });
});
