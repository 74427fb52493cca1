// Three whole evenings, each from the first visit to the loot. With SCREENSHOTS=folder it saves a picture at each `look`.
import { expectPack, keyAll, playWith } from "./support/character.js";
import { expectTurn, row } from "./support/fight.js";
import { ANYWHERE, DIALOG, Guest, HIT, NAV } from "./support/guest.js";
import { host } from "./support/relays.js";
import { calls, expect, expectLive, LAPTOP, mark, struck, test as base } from "./support/table.js";

const test = base.extend({
  guestIn: async ({ evening }, use) => {
    const guests = [];
    await use(async (engine, language) => {
      guests.push(await Guest.in(engine, evening.master.url, language));
      return guests.at(-1);
    });
    for (const guest of guests) await guest.browser.close();
  },
});
test.describe.configure({ timeout: 400_000 });

const look = (name, { page }) => process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/evenings/${name}.png` });
const apply = (device) => device.press(device.page.locator(".hit footer .primary"));
const within = (device, selector, id) => device.press(device.control(device.words[id], device.page.locator(selector)));

/** The guest takes a ready-made character to the table, and is admitted. */
async function bring(guest, name, { link, master }) {
  await guest.open("#/characters");
  await guest.tap(ANYWHERE, master.words["ready-made"]);
  await guest.tap(DIALOG, name);
  await guest.open(link);
  await guest.tap("//footer", master.words.join);
  await expect(calls(master)).toContainText(name);
  await master.tapWords("admit");
  await guest.expectText("nav [class='mark live']").not.toBe("");
}

test("a game master and four phones, with the attack roll, a phone that sleeps, a broker that dies and a correction", async ({ evening, guestIn }) => {
  const master = await evening.start(LAPTOP);
  const [vera, bors] = [await evening.seat("Vera"), await evening.seat("Bors", { colorScheme: "dark" })];
  const [knight, archer] = [await guestIn("Firefox", "en"), await guestIn("WebKit", "en")];
  await bring(knight, "Knight", evening);
  await bring(archer, "Archer", evening);
  await playWith(master, "Over", "Passive defence");
  await master.open("#/fights");
  await master.tap("New fight", "Bring in the party", "Add", "Orc", "Done", "Start");
  for (const [place, name] of ["Vera", "Knight", "Orc", "Bors", "Archer"].entries()) await master.dialog.getByRole("textbox", { name: new RegExp(`^${name}`) }).fill(String(20 - place));
  await master.tap("Start");

  await expect(vera.page.locator(".whose-turn")).toContainText("Your turn");
  await vera.tap("Attack: Arming sword", "Orc");
  await keyAll(vera, [9, 6]);
  await vera.tap("Head");
  await look("1-attack", vera);
  await vera.tap("Apply", "End my turn");
  await expect(row(master, "Orc")).toContainText("10 / 18");

  const sleeper = await bors.page.context().newCDPSession(bors.page);
  await bors.page.context().setOffline(true);
  await sleeper.send("Page.setWebLifecycleState", { state: "frozen" });
  await knight.expectText("main").toContain("Your turn");
  await knight.tap(NAV, "Fight");
  await knight.tap(ANYWHERE, "End my turn");
  await expectTurn(master, "Orc");
  await master.press(master.control("Attack", master.page.locator(".fight")));
  await master.tap("Bors");
  await keyAll(master, [11, 8]);
  await within(master, ".hit", "name-left_leg");
  await look("1-blow", master);
  await apply(master);
  const wounded = await row(master, "Bors").locator(".points").textContent();
  expect(wounded).not.toBe("16 / 16");
  await sleeper.send("Page.setWebLifecycleState", { state: "active" });
  await bors.page.context().setOffline(false);
  await expect(struck(bors)).toContainText("Left leg");
  await bors.expectHitPoints(wounded);
  await look("1-woken", bors);

  await evening.broker.kill();
  await archer.expectText("nav .mark").toContain("Offline");
  await archer.tap(NAV, "Sheet");
  await archer.tap(ANYWHERE, "I’m hit");
  await archer.key(5);
  await archer.tap(HIT, "Blunt", "Left leg", "Apply");
  await archer.expectText("nav .mark").toContain("1 not confirmed");
  await master.press(master.page.locator(".chronicle .row", { hasText: "Bors" }).first());
  await master.tap("Correct");
  await master.page.locator(".entry.damage input").fill("4");
  await look("1-correction", master);
  await apply(master);
  await master.tap("Confirm");
  await evening.broker.start();
  await expectLive(master, vera, bors);
  await master.go("Fight");
  await expect(row(master, "Archer")).toContainText("11 / 16");
  const corrected = await row(master, "Bors").locator(".points").textContent();
  expect(parseInt(corrected) - parseInt(wounded)).toBe(4);
  await bors.expectHitPoints(corrected);
  await knight.expectText(".combatants").toContain(corrected);

  await master.press(master.control("Orc", master.page.locator(".fight")));
  await master.tap("Surrendered", "Close", "Fight options", master.words["fight-over"]);
  const loot = master.page.getByRole("region", { name: "Loot" });
  await master.press(master.control("Battle axe", loot));
  await master.tap("Knight");
  await master.press(master.control("Silver", loot));
  await master.tap("Vera");
  await look("1-loot", master);
  await vera.go("Sheet");
  await expectPack(vera, { Silver: 35 });
  await knight.tap(NAV, "Sheet");
  await knight.expectText(".weapons").toContain("Battle axe");
});

test.describe("on gambeson-host", () => {
  test.use({ broker: { launch: host }, locale: "hu" });

  test("a group with its own body and spreadsheet, in Hungarian, edits its sheets apart and meets again", async ({ evening, guestIn }) => {
    const master = await evening.start({ ...LAPTOP, locale: "hu" });
    const { words } = master;
    await master.open("#/rules/location");
    await master.tap(`${words.edit}: ${words["name-four_legged"]}`, words.duplicate, words["add-part"]);
    const [names, numbers] = [words.name, words.numbers].map((label) => master.dialog.getByLabel(label, { exact: true }));
    await names.first().fill("Sárkánygyík");
    await names.last().fill("Farok");
    await numbers.last().fill("12");
    await numbers.first().fill("2");
    await master.tapWords("save");
    await master.open("#/catalogue");
    await master.tapWords("import-list");
    // As a Hungarian Excel saves it: semicolons, and Windows-1250.
    await master.choose(Buffer.from("Név;Sebzés;Típus\r\nHosszú t\xf5r;1k6+1;szúró\r\nF\xfbrészes fokos;2k6;vágó\r\n", "latin1"));
    await expect(master.dialog).toContainText("Fűrészes fokos");
    await master.tapWords("import");
    await master.open("#/characters");
    await master.tapWords("new-character");
    await master.fill(words.name, "Öreg gyík");
    await master.page.getByLabel(words.body, { exact: true }).selectOption("Sárkánygyík");
    await master.tapWords("save", "add-weapon");
    await master.tap("Fűrészes fokos", words.done);

    const emese = await evening.seat("Emese", { locale: "hu" });
    const knight = await guestIn("WebKit", "hu");
    await bring(knight, words["name-knight"], evening);
    await emese.tapWords("add-weapon");
    await emese.tap("Hosszú tőr", words.done);

    await evening.broker.kill();
    await expect(mark(emese)).toContainText(words["mark-offline"]);
    await emese.turnTo(words.notes);
    await emese.fill(words.notes, "Tartozom a kovácsnak.");
    await emese.turnTo(words.skills);
    await emese.tapWords("edit-skills");
    await emese.fill(words["name-swords"], "7");
    await emese.tapWords("save");
    await look("2-apart", emese);
    await knight.tap(ANYWHERE, words["i-am-hit"]);
    await knight.key(25);
    await knight.tap(HIT, words.blunt, words["name-head"], words.apply);
    await master.open("#/characters");
    await master.tap("Emese");
    await master.turnTo(words.pack);
    await master.press(master.control(words["name-silver"]));
    await master.fill(words["how-many"], "12");
    await master.tapWords("gain");
    await evening.broker.start();
    await expectLive(master, emese);
    await master.turnTo(words.skills);
    await expect(master.control(words["name-swords"])).toContainText("+ 7");
    await master.turnTo(words.notes);
    await expect(master.page.getByRole("textbox", { name: words.notes, exact: true })).toHaveValue("Tartozom a kovácsnak.");
    await emese.turnTo(words.pack);
    await expect(emese.control(words["name-silver"]).locator("> b")).toHaveText("42");

    await master.open("#/fights");
    await master.tapWords("new-fight", "party-joins", "add-combatants");
    await master.tap("Öreg gyík", words.done);
    await within(master, ".fight", "start-fight");
    await master.dialog.getByRole("textbox", { name: /^Emese/ }).fill("20");
    await master.tapWords("start-fight");
    await expect(row(master, words["name-knight"])).toContainText("13 / 20");
    await emese.turnTo(words["tab-combat"]);
    await emese.tap(`${words.attack}: Hosszú tőr`, "Öreg gyík");
    await emese.key(4);
    await emese.press(emese.control("Farok", emese.page.locator(".hit")));
    await look("2-own-body", emese);
    await apply(emese);
    await expect(row(master, "Öreg gyík")).toContainText("10 / 16");
    await master.press(master.control("Öreg gyík", master.page.locator(".fight")));
    await master.tapWords("foes", "surrendered", "close", "fight-menu", "fight-over");
    await master.press(master.control("Fűrészes fokos", master.page.getByRole("region", { name: words.loot })));
    await master.tap(words["name-knight"]);
    await look("2-loot", master);
    await knight.tap(NAV, words["nav-sheet"]);
    await knight.expectText(".weapons").toContain("Fűrészes fokos");
  });
});

test("one player, offline, from the one file, in Russian and the dark theme", async ({ evening }) => {
  const url = new URL("../dist/gambeson.html", import.meta.url).href;
  const player = await evening.device({ url, locale: "ru", colorScheme: "dark", offline: true });
  const { page, words } = player;
  await player.open();
  await player.tapWords("start-own");
  await player.fill(words.name, "Добрыня");
  await player.tapWords("save", "add-armor", "name-mail_shirt", "done", "go-on", "add-weapon", "name-battle_axe", "done", "go-on", "edit-skills");
  await player.fill(words["name-swords"], "3");
  await player.tapWords("save", "go-on", "done");
  await look("3-sheet", player);

  await player.open("#/fights");
  await player.tapWords("new-fight", "add-combatants");
  await player.tap("Добрыня", words["name-bandit"], words.done, words["start-fight"]);
  await player.dialog.getByRole("textbox", { name: /^Добрыня/ }).fill("20");
  await player.tapWords("start-fight", "miss", "next", "attack");
  await player.tap("Добрыня");
  await player.key(4);
  await within(player, ".hit", "name-left_leg");
  await apply(player);
  await player.go(words["nav-fight"]);
  const wounded = await row(player, "Добрыня").locator(".points").textContent();
  expect(wounded).not.toBe("16 / 16");
  await player.reload();
  await player.tapWords("next", "attack", "name-bandit");
  // One takes the hit points, and the other the critical hit points.
  for (const damage of [12, 9]) {
    await player.key(damage);
    await within(player, ".hit", "name-head");
    await look(`3-blow-of-${damage}`, player);
    await apply(player);
  }
  await player.go(words["nav-fight"]);
  await player.tapWords("fight-over");
  await player.press(player.control(words["name-short_sword"], page.getByRole("region", { name: words.loot })));
  await player.tap("Добрыня");
  await look("3-loot", player);

  await player.go(words["nav-saved"]);
  const backup = await player.download(words["back-up"]);
  const next = await evening.device({ url, locale: "ru", offline: true });
  await next.open("#/import");
  await next.choose(backup);
  await next.press(next.page.locator("footer .primary"));
  await next.open("#/characters");
  await next.tap("Добрыня");
  await expect(next.page.locator(".weapons")).toContainText(words["name-short_sword"]);
  await expect(next.page.locator(".pool b").first()).toHaveText(wounded);
});
