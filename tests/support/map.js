// The map, by its cells and points.
import { expect } from "@playwright/test";

/** In the rules' units. Columns and rows count from 0, and odd rows stand half a cell to the right. */
export const centre = (column, row) => [120 * column + 60 * (row % 2), 120 * row];

export const token = (device, name) => device.page.locator(`.token[data-name="${name}"]`);
export const panel = (device) => device.page.locator(".map .panel");

/** Where a point of the map is on the screen, once the view has come to rest. */
export async function pixel(device, [x, y]) {
  await expect(device.page.locator(".map-layers")).toHaveCSS("transform", "none");
  return device.page.locator(".camera").last().evaluate((camera, [x, y]) => {
    const at = new DOMPoint(x, (y * Math.sqrt(3)) / 2).matrixTransform(camera.getScreenCTM());
    return [at.x, at.y];
  }, [x, y]);
}

export async function tapAt(device, point) {
  const [x, y] = await pixel(device, point);
  const hasTouch = await device.page.evaluate(() => navigator.maxTouchPoints > 0);
  expect(await device.page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.className, [x, y]), `${point} is in view`).toBe("window");
  await (hasTouch ? device.page.touchscreen.tap(x, y) : device.page.mouse.click(x, y));
  device.taps += 1;
}

export const tapCell = (device, column, row) => tapAt(device, centre(column, row));

/** One stroke through these points. */
export async function drag(device, ...points) {
  const pixels = [];
  for (const point of points) pixels.push(await pixel(device, point));
  await device.page.mouse.move(...pixels[0]);
  await device.page.mouse.down();
  for (const next of pixels.slice(1)) await device.page.mouse.move(...next, { steps: 4 });
  await device.page.mouse.up();
  device.taps += 1;
}

export async function expectAt(device, name, column, row) {
  const [x, y] = centre(column, row);
  await expect(token(device, name)).toHaveAttribute("transform", new RegExp(`^translate\\(${x} ${Math.round(y * 5 * Math.sqrt(3)) / 10}\\)`));
}

/** The sample fight, on its map. */
export async function tryMap(player) {
  await player.open("#/fights");
  await player.tapWords("try-the-map");
  await expect(player.page.locator(".token").first()).toBeVisible();
}

/** The mill of the design's sketch: a stream with a bridge, a low wall, a house with a door, trees and a boulder. */
export async function drawTheMill(master) {
  await master.tap("Draw a map", "Low");
  await drag(master, [1230, 420], [1230, 900]);
  await master.tap("Room");
  await drag(master, [1710, 60], [2310, 900]);
  await master.tap("Door");
  await tapAt(master, [1710, 480]);
  await master.tap("Ground");
  await drag(master, centre(9, 0), centre(9, 5), centre(9, 9), centre(7, 17));
  await master.tap("Planks");
  await drag(master, centre(8, 9), centre(10, 9));
  await master.tap("Tree");
  for (const [column, row] of [[2, 1], [2, 11], [17, 13]]) await tapCell(master, column, row);
  await master.tap("Thing");
  await tapCell(master, 3, 2);
  await master.tap("Done");
}
