import { flaws } from "./support/flaws.js";
import { expect, test } from "./support/player.js";
import { tour } from "./support/tour.js";

test("a hit is taken by Tab and Enter alone, the figure included, and its result is announced", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  for (const name of ["I’m hit", "Blunt", "Left leg", "9", "Apply"]) {
    const control = player.control(name);
    for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses += 1) {
      expect(presses, name).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("[aria-live=polite]")).toContainText("7 wound damageApplied");
});

test("with reduced motion nothing moves", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => ["animationstart", "transitionrun"].forEach((kind) => addEventListener(kind, () => (window.moved = kind))));
  await player.takeBlow("Blunt", 9, "Left leg");
  await player.tap("Apply", "Sheet", "Heal");
  expect(await page.evaluate(() => window.moved)).toBeUndefined();
});

test("with text at 200% every screen can be used, and none scrolls sideways", async ({ context, page, player }) => {
  test.setTimeout(400_000);
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const found = [];
  await tour(player, async (name) => {
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/large/${name}.png` });
    found.push(...(await page.evaluate(flaws)).filter((flaw) => flaw.includes("sideways")).map((flaw) => `${name}: ${flaw.slice(0, 70)}`));
  });
  await expect(page.locator("html")).toHaveCSS("font-size", "30px");
  expect(found).toEqual([]);
});
