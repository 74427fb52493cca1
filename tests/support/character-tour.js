/** Visits the screens of skills, the pack, dice, the attack roll, places and loot. */
export async function characterTour(player, look) {
  const { page, words } = player;
  const peek = (...stop) => player.peek(look, ...stop);
  const within = (selector) => (id) => player.press(player.control(words[id], page.locator(selector)));
  const [onHit, onFight] = [within(".hit"), within(".fight")];

  await player.open();
  await player.turnTo(words.skills);
  await player.tap(`${words.roll}: ${words["name-swords"]}`);
  await look("skills");
  await peek("check", "name-healing");
  await peek("levels", "edit-skills");
  await peek("own-skill", "edit-skills", "own-skill");
  await player.turnTo(words.notes);
  await page.getByLabel(words["choose-portrait"]).setInputFiles({ name: "me.png", mimeType: "image/png", buffer: await page.screenshot() });
  await page.locator(".likeness img").waitFor();
  await look("notes");
  await player.turnTo(words.pack);
  await player.tapWords("add-item");
  await player.dialog.getByRole("textbox").first().fill("Bodkins");
  await player.fill(words["how-many"], "12");
  await player.tapWords("piercing-ammunition");
  await look("item");
  await player.tapWords("save", "add-counter", "name-luck");
  await player.fill(words.maximum, "3");
  await player.tapWords("refill-at-rest");
  await look("counter");
  await player.tapWords("save");
  await look("pack");
  await peek("amount", "name-bandages");

  await player.open("#/dice");
  await player.fill(words["nav-dice"], "2d10!+3");
  await player.tapWords("roll", "roll");
  await look("dice");
  await page.locator(".spread").scrollIntoViewIfNeeded();
  await look("distribution");
  await peek("real-dice", "real-dice");
  await peek("name-dice", "save-dice");

  await player.open("#/fight");
  await player.tapWords("name-sample_fight");
  await look("offer");
  await player.open("#/rules/checks");
  await player.tapWords("roll-rolled");
  await look("check-rules");
  for (const table of ["check-dice", "skills"]) {
    await player.tap(`${words.edit}: ${words[table]}`);
    await look(`edit-${table}`);
    await player.tapWords("close");
  }
  await player.open("#/fight");
  await onFight("add-combatants");
  await peek("rated-enemy", "name-ilona", "quick-enemy");
  await player.tapWords("fight-menu", "places", "add-place");
  await player.dialog.getByRole("combobox").selectOption({ index: 1 });
  await look("place");
  await player.tapWords("save");
  await look("places");
  await player.tapWords("move-here", "name-wolf", "go-on");
  await look("fight-places");
  await onFight("attack");
  await player.tapWords("name-wolf");
  await look("to-hit-empty");
  await peek("to-hit-details", "attack-roll");
  for (const number of [11, 3, 6]) await player.key(number);
  await onHit("name-head");
  await look("to-hit");
  await player.tapWords("attack-roll", "that-misses");
  await look("to-hit-miss");
  await player.tapWords("attack-roll", "that-misses");
  await player.press(page.locator(".hit footer .primary"));
  await player.open("#/characters");
  await player.tapWords("name-ilona");
  await player.turnTo(words["tab-combat"]);
  await player.tap(`${words.attack}: ${words["name-short_bow"]}`, words["name-wolf"]);
  await look("quiver");

  await player.open("#/odds");
  await player.tapWords("what-if");
  await look("odds-to-hit");
  await player.open("#/fight");
  await onFight("name-orc");
  await player.tapWords("surrendered", "close", "fight-menu", "fight-over");
  await page.getByRole("region", { name: words.loot }).scrollIntoViewIfNeeded();
  await look("loot");
  await peek("hand-out", "name-silver");
  await peek("award", "give-to-all");
  await peek("party", "choose-party");
}
