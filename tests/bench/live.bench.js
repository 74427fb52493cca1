// The live table on loopback, with the CPU not slowed, beside the release. All the pages share the machine's clock.
import { pathToFileURL } from "node:url";
import { crowdedFight, lengthenLog } from "../support/crowd.js";
import { host, mosquitto } from "../support/relays.js";
import { expect, expectLive, LAPTOP, mark, test } from "../support/table.js";
import { percentile } from "./figures.js";

const HITS = Number(process.env.HITS ?? 60);
const ROUNDS = 5;
/** Characters. */
const USUAL_CAMPAIGN = 40;
const PARTS = ["Left leg", "Right leg"];

/** Runs in a page: `window.shown` becomes the time of the first task after the frame in which `selector` changes. */
function awaitChange(selector) {
  const read = () => document.querySelector(selector)?.textContent;
  const before = read();
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (read() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}

const watchFor = (devices, selector) => Promise.all(devices.map(({ page }) => page.evaluate(awaitChange, selector)));
const lastShown = async (devices) => Math.max(...(await Promise.all(devices.map(({ page }) => page.evaluate(() => window.shown)))));

/** The ms from the game master's click on `control` until `selector` has changed on all the `devices`. */
async function time(master, control, devices, selector) {
  await watchFor(devices, selector);
  await master.page.evaluate(() => addEventListener("click", () => (window.clicked = Date.now()), { capture: true, once: true }));
  await master.page.waitForTimeout(400);
  await control.click();
  return (await lastShown(devices)) - (await master.page.evaluate(() => window.clicked));
}

/** Counts the bytes that reach a device, MQTT's own included. It must precede the device's socket. */
function meter(device) {
  const count = { bytes: 0 };
  device.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (count.bytes += payload.length)));
  return count;
}

/** Fills the hit form for the `number`th blow on Hero 1, and gives Apply. */
async function aim(master, number) {
  await master.key(3 + (number % 3));
  await master.press(master.control(PARTS[number % 2], master.page.locator(".hit")));
  return master.control("Apply", master.page.locator(".hit footer"));
}

async function undo(master, phone) {
  await master.page.keyboard.press("Control+z");
  await expect(phone.page.locator(".struck")).toBeHidden();
}

/** Fights that are prepared, with this many foes in all. */
async function fillCampaign(master, foes) {
  for (let left = foes; left > 0; left -= 100) {
    await master.open("#/fights");
    await master.tap("New fight", "Add");
    await master.fill("How many", String(Math.min(left, 100)));
    await master.tap("Bandit ×");
    await master.page.keyboard.press("Escape");
  }
}

const RELEASE = pathToFileURL(`${process.env.GAMBESON_RELEASED_SITE}/`);
const SETUPS = { "the release": { launch: mosquitto, folder: RELEASE }, mosquitto: { launch: mosquitto }, "gambeson-host": { launch: host } };

for (const [name, { launch, folder }] of Object.entries(SETUPS)) {
  test.describe(name, () => {
    test.use({ broker: { launch } });
    test.beforeEach(({ evening }) => (evening.site.folder = folder ?? evening.site.folder));
    const report = (line) => console.log(`${name.padEnd(13)} | ${line}`);

    for (const times of launch === mosquitto ? [1, 30] : []) {
      test(`the game master's time for a hit with six seats, at ${times} times the usual campaign`, async ({ evening }) => {
        const master = await evening.start(LAPTOP);
        await fillCampaign(master, USUAL_CAMPAIGN * times);
        await crowdedFight(master, 10);
        const phones = [];
        for (let seat = 1; seat <= 6; seat += 1) phones.push(await evening.seat(`Hero ${seat}`));
        await master.tap("Add", ...phones.map((_, index) => `Hero ${index + 1}`), "Close", "Attack", "Hero 1");
        const session = await master.page.context().newCDPSession(master.page);
        await session.send("Performance.enable", { timeDomain: "threadTicks" });
        const busy = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
        const spent = [];
        for (let number = 0; number < 21; number += 1) {
          await aim(master, number);
          await watchFor([phones[0]], ".struck");
          await master.page.waitForTimeout(400);
          const before = await busy();
          await master.page.keyboard.press("Enter");
          await lastShown([phones[0]]);
          spent.push((await busy()) - before);
          await undo(master, phones[0]);
        }
        report(`The game master's main thread, for a hit at ${times} times the campaign: median ${percentile(spent, 0.5).toFixed(1)} ms`);
      });
    }

    test("a table of 8 phones and 20 combatants", async ({ evening }) => {
      const master = await evening.start(LAPTOP);
      await crowdedFight(master, 20);
      const phones = [];
      const admissions = [];
      for (let seat = 1; seat <= 8; seat += 1) {
        const phone = await evening.knock(`Hero ${seat}`);
        admissions.push(await time(master, master.control("Admit"), [phone], "nav [class='mark live']"));
        await expect(phone.control("I’m hit")).toBeEnabled();
        await phone.go("Fight");
        await expect(phone.page.locator(".combatant")).toHaveCount(20);
        phones.push(phone);
      }
      report(`Admit to a usable sheet: the slowest of 8 took ${Math.max(...admissions)} ms (target 3,000)`);

      await master.tap("Add", ...phones.map((_, index) => `Hero ${index + 1}`), "Close", "Attack", "Hero 1");
      const times = [];
      for (let number = 0; number < HITS; number += 1) {
        times.push(await time(master, await aim(master, number), phones, ".combatants"));
        await watchFor(phones, ".combatants");
        await undo(master, phones[0]);
        await lastShown(phones);
      }
      report(`Apply to the hit shown on all 8: median ${percentile(times, 0.5)} ms, 95th percentile ${percentile(times, 0.95)} ms (target 300)`);

      const returns = [];
      for (let round = 0; round < ROUNDS; round += 1) {
        await evening.broker.kill();
        for (const phone of phones) await expect(mark(phone)).toContainText("Offline");
        await watchFor(phones, "nav [class='mark live']");
        await master.page.waitForTimeout(1_000 + 130 * round);
        await evening.broker.start();
        const back = Date.now();
        returns.push((await lastShown(phones)) - back);
      }
      report(`All 8 live again once the relay is back: the slowest of ${ROUNDS} took ${Math.max(...returns)} ms (target 2,000)`);
    });

    test("bytes for a hit", async ({ evening }) => {
      const master = await evening.start(LAPTOP);
      await crowdedFight(master, 20);
      const phone = await evening.seat("Hero 1");
      await master.tap("Add", "Hero 1", "Close");
      const count = meter(phone);
      await phone.reload();
      for (const entries of [0, 10_000]) {
        if (entries) {
          for (let turn = 0; turn < 130; turn += 1) await master.page.keyboard.press("n");
          await lengthenLog(master, entries);
        }
        await expectLive(master, phone);
        await master.tap("Attack", "Hero 1");
        const sizes = [];
        for (let number = 0; number < ROUNDS; number += 1) {
          const apply = await aim(master, number);
          count.bytes = 0;
          await time(master, apply, [phone], ".struck");
          await master.page.waitForTimeout(500);
          sizes.push(count.bytes);
          await undo(master, phone);
        }
        report(`Bytes to the seat that is hit, with ${entries} more entries in the log: at most ${Math.max(...sizes)} (target 4,096)`);
      }
    });
  });
}
