// What is typed in an editor, kept on this device: a solution for each rung, and the post.
//
// A tab keeps its copy in sessionStorage, and a new tab starts from the shared one in localStorage.
// Every save has a new stamp, and a tab replaces the shared copy only if it has seen that stamp.

import { LANGUAGES } from "../shared/languages.js";

/** @typedef {{ source: string, language: string, isChosen: boolean }} Draft */
/** @typedef {"saved" | "outdated" | "failed"} Saving With "outdated", another tab has saved since. */
/** @typedef {"sessionStorage" | "localStorage"} Store */

/** Alone, this is the key of the one draft that all rungs shared in the first release. */
const KEY = "marble-escape:draft";
/** @type {Draft} */
const NO_DRAFT = { source: "", language: "python", isChosen: false };

/** @type {{ marbleEscapeDrafts?: Map<string, { draft: Draft, stamp: string, saving: Saving }> }} tools.js shares this. */
const page = Object(globalThis);
page.marbleEscapeDrafts ??= new Map();
/** By rung, since storage may be blocked. */
const held = page.marbleEscapeDrafts;

/** @type {(store: Store, key: string) => (Draft & { stamp?: string, isOutdated?: boolean }) | undefined} */
function read(store, key) {
  try {
    const found = JSON.parse(window[store].getItem(key) ?? "");
    if (typeof found.source === "string" && [...Object.keys(LANGUAGES), "markdown"].includes(found.language))
      return found;
  } catch {
    // There is none, or storage is blocked.
  }
}

/** @type {(store: Store, key: string, value: object) => boolean} */
function write(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(found: Draft) => Draft} */
const asDraft = ({ source, language, isChosen }) => ({ source, language, isChosen: Boolean(isChosen) });

/**
 * Whether a draft has ever been saved, even an empty one.
 * @param {string} rung
 */
export const hasDraft = (rung) =>
  Boolean(read("sessionStorage", `${KEY}:${rung}`) ?? read("localStorage", `${KEY}:${rung}`));

/** @type {(rung: string, options?: { takesShared: boolean }) => { draft: Draft, saving: Saving }} */
export function loadDraft(rung, { takesShared } = { takesShared: false }) {
  const key = `${KEY}:${rung}`;
  const own = takesShared ? undefined : read("sessionStorage", key);
  const found = own ?? read("localStorage", key);
  if (found && takesShared) write("sessionStorage", key, found);
  if (found && (takesShared || !held.has(rung))) {
    const saving = own?.isOutdated ? "outdated" : "saved";
    held.set(rung, { draft: asDraft(found), stamp: found.stamp ?? "", saving });
  }
  return held.get(rung) ?? { draft: NO_DRAFT, saving: "saved" };
}

/**
 * Gives the first release's draft to this rung, if it has none of its own.
 * @param {string} rung
 */
export function migrateDraft(rung) {
  const stores = /** @type {Store[]} */ (["sessionStorage", "localStorage"]);
  const old = stores.map((store) => read(store, KEY)).find((found) => found?.source);
  if (!old || loadDraft(rung).draft.source) return;
  const saving = saveDraft(rung, asDraft(old));
  if (saving !== "saved") return;
  for (const store of stores) if (read(store, KEY)?.source === old.source) window[store].removeItem(KEY);
}

/** @type {(rung: string, draft: Draft, options?: { overwrites?: boolean }) => Saving} */
export function saveDraft(rung, draft, { overwrites } = {}) {
  const key = `${KEY}:${rung}`;
  const seen = held.get(rung)?.stamp ?? "";
  const next = `${Math.random()}`;
  const shared = read("localStorage", key);
  const isOutdated = !overwrites && Boolean(shared?.source) && shared?.stamp !== seen;
  const isSaved = !isOutdated && write("localStorage", key, { ...draft, stamp: next });
  const stamp = isSaved ? next : seen;
  const isKept = write("sessionStorage", key, { ...draft, stamp, isOutdated });
  // A reload would prefer this tab's older copy to the one just saved.
  if (isSaved && !isKept && read("sessionStorage", key)) sessionStorage.removeItem(key);
  /** @type {Saving} */
  let saving = "failed";
  if (isSaved) saving = "saved";
  else if (isOutdated && isKept) saving = "outdated";
  held.set(rung, { draft, stamp, saving });
  return saving;
}

/** @param {string} rung */
export const sharedDraft = (rung) => asDraft(read("localStorage", `${KEY}:${rung}`) ?? NO_DRAFT);
