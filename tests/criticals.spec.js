// What the events ask and show, and each way out, for a player alone.
import { expect, test } from "./support/player.js";

/** Takes a stab of 6 in the leather leggings, which deals 2, as far as choosing `event`. */
async function critical(player, event) {
  await player.open();
  await player.takeBlow("Stab", 6, "Left leg");
  await player.tap("Critical", event);
}

const effects = (player) => player.page.getByRole("region", { name: "Effects" });

test("a vital hit through a gap is told as a loss of critical hit points", async ({ player }) => {
  await critical(player, "Vital hit through a gap");
  await player.tap("Apply");
  await expect(player.control("Critical hit points −6")).toContainText("Applied");
});

test("a critical that needs the attacker's Strength takes three more taps", async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 3, "Head");
  player.taps = 0;
  await player.tapInView("Critical", "Vital hit 7", "9");
  expect(player.taps).toBe(3);
  await expect(player.control("3 wound damage")).toBeVisible();
});

test("a disarm says where the weapon lands, forbids its use, and ends with picking it up", async ({ page, player }) => {
  await critical(player, "Disarm");
  await player.press(player.control("4", page.getByRole("group", { name: "Distance d6" })));
  await player.press(player.control("6", page.getByRole("group", { name: "Direction d6" })));
  await player.tap("Done");
  await expect(player.result).toContainText("Arming sword dropped: 3 yards, front left");
  await player.tap("Apply", "Sheet", "Attack: Arming sword");
  await expect(player.result).toContainText("That weapon has been dropped.");
  await player.tap("Sheet", "Pick up", "Attack: Arming sword");
  await expect(player.result).toContainText("Type what the dice add up to");
});

test("a disarmed bite is restored by first aid", async ({ player }) => {
  await player.open("#/characters");
  await player.tap("Ready-made", "Wolf");
  await player.takeBlow("Stab", 3, "Head");
  await player.tap("Critical", "Disarm", "Apply", "Sheet");
  await expect(effects(player)).toContainText("Bite unusable until first aid");
  await player.tap("First aid");
  await expect(effects(player)).not.toContainText("Bite");
});

test("a knockdown draws another cell while they are taken, cannot repeat, and ends with standing up", async ({ player }) => {
  await critical(player, "Knockdown");
  const cells = new Set();
  for (let taken = 0; taken < 6; taken += 1) {
    cells.add(await player.dialog.locator(".outcome").textContent());
    await player.tap("That cell is taken");
  }
  expect(cells.size).toBe(6);
  await player.tap("Done", "Apply", "Critical");
  await expect(player.control("Knockdown", player.dialog)).toBeDisabled();
  await expect(player.control("Knockdown", player.dialog)).toContainText("prone already");
  await player.tap("Close", "Sheet");
  await expect(effects(player)).toContainText("Prone. Head: on the spot");
  await player.tap("Stand up");
  await expect(effects(player)).not.toContainText("Prone");
});

test("a stun forbids attacks unless overruled, and End round ticks it with the bleeding", { tag: "@core" }, async ({ player }) => {
  await critical(player, "Stun");
  await player.tap("One more: Turns missed", "Done", "Apply", "Sheet", "Add effect", "Bleeding");
  await player.fill("Hit points a round", "3");
  await player.tap("Save", "Attack: Arming sword");
  await expect(player.result).toContainText("The attacker is stunned.");
  await player.tap("Allow it anyway", "Roll");
  await expect(player.result).toContainText("Arming sword:");
  await player.tap("Sheet");
  await expect(player.control("End round")).toBeInViewport();
  await player.tap("End round");
  await expect(player.control("Action points: 0")).toBeVisible();
  await player.tap("First aid", "End round");
  await player.expectHitPoints("11 / 16");
  await expect(player.control("Action points: 8")).toBeVisible();
});

