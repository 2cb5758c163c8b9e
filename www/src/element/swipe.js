// Tipping the board by hand.

/** @import { Direction } from "../engine/types.js" */
/** @typedef {{ pull: (pull: number[]) => void, tilt: (direction: Direction) => void }} Hand */

/** In pixels: the drag that tips the board all the way. Half of it is enough if it is let go. */
const FULL_DRAG = 48;

/**
 * The board follows the hand, and its marbles roll once that has gone far enough. They roll again
 * when it has come back or gone another way.
 * @param {Hand} hand
 */
export function follower({ pull, tilt }) {
  let last = "";
  /** @type {(right: number, down: number, enough?: number) => void} */
  return (right, down, enough = 1) => {
    const reach = Math.max(Math.abs(right), Math.abs(down));
    const direction = Math.abs(right) === reach ? (right < 0 ? "L" : "R") : down < 0 ? "U" : "D";
    pull([right, down].map((part) => part / Math.max(reach, 1)));
    if (reach < 0.4) last = "";
    // On a diagonal, a tremor would roll the marbles one way after the other.
    const isClear = !last || Math.min(Math.abs(right), Math.abs(down)) < reach / 2;
    if (reach < enough || direction === last || !isClear) return;
    last = direction;
    tilt(direction);
  };
}

/** @type {(surface: HTMLElement, hand: Hand) => void} */
export function followDrags(surface, hand) {
  const follow = follower(hand);
  /** @type {((event: PointerEvent, enough?: number) => void) | undefined} */
  let drag;
  surface.addEventListener("pointerdown", ({ clientX, clientY, pointerId, pointerType }) => {
    const isPageScrollable =
      pointerType !== "mouse" && getComputedStyle(surface).touchAction.includes("pan-y");
    surface.setPointerCapture(pointerId);
    drag = (event, enough) =>
      event.pointerId === pointerId &&
      follow(
        (event.clientX - clientX) / FULL_DRAG,
        isPageScrollable ? 0 : (event.clientY - clientY) / FULL_DRAG,
        enough,
      );
  });
  surface.addEventListener("pointermove", (event) => drag?.(event));
  surface.addEventListener("pointerup", (event) => drag?.(event, 0.5));
  surface.addEventListener("lostpointercapture", () => {
    drag = undefined;
    follow(0, 0);
  });
}
