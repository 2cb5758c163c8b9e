// Clang's check on an index lets `a[n]++` go one past the end, but not `a[n] += 1`.

import { parser } from "@lezer/cpp";

/** @param {string} source Each statement that only increments or decrements an element is rewritten, on the same lines. */
export function withCheckedIncrements(source) {
  let [written, done] = ["", 0];
  parser.parse(source).iterate({
    enter({ name, node }) {
      const isStatement = name === "UpdateExpression" && node.parent?.name === "ExpressionStatement";
      const element = isStatement && node.getChild("SubscriptExpression");
      if (!element) return true;
      const [before, after] = [source.slice(node.from, element.from), source.slice(element.to, node.to)];
      const sign = (before + after).includes("++") ? "+" : "-";
      const [start, end] = [before, after].map((text) => text.replace(/\+\+|--/, ""));
      written += `${source.slice(done, node.from)}${start}${source.slice(element.from, element.to)}${end} ${sign}= 1`;
      done = node.to;
      return false;
    },
  });
  return written + source.slice(done);
}
