// The files in a drop, those inside its folders included.

/** @typedef {{ name: string, file: File }} Named */

/** @type {(file: File, path?: string) => Named} macOS spells a Hangul syllable as its separate letters. */
export const named = (file, path = file.name) => ({ name: path.normalize(), file });

const LITTER = /^(\.|__MACOSX$|__pycache__$)/;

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
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} It gives them a hundred at a time. */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return found.length ? found : [placeholder(entry)];
    for (const inner of more)
      if (!LITTER.test(inner.name)) found.push(...(await filesIn(inner).catch(() => [placeholder(inner)])));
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
