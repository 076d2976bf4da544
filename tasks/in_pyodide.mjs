// Runs a Python module in Pyodide under Node, with the project as its working directory.
// Usage: node tasks/in_pyodide.mjs [--stdlib ZIP] MODULE [ARGUMENT...]
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadPyodide } from "pyodide";

const { values, positionals } = parseArgs({
  options: { stdlib: { type: "string" } },
  allowPositionals: true,
});
// Without the columns of each instruction, the bytecode that the build ships is much smaller.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL: values.stdlib });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.FS.chdir("/project");
try {
  pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.argv = ${JSON.stringify(positionals)}
__import__(sys.argv[0], fromlist=["main"]).main()
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
