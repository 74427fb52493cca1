// Each package as a stranger gets it, from a folder outside the checkout.
import { copyFileSync, cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, built, openPackage, test } from "./support/packages.js";
import { Player, expect } from "./support/player.js";

const cases = (name) => readFileSync(join(ROOT, "crates/rules/tests/rules/cases", name), "utf8").trim().split("\n").map((line) => JSON.parse(line));
const MACE = { ask: "hit", blow: { damage: 8, type: "blunt" }, target: { hp: 16, armor: [{ value: 6, material: "flexible" }] } };

test("the site's archive can be unpacked and served", { tag: "@core" }, async ({ page, outside }) => {
  outside.run("tar", "-xzf", built(".tar.gz"));
  await new Player(page, await outside.serve("gambeson")).hitApplyReload(9, "Left leg", "9 / 16");
});

test("the one-file app runs alone in a folder", async ({ page, outside }) => {
  copyFileSync(built(".html"), join(outside.path, "app.html"));
  await new Player(page, pathToFileURL(join(outside.path, "app.html")).href).hitApplyReload(9, "Left leg", "9 / 16");
});

test("in Node the package answers every reference case", { tag: "@core" }, async ({ outside }) => {
  outside.install();
  const all = [...cases("hits.jsonl"), ...cases("odds.jsonl"), ...cases("checks.jsonl"), ...cases("games.jsonl"), ...cases("cover.jsonl")];
  outside.write("bot.js", `import { ask } from "gambeson"; console.log(JSON.stringify(${JSON.stringify(all)}.map((one) => ask(one.question))));`);
  const near = (value) => (typeof value === "number" ? expect.closeTo(value, 9) : Array.isArray(value) ? value.map(near) : value);
  const wanted = all.map(({ answer }) => Object.fromEntries(Object.entries(answer).map(([key, value]) => [key, near(value)])));
  expect(JSON.parse(outside.run("node", "bot.js"))).toMatchObject(wanted);
});

test("it forecasts every reference fight, and one seed gives the answer that it gives natively", { tag: "@core" }, async ({ outside }) => {
  outside.install();
  const all = cases("fights.jsonl");
  outside.write("bot.js", `import { ask } from "gambeson"; console.log(JSON.stringify(${JSON.stringify(all)}.map((one) => ask(one.question))));`);
  // The crate's tests hold these to be its own answers, and to be right.
  expect(JSON.parse(outside.run("node", "bot.js"))).toEqual(cases("fights-answered.jsonl"));
});

test("it plays a game from its file, and refuses a wrong one with its line", async ({ outside }) => {
  outside.install();
  const game = readFileSync(join(ROOT, "crates/rules/tests/games/made_up.toml"), "utf8");
  const question = { ask: "hit", game, blow: { damage: 6, type: "iron" }, target: { part: "trunk", hp: 8, pools: { life: 20, nerve: 8 } } };
  outside.write("bot.js", `import { ask } from "gambeson";
    const question = ${JSON.stringify(question)};
    console.log(JSON.stringify(ask(question).pools));
    try { ask({ ...question, game: question.game.replace("3 * brawn", "3 * brown") }); } catch (error) { console.log(error.message); }`);
  expect(outside.run("node", "bot.js")).toMatch(/^{"life":14,"nerve":6}\ngame: line 6: .*the nearest is brawn\n$/);
});

test("Node can require it, and a browser gets it without compiling on the main thread", async ({ page, outside }) => {
  outside.install();
  outside.write("bot.cjs", `console.log(require("gambeson").ask(${JSON.stringify(MACE)}).wounds);`);
  expect(outside.run("node", "--experimental-require-module", "--no-warnings", "bot.cjs")).toBe("5\n");

  const { browser } = JSON.parse(readFileSync(join(outside.path, "node_modules/gambeson/package.json"), "utf8")).exports["."];
  outside.write("index.html", `<script type="module">import { ask } from "./node_modules/gambeson/${browser}"; window.ask = ask;</script>`);
  // As Chrome did before version 115.
  await page.addInitScript(() => (WebAssembly.Module = class { constructor() { throw new RangeError("disallowed on the main thread"); } }));
  await page.goto(await outside.serve("."));
  await expect.poll(() => page.evaluate((mace) => window.ask?.(mace).wounds, MACE)).toBe(5);
});

