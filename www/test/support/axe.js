import assert from "node:assert/strict";
import axe from "axe-core";

/** No violation that axe can find, and no sideways scrolling. */
export async function assertAccessible(page, part = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (part) =>
      (await window.axe.run(part)).violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
      ),
    part,
  );
  assert.deepEqual(violations, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
