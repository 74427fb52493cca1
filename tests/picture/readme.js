// Plays into a fight on a map at a live table, and takes the README's picture of it.
import { playWith } from "../support/character.js";
import { centre, drag, panel, tapCell } from "../support/map.js";
import { expect, LAPTOP, test } from "../support/table.js";

const ORDER = ["Knight", "Vera", "Archer", "Orc", "Bandit", "Wolf"];

test("the laptop and a phone", async ({ evening, browser }) => {
  const master = await evening.start(LAPTOP);
  const vera = await evening.seat("Vera", { colorScheme: "dark", viewport: { width: 390, height: 800 }, deviceScaleFactor: 1 });
  await playWith(master, "Over", "Passive defence");
  await master.open("#/fights");
  await master.tap("New fight", "Add", ...ORDER, "Done", master.words["fight-menu"], "Map", "The mill");
  await drag(master, centre(4, 5), centre(3, 9));
  await drag(master, centre(11, 5), centre(13, 11));
  await master.tap("Start");
  for (const [place, name] of ORDER.entries()) await master.dialog.getByRole("textbox", { name, exact: true }).fill(String(19 - 2 * place));
  await master.tap("Start", "Next");
  await vera.go("Fight");
  for (const device of [master, vera]) {
    await tapCell(device, 11, 5);
    await expect(panel(device)).toContainText("Stone wall");
  }
  await master.page.mouse.move(0, 0);

  const images = [];
  for (const { page } of [master, vera]) {
    await expect(page.locator(".toast p")).toHaveCount(0, { timeout: 20_000 });
    const image = await page.screenshot({ scale: "css" });
    images.push(`<img style="border-radius: 16px" src="data:image/png;base64,${image.toString("base64")}">`);
  }
  const both = await browser.newPage({ ...LAPTOP, viewport: { width: 1750, height: 852 }, deviceScaleFactor: 1 });
  await both.setContent(`<body style="display: flex; gap: 28px; margin: 26px; background: #d0c8b8">${images.join("")}`);
  await both.screenshot({ path: new URL("../../docs/screenshot.png", import.meta.url).pathname });
});
