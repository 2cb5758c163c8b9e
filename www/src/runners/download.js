// The files that a worker needs: fetched from this site once, and then kept.

/** @typedef {keyof typeof RUNTIMES} RuntimeName */
/** @typedef {Record<string, Blob>} Files Each is gzipped, but for `worker.js`. */
/** @typedef {(done: number, total: number) => void} OnBytes */

const CACHE = "marble-escape-runtimes";

class DownloadError extends Error {
  /** @param {boolean} isMissing whether the site lacks the file, as opposed to being out of reach */
  constructor(isMissing) {
    super("A runtime couldn't be fetched.");
    this.isMissing = isMissing;
  }
}

/** @type {Map<string, Blob>} So that a new worker needs no network, even where nothing can be stored. */
const held = new Map();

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

/** @type {(path: string, size: number, signal: AbortSignal | undefined, count: (bytes: number) => void) => Promise<Blob>} */
async function fetchFile(path, size, signal, count) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const unreachable = () => Promise.reject(signal?.aborted ? signal.reason : new DownloadError(false));
  const response = await fetch(path, { signal }).catch(unreachable);
  if (!response.ok) throw new DownloadError(response.status < 500);
  const blob = await new Response(response.body?.pipeThrough(counter)).blob().catch(unreachable);
  // Some hosts answer every unknown address with their front page.
  if (size && blob.size !== size) throw new DownloadError(true);
  return blob;
}

/** @type {(name: RuntimeName, signal?: AbortSignal, onBytes?: OnBytes) => Promise<Files>} */
export async function download(name, signal, onBytes) {
  const files = RUNTIMES[name];
  const cache = files.every(({ path }) => held.has(path)) ? undefined : await openCache();
  for (const { path, size } of files) {
    const stored = held.get(path) ?? (await (await cache?.match(path))?.blob().catch(() => undefined));
    if (stored && stored.size === (size || stored.size)) held.set(path, stored);
  }
  const wanted = files.filter(({ path }) => !held.has(path));
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const { path, size } of wanted) {
    const blob = await fetchFile(path, size, signal, (bytes) => {
      done += bytes;
      onBytes?.(Math.min(done, total), total);
    });
    held.set(path, blob);
    await cache?.put(path, new Response(blob)).catch(() => {});
  }
  return Object.fromEntries(files.map(({ name, path }) => [name, /** @type {Blob} */ (held.get(path))]));
}
