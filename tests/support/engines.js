// Firefox and WebKit, behind the few calls that the main flow needs. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

const find = (...names) => names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function firefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 390, height: 664 } });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click: async (xpath) => (await page.waitForSelector(`xpath/${xpath}`)).click(),
    close: () => browser.close(),
    evaluate: (code) => page.evaluate(code),
  };
}

async function webkit(program) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", program, `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call("/status", undefined, "GET")).toPass({ timeout: 20_000 });
  const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } } })).sessionId}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    click: async (value) => call(`${session}/element/${Object.values(await call(`${session}/element`, { using: "xpath", value }))[0]}/click`, {}),
    close: () => call(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
    evaluate: (code) => call(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
  };
}

export const ENGINES = {
  Firefox: { program: find("firefox-esr", "firefox"), launch: firefox },
  WebKit: { program: find("xvfb-run") && find("WebKitWebDriver"), launch: webkit },
};

/** Skips the test where the browser is missing, except in CI. */
export function launched(engine) {
  const { program, launch } = ENGINES[engine];
  test.skip(!program && !process.env.CI, `${engine} is not installed`);
  expect(program, `${engine} is not installed`).toBeTruthy();
  return launch(program);
}

/** A script that types on the keyboard, since these browsers have no touch and so get no keypad. */
export const typing = (digits) =>
  `[..."${digits}"].forEach((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "Digit" + key, bubbles: true, cancelable: true })))`;
