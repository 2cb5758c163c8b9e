// A canvas that fits its box, stays sharp, and has Rust paint a replay on it.

import { h, setText } from "../dom.js";

/** @import { Replay } from "#bindings" */
/** @import { Context } from "./element.js" */

/** In the order of Rust's `Ink`. */
const COLORS = ["floor", "wall", "hole", "red", "blue", "accent", "route"];
const LARGEST_CELL = 96;
const LARGEST_CANVAS = 4096;

export class Stage {
  canvas = h("canvas", { role: "img", width: 0, height: 0 });
  /** The board as text, for screen readers. */
  #twin = h("p", { class: "unseen" });
  root = h("div", { class: "stage" }, this.canvas, this.#twin);

  #backdrop = h("canvas");
  /** @type {Replay | undefined} */
  #replay;
  #size = [1, 1];
  #time = 0;
  #describedStep = -1;
  /** What the backdrop was last painted for. */
  #look = "";
  #context;
  #withRoute;

  /**
   * @param {Context} context
   * @param {boolean} withRoute whether to draw the numbered arrows
   */
  constructor(context, withRoute) {
    this.#context = context;
    this.#withRoute = withRoute;
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.root);
    context.restylers.push(() => this.fit());
    context.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#replay?.free();
      this.#replay = undefined;
    });
  }

  /**
   * Takes over a replay, and frees the one before.
   * @param {Replay} replay
   */
  load(replay, time = 0) {
    this.#replay?.free();
    this.#replay = replay;
    const rows = replay.rows(0);
    this.#size = [rows[0].length, rows.length];
    this.canvas.setAttribute("aria-label", this.#context.t.picture(rows.length, rows[0].length));
    [this.#look, this.#describedStep, this.#time] = ["", -1, time];
    this.#describe(replay);
    this.fit();
  }

  /** Paints afresh if the room, the screen's density or the colours have changed. */
  fit() {
    const [cols, rows] = this.#size;
    const room = Math.min(this.root.clientWidth / cols, this.root.clientHeight / rows, LARGEST_CELL);
    if (!this.#replay || !room) return;
    const density = Math.min(devicePixelRatio, LARGEST_CANVAS / room / Math.max(cols, rows));
    // Whole pixels keep the walls' edges crisp, unless rounding would shrink the board a lot.
    const cell = room * density < 12 ? room * density : Math.floor(room * density);
    const style = getComputedStyle(this.root);
    const colors = COLORS.map((name) => style.getPropertyValue(`--marble-escape-${name}`).trim()).join("|");
    const isDark = style.colorScheme === "dark";
    const look = [cell, density, isDark, colors].join();
    if (look === this.#look) return;
    this.#look = look;

    for (const canvas of [this.canvas, this.#backdrop]) {
      canvas.width = Math.ceil(cell * cols);
      canvas.height = Math.ceil(cell * rows);
    }
    this.canvas.style.width = `${this.canvas.width / density}px`;
    this.#replay.paintBackdrop(pen(this.#backdrop), cell, isDark, colors);
    this.#paint(this.#replay);
  }

  /** @param {number} time */
  draw(time) {
    if (!this.#replay || time === this.#time) return;
    this.#time = time;
    this.#describe(this.#replay);
    if (this.#look) this.#paint(this.#replay);
  }

  /** @param {Replay} replay */
  #paint(replay) {
    const context = pen(this.canvas);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.drawImage(this.#backdrop, 0, 0);
    replay.paint(context, this.#time, this.#withRoute);
  }

  /** @param {Replay} replay */
  #describe(replay) {
    const step = Math.ceil(this.#time);
    if (step === this.#describedStep) return;
    this.#describedStep = step;
    const { t } = this.#context;
    const rows = replay.rows(step);
    const pieces = rows.flatMap((row, y) =>
      [...row.matchAll(/[RBO]/g)].map((found) => t.at(t.pieces[found[0]], y + 1, found.index + 1)),
    );
    setText(this.#twin, [...pieces.slice(0, 80), ...rows].join("\n"));
  }
}

/** @param {HTMLCanvasElement} canvas */
export const pen = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
