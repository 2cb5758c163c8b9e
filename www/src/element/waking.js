// When a player is first shown. One that is far from the screen sleeps until the reader comes near.

import { nextTask } from "../engine/slices.js";

/** @type {Map<Element, () => void>} */
const sleepers = new Map();
/** @type {IntersectionObserver | undefined} */
let observer;
/** Whether a player has gone ahead of the others in this frame. */
let isFrameTaken = false;

/**
 * Whether to show a player at once: one that is awake, or else the first on screen. The others would hold up its paint.
 * @type {(host: Element, isAwake: boolean) => boolean}
 */
export function goesFirst(host, isAwake) {
  if (isFrameTaken) return isAwake;
  isFrameTaken = isAwake || isOnScreen(host);
  if (isFrameTaken) requestAnimationFrame(() => (isFrameTaken = false));
  return isFrameTaken;
}

/** @param {Element} host */
function isOnScreen(host) {
  const { top, bottom } = host.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Calls `wake` when the player is within a screen's height of being seen, or may be printed or tabbed to.
 * @type {(host: Element, wake: () => void, signal: AbortSignal) => void}
 */
export function sleep(host, wake, signal) {
  observer ??= startWatching();
  sleepers.set(host, wake);
  observer.observe(host);
  signal.addEventListener("abort", () => stopSleeping(host));
}

/** @param {Element} host */
export function stopSleeping(host) {
  observer?.unobserve(host);
  return sleepers.delete(host);
}

function startWatching() {
  const wakeAll = () => {
    for (const wake of sleepers.values()) wake();
  };
  addEventListener("beforeprint", wakeAll);
  // Tab would pass over controls that aren't there yet.
  addEventListener("keydown", ({ key }) => key === "Tab" && wakeAll(), true);
  return new IntersectionObserver(
    async (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        sleepers.get(target)?.();
        await nextTask();
      }
    },
    { rootMargin: "100% 0px" },
  );
}
