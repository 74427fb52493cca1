// The games that are shipped, and playing any of them with the app's dice.
import { expect } from "./player.js";

export const GAMES = ["Cyberpunk 2020", "Cyberpunk RED", "The Witcher", "Mythras", "Warhammer Fantasy 4", "GURPS 4"].map((game) => `For ${game}`);

/** From the first screen to the sample's sheet in a new campaign of `game`. */
export async function chooseGame(player, game) {
  await player.open();
  await player.tapWords("which-game");
  await player.tap(game);
  await expect(player.page.locator(".toast")).toContainText(game);
}
