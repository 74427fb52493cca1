// Big fights and long logs, for the growth test and the benchmark.

/** A running fight of `count` orcs, with Orc 1 to act. */
export async function crowdedFight(player, count) {
  await player.open("#/fights");
  await player.tap("New fight", "Add");
  await player.fill("How many", String(count));
  await player.tap(`Orc × ${count}`);
  // The release, which the benchmark also plays, has closed the dialog by itself.
  await player.page.keyboard.press("Escape");
  await player.tap("Start", "Start");
}

/** Appends `count` copies of the last entry to the saved journal, and reloads. */
export async function lengthenLog(player, count) {
  await player.saved();
  await player.page.evaluate(async (count) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const transaction = (await done(indexedDB.open("gambeson"))).transaction(["meta", "journal"], "readwrite");
    const [metas, journal] = [transaction.objectStore("meta"), transaction.objectStore("journal")];
    const meta = JSON.parse(await done(metas.get("meta")));
    const last = JSON.parse(await done(journal.get(meta.head)));
    const aged = { ...last, action: null, change: { ...last.change, records: [] } };
    for (let copy = 0; copy < count; copy += 1) journal.put(JSON.stringify({ ...aged, number: ++meta.head }), meta.head);
    metas.put(JSON.stringify(meta), "meta");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, count);
  await player.reload();
}
