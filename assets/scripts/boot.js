// Downloads the runtime with a progress bar and starts PyScript, or says why it cannot.
import * as device from "./device.js";
import { earlyInput, fail, progress, report, storagePrefix } from "./first-paint.js";

const DOWNLOAD_SHARE = 0.9;
const { sizes } = JSON.parse(document.getElementById("manifest").textContent);
const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
const urlOf = (name) => new URL(name, import.meta.url).href;
const arrived = (bytes) => (progress.value += (DOWNLOAD_SHARE * bytes) / total);
const failWith = (error) => fail("error", error?.message ?? error);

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

// The site's clock minus ours, in seconds.
const clockDifference = ({ headers }) =>
  (Date.parse(headers.get("Date")) - Date.now()) / 1000 + Number(headers.get("Age")) || 0;

async function loadOnline() {
  const file = fetch("relays.json", { cache: "no-cache" });
  const listing = file.then((response) => (response.ok ? response.text() : ""));
  try {
    return await Promise.all([import(urlOf(failures ? `online.js?${failures}` : "online.js")), listing, file.then(clockDifference)]);
  } catch (error) {
    failures++;
    throw error;
  }
}

async function loadFeatures() {
  // The first frame of the game goes first.
  await new Promise((resolve) => setTimeout(resolve));
  const [file] = await Promise.all([fetch(urlOf("features.zip")), king.addStyles("features.css")]);
  if (!file.ok) throw new Error(file.statusText);
  return file.arrayBuffer();
}

const addStyles = (name) => link("stylesheet", name);

// All that Python needs from these scripts. The single file has put its own parts here already.
globalThis.king = { ...device, addStyles, earlyInput, loadFeatures, loadOnline, storagePrefix, startWorker, tellParent, offline: "", ...globalThis.king };

function link(rel, name) {
  return new Promise((onload, onerror) => {
    const element = document.createElement("link");
    document.head.append(Object.assign(element, { rel, href: urlOf(name), onload, onerror }));
  }).then(() => arrived(sizes[name] ?? 0));
}

async function count(name, response) {
  const reader = response.body.getReader();
  let size = 0;
  for (let part; !(part = await reader.read()).done; size += part.value.length) {
    arrived(part.value.length);
  }
  // A filter may answer with a page of its own, or with nothing.
  if (size !== sizes[name]) throw new Error(name);
}

// Pyodide is handed these when it asks, so it compiles the wasm while the rest still arrives.
const started = new Map();
const fromNetwork = fetch;
globalThis.fetch = (resource, options) => {
  const url = new URL(resource.url ?? resource, location.href).href;
  const response = started.get(url);
  started.delete(url);
  return response ?? fromNetwork(resource, options);
};

async function download(name) {
  const response = fromNetwork(urlOf(name));
  const copy = response.then((original) => original.clone());
  started.set(urlOf(name), response);
  await count(name, await copy);
}

async function load(name) {
  try {
    if (name.endsWith(".css")) await link("stylesheet", name);
    else if (/\.m?js$/.test(name)) await link("modulepreload", name);
    else await download(name);
  } catch (error) {
    fail("file", name);
    throw error;
  }
}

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

async function startPyScript() {
  standInForIndexedDB();
  const { hooks } = await import("./pyscript/core.js");
  // This hook is for PyScript's own workers, and building it needs 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    progress.value = 1;
    io.stderr = (error) => {
      console.error(error);
      failWith(error);
    };
  });
}

async function start() {
  report("loading");
  if (!hasWebAssembly()) return fail("wasm");
  const downloads = Promise.all(Object.keys(sizes).map(load));
  // A missing file makes everything after it fail too. The file is the cause to name.
  const blame = (error) => downloads.then(() => failWith(error), () => {});
  addEventListener("unhandledrejection", (event) => blame(event.reason));
  startPyScript().catch(blame);
  downloads.then(() => report("starting"), () => {});
}

const canInstall = window === parent && location.protocol !== "file:";
if (canInstall) addEventListener("py:done", () => import("./offline.js").catch(console.warn));
addEventListener("py:done", () => Promise.all([import("./gestures.js"), import("./reveal.js"), import("./warm-up.js")]).catch(console.warn));
start();
