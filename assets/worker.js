// The bots' worker: a Pyodide of its own, which answers each message through ui.thinker.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function start() {
  const code = fetch("king.zip").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await code, "zip");
  const { answer } = pyodide.pyimport("ui.thinker");
  onmessage = ({ data }) => postMessage(answer(data));
  postMessage("{}");
}

// Only an error event, not a rejected promise, tells the page that the worker is dead.
start().catch((error) => reportError(error));
