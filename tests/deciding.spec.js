// Two players decide for themselves on their phones, and see what their characters see.
import { playWith } from "./support/character.js";
import { expectTurn, row } from "./support/fight.js";
import { calls, expect, fightAnOrc, mark, strike, struck, test } from "./support/table.js";

const asked = (phone, text) => calls(phone).filter({ hasText: text });

async function answer(phone, text, name) {
  const control = phone.control(name, asked(phone, text));
  await expect(control).toBeInViewport({ ratio: 1 });
  await phone.press(control);
  await expect(asked(phone, text)).toBeHidden();
}

async function seatBoth(evening) {
  return [await evening.start(), await evening.seat("Vera"), await evening.seat("Bors")];
}

test("each phone gives its initiative in one tap, and the game master sees who is awaited", { tag: "@core" }, async ({ evening }) => {
  const [master, vera, bors] = await seatBoth(evening);
  await master.open("#/fights");
  await master.tap("New fight", "Add", "Vera", "Bors", "Orc", "Done", "Start");
  const field = (name) => master.dialog.getByRole("textbox", { name: new RegExp(`^${name}`) });
  await field("Orc").fill("1");
  await expect(master.dialog.getByText("Awaited")).toHaveCount(2);
  await answer(vera, "Initiative: Vera", "10");
  await expect(master.dialog.getByText("Awaited")).toHaveCount(1);
  await expect(field("Vera")).toHaveValue("15");
  await answer(bors, "Initiative: Bors", "Roll");
  await expect(master.dialog.getByText("Awaited")).toHaveCount(0);
  await field("Bors").fill("2");
  await master.tap("Start");
  await expectTurn(master, "Vera");
  await expect(vera.page.locator(".whose-turn")).toContainText("Your turn");
});

test("the game master can answer for a phone that is asked, which is then asked no more", async ({ evening }) => {
  const [master, vera] = [await evening.start(), await evening.seat("Vera")];
  await master.open("#/fights");
  await master.tap("New fight", "Add", "Vera", "Orc", "Done", "Start");
  await expect(asked(vera, "Initiative")).toBeVisible();
  await master.dialog.getByRole("textbox", { name: /^Vera/ }).fill("20");
  await master.tap("Start");
  await expect(asked(vera, "Initiative")).toBeHidden();
  await expectTurn(master, "Vera");
});

test("with initiative each round, Roll the rest rolls every foe, and leaves the players theirs", async ({ evening }) => {
  const [master, vera] = [await evening.start(), await evening.seat("Vera")];
  await master.open("#/rules/turns");
  await master.tap("Each round");
  await fightAnOrc(master, "Vera");
  await master.tap("Add", "Bandit", "Done", "Next", "Next", "Next");
  const field = (name) => master.dialog.getByRole("textbox", { name: new RegExp(`^${name}`) });
  await master.tap("Roll the rest");
  await expect(field("Bandit")).not.toHaveValue("");
  // No dice give the 19 that was typed.
  await expect(field("Orc")).not.toHaveValue("19");
  await expect(field("Vera")).toHaveValue("20");
  await answer(vera, "Initiative: Vera", "10");
  await expect(field("Vera")).toHaveValue("15");
});

test("a blow is shown on a sheet that is scrolled", async ({ evening }) => {
  const [master, vera] = [await evening.start(), await evening.seat("Vera")];
  await vera.page.locator(".sheet .content").evaluate((content) => (content.scrollTop = 20));
  await strike(master, "Vera", 9, "Left leg");
  await expect(struck(vera)).toBeInViewport({ ratio: 0.9 });
});

