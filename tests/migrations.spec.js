// The saves that the releases left in mid-round, frozen by `upgrade/`, put into the browser's own database.
import { readdirSync, readFileSync } from "node:fs";
import { expectTurn, row } from "./support/fight.js";
import { expect, test } from "./support/player.js";

const FIXTURES = new URL("../crates/formats/tests/formats/fixtures/", import.meta.url);

async function store({ meta, records, journal }) {
  const opening = indexedDB.open("gambeson");
  opening.onupgradeneeded = () => {
    const [metaStore, recordStore, journalStore] = ["meta", "records", "journal", "points"].map((name) => opening.result.createObjectStore(name));
    metaStore.put(meta, "meta");
    for (const text of records) recordStore.put(text, JSON.parse(text).id);
    for (const text of journal) journalStore.put(text, JSON.parse(text).number);
  };
  await new Promise((opened) => (opening.onsuccess = opened));
  opening.result.close();
}

for (const file of readdirSync(FIXTURES).filter((name) => name.endsWith("-mid-round-save.json"))) {
  test(`${file} opens on its turn, with its redo and its undo`, { tag: "@core" }, async ({ page, player }) => {
    await page.goto(`${player.url}icon-192.png`);
    await page.evaluate(store, JSON.parse(readFileSync(new URL(file, FIXTURES), "utf8")));
    await player.open("#/fight");
    await expectTurn(player, "Orc 1");
    await player.tap("Redo");
    await expectTurn(player, "Wolf");
    await player.reload();
    await expect(row(player, "Grey")).not.toContainText("16 / 16");
    await player.tap("Undo", "Undo");
    await expect(row(player, "Grey")).toContainText("16 / 16");
  });
}
