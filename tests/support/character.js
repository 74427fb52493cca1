// The sheet's tabs, the pack and the attack roll.
import { expect } from "@playwright/test";

/** From the sheet: what the pack counts of each name. */
export async function expectPack(player, counts) {
  await player.turnTo("Pack");
  for (const [name, count] of Object.entries(counts)) await expect(player.control(name).locator("> b")).toHaveText(String(count));
  await player.turnTo("Combat");
}

/** From the sample's sheet: arrows for her bow, whose shots then cost 3 action points. */
export async function fillQuiver(player, count) {
  await player.turnTo("Pack");
  await player.tap("Add an item");
  await player.fill("Name", "Arrows");
  await player.fill("How many", String(count));
  await player.tap("Ammunition", "Save");
  await player.turnTo("Combat");
  await player.tap("Short bow");
  await player.fill("Cost, in action points", "3");
  await player.tap("Save");
}

export async function playWith(player, style, defence) {
  await player.open("#/rules/checks");
  await player.tap(style, defence);
}

/** Typed dice for each style and defence, against an orc's parry of 7 by a rating of 9 or so. */
export const CONTESTS = [
  { style: "Over", defence: "Passive defence", hit: [9], miss: [3] },
  { style: "Over", defence: "Rolled defence", hit: [9, 4], miss: [4, 11] },
  { style: "Under", defence: "Passive defence", hit: [6], miss: [16] },
  { style: "Under", defence: "Rolled defence", hit: [6, 15], miss: [6, 5] },
];

export async function keyAll(player, numbers) {
  for (const number of numbers) await player.key(number);
}
