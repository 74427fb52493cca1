import jsQR from "jsqr";
import { PNG } from "pngjs";

/** Reads the code in the open dialog off the screen, with a decoder that is not ours. */
export async function scan(player) {
  const { data, width, height } = PNG.sync.read(await player.dialog.getByRole("img", { name: "QR code" }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}
