// The app's main job. `cargo xtask check` runs this alone, on a quick build.
import { expect, test } from "./support/player.js";

test("on a phone, a hit through cover and armor is applied, and is there after a reload", { tag: "@core" }, async ({ player }) => {
  await player.open();
  await player.startOwn("Anna");
  await player.wear(4, "Rigid", "Left leg");
  await player.takeBlow("Stab", 15, "Left leg");
  await player.tap("No cover", "Plank wall");
  await player.expectProtection("Left leg", 10);
  await player.tap("Apply", "Sheet");
  await player.expectHitPoints("11 / 16");

  await player.reload();
  await player.expectHitPoints("11 / 16");
  // The armor has worn by 1, and the cover still stands.
  await expect(player.control("Left leg")).toHaveAccessibleName(/^Left leg, protection 10, cover,.*worn to 3 of 4/);
});
