// A real release's save under this build, at one address. With WRITE_FIXTURES=1 it also writes what the release made.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectTurn, row } from "../support/fight.js";
import { expect, Player, test as base } from "../support/player.js";
import { scan } from "../support/qr.js";
import { mosquitto } from "../support/relays.js";
import { serve, SITE } from "../support/server.js";
import { calls, Evening, expectLive, mark } from "../support/table.js";

const FORMAT = Number(process.env.GAMBESON_RELEASED_FORMAT);

const test = base.extend({
  host: async ({ context }, use) => {
    const host = await serve({}, pathToFileURL(`${process.env.GAMBESON_RELEASED_SITE}/`));
    await use(host);
    await context.close();
    host.stop();
  },
  old: ({ host, page }, use) => use(new Player(page, host.url)),
});

const rows = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("gambeson"));
    const stores = ["meta", "records", "journal"];
    const transaction = database.transaction(stores);
    const [[meta], records, journal] = await Promise.all(stores.map((name) => answer(transaction.objectStore(name).getAll(name === "meta" ? "meta" : undefined))));
    database.close();
    return { format: "gambeson-save", meta, records, journal };
  });

function keep(name, text) {
  const file = new URL(`../../crates/formats/tests/formats/fixtures/${FORMAT}-mid-round-${name}`, import.meta.url);
  if (process.env.WRITE_FIXTURES && !existsSync(file)) writeFileSync(file, text);
}

async function attack(player, target, damage, part) {
  await player.tap("Attack", target);
  await player.key(damage);
  await player.tap(part, "Apply");
  await player.go("Fight");
}

/** Ends in round 2 on Orc 1's turn, with one step undone. */
async function playAnEvening(player) {
  const { page } = player;
  await player.open("#/rules/location");
  await player.tap("Edit: Four-legged", "Duplicate", "Add a part");
  await player.dialog.getByLabel("Name").first().fill("Warg");
  await player.dialog.getByLabel("Name").last().fill("Tail");
  await player.dialog.getByLabel("Numbers").last().fill("12");
  await player.dialog.getByLabel("Numbers").first().fill("2");
  await player.tap("Save", "More", "Catalogue", "Import a list");
  await player.choose("Name,Damage,Type\nWhip,1d4,cut\nName,Protection,Material,Parts\nTail guard,3,soft,Tail");
  await player.tap("Import", "More", "Characters", "New character");
  await player.fill("Name", "Grey");
  await page.getByLabel("Body", { exact: true }).selectOption("Warg");
  await player.tap("Save", "Add weapon", "Whip");
  // The first release closed the list at the first choice.
  if (FORMAT > 1) await player.tap("Done");
  await player.wear(4, "Soft", "Tail");
  await player.tap("Fight", "Sample fight", "Add", "Grey", "Close");
  await attack(player, "Wolf", 7, "Torso");
  await player.tap("Log");
  await player.press(page.locator(".log .row").first());
  await player.tap("Correct");
  await player.key(5);
  await player.press(page.locator(".hit footer .primary"));
  await player.tap("Confirm");
  await player.go("Fight");
  await player.tap(...Array(7).fill("Next"));
  await attack(player, "Grey", 9, "Tail");
  await player.tap("Next", "Undo");
  await expectTurn(player, "Orc 1");
  await player.saved();
}

test("a fight in mid-round goes on, with its undo, its redo and its corrections", async ({ host, old }) => {
  await playAnEvening(old);
  keep("save.json", JSON.stringify(await rows(old.page)));
  await old.tap("Fight options", "Share");
  keep("link.txt", `${(await old.copiedLink()).replace(old.url, "https://example.org/")}\n`);
  await old.tap("Close");
  await old.go("Saved");
  keep("backup.json", await old.download("Back up"));
  await old.go("Fight");
  const before = await old.page.locator(".combatant .points").allTextContents();

  host.folder = SITE;
  await old.reload();
  await expect(old.page.locator(".combatant .points")).toHaveText(before);
  await expect(old.page.locator(".who:has(.acted) > :first-child")).toHaveText(["Archer"]);
  await old.tap("Redo");
  await expectTurn(old, "Wolf");
  await old.tap("Undo", "Undo");
  await expect(row(old, "Grey")).toContainText("16 / 16");
  await old.tap("Redo", "Next", "Log");
  await old.press(old.page.locator(".log .row", { hasText: "Tail" }).first());
  await old.tap("Remove", "Confirm");
  await old.go("Fight");
  await expectTurn(old, "Wolf");
  await expect(row(old, "Grey")).toContainText("16 / 16");
});

