// `renderMarkdown` and the remark plugin, against parsers that they don't use.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HtmlRenderer, Parser } from "commonmark";
import { strFromU8 } from "fflate";
import { PostError, renderMarkdown } from "marble-escape";
import remarkMarble from "marble-escape/remark";

const FROZEN = readFileSync(new URL("released/blocks-1.md", import.meta.url), "utf8");
const IMAGE = /!\[(?:\\.|[^\]])*\]\(images\/[\w.-]+\)/g;

const PIECES = [
  "```marble\n#RO#\n```",
  "~~~ marble\nmoves: R\n\n#RB.#\n~~~~",
  "````marble  extra\n#R.O#\n`````",
  "  ```marble\n  #RO#\n  ```",
  "````md\n```marble\n#RO#\n```\n````",
  "~~~\n```marble\n~~~",
  "    ```marble\n    #RO#\n    ```",
  "```marbles\n#RO#\n```",
  "<pre>\n```marble\n#RO#\n```\n</pre>",
  "<!--\n```marble\n#RO#\n```\n-->",
  "`` ```marble `` *a*  \nhttps://example.org/@kim_dev/boj_13460\t구슬",
  "# Heading",
  "Title\n===",
  "***",
];
const nest = (first, rest) => (text) => first + text.replaceAll("\n", `\n${rest}`);
const CONTAINERS = [
  nest("", ""),
  nest("", ""),
  nest("> ", "> "),
  nest("- ", "  "),
  nest("12. Item\n    ", "    "),
];

function* posts(count) {
  let seed = 13460;
  const pick = (choices) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
  };
  const piece = () => pick(CONTAINERS)(pick(CONTAINERS)(pick(PIECES))) + pick(["\n", "\n\n", "\n\n\n"]);
  for (let i = 0; i < count; i++) {
    const text = Array.from({ length: 4 }, piece).join("");
    yield pick([text, text.trimEnd()]).replaceAll("\n", pick(["\n", "\r\n"]));
  }
}

function blocksIn(text) {
  const walker = new Parser().parse(text).walker();
  const blocks = [];
  for (let event = walker.next(); event; event = walker.next())
    if (event.node.info?.split(/\s/)[0] === "marble") blocks.push(event.node);
  return blocks;
}

test("only the blocks are replaced, and the rest of a post reads the same", async () => {
  let replaced = 0;
  // An image on a line of its own makes a paragraph, and so perhaps a loose list.
  const reading = (text) => new HtmlRenderer().render(new Parser().parse(text)).replace(/<\/?p>|\n/g, "");
  for (const text of posts(400)) {
    const blocks = blocksIn(text);
    const rendered = await renderMarkdown(text).catch((error) => error);
    // A fence that is left open takes in what follows it.
    if (rendered instanceof PostError) continue;
    const { markdown, files } = rendered;
    assert.equal(Object.keys(files).length, blocks.length, text);
    replaced += blocks.length;

    const isInBlock = (_, index) =>
      blocks.some(({ sourcepos: [[from], [to]] }) => index + 1 >= from && index < to);
    const linesOf = (whole) => whole.match(/.*\r?\n|.+/g);
    const kept = linesOf(text).filter((line, index) => !isInBlock(line, index));
    const given = linesOf(markdown).filter((line) => !line.match(IMAGE));
    // All that may be added is a blank line beside an image.
    let next = 0;
    for (const line of given) {
      if (line === kept[next]) next++;
      else assert.match(line, /^[\s>]*$/, text);
    }
    assert.equal(next, kept.length, text);
    assert.equal(
      reading(markdown).replace(/<img src="images[^>]*>/g, "FIGURE"),
      reading(text).replace(/<pre><code class="language-marble">[^<]*<\/code><\/pre>/g, "FIGURE"),
      text,
    );
  }
  assert.ok(replaced > 300, `${replaced}`);
});

test("a post draws the same however its lines end, and however its Hangul is composed", async () => {
  const post = "---\nlang: ko\n---\n\n```marble\nheading: 누가 물러날까?\n\n#RB.O#\n```\n";
  const { files } = await renderMarkdown(post);
  assert.match(strFromU8(Object.values(files)[0]), / lang="ko"/);
  for (const saved of [post.replaceAll("\n", "\r\n"), post.replaceAll("\n", "\r"), post.normalize("NFD")])
    assert.deepEqual((await renderMarkdown(saved)).files, files);
});

test("the front matter is kept, and decides what the options don't", async () => {
  const head = "\uFEFF---\r\ntitle: a: b\r\nlang: ko\r\nwidth: 300\r\n---\r\n";
  const text = `${head}\r\n${FROZEN}`;
  const { markdown, files } = await renderMarkdown(text, { width: 400 });
  assert.ok(markdown.startsWith(head));
  const svgs = Object.values(files).map((bytes) => strFromU8(bytes));
  assert.equal(svgs.filter((svg) => /^<svg[^>]* width="400"[^>]* lang="ko"/.test(svg)).length, 6);
  assert.match(svgs[0], /Red is in, but/);
  assert.match(svgs[5], />One line,<.*>and another\.</);
  await assert.rejects(renderMarkdown("---\nplatform: x\n---\n"), {
    line: 2,
    message: /platform must be one of/,
  });
  await assert.rejects(renderMarkdown("a\n\n> ```marble\n> step: x\n> #RO#\n> ```"), {
    name: "PostError",
    line: 4,
  });
});

test("for a static site, each player holds its picture and its size, and the script comes along", async () => {
  const { markdown, files } = await renderMarkdown(FROZEN, { platform: "static" });
  const players = [...markdown.matchAll(/<marble-escape [^>]*height:\d+px"><img src="([^"]+)"/g)];
  assert.equal(players.length, 3);
  assert.ok(players.every(([, path]) => files[path]));
  assert.match(strFromU8(files["marble-escape-full.js"]), /customElements/);
});

test("the remark plugin gives the same figures, and names the line of a bad block", async () => {
  const code = (value) => ({ type: "code", lang: "marble", value, position: { start: { line: 7 } } });
  const tree = { type: "root", children: [{ type: "blockquote", children: [code("#R.O#")] }] };
  await remarkMarble()(tree, {});
  const { markdown } = await renderMarkdown("```marble\n#R.O#\n```", { platform: "static" });
  const tag = (html) => html.match(/<marble-escape [^>]*>/)[0];
  assert.equal(tag(tree.children[0].children[0].children[0].value), tag(markdown));
  await assert.rejects(remarkMarble()({ type: "root", children: [code("step: x\n#RO#")] }, {}), { line: 8 });
});
