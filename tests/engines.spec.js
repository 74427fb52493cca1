import { ENGINES, launched, typing } from "./support/engines.js";
import { expect, test } from "./support/player.js";
import { serve } from "./support/server.js";

const button = (screen, name) => `//section[contains(@class, "screen ${screen}")]//button[starts-with(normalize-space(.), "${name}") or starts-with(@aria-label, "${name}")]`;

for (const name of Object.keys(ENGINES)) {
  test(`in ${name} a hit is applied, and is there after a reload, from a host and from the one file`, async ({ site }) => {
    test.slow();
    const browser = await launched(name);
    const read = (selector, attribute) =>
      expect.poll(() => browser.evaluate(`document.querySelector("${selector}")?.getAttribute("${attribute}")`), { timeout: 20_000 });
    try {
      for (const url of [site, new URL("../dist/gambeson.html", import.meta.url).href]) {
        await browser.open(`${url}#/sheet`);
        await browser.click(button("sheet", "I’m hit"));
        await browser.click(button("hit", "Blunt"));
        await browser.evaluate(typing(15));
        for (const control of ["Torso", "Apply"]) await browser.click(button("hit", control));
        await read(".done", "class").toBeTruthy();
        await read(".saving", "data-saved").toBe("true");
        await browser.click('//nav/a[normalize-space(.) = "Sheet"]');
        await browser.reload();
        await read(".pool", "aria-label").toBe("Hit points: 14 / 16");
      }
    } finally {
      await browser.close();
    }
  });

  test(`in ${name} a first visit downloads the first part once`, async () => {
    const [browser, site] = [await launched(name), await serve()];
    // The service worker would ask for every file again.
    site.edit = (file, body) => file !== "service-worker.js" && body;
    try {
      await browser.open(site.url);
      await browser.click(button("welcome", "Try a hit"));
      expect(site.sent.filter((file) => file.endsWith("_bg.wasm"))).toHaveLength(1);
    } finally {
      await browser.close();
      site.stop();
    }
  });
}
