// The files that a worker needs: fetched from this site once, checked, and then kept.

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** @typedef {keyof typeof RUNTIMES} RuntimeName */
/** @typedef {(typeof RUNTIMES)[RuntimeName][number]} RuntimeFile */
/** @typedef {Record<string, Blob>} Files Each is gzipped, but for `worker.js`. */
/** @typedef {(done: number, total: number) => void} OnBytes */

const CACHE = "marble-escape-runtimes";
const STALL_MS = 30_000;

export class DownloadError extends Error {
  /**
   * @param {"offline" | "stalled" | "refused" | "damaged" | "missing" | "updated"} reason
   * @param {number} [status] the server's
   */
  constructor(reason, status) {
    super(`A runtime couldn't be fetched: ${reason}`);
    this.reason = reason;
    this.status = status;
  }
}

/** @type {Map<string, Blob>} So that a new worker needs no network, even where nothing can be stored. */
const held = new Map();
/** @type {Set<string>} The browser's own cache may hold a bad copy of these. */
const suspect = new Set();

/** Storage may be blocked, or full. The files of other releases are dropped. */
async function openCache() {
  try {
    const cache = await caches.open(CACHE);
    const paths = Object.values(RUNTIMES).flatMap((files) => files.map(({ path }) => path));
    for (const old of await cache.keys())
      if (!paths.some((path) => old.url.endsWith(path))) cache.delete(old);
    return cache;
  } catch {
    return undefined;
  }
}

/** Whether the site now has other runtimes than this page was built with. */
async function isSiteUpdated() {
  const options = { cache: /** @type {const} */ ("no-store"), signal: AbortSignal.timeout(STALL_MS) };
  const current = await fetch("runtimes.json", options)
    .then((response) => response.json())
    .catch(() => RUNTIMES);
  return JSON.stringify(current) !== JSON.stringify(RUNTIMES);
}

/** @type {(file: RuntimeFile, signal: AbortSignal | undefined, count: (bytes: number) => void) => Promise<Blob>} */
async function fetchFile({ path, hash }, signal, count) {
  // A page has `crypto.subtle` only over HTTPS, and it takes no stream.
  const [digest, cancel] = [sha256.create(), new AbortController()];
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    // A file with no hash is one that `npm start` has yet to make.
    if (hash) timer = window.setTimeout(() => cancel.abort(new DownloadError("stalled")), STALL_MS);
  };
  const watcher = new TransformStream({
    transform(chunk, controller) {
      wait();
      count(chunk.length);
      digest.update(chunk);
      controller.enqueue(chunk);
    },
  });
  /** @param {"offline" | "damaged"} reason */
  const failing = (reason) => () => Promise.reject(cancel.signal.reason ?? new DownloadError(reason));
  const stop = () => cancel.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", stop);
  try {
    wait();
    const cache = suspect.has(path) ? "reload" : "default";
    suspect.add(path);
    const response = await fetch(path, { signal: cancel.signal, cache }).catch(failing("offline"));
    // Some hosts answer every unknown address with their front page.
    const isPage = response.ok && response.headers.get("content-type")?.includes("html");
    if (isPage || [403, 404, 410].includes(response.status))
      throw new DownloadError((await isSiteUpdated()) ? "updated" : "missing");
    if (!response.ok) throw new DownloadError("refused", response.status);
    const blob = await new Response(response.body?.pipeThrough(watcher)).blob().catch(failing("damaged"));
    if (hash && bytesToHex(digest.digest()) !== hash)
      throw new DownloadError((await isSiteUpdated()) ? "updated" : "damaged");
    return blob;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}

/** @type {(name: RuntimeName, signal?: AbortSignal, onBytes?: OnBytes) => Promise<Files>} */
export async function download(name, signal, onBytes) {
  const files = RUNTIMES[name];
  const cache = files.every(({ path }) => held.has(path)) ? undefined : await openCache();
  for (const { path } of files) {
    const stored = held.get(path) ?? (await (await cache?.match(path))?.blob().catch(() => undefined));
    if (stored) held.set(path, stored);
  }
  const wanted = files.filter(({ path }) => !held.has(path));
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const file of wanted) {
    const blob = await fetchFile(file, signal, (bytes) => {
      done += bytes;
      onBytes?.(Math.min(done, total), total);
    });
    held.set(file.path, blob);
    if (file.hash) await cache?.put(file.path, new Response(blob)).catch(() => {});
  }
  return Object.fromEntries(files.map(({ name, path }) => [name, /** @type {Blob} */ (held.get(path))]));
}
