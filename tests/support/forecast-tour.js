import { chance, expectWhole, headline, prepareAmbush } from "./forecast.js";

/** Prepares a fight and plays a group's turn in the player's language, and calls `look` with a name for each stop. */
export async function forecastTour(player, look) {
  const { page, words } = player;

  await prepareAmbush(player, { wolf: 1 });
  await chance(player);
  await look("bestiary");
  await player.peek(look, "names", "give-names");
  await player.tapWords("add-combatants", "quick-enemy");
  await player.dialog.locator("summary").click();
  await look("quick-enemy");
  await player.tapWords("close");
  await player.peek(look, "foe-list", "add-combatants", "import-foes");
  await player.tapWords("fight-menu", "secret-notes");
  await player.fill(words["secret-notes"], "The miller is in on it.");
  await player.tapWords("save");
  await chance(player);
  await look("prepared");
  await player.peek(look, "group-menu", "whole-group");

  await player.press(headline(player));
  await expectWhole(player);
  await look("report");
  await player.peek(look, "tactics", "tactics");
  await player.tapWords("watch-one");
  await look("run");
  await player.open("#/odds");
  await page.locator(":is(.forecast, .forecast-line a)[aria-busy=false]").waitFor({ timeout: 60_000 });
  await look("odds");

  await player.go(words["nav-fight"]);
  await player.tapWords("start-fight");
  await player.dialog.getByRole("textbox", { name: words["name-bandit"] }).fill("30");
  await player.tapWords("start-fight");
  await look("running");
  await player.press(page.locator("footer .primary").first());
  await look("group-turn");
  await player.press(page.locator(".group-turn .log button").first());
  await look("member");
}
