// With no height from its page, a player is as high as its boards need. It stays so while it plays.

/** @param {Element} host */
export function hasHeightFromPage(host) {
  // The gauge is as high as the host, but a percentage of no height is no height.
  return Boolean(host.shadowRoot?.querySelector(/** @type {"div"} */ (".gauge"))?.offsetHeight);
}

/**
 * @param {Element} host
 * @param {{ root: HTMLElement, wantedHeight: number }[]} stages
 */
export function fitHeight(host, stages) {
  const reset = /** @type {HTMLElement} */ (host.shadowRoot?.querySelector(".reset"));
  const frame = /** @type {HTMLElement} */ (reset.firstChild);
  const isNatural = !hasHeightFromPage(host) && frame.offsetWidth > 0;
  frame.classList.toggle("natural", isNatural);
  if (!isNatural || reset.matches(":fullscreen, .filling")) return;
  // A frame that was too low has squeezed its other parts too, so one round may not do.
  for (let round = 0; round < 3; round++) {
    const rows = new Set(stages.map(({ root }) => root.offsetTop)).size;
    const lack = Math.max(...stages.map(({ root, wantedHeight }) => wantedHeight - root.clientHeight));
    if (Math.abs(lack) < 2) return;
    reset.style.setProperty("--height", `${Math.round(frame.offsetHeight + rows * lack)}px`);
  }
}
