// Between fights, and places.
import { expectPack } from "./support/character.js";
import { names, row } from "./support/fight.js";
import { expect, test } from "./support/player.js";

test("the party joins in one tap, a blast strikes a place, and the loot is handed out", { tag: "@core" }, async ({ page, player }) => {
  await player.open("#/characters");
  await player.tap("Ready-made", "Knight");
  await player.open("#/characters");
  await player.tap("Who is in it", "Ilona", "Knight", "Done");
  await player.open("#/fights");
  await player.tap("New fight", "Bring in the party");
  await expect(names(player)).toHaveText(["Ilona", "Knight"]);
  await player.tap("Add", "Bandit", "Bandit", "Done", "Start");
  for (const [place, field] of (await player.dialog.getByRole("textbox").all()).entries()) await field.fill(String(20 - place));
  await player.tap("Start", "Fight options", "Places", "Add a place");
  await player.fill("Name", "Bridge");
  await player.dialog.getByLabel("Cover").selectOption({ index: 1 });
  await player.tap("Save", "Move here", "Bandit", "Bandit 2", "Continue");
  await expect(row(player, "Bandit 2")).toContainText("Bridge");

  await player.returnToBlow();
  await player.tap("Blunt");
  await player.key(99);
  await player.tap("Knight", "Several targets", "All at: Bridge", "Continue", "Apply: 2 blows");
  await player.go("Fight");
  for (const bandit of ["Bandit", "Bandit 2"]) await expect(row(player, bandit)).toContainText(/down/i);
  await player.tap("Fight options", player.words["fight-over"]);
  const loot = page.getByRole("region", { name: "Loot" });
  await player.press(player.control("Silver", loot));
  await player.tap("Divide it among all", "Give to all");
  await player.fill("For each", "100");
  await player.tap("Give");
  await player.open("#/characters");
  await player.tap("Ilona");
  await expectPack(player, { Silver: 33, Experience: 100 });
});
