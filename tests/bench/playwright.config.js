import tests from "../playwright.config.js";

// Alone on the machine, and with the app's motion on, as users have it.
export default { ...tests, testMatch: "*.bench.js", outputDir: "../results", workers: 1, timeout: 600_000, use: { ...tests.use, contextOptions: {} } };
