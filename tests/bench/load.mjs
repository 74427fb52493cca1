#!/usr/bin/env node
// Load time of a static web app on an emulated slow phone. Loopback only.
//
//   node load.mjs DIR [DIR...] [--runs 5] [--selector CSS] [--screenshot FILE.png]
//
// Prints one JSON object (an array for several DIRs, whose runs are interleaved).
// Needs Chromium (CHROMIUM, on PATH, or Playwright's) and Playwright resolvable from the working directory or
// from this file. The screenshot is of the first DIR. Medians; 1 kB = 1000 bytes.
//
//   cold_ms         fresh profile: navigation to the first frame that shows an
//                   enabled, on-screen, uncovered button or link
//   shell_ms        fresh profile: the first contentful paint
//   warm_ms         the same after a browser restart, with cache and service worker
//   *_busy_ms       when the last long task of start-up ended (never before *_ms)
//   first_visit_kb  responses completed by cold_ms (brotli, headers included)
//   settled_kb      the same once the page is quiet, without the worker's downloads
//   precache        Cache Storage once the worker is active (null without a worker)
//
// CDP throttles the page, not its service worker. So that the worker's downloads
// cannot help a cold run, its script is held back until that run has been measured.
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import zlib from 'node:zlib';
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';

const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const TIMEOUT_MS = 90_000;
const QUIET_MS = 1500;
const HASHED_NAME = /[-.](?=[\w-]*[\dA-Z])[\w-]{8,}\.\w+$/; // served as immutable; the rest revalidates
const TYPES = {
  '.html': 'text/html; charset=utf-8', '.js': 'text/javascript', '.mjs': 'text/javascript',
  '.css': 'text/css', '.json': 'application/json', '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm', '.svg': 'image/svg+xml', '.png': 'image/png', '.jpg': 'image/jpeg',
  '.webp': 'image/webp', '.ico': 'image/x-icon', '.woff2': 'font/woff2', '.woff': 'font/woff',
};
const ALREADY_COMPRESSED = /\.(png|jpe?g|gif|webp|avif|woff2?|zip|gz|br|mp3|mp4|ogg|map)$/;

const sleep = ms => new Promise(resolve => setTimeout(resolve, ms));
const kb = bytes => Math.round(bytes / 100) / 10;
const sum = xs => xs.reduce((a, b) => a + b, 0);
function median(xs) {
  const s = [...xs].sort((a, b) => a - b);
  return (s[(s.length - 1) >> 1] + s[s.length >> 1]) / 2;
}

function loadPlaywright() {
  for (const base of [path.resolve('_'), import.meta.url])
    for (const name of ['playwright-core', 'playwright', '@playwright/test'])
      try { return createRequire(base)(name); } catch (e) { if (e.code !== 'MODULE_NOT_FOUND') throw e; }
  throw new Error('Playwright not found: run from a directory where it is installed');
}

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  for (const name of ['chromium', 'chromium-browser', 'google-chrome'])
    for (const dir of (process.env.PATH ?? '').split(path.delimiter))
      if (fs.existsSync(path.join(dir, name))) return path.join(dir, name);
  return playwright.chromium.executablePath();
}

async function serve(dir) {
  const files = new Map();
  for (const name of fs.readdirSync(dir, { recursive: true })) {
    const file = path.join(dir, name);
    if (!fs.statSync(file).isFile()) continue;
    const raw = fs.readFileSync(file);
    const compress = !ALREADY_COMPRESSED.test(name);
    files.set('/' + name.split(path.sep).join('/'), {
      size: raw.length,
      body: compress ? zlib.brotliCompressSync(raw) : raw, // quality 11
      headers: {
        'content-type': TYPES[path.extname(name)] ?? 'application/octet-stream',
        'cache-control': HASHED_NAME.test(path.basename(name)) ? 'max-age=31536000, immutable' : 'no-cache',
        etag: `"${createHash('sha1').update(raw).digest('hex')}"`,
        ...(compress && { 'content-encoding': 'br' }),
      },
    });
  }
  if (!files.has('/index.html')) throw new Error(`no index.html in ${dir}`);
  const site = { dir, runs: [], workerGate: null, sawWorker: false };
  site.lookup = url => files.get(decodeURIComponent(new URL(url, site.url).pathname).replace(/\/$/, '/index.html'));
  site.server = http.createServer(async (req, res) => {
    if (req.headers['service-worker']) { site.sawWorker = true; await site.workerGate; }
    const file = site.lookup(req.url);
    if (!file) res.writeHead(404).end();
    else if (req.headers['if-none-match'] === file.headers.etag) res.writeHead(304, file.headers).end();
    else res.writeHead(200, { ...file.headers, 'content-length': file.body.length }).end(file.body);
  });
  await new Promise(resolve => site.server.listen(0, '127.0.0.1', resolve));
  site.url = `http://127.0.0.1:${site.server.address().port}/`;
  return site;
}

// Runs in the page, ahead of the app's own scripts.
function probe(selector) {
  const state = (window.__load = { busy: 0 });
  performance.setResourceTimingBufferSize(5000);
  new PerformanceObserver(list => {
    for (const task of list.getEntries()) state.busy = task.startTime + task.duration;
  }).observe({ type: 'longtask', buffered: true });
  const usable = el => {
    if (el.matches(':disabled, [aria-disabled=true]')) return false;
    if (!el.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    const r = el.getBoundingClientRect();
    return r.width > 1 && r.height > 1 && el.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2));
  };
  state.ready = new Promise(resolve => {
    requestAnimationFrame(function check() {
      const el = [...document.querySelectorAll(selector)].find(usable);
      if (!el) return requestAnimationFrame(check);
      const control = (el.textContent.trim() || el.ariaLabel || el.outerHTML).slice(0, 60);
      // A task posted from a frame callback runs once that frame has been rendered.
      scheduler.postTask(() => resolve({ ms: performance.now(), control }), { priority: 'user-blocking' });
    });
  });
}

