// A map of 100 × 100 cells with 2,000 walls, a picture and 50 figures, with the CPU slowed 4×; and a file of 50 MB.
import { readFileSync, writeFileSync } from "node:fs";
import { centre, drag, panel, pixel } from "../support/map.js";
import { expect, test } from "../support/player.js";
import { percentile } from "./figures.js";

const spread = (times) => `median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms`;

/** A Universal VTT file whose picture is noise, which no format can pack. */
async function vttFile(page, pixels, type) {
  const image = await page.evaluate(([pixels, type]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: Math.round((pixels * 52) / 60) });
    const noise = new ImageData(canvas.width, canvas.height);
    for (let at = 0; at < noise.data.length; at += 1) noise.data[at] = at % 4 === 3 ? 255 : Math.random() * 256;
    canvas.getContext("2d").putImageData(noise, 0, 0);
    return canvas.toDataURL(type).split(",")[1];
  }, [pixels, type]);
  let seed = 7;
  const below = (end) => ((seed = (seed * 48271) % 2147483647) / 2147483647) * end;
  const wall = ({ x, y }) => [{ x, y }, { x: x + below(1.2) - 0.6, y: y + below(1.2) - 0.6 }];
  const walls = Array.from({ length: 2000 }, () => wall({ x: 1 + below(58), y: 1 + below(50) }));
  const file = test.info().outputPath("field.dd2vtt");
  writeFileSync(file, JSON.stringify({ resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 60, y: 52 } }, line_of_sight: walls, image }));
  return file;
}

async function open(player, file) {
  await player.tap(player.words["fight-menu"], "Map");
  const start = Date.now();
  await player.page.getByLabel("Picture or VTT file").setInputFiles(file);
  await player.control("Done", player.dialog).click({ timeout: 120_000 });
  await expect(player.page.locator("body:has(.map-stage image) [data-saved=true]")).toBeVisible({ timeout: 120_000 });
  return Date.now() - start;
}

/** The time from each frame to the next while `act` runs. */
async function frames(page, act) {
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => window.frameTimes?.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await act();
  const times = await page.evaluate(() => [window.frameTimes, delete window.frameTimes][0]);
  return `${((times.length - 1) / ((times.at(-1) - times[0]) / 1000)).toFixed(0)} frames a second; a frame: ${spread(times.slice(1).map((time, place) => time - times[place]))}`;
}

/** The page's own work after a tap: until it has changed the page, and until that is laid out and painted. */
async function timeTap(page, type, tap) {
  await page.evaluate((type) => {
    window.timed = new Promise((resolve) => {
      const time = () => {
        const start = performance.now();
        let changed;
        const changes = new MutationObserver(() => (changed = performance.now() - start));
        changes.observe(document.querySelector(".map"), { subtree: true, childList: true, attributes: true });
        requestAnimationFrame(() => {
          const frame = performance.now();
          setTimeout(() => resolve([changed, changed + performance.now() - frame, changes.disconnect()]));
        });
      };
      addEventListener(type, time, { capture: true, once: true });
    });
  }, type);
  await tap();
  const [changed, painted] = await page.evaluate(() => window.timed);
  await page.waitForTimeout(500);
  return { changed, painted };
}

test("a crowded map", async ({ page, player }) => {
  await player.open("#/fights");
  await player.tap("New fight", "Add", "Ilona", ...Array(49).fill("Archer"), "Done");
  await open(player, await vttFile(page, 2400, "image/jpeg"));
  await player.tap("Done");
  await drag(player, centre(50, 50), centre(50, 51));
  await drag(player, centre(46, 46), centre(54, 46));
  await player.tap("Start", "Roll", "Start");
  await expect(page.locator(".token")).toHaveCount(50);
  await player.reload();
  await expect(page.locator(".map-stage image")).toBeVisible();

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const gesture = async (fingers) => {
    const touch = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch("touchStart", fingers(0));
    for (let step = 1; step <= 240; step += 1) await touch("touchMove", fingers(Math.sin((step * Math.PI) / 40)));
    await touch("touchEnd", []);
  };
  console.log(`panning: ${await frames(page, () => gesture((by) => [[120 + 100 * by, 330], [200 + 100 * by, 330]]))}`);
  console.log(`zooming: ${await frames(page, () => gesture((by) => [[125 - 20 * by, 330], [265 + 20 * by, 330]]))}`);

  const [cover, reach] = [[], []];
  for (let turn = 0; turn < 20; turn += 1) {
    const [x, y] = await page.locator(".token:has(.turn-ring)").evaluate((token) => [token.transform.baseVal[0].matrix.e, token.transform.baseVal[0].matrix.f]);
    const others = await page.locator(".token:not(:has(.turn-ring))").evaluateAll((tokens) => tokens.map(({ transform }) => [transform.baseVal[0].matrix.e, transform.baseVal[0].matrix.f]));
    const [near] = others.toSorted((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y));
    const at = await pixel(player, [near[0], (near[1] * 2) / Math.sqrt(3)]);
    cover.push(await timeTap(page, "pointerup", () => page.touchscreen.tap(...at)));
    await expect(panel(player).locator(".quarry")).toBeAttached();
        await player.tap("Cancel");
    reach.push(await timeTap(page, "click", () => player.tap("Next")));
    await expect(page.locator(".reach")).toBeAttached();

  }
  for (const [name, times] of Object.entries({ "cover of one foe": cover, "the next turn, with its cells in reach": reach })) {
    console.log(`${name}: worked out, ${spread(times.map((it) => it.changed))}; with layout and paint, ${spread(times.map((it) => it.painted))}`);
  }
});

test("a file of 50 MB", async ({ browser, player, stranger }) => {
  const file = await vttFile(stranger.page, 3550, "image/png");
  await stranger.page.close();
  await player.open("#/fights");
  await player.tap("New fight");
  await (await player.page.context().newCDPSession(player.page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const taken = await open(player, file);
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peak = ({ id }) => Math.round(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] / 1000);
  const memory = process.platform === "linux" ? `, ${Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak))} MB at the tab's peak` : "";
  console.log(`a file of ${Math.round(readFileSync(file).length / 1e6)} MB: read, drawn and saved in ${taken} ms${memory}`);
});
