// The line that tells what happens at each step.

import { allCaptions, copyCaption, findCaption } from "../shared/captions.js";
import { h, setText } from "../shared/dom.js";

/** @param {import("./context.js").Context} context */
export const sentenceLine = ({ host }) =>
  h("p", { class: "sentence", "aria-live": host.hasAttribute("autoplay") ? "off" : "polite" });

/**
 * Lets the author's captions take a line over.
 * @param {import("./context.js").Context} context
 */
export function narrator(context, line = sentenceLine(context)) {
  const { host } = context;
  // Unseen copies hold the room for the longest, so that the board stays put from step to step.
  const spacers = allCaptions(host).map((caption) => h("p", { class: "spacer" }, copyCaption(caption)));
  const root = h("div", { class: "narrator", tabindex: spacers.length > 0 && 0 }, line, ...spacers);
  /** @type {Element | undefined} */
  let shown;

  /** @type {(step: number, ours: string) => void} */
  function tell(step, ours) {
    const caption = findCaption(host, step);
    if (!caption) setText(line, ours);
    else if (caption !== shown || !line.firstElementChild) line.replaceChildren(copyCaption(caption));
    if (caption !== shown) root.scrollTop = 0;
    shown = caption;
  }
  return { root, line, tell };
}
