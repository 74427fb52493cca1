// The main flow where a browser gives the least: plain http on a home network, and a file on disk.
import { expect, MADE_UP, Player, test, watch } from "./support/player.js";

test("on plain http it runs, saves, backs up and shows a link to copy by hand", { tag: "@core" }, async ({ context, page, site }) => {
  const player = new Player(page, site.replace("127.0.0.1", MADE_UP));
  const faults = watch(context, player.url);
  await player.hitApplyReload(15, "Torso", "14 / 16");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await player.tap("Share", "Copy link");
  await expect(player.dialog).toContainText(`${player.url}#/open/1/`);
  await player.tap("Close", "More", "Your data");
  await expect(page.getByRole("main")).toContainText("it needs a connection to load");
  expect(JSON.parse(await player.download("Back up")).log).toHaveLength(1);
  expect(faults).toEqual([]);
});

test("the one file runs from disk, in every language, and asks for nothing else", { tag: "@core" }, async ({ context, page }) => {
  const player = new Player(page, new URL("../dist/gambeson.html", import.meta.url).href);
  const faults = watch(context, player.url);
  await player.hitApplyReload(15, "Torso", "14 / 16");
  await expect(page.locator("nav")).toHaveCSS("display", "flex");
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /^data:image\/png;base64,/);
  await player.tap("Share");
  expect(await player.copiedLink()).toMatch(/^#\/open\/1\//);
  await player.tap("Close", "More", "Magyar");
  await expect(page.getByRole("heading", { name: "Egyéb" })).toBeVisible();
  expect(faults).toEqual([]);
});
