// Runs before Python: downloads the runtime with a progress bar, and says why if it cannot.
const { files, texts } = JSON.parse(document.getElementById("manifest").textContent);
const root = document.documentElement;
const screen = document.querySelector(".loading");
const progress = screen.querySelector("progress");
const status = screen.querySelector("#loading-status");
const retry = screen.querySelector("button");
const DOWNLOAD_SHARE = 0.9;

function storedSettings() {
  try {
    return JSON.parse(localStorage.getItem("king:settings")).values ?? {};
  } catch {
    return {};
  }
}

function language() {
  const linked = new URLSearchParams(location.search).get("lang");
  const stored = storedSettings().lang;
  const tags = linked ? [linked] : [String(stored), ...navigator.languages];
  const bases = tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  return bases.find((base) => Object.hasOwn(texts, base)) ?? "en";
}

root.lang = language();
const say = texts[root.lang];

function fail(cause) {
  if (!retry.hidden || root.hasAttribute("data-ready")) return;
  progress.hidden = true;
  status.textContent = say.failed;
  screen.querySelector("#loading-cause").textContent = cause;
  retry.textContent = say.retry;
  retry.hidden = false;
  retry.addEventListener("click", () => location.reload());
}

const failWith = (error) => fail(say.error.replace("{error}", () => error?.message ?? error));

const total = Object.values(files).reduce((sum, size) => sum + size);
const arrived = (bytes) => (progress.value += (DOWNLOAD_SHARE * bytes) / total);

function link(rel, name) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel, href: name, onload, onerror }));
  }).then(() => arrived(files[name]));
}

const downloaded = new Map();

async function download(name) {
  const response = await fetch(name);
  // The original is kept for Pyodide: only a real response lets the browser cache compiled wasm.
  const reader = response.clone().body.getReader();
  let size = 0;
  for (let part; !(part = await reader.read()).done; size += part.value.length) {
    arrived(part.value.length);
  }
  // A filter may answer with a page of its own, or with nothing.
  if (!response.ok || size !== files[name]) throw new Error(name);
  downloaded.set(new URL(name, location.href).href, response);
}

async function load(name) {
  try {
    if (name.endsWith(".css")) await link("stylesheet", name);
    else if (/\.m?js$/.test(name)) await link("modulepreload", name);
    else await download(name);
  } catch (error) {
    fail(say.file.replace("{file}", name));
    throw error;
  }
}

function serveDownloads() {
  const fromNetwork = fetch;
  globalThis.fetch = async (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    const response = downloaded.get(url);
    downloaded.delete(url);
    return response ?? fromNetwork(resource, options);
  };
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

async function start() {
  status.textContent = say.loading;
  if (!hasWebAssembly()) return fail(say.wasm);
  await Promise.all(Object.keys(files).map(load));
  status.textContent = say.starting;
  serveDownloads();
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

addEventListener("unhandledrejection", (event) => failWith(event.reason));
start().catch(failWith);
