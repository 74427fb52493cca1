// A relay that is noisy, slow, deaf or locked.
import { randomBytes } from "node:crypto";
import { faulty, topicOf } from "./support/faulty.js";
import { mosquitto } from "./support/relays.js";
import { calls, expect, expectLive, mark, strike, tableLink, test } from "./support/table.js";

const main = (device) => device.page.getByRole("main");
const relays = (device) => device.page.locator(".relays li");

async function expectAHitToArrive(master, phone, timeout) {
  await strike(master, "Vera", 9, "Left leg");
  await expect(phone.control("Hit points")).toHaveAccessibleName("Hit points: 9 / 16", { timeout });
}

test.describe("behind a faulty proxy", () => {
  test.use({ broker: { launch: faulty } });

  test("a retained message of 70 KB and 20 junk messages a second cost nobody a knock or a turn", { tag: "@core" }, async ({ evening }) => {
    const { broker } = evening;
    const master = await evening.start();
    const [topic] = await Promise.all([topicOf(master), master.reload()]);
    broker.publish(topic, randomBytes(70_000), true);
    await master.reload();
    await expectLive(master);
    const connections = broker.lines.length;
    const noise = setInterval(() => broker.publish(topic, randomBytes(300)), 50);
    try {
      const vera = await evening.seat("Vera");
      broker.publish(topic, randomBytes(200_000));
      await vera.takeBlow("Blunt", 9, "Left leg");
      await vera.tap("Apply");
      await expect(master.page.locator(".seats")).toContainText("9 / 16");
      expect(broker.lines).toHaveLength(connections + 1);
    } finally {
      clearInterval(noise);
    }
  });

    test("a message that blocks the line for longer than a new connection takes costs no step", async ({ evening }) => {
    const master = await evening.start();
    const [topic] = await Promise.all([topicOf(master), master.reload()]);
    const vera = await evening.seat("Vera");
    evening.broker.publish(topic, randomBytes(20_000_000));
    await vera.takeBlow("Blunt", 9, "Left leg");
    await vera.tap("Apply");
    await expect(master.page.locator(".seats")).toContainText("9 / 16", { timeout: 45_000 });
  });

  test("a game master whose bytes are swallowed connects anew, and the hit arrives", async ({ evening }) => {
    const master = await evening.start();
    const vera = await evening.seat("Vera");
    evening.broker.lines[0].swallows = true;
    await expectAHitToArrive(master, vera, 30_000);
    expect(evening.broker.lines).toHaveLength(3);
    await expectLive(master, vera);
  });

  test("nobody is live on a relay that passes nothing on", async ({ evening }) => {
    const master = await evening.start();
    const vera = await evening.seat("Vera");
    const deafen = setInterval(() => evening.broker.lines.forEach((line) => (line.swallows = true)), 1);
    try {
      for (const device of [master, vera]) await expect(mark(device)).toContainText("Offline", { timeout: 30_000 });
      await expect(main(master)).toContainText("Try mobile data", { timeout: 40_000 });
    } finally {
      clearInterval(deafen);
    }
  });

  test("a round trip of 3 s at 8 KB a second is enough to join and to play, on one connection each", async ({ evening }) => {
    test.setTimeout(240_000);
    const patiently = expect.configure({ timeout: 90_000 });
    Object.assign(evening.broker.faults, { delay: 1_500, rate: 8_000 });
    const [master, vera] = [await evening.device(), await evening.device()];
    await master.open("#/table");
    await master.tap("Start a table");
    await patiently(mark(master)).toHaveClass("mark live");
    await vera.open();
    await vera.tap("Edit");
    await vera.fill("Name", "Vera");
    await vera.tap("Save");
    await vera.open(await tableLink(master));
    await vera.tap("Join");
    await patiently(calls(master)).toContainText("Vera knocks");
    await master.tap("Admit");
    await patiently(mark(vera)).toHaveClass("mark live");
    await expectAHitToArrive(master, vera, 90_000);
    expect(evening.broker.lines).toHaveLength(2);
  });

  test("a relay that is down is tried less and less often, and at once when the network returns", async ({ evening }) => {
    const { broker } = evening;
    const master = await evening.start();
    await master.page.clock.install();
    await broker.kill();
    await expect(mark(master)).toContainText("Offline");
    for (let second = 0; second < 120; second += 1) {
      await master.page.clock.runFor(1_000);
      await master.page.waitForTimeout(20);
    }
    expect(broker.lines.length).toBeGreaterThan(5);
    expect(broker.lines.length).toBeLessThan(20);
    await broker.start();
    await master.page.clock.pauseAt(await master.page.evaluate(() => Date.now() + 100));
    await master.page.evaluate(() => dispatchEvent(new Event("online")));
    await expectLive(master);
  });
});

test("a table that starts tests each relay, and says what to do if none works", { tag: "@core" }, async ({ evening }) => {
  const dead = await mosquitto();
  await dead.kill();
  evening.site.relays = [dead.relay, evening.broker.relay];
  const master = await evening.start();
  await expect(relays(master)).toHaveText([/No answer/, /Works/]);
  await expect(master.control("Other relays")).toBeHidden();
  await evening.broker.kill();
  await expect(main(master)).toContainText(/No relay can be reached.*Try mobile data/s);
  await expect(master.control("Other relays")).toBeInViewport();
});

test.describe("with a login", () => {
  const password = "p@ss:w/ord é";
  test.use({ broker: { launch: () => mosquitto({ user: "table", password }) } });

  test("a wrong login says so, and the right one reaches the players in the link and is shown to nobody", async ({ evening }) => {
    const master = (evening.master = await evening.device());
    const logIn = async (password) => {
      await master.tap("Other relays");
      await master.fill("User name", "table");
      await master.fill("Password", password);
      await master.tap("Save");
    };
    await master.open("#/table");
    await master.tap("Start a table");
    await expect(relays(master)).toContainText("Wrong login");
    await logIn("guess");
    await expect(main(master)).toContainText("refuses the login");
    await logIn(password);
    await expectLive(master);
    evening.link = await tableLink(master);
    const vera = await evening.seat("Vera");
    await vera.go("Table");
    for (const device of [master, vera]) await expect(relays(device)).toHaveText(`${evening.broker.relay}Works`);
  });
});