test("a stuck arrow is one step to undo, hurts on attacks, misses and checks, and is pulled", { tag: "@core" }, async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 6, "Left leg");
  await player.tap("Plain weapon", "Ordinary arrow", "Critical", "Stuck arrow", "Ask when it is pulled", "Apply", "Sheet", "Undo");
  await player.expectProtection("Left leg", 4);
  await expect(effects(player)).not.toContainText("Arrow stuck");
  await player.tap("Redo");
  await player.expectProtection("Left leg", 3);

  await player.tap("Dexterity check");
  await expect(player.page.getByRole("list", { name: "Latest" })).toContainText(/arrow pain/i);
  player.taps = 0;
  await player.tap("Attack: Arming sword", "Miss");
  expect(player.taps).toBe(2);
  await player.tap("Roll", "I have told them", "Sheet");
  await player.expectHitPoints("11 / 16");

  await player.tap("Pull the arrow");
  await player.fill("Healer’s skill", "8");
  await player.fill("Check, d20", "15");
  await player.fill("The arrow’s dice", "d1+3");
  await player.tap("Roll: Damage", "Apply");
  await player.expectHitPoints("7 / 16");
  await expect(effects(player)).not.toContainText("Arrow stuck");
});

test("slowing ends with a healing of the critical hit points", async ({ player }) => {
  await critical(player, "Slowed");
  await player.tap("Apply", "Sheet");
  await expect(player.control("Action points: 7")).toBeVisible();
  await player.tap("Heal to the full");
  await expect(player.control("Action points: 8")).toBeVisible();
});

test("a lost attribute shows what it changed and what restores it, and a full rest does", async ({ page, player }) => {
  await critical(player, "Weakened");
  await player.tap("Health", "Apply", "Sheet");
  await expect(effects(player)).toContainText("Health 5 → 4");
  await expect(effects(player)).toContainText("Hit points 16 → 14. Critical hit points 10 → 8. Ends when critical");
  await player.press(player.control("Heal", page.locator("footer")));
  await player.tap("Full rest");
  await player.expectHitPoints("16 / 16");
});

test("a typed d10 picks its event or says to roll again, and the app's d10 finds one that applies", async ({ player }) => {
  await player.open();
  await player.takeBlow("Stab", 6, "Left leg");
  await player.tap("Critical");
  await player.fill("Or type your d10", "6");
  await expect(player.dialog).toContainText("That cannot apply: no arrow wounded. Roll again.");
  await player.fill("Or type your d10", "9");
  await player.tap("Done");
  await expect(player.result).toContainText("Slowed");
  await player.tap("Critical", "Not critical", "Critical", "Roll");
  await expect(player.page.locator(".options [aria-pressed=true]")).toHaveAccessibleName(/^Critical: (?!Stuck)/);
});

test("the line to read aloud carries what the other device needs", async ({ player }) => {
  await player.open();
  await player.tap("Attack: Short bow");
  await player.key(7);
  await player.tap("Head", "Critical", "Stuck arrow");
  await expect(player.result).toContainText("7 damage, stab, ordinary arrow, head, critical: stuck arrow, its dice 2d6, Strength 6");
  await player.tap("Critical", "Stun", "One more", "Done");
  await expect(player.result).toContainText("critical: stun, 2 turns");
});

test("a fall, an effect and a condition can be set by hand", async ({ player }) => {
  await player.open();
  await player.tap("Add effect", "Damage that ignores armor");
  await player.fill("Wounds", "4");
  await player.tap("Apply", "Add effect", "Slowed", "Add effect", "Condition");
  await player.fill("Condition", "Blessed");
  await player.tap("One more", "Save");
  await player.expectHitPoints("12 / 16");
  await player.expectProtection("Torso", 15);
  await expect(effects(player)).toContainText("Blessed1 turn");
  await player.tap("End round");
  await expect(effects(player)).not.toContainText("Blessed");
  await expect(effects(player)).toContainText("Slowed");
});
