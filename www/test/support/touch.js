import { frames } from "./browser.js";

/** Drags one finger through `points`, as the browser itself would see it: scrolling included. */
export async function touchDrag(page, points) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [from, to] = points;
  await send("touchStart", [from]);
  for (let i = 1; i <= 10; i++) {
    await send("touchMove", [
      { x: from.x + ((to.x - from.x) * i) / 10, y: from.y + ((to.y - from.y) * i) / 10 },
    ]);
  }
  await send("touchEnd", []);
}

/** The middles of cells of a board that fills `box`, each given as `[row, col]`. */
export const pointsIn = ({ x, y, width, height }, { rows, cols }, cells) =>
  cells.map(([row, col]) => ({ x: x + ((col + 0.5) * width) / cols, y: y + ((row + 0.5) * height) / rows }));

/** The same on the player's canvas, whose cells are square. */
export async function cellPoints(page, cols, ...cells) {
  // The board is fitted to its box, and a pad laid over it, only as a frame is drawn.
  await frames(page);
  const box = await page.locator("marble-escape canvas").boundingBox();
  return pointsIn(box, { rows: (cols * box.height) / box.width, cols }, cells);
}
