// From the attributes that steer the clock to the clock.

import { readSwitch } from "../shared/attributes.js";
import { prefersStillness } from "../shared/playback.js";
import { readOptions } from "./settings.js";

export const STEERING = ["step", "speed", "loop", "autoplay"];

/** @param {string | undefined} option Gives the first and the last step to repeat, if any. */
function stretchOf(option) {
  if (!readSwitch(option)) return undefined;
  const steps = option?.match(/\d+/g)?.map(Number) ?? [0, Infinity];
  return steps.sort((a, b) => a - b);
}

/**
 * @param {import("./context.js").Context} context
 * @param {string} [changed] the one attribute to act on, if not all
 */
export function applyPlayback({ host, engine, clock, lang }, changed) {
  const { step, speed = 1, loop, autoplay } = readOptions(host, engine, lang).options;
  const applies = (/** @type {string} */ name) => !changed || changed === name;
  /** @type {(time: number, mayAutoplay: boolean) => void} */
  const start = (time, mayAutoplay) => {
    clock.seek(time);
    if (mayAutoplay && readSwitch(autoplay) && !prefersStillness()) clock.play();
  };
  const wasPlaying = clock.playing;
  clock.loop = stretchOf(loop);
  if (applies("speed")) clock.speed = Number(speed);
  if (applies("step") && step) return start(Number(step), !changed);
  start(changed ? clock.time : clock.loop?.[0] || clock.time, applies("autoplay"));
  if (wasPlaying) clock.play();
}
