// Preparing a fight, its forecast, and a group's turn. What the forecast plays is tested natively.
import { readFileSync } from "node:fs";
import { expectTurn, names, row } from "./support/fight.js";
import { addFoes, chance, expectWhole, headline, prepareAmbush } from "./support/forecast.js";
import { centre, drag, drawTheMill } from "./support/map.js";
import { expect, LAPTOP, test } from "./support/table.js";

const FOES = readFileSync(new URL("../docs/samples/foes.csv", import.meta.url), "utf8");
const blows = (player) => player.page.locator(".group-turn .log > li");

/** The bandits act first. */
async function start(player) {
  await player.tap("Start");
  await player.dialog.getByRole("textbox", { name: "Bandit" }).fill("30");
  await player.tap("Start");
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("nine foes at the mill are prepared, tipped, and take their turn within the tap budgets", { tag: "@core" }, async ({ page, player }) => {
    test.setTimeout(180_000);
    await prepareAmbush(player, { archer: 2, hound: 2, captain: 1 });
    await player.tap("Done", player.words["fight-menu"], "Map");
    await drawTheMill(player);
    await drag(player, centre(3, 4), centre(4, 7));
    await drag(player, centre(12, 2), centre(12, 11));
    await expect(page.locator(".token")).toHaveCount(13);
    expect(player.taps).toBeLessThanOrEqual(60);

    const before = await chance(player);
    await player.press(headline(player));
    await expectWhole(player);
    const tip = player.control("Without: Captain");
    const promised = Number((await tip.textContent()).match(/(\d+)%/)[1]);
    await player.press(tip);
    await player.go("Fight");
    await expect(page.locator(".token")).toHaveCount(12);
    const after = await chance(player);
    expect([after > before, Math.abs(after - promised) <= 7]).toEqual([true, true]);

    await start(player);
    player.taps = 0;
    await player.tap("All 4 attack");
    await expect(blows(player)).toHaveCount(4);
    await player.tap("Apply");
    await expect(page.locator(".turn-order [aria-current]")).not.toContainText("Bandit");
    expect(player.taps).toBeLessThanOrEqual(8);
  });
});

test("the headline follows each foe that is added, and Undo", async ({ player }) => {
  await prepareAmbush(player);
  const first = await chance(player);
  await addFoes(player, "troll");
  await expect.poll(() => chance(player)).toBeLessThan(first - 20);
  await player.tap("Done", "Undo");
  await expect.poll(() => chance(player)).toBe(first);
});

test("one of a group's blows is changed before Apply, and one Undo takes them all back", async ({ page, player }) => {
  await prepareAmbush(player);
  await player.tap("Done");
  await start(player);
  await player.tap("All 4 attack");
  const rolled = await blows(player).allTextContents();
  await player.press(blows(player).nth(3).getByRole("button"));
  await player.press(page.getByRole("checkbox", { name: "Makes no attack" }));
  await expect(blows(player).nth(3)).toContainText("–");
  expect((await blows(player).allTextContents()).slice(0, 3)).toEqual(rolled.slice(0, 3));

  await page.goBack();
  await player.tap("All 4 attack");
  expect((await blows(player).allTextContents()).slice(0, 3)).toEqual(rolled.slice(0, 3));

  await player.press(blows(player).first().getByRole("button"));
  await page.getByRole("combobox", { name: "Target" }).selectOption({ label: "Ilona" });
  await player.tap("Change the blow");
  await player.press(player.control("Head", page.locator(".hit")));
  await player.tap("Done");
  await expect(blows(player).first()).toContainText(/Ilona.*head/i);
  await player.tap("Apply");
  await expect(names(player).filter({ hasText: "Bandit" })).toHaveCount(1);
  await player.reload();
  await player.tap("Undo");
  await expectTurn(player, "Bandit");
  await expect(row(player, "Ilona")).toContainText("16 / 16");
});

test("reinforcements come in their round, and a duplicate keeps the plan and the notes", async ({ page, player }) => {
  await prepareAmbush(player);
  await player.tap("Done", "The whole group");
  await player.dialog.getByRole("combobox", { name: "Arrives" }).selectOption({ label: "Round 2" });
  await player.tap("Close", player.words["fight-menu"], player.words["secret-notes"]);
  await player.fill(player.words["secret-notes"], "<b>By the ford</b>");
  await player.tap("Save", player.words["fight-menu"], "Duplicate");
  await player.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("2");
  await expect(page.locator(".secret")).toHaveText("<b>By the ford</b>");
  await expect(page.locator(".group")).toContainText("Arrives in round 2");
  await start(player);
  await expect(page.locator(".group [aria-current]")).toHaveCount(0);
  for (let turn = 0; turn < 4; turn += 1) await player.tap("Next");
  await expectTurn(player, "Bandit");
});

test("foes come from a list, whose bad row is named, and copies take names", async ({ player }) => {
  await player.open("#/fights");
  await player.tap("New fight", "Add", "Import foes from a list");
  await player.dialog.locator("input[type=file]").setInputFiles({ name: "foes.csv", mimeType: "text/csv", buffer: Buffer.from(`${FOES}Imp,few\n`) });
  await expect(player.dialog).toContainText("Foes to import: 3. Rows left out: 1.");
  await expect(player.dialog).toContainText(/6.*Hit points/);
  await player.press(player.dialog.locator(".primary"));
  await player.fill("Search", "desert");
  await expect(player.dialog.locator("button.foe")).toHaveCount(1);
  await player.tap("Deserter", "Deserter", "Give names");
  await player.dialog.getByRole("textbox").last().fill("Miklós");
  await player.tap("Save", "Done");
  await expect(names(player)).toHaveText([/^Deserter/, "Miklós"]);
});

test("a seat has no forecast, and sees none of the preparation", async ({ evening }) => {
  const master = await evening.start(LAPTOP);
  const vera = await evening.seat("Vera");
  await master.open("#/fights");
  await master.tap("New fight", "Add", "Vera");
  await addFoes(master, "bandit", 2, { asAGroup: true });
  await addFoes(master, "troll");
  await master.tap("Done", "Troll");
  await master.dialog.getByRole("combobox", { name: "Arrives" }).selectOption({ label: "Round 3" });
  await master.tap("Close", master.words["fight-menu"], master.words["secret-notes"]);
  await master.fill(master.words["secret-notes"], "The miller");
  await master.tap("Save");
  await start(master);
  await chance(master);
  await master.tap("All 2 attack", "Apply");

  await expect(vera.page.locator("body")).toContainText("Bandit");
  for (const hash of ["#/fight", "#/forecast", "#/odds", "#/group", "#/log"]) {
    await vera.open(hash);
    await expect(vera.page.locator("main .screen")).toBeVisible();
    await expect(vera.page.locator("body")).not.toContainText(/Troll|miller|party wins/);
  }
  await expect(vera.page.locator(".log")).toContainText("Bandit 2 ");
});
