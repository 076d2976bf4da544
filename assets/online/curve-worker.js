// The build bundles this, and puts its text into wire.js.
import { multiply } from "./curve.js";

self.onmessage = ({ data }) => postMessage(multiply(data));
