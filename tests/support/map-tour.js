import { token, tryMap } from "./map.js";

/** Visits the map's panels and dialogs in the player's language, and calls `look` with a name for each. */
export async function mapTour(player, look) {
  const { page, words } = player;
  const peek = (...stop) => player.peek(look, ...stop);

  await tryMap(player);
  await look("map");
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await look("move");
  await player.tapWords("area");
  await look("area");
  await player.tapWords("cancel", "who-is-where");
  await look("who-is-where");
  await player.tap(words["name-wolf"]);
  await look("target");
  await peek("aim", "take-aim");
  await player.tapWords("real-dice");
  await look("whole-form");
  await player.go(words["nav-fight"]);
  await token(player, words["name-wolf"]).waitFor();
  await player.tapWords("who-is-where", "name-wolf", "roll");
  await look("rolled");
  await player.tapWords("draw", "tool-tree");
  await look("draw");
  await player.tapWords("tool-ground");
  await look("ground");
  await peek("menu", "map-menu");
  await peek("size", "map-menu", "name-and-size");
  await peek("maps", "map-menu", "another-map");
}
