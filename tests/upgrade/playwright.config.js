import tests from "../playwright.config.js";

export default { ...tests, testMatch: "*.upgrade.js", outputDir: "../results" };
