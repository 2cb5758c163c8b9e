// Where a view is in its steps, and how that moves on. It knows nothing of boards or the DOM.

import { prefersStillness } from "../shared/playback.js";

/** The rest at each end of a loop, in seconds. */
const LOOP_REST = 0.8;

export class Clock {
  /** @type {import("../engine/types.js").Beat[]} */
  beats = [];
  /** In steps: 2.5 is halfway through the third. */
  time = 0;
  /** The last whole step reached. */
  step = 0;
  speed = 1;
  /** @type {number[] | undefined} The first and last step to repeat. */
  loop;
  /** Whether it is running to the end, as opposed to finishing one step or standing still. */
  playing = false;
  /** @type {(() => void)[]} Called whenever anything above changes. */
  watchers = [];

  /** Where it is heading. */
  target = 0;
  #rest = 0;
  #frame = 0;
  #lastFrameAt = 0;
  #visible = true;
  #onStep;

  /** @param {() => void} onStep called each time that `step` changes */
  constructor(onStep) {
    this.#onStep = onStep;
  }

  get length() {
    return this.beats.length;
  }

  /** The step that is under way, or has just ended. */
  get current() {
    return Math.ceil(this.time);
  }

  /** The time to draw. With reduced motion, marbles jump. */
  get shownTime() {
    return prefersStillness() ? this.current : this.time;
  }

  /** @param {boolean} visible */
  set visible(visible) {
    this.#visible = visible;
    this.#schedule();
  }

  /** @param {number} step */
  isOverAt(step) {
    const outcome = this.beats[step - 1]?.outcome;
    return outcome === "won" || outcome === "lost";
  }

  play() {
    const [first, last] = this.#range();
    if (first >= last) return;
    if (this.time >= last || this.time < first) this.time = first;
    this.playing = true;
    this.target = last;
    this.#changed();
  }

  pause() {
    this.seek(this.time);
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} time */
  seek(time) {
    this.glide(time, time);
  }

  /** Animates one step. Asked again before that ends, it skips ahead to the next. */
  forward() {
    const from = !this.playing && this.target > this.time ? this.target : this.time;
    this.glide(from, Math.floor(from) + 1);
  }

  back() {
    this.seek(this.current - 1);
  }

  /**
   * Jumps to the start of a step and animates it.
   * @param {number} step
   */
  replay(step) {
    // A hair past its start, so that it is the current step even before the next frame.
    this.glide(step - 0.999, step);
  }

  stop() {
    this.watchers = [];
    this.#onStep = () => {};
    this.visible = false;
  }

  /**
   * Jumps to one time, and animates from there to another.
   * @param {number} from
   * @param {number} to
   */
  glide(from, to) {
    [this.time, this.target] = [from, to].map((time) => Math.max(0, Math.min(time, this.length)));
    this.playing = false;
    this.#rest = 0;
    this.#changed();
  }

  #range() {
    return (this.loop ?? [0, Infinity]).map((step) => Math.min(step, this.length));
  }

  #changed() {
    const before = this.step;
    this.step = Math.floor(this.time);
    this.#schedule();
    for (const watcher of this.watchers) watcher();
    if (this.step !== before) this.#onStep();
  }

  /** Frames are asked for only while something moves on screen. */
  #schedule() {
    if (!this.#visible || !(this.playing || this.time < this.target)) {
      cancelAnimationFrame(this.#frame);
      this.#frame = this.#lastFrameAt = 0;
    } else {
      this.#frame ||= requestAnimationFrame((now) => this.#tick(now));
    }
  }

  /** @param {number} now */
  #tick(now) {
    const seconds = Math.min((now - (this.#lastFrameAt || now)) / 1000, 0.1) * this.speed;
    this.#lastFrameAt = now;
    this.#frame = 0;
    if (this.#rest > 0) {
      this.#rest -= seconds;
      return this.#schedule();
    }
    if (this.time >= this.target) {
      this.#rest = LOOP_REST;
      [this.time, this.target] = this.#range();
    } else {
      // Stopping on each whole step means that none goes unreported.
      const step = Math.floor(this.time);
      this.time = Math.min(this.time + seconds / this.beats[step].seconds, step + 1);
      if (this.time >= this.target) {
        this.playing &&= Boolean(this.loop);
        this.#rest = this.playing ? LOOP_REST : 0;
      }
    }
    this.#changed();
  }
}
