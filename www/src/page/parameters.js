import { readSwitch } from "../shared/attributes.js";

/** The page's query and hash together. Where both give a name, the hash wins. */
export function readParameters() {
  // A board's own `#` may have been left unescaped in the hash, which is harmless there.
  const all = [...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))];
  return new Map(all);
}

export const PLAYBACK = ["autoplay", "loop", "speed"];

/**
 * The attributes that say how a player plays. A switch is on unless it is 0 or false.
 * @param {Map<string, string>} parameters
 */
export function playbackOf(parameters) {
  /** @type {Record<string, string>} */
  const attributes = {};
  for (const [name, value] of parameters) {
    const isSwitch = name !== "speed";
    if (!PLAYBACK.includes(name) || (isSwitch && !readSwitch(value))) continue;
    attributes[name] = isSwitch && value === "1" ? "" : value;
  }
  return attributes;
}
