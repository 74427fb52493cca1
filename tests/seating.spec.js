// Starting a table, getting a seat and losing it, and which relays are used.
import { Player, watch } from "./support/player.js";
import { mosquitto, started } from "./support/relays.js";
import { calls, expect, expectLive, mark, strike, tableLink, test } from "./support/table.js";
import { putOnOneDie } from "./support/rules.js";

const main = (device) => device.page.getByRole("main");

async function expectCampaigns(device, ...names) {
  await device.open("#/campaigns");
  await expect(main(device).locator(".row > :first-child")).toHaveText(names);
}

test("nothing connects until a table is started or joined", { tag: "@core" }, async ({ evening }) => {
  const [master, phone] = [await evening.device(), await evening.device()];
  const sockets = [];
  for (const { page } of [master, phone]) page.on("websocket", (socket) => sockets.push(socket.url()));
  await master.hitApplyReload(9, "Left leg", "9 / 16");
  await master.tap("More", "Table");
  await expect(main(master)).toContainText(evening.broker.relay);
  await master.reload();
  expect(sockets).toEqual([]);
  await master.tap("Start a table");
  await expectLive(master);
  await phone.open(await tableLink(master));
  await expect(main(phone)).toContainText(evening.broker.relay);
  await phone.reload();
  expect(sockets).toHaveLength(1);
  await phone.tap("Join");
  await expect(calls(master)).toBeVisible();
  expect(sockets).toHaveLength(2);
});

test("the set-up fails a test whose page connects to a relay that is not on its list", async ({ evening, context, page }) => {
  const faults = watch(context, evening.site.url);
  const master = new Player(page, evening.site.url);
  started.delete(evening.broker.relay);
  await master.open("#/table");
  await master.tap("Start a table");
  await expectLive(master);
  expect(faults).toEqual([evening.broker.relay]);
});

for (const [how, end, told] of [
  ["refused", (master) => master.tap("Other answers", "Refuse"), "did not admit you"],
  ["given up", (master, phone) => phone.tap("Give up")],
]) {
  test(`a knock that is ${how} takes the character home, with what happened meanwhile`, async ({ evening }) => {
    const master = await evening.start();
    const vera = await evening.knock("Vera");
    await vera.takeBlow("Blunt", 9, "Left leg");
    await vera.tap("Apply", "Sheet");
    await vera.reload();
    await end(master, vera);
    await expect(mark(vera)).toBeHidden();
    if (told) await expect(calls(vera)).toContainText(told);
    await vera.expectHitPoints("9 / 16");
    await expect(calls(master)).toBeHidden();
    await expect(() => expectCampaigns(vera, "My campaign")).toPass();
  });
}

test("a renewed link, a removed seat and a closed table each say so, and every player keeps their sheet", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const [vera, bors] = [await evening.seat("Vera"), await evening.seat("Bors")];
  await strike(master, "Vera", 9, "Left leg");
  await master.go("Table");
  await master.tap("Renew the link");
  const late = await evening.device();
  await late.open(evening.link);
  await late.tap("Join");
  await expect(calls(late)).toContainText("That link is outdated");

  await master.tap("Vera", "Remove the seat");
  await expect(calls(vera)).toContainText("has removed your seat");
  await vera.tap("Done");
  await vera.reload();
  await vera.expectHitPoints("9 / 16");
  await expectLive(bors);
  await master.tap("Close the table", "Close the table");
  await expect(calls(bors)).toContainText("The table has been closed");
  await bors.expectHitPoints("16 / 16");
});

test("a new phone takes an old seat, is given a second character, and leaves with both", async ({ evening }) => {
  const master = await evening.start();
  const old = await evening.seat("Vera");
  await strike(master, "Vera", 9, "Left leg");
  const phone = await evening.device();
  await phone.open(evening.link);
  await phone.tap("Nobody", "Join");
  await master.tap("Other answers", "In the seat of Vera");
  await expect(calls(old)).toContainText("gone to another phone");
  await expectLive(phone);
  await master.go("Table");
  await master.press(master.page.locator(".seats .button"));
  await master.press(master.dialog.getByLabel("Ilona"));
  await phone.open("#/characters");
  await expect(phone.control("Ilona")).toBeVisible();
  await phone.go("Table");
  await phone.tap("Leave the table", "Leave the table");
  await expect(master.dialog).toContainText("no longer at the table");
  await phone.open("#/characters");
  await expect(phone.control("Ilona")).toBeVisible();
  await phone.tap("Vera");
  await phone.expectHitPoints("9 / 16");
});

test("the table's rules reach its campaign and no other, and a device runs one table and plays at another", async ({ evening }) => {
  const master = await evening.start();
  const vera = await evening.device();
  await vera.open("#/table");
  await vera.tap("Start a table");
  await expectLive(vera);
  await vera.fill("Paste the table’s link", `Come and play! ${master.url}${evening.link} See you.`);
  await vera.tap("Open", "Join");
  await master.tap("Admit");
  await expectLive(vera);
  const code = async (device) => (await device.go("More"), main(device).getByText(/Their check code/).textContent());
  const standard = await code(master);
  await putOnOneDie(master);
  await master.tap("Update them");
  const changed = await code(master);
  expect(changed).not.toBe(standard);
  await expect.poll(() => code(vera)).toBe(changed);

  await expectCampaigns(vera, "My campaign", "Our table");
  await vera.tap("My campaign");
  await expect(vera.control("My campaign")).toContainText("Runs a table");
  expect(await code(vera)).toBe(standard);
  await expectLive(vera);
});

