import { defineConfig } from "@playwright/test";
import { fileURLToPath } from "node:url";

const fonts = (name) => fileURLToPath(new URL(`fonts/${name}.conf`, import.meta.url));

// In the environment, so that the browsers that tests start themselves get them too.
process.env.FONTCONFIG_FILE = fonts("usual");

// No name leads off this machine, so not even a faulty test reaches a public relay.
const args = ["--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"];
// Chromium draws its own toolbar as web pages, anew for each profile, which takes a fifth of a short test's time.
const TOOLBAR = "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton";
// The flag replaces Playwright's own, so it repeats those that matter here.
const PLAYWRIGHTS = "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch";
const launchOptions = { executablePath: process.env.CHROMIUM, args: [...args, `--disable-features=${TOOLBAR},${PLAYWRIGHTS}`] };
const withWideFonts = { ...launchOptions, env: { ...process.env, FONTCONFIG_FILE: fonts("wide") } };

export default defineConfig({
  outputDir: "results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 150_000,
  // Patience for a busy machine. Speed is for the benchmarks to show.
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 390, height: 664 },
    isMobile: true,
    hasTouch: true,
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: 10_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions,
  },
  // The wide tours come first, so that no worker is left with one at the end.
  projects: [{ name: "wide", grep: /@wide/, use: { launchOptions: withWideFonts } }, { grepInvert: /@wide/ }],
});
