// Bundles each script with its parts and libraries. Usage: node tasks/bundle.mjs FOLDER
import { readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild-wasm";

const scripts = readdirSync("assets/scripts").filter((name) => name.endsWith(".js"));
const { outputFiles } = await build({
  entryPoints: [...scripts.map((name) => `assets/scripts/${name}`), { in: "assets/online/wire.js", out: "online" }],
  entryNames: "[name]",
  external: ["./pyodide/*", "./pyscript/*"],
  outdir: process.argv[2],
  bundle: true,
  format: "esm",
  minify: true,
  legalComments: "none",
  write: false,
});
for (const { path, text } of outputFiles) {
  // In one block, a file that is cut short cannot run by half.
  writeFileSync(path, path.endsWith("boot.js") ? `{${text}}` : text);
}
