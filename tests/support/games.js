// The games that are shipped, and playing any of them with the app's dice.
import { expect } from "./player.js";

export const GAMES = ["Cyberpunk 2020", "Cyberpunk RED", "The Witcher", "Mythras", "Warhammer Fantasy 4", "GURPS 4"].map((game) => `For ${game}`);

/** To the sample's sheet in a new campaign of `game`. */
export async function chooseGame(player, game) {
  await player.open("#/more");
  await player.tapWords("which-game");
  await player.tap(game);
  await expect(player.page.locator(".toast")).toContainText(game);
}

const isShown = (player, name) => player.control(name).isVisible();

async function clearTheWay(master) {
  for (const name of ["Reload", "Allow it anyway"]) {
    if (await master.control(name, master.result).isVisible()) await master.press(master.control(name, master.result));
  }
}

/** From the fight to the hit form, against the first foe who stands. */
export async function beginAttack(master) {
  await master.tapInView("Attack");
  await master.press(master.dialog.locator(".kinds button").first());
  await expect(master.page.locator(".to-hit")).toBeVisible();
}

/** Rolls whatever the blow lacks, and applies it. What the game forbids is allowed, so that any dice will do. */
export async function finishAttack(master) {
  const apply = master.page.locator(".hit footer .primary");
  await expect(async () => {
    if (await master.dialog.count()) await master.tap("Not critical");
    await clearTheWay(master);
    if (await apply.isDisabled()) await master.press(master.control("Roll", master.page.locator(".keypad")));
    await expect(apply).toBeEnabled({ timeout: 500 });
    await expect(master.dialog).toBeHidden({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await master.press(apply);
}

/** A blow that the players say hits, for so much in all, on the trunk. */
export async function strikeFor(master, damage) {
  await beginAttack(master);
  await master.tap("Attack roll", "That hits");
  await clearTheWay(master);
  if (await isShown(master, "Type the total")) await master.tap("Type the total");
  await master.key(damage);
  await master.press(master.page.locator(".hit .target").getByRole("button", { name: /^(Torso|Body|Chest),/ }));
  await finishAttack(master);
}

/** Rolls the saves that are due in the fight. In some games the mortally wounded stand until they fail one. */
export async function rollSaves(master) {
  const owing = master.page.locator(".combatant").filter({ hasText: "Due: " });
  for (let left = await owing.count(); left > 0; left -= 1) {
    await master.press(owing.nth(left - 1).locator(".who"));
    const roll = master.dialog.getByRole("button", { name: /^Roll: / });
    await expect(master.dialog).toBeVisible();
    for (let rolls = 0; rolls < 4 && (await roll.count()); rolls += 1) await master.press(roll.first());
    await master.page.keyboard.press("Escape");
    await expect(master.dialog).toBeHidden();
  }
}

/** Ends the turn, and rolls initiative if a round that has ended asks for it. */
export async function nextTurn(master) {
  await master.go("Fight");
  await master.press(master.page.locator(".fight footer button").last());
  await master.page.waitForTimeout(100);
  if (await master.dialog.count()) await master.tap("Start");
}
