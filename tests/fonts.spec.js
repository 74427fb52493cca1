// The browser draws with the fonts in fonts/*.conf, whatever the machine has.
import { expect, test } from "./support/player.js";

test.skip(process.platform !== "linux", "only there does Chromium ask fontconfig");
test.use({ locale: "ru" });

/** The fonts in which the text of the first such element is drawn. */
async function fontsOf(page, selector) {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send("DOM.getDocument");
  await session.send("CSS.enable");
  const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector });
  const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
  return fonts.map((font) => font.postScriptName);
}

for (const { name, tag, text, heading } of [
  { name: "usual", tag: [], text: "NotoSans-Regular", heading: "NotoSerif-Bold" },
  { name: "wide", tag: "@wide", text: "DejaVuSans", heading: "DejaVuSerif-Bold" },
]) {
  test(`the app is drawn in the ${name} fonts`, { tag }, async ({ page, player }) => {
    await player.open("#/more");
    await expect(page.locator("h1")).toBeVisible();
    expect(await fontsOf(page, "nav a")).toEqual([text]);
    expect(await fontsOf(page, "h1")).toEqual([heading]);

    // Most machines have a font that answers to this name.
    await page.locator("nav").evaluate((nav) => (nav.style.fontFamily = "Arial"));
    await expect(page.locator("nav a").first()).toBeInViewport();
    expect(await fontsOf(page, "nav a")).toEqual([text]);
  });
}
