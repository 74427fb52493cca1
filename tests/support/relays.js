import { spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const HOST = process.env.GAMBESON_HOST ?? fileURLToPath(new URL("../../dist/gambeson-host", import.meta.url));
const LOOPBACK = "127.0.0.1";
// Debian puts mosquitto where only root's PATH looks.
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };

// What a failed test leaves behind ends with its worker.
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

/** The addresses of the relays that this worker has started, which alone a page may connect to. */
export const started = new Set();

/** Never `promised`, which is free only until its own program listens. */
async function freePort(promised) {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port === promised ? freePort(promised) : port;
}

function listens(port) {
  const socket = connect(port, LOOPBACK);
  return once(socket, "connect").then(() => true, () => false).finally(() => socket.destroy());
}

/** Resolves once the program listens on `port`, with a function that kills it. */
async function launch(program, options, port) {
  const child = spawn(program, options, { env, stdio: ["pipe", "ignore", "pipe"] });
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  child.on("error", (error) => (said += `${error.message}. \`cargo xtask browser\` provides it.`));
  running.add(child);
  const ended = new Promise((resolve) => child.on("close", resolve)).then(() => running.delete(child));
  while (!(await listens(port))) {
    if (!running.has(child)) throw new Error(`${program} did not start: ${said}`);
    await sleep(10);
  }
  return async () => {
    child.kill("SIGKILL");
    await ended;
  };
}

/** `run` launches the program. Killing a dead relay, or starting a live one, does nothing. */
async function relayOn(port, run) {
  let stop = await run();
  const relay = `ws://${LOOPBACK}:${port}/mqtt`;
  started.add(relay);
  return {
    relay,
    async kill() {
      await stop?.();
      stop = undefined;
    },
    async start() {
      stop ??= await run();
    },
  };
}

/** A line of Mosquitto's password file. */
function account({ user, password }) {
  const salt = randomBytes(12);
  return `${user}:$6$${salt.toString("base64")}$${createHash("sha512").update(password).update(salt).digest("base64")}\n`;
}

/** Debian's mosquitto: `{ relay, plainPort, kill(), start() }`. With a `login`, it takes no other. */
export async function mosquitto(login) {
  const port = await freePort();
  const plainPort = await freePort(port);
  const relay = await relayOn(port, async () => {
    const folder = mkdtempSync(join(tmpdir(), "gambeson-"));
    const file = join(folder, "mosquitto.conf");
    const passwords = join(folder, "passwords");
    if (login) writeFileSync(passwords, account(login), { mode: 0o600 });
    const settings = [
      `user ${userInfo().username}`,
      login ? `password_file ${passwords}` : "allow_anonymous true",
      "set_tcp_nodelay true",
      "log_type error",
      // 2.0.11 will not start with a WebSocket listener alone.
      `listener ${plainPort} ${LOOPBACK}`,
      `listener ${port} ${LOOPBACK}`,
      "protocol websockets",
      "socket_domain ipv4",
    ];
    writeFileSync(file, `${settings.join("\n")}\n`);
    return launch("mosquitto", ["-c", file], port).finally(() => rmSync(folder, { recursive: true }));
  });
  return { ...relay, plainPort };
}

/** `gambeson-host`: `{ relay, url, kill(), start() }`, where `url` is its site. */
export async function host() {
  const port = await freePort();
  const options = ["--bind", LOOPBACK, "--port", String(port), "--until-input-ends"];
  return { ...(await relayOn(port, () => launch(HOST, options, port))), url: `http://${LOOPBACK}:${port}/` };
}
