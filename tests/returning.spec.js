// Players come, go and come again, and keep their names, their characters and their one campaign.
import { row } from "./support/fight.js";
import { MADE_UP } from "./support/player.js";
import { calls, expect, expectLive, fightAnOrc, strike, tableLink, test } from "./support/table.js";

const main = (device) => device.page.getByRole("main");
const seats = (master) => master.page.locator(".seats");

async function seatWithAKnight(evening) {
  const phone = await evening.seat("Vera");
  await phone.open("#/characters");
  await phone.tap("Ready-made", "Knight");
  await expect(seats(evening.master)).toContainText("Knight");
  return phone;
}

test("a player who joins again and again comes with both characters, into one campaign", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const vera = await seatWithAKnight(evening);
  for (let time = 0; time < 2; time += 1) {
    await vera.go("Table");
    await vera.tap("Leave the table", "Leave the table");
    await vera.open(evening.link);
    await expect(main(vera)).toContainText("You come back with all the characters");
    await vera.tap("Join");
    await expect(calls(master)).toContainText(/Takes up again: (Vera, Knight|Knight, Vera)/);
    await master.tap("Admit");
    await expectLive(vera, master);
  }
  await vera.open("#/campaigns");
  await expect(main(vera).locator(".row > :first-child")).toHaveText(["My campaign", "Our table"]);
  await master.open("#/characters");
  for (const name of [/^Vera/, /^Knight/]) await expect(master.page.locator(".character").getByText(name)).toHaveCount(1);
});

test("a player with two characters says who rolls, and one who is removed is asked about", async ({ evening }) => {
  const master = await evening.start();
  const vera = await seatWithAKnight(evening);
  for (const device of [master, vera]) await device.open("#/dice");
  for (const [name, dice] of [["Vera", "1d20"], ["Knight", "1d100"]]) {
    await vera.tap(name, dice);
    await expect(master.page.locator(".thrown")).toContainText(new RegExp(`${name}.*${dice}`));
  }
  await vera.open("#/characters");
  await vera.tap("Remove: Knight");
  await expect(calls(master)).toContainText("removes a character from their phone");
  await master.tap("Keep my copy");
  await master.open("#/characters");
  await expect(master.control("Knight")).toBeVisible();
  await expect(vera.control("Knight")).toBeHidden();
});

test("a seat takes the name of its renamed character", async ({ evening }) => {
  const master = await evening.start();
  const phone = await evening.seat("Ilona");
  await phone.tap("Edit");
  await phone.fill("Name", "Vera");
  await phone.tap("Save");
  await expect(seats(master)).toContainText("Vera");
  await expect(seats(master)).not.toContainText("Ilona");
});

test("a sheet that was changed at home merges into the seated one", async ({ evening, stranger: home }) => {
  const master = await evening.start();
  const vera = await evening.seat("Vera");
  await vera.tap("Share");
  const sent = await vera.download("Save file");
  await vera.tap("Close");
  await strike(master, "Vera", 9, "Left leg");
  await home.open("#/import");
  await home.choose(sent);
  await home.tap("Import");
  await home.note("Owes 3 gold");
  await home.tap("Share");
  const changed = await home.download("Save file");
  await vera.open("#/import");
  await vera.choose(changed);
  await vera.press(vera.page.locator("footer .primary"));
  await master.open("#/characters");
  await expect(master.page.locator(".character").getByText(/^Vera/)).toHaveCount(1);
  await master.tap("Vera");
  await master.expectHitPoints("9 / 16");
  await master.turnTo("Notes");
  await expect(master.page.getByRole("textbox", { name: "Notes", exact: true })).toHaveValue("Owes 3 gold");
});

test("a spectator who opens the app again sees the fight", async ({ evening }) => {
  const master = await evening.start();
  const screen = await evening.device();
  await screen.open(evening.link);
  await screen.tap("Nobody", "Join");
  await master.tap("Admit");
  await fightAnOrc(master, "Ilona");
  await expect(row(screen, "Orc")).toBeVisible();
  await screen.saved();
  await screen.page.goto("about:blank");
  await screen.open();
  await expect(row(screen, "Orc")).toBeVisible();
});

test("a page that runs a table holds a Web Lock and keeps the screen on, until the table is closed", async ({ evening }) => {
  const master = await evening.device();
  await master.page.addInitScript(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => ((window.awake += 1), Object.assign(new EventTarget(), { release: async () => (window.awake -= 1) }));
  });
  const holds = () => master.page.evaluate(async () => [(await navigator.locks.query()).held.some(({ name }) => name === "gambeson-table"), window.awake]);
  await master.open("#/table");
  expect(await holds()).toEqual([false, 0]);
  await master.tap("Start a table");
  await expect.poll(holds).toEqual([true, 1]);
  await master.tap("Close the table", "Close the table");
  await expect.poll(holds).toEqual([false, 0]);
});

test("an https page that is given a cellar's link says why it cannot join, and moves nothing", async ({ evening }) => {
  const url = "https://app.test/some/folder/";
  const phone = await evening.device({ url });
  await phone.page.route(`${url}**`, async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(url, evening.site.url) }) }));
  const cellar = await evening.device();
  evening.site.relays = [evening.broker.relay.replace("127.0.0.1", MADE_UP)];
  await cellar.open("#/table");
  await cellar.tap("Start a table");
  await expectLive(cellar);
  await phone.open(await tableLink(cellar));
  await expect(main(phone)).toContainText("This table runs on a local network");
  await expect(phone.control("Join")).toBeHidden();
  await expect(phone.control("Open it at")).toHaveAttribute("href", /^http:\/\/table\.test:\d+\/#\/join\//);
  await phone.open("#/campaigns");
  await expect(main(phone).locator(".row > :first-child")).toHaveText(["My campaign"]);
  // Parts of the app may still be on their way.
  await phone.page.unrouteAll({ behavior: "ignoreErrors" });
});
