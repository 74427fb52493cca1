// The list of combatants.
import { expect } from "@playwright/test";

export const row = (player, name) => player.page.locator(".combatant").filter({ has: player.page.getByText(name, { exact: true }) });
export const names = (player) => player.page.locator(".who > :first-child");
export const expectTurn = (player, name) => expect(player.page.locator(".combatant[aria-current] .who > :first-child")).toHaveText(name);
