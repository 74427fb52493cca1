// Input at and past its limits, with the CPU slowed 4×.
import { writeFileSync } from "node:fs";
import { expect, test } from "../support/player.js";

async function slowed(page, task) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await task();
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return result;
}

/** From the next event of this type to the frame after `selector` is there, in ms. */
async function time(page, type, selector, act) {
  await page.evaluate(([type, selector]) => {
    window.timed = new Promise((resolve) => {
      const wait = (start) => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(() => wait(start)));
      addEventListener(type, (event) => requestAnimationFrame(() => wait(event.timeStamp)), { capture: true, once: true });
    });
  }, [type, selector]);
  await act();
  return Math.round(await page.evaluate(() => window.timed));
}

const TABLES = {
  numbers: "Sword,12,3,cut;1|2\tsharp\n",
  words: "Sword,long,sharp,heavy;old|rusty\tfine\n",
  "one-letter cells": "a,b;c|d\te\n",
  "one line": "a,b;c|d\te",
  "Cyrillic, in Windows-1251": "\xcc\xe5\xf7;\xe4\xeb\xe8\xed\xed\xfb\xe9;\xee\xf1\xf2\xf0\xfb\xe9\n",
};

for (const [name, line] of Object.entries(TABLES)) {
  test(`a table with no header: ${name}`, async ({ page, player }) => {
    const times = [];
    for (const bytes of [100_000, 1_000_000]) {
      await player.open("#/more");
      await player.tap("Catalogue", "Import a list");
      const text = Buffer.from(line.repeat(Math.floor(bytes / line.length)), "latin1");
      times.push(await slowed(page, () => time(page, "change", "dialog [role=alert]", () => player.choose(text))));
      await player.tap("Close");
    }
    console.log(`no header, ${name}: ${times[0]} ms for 0.1 MB, ${times[1]} ms for 1 MB`);
  });
}

for (const dice of ["100d40/10", "100d44", "100d1000/100", "(d440*d440)/200", "(d400*d400+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4+d4)/200"]) {
  test(`a body on ${dice}`, async ({ page, player }) => {
    await player.open("#/rules/location");
    await player.tap("New body");
    const taken = await slowed(page, () => time(page, "input", "dialog [role=alert]", () => player.fill("Location dice", dice)));
    console.log(`a body on ${dice}: ${taken} ms`);
  });
}

for (const megabytes of [4.9, 49]) {
  test(`a backup of ${megabytes} MB`, async ({ page, player, stranger }) => {
    await player.open();
    await player.startOwn("Anna");
    await player.go("Saved");
    const backup = JSON.parse(await player.download("Back up"));
    const { character } = backup.records.find(({ id }) => id === "sample").record;
    const one = (number) => ({ id: `c${number}`, record: { character: { ...character, name: { own: `No. ${number}` }, notes: "x".repeat(20_000) } } });
    const count = Math.floor((megabytes * 1e6) / JSON.stringify(one(1000)).length);
    backup.records.push(...Array.from({ length: count }, (_, number) => one(number)));
    await page.close();

    const memory = () => stranger.page.evaluate(() => Math.round(window.wasmMemory.buffer.byteLength / 1e6));
    await stranger.page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = async (...given) => {
        const made = await instantiateStreaming(...given);
        window.wasmMemory ??= made.instance.exports.memory;
        return made;
      };
    });
    const file = test.info().outputPath("backup.json");
    writeFileSync(file, JSON.stringify(backup));
    await stranger.open("#/import");
    const preview = await time(stranger.page, "change", ".arrival", () => stranger.page.getByLabel("Choose a file").setInputFiles(file));
    const saved = await time(stranger.page, "click", "body:has(.character) [data-saved=true]", () => stranger.page.locator("footer .primary").click({ timeout: 120_000 }));
    const peak = await memory();
    const start = Date.now();
    await stranger.page.reload();
    await expect(stranger.page.locator(".character")).toHaveCount(count + 2, { timeout: 120_000 });
    console.log(`${megabytes} MB, ${count} characters, at full speed: preview ${preview} ms, saved ${saved} ms, ${peak} MB of memory; next start ${Date.now() - start} ms`);
    await stranger.go("Saved");
    const [download] = await Promise.all([stranger.page.waitForEvent("download", { timeout: 120_000 }), stranger.tap("Back up")]);
    const again = JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()));
    const byId = ({ records }) => JSON.stringify(records.toSorted((one, other) => (one.id < other.id ? -1 : 1)));
    expect([byId(again) === byId(backup), again.log.length]).toEqual([true, backup.log.length + 1]);
  });
}
