// Long work on the main thread, a few milliseconds at a time.

const SLICE_MS = 8;

/** Lets input and painting through. Unlike a timer, a message isn't slowed in a background tab. */
function nextTask() {
  return new Promise((resolve) => {
    // Node would starve its timers by handling one message after another.
    if (typeof document === "undefined") return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Calls `work` until it returns true or one slice of time has passed.
 * @param {() => boolean} work
 */
export function oneSlice(work) {
  const deadline = performance.now() + SLICE_MS;
  while (!work()) {
    if (performance.now() > deadline) return false;
  }
  return true;
}

/**
 * Calls `work` until it returns true.
 * @param {() => boolean} work
 * @param {AbortSignal | undefined} signal
 * @param {() => void} afterSlice
 */
export async function inSlices(work, signal, afterSlice) {
  for (let isDone = false; !isDone; ) {
    await nextTask();
    signal?.throwIfAborted();
    isDone = oneSlice(work);
    afterSlice();
  }
}
