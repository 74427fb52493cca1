// Every feature through its screen, with a usual save and with ten times the characters and log, slowed 4×.
import { crowdedFight, lengthenLog } from "../support/crowd.js";
import { centre, pixel } from "../support/map.js";
import { expect, mark, test } from "../support/table.js";
import { addClock } from "./clock.js";
import { percentile } from "./figures.js";

const RUNS = Number(process.env.RUNS ?? 3);
const SIZES = [[20, 1_000], [200, 10_000]];

/** Runs in the page before the app does. */
function addProbes() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.wasmMemory ??= made.instance.exports.memory;
    return made;
  };
  window.blocked = 0;
  new PerformanceObserver((tasks) => (window.blocked = Math.max(window.blocked, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
  window.shown = (selector) =>
    new Promise(function wait(resolve) {
      requestAnimationFrame(() => (document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : wait(resolve)));
    });
  window.started = window.shown(".pool");
  Object.defineProperty(navigator, "clipboard", { value: { writeText: async () => dispatchEvent(new Event("copied")) } });
}

class Stopwatch {
  times = new Map();

  constructor(player, session) {
    Object.assign(this, { player, page: player.page, session });
  }

  /** `work` gives its own time. Only it is slowed. */
  async note(name, work) {
    await this.player.saved();
    await this.page.waitForTimeout(400);
    await this.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await this.page.evaluate(() => (window.blocked = 0));
    const time = await work();
    await this.page.waitForTimeout(100);
    const blocked = await this.page.evaluate(() => window.blocked);
    await this.session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    this.times.set(name, [...(this.times.get(name) ?? []), [time, blocked]]);
  }

  async #aim(control) {
    if (Array.isArray(control)) return control;
    const found = typeof control === "string" ? this.player.control(control, (await this.player.dialog.count()) ? this.player.dialog : this.page) : control;
    await found.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await found.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** To the frame in which the whole screen is right. */
  async tap(name, control) {
    const at = await this.#aim(control);
    await this.note(name, async () => {
      const timing = this.page.evaluate(() => window.timeNextClick());
      await this.page.waitForTimeout(100);
      await this.page.mouse.click(...at);
      return timing;
    });
  }

  /** For work that goes on in slices: from `begin`, which is a control or a function, until `ended` has resolved. */
  async job(name, begin, ended) {
    const at = typeof begin === "function" ? null : await this.#aim(begin);
    await this.note(name, async () => {
      const start = performance.now();
      await Promise.all([ended(), at ? this.page.mouse.click(...at) : begin()]);
      return performance.now() - start;
    });
  }

  until = (selector) => () => this.page.evaluate((selector) => window.shown(selector), selector);
}

const link = (page, address) => page.locator(`a[href="#/${address}"]`).first();

async function playARound(watch) {
  const { player, page } = watch;
  await player.go("Sheet");
  await watch.note("A start", async () => (await page.reload(), page.evaluate(() => window.started)));
  await page.waitForLoadState("networkidle");
  await page.evaluate(addClock);

  await watch.tap("The list of characters", link(page, "characters"));
  await watch.tap("A sheet", "Ilona");
  await watch.tap("Its skills", "Skills");
  await watch.tap("A check", "Swords");
  await player.tap("Close", "Combat");
  await watch.tap("A link to it", "Share");
  await player.tap("Close");

  await watch.tap("The fight", link(page, "fight"));
  await watch.tap("The next turn", "Next");
  await watch.tap("The targets", "Attack");
  await watch.tap("The blow", player.dialog.locator(".kinds button").first());
  await watch.tap("Roll", "Roll");
  await watch.tap("Apply", "Apply");
  await player.go("Fight");
  await watch.tap("The log", link(page, "log"));
  await watch.job("The log as text", "Copy as text", () => page.evaluate(() => new Promise((done) => addEventListener("copied", done, { once: true }))));
  await player.press(page.locator(".log .row").first());
  await watch.tap("A correction's preview", "Remove");
  await player.tap("Close");
  await watch.tap("Undo", "Undo");

  await player.go("Dice");
  await watch.tap("Dice", "2d6");
  await player.tap("Quick calc", "Clear", "Cut");
  await watch.tap("A key of Quick calc", "9");
  await player.go("More");
  await watch.tap("The odds", link(page, "odds"));
  await watch.job("Their advice", "Advice", () => expect(page.locator(".ranking:not(:has(~ .working))").first()).toBeVisible({ timeout: 120_000 }));
  await player.tap("One blow", "More");
  await watch.tap("The catalogue", link(page, "catalogue"));
  await player.open("#/rules/checks");
  await watch.tap("A change of the rules", "Passive defence");
  await player.tap("Undo");

  await player.go("Saved");
  const downloading = page.waitForEvent("download");
  await watch.job("A backup", "Back up", () => downloading);
  return (await downloading).path();
}

async function restore(watch, backup) {
  const { player, page } = watch;
  await player.open("#/import");
  await watch.job("A backup's preview", () => page.getByLabel("Choose a file").setInputFiles(backup), watch.until(".arrival"));
  await watch.job("Its import", page.locator("footer .primary"), async () => (await watch.until(".character, .screen.sheet")(), player.saved()));
}

async function playOnAMap(watch) {
  const { player, page } = watch;
  await player.open("#/fights");
  await watch.tap("A fight on a map", "Try a map");
  await watch.tap("A foe's cover", await pixel(player, centre(11, 5)));
  await player.tap("Cancel");
  await watch.job("The forecast's first figure", page.locator(".forecast-line a"), watch.until(".forecast .card"));
  await player.go("Fight");
  await player.tap("List");
  await watch.tap("The bestiary", "Add");
  await player.tap("Close", "Undo");
}

async function stopwatch(player) {
  await player.page.addInitScript(addProbes);
  return new Stopwatch(player, await player.page.context().newCDPSession(player.page));
}

test("every feature", async ({ evening }) => {
  test.setTimeout(3_600_000);
  const columns = [];
  for (const [characters, entries] of SIZES) {
    const player = await evening.device();
    await crowdedFight(player, characters);
    await player.tap("Attack", "Orc 2", "Roll", "Apply");
    await lengthenLog(player, entries);
    for (let turn = 0; turn < 130; turn += 1) await player.page.keyboard.press("n");
    const watch = await stopwatch(player);
    for (let run = 0; run < RUNS; run += 1) {
      const backup = await playARound(watch);
      await playOnAMap(watch);
      await player.open(`#/fights`);
      await player.tap("Fight");
      const other = await stopwatch(await evening.device());
      other.times = watch.times;
      await restore(other, backup);
      await other.page.context().close();
    }
    await player.open("#/table");
    await watch.job("Starting a live table", "Start a table", () => expect(mark(player)).toHaveClass("mark live", { timeout: 60_000 }));
    const memory = await player.page.evaluate(() => window.wasmMemory.buffer.byteLength / 1e6);
    console.log(`${characters} characters and ${entries} entries: ${memory.toFixed(1)} MB of memory`);
    columns.push(watch.times);
    await player.page.context().close();
  }
  const cell = (runs) => [0, 1].map((at) => percentile(runs.map((run) => run[at]), 0.5).toFixed(0).padStart(6)).join("");
  console.log(`${"Medians in ms: in all, and the longest task".padEnd(44)}${"usual".padStart(12)}${"ten times".padStart(12)}`);
  for (const name of columns[0].keys()) console.log(name.padEnd(44) + columns.map((times) => cell(times.get(name))).join(""));
});
