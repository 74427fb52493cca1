// Preparing a fight, and its forecast.
import { expect } from "@playwright/test";

export const headline = (player) => player.page.locator(".forecast-line a").last();

/** The party's chance in percent, once the headline has settled. */
export async function chance(player) {
  await expect(headline(player)).toHaveAttribute("aria-busy", "false");
  return Number((await headline(player).textContent()).match(/(\d+)\s?%/)[1]);
}

export const expectWhole = (player) => expect(player.page.locator(".forecast")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });

/** In the Add dialog: `count` taps on the card of a foe, by its name's id. */
export async function addFoes(player, id, count = 1, { asAGroup = false } = {}) {
  const card = player.dialog.locator(".foe-cards > li").filter({ has: player.page.getByText(player.words[`name-${id}`], { exact: true }) });
  // Clear of the headline at the foot, so that the tap lands where `press` takes it to.
  await card.evaluate((item) => item.scrollIntoView({ block: "center" }));
  for (let added = 0; added < count; added += 1) await player.press(card.locator("button.foe"));
  if (asAGroup) await player.press(card.getByRole("checkbox"));
}

/** The sample character and three guards, against a group of four bandits and `others`. The Add dialog stays open. */
export async function prepareAmbush(player, others = {}) {
  const side = (id) => player.press(player.control(player.words[id], player.dialog.getByRole("group", { name: player.words.side })));
  await player.open("#/fights");
  await player.tapWords("new-fight", "add-combatants", "name-ilona");
  await side("party");
  await addFoes(player, "town_guard", 3);
  await side("foes");
  await addFoes(player, "bandit", 4, { asAGroup: true });
  for (const [id, count] of Object.entries(others)) await addFoes(player, id, count);
}