async function within(what, promise) {
  let timer;
  const late = new Promise((_, reject) => { timer = setTimeout(reject, TIMEOUT_MS, new Error(`timed out: ${what}`)); });
  try { return await Promise.race([promise, late]); } finally { clearTimeout(timer); }
}

async function visit(site, profile, afterwards) {
  const context = await playwright.chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1', '--no-proxy-server'],
    viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true,
  });
  try {
    const page = context.pages()[0];
    const errors = [], failed = [], pending = new Set();
    let lastActivity = Date.now();
    const done = request => { pending.delete(request); lastActivity = Date.now(); };
    page.on('pageerror', e => errors.push(e.message.slice(0, 200)));
    page.on('console', m => m.type() === 'error' && errors.push(m.text().slice(0, 200)));
    page.on('request', request => pending.add(request));
    page.on('requestfinished', done);
    page.on('requestfailed', request => { failed.push(request.url().slice(0, 80)); done(request); });
    await page.addInitScript(probe, options.selector);
    const cdp = await context.newCDPSession(page);
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', NETWORK);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await sleep(1000); // let the browser finish its own start-up

    const response = await page.goto(site.url, { waitUntil: 'commit', timeout: TIMEOUT_MS });
    const { ms, control } = await within('first control', page.evaluate(() => window.__load.ready))
      .catch(e => { throw new Error([e.message, ...errors].join('\n')); });
    await within('quiet page', (async () => {
      do await sleep(500);
      while (await page.evaluate(([since, quiet]) => performance.now() - Math.max(since, window.__load.busy) < quiet, [ms, QUIET_MS])
        || pending.size || Date.now() - lastActivity < QUIET_MS);
    })());
    const { busy, shellMs, transfers } = await page.evaluate(() => ({
      busy: window.__load.busy,
      shellMs: Math.round(performance.getEntriesByName('first-contentful-paint')[0].startTime),
      transfers: ['navigation', 'resource'].flatMap(type => performance.getEntriesByType(type))
        .map(e => ({ end: e.responseEnd, bytes: e.transferSize })),
    }));
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return {
      ms: Math.round(ms), shellMs, busyMs: Math.round(Math.max(ms, busy)), control, errors, failed,
      fromWorker: response.fromServiceWorker(),
      bytes: sum(transfers.filter(t => t.end <= ms).map(t => t.bytes)),
      settledBytes: sum(transfers.map(t => t.bytes)),
      ...(await afterwards?.(page)),
    };
  } finally {
    await context.close();
  }
}

async function precacheOf(site, page) {
  const urls = await within('service worker', page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    while (active.state !== 'activated') await new Promise(resolve => setTimeout(resolve, 100));
    const requests = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
    return requests.flat().map(request => request.url);
  }));
  const files = [...new Set(urls.map(site.lookup).filter(Boolean))];
  return { files: files.length, raw_kb: kb(sum(files.map(f => f.size))), transfer_kb: kb(sum(files.map(f => f.body.length))) };
}

async function measure(site, screenshot) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'load-'));
  let releaseWorker;
  site.workerGate = new Promise(resolve => { releaseWorker = resolve; });
  try {
    const cold = await visit(site, profile, async page => {
      if (screenshot) await page.screenshot({ path: screenshot });
      releaseWorker();
      return { precache: site.sawWorker ? await precacheOf(site, page) : null };
    });
    const warm = await visit(site, profile);
    site.runs.push({ cold, warm });
    console.error(`${site.dir}: cold ${cold.ms} ms, warm ${warm.ms} ms`);
  } finally {
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
  }
}

function summarise({ dir, runs }) {
  const cold = runs.map(r => r.cold), warm = runs.map(r => r.warm);
  const mid = (visits, key) => median(visits.map(v => v[key]));
  const distinct = key => [...new Set([...cold, ...warm].flatMap(v => v[key]))];
  return {
    dir, first_visit_kb: kb(mid(cold, 'bytes')), shell_ms: mid(cold, 'shellMs'), cold_ms: mid(cold, 'ms'), warm_ms: mid(warm, 'ms'),
    settled_kb: kb(mid(cold, 'settledBytes')), precache: cold[0].precache,
    cold_busy_ms: mid(cold, 'busyMs'), warm_busy_ms: mid(warm, 'busyMs'),
    warm_kb: kb(mid(warm, 'bytes')), warm_from_worker: warm.every(v => v.fromWorker),
    cold_runs_ms: cold.map(v => v.ms), warm_runs_ms: warm.map(v => v.ms),
    first_controls: distinct('control'), errors: distinct('errors'), failed_requests: distinct('failed'),
  };
}

const { values: options, positionals: dirs } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    selector: { type: 'string', default: 'button, a[href], [role=button], [role=link]' },
    screenshot: { type: 'string' },
  },
});
if (!dirs.length || !/^[1-9]\d*$/.test(options.runs)) {
  console.error('usage: node load.mjs DIR [DIR...] [--runs 5] [--selector CSS] [--screenshot FILE.png]');
  process.exit(2);
}
const playwright = loadPlaywright();
const sites = [];
for (const dir of dirs) sites.push(await serve(dir));
for (let run = 0; run < Number(options.runs); run++)
  for (const site of sites) await measure(site, run === 0 && site === sites[0] && options.screenshot);
for (const { server } of sites) { server.closeAllConnections(); server.close(); }
const results = sites.map(summarise);
console.log(JSON.stringify(results.length === 1 ? results[0] : results, null, 2));
