// A canvas that fits its box, stays sharp, and has Rust paint one panel of a figure on it.

import * as m from "#messages";
import { colorNames } from "../engine/figures.js";
import { describeCell } from "../i18n/names.js";
import { readSwitch } from "../shared/attributes.js";
import { h, setText } from "../shared/dom.js";
import { prefersStillness } from "../shared/playback.js";
import { emit } from "./events.js";

/** @import { FigureHandle } from "../engine/types.js" */
/** @import { Context } from "./context.js" */

/** In ems. */
const LARGEST_CELL = 6.4;
/** In ems, where the player's height is its own. The tallest board and its controls then fit a phone. */
const USUAL = { cell: 3.6, height: 24 };
const LARGEST_CANVAS = 4096;

/** @param {HTMLCanvasElement} canvas */
export const pen = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Makes a function that keeps a view's figure until the next one comes or the view ends. It
 * returns false if the view has ended already.
 * @param {Context} context
 */
export function holder({ signal }) {
  /** @type {FigureHandle | undefined} */
  let held;
  signal.addEventListener("abort", () => held?.free());
  return (/** @type {FigureHandle} */ figure) => {
    (signal.aborted ? figure : held)?.free();
    held = figure;
    return !signal.aborted;
  };
}

/**
 * The theme of an element in the player, its size of type, and the colours that the host page has chosen.
 * @param {Element} element
 */
export function colorsOf(element) {
  const style = getComputedStyle(element);
  const chosen = colorNames().replace(/.+/g, (name) =>
    style.getPropertyValue(`--marble-escape-${name}`).trim().replace(/\s+/g, " "),
  );
  return { isDark: style.colorScheme === "dark", em: Number.parseFloat(style.fontSize), chosen };
}

