import { lengthenLog } from "./support/crowd.js";
import { expect, Player, test } from "./support/player.js";

/** Runs in the page. Replaces a row of the save if given one, and returns it. */
function savedRow([store, key, replacement]) {
  return new Promise((resolve) => {
    indexedDB.open("gambeson").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(store, "readwrite");
      if (replacement) transaction.objectStore(store).put(replacement, key);
      const row = transaction.objectStore(store).get(key);
      transaction.oncomplete = () => resolve(row.result);
    };
  });
}

test("a hit survives the page being killed, and can still be undone and redone", { tag: "@core" }, async ({ player }) => {
  await player.open();
  await player.takeBlow("Blunt", 15, "Torso");
  await player.tap("Apply");
  await player.crash();

  const back = await player.secondTab();
  await back.expectHitPoints("14 / 16");
  await back.expectProtection("Torso", 14);
  await back.tap("Undo: Ilona, torso, 2 wound damage");
  await back.expectProtection("Torso", 15);
  await back.reload();
  await back.tap("Redo");
  await back.expectHitPoints("14 / 16");
});

test("a target with 3 hit points takes 10, and Undo gives 3 again", async ({ player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.tap("Hit points");
  await player.fill("Wounds", "13");
  await player.tap("Save");
  await player.takeBlow("Cut", 10, "Head");
  await player.tap("Apply", "Sheet");
  await player.expectHitPoints("0 / 16");
  await player.tap("Undo");
  await player.expectHitPoints("3 / 16");
  await expect(player.control("Critical hit points")).toHaveAccessibleName(/10 \/ 10/);
});

test("a second tab follows the first", { tag: "@core" }, async ({ player }) => {
  await player.open();
  const other = await player.secondTab();
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await other.expectHitPoints("11 / 16");
});

test("an open editor undoes nothing that another tab has changed", async ({ player }) => {
  await player.open();
  const other = await player.secondTab();
  await other.tap("Edit");
  await other.fill("Name", "Ilka");
  await player.tap("Edit");
  await player.fill("Strength", "9");
  await player.tap("Save");
  await player.saved();
  await other.tap("Save");
  await expect(player.page.getByRole("heading")).toHaveText("Ilka");
  await player.turnTo("Skills");
  await expect(player.control("Strength")).toHaveAccessibleName("Strength: 9");
});

test.describe("a tab that has missed the news", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => delete window.BroadcastChannel));

  test("overwrites nothing", async ({ player }) => {
    await player.open();
    const other = await player.secondTab();
    await player.takeBlow("Stab", 9, "Left leg");
    await player.tap("Apply");
    await player.saved();
    await other.expectHitPoints("16 / 16");
    await other.tap("Edit");
    await other.fill("Name", "Ilka");
    await other.tap("Save");
    await other.reload();
    await other.expectHitPoints("11 / 16");
    await expect(other.page.getByRole("heading")).toHaveText("Ilka");
  });

  test("returns a hit to its preview when the result has changed", async ({ player }) => {
    await player.open();
    const other = await player.secondTab();
    for (const one of [player, other]) {
      await one.takeBlow("Stab", 9, "Left leg");
      await expect(one.result).toContainText("5 wound damage");
      await one.tap("Apply");
      await one.saved();
    }
    await expect(other.result).toContainText("hit points 11 → 5");
    await expect(other.control("Apply")).toBeEnabled();
  });
});

test("a failed write is shown, leaves the save whole, and is made up later", { tag: "@core" }, async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...row) {
      if (!window.freed && this.name === "journal") throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, row);
    };
  });
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await expect(page.getByRole("alert")).toContainText("Not saved.");
  await expect(player.result).toContainText("Not saved");
  const backup = JSON.parse(await player.download("Back up"));
  expect([backup.records[1].record.character.damage.wounds, backup.log.length]).toEqual([5, 1]);
  const other = await player.secondTab();
  await other.expectHitPoints("16 / 16");

  await page.evaluate(() => (window.freed = true));
  await player.tap("Try again");
  await other.expectHitPoints("11 / 16");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("every write is strict", async ({ context, page, player }) => {
  await context.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    window.durabilities = new Set();
    IDBObjectStore.prototype.put = function (...row) {
      window.durabilities.add(this.transaction.durability);
      return put.apply(this, row);
    };
  });
  await player.open();
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await player.saved();
  expect(await page.evaluate(() => [...window.durabilities])).toEqual(["strict"]);
});

test("a write that is aborted with requests waiting says so, warns on leaving, and keeps the change", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...row) {
      // The row is there already, so the browser gives the transaction up.
      if (!window.mended && this.name === "meta") this.add(...row);
      return put.apply(this, row);
    };
  });
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await expect(page.getByRole("alert")).toContainText("Not saved.");
  const returnValue = await page.evaluate(() => {
    const leaving = Object.defineProperty(new Event("beforeunload", { cancelable: true }), "returnValue", { value: "", writable: true });
    dispatchEvent(leaving);
    return leaving.returnValue;
  });
  expect(returnValue).toBeTruthy();
  await page.evaluate(() => (window.mended = true));
  await player.tap("Try again", "Sheet");
  await player.reload();
  await player.expectHitPoints("11 / 16");
});

