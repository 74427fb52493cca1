// Plays into each scene that the README and the manual show, and takes its picture.
import { playWith } from "../support/character.js";
import { expectWhole, headline, prepareAmbush } from "../support/forecast.js";
import { centre, drag, panel, tapCell, tryMap } from "../support/map.js";
import { expect, LAPTOP, test } from "../support/table.js";

const inDocs = (name) => new URL(`../../docs/${name}`, import.meta.url).pathname;
const ORDER = ["Bandit", "Vera", "Wolf"];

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
  await both.screenshot({ path: inDocs("screenshot.png") });
});

test.describe("the manual", () => {
  test.use({ ...LAPTOP, deviceScaleFactor: 1 });

  const take = async (page, name) => {
    await page.mouse.move(0, 0);
    await expect(page.locator(".toast p")).toHaveCount(0, { timeout: 20_000 });
    await page.screenshot({ path: inDocs(name) });
  };

  test("the map", async ({ page, player }) => {
    await player.open("#/fights");
    await tryMap(player);
    await tapCell(player, 11, 5);
    await expect(panel(player)).toContainText("Stone wall");
    await take(page, "map.png");
  });

  test("the forecast", async ({ page, player }) => {
    await prepareAmbush(player, { orc: 1 });
    await player.tap("Done");
    await player.press(headline(player));
    await expectWhole(player);
    await take(page, "forecast.png");
  });
});
