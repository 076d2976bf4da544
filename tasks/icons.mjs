// Draws assets/icon.svg as the PNG files that installing needs. Usage: node tasks/icons.mjs FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const icon = readFileSync("assets/icon.svg", "utf8");
for (const size of [192, 512]) {
  // The corners are filled in, since each system cuts an icon to its own shape.
  const drawing = new Resvg(icon, { background: "#124632", fitTo: { mode: "width", value: size } });
  writeFileSync(`${process.argv[2]}/icon-${size}.png`, drawing.render().asPng());
}
