const SHORTEST_SWIPE = 24;

/**
 * Reports one direction for each drag across `surface`.
 * @param {HTMLElement} surface
 * @param {(direction: import("../engine/types.js").Direction) => void} onSwipe
 */
export function listenForSwipes(surface, onSwipe) {
  /** @type {PointerEvent | undefined} */
  let start;
  let isPageScrollable = false;
  surface.addEventListener("pointerdown", (event) => {
    start = event;
    isPageScrollable =
      event.pointerType !== "mouse" && getComputedStyle(surface).touchAction.includes("pan-y");
  });
  surface.addEventListener("pointermove", (event) => {
    if (!start || !event.buttons || event.pointerId !== start.pointerId) return;
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(right, down) < SHORTEST_SWIPE) return;
    start = undefined;
    if (Math.abs(right) > Math.abs(down)) onSwipe(right < 0 ? "L" : "R");
    else if (!isPageScrollable) onSwipe(down < 0 ? "U" : "D");
  });
  for (const ending of ["pointerup", "pointercancel", "pointerleave"]) {
    surface.addEventListener(ending, () => {
      start = undefined;
    });
  }
}
