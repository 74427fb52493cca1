import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  reporter: "list",
  use: {
    viewport: { width: 390, height: 664 },
    isMobile: true,
    hasTouch: true,
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: 10_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
