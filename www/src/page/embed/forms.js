// The forms that a board can be embedded in.

import { solveAsync, toGif, toSvg } from "../../api/index.js";
import { h } from "../../dom.js";
import { readMoves } from "../../element/settings.js";
import { STRINGS } from "../../element/strings.js";
import { encodeSheet } from "../../images/sheet.js";
import { state } from "../state.js";
import { tr } from "../ui.js";
import { element, frame, frameUrl, markdown, scriptSnippet, standalonePage } from "./snippets.js";

/**
 * @typedef {object} Order
 * @property {import("./snippets.js").Figure} figure
 * @property {AbortSignal} signal
 * @property {(progress: { done: number, total: number }) => void} onProgress
 *
 * @typedef {object} Product
 * @property {Element} preview
 * @property {string} [code] what to paste
 * @property {string} [address] for platforms that embed by address
 * @property {{ name: string, url: string, bytes: number }} [file] what to download
 *
 * @typedef {object} Form
 * @property {[string, string]} name
 * @property {[string, string]} where
 * @property {boolean} [isImage]
 * @property {(order: Order) => Promise<Product>} make
 */

/** @type {(name: string, blob: Blob, signal: AbortSignal) => NonNullable<Product["file"]>} */
function offer(name, blob, signal) {
  signal.throwIfAborted();
  const url = URL.createObjectURL(blob);
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  return { name, url, bytes: blob.size };
}

/**
 * @param {string} extension
 * @param {(board: string, options: { moves: string, theme: "light" | "dark" }, order: Order) => Promise<Blob>} encode
 * @returns {Form["make"]}
 */
const image = (extension, encode) => async (order) => {
  const { figure, signal } = order;
  const moves =
    readMoves(figure.moves ?? "", STRINGS[state.lang]) ||
    (await solveAsync(figure.board, { signal })).moves ||
    "";
  const blob = await encode(
    figure.board,
    { moves, theme: figure.theme === "dark" ? "dark" : "light" },
    order,
  );
  const file = offer(`marble-escape.${extension}`, blob, signal);
  return {
    file,
    code: markdown(file.name),
    preview: h("img", { src: file.url, alt: tr("Preview", "미리 보기") }),
  };
};

/** @type {Record<string, Form>} */
export const FORMS = {
  script: {
    name: ["Script", "스크립트"],
    where: [
      "For blogs that allow scripts: Jekyll, Hugo, Docusaurus, Astro, and Tistory's HTML mode.",
      "스크립트를 허용하는 블로그용입니다: Jekyll, Hugo, Docusaurus, Astro, 티스토리 HTML 모드.",
    ],
    make: async ({ figure }) => ({ preview: element(figure), code: scriptSnippet(figure) }),
  },
  iframe: {
    name: ["Iframe", "iframe"],
    where: [
      "For pages that allow frames. Notion takes the address alone, in an Embed block.",
      "iframe을 허용하는 곳에 씁니다. 노션에서는 임베드 블록에 주소만 붙여 넣으세요.",
    ],
    make: async ({ figure }) => ({
      preview: frame(figure),
      code: frame(figure).outerHTML,
      address: frameUrl(figure),
    }),
  },
  gif: {
    name: ["GIF", "GIF"],
    where: [
      "For anywhere that takes images: velog, GitHub, Tistory, Naver. Upload it, then put its address in the Markdown.",
      "이미지만 되는 곳에 씁니다: velog, GitHub, 티스토리, 네이버. 올린 뒤 마크다운의 파일 이름을 그 주소로 바꾸세요.",
    ],
    isImage: true,
    make: image("gif", async (board, options, { signal, onProgress }) => {
      const bytes = await toGif(board, { ...options, signal, onProgress });
      return new Blob([new Uint8Array(bytes)], { type: "image/gif" });
    }),
  },
  svg: {
    name: ["SVG", "SVG"],
    where: [
      "Small and sharp. For GitHub READMEs and blogs whose files you control.",
      "가볍고 선명합니다. GitHub README나 파일을 직접 올리는 블로그에 쓰세요.",
    ],
    isImage: true,
    make: image(
      "svg",
      async (board, options) => new Blob([toSvg(board, options)], { type: "image/svg+xml" }),
    ),
  },
  png: {
    name: ["PNG", "PNG"],
    where: [
      "Every step in one still picture. Works anywhere, on paper too.",
      "모든 단계를 한 장에 담습니다. 어디서나, 인쇄물에도 쓸 수 있습니다.",
    ],
    isImage: true,
    make: image("png", (board, { moves, theme }, { signal, onProgress }) =>
      encodeSheet(board, { moves, isDark: theme === "dark", lang: state.lang, signal, onProgress }),
    ),
  },
  file: {
    name: ["File", "파일"],
    where: [
      "One file with the player inside. It needs no server: send it, or upload it beside your post.",
      "플레이어가 들어 있는 파일 하나입니다. 서버 없이 열리니 그대로 보내거나 글과 함께 올리세요.",
    ],
    make: async ({ figure, signal }) => {
      const blob = new Blob([await standalonePage(figure, signal)], { type: "text/html" });
      return { preview: element(figure), file: offer("marble-escape.html", blob, signal) };
    },
  },
};
