// The markup that a blogger pastes for one figure.

import * as m from "#messages";
import {
  blockOf,
  dataAddress,
  element,
  htmlOf,
  playerElement,
  posterOf,
  reservedHeight,
} from "../../markdown/figures.js";
import { SCRIPT } from "../../markdown/post.js";
import { needingFullScript } from "../../shared/attributes.js";
import { attributesOf, optionsOf } from "../../shared/blocks.js";
import { presenterOf, VIEWS } from "../../shared/views.js";
import { beside, isPublic } from "../addresses.js";
import { withOption } from "../block.js";
import { t } from "../ui.js";

/** @type {(name?: string, signal?: AbortSignal) => Promise<string>} */
export async function fetchScript(name = SCRIPT, signal = undefined) {
  const response = await fetch(beside(name), { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error(t(m.embedNoScript));
  return response.text();
}

/** @param {string} script its text */
export const inlineScript = (script) => `<script data-manual>${script.trim()}</script>`;

/**
 * On a site that readers can't reach, the script goes inside the snippet.
 * @type {(text: string, look: import("../../markdown/figures.js").Look, signal: AbortSignal) => Promise<{ snippet: string, address: string, frame: string }>}
 */
export async function embedOf(text, look, signal) {
  const block = blockOf(withOption(withOption(text, "steps", ""), "layout", "animation"), look.lang);
  const poster = await posterOf(block, look, signal);
  /** @type {Record<string, string>} */
  const { layout, ...attributes } = { lang: look.lang, ...attributesOf(block) };
  const attribute = (/** @type {string} */ name) => attributes[name];
  // The picture of why there is no win is one of the full script's.
  const isLesson = VIEWS[presenterOf(attribute)].isLesson || poster.info.name.includes("no-win");
  const name = isLesson || needingFullScript(attribute, block.view) ? SCRIPT : "marble-escape.js";
  const script = isPublic()
    ? htmlOf(element("script", { src: beside(name), async: "" }))
    : inlineScript(await fetchScript(name, signal));
  const player = htmlOf(element("div", {}, [playerElement(block, look, poster, dataAddress(poster))]));

  // A server never sees the hash, so no board is too long for it.
  const captions = Object.entries(optionsOf(block).captions).map(([step, words]) => [
    `caption-${step}`,
    words,
  ]);
  const address = beside(`embed.html#${new URLSearchParams([...Object.entries(attributes), ...captions])}`);
  const frame = element("iframe", {
    src: address,
    title: poster.info.alt,
    width: "100%",
    height: `${reservedHeight(block, poster)}`,
    loading: "lazy",
    allow: "fullscreen; accelerometer; gyroscope; magnetometer",
    sandbox: "allow-scripts allow-popups allow-popups-to-escape-sandbox",
    style: "border:0",
  });
  return { snippet: `${player}\n${script}`, address, frame: htmlOf(frame) };
}