test("the package's README examples run", async ({ outside }) => {
  outside.install();
  outside.write("bot.js", readFileSync(join(outside.path, "node_modules/gambeson/README.md"), "utf8").split(/```(?:js)?/).filter((_, place) => place % 2).join(""));
  expect(outside.run("node", "bot.js")).toMatch(/^5\n0\.556.*\n\[ 'major_wound', 'shock' \]\n$/);
});

test("in a browser it answers, and a bad question throws an Error that names the field", async ({ page, outside }) => {
  await openPackage(page, outside);
  const { faults, wounds } = await page.evaluate((mace) => {
    const fault = (change) => {
      const question = structuredClone(mace);
      try {
        return window.ask(change(question) ?? question);
      } catch (error) {
        return error instanceof Error && error.message.startsWith(`${error.field}: `) && error.field.replace(/(\.target)+$/, "…");
      }
    };
    const faults = [
      fault((question) => void (question.target.armor[0].value = -1)),
      fault((question) => void (question.target.sheild = 8)),
      fault((question) => void (question.target.shield = NaN)),
      fault((question) => void (question.target.shield = 8n)),
      fault((question) => void (question.target.cover = new Set())),
      fault((question) => void (question.target.cover = new Array(1e9))),
      fault((question) => void (question.target = { target: question })),
      fault(() => "hit"),
    ];
    return { faults, wounds: window.ask({ ...mace, rules: undefined }).wounds };
  }, MACE);
  expect(faults.slice(0, 6)).toEqual(["target.armor[0].value", "target.sheild", "target.shield", "target.shield", "target.cover", "question"]);
  expect([faults[6], faults[7], wounds]).toEqual([expect.stringMatching(/^target/), "question", 5]);
});

test("its types take a right question and refuse a wrong one", async ({ outside }) => {
  outside.install();
  outside.write("bot.ts", `
    import { ask } from "gambeson";
    export const wounds: number = ask(${JSON.stringify(MACE)}).wounds;
    export const curve: number[] = ask(${JSON.stringify(cases("odds.jsonl").at(-1).question)}).down_after;
    export const success: number = ask(${JSON.stringify(cases("checks.jsonl")[0].question)}).success;
    // @ts-expect-error
    ask({ ask: "hit", blow: { damage: 8, type: "fire" }, target: { hp: 16 } });

    export const hidden: number[] = ask(${JSON.stringify(cases("cover.jsonl")[0].question)}).cover.left_leg;
    ${[...cases("games.jsonl"), ...cases("cover.jsonl")].map(({ question }) => `ask(${JSON.stringify(question)});`).join("\n")}
    export const states: string[] = ask({ ask: "hit", game: "witcher", blow: { damage: 8, type: "fire" }, target: { part: "tail", hp: 16 } }).states;
    export const harm: number = ask({ ask: "odds", game: "wfrp-4", blows: 2, blow: { dice: "7", type: "melee" }, attack: { rating: 45 }, target: { hp: 12 } }).mean_harm;
    export const wins: number = ask(${JSON.stringify(cases("fights.jsonl").at(-1).question)}).wins[0];
    ask({ ask: "fight", game: "wfrp-4", sides: [[{ initiative: 2, hp: 9, blow: { dice: "7", type: "melee" } }], [{ initiative: 1, hp: 12 }]] });
    // @ts-expect-error
    ask({ ask: "fight", sides: [[{ hp: 9 }], [{ initiative: 1, hp: 12 }]] });
    declare const file: string;
    export const nerve = ask({ ask: "hit", game: file, blow: { damage: 8, type: "salt" }, target: { hp: 8, pools: { nerve: 4 } } }).pools.nerve;
    // @ts-expect-error
    ask({ ask: "hit", game: "mythras", blow: { damage: 8, type: "fire" }, target: { hp: 16 } });
    // @ts-expect-error
    ask({ ask: "hit", game: "witcher", blow: { damage: 8, type: "fire", traits: { sixes: 2 } }, target: { hp: 16 } });
    // @ts-expect-error
    ask({ ask: "check", game: "gurps-4", rating: 12, dice: "3d6", style: "under" });
  `);
  expect(outside.run("node", join(ROOT, "tests/node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "bot.ts")).toBe("");
});

test("the rules crate works as a git dependency", async ({ outside }) => {
  test.setTimeout(600_000);
  // A repository of the working tree, so that what is not yet committed is tested too.
  for (const name of ["Cargo.toml", "crates", "web"]) cpSync(join(ROOT, name), join(outside.path, "origin", name), { recursive: true });
  const git = (...options) => outside.run("git", "-C", "origin", "-c", "user.name=test", "-c", "user.email=test@example.org", ...options);
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--no-gpg-sign", "--message", "Copy");
  mkdirSync(join(outside.path, "bot/src"), { recursive: true });
  const origin = pathToFileURL(join(outside.path, "origin")).href;
  outside.write("bot/Cargo.toml", `[package]\nname = "bot"\nedition = "2024"\n[dependencies]\ngambeson-rules = { git = "${origin}" }\n`);
  outside.write("bot/src/main.rs", `fn main() {
    let question = r#"${JSON.stringify(MACE)}"#.parse().unwrap();
    print!("{}", gambeson_rules::ask(&question).unwrap()["wounds"]);
  }`);
  expect(outside.run("cargo", "run", "--quiet", "--manifest-path", "bot/Cargo.toml")).toBe("5");
});
