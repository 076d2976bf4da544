// Multiplies points of ristretto255, for the sealed deal. It runs in a worker, or else in the page.
import { ristretto255, ristretto255_hasher } from "@noble/curves/ed25519.js";

const { Point } = ristretto255;
const POINT_DIGITS = 64;
// Tables of this window make an audit five times as fast, and take a third of a second to build.
const WINDOW = 4;
const named = new Map();

function namedPoint(name) {
  if (!named.has(name)) {
    const point = ristretto255_hasher.hashToCurve(new TextEncoder().encode(name), { DST: "king" });
    named.set(name, point.precompute(WINDOW));
  }
  return named.get(name);
}

function pointOf(text) {
  if (text.length < POINT_DIGITS) return namedPoint(text);
  try {
    return Point.fromHex(text);
  } catch {
    // Somebody has passed on what is no point. The deal will be unreadable, and its audit names them.
    return Point.ZERO;
  }
}

// Each product is a point and a scalar in hexadecimal, with a colon between.
export function multiply(products) {
  const results = products.split(" ").map((product) => {
    const [point, scalar] = product.split(":");
    return scalar === "1" && point.length === POINT_DIGITS
      ? point
      : pointOf(point).multiply(BigInt(`0x${scalar}`)).toHex();
  });
  return results.join(" ");
}
