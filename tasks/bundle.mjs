// Bundles each script with its parts and libraries. Usage: node tasks/bundle.mjs FOLDER
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild-wasm";

const scripts = readdirSync("assets/scripts").filter((name) => name.endsWith(".js"));
const others = [
  { in: "assets/online/wire.js", out: "online" },
  { in: "assets/own-bot/page.js", out: "own-bot/page" },
  { in: "assets/own-bot/worker.js", out: "own-bot/worker" },
];
const options = {
  bundle: true,
  // A browser that is too old for the game must still parse the script that says so.
  target: "es2019",
  supported: { "dynamic-import": true, "import-meta": true, "top-level-await": true, bigint: true },
  minify: true,
  legalComments: "none",
  write: false,
};
// Only a worker that starts from its own text runs alike on a site, in a sandbox and in king.html.
const curveWorker = await build({ ...options, entryPoints: ["assets/online/curve-worker.js"] });
const { outputFiles } = await build({
  ...options,
  entryPoints: [...scripts.map((name) => `assets/scripts/${name}`), ...others],
  entryNames: "[dir]/[name]",
  outbase: "assets/scripts",
  external: ["./pyodide/*", "./pyscript/*", "node:*", "ws"],
  outdir: process.argv[2],
  format: "esm",
  define: { CURVE_WORKER: JSON.stringify(curveWorker.outputFiles[0].text) },
});
for (const { path, text } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  // In one block, a file that is cut short cannot run by half.
  writeFileSync(path, path.endsWith("boot.js") ? `{${text}}` : text);
}
