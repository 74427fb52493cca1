// A player in Firefox or WebKit, who can tap by name and read the page.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { launched, typing } from "./engines.js";

export class Guest {
  static async in(engine, url, language) {
    const guest = Object.assign(new Guest(), { browser: await launched(engine), url });
    await guest.browser.open(url);
    await guest.browser.evaluate(`localStorage.setItem("gambeson.language", "${language}")`);
    await guest.browser.reload();
    return guest;
  }

  open(hash) {
    return this.browser.evaluate(`location.hash = ${JSON.stringify(hash)}`);
  }

  /** The first button or link under `within`, an XPath, whose name begins with each of `names`. */
  async tap(within, ...names) {
    for (const name of names) {
      await this.browser.click(`${within}//*[self::button or self::a][not(@disabled)][starts-with(normalize-space(.), "${name}") or starts-with(@aria-label, "${name}")]`);
      // Any sooner, and the app may take the next for a double tap.
      await sleep(400);
    }
  }

  key(digits) {
    return this.browser.evaluate(typing(digits));
  }

  expectText(selector) {
    return expect.poll(() => this.browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.textContent ?? ""`), { timeout: 70_000 });
  }
}

export const [ANYWHERE, DIALOG, HIT, NAV] = ["", "//dialog", '//section[contains(@class, "screen hit")]', "//nav"];
