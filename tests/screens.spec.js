// Every screen and dialog, in each language, theme and size. With SCREENSHOTS=folder it also saves a picture of each.
import AxeBuilder from "@axe-core/playwright";
import { characterTour } from "./support/character-tour.js";
import { flaws } from "./support/flaws.js";
import { forecastTour } from "./support/forecast-tour.js";
import { gameTour } from "./support/game-tour.js";
import { GAMES } from "./support/games.js";
import { mapTour } from "./support/map-tour.js";
import { tableTour } from "./support/table-tour.js";
import { expect, test } from "./support/table.js";
import { tour } from "./support/tour.js";

const SIZES = {
  phone: { viewport: { width: 390, height: 664 } },
  small: { viewport: { width: 360, height: 640 } },
  smallest: { viewport: { width: 320, height: 640 } },
  sideways: { viewport: { width: 664, height: 390 } },
  tablet: { viewport: { width: 820, height: 1180 } },
  narrow: { viewport: { width: 900, height: 700 }, isMobile: false, hasTouch: false },
  desktop: { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false },
};

// `audit` also checks accessibility. The tag @wide runs a tour in the fonts of fonts/wide.conf.
const TOURS = [
  { locale: "en", size: "phone", colorScheme: "light", audit: true },
  { locale: "ru", size: "small", colorScheme: "dark", audit: true },
  { locale: "hu", size: "small", colorScheme: "light" },
  { locale: "en", size: "desktop", colorScheme: "dark", audit: true },
  { locale: "hu", size: "tablet", colorScheme: "light" },
  { locale: "ru", size: "sideways", colorScheme: "dark" },
  { locale: "ru", size: "narrow", colorScheme: "light" },
  { locale: "en", size: "smallest", colorScheme: "dark" },
  { locale: "hu", size: "smallest", colorScheme: "dark" },
  { locale: "ru", size: "smallest", colorScheme: "light" },
  { locale: "ru", size: "small", colorScheme: "light", tag: "@wide" },
  { locale: "hu", size: "small", colorScheme: "dark", tag: "@wide" },
  { locale: "ru", size: "narrow", colorScheme: "dark", tag: "@wide" },
  { locale: "hu", size: "smallest", colorScheme: "light", tag: "@wide" },
  { locale: "ru", size: "smallest", colorScheme: "dark", tag: "@wide" },
];

/** A `look` for a tour, which gathers what is wrong in `found`. */
function inspector({ locale, size, audit, tag }, prefix) {
  const found = [];
  let count = 0;
  const look = async (name, page) => {
    const path = `${process.env.SCREENSHOTS}/${locale}-${size}${tag ?? ""}/${prefix}${String(++count).padStart(2, "0")}-${name}.png`;
    if (process.env.SCREENSHOTS) await page.screenshot({ path });
    const violations = audit ? (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations : [];
    const inaccessible = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    // Below 360 px a long word may have to break, but nothing may scroll sideways.
    const seen = (await page.evaluate(flaws)).filter((flaw) => size !== "smallest" || /sideways|unworded/.test(flaw));
    found.push(...[...seen, ...inaccessible].map((flaw) => `${name}: ${flaw}`));
  };
  return { found, look };
}

for (const setting of TOURS) {
  const { locale, size, colorScheme, tag } = setting;
  test.describe(`${locale}, ${size}, ${colorScheme}`, { tag }, () => {
    test.use({ locale, colorScheme, ...SIZES[size] });

    test("nothing is clipped, broken, unworded or too small to tap", async ({ page, player }) => {
      test.setTimeout(400_000);
      const { found, look } = inspector(setting, "");
      await tour(player, (name) => look(name, page));
      expect(found).toEqual([]);
    });

    test("nor is anything of skills, the pack and the attack roll", async ({ page, player }) => {
      test.setTimeout(400_000);
      const { found, look } = inspector(setting, "character-");
      await characterTour(player, (name) => look(name, page));
      expect(found).toEqual([]);
    });

    test("nor is anything on a map", async ({ page, player }) => {
      const { found, look } = inspector(setting, "map-");
      await mapTour(player, (name) => look(name, page));
      expect(found).toEqual([]);
    });

    test("nor is anything in preparing a fight", async ({ page, player }) => {
      const { found, look } = inspector(setting, "forecast-");
      await forecastTour(player, (name) => look(name, page));
      expect(found).toEqual([]);
    });

    test("nor is anything at a live table", async ({ evening }) => {
      test.setTimeout(400_000);
      const { found, look } = inspector(setting, "table-");
      await tableTour(evening, locale, look);
      expect(found).toEqual([]);
    });
  });
}

for (const size of ["phone", "desktop"]) {
  test.describe(`ru, ${size}, dark`, () => {
    test.use({ locale: "ru", colorScheme: "dark", ...SIZES[size] });

    for (const [place, game] of GAMES.entries()) {
      test(`nor is anything in ${game}`, async ({ page, player }) => {
        test.setTimeout(400_000);
        const { found, look } = inspector({ locale: "ru", size, audit: true }, `game-${place + 1}-`);
        await gameTour(player, place + 1, (name) => look(name, page));
        expect(found).toEqual([]);
      });
    }
  });
}
