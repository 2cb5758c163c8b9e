// Where a view stands, for another player or for this one's next view.

/** @import { Context } from "./context.js" */
/** @typedef {ReturnType<typeof bookmarkOf>} Bookmark */

/**
 * The attributes that would bring a new player to where this view stands.
 * @param {Context} context
 */
export function positionAttributes({ host, clock, changes }) {
  const set = ["speed", "answer"].filter((name) => host.hasAttribute(name));
  return {
    step: `${clock.current || ""}`,
    ...Object.fromEntries(set.map((name) => [name, host.getAttribute(name) ?? ""])),
    ...changes(),
  };
}

/**
 * What lets a view of the same subject go on from here, even in mid-tilt.
 * @param {Context} context
 */
export function bookmarkOf({ key, clock: { time, target, playing }, changes }) {
  return { key, time, target, playing, changes: changes() };
}

/** @type {(bookmark: Bookmark, clock: Context["clock"]) => void} */
export function returnTo({ time, target, playing }, clock) {
  clock.glide(time, target);
  if (playing) clock.play();
}
