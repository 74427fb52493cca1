// What players at a live table do off the beaten path.
import { row } from "./support/fight.js";
import { calls, expect, expectLive, fightAnOrc, mark, struck, test } from "./support/table.js";

test("a newcomer makes a character at the table's link, and is guided on at the table", async ({ evening }) => {
  const master = await evening.start();
  const phone = await evening.device();
  await phone.open(evening.link);
  await phone.tap("Ready-made", "Knight");
  await expect(phone.control("Knight")).toHaveAttribute("aria-pressed", "true");
  await phone.tap("Start my own");
  await phone.fill("Name", "Vera");
  await phone.tap("Save", "Join");
  await expect(calls(master)).toContainText("Vera");
  await master.tap("Admit");
  await expectLive(phone);
  await expect(phone.page.locator(".guide")).toContainText("2 of 5");

  const watcher = await evening.device();
  await watcher.open(evening.link);
  await watcher.tap("Nobody", "Join");
  await expect(calls(watcher)).toBeVisible();
  await watcher.open("#/characters");
  await expect(watcher.page.getByRole("main")).toContainText("You are watching");
});

test("a vital hit shows on its own bar and to the party, until it is healed", async ({ evening }) => {
  const master = await evening.start();
  const [vera, bors] = [await evening.seat("Vera"), await evening.seat("Bors")];
  await master.open("#/characters");
  await master.tap("Vera");
  await master.takeBlow("Stab", 4, "Head");
  await master.tap("Critical", "Vital hit through a gap", "Apply");
  await expect(struck(vera).locator(".bar")).toHaveClass("bar critical");
  await bors.go("Fight");
  await expect(row(bors, "Vera")).toContainText("critical hit points 6");
  await master.open("#/characters");
  await master.tap("Rest them all");
  await expect(struck(vera)).toBeHidden();
  await expect(row(bors, "Vera")).not.toContainText("critical");
});

test("a player's Undo brings their blow back until it is settled, and a question can be put off to see it", async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await fightAnOrc(master, "Vera");
  await vera.tap("Attack: Arming sword", "Orc");
  await vera.key(7);
  await vera.page.context().setOffline(true);
  await vera.tap("Head", "Apply", "Undo");
  await vera.page.context().setOffline(false);
  await expectLive(vera);
  await expect(row(master, "Orc")).toContainText("18 / 18");
  await expect(vera.result).toContainText("9 damage, cut, head");
  await vera.tap("Apply");
  await expect(row(master, "Orc")).not.toContainText("18 / 18");
  await expect(vera.control("Undo")).toBeDisabled();

  await master.open("#/dice");
  await master.tap("Ask for a check", "Ask");
  await vera.press(vera.control("Not now", calls(vera)));
  await expect(calls(vera)).toBeHidden();
  await vera.go("Sheet");
  await vera.press(vera.control("Roll", calls(vera)));
  await expectLive(vera);
  await expect(vera.control("Undo")).toBeDisabled();
});

test("a character of the game master's joins a fight as a foe, whose points no player sees", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await fightAnOrc(master, "Vera", "Ilona");
  await vera.go("Fight");
  await expect(row(vera, "Ilona")).toContainText("unhurt");

  await master.open("#/characters");
  await master.tap("Ready-made", "Knight");
  await master.go("Fight");
  await master.tap("Add");
  await master.dialog.getByRole("checkbox").check();
  await master.press(master.control("Knight", master.dialog.getByRole("list")));
  await master.tap("Done");
  await expect(row(master, "Knight")).toContainText(/hidden/i);
});

test("an item that both sides renamed while apart is asked about", async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await master.open("#/characters");
  await master.tap("Vera");
  await evening.broker.kill();
  await expect(mark(vera)).toContainText("Offline");
  for (const [device, name] of [[vera, "Shillings"], [master, "Crowns"]]) {
    await device.turnTo("Pack");
    await device.tap("Silver", "Edit");
    await device.fill("Name", name);
    await device.tap("Save");
  }
  await evening.broker.start();
  await expect(calls(master)).toContainText("the player’s Shillings 30 replaced the game master’s Crowns 30");
  await master.tap("Take the other");
  await expect(vera.control("Crowns")).toBeVisible();
});
