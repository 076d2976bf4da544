// Keys and sockets for ui/browser/network.py. The build bundles this with its libraries.
import { schnorr } from "@noble/curves/secp256k1.js";
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { renderSVG } from "uqr";
import * as curve from "./curve.js";

// This must never change: another version has to find the same table, to be told that it differs.
const STRETCHING = { name: "PBKDF2", hash: "SHA-512", iterations: 210_000 };
const bytesOf = (text) => new TextEncoder().encode(text);

export async function derive(phrase) {
  const material = await crypto.subtle.importKey("raw", bytesOf(phrase), "PBKDF2", false, ["deriveBits"]);
  const bits = await crypto.subtle.deriveBits({ ...STRETCHING, salt: bytesOf("king") }, material, 384);
  return [bits.slice(0, 16), bits.slice(16)].map((part) => bytesToHex(new Uint8Array(part)));
}

export const newSecret = () => bytesToHex(generateSecretKey());
export const publicKey = (secret) => getPublicKey(hexToBytes(secret));
export const encrypt = (key, text) => nip44.encrypt(text, hexToBytes(key));

export function decrypt(key, payload) {
  try {
    return nip44.decrypt(payload, hexToBytes(key));
  } catch {
    return "";
  }
}

const KEPT_FROM = 30_000;
const KEPT_SECONDS = 24 * 60 * 60;

export function sign(secret, kind, topic, content, time) {
  const created_at = Math.floor(time);
  // A kept event is replaced by the next with its "d" (NIP-01), and may expire (NIP-40).
  const keeping = kind < KEPT_FROM ? [] : [["d", topic], ["expiration", `${created_at + KEPT_SECONDS}`]];
  const event = { kind, created_at, tags: [["t", topic], ...keeping], content };
  return JSON.stringify(finalizeEvent(event, hexToBytes(secret)));
}

export function verify(text) {
  try {
    return verifyEvent(JSON.parse(text));
  } catch {
    return false;
  }
}

// A Nostr event is signed by its 32-byte id, so none of these longer texts can pass for one.
export const signText = (secret, text) => btoa(String.fromCharCode(...schnorr.sign(bytesOf(text), hexToBytes(secret))));

export function verifyText(key, text, signature) {
  try {
    const bytes = Uint8Array.from(atob(signature), (each) => each.charCodeAt(0));
    return schnorr.verify(bytes, bytesOf(text), hexToBytes(key));
  } catch {
    return false;
  }
}

// The worker answers in order. Where a site's policy forbids it, the page does its work.
let curveWorker;
const waiting = [];

function doWithoutWorker() {
  curveWorker = null;
  for (const { products, resolve } of waiting.splice(0)) setTimeout(() => resolve(curve.multiply(products)));
}

export function multiply(products) {
  return new Promise((resolve) => {
    waiting.push({ products, resolve });
    try {
      if (curveWorker === undefined) {
        curveWorker = new Worker(`data:text/javascript,${encodeURIComponent(CURVE_WORKER)}`);
        curveWorker.onmessage = ({ data }) => waiting.shift().resolve(data);
        curveWorker.onerror = doWithoutWorker;
      }
      curveWorker.postMessage(products);
    } catch {
      doWithoutWorker();
    }
  });
}

// Chrome wakes the timers of a hidden page once a minute, but leaves a worker's alone.
// `callback` is Python's, and is destroyed when the ticks stop.
export function everySecond(callback) {
  let worker, timer;
  const doWithout = () => (timer = setInterval(callback, 1000));
  try {
    worker = new Worker("data:text/javascript,setInterval(() => postMessage(0), 1000)");
    worker.onmessage = () => callback();
    worker.onerror = doWithout;
  } catch {
    doWithout();
  }
  let isStopped = false;
  return () => {
    if (isStopped) return;
    isStopped = true;
    clearInterval(timer);
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    setTimeout(() => callback.destroy());
  };
}

export function connect(address, onOpen, onFrame, onClose) {
  const listening = new AbortController();
  const { signal } = listening;
  let socket;
  try {
    socket = new WebSocket(address);
    socket.addEventListener("open", () => onOpen(), { signal });
    socket.addEventListener("message", ({ data }) => typeof data === "string" && onFrame(data), { signal });
    socket.addEventListener("close", () => onClose(), { signal });
  } catch {
    setTimeout(() => signal.aborted || onClose());
  }
  return {
    send: (frame) => socket.readyState === WebSocket.OPEN && socket.send(frame),
    close() {
      listening.abort();
      socket?.close();
    },
  };
}

// The newest tab wins: on a phone, the older one is likely to be frozen and forgotten.
export function claim(name) {
  let grant, release;
  let isHeld = false;
  const granted = new Promise((resolve) => (grant = resolve));
  const released = new Promise((resolve) => (release = resolve));
  const hold = () => {
    isHeld = true;
    grant();
    return released;
  };
  // A sandboxed frame has no locks, but no storage for two tabs to share either.
  const request = async () => navigator.locks.request(name, { steal: true }, hold);
  const ended = request().then(() => false, () => isHeld).finally(grant);
  return { granted, ended, release };
}

export function qrCode(text) {
  const picture = renderSVG(text, { border: 4 }).replace("<svg", '<svg shape-rendering="crispEdges"');
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}
