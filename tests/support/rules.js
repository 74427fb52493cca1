// Changes to the group's rules that several tests begin with.

/** Puts the Humanoid on one ten-sided die, with a head that doubles. It ends at the question of whom to update. */
export async function putOnOneDie(player) {
  const { dialog, words } = player;
  await player.open("#/rules/location");
  await player.tap(`${words.edit}: ${words["name-humanoid"]}`);
  await player.fill(words["location-dice"], "1d10");
  for (const [part, numbers] of ["1", "2-4", "5", "6", "7 8", "9 10"].entries()) await dialog.getByLabel(words.numbers, { exact: true }).nth(part).fill(numbers);
  await dialog.getByLabel(words.multiplier, { exact: true }).first().fill("2");
  await player.tapWords("save");
}
