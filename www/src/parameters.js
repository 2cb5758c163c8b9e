/** The page's query and hash together. Where both give a name, the hash wins. */
export function readParameters() {
  // A board's own `#` may have been left unescaped in the hash, which is harmless there.
  const all = [...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))];
  return new Map(all);
}
