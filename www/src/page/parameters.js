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
  const given = [...parameters].filter(
    ([name, value]) => PLAYBACK.includes(name) && value !== "0" && value !== "false",
  );
  return Object.fromEntries(given.map(([name, value]) => [name, value === "1" ? "" : value]));
}
