// The text area, as if it held the whole text. A browser takes seconds to lay out a long one, so
// of that it holds only the lines round the chosen board.

/** @typedef {{ first: number, last: number, total: number }} Part The lines that are shown, of how many. */

/** A text of more lines than this is shown in part. */
const LONG = 1000;
/** How many lines are then shown above the one that is wanted, and in all. */
const ABOVE = 100;
const SHOWN = 400;

export class Excerpt {
  #before = "";
  #after = "";
  #firstLine = 1;
  #showsAll = false;
  #onPart;

  /**
   * @param {HTMLTextAreaElement} box
   * @param {(part: Part | undefined) => void} onPart called with nothing when the whole text is shown
   */
  constructor(box, onPart) {
    this.box = box;
    this.#onPart = onPart;
    // Select All means the whole text.
    box.addEventListener("beforeinput", ({ inputType }) => {
      if (this.#isAllSelected() && !inputType.startsWith("history")) this.#frame();
    });
    for (const type of /** @type {const} */ (["copy", "cut"])) {
      box.addEventListener(type, (event) => {
        if (this.text === box.value || !this.#isAllSelected()) return;
        event.preventDefault();
        event.clipboardData?.setData("text/plain", this.text);
        if (type === "copy") return;
        this.#frame();
        box.value = "";
        box.dispatchEvent(new InputEvent("input"));
      });
    }
  }

  get text() {
    return this.#before + this.box.value + this.#after;
  }

  /** Its start and end in the whole text. */
  get selection() {
    if (this.#isAllSelected()) return [0, this.text.length];
    return [this.box.selectionStart, this.box.selectionEnd].map((offset) => offset + this.#before.length);
  }

  /** @type {(start: number, end: number) => void} */
  select(start, end) {
    this.box.setSelectionRange(
      Math.max(start - this.#before.length, 0),
      Math.max(end - this.#before.length, 0),
    );
  }

  /** @param {number} line The one above it is then at the top. */
  scrollTo(line) {
    const lineHeight = Number.parseFloat(getComputedStyle(this.box).lineHeight);
    this.box.scrollTop = (line - 1 - this.#firstLine) * lineHeight;
  }

  /** Holds `text`, or a part of it that has `line`. The caret goes to the end of what changed, as after an undo. */
  show(/** @type {string} */ text, line = 1) {
    const { box } = this;
    const { scrollTop } = box;
    const old = this.text;
    const isInPart = line >= this.#firstLine && (!this.#after || line < this.#firstLine + SHOWN / 2);
    if (text === old && isInPart) return;
    const lines = text.split("\n");
    this.#showsAll &&= lines.length > LONG;
    const isWhole = lines.length <= LONG || this.#showsAll;
    const staysPut = isInPart && text.startsWith(this.#before);
    const partStart = staysPut ? this.#firstLine - 1 : Math.max(line - ABOVE, 0);
    const from = isWhole ? 0 : partStart;
    const to = isWhole ? lines.length : Math.min(from + SHOWN, lines.length);
    const start = lines.slice(0, from).reduce((sum, { length }) => sum + length + 1, 0);
    box.value = lines.slice(from, to).join("\n");
    const part = { first: from + 1, last: to, total: lines.length };
    this.#frame(text.slice(0, start), text.slice(start + box.value.length), part);

    let kept = 0;
    while (kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    if (document.activeElement === box) this.select(text.length - kept, text.length - kept);
    box.scrollTop = scrollTop;
  }

  showAll() {
    const { text } = this;
    const line = this.#firstLine + ABOVE - 1;
    const wasAtTop = this.#firstLine === 1;
    this.#showsAll = true;
    this.#frame();
    this.box.value = text;
    if (!wasAtTop) this.scrollTo(line);
  }

  #isAllSelected() {
    return (
      this.box.selectionStart === 0 &&
      this.box.selectionEnd === this.box.value.length &&
      this.box.value !== ""
    );
  }

  /** @type {(before?: string, after?: string, part?: Part) => void} With nothing, the box holds it all. */
  #frame(before = "", after = "", part = undefined) {
    this.#before = before;
    this.#after = after;
    this.#firstLine = part?.first ?? 1;
    this.#onPart(before + after === "" ? undefined : part);
  }
}
