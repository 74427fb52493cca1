import { expect, test } from "./support/player.js";
import { putOnOneDie } from "./support/rules.js";

test.use({ colorScheme: "dark" });

/** With SCREENSHOTS=folder it also saves each. */
async function expectOnePage(page, name) {
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}-${format}.pdf` });
    expect(String(pdf).match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(1);
  }
}

test("in dark mode a sheet prints dark on white, with every part and no control", { tag: "@core" }, async ({ page, player }) => {
  const name = "Őrző Ёжик 🧙🏽‍♀️ <b>=1+1</b>";
  await player.open();
  await player.tap("Edit");
  await player.fill("Name", name);
  await player.tap("Save");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(".paper")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator(".wear").getByRole("rowheader")).toHaveText([/^Head/, /^Torso/, /^Right arm/, /^Left arm/, /^Right leg/, /^Left leg/]);
  await expect(page.locator(".paper")).toContainText("A check is 2d6");
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
});

test("boxes that do not fit are counted, and long notes are printed whole", async ({ page, player }) => {
  await player.open();
  await player.startOwn("Giant");
  await player.wear(35, "Rigid", "Torso");
  await player.note("A line.\n".repeat(40));
  await player.tap("More", "Sheet");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".wear").getByRole("row", { name: "Torso" })).toContainText("and 15 more");
  expect(await page.locator(".paper .notes").evaluate((notes) => notes.scrollHeight - notes.clientHeight)).toBe(0);
});

test("a part's multiplier is printed on the sheet and in the game master's tables", async ({ context, page, player }) => {
  await context.addInitScript(() => (window.print = () => {}));
  await putOnOneDie(player);
  await player.tap("Update them", "All rules", "Print");
  await expect(page.locator(".paper tr", { hasText: "Head" }).first()).toContainText("×2");
  await player.go("Sheet");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".wear").getByRole("rowheader").first()).toHaveText("Head (1) ×2");
});

test("with bruising off, the game master's page gives no bruise rule", async ({ context, page, player }) => {
  await context.addInitScript(() => (window.print = () => {}));
  await player.open("#/rules/result");
  await player.press(player.control("No", page.getByRole("group", { name: "A stopped blow can bruise" })));
  await player.tap("All rules", "Print");
  await expect(page.locator(".paper")).toContainText("A blow that is stopped does no harm.");
  await expect(page.locator(".paper")).not.toContainText("leaves one bruise");
});

for (const locale of ["en", "hu", "ru"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("each page fits A4 and Letter", async ({ context, page, player }) => {
      await context.addInitScript(() => (window.print = () => (window.printed = (window.printed ?? 0) + 1)));
      await player.open("#/rules");
      await player.tapWords("preset-gritty", "nav-more", "characters", "ready-made", "name-knight", "nav-more");
      for (const paper of ["print-sheet", "print-blank", "print-tables"]) {
        await player.tapWords(paper);
        await expectOnePage(page, `${paper}-${locale}`);
      }
      expect(await page.evaluate(() => window.printed)).toBe(3);
    });
  });
}
