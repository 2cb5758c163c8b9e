// The post as its readers will get it. Only what has changed is drawn again, and nothing in a draft can run.

import DOMPurify from "dompurify";
import * as m from "#messages";
import { readBlock } from "../../engine/lessons.js";
import { findFences, markdown } from "../../markdown/fences.js";
import {
  BlockFault,
  blockOf,
  dataAddress,
  imageOf,
  isLive,
  posterOf,
  reservedHeight,
} from "../../markdown/figures.js";
import { splitFrontMatter } from "../../markdown/front-matter.js";
import { PLATFORMS } from "../../markdown/platforms.js";
import { playerOf } from "../../shared/blocks.js";
import { h } from "../../shared/dom.js";
import { VECTOR } from "../../shared/images.js";
import { detectLanguage } from "../judge/detect.js";
import { t } from "../ui.js";

/** @import { Settings } from "../../markdown/platforms.js" */
/**
 * @typedef {object} Handlers Each takes a fence's place among the post's fences.
 * @property {(index: number) => void} edit
 * @property {(index: number, line: number) => void} goToFault `line` counts from the block's top
 * @property {(index: number) => void} makeFigure
 * @property {(index: number) => void} stepThrough
 */

/** A draft's own HTML can't guess it, and so can't pass for a fence. */
const MARK = `data-fence-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** Besides scripts: what would restyle the page, take over its ids, or post a form from it. */
const FORBIDDEN = {
  FORBID_TAGS: ["style", "form", "button", "dialog"],
  FORBID_ATTR: ["id", "name", "class", "popover"],
  ADD_ATTR: [MARK],
  ALLOW_DATA_ATTR: false,
};

/** @param {string} text Whether it holds boards, and nothing else that a figure would leave out. */
const isBoard = (text) => /^[\d\s#.ORB]+$/.test(text) && !("reason" in readBlock(text, ""));

/** @param {string} text Whether it is a whole program, and about a board. */
const isSolution = (text) =>
  Boolean(detectLanguage(text, 2)) && /['"]O['"]/.test(text) && /print|cout|console\.log|puts/.test(text);

/** A paragraph, a figure, and the line breaks between them. */
const MOST_FOLLOWED = 4;

/** @param {Node | undefined} node It scrolls the preview alone, and never the page that the editor is in. */
function reveal(node) {
  const part = node instanceof Text ? node.nextElementSibling : node;
  const article = part instanceof Element && part.closest("article");
  if (!article) return;
  const below = part.getBoundingClientRect().top - article.getBoundingClientRect().top;
  if (below < 0 || below > article.clientHeight * 0.8) article.scrollTop += below - article.clientHeight / 3;
}

export class Preview {
  #root;
  #handlers;
  /** @type {string[]} What each of the root's children was made from. */
  #sources = [];
  /** @type {Map<string, number>} A short name for each fence's text with the settings that it was drawn under. */
  #keys = new Map();
  #count = 0;

  constructor(/** @type {HTMLElement} */ root, /** @type {Handlers} */ handlers) {
    this.#root = root;
    this.#handlers = handlers;
    root.addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (link) Object.assign(link, { target: "_blank", rel: "noopener" });
    });
  }

  /** @type {(text: string, settings: Settings, pageLanguage: string) => void} */
  show(text, settings, pageLanguage) {
    const { platform, width, theme, lang } = settings;
    const fences = findFences(text);
    const known = this.#keys;
    this.#keys = new Map();
    const keys = fences.map(({ language, content }) => {
      const source = [platform, width, theme, lang, pageLanguage, language, content].join();
      this.#keys.set(source, this.#keys.get(source) ?? known.get(source) ?? this.#count++);
      return this.#keys.get(source);
    });

    const tokens = markdown.parse(splitFrontMatter(text).body, {});
    for (const [index, token] of tokens.filter(({ type }) => type === "fence").entries())
      Object.assign(token, { type: "html_block", content: `<div ${MARK}="${keys[index]}"></div>\n` });
    const html = markdown.renderer.render(tokens, markdown.options, {});
    const clean = DOMPurify.sanitize(html, { ...FORBIDDEN, RETURN_DOM_FRAGMENT: true });
    const nodes = [...(clean?.childNodes ?? [])];
    const sources = nodes.map((node) => /** @type {Element} */ (node).outerHTML ?? `${node.textContent}`);

    const old = this.#sources;
    const most = Math.min(old.length, sources.length);
    let head = 0;
    while (head < most && old[head] === sources[head]) head++;
    let tail = 0;
    while (head + tail < most && old.at(-1 - tail) === sources.at(-1 - tail)) tail++;
    // Between two changes, what is the same is moved and not made again.
    const leaving = [...this.#root.childNodes].slice(head, old.length - tail);
    const spare = new Map(leaving.map((node, index) => [old[head + index], node]));
    const next = this.#root.childNodes[old.length - tail] ?? null;
    for (const node of leaving) node.remove();
    for (let index = head; index < sources.length - tail; index++) {
      this.#root.insertBefore(spare.get(sources[index]) ?? nodes[index], next);
      spare.delete(sources[index]);
    }
    this.#sources = sources;
    // One change is the author's typing, which the preview follows. More is another post.
    if (sources.length - tail - head <= MOST_FOLLOWED) reveal(this.#root.childNodes[head]);

    for (const place of this.#root.querySelectorAll(`[${MARK}]:empty`))
      this.#fill(place, fences[keys.indexOf(Number(place.getAttribute(MARK)))], settings);
    // HTML that swallows a fence would otherwise put the later ones out by one.
    let from = 0;
    for (const place of this.#root.querySelectorAll(`[${MARK}]`)) {
      const index = keys.indexOf(Number(place.getAttribute(MARK)), from);
      place.setAttribute("data-index", `${index}`);
      from = index + 1;
    }
  }

  /** @type {(place: Element, fence: import("../../markdown/fences.js").Fence, settings: Settings) => void} */
  #fill(place, { language, content }, settings) {
    const index = () => Number(place.getAttribute("data-index"));
    /** @type {(label: string, run: (index: number) => void) => HTMLElement} */
    const button = (label, run) => h("button", { type: "button", onclick: () => run(index()) }, label);
    const { edit, goToFault, makeFigure, stepThrough } = this.#handlers;
    if (language !== "marble") {
      place.className = "listing";
      place.append(h("pre", { tabindex: 0 }, h("code", {}, content)));
      if (isBoard(content)) place.append(button(t(m.postMakeFigure), makeFigure));
      else if (isSolution(content)) place.append(button(t(m.postStepThrough), stepThrough));
      return;
    }

    place.className = "figure";
    place.append(h("progress", { "aria-label": t(m.progress) }));
    figureFor(content, settings).then(
      (figure) => {
        place.replaceChildren(figure, button(t(m.postEditFigure), edit));
        if (figure instanceof HTMLImageElement) figure.onclick = () => edit(index());
      },
      (error) => {
        if (!(error instanceof BlockFault)) throw error;
        const { line, message: reason } = error;
        place.className = "figure faulty";
        const complaint = h("p", { class: "bad" }, t(m.postBlockFault, { line, reason }));
        place.replaceChildren(
          complaint,
          button(t(m.pageShowError), (index) => goToFault(index, line)),
        );
      },
    );
  }
}

/** @type {(text: string, settings: Settings) => Promise<HTMLElement>} An SVG stands in for a GIF or a PNG, since it is the same picture and far quicker. */
async function figureFor(text, settings) {
  const block = blockOf(text, settings.lang);
  if (PLATFORMS[settings.platform].figure === "live" && isLive(block)) {
    const player = playerOf(block);
    player.style.height = `${reservedHeight(block, await posterOf(block, settings))}px`;
    player.setAttribute("lang", player.getAttribute("lang") ?? settings.lang);
    player.setAttribute(
      "theme",
      player.getAttribute("theme") ?? (settings.theme === "dark" ? "dark" : "light"),
    );
    player.setAttribute("playground", "none");
    return player;
  }
  const image = await imageOf(block, VECTOR.formats, settings);
  return h("img", { src: dataAddress(image), alt: image.info.alt, width: image.width, height: image.height });
}
