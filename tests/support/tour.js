import { expect } from "@playwright/test";
import { putOnOneDie } from "./rules.js";

/** Visits every screen and dialog in the player's language, and calls `look` with a name for each. */
export async function tour(player, look) {
  const { page, words } = player;
  const hit = page.locator(".hit");
  const onHit = async (...ids) => {
    for (const id of ids) await player.press(player.control(words[id], hit));
  };
  const peek = (...stop) => player.peek(look, ...stop);

  await player.arrive();
  await look("welcome");
  await player.go(words["nav-sheet"]);
  await expect(page.locator(".screen.sheet")).toBeVisible();
  await look("sheet");
  await peek("help", "help");
  await player.tapWords("i-am-hit");
  await look("hit-empty");
  await onHit("blunt");
  await player.key(15);
  await onHit("name-torso");
  await look("hit");
  await peek("adjust", "adjust");
  await player.tapWords("plain-weapon");
  await look("dealt-with");
  await player.tapWords("arrow-piercing");
  await look("hit-arrow");
  await onHit("blunt");
  await player.tapWords("surprise");
  await look("dice");
  await player.press(player.dialog.locator(".chips button").last());
  await look("hit-named-dice");
  await onHit("surprise");
  await player.key(15);
  await peek("attacker", "anyone");
  await onHit("no-cover");
  await look("cover");
  await player.tapWords("name-held_person");
  await player.fill(words["their-armor"], "6");
  await player.tapWords("flexible", "hides-parts", "name-torso");
  await look("held-person");
  await player.tapWords("save");
  await onHit("name-cover");
  await look("cover-taken");
  await player.tapWords("close");
  await player.erase(1);
  await player.key(2);
  await onHit("critical");
  await look("critical");
  await player.tap(`${words.vital} 7`);
  await look("hit-cover-first");
  await player.press(player.result.locator(".verdict"));
  await look("steps");
  await player.tapWords("close");
  await onHit("name-left_arm");
  await player.erase(2);
  await player.key(9);
  await player.press(player.control(words["attackers-strength"], hit));
  await look("strength");
  await player.tap("7");
  await player.erase(1);
  await player.key(18);
  await player.press(hit.locator(".primary"));
  await look("hit-applied");
  await onHit("name-head");
  await player.key(19);
  await player.press(hit.locator(".primary"));

  await player.tapWords("nav-sheet");
  await look("sheet-hurt");
  await peek("heal", "heal");
  await peek("repair", "repair");
  await peek("by-hand", "hit-points");
  await player.tapWords("hit-points");
  for (const id of ["wounds-label", "bruises-label"]) await player.fill(words[id], "16");
  await player.tapWords("save");
  await look("refused");
  await player.tapWords("close");
  await peek("action-points", "action-points");
  await player.press(player.control(words["name-torso"], page.locator(".sheet")));
  await look("part");
  await player.tapWords("close");
  await peek("piece", "name-mail_shirt");
  await peek("shield", "name-round_shield");
  await peek("weapon", "name-arming_sword");
  await peek("catalogue-armor", "add-armor");
  await peek("catalogue-weapons", "add-weapon");
  await look("sheet-below");
  await player.turnTo(words.notes);
  await player.fill(words.notes, "a ".repeat(10_001));
  await look("notes-refused");
  await player.fill(words.notes, "");
  await player.turnTo(words["tab-combat"]);
  await peek("profile", "edit");
  await player.tapWords("add-armor", "own-piece", "save");
  await look("piece-errors");
  await player.tapWords("close");

  await player.tap(`${words.attack}: ${words["name-short_bow"]}`);
  await onHit("arrow-piercing", "aim", "name-head");
  await player.key(13);
  await look("attack-wrong");
  await player.erase(2);
  await player.key(8);
  await look("attack-aloud");
  await player.tapWords("nav-sheet");
  await player.tap(`${words.attack}: ${words["name-arming_sword"]}`);
  await look("attack");

  await player.tapWords("nav-quick");
  await onHit("cut");
  await player.key(14);
  await player.fill(words["name-armor"], "10");
  await onHit("flexible");
  await look("quick");
  await player.go(words["nav-more"]);
  await look("more");
  await peek("keys", "keyboard");
  await player.tapWords("characters", "ready-made");
  await look("ready-made");
  await player.tapWords("name-wolf");
  await look("sheet-beast");
  await player.go(words["nav-more"]);
  await player.tapWords("characters");
  await look("characters");
  await player.tapWords("new-character");
  await look("new-character");
  await player.tapWords("save");
  await look("sheet-blank");
  for (const step of ["weapons", "skills", "pack"]) {
    await player.tapWords("go-on");
    await look(`guide-${step}`);
  }
  await player.tapWords("done");
  await fightTour(player, look, peek, onHit);
  await oddsTour(player, look);
  await dataTour(player, look, peek);
  await rulesTour(player, look, peek);
}

