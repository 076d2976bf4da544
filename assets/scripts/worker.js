// The bots' worker: a Pyodide of its own, which answers each message through ui.worker.thinker.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function start() {
  const fetched = (name) => fetch(new URL(name, import.meta.url)).then((file) => file.arrayBuffer());
  const archives = Promise.all(["king.zip", "features.zip"].map(fetched));
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  for (const archive of await archives) pyodide.unpackArchive(archive, "zip");
  const { answer } = pyodide.pyimport("ui.worker.thinker");
  onmessage = ({ data }) => postMessage(answer(data));
  postMessage("{}");
}

// Only an error event, not a rejected promise, tells the page that the worker is dead.
start().catch((error) => reportError(error));
