// A game master and two phones play through real brokers.
import { row } from "./support/fight.js";
import { MADE_UP } from "./support/player.js";
import { host, mosquitto } from "./support/relays.js";
import { calls, expect, expectLive, fightAnOrc, mark, strike, struck, test } from "./support/table.js";

const ONE_FILE = new URL("../dist/gambeson.html", import.meta.url).href;

for (const [name, launch] of Object.entries({ mosquitto, "gambeson-host": host })) {
  test.describe(name, { tag: launch === host ? "@core" : [] }, () => {
    test.use({ broker: { launch } });

    test("a fight goes on through a killed broker, reloads and a phone offline, from the one file and plain http", async ({ evening }) => {
      test.setTimeout(300_000);
      const master = await evening.start();
      const vera = await evening.seat("Vera", { url: master.url.replace("127.0.0.1", MADE_UP) });
      const bors = await evening.seat("Bors", { url: ONE_FILE });
      expect(await vera.page.evaluate(() => isSecureContext)).toBe(false);
      await fightAnOrc(master, "Vera", "Bors");
      for (const phone of [vera, bors]) await phone.go("Fight");
      await expect(row(bors, "Bors")).toContainText("You are next");
      await expect(row(bors, "Orc")).toContainText("unhurt");

      await vera.go("Sheet");
      await vera.tap("Attack: Arming sword", "Orc");
      await vera.key(6);
      await vera.tap("Head", "Apply");
      await expect(row(master, "Orc")).toContainText("10 / 18");
      await expect(row(bors, "Orc")).toHaveText(/^Orc.*[^n]hurt$/);
      await vera.tap("End my turn");
      await expect(row(bors, "Bors")).toContainText("Your turn");

      await evening.broker.kill();
      await expect(mark(bors)).toContainText("Offline");
      await bors.tap("End my turn");
      await expect(mark(bors)).toContainText("1 not confirmed");
      await bors.reload();
      await expect(mark(bors)).toContainText("1 not confirmed");
      await evening.broker.start();
      await master.reload();
      await expectLive(master, vera, bors);
      await expect(row(master, "Orc")).toHaveAttribute("aria-current", "true");

      await bors.page.context().setOffline(true);
      await expect(mark(bors)).toContainText("Offline");
      await strike(master, "Vera", 9, "Left leg");
      await bors.go("Sheet");
      await bors.takeBlow("Blunt", 5, "Right leg");
      await bors.tap("Apply", "Sheet");
      await bors.expectHitPoints("13 / 16");
      await bors.page.context().setOffline(false);
      await vera.reload();
      await expectLive(master, vera, bors);
      for (const device of [master, vera, bors]) {
        await device.go("Fight");
        await expect(row(device, "Vera")).toContainText("9 / 16");
        await expect(row(device, "Bors")).toContainText("13 / 16");
      }
    });
  });
}

test("joining takes at most two taps and a hit none, and Undo and a correction follow it", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const phone = await evening.device();
  await phone.open(evening.link);
  await expect(phone.page.getByRole("heading", { level: 1 })).toHaveText("Our table");
  await phone.tapInView("Join");
  await expect(calls(phone)).toContainText(/\d{4}/);
  const [code] = (await calls(phone).textContent()).match(/\d{4}/);
  await master.go("Fight");
  await expect(calls(master)).toContainText(`Ilona knocks · ${code}`);
  await master.tapInView("Admit");
  await expectLive(phone);

  await master.go("Table");
  await expect(master.page.locator(".seats")).toContainText(/Live.*16 \/ 16/);
  await master.open("#/characters");
  await expect(master.page.locator(".character").getByText(/^Ilona/)).toHaveCount(2);
  await master.tap("Ilona 2");
  await master.takeBlow("Blunt", 9, "Left leg");
  await master.tap("Apply");
  await expect(struck(phone)).toContainText(/7 wound damage.*Left leg: 9 against 2/);
  await expect(struck(phone)).toBeInViewport({ ratio: 1 });
  expect(phone.taps).toBe(1);
  await phone.expectHitPoints("9 / 16");
  await phone.tap("You are hit");
  await expect(phone.dialog).toContainText("Leather leggings");
  await phone.tap("Close");

  await master.open("#/log");
  await master.press(master.page.locator(".log .row").first());
  await master.tap("Correct");
  await master.key(5);
  await master.press(master.page.locator(".hit footer .primary"));
  await master.tap("Confirm");
  await phone.expectHitPoints("13 / 16");
  await master.tap("Undo", "Undo");
  await phone.expectHitPoints("16 / 16");
  await expect(struck(phone)).toBeHidden();
});