test("a defence is asked of the one who is attacked, and of nobody else", { tag: "@core" }, async ({ evening }) => {
  const [master, vera, bors] = await seatBoth(evening);
  await playWith(master, "Over", "Rolled defence");
  await fightAnOrc(master, "Vera", "Bors");
  await master.tap("Next", "Next", "Attack", "Vera");
  await master.key(9);
  await expect(master.page.locator(".asking")).toContainText("Vera is asked for the defence");
  await expect(asked(vera, "Vera is attacked: Orc")).toBeVisible();
  await expect(asked(bors, "is attacked")).toBeHidden();
  await answer(vera, "is attacked", "3");
  await expect(master.page.locator(".asking")).toBeHidden();
  await master.key(9);
  await master.tap("Left leg", "Apply");
  await expect(struck(vera)).toContainText("Left leg");

  await master.go("Fight");
  await master.tap("Attack", "Bors");
  await master.key(9);
  await expect(asked(bors, "Bors is attacked")).toBeVisible();
  await master.tap("Roll for them");
  await expect(asked(bors, "is attacked")).toBeHidden();

  await master.reload();
  await master.go("Fight");
  await master.tap("Attack", "Bors");
  await master.key(9);
  await expect(asked(bors, "is attacked")).toBeVisible();
  const second = await master.secondTab("#/table");
  await expect(mark(second)).toContainText("Live");
  await second.page.close();
  await expect(asked(bors, "is attacked")).toBeVisible();
  await master.reload();
  await expect(asked(bors, "is attacked")).toBeHidden();
});

test("a save is asked in place, and the game master can make it for someone who is away", async ({ evening }) => {
  const [master, vera, bors] = await seatBoth(evening);
  await master.open("#/rules");
  await master.tap("Gritty");
  await strike(master, "Vera", 7, "Left leg");
  await expect(calls(master)).toContainText("Awaited: Vera, faint check");
  await answer(vera, "Vera: Faint check", "2");
  await master.go("Table");
  await expect(calls(master)).toContainText("Vera fails the faint check.");
  await master.tap("Faints");
  await expect(calls(master)).toBeHidden();
  await expect(vera.page.getByRole("main")).toContainText("Fainted");

  await strike(master, "Bors", 7, "Left leg");
  await expect(asked(bors, "Faint check")).toBeVisible();
  await master.tap("Answer for them", "Roll");
  await expect(master.dialog).toContainText("Nobody is awaited.");
  await expect(asked(bors, "Faint check")).toBeHidden();
});

test("a shield is moved in one tap as a round begins", async ({ evening }) => {
  const [master, vera, bors] = await seatBoth(evening);
  await fightAnOrc(master, "Vera", "Bors");
  await master.tap("Next", "Next", "Next");
  await vera.tap("I’m hit");
  await expect(calls(vera)).toBeHidden();
  await vera.go("Sheet");
  await answer(vera, "Does Vera move the shield?", "Head");
  await answer(bors, "Does Bors move the shield?", "Leave it");
  await expect(master.control("Vera, Round shield changed")).toBeVisible();
  await expect(vera.control("Head")).toHaveAccessibleName(/shield/);
});

test("a player heals a friend", { tag: "@core" }, async ({ evening }) => {
  const [master, vera, bors] = await seatBoth(evening);
  await fightAnOrc(master, "Vera", "Bors");
  await strike(master, "Bors", 9, "Left leg");
  await vera.go("Fight");
  await expect(row(vera, "Bors")).toContainText("9 / 16");
  await vera.tap("Bors", "Heal");
  await vera.fill("Points to heal", "4");
  await vera.tap("Heal");
  await bors.expectHitPoints("13 / 16");
  await expect(row(vera, "Bors")).toContainText("13 / 16");
});

test("a foe shows its armor, weapon and cover with no number, and a blow says what stopped it", { tag: "@core" }, async ({ evening }) => {
  const [master, vera, bors] = await seatBoth(evening);
  await fightAnOrc(master, "Vera", "Bors");
  await master.tap("Fight options", "Places", "Add a place");
  await master.fill("Name", "Yard");
  await master.dialog.getByLabel("Cover").selectOption({ index: 1 });
  await master.tap("Save", "Move here", "Orc", "Continue");
  for (const phone of [vera, bors]) await phone.go("Fight");
  await expect(row(bors, "Orc")).toContainText("Yard");
  await bors.tap("Orc");
  await expect(bors.dialog).toContainText(/In hand.*armor.*torso.*Stone wall/s);
  await expect(bors.dialog.locator(".looks .stack")).not.toContainText(/\d/);
  expect(await bors.dialog.ariaSnapshot()).not.toContain("protection");
  await bors.tap("Close");

  await vera.go("Sheet");
  await vera.tap("Attack: Short bow", "Orc");
  await vera.key(3);
  await vera.tap("Left leg", "Apply");
  await expect(vera.result).toContainText("Your arrow hits the stone wall");
  await bors.open("#/log");
  await expect(bors.page.locator(".log .row").first()).toContainText("The arrow hits the stone wall");
});
