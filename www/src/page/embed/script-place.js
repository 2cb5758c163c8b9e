// Where a post gets the player's script from.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { beside, isPublic } from "../addresses.js";
import { textField } from "../fields.js";
import { button, saveFile, t } from "../ui.js";

/** A blog's skin serves every post, so it gets the one that can show any view. */
export const FULL_SCRIPT = "marble-escape-full.js";

/** @type {(name: string, signal?: AbortSignal) => Promise<string>} */
export async function fetchScript(name, signal) {
  const response = await fetch(beside(name), { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error(t(m.embedNoScript));
  return response.text();
}

/** @param {string} typed One that starts with a host's name isn't meant as a path. */
export const scriptAddress = (typed) => typed.trim().replace(/^(?=[\w-]+(\.[\w-]+)+(:\d+)?\/)/, "https://");

/** @type {(address: string) => boolean} Whether readers could load it. Throws if it is no address of a script. */
export function isReachable(address) {
  const link = h("a", { href: address });
  if (/\s/.test(address) || !/^https?:$/.test(link.protocol))
    throw new Error(t(m.scriptBadAddress, { address }));
  // Any other is on the author's own blog.
  return !/^(https?:)?\/\//i.test(address) || isPublic(link);
}

/** @param {string} placeholder what an empty one stands for */
export function addressField(placeholder) {
  const { root, input } = textField(t(m.scriptAddress), { placeholder, inputmode: "url" });
  const failure = h("p", { class: "bad", role: "alert" });
  const download = () =>
    fetchScript(FULL_SCRIPT).then(
      (script) => saveFile(FULL_SCRIPT, script, "text/javascript"),
      (error) => failure.replaceChildren(error.message),
    );
  return {
    root: h("div", { class: "whole address" }, root, button(t(m.scriptGet), download), failure),
    field: root,
    input,
  };
}
