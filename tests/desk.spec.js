// The game master's laptop, a tablet, and a phone on its side.
import { crowdedFight } from "./support/crowd.js";
import { expectTurn, row } from "./support/fight.js";
import { expect, LAPTOP, test } from "./support/table.js";

const expectPanes = async (page, ...panes) => {
  await expect(page.locator("main > .screen")).toHaveClass(panes.map((pane) => new RegExp(pane)));
  for (const pane of panes) await expect(page.locator(`.screen.${pane}`)).toBeInViewport({ ratio: 0.99 });
};

async function sampleFight(player) {
  await player.open("#/fight");
  await player.tap("Sample fight");
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a new fight does not keep the last one's foe as the target", async ({ page, player }) => {
    await player.open("#/fight");
    await player.tap("Sample fight", "Attack", "Orc 1");
    await player.key(5);
    await player.tap("Left leg", "Apply", "Fight options", "Fight over");
    await player.open("#/fights");
    await player.tap("New fight", "Add", "Orc", "Orc", "Ilona", "Done");
    await expect(page.locator(".hit")).toContainText("Choose a target");
  });

  test("twelve combatants fit with their armor by part, beside the blow and the log", async ({ page, player }) => {
    await crowdedFight(player, 12);
    await expectPanes(page, "fight", "hit", "chronicle");
    await expect(row(player, "Orc 12")).toBeInViewport({ ratio: 0.98 });
    expect(await page.locator(".fight .content").evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
    await expect(row(player, "Orc 12").getByRole("img")).toHaveAccessibleName(/^Protection: head 0, torso 12/);
  });

  test("in a crowd, the row of the one who acts comes into view, also after a reload", async ({ page, player }) => {
    await crowdedFight(player, 60);
    for (let orc = 2; orc <= 30; orc += 1) {
      await page.keyboard.press("n");
      await expectTurn(player, `Orc ${orc}`);
    }
    await expect(row(player, "Orc 30")).toBeInViewport({ ratio: 0.9 });
    await player.reload();
    await expect(row(player, "Orc 30")).toBeInViewport({ ratio: 0.9 });
  });

  test("a sheet opens over the log, and the blow is still there to apply", async ({ page, player }) => {
    await sampleFight(player);
    await player.tap("Attack", "Wolf");
    await player.key(7);
    await player.tap("Torso");
    await player.press(player.control("Knight", page.locator(".fight")));
    await player.tap("Sheet");
    await expectPanes(page, "fight", "hit", "sheet");
    await expect(page.locator(".sheet h1")).toHaveText("Knight");
    await page.keyboard.press("Escape");
    await expectPanes(page, "fight", "hit", "chronicle");
    await player.tap("Apply to Wolf");
    await expect(page.locator(".chronicle .row").first()).toContainText("Archer wounds Wolf8");
  });

  test("a fight is started and played by the keys that its controls show", { tag: "@core" }, async ({ page, player }) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = (role, name) => expect(page.getByRole(role, { name }).last()).toBeFocused();
    await player.open("#/fights");
    await player.tap("New fight", "Add", "Ilona", "Wolf", "Bear", "Done");
    await press("n");
    await player.fill("Ilona", "20");
    await player.fill("Wolf", "10");
    await player.fill("Bear", "5");
    await press("Enter");
    await expectTurn(player, "Ilona");
    await press("a");
    await focused("button", "Wolf");
    await press("Enter");
    await focused("textbox", "Damage");
    await press("r", "v", "r");
    await expect(player.result).toContainText("2 blows");
    await press("Enter");
    await expect(player.result).toContainText("Applied");
    await press("t");
    await expect(player.dialog.getByRole("heading")).toHaveText("Target");
    await press("Escape");
    await expect(player.dialog).toBeHidden();
    await press("Control+z", "n");
    await expectTurn(player, "Wolf");
    await press("w");
    await expectTurn(player, "Bear");
    await press("o");
    await expect(page.locator(".sheet h1")).toHaveText("Bear");
    await press("?");
    const listed = await player.dialog.locator("kbd").allTextContents();
    const shown = await page.locator("[data-key]").evaluateAll((all) => all.map((control) => control.dataset.key.replace("Escape", "Esc")));
    expect(listed).toEqual(expect.arrayContaining(["A", "V", ...shown]));
  });
});

test("a tablet has two panes either way up, and turning it keeps the blow", async ({ page, player }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await sampleFight(player);
  await player.tap("Attack", "Wolf");
  await player.key(7);
  await expectPanes(page, "fight", "hit");
  await page.setViewportSize({ width: 1180, height: 820 });
  await expectPanes(page, "fight", "hit");
  await player.go("Sheet");
  await expectPanes(page, "sheet", "hit");
  await expect(page.getByRole("textbox", { name: "Damage" })).toHaveValue("7");
});

test("a phone on its side has the result in view while typing", async ({ page, player }) => {
  await page.setViewportSize({ width: 664, height: 390 });
  await player.open();
  await player.tapInView("I’m hit", "Blunt", "Left leg", "9");
  await expect(player.control("7 wound damage")).toBeInViewport({ ratio: 1 });
  await player.tapInView("Apply");
});

test("a toast covers neither the links nor the buttons under the thumb", async ({ page, player }) => {
  await sampleFight(player);
  await player.tap("Miss");
  const toast = await page.locator(".toast p").boundingBox();
  expect(toast.y + toast.height).toBeLessThanOrEqual((await page.locator("footer").boundingBox()).y);
});

