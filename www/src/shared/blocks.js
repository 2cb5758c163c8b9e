// From a block that has been read to the attributes of its player, and to the options of its image.

import { ATTRIBUTES, MODES } from "#options";
import { h, withBreaks } from "./dom.js";

/** @import { Block } from "../engine/types.js" */

/**
 * Its options by name, with what a block leaves unsaid, and its captions by step.
 * @param {Block} block
 */
export function optionsOf({ entries, view }) {
  /** @type {Record<string, string>} */
  const options = { words: "few" };
  /** @type {Record<string, string>} */
  const captions = {};
  for (const { name, value } of entries) {
    if (name.startsWith("caption-")) captions[Number(name.slice("caption-".length))] = value;
    else if (value) options[name] = value;
  }
  if (MODES.includes(view)) options.mode = view;
  if (options.steps) options.layout ??= "sheet";
  if (options.step) options.layout ??= "still";
  return { options, captions };
}

/** @param {Block} block */
export function attributesOf(block) {
  const { options } = optionsOf(block);
  const [first, ...others] = block.boards;
  /** @type {Record<string, string>} */
  const attributes =
    others.length > 0 || !first.includes("O") ? { boards: block.boards.join(" ") } : { board: first };
  for (const [name, value] of Object.entries(options)) if (name in ATTRIBUTES) attributes[name] = value;
  const { from, to, layout = "animation" } = options;
  if (layout === "animation" && (from || to)) {
    attributes.step ??= from ?? "0";
    if (to) attributes.loop = `${from ?? 0}-${to}`;
  }
  return attributes;
}

/** @param {Block} block */
export function playerOf(block) {
  const captions = Object.entries(optionsOf(block).captions);
  const paragraphs = captions.map(([step, text]) =>
    h("p", { "data-step": step }, withBreaks(text.split("\n"))),
  );
  return h("marble-escape", attributesOf(block), paragraphs);
}

/**
 * Where a block that can't be drawn is at fault. Such a sentence starts with the name of its option.
 * @type {(block: Block, error: { message: string, attribute?: string }) => number}
 */
export function lineAtFault({ entries, boardLine }, { message, attribute }) {
  const [, option, step] = message.match(/^(\w+): (\d*)/) ?? [];
  const name = option === "captions" ? `caption-${step}` : (attribute ?? option);
  const named = entries.find((entry) => entry.name === name);
  const mark = entries.find((entry) => entry.name === "marks" && message.includes("["));
  return (named ?? mark)?.line ?? boardLine;
}
