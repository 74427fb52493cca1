// Plays into a fight at a live table, and takes the README's picture of it.
import { keyAll, playWith } from "../support/character.js";
import { expectTurn } from "../support/fight.js";
import { expect, LAPTOP, struck, test } from "../support/table.js";

const ORDER = ["Wolf", "Ilona", "Orc", "Vera", "Bandit", "Knight", "Archer"];
/** Attacker, target, the attack's dice, the damage dice and the part. */
const BLOWS = [
  ["Wolf", "Ilona", 9, 5, "Left leg"],
  ["Ilona", "Bandit", 10, 9, "Torso"],
  ["Orc", "Knight", 9, 13, "Right arm"],
  ["Vera", "Wolf", 11, 7, "Torso"],
  ["Bandit", "Ilona", 10, 6, "Right leg"],
  ["Knight", "Orc", 8, 9, "Left leg"],
  ["Archer", "Vera", 11, 9, "Left leg"],
];

async function enterBlow(master, [attacker, target, roll, damage, part]) {
  await expectTurn(master, attacker);
  await master.press(master.control("Attack", master.page.locator(".fight footer")));
  await master.tap(target);
  await keyAll(master, [roll, damage]);
  await master.press(master.control(part, master.page.locator(".hit")));
}

test("the laptop and a phone", async ({ evening, browser }) => {
  const master = await evening.start(LAPTOP);
  const vera = await evening.seat("Vera", { colorScheme: "dark", viewport: { width: 390, height: 800 }, deviceScaleFactor: 1 });
  await playWith(master, "Over", "Passive defence");
  await master.open("#/fights");
  await master.tap("New fight", "Add", ...ORDER, "Done", "Start");
  for (const [place, name] of ORDER.entries()) await master.dialog.getByRole("textbox", { name: new RegExp(`^${name}`) }).fill(String(19 - 2 * place));
  await master.tap("Start");
  for (const blow of BLOWS) {
    await enterBlow(master, blow);
    for (const step of ["Apply", "Next"]) await master.press(master.control(step, master.page.locator(".hit footer")));
  }
  await enterBlow(master, ["Wolf", "Ilona", 9, 6, "Right leg"]);
  await expect(struck(vera)).toBeVisible();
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
