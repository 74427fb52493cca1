// An evening at a live table: a real broker on loopback, a site that names it, and a browser profile for each device.
import { expect, Player, test as base, watch } from "./player.js";
import { mosquitto } from "./relays.js";
import { serve } from "./server.js";

export const LAPTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

export const mark = (device) => device.page.locator("nav .mark");
export const calls = (device) => device.page.locator(".call");
export const struck = (device) => device.page.locator(".struck");
export const expectLive = async (...devices) => {
  for (const device of devices) await expect(mark(device)).toHaveClass("mark live");
};

/** Plain http has no clipboard, so one is lent. */
export async function tableLink(master) {
  await master.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { configurable: true, value: { writeText: async (text) => (window.copied = text) } }));
  await master.tapWords("copy-link");
  const link = await master.page.evaluate(() => window.copied);
  return link.slice(link.indexOf("#"));
}

/** A running fight of `heroes`, in that order, and then an Orc. */
export async function fightAnOrc(master, ...heroes) {
  await master.open("#/fights");
  await master.tap("New fight", "Add", ...heroes, "Orc", "Done", "Start");
  for (const [place, name] of [...heroes, "Orc"].entries()) await master.dialog.getByRole("textbox", { name: new RegExp(`^${name}`) }).fill(String(20 - place));
  await master.tap("Start");
}

/** The game master's blunt blow on someone, from their sheet. */
export async function strike(master, name, damage, part) {
  await master.open("#/characters");
  await master.tap(name);
  await master.takeBlow("Blunt", damage, part);
  await master.tap("Apply");
}

export class Evening {
  #devices = [];

  constructor(browser, broker, site) {
    Object.assign(this, { browser, broker, site });
  }

  /** A device that has never opened the app. */
  async device({ url = this.broker.url ?? this.site.url, ...options } = {}) {
    const context = await this.browser.newContext(options);
    this.#devices.push({ context, faults: watch(context, url) });
    return new Player(await context.newPage(), url, options.locale?.slice(0, 2));
  }

  /** The game master, on the Table screen of a table that they have just started. */
    async start(options) {
    return this.startAt(await this.device(options));
  }

  /** The same, with the campaign that this device has open. */
  async startAt(master) {
    this.master = master;
    await this.master.open("#/table");
    await this.master.tapWords("start-table");
    await expectLive(this.master);
    this.link = await tableLink(this.master);
    return this.master;
  }

  /** A phone that knocks with the sample character, renamed. */
  async knock(name, options) {
    const phone = await this.device(options);
    await phone.open();
    await phone.tapWords("edit");
    await phone.fill(phone.words.name, name);
    await phone.tapWords("save");
    await phone.open(this.link);
    await phone.tapWords("join");
    await expect(calls(this.master)).toContainText(name);
    return phone;
  }

  async seat(name, options) {
    const phone = await this.knock(name, options);
    await this.master.tapWords("admit");
    await expectLive(phone, this.master);
    return phone;
  }

  async end() {
    for (const { context } of this.#devices) await context.close();
    await this.broker.kill();
    this.site.stop();
    expect(this.#devices.flatMap(({ faults }) => faults)).toEqual([]);
  }
}

export const test = base.extend({
  broker: [{ launch: mosquitto }, { option: true }],
  evening: async ({ browser, broker: { launch } }, use) => {
    const [broker, site] = [await launch(), await serve()];
    site.relays = [broker.relay];
    const evening = new Evening(browser, broker, site);
    await use(evening);
    await evening.end();
  },
});

export { expect };
