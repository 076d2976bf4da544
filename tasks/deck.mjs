// Prints the playing cards of @letele/playing-cards as JSON trees, without needing React.
import { readFileSync } from "node:fs";

const path = new URL("../node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url);
const standIns = `
  const _extends = Object.assign;
  const React = {
    createElement: (tag, props, ...children) =>
      ({ tag, props: props ?? {}, children: children.filter(Boolean) }),
  };`;
const source = standIns + readFileSync(path, "utf8").replace(/^import .*$/gm, "");
const deck = await import(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
const trees = Object.entries(deck).map(([name, draw]) => [name.toUpperCase(), draw({})]);
console.log(JSON.stringify(Object.fromEntries(trees)));
