// Runs king.html: unpacks the site from the page itself, under a made-up address.
// This is no module, since Firefox takes an import map only before the first module loads.
const HOME = "king://files/";

// Every two digits hold 13 bits.
function fromBase91(text, size) {
  const digits = new TextEncoder().encode(text.replaceAll("~", "<"));
  const bytes = new Uint8Array(size);
  let bits = 0;
  let unread = 0;
  for (let from = 0, to = 0; to < size; to++) {
    if (unread < 8) {
      bits = (bits << 13) | ((digits[from] - 33) * 91 + digits[from + 1] - 33);
      unread += 13;
      from += 2;
    }
    unread -= 8;
    bytes[to] = bits >> unread;
  }
  return bytes;
}

function unpack(text, size) {
  const packed = new Response(fromBase91(text, size));
  return new Response(packed.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

// Also runs in the worker, as text, so it must use nothing from outside itself.
function answerFetches(home, files) {
  globalThis.fetch = async (resource) => {
    const file = files[String(resource.url ?? resource).replace(home, "")];
    if (!file) throw new TypeError(`${resource} is not in this file`);
    return new Response(file.bytes, { headers: { "Content-Type": file.type } });
  };
}

// This is the worker's whole script. It has no import map, so each module gets a data: URL.
function runWorker(answerFetches) {
  self.onmessage = ({ data: { home, files } }) => {
    answerFetches(home, files);
    const source = (name) => new TextDecoder().decode(files[name].bytes);
    const asUrl = (text) => `data:text/javascript,${encodeURIComponent(text)}`;
    globalThis.runtimeUrl = asUrl(source("pyodide/pyodide.asm.mjs"));
    const loader = source("pyodide/pyodide.mjs")
      .replace(/`\$\{\w+\.indexURL\}pyodide\.asm\.mjs`/, "runtimeUrl");
    const script = source("worker.js").replace(`${home}pyodide/pyodide.mjs`, () => asUrl(loader));
    import(asUrl(script)).catch(reportError);
  };
}

async function unpackAll() {
  const files = {};
  for (const element of document.querySelectorAll("[data-file]")) {
    const { file, type, size } = element.dataset;
    // The files are kept as bytes, since WebKit does not let the worker read a blob of the page's.
    files[file] = { type, bytes: await unpack(element.textContent, Number(size)) };
    element.remove();
  }
  return files;
}

const blobUrl = ({ type, bytes }) => URL.createObjectURL(new Blob([bytes], { type }));

function addToHead(tag, properties) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

async function start() {
  const files = await unpackAll();
  answerFetches(HOME, files);

  const imports = {};
  for (const [name, file] of Object.entries(files)) {
    if (file.type === "text/javascript") imports[HOME + name] = blobUrl(file);
  }
  addToHead("script", { type: "importmap", textContent: JSON.stringify({ imports }) });

  globalThis.king = {
    link(name) {
      if (name.endsWith(".css")) addToHead("style", { textContent: new TextDecoder().decode(files[name].bytes) });
    },
    startWorker() {
      const script = encodeURIComponent(`(${runWorker})(${answerFetches})`);
      const worker = new Worker(`data:text/javascript,${script}`, { type: "module" });
      worker.postMessage({ home: HOME, files });
      return worker;
    },
  };
  document.addEventListener("click", ({ target }) => {
    if (target.matches('a[href="licences.txt"]')) {
      target.href = blobUrl(files["licences.txt"]);
    }
  });
  await import(`${HOME}boot.js`);
}

// The page shows these lines by itself when boot.js has not run.
function sayTooOld() {
  const { languages } = JSON.parse(document.getElementById("manifest").textContent);
  for (const line of document.querySelectorAll(".no-script p")) line.textContent = languages[line.lang].texts.old;
}

if ("DecompressionStream" in window) start();
else sayTooOld();
