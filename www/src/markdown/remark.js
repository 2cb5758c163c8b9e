// The remark plugin. Its figures need no file, so it works the same in MDX, Docusaurus and Astro.

import { init } from "../engine/start.js";
import { chosenIn } from "./api.js";
import { blockOf, element, htmlOf } from "./figures.js";
import { settingsOf } from "./platforms.js";
import { atLine, selfContained } from "./post.js";

/** @typedef {{ type: string, lang?: string | null, value?: string, children?: Node[], data?: object, position?: { start: { line: number } } }} Node */

const ELEMENT = "marble-escape/element";
/** A script tag that React renders never runs, so in MDX the element is imported. */
const IMPORT = {
  type: "mdxjsEsm",
  value: `import "${ELEMENT}";`,
  data: {
    estree: {
      type: "Program",
      sourceType: "module",
      body: [
        {
          type: "ImportDeclaration",
          specifiers: [],
          attributes: [],
          source: { type: "Literal", value: ELEMENT },
        },
      ],
    },
  },
};

/** @type {(node: Node) => Node[]} */
const blocksIn = (node) =>
  node.type === "code" && node.lang === "marble" ? [node] : (node.children ?? []).flatMap(blocksIn);

/**
 * Turns each `marble` block into a figure. Outside MDX, give `script` or load the full script in the site's layout.
 * @this {unknown}
 * @param {Pick<import("../api/types.js").MarkdownOptions, "width" | "theme" | "lang" | "script">} [options]
 * @returns {(tree: any, file: any) => Promise<void>}
 */
export function remarkMarble(options = {}) {
  const chosen = { ...chosenIn(options), platform: "static" };
  /** @type {[Function][]} */
  const plugins = Object(this).attachers ?? [];
  const isMdx = plugins.some(([plugin]) => plugin.name === "recmaDocument");

  return async (tree, file) => {
    const blocks = blocksIn(tree);
    if (blocks.length === 0) return;
    await init();
    // Docusaurus and Astro take the front matter out of the text.
    const { lang } = file.data?.frontMatter ?? file.data?.astro?.frontmatter ?? {};
    const settings = settingsOf(`${file.value ?? ""}`, chosen, typeof lang === "string" ? lang : undefined);
    let needsScript = false;
    for (const node of blocks) {
      const draw = () => selfContained(blockOf(node.value ?? "", settings.lang), settings);
      const figure = await atLine(node.position?.start.line ?? 0, settings.lang, draw);
      const children = [figure];
      if (figure.tagName !== "img" && !needsScript) {
        needsScript = true;
        if (settings.script && !isMdx)
          children.push(element("script", { src: settings.script, async: "async" }));
      }
      // The child is for writing Markdown again, and the data for writing anything else.
      Object.assign(node, {
        type: "paragraph",
        lang: undefined,
        value: undefined,
        children: [{ type: "html", value: htmlOf(element("div", {}, children)) }],
        data: { hName: "div", hChildren: children },
      });
    }
    if (needsScript && isMdx) tree.children.push(structuredClone(IMPORT));
  };
}
