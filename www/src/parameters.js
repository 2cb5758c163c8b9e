/** The page's query and hash together. Where both give a name, the hash wins. */
export function readParameters() {
  // A board's own `#` may have been left unescaped in the hash, which is harmless there.
  const all = [...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))];
  return new Map(all);
}

/**
 * Gives a player the parameters that say how it plays. A switch is on unless it is 0 or false.
 * @param {Element} player
 * @param {Map<string, string>} parameters
 */
export function applyPlayback(player, parameters) {
  for (const name of ["autoplay", "loop", "speed"]) {
    const value = parameters.get(name);
    if (value !== undefined && value !== "0" && value !== "false")
      player.setAttribute(name, value === "1" ? "" : value);
  }
}
