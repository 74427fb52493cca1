// The sample fight's order is Archer, Orc 1, Wolf, Knight, Orc 2. Each test begins on Orc 1's turn.
import { expectTurn, names, row } from "./support/fight.js";
import { expect, test } from "./support/player.js";

const acted = (player) => player.page.locator(".who:has(.acted) > :first-child");
const heading = (player) => player.page.getByRole("heading", { level: 1 });

async function expectTurns(player, ...turns) {
  for (const name of turns) {
    await player.tap("Next");
    await expectTurn(player, name);
  }
}

test.beforeEach(async ({ player }) => {
  await player.open("#/fight");
  await player.tap("Sample fight", "Next");
});

test("the list shows who has acted, and a move or a cleared initiative costs nobody a turn", async ({ player }) => {
  await player.tap("Orc 1", "Later", "Close", "Archer", "Initiative");
  await player.fill("Archer", "");
  await player.tap("Save");
  await player.reload();
  await expect(names(player)).toHaveText(["Wolf", "Orc 1", "Knight", "Orc 2", "Archer"]);
  await expect(acted(player)).toHaveText(["Archer"]);
  await expectTurns(player, "Wolf", "Knight", "Orc 2");
  await expect(acted(player)).toHaveText(["Wolf", "Orc 1", "Knight", "Archer"]);
  await expectTurns(player, "Wolf");
  await expect(acted(player)).toHaveCount(0);
});

test("a turn is given back by hand", async ({ page, player }) => {
  await player.tap("Archer");
  await page.getByRole("checkbox", { name: "Has had their turn" }).uncheck();
  await player.tap("Close");
  await expectTurns(player, "Archer", "Wolf");
});

test("a delayer steps in after a turn, or else acts last", { tag: "@core" }, async ({ player }) => {
  await player.tap("Delay: Orc 1", "Delay: Wolf");
  await expectTurn(player, "Knight");
  await player.tap("Step in: Wolf");
  await expectTurn(player, "Wolf");
  await expectTurns(player, "Orc 2", "Orc 1");
  await expect(player.control("Delay")).toHaveCount(0);
  await expectTurns(player, "Archer");
});

test("the fled and the surrendered are passed over, and decide the fight", async ({ player }) => {
  await player.tap("Wolf", "Fled", "Close", "Orc 2", "Surrendered", "Close");
  await expectTurns(player, "Knight", "Archer");
  await expect(row(player, "Wolf")).toContainText("Fled");
  await player.tap("Orc 1", "Fled", "Close", "Fight over");
  await expect(player.page.getByText("Reopening brings back no stun or cover")).toBeAttached();
});

test("initiative is asked for each round, and what is not entered again stands", async ({ player }) => {
  await player.tap("More", "Rules", "Turns", "Each round");
  await player.go("Fight");
  await player.tap("Next", "Next", "Next", "Next", "Close");
  await expect(heading(player)).toContainText("Round 1 is over");
  await player.tap("Undo", "Next");
  await player.fill("Knight", "30");
  await player.tap("Start the round");
  await expect(heading(player)).toContainText("Round 2");
  await expect(names(player)).toHaveText(["Knight", "Archer", "Orc 1", "Wolf", "Orc 2"]);
  await expectTurn(player, "Knight");
});

test("someone who is only a name ambushes, and is stunned", async ({ page, player }) => {
  await player.tap("Add", "Only a name");
  await player.fill("Name", "Bea");
  await player.tap("Save", "Fight options");
  await page.getByLabel("Ambush", { exact: true }).selectOption("This side ambushes: Party");
  await player.tap("Close");
  await expectTurns(player, "Wolf", "Knight", "Orc 2", "Bea");
  await player.tap("Attack", "Wolf", "Stab", "Torso");
  await expect(player.control("Surprise")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Which dice?", "2d6");
  await expect(player.result).toContainText("12 against 2");

  await player.go("Fight");
  await player.tap("Next", "Bea");
  await page.getByLabel("Stun", { exact: true }).selectOption("Stunned for 1 turn");
  await player.tap("Close");
  await expectTurns(player, "Orc 1", "Wolf", "Knight", "Orc 2", "Archer");
  await expect(row(player, "Bea")).toContainText("Passed over");
});

test("taking back a kill keeps the round, and says whose turn stays lost", async ({ player }) => {
  await player.tap("Attack", "Wolf", "Type the total");
  await player.key(99);
  await player.tap("Torso", "Apply");
  await expectTurns(player, "Knight", "Orc 2", "Archer");
  await player.tap("Log", "Orc 1 fells Wolf", "Remove");
  await expect(player.dialog).toContainText("These have still lost one: Wolf.");
  await player.tap("Confirm");
  await player.go("Fight");
  await expect(heading(player)).toContainText("Round 2");
  await expectTurns(player, "Orc 1", "Wolf");
});

test("a hero in two fights is warned of, and Next after their hit stays in the fight on show", async ({ page, player }) => {
  await player.tap("Add", "Ilona", "Close", "Round 1", "New fight", "Add", "Ilona", "Bear", "Done");
  await expect(page.getByRole("note")).toContainText("Sample fight: Ilona");
  await player.tap("Start");
  await player.fill("Ilona", "30");
  await player.tap("Start");
  for (const [fight, target, next] of [["Fight", "Bear", "Bear"], ["Sample fight", "Wolf", "Wolf"]]) {
    await player.tap("Round 1");
    await player.press(player.control(fight, page.locator(".content")));
    await player.tap(target, "Attack them");
    await player.press(page.locator(".ends .picker").first());
    await player.tap("Ilona", "Roll", "Apply", `Next: ${next}`);
    await expectTurn(player, next);
  }
});

test("a copy that is kept outlasts its fight, and one that was only taken out does not", async ({ page, player }) => {
  await player.tap("Wolf", "Take out", "More", "Characters", "Keep: Orc 2");
  await player.go("Fight");
  await player.tap("Fight options", "Remove", "More", "Characters");
  await expect(page.locator(".character b")).toHaveText(["Ilona", "Orc 2"]);
});

test("a summary has what happened in its fight alone, and those who were only a name", async ({ page, player }) => {
  await player.go("Sheet");
  await player.takeBlow("Stab", 6, "Right leg");
  await player.tap("Apply", "Fight", "Add", "Ilona", "Only a name");
  await player.fill("Name", "Bea");
  await player.tap("Save", "Attack", "Ilona");
  await player.key(5);
  await player.tap("Left leg", "Apply");
  await player.go("Fight");
  await player.tap("Fight options", "Fight over");
  const summary = await page.locator(".summary").innerText();
  expect(summary).toMatch(/Hit points: 7 \/ 16, 7 wound damage\s+Repairs due: Leather leggings \(left leg 3\/4\)\s+Bea/);
  await player.press(page.locator(".summary").getByRole("link", { name: "Ilona" }));
  await player.takeBlow("Stab", 19, "Head");
  await player.tap("Apply", "Fight");
  await expect(page.locator(".summary")).toHaveText(summary, { useInnerText: true });
});
