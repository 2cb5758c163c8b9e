// The site's larger scripts, which load when they are first needed.

import * as m from "#messages";
import { h } from "../shared/dom.js";
import { toast } from "./toast.js";
import { t } from "./ui.js";

/** @typedef {typeof import("../entries/tools.js")} Tools */

export class LoadError extends Error {}

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * Each is a classic script that sets a global, since a page that is opened from disk may load no module.
 * @param {keyof typeof SCRIPTS} name of that global
 */
function load(name) {
  // The tools ask for themselves too.
  if (name in window) return Promise.resolve(Reflect.get(window, name));
  const loading =
    loads.get(name) ??
    new Promise((resolve, reject) => {
      const settle = () => {
        // After a failure, the connection may come back.
        loads.delete(name);
        if (name in window) resolve(Reflect.get(window, name));
        else reject(new LoadError(t(m.pageNotLoaded)));
      };
      document.head.append(h("script", { src: SCRIPTS[name], onload: settle, onerror: settle }));
    });
  loads.set(name, loading);
  return loading;
}

/** @type {() => Promise<typeof import("../entries/editor.js")>} */
export const loadEditor = () => load("marbleEscapeEditor");

/** @returns {Promise<typeof import("../entries/lessons.js").LESSONS>} */
export const loadLessons = async () => (await load("marbleEscapeLessons")).LESSONS;

/** @returns {Promise<Tools>} */
export async function loadTools() {
  document.body.classList.add("loading");
  try {
    const tools = await load("marbleEscapeTools");
    await tools.init();
    return tools;
  } finally {
    document.body.classList.remove("loading");
  }
}

export const toolsOrToast = () => loadTools().catch((error) => void toast(error.message));
