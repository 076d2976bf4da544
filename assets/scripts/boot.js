// Paints what it can, downloads the runtime and starts PyScript, or says why it cannot.
import { unpack } from "./parts/archives.js";
import { lastClick } from "./parts/clicks.js";
import * as device from "./parts/device.js";
import { downloadAnew, downloadFeatures, downloadTheStart, link, urlOf } from "./parts/downloads.js";
import { buildFromJson } from "./parts/elements.js";
import { handOver, paintFirst } from "./parts/first-paint.js";
import "./parts/gestures.js";
import { advance, beginLoading, fail, progress } from "./parts/loading.js";
import { SCREEN_CACHE_NAME, dropScreenCaches, writeScreenCache } from "./parts/screen-cache.js";
import "./parts/staleness.js";
import { attempt, isFramed, storagePrefix } from "./parts/visit.js";

const RETRY_PATIENCE_MS = 2000;
const failWith = (error) => fail("error", error?.message ?? error);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
let python;

function startWorker() {
  const script = urlOf("worker.js");
  // A sandboxed frame has no origin, so no script but a data: URL counts as its own.
  const url = origin === "null" ? `data:text/javascript,import "${encodeURI(script)}"` : script;
  return new Worker(url, { type: "module" });
}

// Python cannot hold another origin's window: its proxy reads properties that are off limits.
const tellParent = (json) => parent.postMessage(JSON.parse(json), "*");

// A module that has failed to arrive stays failed, so another try needs another address.
let failures = 0;

function importLater(name) {
  return import(urlOf(failures ? `${name}?${failures}` : name)).catch((error) => {
    failures++;
    throw error;
  });
}

const loadOwnBot = () => importLater("own-bot/page.js");

// Returns how far a response's Date is ahead of our clock, and its Age, both in seconds.
const dateAndAge = ({ headers }) => [
  (Date.parse(headers.get("Date")) - Date.now()) / 1000 || 0,
  Number(headers.get("Age")) || 0,
];

function loadOnline() {
  const file = fetch("relays.json", { cache: "no-cache" });
  const listing = file.then((response) => (response.ok ? response.text() : ""));
  return Promise.all([importLater("online.js"), listing, file.then(dateAndAge)]);
}

let featureTries = 0;

async function loadFeatures() {
  // This lets the browser draw the game's first frame before the download starts.
  await pause();
  for (const archive of await downloadFeatures(featureTries++ ? "reload" : "default")) unpack(python, archive);
}

// This is all that Python needs from these scripts. The single file has put its own parts here already.
globalThis.king = {
  ...device,
  ...{ buildFromJson, handOver, lastClick },
  ...{ SCREEN_CACHE_NAME, dropScreenCaches, storagePrefix, writeScreenCache },
  ...{ link, loadFeatures, loadOnline, loadOwnBot, startWorker, tellParent, offline: "" },
  ...globalThis.king,
};

// PyScript opens a package cache in IndexedDB and dies where that is denied. King has no packages.
function standInForIndexedDB() {
  const request = (result) => ({
    set onsuccess(then) {
      queueMicrotask(() => then({ target: { result } }));
    },
  });
  const store = { getAllKeys: () => request([]), clear: () => request() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => request(database) } });
}

function hasWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

// Of all that King needs, these three came last to Safari, Chrome and Firefox respectively.
function isRecentEnough() {
  const unpacks = attempt(() => new DecompressionStream("deflate-raw"));
  return unpacks && CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
}

// The last rule of style.css sets this.
const hasStyles = () => getComputedStyle(document.documentElement).getPropertyValue("--whole") !== "";

async function startPyScript(code) {
  standInForIndexedDB();
  const { hooks } = await import("./pyscript/core.js");
  // This hook is for PyScript's own workers, and building it needs 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(async ({ interpreter, io }) => {
    python = interpreter;
    for (const archive of await code) unpack(python, archive);
    progress.value = 1;
    advance();
    io.stderr = (error) => {
      console.error(error);
      failWith(error);
    };
  });
}

function start() {
  const retry = () => Promise.race([downloadAnew(), pause(RETRY_PATIENCE_MS)]).then(() => location.reload());
  if (isRecentEnough() && hasStyles()) paintFirst();
  beginLoading(retry);
  if (!isRecentEnough()) return fail("old");
  if (!hasStyles()) return fail("file", "style.css");
  if (!hasWebAssembly()) return fail("wasm");
  const { code, runtime, whole } = downloadTheStart();
  // A missing file makes everything after it fail too. The file is the cause to name.
  const blame = (error) => whole.then(() => failWith(error), () => {});
  addEventListener("unhandledrejection", (event) => blame(event.reason));
  addEventListener("py:progress", () => advance());
  Promise.all([code, runtime, startPyScript(code)]).catch(blame);
  whole.then(() => advance("starting"), () => {});
}

addEventListener("py:done", () => {
  const canInstall = !isFramed && location.protocol !== "file:" && !document.documentElement.dataset.servedBot;
  for (const name of ["reveal.js", "warm-up.js", ...(canInstall ? ["offline.js"] : [])]) {
    import(urlOf(name)).catch(console.warn);
  }
});
start();
