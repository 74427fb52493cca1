// A real Mosquitto behind a proxy that loses, delays and throttles, and a stranger who publishes on it.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { mosquitto, started } from "./relays.js";

const LOOPBACK = "127.0.0.1";

/** Passes on the bytes in order, each `faults.delay` ms late and at most `faults.rate` a second. */
function carry(from, to, faults, isLost) {
  let queue = Promise.resolve();
  from.on("data", (bytes) => {
    if (isLost()) return;
    const due = Date.now() + faults.delay;
    queue = queue.then(async () => {
      await sleep(Math.max(0, due - Date.now()) + (1000 * bytes.length) / faults.rate);
      to.write(bytes);
    });
  });
  from.on("error", () => {}).on("close", () => to.destroy());
}

function packet(firstByte, ...parts) {
  const body = Buffer.concat(parts);
  const length = [];
  for (let left = body.length; left > 0; left >>= 7) length.push((left & 127) | (left > 127 ? 128 : 0));
  return Buffer.concat([Buffer.from([firstByte, ...length]), body]);
}

const text = (value) => Buffer.concat([Buffer.from([0, value.length]), Buffer.from(value)]);

/**
 * Like `mosquitto()`. `lines` has each connection so far, with the bytes that it has `sent`; one that `swallows` loses
 * them. `faults` holds for all. `publish` is a stranger's.
 */
export async function faulty() {
  const broker = await mosquitto();
  const [lines, faults] = [[], { delay: 0, rate: Infinity }];
  const proxy = createServer({ noDelay: true }, (device) => {
    const line = { device, swallows: false, sent: 0 };
    const far = connect({ port: Number(new URL(broker.relay).port), host: LOOPBACK, noDelay: true });
    lines.push(line);
    device.on("data", (bytes) => (line.sent += bytes.length));
    carry(device, far, faults, () => line.swallows);
    carry(far, device, faults, () => false);
  }).listen(0, LOOPBACK);
  await once(proxy.unref(), "listening");
  const relay = `ws://${LOOPBACK}:${proxy.address().port}/mqtt`;
  started.add(relay);

  const stranger = connect(broker.plainPort, LOOPBACK).on("error", () => {});
  stranger.write(packet(0x10, text("MQTT"), Buffer.from([4, 2, 0, 0]), text("stranger")));
  await once(stranger, "data");
  const publish = (topic, bytes, isRetained) => stranger.write(packet(isRetained ? 0x31 : 0x30, text(topic), bytes));
  return { ...broker, relay, lines, faults, publish };
}

/** The topic on which a device listens, once it subscribes. */
export async function topicOf(device) {
  const socket = await device.page.waitForEvent("websocket");
  const { payload } = await socket.waitForEvent("framesent", ({ payload }) => payload[0] === 0x82);
  return payload.toString("latin1").match(/gambeson\/[\w/]+/)[0];
}