test.describe("with the release in the service worker's cache", () => {
  test.use({ serviceWorkers: "allow" });

  test("Update brings this build, which finds the fight and its undo, and works offline", async ({ context, host, old }) => {
    const { page } = old;
    await old.open("#/data");
    await expect(page.getByRole("main")).toContainText("Ready to work offline.");
    await playAnEvening(old);
    const before = await page.locator(".combatant .points").allTextContents();
    const released = await page.evaluate(() => caches.keys());

    host.folder = SITE;
    await old.reload();
    const [, thisBuild] = readFileSync(new URL("index.html", SITE), "utf8").match(/name="build" content="(\w+)"/);
    await expect(page.locator("meta[name=build]")).not.toHaveAttribute("content", thisBuild);
    await old.tap("Update");
    await expect(page.locator("meta[name=build]")).toHaveAttribute("content", thisBuild);
    await expect(old.control("Dice")).toBeVisible();
    await expect.poll(() => page.evaluate(() => caches.keys())).not.toContain(released[0]);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.stop();
    await old.reload();
    await expect(page.locator(".combatant .points")).toHaveText(before);
    await expectTurn(old, "Orc 1");
    await old.tap("Undo");
    await expect(row(old, "Grey")).toContainText("16 / 16");
  });
});

test("the release's backup, link and QR code open on a device that never had it", async ({ old, stranger }) => {
  await playAnEvening(old);
  await old.tap("Fight options", "Share");
  const link = await old.copiedLink();
  await old.tap("Close", "More", "Characters", "Grey", "Share");
  const code = await scan(old);
  await old.tap("Close");
  await old.go("Saved");
  const backup = await old.download("Back up");

  for (const [address, name] of [[code, "Grey"], [link, "Sample fight"]]) {
    await stranger.open(address.slice(address.indexOf("#")));
    await expect(stranger.page.locator(".arrival").filter({ hasText: name }).first()).toBeVisible();
  }
  await stranger.open("#/import");
  await stranger.choose(backup);
  await stranger.tap("Import", "Fight");
  await expectTurn(stranger, "Orc 1");
  await expect(row(stranger, "Grey")).not.toContainText("16 / 16");
});

test("a tab of the release that is still open damages nothing", async ({ host, old }) => {
  await old.open();
  await old.startOwn("Anna");
  await old.saved();
  host.folder = SITE;
  const fresh = await old.secondTab();
  await fresh.takeBlow("Cut", 3, "Head");
  await fresh.tap("Apply", "Sheet", "Share", "Close");
  await fresh.saved();
  const before = await rows(fresh.page);

  await old.page.bringToFront();
  await old.takeBlow("Cut", 9, "Torso");
  await old.tap("Apply");
  const isOutdated = JSON.parse(before.meta).version > FORMAT;
  if (isOutdated) {
    await expect(old.page.getByText("A newer Gambeson wrote your save")).toBeVisible();
    expect(await rows(fresh.page)).toEqual(before);
  } else {
    await old.saved();
  }
  await fresh.reload();
  await fresh.expectHitPoints(isOutdated ? "13 / 16" : "4 / 16");
});


test("a phone of the release is told to update, and then has its seat and its waiting step", async ({ browser, host }) => {
  test.skip(FORMAT < 2, "The first release had no live table.");
  const [broker, ownSite] = [await mosquitto(), await serve({}, host.folder)];
  host.relays = ownSite.relays = [broker.relay];
  const evening = new Evening(browser, broker, ownSite);
  const master = await evening.start();
  const vera = await evening.seat("Vera", { url: host.url });

  ownSite.folder = SITE;
  await master.reload();
  await vera.takeBlow("Blunt", 9, "Left leg");
  await vera.tap("Apply", "Sheet");
  await expect(calls(vera)).toContainText("too old");
  await expect(mark(vera)).toContainText("Waiting 1");
  await expect(master.page.locator(".seats")).toContainText("Their app must be updated");

  host.folder = SITE;
  await vera.reload();
  await expectLive(vera, master);
  await vera.expectHitPoints("9 / 16");
  await expect(master.page.locator(".seats")).toContainText("9 / 16");
  await evening.end();
});