async function fightTour(player, look, peek, onHit) {
  const { page, words } = player;
  const onFight = (id) => player.press(player.control(words[id], page.locator(".fight")));
  const applyButton = page.locator(".hit footer .primary");

  await player.go(words["nav-fight"]);
  await look("fight-empty");
  await player.tapWords("name-sample_fight");
  await onFight("add-combatants");
  await look("add");
  await peek("quick-enemy", "quick-enemy");
  await onFight("add-combatants");
  await player.tapWords("name-ilona", "only-a-name");
  await look("guest");
  await player.tapWords("save", "fight-menu");
  await look("fight-menu");
  await peek("initiative", "initiative");
  await player.tapWords("fight-menu");
  await peek("several", "cover-several");
  await onFight("attack");
  await look("targets");
  await player.tapWords("name-ilona");
  for (const [event, ...answer] of [["disarm", "done"], ["stuck-arrow"], ["weakened", "name-health"], ["stun", "done"], ["knockdown", "done"]]) {
    await player.key(2);
    await onHit("name-right_leg", "critical");
    await player.tapWords(event);
    if (answer.length) await look(event);
    await player.tapWords(...answer);
    await look(`hit-${event}`);
    await onHit("another-blow");
  }
  await look("volley");
  await player.press(player.result.getByRole("button"));
  await look("volley-list");
  await player.tapWords("close");
  await player.press(applyButton);
  await look("volley-applied");
  await player.go(words["nav-fight"]);
  await look("fight");
  await player.tapWords("delay");
  await look("fight-delayed");
  await player.tapWords("step-in");
  await onFight("name-nameless");
  await player.tapWords("surrendered");
  await look("guest-combatant");
  await player.tapWords("close");
  await onFight("name-ilona");
  await look("combatant");
  await player.tapWords("add-effect");
  await look("add-effect");
  await player.tapWords("bleeding");
  await player.fill(words["points-a-round"], "2");
  await player.tapWords("save");
  await onFight("name-ilona");
  await player.tapWords("nav-sheet");
  await look("sheet-effects");
  await player.tapWords("pull-arrow");
  await player.fill(words["healers-skill"], "8");
  await player.fill(words["healing-check"], "15");
  await look("pull");
  await player.tapWords("close");

  await player.go(words["nav-fight"]);
  await player.tapWords("log");
  await expect(page.locator(".log .row").nth(6)).toBeAttached();
  await look("log");
  await player.press(page.locator(".log .row:has(.harm)").first());
  await look("log-entry");
  await player.tapWords("correct");
  await player.key(5);
  await look("correcting");
  await player.press(applyButton);
  await look("rehearsal");
  await player.tapWords("confirm");
  await player.go(words["nav-fight"]);
  await player.tapWords("fight-menu", "fight-over");
  await look("summary");
  await player.go(words["nav-more"]);
  await player.tapWords("fights");
  await look("fights");
}

export async function oddsTour(player, look) {
  const { page, words } = player;
  const show = async (name, selector) => {
    await expect(page.locator(".working")).toHaveCount(0, { timeout: 60_000 });
    if (selector) await page.locator(selector).last().scrollIntoViewIfNeeded();
    await look(`odds-${name}`);
  };
  await player.go(words["nav-more"]);
  await player.tapWords("odds");
  await player.press(page.locator(".sides .picker").last());
  await show("targets");
  await player.tapWords("name-ilona", "what-if", "as-new", "what-if-altered");
  await show("one-blow");
  for (const table of await page.locator("summary").all()) await table.click();
  await show("parts", "table");
  await player.press(page.locator(".odds .line > .row"));
  await show("weapons");
  await player.tapWords("close", "advice");
  await show("advice");
  await show("shield", ".ranking");
  await player.tapWords("armor-grid");
  await show("grid");
  await player.tapWords("compare", "what-if-altered");
  await player.fill(words["critical-chance"], "50");
  await player.tapWords("add-armor", "name-brigandine", "done");
  await show("what-if");
  await player.tapWords("many-blows");
  await show("curves", ".chart");
}

