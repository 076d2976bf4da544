// Prints the parts of @dicebear/open-peeps as JSON, with a {placeholder} for each colour.
import * as groups from "../node_modules/@dicebear/open-peeps/lib/components/index.js";

const colours = { skin: "{skin}", headContrast: "{hair}", clothing: "{clothes}" };
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
console.log(JSON.stringify(mapped(groups, (parts) => mapped(parts, (draw) => draw({}, colours)))));
