// layout="still" and layout="sheet": the same picture as an image has, laid out for the player's width.

import { drawImage } from "../../engine/images.js";
import { lendBriefly } from "../../engine/slices.js";
import { allCaptions } from "../../shared/captions.js";
import { h } from "../../shared/dom.js";
import cardless from "../cardless.inline.css";
import styles from "../picture.inline.css";
import { colorsOf, pen } from "../stage.js";
import code from "./code.js";
import mistake from "./mistake.js";

/** An image takes no narrower width. */
const NARROWEST = 64;

/** @type {import("../view.js").View} */
export default {
  styles: [cardless, styles],
  defaultBoard: (options) => (options.recording ? code : mistake).defaultBoard?.(options) ?? "",
  async show(context) {
    const { host, boards, options, signal } = context;
    const canvas = h("canvas", { class: "picture", role: "img", width: 0, height: 0 });
    const captions = allCaptions(host).map(
      (caption) => `${caption.getAttribute("data-step")}=${textOf(caption)}`,
    );
    let painted = "";

    async function paint() {
      const width = Math.max(canvas.clientWidth, NARROWEST);
      const theme = colorsOf(canvas).isDark ? "dark" : "light";
      const wanted = `${width} ${theme} ${devicePixelRatio}`;
      if (painted === wanted) return;
      painted = wanted;
      const image = await drawImage(
        { boards, options: { ...options, captions, theme, width: `${width}` } },
        signal,
      );
      lendBriefly(
        () => image,
        () => {
          if (painted !== wanted) return;
          const [across, down, shapes] = image.prepare(devicePixelRatio);
          Object.assign(canvas, { width: across, height: down, ariaLabel: image.info().alt });
          image.paintBackdrop(pen(canvas), 0, shapes);
        },
      );
    }
    context.show(canvas);
    await paint();
    const repaint = () => paint().catch(() => {});
    const observer = new ResizeObserver(repaint);
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    context.restylers.push(repaint);
  },
};

/** @param {Element} caption */
const textOf = (caption) =>
  [...caption.childNodes].map((node) => (node.nodeName === "BR" ? "\n" : node.textContent)).join("");
