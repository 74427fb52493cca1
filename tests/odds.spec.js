import { expect, test } from "./support/player.js";

const verdicts = (page) => page.locator(".verdicts b");
const rows = (page, heading) => page.locator(".ranking", { hasText: heading }).getByRole("listitem");

async function choose(player, end, name) {
  await player.press(player.page.locator(".sides .picker").nth(end === "attacker" ? 0 : 1));
  await player.tap(name);
}

test("the hit screen tells the odds before the roll, for the part once it is known", async ({ page, player }) => {
  await player.open();
  await player.tap("Fight", "Sample fight", "Attack", "Orc 1");
  // 2d6+3 against scale 12: up to 6 does nothing, and 13 gets through.
  await player.tap("Torso");
  await expect(page.locator(".chances")).toHaveText("chance of damage 17%, bruise 75%, no harm 8%");
  await player.press(player.control("Left leg", page.locator(".hit")));
  await expect(page.locator(".chances")).toHaveText("chance of damage 100%");
  await player.key(7);
  await expect(page.locator(".chances")).toHaveCount(0);
});

test("it starts from the fight, and one blow's numbers are there as tables", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await player.tap("Fight", "Sample fight", "More", "Odds");
  await expect(page.locator(".sides .picker")).toHaveText(["Archer", "Orc 1"]);
  await player.tap("Torso");
  await expect(page.locator(".key b")).toHaveText(["8.3%", "75%", "16.7%"]);
  await page.locator("summary").first().click();
  await expect(page.getByRole("row")).toHaveText(["DamageChance", "No harm8.3%", "Bruise75%", "18.3%", "25.6%", "32.8%"]);
  await expect(player.control("Left leg")).toHaveAccessibleName(/mean damage 6,/);
});

test("what-if changes move the second curve, and leave the sheets untouched", async ({ page, player }) => {
  await player.open("#/odds");
  await player.tap("Swap", "Compare", "What if", "Add armor", "Plate harness", "Done");
  await player.tap("Take cover", "Plank wall", "Hit points");
  await player.fill("Wounds", "3");
  await player.tap("Save", "Helm", "Remove");
  await expect(page.locator(".curve[points]")).toHaveCount(2);
  const [plain, altered] = (await verdicts(page).allTextContents()).map((text) => Number(text.match(/: ([\d.]+)/)[1]));
  expect(altered).toBeGreaterThan(2 * plain);
  await player.tap("As in play");
  await expect(verdicts(page).last()).toHaveText(`B. Mean blows to go down: ${plain}`);
  await player.go("Sheet");
  await player.expectHitPoints("16 / 16");
  await player.expectProtection("Head", 14);
  await expect(player.control("Undo")).toBeDisabled();
});

test("advice ranks weapons, parts and the shield's places, and a tap takes it", { tag: "@core" }, async ({ page, player }) => {
  await player.open("#/odds");
  await choose(player, "target", "Knight");
  await player.tap("Advice");
  await expect(rows(page, "Which weapon").first()).toContainText("armor-piercing arrow");
  await expect(rows(page, "Which weapon").last()).toContainText("never");
  await choose(player, "attacker", "Archer");
  await choose(player, "target", "Ilona");
  await expect(rows(page, "Where to aim").first()).toContainText("leg−3 to the attack roll");
  await expect(rows(page, "shield").first()).toContainText("right leg, left leg");
  await player.tap("right leg, left leg", "One blow");
  await expect(player.control("Left leg")).toHaveAccessibleName(/shield/);
});

test("the table marks the best weapon against each armor", async ({ page, player }) => {
  await player.open("#/odds");
  await player.tap("By armor");
  await expect(page.locator("tbody", { hasText: "armor-piercing arrow" }).getByRole("cell").last().locator("strong")).toBeVisible();
  await page.getByLabel("Also the catalogue’s weapons").check();
  await expect(page.locator("tbody", { hasText: "Greatsword" }).locator("strong").first()).toBeVisible();
});

test("an estimate says so, shows progress, lets typing go on, and can be stopped", async ({ page, player }) => {
  await player.open("#/odds");
  await choose(player, "attacker", "Bandit");
  await choose(player, "target", "Knight");
  await player.tap("Many blows");
  await expect(verdicts(page)).toHaveText(/^Never down/);
  await player.tap("What if");
  await player.fill("Critical, % of hits", "2.8");
  await expect(page.locator(".verdicts")).toContainText("An estimate, within ±");
  await player.fill("Blows", "301");
  await expect(page.getByRole("alert")).toContainText("1 to 300");
  await player.tap("Stop");
  const stopped = await page.locator(".working p").textContent();
  expect(stopped).toMatch(/^Stopped at \d\d?%/);
  await player.fill("Blows", "40");
  await page.waitForTimeout(600);
  await expect(page.locator(".working p")).toHaveText(stopped);
  await player.fill("Chance to hit, %", "101");
  await expect(page.getByRole("alert").last()).toContainText("from 0 to 100");
  await expect(page.locator(".chart")).toHaveCount(0);
});

test("a what-if follows the sheet, and Ctrl+Z there takes back no real hit", async ({ page, player }) => {
  await player.open("#/odds");
  await player.tap("Swap", "What if", "Helm", "Remove", "Sheet");
  await player.takeBlow("Cut", 60, "Torso");
  await player.tap("Apply", "More", "Odds");
  await expect(page.locator(".answer")).toHaveText("Down already");
  await expect(player.control("Helm")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await player.go("Sheet");
  await player.expectHitPoints("0 / 16");
});