test("the hidden and the notes reach no phone, and Open play shows foes whole", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await fightAnOrc(master, "Vera");
  await master.tap("Add");
  await master.press(master.dialog.getByLabel("Hidden from the players"));
  await master.tap("Wolf", "Done", "Vera", "Sheet", "Notes", "Edit: Game master’s notes");
  await master.fill("Game master’s notes", "Heir to the duke");
  await master.tap("Save");
  await master.go("Table");
  await master.press(master.page.getByLabel("Open play"));
  await vera.go("Fight");
  await expect(row(vera, "Orc")).toContainText("18 / 18");
  await expect(vera.page.locator(".combatant")).toHaveCount(2);
  await vera.go("Saved");
  // The game's own samples have a wolf, at every table.
  const hers = JSON.stringify(JSON.parse(await vera.download("Back up")), (key, value) => (key === "samples" ? undefined : value));
  expect(hers).not.toMatch(/Heir|"wolf"|private/);
  await master.go("Saved");
  const backup = await master.download("Back up");
  expect(backup).toContain("Heir to the duke");
  expect(backup).not.toContain("private");
});

test("an action waits for a game master who sees each first, and a stale one is refused with its reason", async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await master.press(master.page.getByLabel("See each action first"));
  await fightAnOrc(master, "Vera");
  for (const [answer, left] of [["Decline", "16 / 16"], ["Allow", "9 / 16"]]) {
    await vera.takeBlow("Blunt", 9, "Left leg");
    await vera.tap("Apply", "Sheet");
    await expect(calls(master)).toContainText(/Vera asks.*7 wound damage/);
    await master.tap(answer);
    await expect(row(master, "Vera")).toContainText(left);
    await vera.expectHitPoints(left);
  }
  await vera.reload();
  await expect(calls(vera)).toContainText("The game master declined it.");
  await vera.press(vera.control("Close", calls(vera)));

  await evening.broker.kill();
  await vera.go("Fight");
  await vera.tap("End my turn");
  await master.tap("Next");
  await evening.broker.start();
  await expect(calls(vera)).toContainText("That turn had passed.");
  await expect(row(vera, "Orc")).toHaveAttribute("aria-current", "true");
});

test("a blow that both entered while apart is asked about", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await evening.broker.kill();
  await strike(master, "Vera", 9, "Left leg");
  await vera.takeBlow("Blunt", 9, "Left leg");
  await vera.tap("Apply", "Sheet");
  await evening.broker.start();
  await master.tap("The same hit");
  await expect(calls(vera)).toContainText("had entered that hit already");
  await vera.expectHitPoints("9 / 16");
});

test("after the game master restores a backup, the phone brings back what it lacks", async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await master.go("Saved");
  const backup = await master.download("Back up");
  await strike(master, "Vera", 9, "Left leg");
  await vera.expectHitPoints("9 / 16");
  await master.open("#/import");
  await master.choose(backup);
  await master.tap("Replace mine");
  await master.press(master.page.locator("footer .primary"));
  await master.go("Table");
  await expectLive(vera, master);
  await expect(master.page.locator(".seats")).toContainText("9 / 16");
  await vera.expectHitPoints("9 / 16");
});

test("with two tabs at each end, a request happens once", async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  const [masters, veras] = [await master.secondTab("#/table"), await vera.secondTab()];
  await expectLive(masters, veras);
  for (const [tab, part] of [[vera, "Left leg"], [veras, "Right leg"]]) await tab.takeBlow("Blunt", 5, part);
  await Promise.all([vera, veras].map((tab) => tab.tap("Apply", "Sheet")));
  for (const tab of [master, masters]) await expect(tab.page.locator(".seats")).toContainText("10 / 16");
  await expectLive(vera, veras);
  for (const tab of [vera, veras]) await tab.expectHitPoints("10 / 16");
});

test("a phone vibrates as its turn comes, and a spectator follows the fight with no controls", async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  const screen = await evening.device();
  await screen.open(evening.link);
  await screen.tap("Nobody", "Join");
  await master.tap("Admit");
  await fightAnOrc(master, "Vera");
  await master.tap("Next");
  await expect(row(screen, "Orc")).toHaveAttribute("aria-current", "true");
  await expect(screen.page.locator("footer")).toHaveCount(0);
  await expect(vera.page.locator(".whose-turn")).toContainText("You are next");
  await vera.page.evaluate(() => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)));
  await master.tap("Next");
  await expect(vera.page.locator(".whose-turn")).toContainText("Your turn");
  expect(await vera.page.evaluate(() => window.buzzes)).toBe(1);
});
