import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { started } from "./relays.js";
import { serve } from "./server.js";

/** Each one-line message of a language, up to its first variable. */
function messages(language) {
  const source = readFileSync(new URL(`../../web/locales/${language}.ftl`, import.meta.url), "utf8");
  return Object.fromEntries([...source.matchAll(/^([\w-]+) = ([^{\n]*)/gm)].map(([, id, text]) => [id, text.trim()]));
}

/** Uses the app as a person would: by the names on its controls. */
export class Player {
  taps = 0;
  #last = { x: 0, y: 0, time: 0 };

  constructor(page, url, language = "en") {
    Object.assign(this, { page, url, words: messages(language) });
    this.dialog = page.getByRole("dialog");
    this.result = page.locator(".result");
  }

  /** With no address, a newcomer goes on from the welcome to the sample's sheet. */
  async open(hash = "") {
    await this.arrive(hash);
    if (hash || !(await this.page.locator(".screen.welcome").count())) return;
    await this.page.evaluate(() => location.replace("#/sheet"));
    await expect(this.page.locator(".screen.sheet")).toBeVisible();
  }

  async arrive(hash = "") {
    await this.page.goto(this.url + hash);
    await expect(this.page.getByRole("navigation")).toBeVisible();
  }

  async #scope() {
    // Yew finishes a slow drawing in a later task, and a dialog opens only then, or once its part of the app is here.
    await this.page.evaluate(async () => {
      do await new Promise((later) => setTimeout(later));
      while (document.querySelector(".fetching"));
    });
    return (await this.dialog.count()) ? this.dialog : this.page;
  }

  /** The button or link whose name is `name`, or begins with it and goes on after a space or a stop. */
  control(name, scope = this.page) {
    const pattern = new RegExp(`^${name.replace(/[.*+?^$()[\]]/g, "\\$&")}($|[ ,:])`);
    return scope.getByRole("button", { name: pattern }).or(scope.getByRole("link", { name: pattern })).first();
  }

  async press(control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const here = { x: x + width / 2, y: y + height / 2 };
    // Nobody aims at a new control in the same spot this fast, and the app takes it for a double tap.
    if (Math.hypot(here.x - this.#last.x, here.y - this.#last.y) < 20) {
      await this.page.waitForTimeout(Math.max(0, this.#last.time + 400 - Date.now()));
    }
    await control.click();
    this.#last = { ...here, time: Date.now() };
    this.taps += 1;
  }

  async tap(...names) {
    for (const name of names) await this.press(this.control(name, await this.#scope()));
  }

  /** For tap budgets, which allow no scrolling. */
  async tapInView(...names) {
    for (const name of names) {
      await expect(this.control(name, await this.#scope())).toBeInViewport({ ratio: 1 });
      await this.tap(name);
    }
  }

  /** A link to a main screen, by way of More where the bar has no room for it. */
  async go(name) {
    const link = this.control(name, this.page.getByRole("navigation"));
    await expect(this.page.locator("nav")).toBeAttached();
    await this.#scope();
    if (await link.count()) return this.press(link);
    await this.press(this.page.locator("nav [href='#/more']"));
    await this.press(this.control(name === this.words["nav-saved"] ? this.words["your-data"] : name, this.page.locator(".links")));
  }

  /** The blow as it was left, by its address. */
  async returnToBlow() {
    await this.page.evaluate(() => (location.hash = "#/hit"));
    await expect(this.page.locator(".hit")).toBeVisible();
  }

  /** Taps by message id, for tests that run in every language. */
  async tapWords(...ids) {
    await this.tap(...ids.map((id) => this.words[id]));
  }

  /** On a tour: opens a dialog by these taps, has `look` see it under `name`, and closes it. */
  async peek(look, name, ...ids) {
    await this.tapWords(...ids);
    await look(name);
    await this.tapWords("close");
  }

  /** Digits on the app's keypad, or on a laptop's keyboard. No tap budget counts them, but it does the tap that brings up the keypad. */
  async key(digits) {
    await expect(this.page.locator(".keypad, .board .column")).toBeVisible();
    if (!(await this.page.locator(".keypad").count())) {
      // Outside any field, digits go where the keypad's would.
      const hasKeyboard = await this.page.evaluate(() => !matchMedia("(pointer: coarse)").matches && (document.activeElement.blur(), true));
      if (hasKeyboard) return this.page.keyboard.type(String(digits));
      await this.press(this.page.locator(".entry.active"));
    }
    for (const digit of String(digits)) await this.control(digit, this.page.locator(".keypad")).click();
  }

  /** A laptop has no keypad. */
  async erase(count) {
    await expect(this.page.locator(".keypad, .board .column")).toBeVisible();
    if (await this.page.locator(".keypad").count()) return this.tapWords(...Array(count).fill("erase"));
    await this.page.evaluate(() => document.activeElement.blur());
    for (let done = 0; done < count; done++) await this.page.keyboard.press("Backspace");
  }

  async fill(label, text) {
    await (await this.#scope()).getByRole("textbox", { name: label, exact: true }).fill(text);
  }

  /** To a tab of the sheet. */
  async turnTo(tab) {
    await this.press(this.control(tab, this.page.locator(".tabs")));
  }

  async note(text) {
    await this.turnTo("Notes");
    await this.fill("Notes", text);
  }

  async saved() {
    await expect(this.page.locator("[data-saved=true]")).toBeAttached();
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await expect(this.page.getByRole("navigation")).toBeVisible();
  }

  /** Another tab of the same browser. */
  async secondTab(hash = "") {
    const other = new Player(await this.page.context().newPage(), this.url);
    await other.open(hash);
    return other;
  }

  /** Kills the page, with no unload event. */
  async crash() {
    await this.saved();
    const crashed = this.page.waitForEvent("crash");
    (await this.page.context().newCDPSession(this.page)).send("Page.crash").catch(() => {});
    await crashed;
  }

  /** An average character with 16 hit points and no armor, on their sheet. */
  async startOwn(name) {
    await this.tap("Start my own");
    await this.fill("Name", name);
    await this.tap("Save");
  }

  async wear(value, material, ...parts) {
    await this.tap(parts[0]);
    await this.fill("Protection", String(value));
    await this.tap(material, ...parts.slice(1), "Save");
  }

  /** From the sheet to the preview of a blow. */
  async takeBlow(type, damage, part) {
    await this.tap("I’m hit", type);
    await this.key(damage);
    await this.press(this.control(part, this.page.locator(".hit")));
  }

  /** The main flow: the sample character takes a blunt blow, and has `left` hit points after a reload. */
  async hitApplyReload(damage, part, left) {
    await this.open();
    await this.takeBlow("Blunt", damage, part);
    await this.tap("Apply", "Sheet");
    await this.reload();
    await this.expectHitPoints(left);
  }

  /** Taps, and gives the text of the file that this downloads. */
  async download(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(...names)]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Chooses a file with these contents on the import screen. */
  async choose(contents) {
    await this.page.getByLabel(this.words["choose-file"]).setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  }

  /** Taps "Copy link" in the share dialog. */
  async copiedLink() {
    await this.page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await this.tap("Copy link");
    return this.page.evaluate(() => window.copied);
  }

  async expectHitPoints(text) {
    await expect(this.control("Hit points")).toHaveAccessibleName(`Hit points: ${text}`);
  }

  async expectProtection(part, value) {
    await expect(this.control(part)).toHaveAccessibleName(new RegExp(`^${part}, protection ${value},`));
  }

  async expectSteps(...steps) {
    await expect(this.result.getByRole("listitem")).toHaveText(steps);
  }
}

/** A host name that the browser maps to loopback. Its pages are not secure contexts. */
export const MADE_UP = "table.test";

/** Collects script errors, CSP violations, requests to anywhere but `site` and sockets to any relay but ours. Each fails a test. */
export function watch(context, site) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content.Security.Policy|panicked/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => request.url().replace("blob:", "").startsWith(site.replace(/\/some\/.*/, "")) || faults.push(request.url()));
  const watchSockets = (page) => page.on("websocket", (socket) => started.has(socket.url().replace(MADE_UP, "127.0.0.1")) || faults.push(socket.url()));
  context.pages().forEach(watchSockets);
  context.on("page", watchSockets);
  return faults;
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      site.stop();
    },
    { scope: "worker" },
  ],
  player: async ({ context, page, site, locale }, use) => {
    const faults = watch(context, site);
    await use(new Player(page, site, locale.slice(0, 2)));
    expect(faults).toEqual([]);
  },
  // Someone else's phone, which has never opened the app.
  stranger: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    const faults = watch(context, site);
    await use(new Player(await context.newPage(), site));
    await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