test("a lost connection is named, and opened again with no tap", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    window.lost = true;
    for (const [owner, method] of [[IDBDatabase.prototype, "transaction"], [IDBFactory.prototype, "open"]]) {
      const original = owner[method];
      owner[method] = function (...given) {
        if (window.lost) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
        return original.apply(this, given);
      };
    }
  });
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await expect(page.getByRole("alert")).toContainText("cut the connection");
  await page.evaluate(() => (window.lost = false));
  await player.reload();
  await player.go("Sheet");
  await player.expectHitPoints("11 / 16");
});

test("site data that is cleared under the page is saved again, with a word about the log", async ({ context, page, player }) => {
  await player.open();
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await player.saved();
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", { origin: new URL(player.url).origin, storageTypes: "indexeddb" });
  await player.key(9);
  await player.tap("Right leg", "Apply", "Sheet");
  await expect(page.getByRole("alert")).toContainText("the older log and the restore points are gone");
  await player.reload();
  await player.expectHitPoints("6 / 16");
});

test("site data that is cleared under an idle page is saved again at once", async ({ context, page, player }) => {
  await player.hitApplyReload(9, "Left leg", "9 / 16");
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", { origin: new URL(player.url).origin, storageTypes: "all" });
  await expect(page.getByRole("alert")).toContainText("This site’s data was cleared.");
  await player.reload();
  await player.expectHitPoints("9 / 16");
});

test("an old save that cannot be brought up to date is left as it was and offered, with no sample in its place", async ({ page, player }) => {
  const [meta, record] = ['{"version":1,"head":0,"undo":[],"redo":[]}', '{"id":"sample","record":{"character":{"name":{"own":"Anna"}}}}'];
  await player.open();
  await player.saved();
  await page.evaluate(savedRow, ["meta", "meta", meta]);
  await page.evaluate(savedRow, ["records", "sample", record]);
  await page.reload();
  await expect(page.getByRole("main")).toContainText("cannot open the campaign’s save");
  await expect(page.getByText("Ilona")).toBeHidden();
  await player.tap("Try again");
  expect(JSON.parse(await player.download("Download the save"))).toMatchObject({ meta, records: [record] });
});

test("a live table's row that cannot be read is told, and kept until it is given up", async ({ page, player }) => {
  const row = [3, "master", "{"];
  await player.open();
  await player.saved();
  await page.evaluate(savedRow, ["meta", "table", row]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("live table cannot be read");
  await player.startOwn("Anna");
  await player.reload();
  expect(await page.evaluate(savedRow, ["meta", "table"])).toEqual(row);
  await player.tap("Give it up");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect.poll(() => page.evaluate(savedRow, ["meta", "table"])).toEqual([4, "", ""]);
});

test("an open tab never writes over a newer format", async ({ page, player }) => {
  await player.open();
  await page.evaluate(savedRow, ["meta", "meta", '{"version":999}']);
  await player.startOwn("Anna");
  await expect(page.getByRole("alert")).toContainText("A newer Gambeson wrote your save");
  expect(await player.download("Back up")).toContain("Anna");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("A newer Gambeson wrote your save");
  expect(await page.evaluate(savedRow, ["meta", "meta"])).toBe('{"version":999}');
});

for (const [store, key] of [["meta", "meta"], ["records", "sample"], ["journal", 1]]) {
  test(`a save with a damaged row in ${store} is set aside and offered, and the rest is kept`, async ({ page, player }) => {
    await player.open();
    await player.startOwn("Anna");
    await player.saved();
    await page.evaluate(savedRow, [store, key, '{"torn']);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("set aside");
    await player.takeBlow("Cut", 3, "Head");
    await player.tap("Apply to Anna", "Sheet");
    await player.reload();
    await player.expectHitPoints("13 / 16");
    await player.tap("Show");
    const aside = JSON.parse(await player.download("Download: Damaged save"));
    expect([aside[store]].flat()).toContain('{"torn');
  });
}

test("a crash shows a plain screen, whose download restores everything", { tag: "@core" }, async ({ page, site, stranger }) => {
  const player = new Player(page, site);
  await player.open();
  await player.startOwn("Anna");
  await player.saved();
  // With no randomness, the app cannot make an id.
  await page.evaluate(() => (crypto.getRandomValues = () => JSON.parse("broken")));
  await player.tap("Edit", "Duplicate");
  await expect(page.getByRole("alert")).toContainText("has met a fault");
  await stranger.open("#/import");
  await stranger.choose(await player.download("Download the save"));
  await stranger.tap("Import", "Anna");
  await stranger.expectHitPoints("16 / 16");
  await player.tap("Reload");
  await player.expectHitPoints("16 / 16");
});

test("where storage is blocked, the app runs from memory and says so", async ({ context, page, player }) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await player.open();
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply", "Sheet");
  await player.expectHitPoints("11 / 16");
  expect(JSON.parse(await player.download("Back up")).log).toHaveLength(1);
});

