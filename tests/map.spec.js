// Drawing a map and playing on it. The rules of cover and paths are tested natively.
import { readFileSync } from "node:fs";
import { centre, drag, drawTheMill, expectAt, panel, pixel, tapAt, tapCell, token, tryMap } from "./support/map.js";
import { calls, expect, expectLive, LAPTOP, test } from "./support/table.js";

const HUT = readFileSync(new URL("../crates/formats/tests/formats/maps/hut.dd2vtt", import.meta.url));
const choose = (player, buffer, name = "hut.dd2vtt") => player.page.getByLabel("Picture or VTT file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
const walls = (player) => player.page.locator(".map-stage .masonry:not(.shade, .coping, .leaf)");
const wallCount = async (player) => (await walls(player).evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join(""))).split("M").length - 1;
const inOrder = (device, name) => device.control(name, device.page.locator(".turn-order"));

const expectTurn = (device, name) => expect(inOrder(device, name).locator("..")).toHaveAttribute("aria-current", "true");

/** With real dice, from the target's panel. */
async function deal(device, dice, part) {
  await device.tap("Real dice");
  await device.key(dice);
  await device.press(device.control(part, device.page.locator(".hit")));
}

test("three rounds at the mill, on a laptop, two phones and a television", { tag: "@core" }, async ({ evening }) => {
  test.setTimeout(400_000);
  const master = await evening.start(LAPTOP);
  const [vera, bors] = [await evening.seat("Vera"), await evening.seat("Bors")];
  const screen = await evening.device(LAPTOP);
  await screen.open(evening.link);
  await screen.tap("Nobody", "Join");
  await master.tap("Admit");
  await expectLive(screen);

  await master.open("#/fights");
  master.taps = 0;
  await master.tap("New fight", "Add", "Vera", "Bors", "Archer", "Archer", "Orc", "Done", master.words["fight-menu"], "Map");
  await drawTheMill(master);
  await drag(master, centre(5, 4), centre(8, 7));
  await drag(master, centre(11, 4), centre(13, 4));
  await drag(master, centre(13, 4), centre(4, 6));
  await drag(master, centre(12, 4), centre(15, 4));
  await tapCell(master, 15, 4);
  await master.tap("Turn right", "Open the door");
  expect(master.taps).toBeLessThanOrEqual(40);
  await master.tap("Start");
  for (const [place, name] of ["Vera", "Bors", "Archer", "Archer 2", "Orc"].entries()) {
    await master.dialog.getByRole("textbox", { name, exact: true }).fill(String(20 - place));
  }
  await master.tap("Start");
  for (const phone of [vera, bors]) await phone.go("Fight");
  const leaveShields = async () => {
    for (const phone of [vera, bors]) await phone.tap("Leave it");
  };
  await leaveShields();
  await expect(screen.page.locator(".television .token")).toHaveCount(5);

  // Over the low wall: 9 against a jerkin of 4.
  vera.taps = 0;
  await tapCell(vera, 6, 4);
  await expect(panel(vera)).toContainText("1 action point");
  await vera.tapInView("Move");
  expect(vera.taps).toBe(2);
  await expectAt(screen, "Vera", 6, 4);
  await tapCell(vera, 11, 4);
  await expect(panel(vera)).toContainText(/5 yards, short bow.*Stone wall 30: waist down/);
  await deal(vera, 9, "Torso");
  await vera.tap("Apply", "End my turn");
  await expect(panel(screen)).toContainText("Archer");
  await master.press(inOrder(master, "Archer 2"));
  await tapCell(master, 11, 4);
  await expect(panel(master)).toContainText("11 / 16");
  await master.tap("Cancel");

  // Past the door frame, which hides one arm.
  await expect(bors.page.getByRole("heading", { level: 1 })).toContainText("Your turn");
  await tapCell(bors, 15, 4);
  await expect(panel(bors)).toContainText("Stone wall 30: left arm");
  await deal(bors, 12, "Left arm");
  await bors.tap("Apply");
  await expect(bors.result).toContainText(/No harm.*stone wall/i);
  await bors.tap("End my turn");
    await expectTurn(master, "Archer");
  // Any sooner, and the tap is taken for one that was meant for Bors's turn.
  await master.page.waitForTimeout(1100);
  await master.tap("Next: Archer 2", "Next: Orc");

  // From behind, the shield guards nothing: 8 + 2 + 2 against mail of 10 alone.
  await drag(master, centre(4, 6), centre(5, 4));
  await tapCell(master, 6, 4);
  await expect(panel(master)).toContainText("1 yard, from behind");
  await deal(master, 8, "Torso");
  await expect(master.result).toContainText("12 against 10");
  await master.tap("Apply", "Next");
    await expect(panel(vera)).toContainText("2 wound damage");
  await leaveShields();


  await vera.tap("End my turn");
  await expect(bors.page.getByRole("heading", { level: 1 })).toContainText("Your turn");
  bors.taps = 0;
  await tapCell(bors, 15, 4);
  await bors.tapInView("Roll", "Apply");
  expect(bors.taps).toBe(3);
  await bors.tap("End my turn");

  await expectTurn(master, "Archer");
  await master.page.waitForTimeout(1100);

  await tapCell(master, 8, 7);
  await deal(master, 2, "Head");
  await master.tap("Critical", "Knockdown", "Done", "Apply", "Next");
  await expect(token(screen, "Bors").locator(".lying")).toBeVisible();
  await master.tap("Next: Orc");

  // Two yards to her front.
  await tapCell(master, 6, 4);
  await deal(master, 2, "Head");
  await master.tap("Critical", "Disarm");
  await master.press(master.control("3", master.page.getByRole("group", { name: "Distance d6" })));
  await master.press(master.control("1", master.page.getByRole("group", { name: "Direction d6" })));
  await master.tap("Done", "Apply");
  await master.go("Fight");
  await expect(vera.page.locator(".dropped")).toHaveAttribute("transform", /^translate\(960 415/);
  await master.tap("Hold in front: Vera", "Next");
  await expectAt(screen, "Vera", 5, 4);
  await leaveShields();

  // Being held, she has no turn.
  // Through the hostage: her 10 and leggings of 4 are 14, and 17 with his own. 12 bruise damage him, and wounds her by 8.
  await expect(bors.page.getByRole("heading", { level: 1 })).toContainText("Round 3");
  await expect(bors.page.getByRole("heading", { level: 1 })).toContainText("Your turn");
  await bors.tap("Stand up");
  await tapCell(bors, 5, 4);
  await deal(bors, 12, "Left leg");
  await bors.tap("Apply");
  await expect(bors.result).toContainText("1 bruise damage");
  await master.tap("The same blow on: Vera");
  await vera.go("Sheet");
  await vera.expectHitPoints("6 / 16");

  await bors.go("Fight");
  await tapCell(bors, 8, 2);
  await bors.tap("Point");
  await expect(screen.page.locator(".pointed")).toBeVisible();
  await bors.tap("Ask to allow it");
  await expect(calls(master)).toContainText("Bors");
  await master.press(calls(master).getByRole("button").last());
  await expectAt(screen, "Bors", 8, 2);
});

test("a foe who slips out of sight leaves a mark, and a phone has the picture after a reload", async ({ evening }) => {
  const master = await evening.start(LAPTOP);
  const vera = await evening.seat("Vera");
  await master.open("#/fights");
  await master.tap("New fight", "Add", "Vera", "Orc", "Done", master.words["fight-menu"], "Map");
  await choose(master, HUT);
  await master.tap("Done", "Done");
  await tapCell(master, 1, 3);
  await tapCell(master, 6, 6);
  await master.tap("Start", "Roll");
  await master.tap("Start");
  await vera.go("Fight");
  await expect(vera.page.locator(".map-stage image")).toBeVisible();
  await expect(token(vera, "Orc")).toHaveCount(0);
  await drag(master, centre(6, 6), centre(1, 8));
  await expectAt(vera, "Orc", 1, 8);
  await drag(master, centre(1, 8), centre(7, 2));
  await expect(token(vera, "Orc")).toHaveClass(/last-seen/);
  await vera.reload();
  await expectAt(vera, "Orc", 1, 8);
  await expect(vera.page.locator(".map-stage image")).toBeVisible();
});

test("a file's walls and picture come back from a backup, and a bad file leaves the map", { tag: "@core" }, async ({ player, stranger }) => {
  await tryMap(player);
  const before = await wallCount(player);
  await player.tap("Draw", "This map");
  await choose(player, HUT.subarray(0, 400));
  await expect(player.dialog).toContainText("cut short");
  await player.tap("Close", "This map");
  expect(await wallCount(player)).toBe(before);
  await choose(player, HUT);
  await expect(player.dialog).toContainText("outside the picture: 2");
  await player.tap("Done");
  await expect(player.page.locator(".map-stage image")).toBeVisible();
  await player.tap("This map", "Share");
  await expect(player.dialog).toContainText("A link leaves the map’s picture out.");

  await player.open("#/data");
  const backup = await player.download("Back up");
  await stranger.open("#/import");
  await stranger.choose(backup);
  await stranger.tap("Import");
  await stranger.go("Fight");
  await stranger.reload();
  await expect(stranger.page.locator(".map-stage image")).toHaveAttribute("href", /^data:image\/jpeg/);
  expect(await wallCount(stranger)).toBe(10);
});

test("a picture is scaled by a known length, and what is drawn is changed, moved, erased, undone and kept", async ({ player }) => {
  await player.open("#/fights");
  await player.tap("New fight", player.words["fight-menu"], "Map");
  await choose(player, Buffer.from(JSON.parse(HUT).image, "base64"), "hut.png");
  await expect(player.control("Scale")).toHaveAttribute("aria-pressed", "true");
  await drag(player, [600, 600], [3000, 600]);
  await player.fill("That length, in yards", "7,9");
  await player.tap("Done", "This map", "Name and size");
  await expect(player.dialog.getByLabel("Cells across")).toHaveValue("12");
  await player.tap("Close", "Room");
  await tapAt(player, [270, 180]);
  await tapAt(player, [750, 660]);
  await player.tap("Select");
  await tapAt(player, [500, 180]);
  await player.tap("All alike", "Low");
  await expect(player.page.locator(".masonry.low")).toHaveAttribute("d", /^M270 /);
  await drag(player, [480, 180], [720, 180]);
  await expect(player.page.locator(".masonry.low")).toHaveAttribute("d", /^M510 /);
  await player.tap("Erase the selected");
  await expect(walls(player)).toHaveCount(0);
  await player.tap("Undo", "This map", "Keep a copy");
  await player.open("#/fights");
  await player.tap("New fight", player.words["fight-menu"], "Map", "hut");
  expect(await wallCount(player)).toBe(4);
});

test("two fingers pan and pinch the map and never the page", async ({ page, player }) => {
  await tryMap(player);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...xs) => session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 120, id })) });
  const across = async () => (await pixel(player, [120, 0]))[0] - (await pixel(player, [0, 0]))[0];
  const before = await across();
  await touch("touchStart", 150, 230);
  for (const by of [10, 20, 30, 40]) await touch("touchMove", 150 - by, 230 + by);
  await touch("touchEnd");
  await expect.poll(across).toBeCloseTo(2 * before, 0);
  expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
  await expectAt(player, "Archer", 2, 6);
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a turn is played and a wall drawn by keyboard, and a list says who is where", async ({ page, player }) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key, { delay: 30 });
    };
    await tryMap(player);
    await page.getByRole("application").focus();
    await press("ArrowRight", "ArrowRight");
    await expect(page.locator(".map > [role=status]")).toHaveText("column 5, row 7, grass");
    await press("Enter", "Enter");
    await expectAt(player, "Archer", 4, 6);
    await press("l");
    await expect(player.control("Orc 1", player.dialog)).toContainText("8 yards, east · Stone wall 30: waist down");
    await player.tap("Orc 1");
    await press("r");
    await expect(player.control("Apply")).toBeEnabled();
    await press("Enter");
    await expect(player.result).toContainText("Applied");

    const before = await wallCount(player);
    await press("d");
    await page.getByRole("application").focus();
    await press("Enter", "ArrowDown", "ArrowDown", "Enter");
    await expect.poll(() => wallCount(player)).toBe(before + 1);
  });

  test("an area strikes all in it, the odds use the map's cover, and the list stays a tap away", async ({ page, player }) => {
    await tryMap(player);
    await tapCell(player, 11, 5);
    await player.go("Odds");
    await expect(page.locator(".odds")).toContainText("cover: 30");
    await player.go("Fight");
    await tapCell(player, 11, 6);
    await player.tap("Area");
    await expect(panel(player)).toContainText("Orc 1, Wolf");
    await player.tap("Attack");
    await player.fill("Damage dice, with any bonus", "30");
    await player.tap("Roll", "Apply: 2 blows");
    await player.go("Fight");
    await expect(token(player, "Wolf").locator(".lying")).toBeVisible();
    await player.tap("List");
    await player.go("Sheet");
    await player.go("Fight");
    await expect(page.locator(".roster")).toBeVisible();
    await player.tap("Map", "Undo");
    await expect(token(player, "Wolf").locator(".lying")).toHaveCount(0);
  });
});
