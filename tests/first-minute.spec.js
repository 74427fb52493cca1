import { expectPack } from "./support/character.js";
import { expect, test } from "./support/player.js";
import { fightAnOrc, LAPTOP } from "./support/table.js";

const PURPOSE = "A character sheet for tabletop role-playing games that works out every blow";

test("the page has the name and the sentence before the app, and no control", async ({ page, player }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(player.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Gambeson" })).toBeVisible();
  await expect(page.getByText(PURPOSE)).toBeVisible();
  await expect(page.locator("a, button, input")).toHaveCount(0);
});

for (const [device, options] of Object.entries({ phone: {}, laptop: LAPTOP })) {
  test.describe(device, () => {
    test.use(options);
    test("a first visit says what this is, and a hit takes two taps", { tag: "@core" }, async ({ page, player }) => {
      await player.arrive();
      await expect(page.getByRole("heading", { name: "Gambeson" })).toBeInViewport();
      await expect(page.getByText(PURPOSE)).toBeInViewport();
      await expect(page.locator(".primary")).toHaveCount(1);
      await player.tapInView("Try a hit", "Apply");
      await expect(player.result).toContainText("7 wound damage");
      await player.go("Sheet");
      await player.expectHitPoints("9 / 16");
      await expect(page.locator(".saving.due")).toHaveCount(0);
    });
  });
}

test("each other offer leads straight there, and someone with a character starts on their sheet", async ({ page, player }) => {
  await player.arrive();
  await player.tapInView("Join a table");
  await expect(page.getByRole("heading", { name: "Join a table" })).toBeVisible();
  await page.goBack();
  await player.tapInView("Which game do you play?", "Close", "Try a map");
  await expect(page.locator(".token").first()).toBeVisible();
  await player.tap("Undo");
  await player.saved();
  await player.arrive();
  await player.startOwn("Vera");
  await player.saved();
  await player.arrive();
  await expect(page.getByRole("heading", { name: "Vera" })).toBeVisible();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test("a remark from the welcome does not cover the first hit", async ({ page, player }) => {
    await player.arrive();
    await expect(page.locator(".toast")).toContainText("Ready to work offline.");
    await player.tap("Try a hit");
    await expect(player.control("Apply")).toBeVisible();
    // Read once: it would go by itself within a wait.
    expect(await page.locator(".toast").textContent()).toBe("");
  });
});

test("what is put away in one tab goes from the other", async ({ page, player }) => {
  await player.open();
  const other = await player.secondTab();
  await player.startOwn("Vera");
  await other.open("#/characters");
  await other.tap("Vera", "Continue");
  await expect(page.locator(".guide")).toContainText("3 of 5");
  await other.tap("Not now");
  await expect(page.locator(".guide")).toHaveCount(0);

  await fightAnOrc(player, "Vera");
  await other.go("Fight");
  await other.tap("Not now");
  await expect(page.getByText("Gambeson can also roll to hit")).toHaveCount(0);
});

test("a character is made in one guided pass, which outlasts a reload", { tag: "@core" }, async ({ page, player }) => {
  const guide = page.locator(".guide");
  const guided = (name) => player.press(player.control(name, guide));
  await player.open();
  await player.startOwn("Vera");
  await expect(guide).toContainText("2 of 5: Armor.");
  await guided("Add armor");
  await player.tap("Mail shirt", "Helm", "Done", "Continue");
  await guided("Add weapon");
  await player.tap("Mace", "Done", "Continue");
  await player.reload();
  await guided("Set levels");
  await player.fill("Axes and maces", "3");
  await player.tap("Save", "Continue");
  await guided("Add an item");
  await player.fill("Name", "Rope");
  await player.tap("Save", "Done");
  await expect(guide).toBeHidden();
  await player.expectProtection("Head", 14);
  await expect(player.control("Attack: Mace")).toBeAttached();
  await expectPack(player, { Rope: 1 });
});