export class Stage {
  canvas = h("canvas", { role: "img", width: 0, height: 0 });
  /** The board as text, for screen readers. */
  #twin = h("p", { class: "unseen" });
  root = h("div", { class: "stage" }, this.canvas, this.#twin);
  /** With coordinates: where the marbles are. It is for the view to place. */
  positions = h("p", { class: "positions" });
  /** @type {import("../engine/types.js").Caption} Of the step that is shown. */
  caption = {
    sentence: "",
    isAuthors: false,
    underWay: "",
    visited: [],
    rows: [""],
    moves: "",
    positions: "",
    memory: [],
    spots: [],
  };
  /** From the canvas's edges to the board's, in CSS pixels. */
  #margin = 0;
  #backdrop = h("canvas");
  /** @type {FigureHandle | undefined} */
  #figure;
  #time = 0;
  /** How far the reader is holding the board over, rightwards and downwards, from -1 to 1. */
  #pull = [0, 0];
  #describedStep = -1;
  /** The size that the backdrop was last painted at, or "" if it must be painted again. */
  #scale = "";
  #context;
  #panel;
  #width = 0;
  /** Called when the height that it wants may have changed. */
  onWidth = () => {};

  /** @param {Context} context */
  constructor(context, panel = 0) {
    this.#context = context;
    this.#panel = panel;
    const observer = new ResizeObserver(() => {
      // A change of size can't be answered with another in the same frame.
      if (this.#width !== this.root.clientWidth) requestAnimationFrame(() => this.onWidth());
      this.#width = this.root.clientWidth;
      this.#fit();
      if (panel === 0) this.#reportLayout();
    });
    observer.observe(this.root);
    context.restylers.push(() => this.#repaint());
    context.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#figure = undefined;
    });
  }

  /** @param {FigureHandle} figure */
  load(figure, time = 0) {
    this.#figure = figure;
    this.#describedStep = -1;
    this.#time = time;
    this.#context.figureWarnings = figure.warnings();
    this.#describe(figure);
    const { rows } = this.caption;
    this.canvas.setAttribute(
      "aria-label",
      this.#context.t(m.playerPicture, { rows: rows.length, cols: rows[0].length }),
    );
    this.#repaint();
  }

  /** @param {number} time */
  draw(time) {
    if (!this.#figure || time === this.#time) return;
    this.#time = time;
    this.#describe(this.#figure);
    if (this.#scale) this.#paint(this.#figure);
  }

  /** @param {number[]} pull */
  pull(pull) {
    this.#pull = prefersStillness() ? [0, 0] : pull;
    if (this.#figure && this.#scale) this.#paint(this.#figure);
  }

  get wantedHeight() {
    if (!this.#figure) return this.root.clientHeight;
    const { x, y } = this.#figure.size(this.#panel);
    const blank = 2 * this.#figure.trim(this.#panel);
    const { em } = colorsOf(this.root);
    const cell = Math.min(this.root.clientWidth / (x - blank), USUAL.cell * em);
    return Math.min(cell * (y - blank), USUAL.height * em);
  }

  /** What to say now. A win or a loss is told only once it has happened. */
  get sentence() {
    return (this.#time % 1 > 0 && this.caption.underWay) || this.caption.sentence;
  }

  /** It changes whenever the step or its sentence does. */
  get moment() {
    return Math.ceil(this.#time) - (this.sentence === this.caption.sentence ? 0 : 0.5);
  }

  #repaint() {
    this.#scale = "";
    // Measuring lays the player out, so it waits until the view has filled in its other parts.
    queueMicrotask(() => this.#fit());
  }

  /** Paints afresh if the room or the screen's density has changed. */
  #fit() {
    if (!this.#figure) return;
    const { x, y } = this.#figure.size(this.#panel);
    const [trim, colors] = [this.#figure.trim(this.#panel), colorsOf(this.root)];
    // A blank edge may reach out of the box.
    const room = Math.min(
      this.root.clientWidth / (x - 2 * trim),
      this.root.clientHeight / (y - 2 * trim),
      LARGEST_CELL * colors.em,
    );
    if (!room) return;
    const margin = Math.max(-trim, 0);
    const [cols, rows] = [x + 2 * margin, y + 2 * margin];
    const density = Math.min(devicePixelRatio, LARGEST_CANVAS / room / Math.max(cols, rows));
    // Whole pixels keep the walls' edges crisp, unless rounding would shrink the board a lot.
    const cell = room * density < 12 ? room * density : Math.floor(room * density);
    if (this.#scale === `${cell} ${density}`) return;
    this.#scale = `${cell} ${density}`;
    this.#margin = (margin * cell) / density;

    for (const canvas of [this.canvas, this.#backdrop]) {
      canvas.width = Math.ceil(cell * cols);
      canvas.height = Math.ceil(cell * rows);
    }
    this.canvas.style.width = `${this.canvas.width / density}px`;
    this.#figure.paintBackdrop(this.#panel, pen(this.#backdrop), cell, colors.isDark, colors.chosen);
    this.#paint(this.#figure);
  }

  #reportLayout() {
    const { host } = this.#context;
    const [{ x, y, width, height }, outer] = [this.canvas, host].map((element) =>
      element.getBoundingClientRect(),
    );
    const margin = this.#margin;
    const detail = {
      left: x - outer.x + margin,
      top: y - outer.y + margin,
      width: width - 2 * margin,
      height: height - 2 * margin,
    };
    emit(host, "boardlayout", detail);
  }

  /** @param {FigureHandle} figure */
  #paint(figure) {
    const context = pen(this.canvas);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.drawImage(this.#backdrop, 0, 0);
    figure.paint(this.#panel, context, this.#time, this.#pull[0], this.#pull[1]);
  }

  /** @param {FigureHandle} figure */
  #describe(figure) {
    const step = Math.ceil(this.#time);
    if (step === this.#describedStep) return;
    this.#describedStep = step;
    this.caption = figure.caption(this.#panel, step);
    const { rows, positions } = this.caption;
    setText(this.positions, positions);
    const { t, options } = this.#context;
    // What is read out agrees with the rulers, if there are any.
    const first = readSwitch(options.coordinates ?? options.axes) ? 0 : 1;
    const pieces = rows.flatMap((row, y) =>
      [...row.matchAll(/[RBO]/g)].map((found) => describeCell(t, found[0], y, found.index, first)),
    );
    setText(this.#twin, [...pieces.slice(0, 80), ...rows].join("\n"));
  }
}
