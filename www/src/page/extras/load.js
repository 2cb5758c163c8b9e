// When the extras load: as soon as the page needs them, or else at the first touch or key.

import * as m from "#messages";
import { lessons } from "../../element/views/optional.js";
import { hasList } from "../list/needed.js";
import { state, watch } from "../state.js";
import { find, labelled, t, toast } from "../ui.js";

/** @typedef {typeof import("./index.js")} Extras */

/** @type {() => Promise<Extras>} */
let importExtras;
/** @type {Promise<Extras> | undefined} */
let loading;
/** @type {Promise<void> | undefined} */
let starting;

/** @param {typeof importExtras} importer It comes from outside, since the extras use the rest of the page. */
export function findExtrasWith(importer) {
  importExtras = importer;
}

function load() {
  loading ??= importExtras().then(
    (extras) => extras.prepare().then(() => extras),
    (error) => {
      // The connection may come back.
      loading = starting = undefined;
      throw error;
    },
  );
  return loading;
}

/** For when someone is waiting. Gives nothing if they don't load, and says so. */
export async function needExtras() {
  document.body.classList.add("loading");
  const extras = await load().catch(() => toast(t(m.pageNotLoaded)));
  if (extras && state.reading) await startPanels();
  document.body.classList.remove("loading");
  document.body.classList.toggle("unloaded", !extras);
  return extras;
}

let actions = 0;

/** For a button. Also gives nothing if the user has gone on to something else while waiting. */
export async function needExtrasToAct() {
  const [action, text, mode] = [++actions, state.reading.text, state.mode];
  const extras = await needExtras();
  return action === actions && text === state.reading.text && mode === state.mode ? extras : undefined;
}

function startPanels() {
  starting ??= load().then(
    (extras) => extras.startPanels(),
    () => {},
  );
  return starting;
}

export function startExtras() {
  labelled(find("p", "unloaded"), m.pageNotLoaded);
  lessons.load = async () => {
    if (!(await needExtras())) throw new Error(t(m.pageNotLoaded));
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, startPanels, { once: true, capture: true });
  watch(
    ({ mode, reading }) => [mode, reading],
    () => (["mistakes", "judge"].includes(state.mode) || hasList(state)) && needExtras(),
  );
}
