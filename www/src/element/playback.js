// From the attributes that steer the clock to the clock.

import { prefersStillness } from "../shared/playback.js";
import { readPlayback } from "./settings.js";

export const STEERING = ["step", "speed", "loop", "autoplay"];

/**
 * @param {import("./context.js").Context} context
 * @param {string} [changed] the one attribute to act on, if not all
 */
export function applyPlayback({ host, clock, t }, changed) {
  const { step, speed, loop } = readPlayback(host, t);
  const applies = (/** @type {string} */ name) => !changed || changed === name;
  /** @type {(time: number, mayAutoplay: boolean) => void} */
  const start = (time, mayAutoplay) => {
    clock.seek(time);
    if (mayAutoplay && host.hasAttribute("autoplay") && !prefersStillness()) clock.play();
  };
  const wasPlaying = clock.playing;
  clock.loop = loop;
  if (applies("speed")) clock.speed = speed;
  if (applies("step") && step !== undefined) return start(step, !changed);
  start(changed ? clock.time : loop?.[0] || clock.time, applies("autoplay"));
  if (wasPlaying) clock.play();
}
