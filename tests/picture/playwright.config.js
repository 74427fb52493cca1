import tests from "../playwright.config.js";

export default { ...tests, testMatch: "readme.js", outputDir: "../results", timeout: 180_000 };
