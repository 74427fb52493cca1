import { chance, expectWhole, headline } from "./forecast.js";
import { tryMap } from "./map.js";
import { expect } from "./player.js";

/** Visits the screens that a game's file shapes, in the game at `place` in the list. */
export async function gameTour(player, place, look) {
  const { page, words } = player;
  const peek = (...stop) => player.peek(look, ...stop);
  const visit = async (name, shown) => {
    await player.open(`#/${name}`);
    await page.locator(shown).first().waitFor();
    await look(name);
  };

  await player.open("#/more");
  await player.tapWords("which-game");
  await player.press(player.dialog.locator(".row").nth(place));
  await expect(page.locator(".screen.sheet")).toBeVisible();
  await player.reload();
  await look("sheet");
  await peek("profile", "edit");
  await peek("armor", "add-armor");
  await peek("effects", "add-effect");
  await player.turnTo(words.skills);
  await look("skills");
  await player.tapWords("i-am-hit");
  await look("hit");
  await visit("quick", ".scratch");
  await visit("rules", ".rules .card");
  await visit("catalogue", ".content .row");
  await visit("odds", ".odds .card");

  await player.open("#/fight");
  await player.tapWords("name-sample_fight");
  await chance(player);
  await look("fight");
  await peek("bestiary", "add-combatants");
  await player.press(player.control(words.attack, page.locator(".fight")));
  await player.press(player.dialog.locator(".kinds button").first());
  await expect(page.locator(".to-hit")).toBeVisible();
  await look("attack");
  await player.tapWords("attack-roll");
  await look("attack-roll");
  await player.tapWords("that-hits");
  await player.press(page.locator(".hit footer .primary"));
  await look("rolled");

  await tryMap(player);
  await chance(player);
  await look("map");
  await player.press(headline(player));
  await expectWhole(player);
  await look("forecast");
  await visit("log", ".log");
}
