/** Each node of the search tree that is in sight, by its tooltip, with a point on it. */
export function treeNodes(page) {
  return page.locator(".tree canvas").evaluate((canvas) => {
    canvas.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const hits = {};
    for (let y = top + 2; y < top + height; y += 5) {
      for (let x = left + 2; x < left + width; x += 5) {
        canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y }));
        if (canvas.title) hits[canvas.title] = [...(hits[canvas.title] ?? []), { x, y }];
      }
    }
    const middle = (points, axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return Object.fromEntries(
      Object.entries(hits).map(([name, points]) => [name, [middle(points, "x"), middle(points, "y")]]),
    );
  });
}
