// The text area, as if it held the whole text. A browser takes seconds to lay out a long one, so
// of that it holds only the lines round the chosen board.

import * as m from "#messages";
import { grouped } from "../../i18n/index.js";
import { h, setText } from "../../shared/dom.js";
import { button, handingFocus, labelled, t } from "../ui.js";

/** A text of more lines than this is shown in part. */
const LONG = 1000;
/** How many lines are then shown above the one that is wanted, and in all. */
const [ABOVE, SHOWN] = [100, 400];

export class Excerpt {
  #before = "";
  #after = "";
  #firstLine = 1;
  #showsAll = false;
  /** @type {() => string} */
  #describe = () => "";
  #label = labelled(h("span"), () => this.#describe());
  /** Says which part is shown. */
  notice = h(
    "p",
    { class: "excerpt", hidden: true },
    this.#label,
    " ",
    labelled(
      button("", () => this.#showAll()),
      m.pageShowAll,
    ),
  );

  /** @param {HTMLTextAreaElement} box */
  constructor(box) {
    this.box = box;
    // Select All means the whole text.
    box.addEventListener("beforeinput", ({ inputType }) => {
      if (this.#isAllSelected() && !inputType.startsWith("history")) this.#frame("", "", 1);
    });
    for (const type of /** @type {const} */ (["copy", "cut"])) {
      box.addEventListener(type, (event) => {
        if (this.notice.hidden || !this.#isAllSelected()) return;
        event.preventDefault();
        event.clipboardData?.setData("text/plain", this.text);
        if (type === "copy") return;
        this.#frame("", "", 1);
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

  /**
   * How far down the box's content a line is, in pixels.
   * @param {number} line
   */
  topOf(line) {
    return (line - this.#firstLine) * Number.parseFloat(getComputedStyle(this.box).lineHeight);
  }

  /** @param {number} line */
  scrollTo(line) {
    this.box.scrollTop = this.topOf(line - 1);
  }

  /** Holds `text`, or a part of it that has `line`. The caret goes to the end of what changed, as after an undo. */
  show(/** @type {string} */ text, line = 1) {
    const { box } = this;
    const [old, { scrollTop }] = [this.text, box];
    const isInPart = line >= this.#firstLine && (!this.#after || line < this.#firstLine + SHOWN / 2);
    if (text === old && isInPart) return;
    const lines = text.split("\n");
    this.#showsAll &&= lines.length > LONG;
    const isWhole = lines.length <= LONG || this.#showsAll;
    const from = isWhole
      ? 0
      : isInPart && text.startsWith(this.#before)
        ? this.#firstLine - 1
        : Math.max(line - ABOVE, 0);
    const to = isWhole ? lines.length : Math.min(from + SHOWN, lines.length);
    const start = lines.slice(0, from).reduce((sum, { length }) => sum + length + 1, 0);
    box.value = lines.slice(from, to).join("\n");
    this.#describe = () =>
      t(m.pageExcerpt, { first: grouped(from + 1), last: grouped(to), total: grouped(lines.length) });
    this.#frame(text.slice(0, start), text.slice(start + box.value.length), from + 1);

    let kept = 0;
    while (kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    if (document.activeElement === box) this.select(text.length - kept, text.length - kept);
    box.scrollTop = scrollTop;
  }

  #showAll() {
    const { text } = this;
    const line = this.#firstLine + ABOVE - 1;
    const wasAtTop = this.#firstLine === 1;
    this.#showsAll = true;
    this.#frame("", "", 1);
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

  /** @type {(before: string, after: string, firstLine: number) => void} */
  #frame(before, after, firstLine) {
    [this.#before, this.#after, this.#firstLine] = [before, after, firstLine];
    setText(this.#label, this.#describe());
    handingFocus(this.notice, this.box, () => {
      this.notice.hidden = before + after === "";
    });
  }
}