async function dataTour(player, look, peek) {
  const { page, words } = player;
  await player.go(words["nav-more"]);
  await player.tapWords("invite", "name-wolf");
  await look("invite");
  await player.tapWords("go-on");
  await look("share");
  const invitation = await player.download(words["save-file"]);
  await player.tapWords("close");
  await player.go(words["nav-saved"]);
  const backup = await player.download(words["back-up"]);
  await player.press(player.control(words.import, page.locator("footer")));
  await player.choose(backup.slice(0, 999));
  await expect(page.getByRole("alert")).toBeVisible();
  await look("import-refused");
  await player.choose(invitation.replace('"held_person": 10', '"held_person": 12'));
  await expect(page.locator(".arrival")).toHaveCount(2);
  await look("invitation");
  await player.tapWords("import");
  await expect(page.locator(".screen.sheet")).toBeVisible();
  await peek("share-sheet", "share");
  await player.go(words["nav-saved"]);
  await expect(player.control(words["point-import"])).toBeVisible();
  await look("data");
  await player.press(player.control(words.import, page.locator("footer")));
  const altered = JSON.parse(backup);
  for (const { character } of altered.records.map(({ record }) => record).filter(({ character }) => character)) {
    Object.assign(character, { notes: "Owes 3 gold", damage: { wounds: 1, bruises: 0 } });
  }
  await player.choose(JSON.stringify(altered));
  await expect(player.control(words["keep-both"])).toBeVisible();
  await look("import-backup");
  await player.tapWords("merge");
  await page.locator(".question").first().scrollIntoViewIfNeeded();
  await look("import-merge");
}

async function rulesTour(player, look, peek) {
  const { page, words } = player;
  const edit = (id) => player.tap(`${words.edit}: ${words[id]}`);
  const section = async (id) => (await player.go(words["nav-more"]), player.tapWords("rules", id));
  await putOnOneDie(player);
  await look("update-bodies");
  await player.tapWords("update-them", "all-rules");
  await look("rules");
  await player.tapWords("which-game");
  await look("games");
  await page.keyboard.press("Escape");
  await player.tapWords("make-own");
  await look("own-game");
  for (const [id, table] of [["on-protection", "name-cover"], ["on-halving", "on-halving"], ["on-criticals", "on-criticals"], ["characters", "formulas"], ["wound-levels", "wound-levels"]]) {
    await section(id);
    await look(id);
    await edit(table);
    await look(`edit-${table}`);
    await player.tapWords("close");
  }
  await player.tapWords("yes");
  await section("on-turns");
  await look("on-turns");
  await section("on-location");
  await look("bodies");
  await player.tapWords("new-body", "add-part");
  await player.dialog.getByLabel(words.numbers).last().fill("10, 11");
  await look("body-editor");
  await player.dialog.getByLabel(words.numbers).last().fill("");
  await player.tapWords("save");
  for (const [index, body] of [[3, "winged"], [4, "one-part"], [5, "tiles"]]) {
    await player.go(words["nav-sheet"]);
    await player.tapWords("edit", "change-body");
    await player.dialog.getByRole("combobox").first().selectOption({ index: body === "winged" ? 2 : index - 1 });
    if (body === "winged") await look("change-body");
    await player.tapWords("save");
    await page.locator(".armor").scrollIntoViewIfNeeded();
    await look(body);
  }
  await player.tapWords("i-am-hit");
  for (const id of ["cut", "name-left_leg"]) await player.press(player.control(words[id], page.locator(".hit")));
  await player.key(13);
  await look("hit-tiles");

  await player.go(words["nav-more"]);
  await player.tapWords("catalogue");
  await look("catalogue");
  await peek("catalogue-item", "name-sabre");
  await player.tapWords("import-list");
  await player.choose(Buffer.from("N\xe9v;Sebz\xe9s;T\xedpus;\xc1r\nFokos;2k6;v\xe1g\xf3;3\nBot;k;z\xfaz\xf3;1", "latin1"));
  await expect(player.dialog.getByRole("listitem")).toHaveCount(2);
  await look("list-preview");
  await player.choose("Name;RS;Material;Parts\nWams;3;Filz;Rumpf");
  await player.dialog.getByLabel(words["header-row"]).selectOption({ index: 1 });
  await player.dialog.getByLabel("RS (3)").selectOption(words.protection);
  await look("list-columns");
  await player.dialog.getByRole("listitem").scrollIntoViewIfNeeded();
  await look("list-words");
}