test("a damaged link, a link to something else and a relay that is down each have their own message", async ({ evening }) => {
  await evening.start();
  const phone = await evening.device();
  await phone.open(evening.link.slice(0, -20));
  await expect(phone.page.getByRole("alert")).toContainText("damaged or cut short");
  await phone.open(evening.link.replace("/join/1/", "/join/9/"));
  await expect(phone.page.getByRole("alert")).toContainText("This app is too old");
  await phone.open("#/table");
  await phone.fill("Paste the table’s link", "See you on Friday");
  await phone.tap("Open");
  await expect(main(phone)).toContainText("That is not a link to a table");
  await evening.broker.kill();
  await phone.open(evening.link);
  await phone.tap("Join");
  await expect(calls(phone)).toContainText("No relay can be reached");
  await evening.broker.start();
  await expect(calls(evening.master)).toContainText("Ilona knocks");
});

test("a name from another device stays text", async ({ evening }) => {
  const name = "<img src=x><b>{ $who }</b>";
  const master = await evening.start();
  await evening.seat(name);
  await expect(master.page.locator(".seats")).toContainText(name);
  await expect(master.page.locator("main img")).toHaveCount(0);
});

test("the app scans the code with the camera", { tag: "@core" }, async ({ evening }) => {
  const master = await evening.start();
  const picture = (await master.page.locator(".qr").screenshot()).toString("base64");
  const phone = await evening.device();
  await phone.open("#/table");
  await phone.page.evaluate(async (picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    setInterval(() => canvas.getContext("2d").drawImage(image, 110, 30, 420, 420), 50);
    navigator.mediaDevices.getUserMedia = async () => (window.camera = canvas.captureStream());
  }, picture);
  await phone.tap("Scan the code");
  await expect(phone.control("Join")).toBeVisible();
  await expect.poll(() => phone.page.evaluate(() => window.camera.active)).toBe(false);
});

test("a camera that gives no picture says why", async ({ evening }) => {
  const phone = await evening.device();
  await phone.open("#/table");
  const problem = phone.page.locator("dialog .problem");
  const causes = { NotAllowedError: "is blocked", NotFoundError: "has no camera", NotReadableError: "Another app" };
  for (const [name, cause] of Object.entries(causes)) {
    await phone.page.evaluate((name) => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name))), name);
    await phone.tap("Scan the code");
    await expect(problem).toContainText(cause);
    await phone.tap("Close");
  }
  await phone.page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = async () => (window.camera = document.createElement("canvas").captureStream());
  });
  await phone.tap("Scan the code");
  await phone.page.waitForFunction(() => window.camera?.active);
  await expect(problem).toBeHidden();
  await phone.page.evaluate(() => window.camera.getTracks()[0].stop());
  await expect(problem).toContainText("gives no picture");
});

test("an edit to relays.json reaches a cached site, and a running table moves its seats over", async ({ evening }) => {
  const master = await evening.start({ serviceWorkers: "allow" });
  await master.page.evaluate(() => navigator.serviceWorker.ready);
  const vera = await evening.seat("Vera");
  const second = await mosquitto();
  evening.site.relays = [evening.broker.relay, second.relay];
  await master.reload();
  expect(await master.page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await vera.go("Table");
  await expect(vera.page.locator(".relays li")).toHaveText([/Works/, /Works/]);
  await evening.broker.kill();
  await strike(master, "Vera", 9, "Left leg");
  await vera.go("Sheet");
  await vera.expectHitPoints("9 / 16");
  await second.kill();
});

test("the one file names the default relays, and takes others", async ({ evening }) => {
  const master = await evening.device({ url: new URL("../dist/gambeson.html", import.meta.url).href });
  await master.open("#/table");
  await expect(master.page.locator(".relays li")).toHaveText([/^wss:/, /^wss:/, /^wss:/]);
  await master.tap("Change the relays");
  await master.fill("Addresses, one to a line", "http://127.0.0.1/mqtt");
  await master.tap("Save");
  await expect(master.dialog).toContainText("An address begins with wss://");
  await master.fill("Addresses, one to a line", evening.broker.relay);
  await master.tap("Save");
  await expect(master.page.locator(".relays li")).toHaveText([evening.broker.relay]);
  await master.tap("Start a table");
  await master.reload();
  await expectLive(master);
});

test("the game master's own link makes a second window a player's, and takes no player's character", async ({ evening }) => {
  const master = await evening.start();
  const bors = await evening.seat("Bors");
  const second = await master.secondTab(evening.link);
  await expect(main(second)).toContainText("This is your own table");
  await expect(second.control("Bors")).toBeHidden();
  await second.tap("Join");
  await master.tap("Admit");
  await expectLive(second, bors);
  await strike(master, "Ilona", 9, "Left leg");
  await second.expectHitPoints("9 / 16");
  await second.open("#/campaigns");
  await expect(second.control("My campaign")).toContainText("Runs a table");
  await expect((await master.secondTab("#/table")).control("Copy link")).toBeVisible();
});