test("a hit is saved even if the page never gets another frame", async ({ player }) => {
  await player.open();
  await player.takeBlow("Blunt", 15, "Torso");
  const label = await player.control("Apply").evaluate(async (apply) => {
    // As when the phone is locked in mid-tap.
    window.requestAnimationFrame = () => 0;
    apply.click();
    await new Promise((later) => setTimeout(later));
    return document.querySelector(".saving").textContent;
  });
  expect(label).toBe("Saving");
  await player.reload();
  await player.go("Sheet");
  await player.expectHitPoints("14 / 16");
});

/** Of a sample who has 11 hit points left. */
async function backupWithLog(player, entries) {
  await player.open();
  await player.takeBlow("Stab", 9, "Left leg");
  await player.tap("Apply");
  await lengthenLog(player, entries);
  await player.go("Saved");
  return player.download("Back up");
}

test("a long log is written in slices, of which none stays if a later one fails", async ({ page, player, stranger }) => {
  const backup = await backupWithLog(player, 1_000);
  await stranger.open("#/import");
  await stranger.saved();
  await stranger.page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (row, key) {
      if (key === 1) put.call(this, row, key).addEventListener("success", () => (window.hasPaused = true));
      // The row is there already, so the browser gives the transaction up.
      if (key === 600 && window.hasPaused && !window.mended) this.add(row, 1);
      return put.call(this, row, key);
    };
  });
  await stranger.choose(backup);
  await stranger.tap("Import");
  await expect(stranger.page.getByRole("alert")).toContainText("Not saved.");
  expect(await stranger.page.evaluate(savedRow, ["journal", 1])).toBeUndefined();
  await stranger.page.evaluate(() => (window.mended = true));
  await stranger.tap("Try again", "Sheet");
  await stranger.reload();
  await stranger.expectHitPoints("11 / 16");
  const events = async (tab) => JSON.parse(await tab.evaluate(savedRow, ["journal", 1_001])).change.events;
  expect(await events(stranger.page)).toEqual(await events(page));
});

test.describe("while a long import is taken in", () => {
  /** Taps Import, and holds the work at its first pause until the function that it gives is called. */
  async function beginImport(player, stranger) {
    const backup = await backupWithLog(player, 3_000);
    await stranger.open("#/import");
    await stranger.choose(backup);
    await expect(stranger.page.locator(".arrival").first()).toBeVisible();
    await stranger.page.evaluate(() => {
      const [{ postMessage }, { now }] = [MessagePort.prototype, Date];
      let ahead = 0;
      // So that a slice ends on a machine of any speed.
      Date.now = () => now() + ++ahead;
      MessagePort.prototype.postMessage = function (message) {
        [MessagePort.prototype.postMessage, Date.now] = [postMessage, now];
        window.goOn = () => this.postMessage(message);
      };
    });
    await stranger.tap("Import");
    await stranger.page.waitForFunction(() => window.goOn);
    await stranger.page.evaluate(() => (location.hash = "#/sheet"));
    return () => stranger.page.evaluate(() => window.goOn());
  }

  test("it is not called saved, and its end is told without closing what has been opened since", async ({ player, stranger }) => {
    const goOn = await beginImport(player, stranger);
    await expect(stranger.page.locator("[data-saved=false]")).toBeAttached();
    await stranger.tap("Hit points");
    await goOn();
    await expect(stranger.page.locator(".toast")).toContainText(/import/i);
    await stranger.saved();
    await expect(stranger.dialog).toBeVisible();
    await stranger.reload();
    await stranger.expectHitPoints("11 / 16");
  });

  test("a step stands, and the import says that it gave way", async ({ player, stranger }) => {
    const goOn = await beginImport(player, stranger);
    await stranger.tap("Hit points", "One more: Wounds", "Save");
    await goOn();
    await expect(stranger.page.locator(".toast")).toContainText("nothing was imported");
    await stranger.reload();
    await stranger.expectHitPoints("15 / 16");
  });
});

test("an import of 4 MB is there after a reload, with its log and its undo", async ({ page, player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.go("Saved");
  const backup = JSON.parse(await player.download("Back up"));
  const { character } = backup.records.find(({ id }) => id === "sample").record;
  for (let number = 0; number < 190; number++) backup.records.push({ id: `c${number}`, record: { character: { ...character, notes: "x".repeat(20_000) } } });
  await player.press(player.control("Import", page.locator("footer")));
  await player.choose(JSON.stringify(backup));
  await player.tap("Import");
  await expect(page.locator(".character")).toHaveCount(192);
  await player.reload();
  await expect(page.getByText("could not be read")).toBeHidden();
  await player.tap("Undo");
  await expect(page.locator(".character")).toHaveCount(2);
});
