// When a player is first shown. One that is far from the screen sleeps until the reader comes near.

import * as m from "#messages";
import { nextTask } from "../engine/slices.js";
import { allCaptions, copyCaption } from "../shared/captions.js";
import { h } from "../shared/dom.js";

/** How long a sleeping player leaves to those on screen, before it checks its attributes. */
const HEAD_START_MS = 200;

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
 * Calls `wake` when the player is within a screen's height of being seen, or is printed or tabbed to.
 * It also does after a moment, unless `maySleepOn`.
 * @type {(host: Element, wake: () => void, maySleepOn: () => boolean, signal: AbortSignal) => void}
 */
export function sleep(host, wake, maySleepOn, signal) {
  observer ??= startWatching();
  sleepers.set(host, wake);
  observer.observe(host);
  host.addEventListener("focusin", wake, { once: true, signal });
  signal.addEventListener("abort", () => stopSleeping(host));
  setTimeout(() => {
    if (sleepers.get(host) === wake && !maySleepOn()) wake();
  }, HEAD_START_MS);
}

/**
 * What Find and screen readers get until it wakes, which going to the text makes it do.
 * @type {(host: Element, t: import("../i18n/index.js").Say) => HTMLElement}
 */
export const sleepingText = (host, t) =>
  h(
    "div",
    { class: "asleep" },
    h("p", {}, t(m.playerIntro)),
    ...allCaptions(host).map((caption) => h("p", {}, copyCaption(caption))),
  );

/** @param {Element} host */
export const isAsleep = (host) => sleepers.has(host);

/** @param {Element} host */
export function stopSleeping(host) {
  observer?.unobserve(host);
  return sleepers.delete(host);
}

function startWatching() {
  addEventListener("beforeprint", () => {
    for (const wake of sleepers.values()) wake();
  });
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
