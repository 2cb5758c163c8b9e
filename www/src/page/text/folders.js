// The files in a drop, those inside its folders included.

import clutter from "../../../../crate/judge/clutter.json" with { type: "json" };

/** @typedef {{ name: string, file: File }} Named */

/** @type {(file: File, path?: string) => Named} macOS spells a Hangul syllable as its separate letters. */
export const named = (file, path = file.name) => ({ name: path.normalize(), file });

const CLUTTER_NAMES = new RegExp(clutter.names);

/** @type {(entry: FileSystemEntry) => Named} For an empty folder or what can't be read, so that it still gets a row. */
const placeholder = (entry) => named(new File([], entry.name), `${entry.fullPath.slice(1)}/`);

/** @type {(entry: FileSystemEntry) => Promise<Named[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [named(file, entry.fullPath.slice(1))];
  }
  const inside = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry));
  if (inside.some(({ name }) => clutter.markers.includes(name))) return [];
  const kept = inside.filter(({ name }) => !CLUTTER_NAMES.test(name));
  // Deeper down, a folder of nothing but clutter is a build's, such as Eclipse's `bin`.
  const mayBeStudent = entry.fullPath.split("/").length <= 3;
  if (inside.length === 0 || (kept.length === 0 && mayBeStudent)) return [placeholder(entry)];
  const lists = kept.map((inner) => filesIn(inner).catch(() => [placeholder(inner)]));
  return (await Promise.all(lists)).flat();
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} It gives them a hundred at a time. */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/** @param {DataTransfer} drop */
export async function droppedFiles(drop) {
  // A drop can be read only while its event lasts.
  const items = [...drop.items].map((item) => ({ file: item.getAsFile(), entry: item.webkitGetAsEntry() }));
  const lists = items.map(({ file, entry }) => {
    const alone = file ? [named(file)] : [];
    return entry?.isDirectory ? filesIn(entry).catch(() => alone) : alone;
  });
  return (await Promise.all(lists)).flat().sort((a, b) => a.name.localeCompare(b.name));
}
