import { expect, test } from "./support/player.js";

async function create(player, name) {
  await player.open("#/campaigns");
  await player.tap("New campaign");
  await player.fill("Name", name);
  await player.tap("Save");
  await player.expectHitPoints("16 / 16");
}

async function switchTo(player, name) {
  await player.open("#/campaigns");
  await player.tap(name);
  await expect(player.control(name)).toContainText("Open now");
  await player.go("Sheet");
}

test("each campaign has its own sheets, Undo and log, and the open one stays open", { tag: "@core" }, async ({ player }) => {
  await player.hitApplyReload(9, "Left leg", "9 / 16");
  await create(player, "Winter war");
  await expect(player.control("Undo")).toBeDisabled();
  await player.hitApplyReload(5, "Left leg", "13 / 16");
  await player.open("#/campaigns");
  expect(JSON.parse(await player.download("Back up")).log).toHaveLength(1);
  await switchTo(player, "My campaign");
  await player.expectHitPoints("9 / 16");
  await player.tap("Undo");
  await switchTo(player, "Winter war");
  await player.expectHitPoints("13 / 16");
});

test("a campaign is renamed and deleted, and two tabs each keep their own", async ({ player }) => {
  await player.hitApplyReload(9, "Left leg", "9 / 16");
  const other = await player.secondTab();
  await create(player, "Winter war");
  await other.reload();
  await other.expectHitPoints("9 / 16");
  await player.open("#/campaigns");
  await player.tap("Rename");
  await player.fill("Name", "Spring thaw");
  await player.tap("Save");
  await expect(player.control("Spring thaw")).toContainText("Open now");
  await player.tap("Delete", "Delete for good");
  await expect(player.control("Spring thaw")).toBeHidden();
  await player.reload();
  await expect(player.page.getByRole("main").locator(".row")).toHaveText([/^My campaign/]);
  await player.go("Sheet");
  await player.expectHitPoints("9 / 16");
});

test("a tab whose campaign is deleted in another says so, and does not bring it back", async ({ player }) => {
  await create(player, "Winter war");
  const other = await player.secondTab("#/campaigns");
  await other.tap("Delete", "Delete for good");
  await expect(player.page.locator(".toast")).toContainText("deleted in another tab");
  await player.hitApplyReload(9, "Left leg", "9 / 16");
  await player.open("#/campaigns");
  await expect(player.page.getByRole("main").locator(".row")).toHaveText([/^My campaign/]);
});

test("a backup holds every campaign with its named dice, and restores them as campaigns", { tag: "@core" }, async ({ player, stranger }) => {
  await player.hitApplyReload(9, "Left leg", "9 / 16");
  await player.go("Dice");
  await player.tap("Name them");
  await player.dialog.getByRole("textbox").fill("Sword");
  await player.tap("Save");
  await create(player, "Winter war");
  await player.hitApplyReload(5, "Left leg", "13 / 16");
  const backup = await player.download("More", "Your data", "Back up");

  await stranger.open("#/import");
  await stranger.choose(backup);
  await stranger.tap("Import");
  await stranger.expectHitPoints("13 / 16");
  await switchTo(stranger, "Restored campaign");
  await stranger.expectHitPoints("9 / 16");
  await stranger.tap("Dice", "Sword", "More", "Import");
  await stranger.choose(backup);
  await expect(stranger.page.getByLabel("Winter war 2")).not.toBeChecked();
  await expect(stranger.page.getByText("This backup is older than what is here.")).toBeVisible();
});

test("another campaign's backup becomes a campaign of its own", async ({ player, stranger }) => {
  await player.hitApplyReload(9, "Left leg", "9 / 16");
  await stranger.hitApplyReload(5, "Left leg", "13 / 16");
  await stranger.tap("More", "Import");
  await stranger.choose(await player.download("More", "Your data", "Back up"));
  await stranger.tap("Import", "Ilona");
  await stranger.expectHitPoints("9 / 16");
  await switchTo(stranger, "My campaign");
  await stranger.expectHitPoints("13 / 16");
});
