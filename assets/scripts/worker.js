// The bots' worker: a Pyodide of its own, which answers each message through ui.thinker.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function start() {
  const code = fetch(new URL("king.zip", import.meta.url)).then((file) => file.arrayBuffer());
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href });
  pyodide.unpackArchive(await code, "zip");
  const { answer } = pyodide.pyimport("ui.worker.thinker");
  onmessage = ({ data }) => postMessage(answer(data));
  postMessage("{}");
}

// Only an error event, not a rejected promise, tells the page that the worker is dead.
start().catch((error) => reportError(error));
