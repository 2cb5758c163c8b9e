// Long work on the main thread, a few milliseconds at a time.

import { guarded } from "./errors.js";

export const SLICE_MS = 8;

/** Lets input and painting through. Unlike a timer, a message isn't slowed in a background tab. */
export function nextTask() {
  return new Promise((resolve) => {
    // Node would starve its timers by handling one message after another.
    if (typeof document === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Calls `work` until it gives a result, or until `ms` have passed.
 * @template T
 * @param {() => T | false | undefined} work
 */
export function oneSlice(work, ms = SLICE_MS) {
  const deadline = performance.now() + ms;
  for (;;) {
    const result = guarded(work);
    if (result || performance.now() > deadline) return result || undefined;
  }
}

/**
 * Calls `work` until it gives a result.
 * @template T
 * @param {() => T | false | undefined} work
 * @param {AbortSignal} [signal]
 * @param {() => void} [afterSlice]
 */
export async function inSlices(work, signal, afterSlice) {
  for (;;) {
    await nextTask();
    signal?.throwIfAborted();
    const result = oneSlice(work);
    afterSlice?.();
    if (result) return result;
  }
}

/** @param {{ free(): void }} handle */
function release(handle) {
  try {
    handle.free();
  } catch {
    // A panic leaves its handle borrowed, and it is the panic's message that matters.
  }
}

/**
 * Makes a handle to something in the wasm, lends it to `use`, and frees it afterwards.
 * @template {{ free(): void }} Handle
 * @template T
 * @param {() => Handle} make
 * @param {(handle: Handle) => T | Promise<T>} use
 */
export async function lend(make, use) {
  const handle = guarded(make);
  try {
    return await use(handle);
  } finally {
    release(handle);
  }
}

/**
 * Like `lend`, for a use that doesn't wait.
 * @template {{ free(): void }} Handle
 * @template T
 * @param {() => Handle} make
 * @param {(handle: Handle) => T} use
 */
export function lendBriefly(make, use) {
  const handle = guarded(make);
  try {
    return guarded(() => use(handle));
  } finally {
    release(handle);
  }
}

/** @type {<T>(start: () => import("./types.js").JobOf<T>, signal?: AbortSignal) => Promise<T>} */
export const runJob = (start, signal) => lend(start, (job) => inSlices(() => job.run(), signal));
