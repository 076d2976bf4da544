// Runs king.html: unpacks the site from the page itself, under a made-up address.
const HOME = "king://files/";

async function unpack(base64) {
  const packed = await fetch(`data:;base64,${base64}`);
  return new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).blob();
}

// Also runs in the worker, as text, so it must use nothing from outside itself.
function answerFetches(home, files) {
  globalThis.fetch = async (resource) => {
    const file = files[String(resource.url ?? resource).replace(home, "")];
    if (!file) throw new TypeError(`${resource} is not in this file`);
    return new Response(file, { headers: { "Content-Type": file.type } });
  };
}

// The worker's whole script. It has no import map, so each module gets a data: URL.
function runWorker(answerFetches) {
  onmessage = async ({ data: { home, files } }) => {
    answerFetches(home, files);
    const source = (name) => files[name].text();
    const asUrl = (text) => `data:text/javascript,${encodeURIComponent(text)}`;
    globalThis.runtimeUrl = asUrl(await source("pyodide/pyodide.asm.mjs"));
    const loader = (await source("pyodide/pyodide.mjs")).replace(/`\$\{\w+\.indexURL\}pyodide\.asm\.mjs`/, "runtimeUrl");
    const script = (await source("worker.js")).replace(`${home}pyodide/pyodide.mjs`, () => asUrl(loader));
    import(asUrl(script)).catch(reportError);
  };
}

const files = {};
for (const element of document.querySelectorAll("[data-file]")) {
  const { file, type } = element.dataset;
  files[file] = new Blob([await unpack(element.textContent)], { type });
  element.remove();
}
answerFetches(HOME, files);

const modules = {};
for (const [name, file] of Object.entries(files)) {
  if (file.type === "text/javascript") modules[HOME + name] = URL.createObjectURL(file);
}
const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));
add("script", { type: "importmap", textContent: JSON.stringify({ imports: modules }) });
add("style", { textContent: await files["courts.css"].text() });

globalThis.king = {
  startWorker() {
    const script = encodeURIComponent(`(${runWorker})(${answerFetches})`);
    const worker = new Worker(`data:text/javascript,${script}`, { type: "module" });
    worker.postMessage({ home: HOME, files });
    return worker;
  },
};

document.addEventListener("click", ({ target }) => {
  if (target.matches('a[href="licences.txt"]')) target.href = URL.createObjectURL(files["licences.txt"]);
});

await import(`${HOME}boot.js`);
