import { calls, expect, expectLive, struck } from "./table.js";

/** Visits the live table's screens and dialogs on three devices, and calls `look` with a name and a page for each. */
export async function tableTour(evening, locale, look) {
  const on = (device) => async (name, ...ids) => {
    await device.tapWords(...ids);
    await look(name, device.page);
    if (await device.dialog.count()) await device.tapWords("close");
  };
  const visitor = await evening.device({ locale });
  const { words } = visitor;
  await visitor.open("#/table");
  await on(visitor)("entrance");
  await on(visitor)("relays", "change-relays");
  await on(visitor)("scan", "scan-code");
  await visitor.open("#/campaigns");
  await on(visitor)("campaigns");
  await on(visitor)("new-campaign", "new-campaign");
  await on(visitor)("delete-campaign", "delete");

  const master = await evening.start({ locale });
  await on(master)("started");
  const vera = await evening.knock("Vera", { locale });
  await on(vera)("knocking");
  await master.go(words["nav-fight"]);
  await on(master)("knock");
  await master.tapWords("admit");
  await expectLive(vera);
  await visitor.open(evening.link);
  await on(visitor)("join");
  await on(visitor)("join-nobody", "bring-nobody");
  await visitor.tapWords("join");
  await on(master)("other-answers", "other-answers");
  await master.tapWords("admit", "name-sample_fight");
  await master.press(master.control(words["add-combatants"], master.page.locator(".fight")));
  await master.tap("Vera");
  await on(master)("add");
  await master.press(master.control(words.attack, master.page.locator(".fight")));
  await master.tap("Vera");
  await master.key(9);
  await master.press(master.control(words["name-left_leg"], master.page.locator(".hit")));
  await master.press(master.page.locator(".hit footer .primary"));
  await expect(struck(vera)).toBeVisible();
  await on(vera)("struck-sheet");
  await vera.go(words["nav-fight"]);
  await on(vera)("struck-order");
  await vera.press(struck(vera).getByRole("button").first());
  await on(vera)("arithmetic");
  await on(visitor)("stage");
  await master.go(words["nav-fight"]);
  await on(master)("fight");

  await master.go(words["nav-table"]);
  await master.press(master.page.getByLabel(words["approve-each"]));
  await master.page.locator(".seats").scrollIntoViewIfNeeded();
  await on(master)("seats");
  await master.tap("Vera");
  await on(master)("seat");
  await on(master)("close-table", "close-table");
  await vera.press(vera.control(words.attack, vera.page.locator(".order")));
  await look("targets", vera.page);
  await vera.tapWords("name-wolf");
  await vera.key(6);
  await vera.press(vera.control(words["name-torso"], vera.page.locator(".hit")));
  await on(vera)("attack");
  await vera.press(vera.page.locator(".hit footer .primary"));
  await on(vera)("attack-waiting");
  await vera.go(words["nav-table"]);
  await on(vera)("own-table");
  await on(vera)("leave", "leave-table");
  await master.go(words["nav-fight"]);
  await expect(calls(master)).toBeVisible();
  await on(master)("asked");
}
