// The <marble-escape> element: it turns attributes into a view, and the view's clock into events.

import { encode } from "#bindings";
import { h } from "../dom.js";
import { init } from "../engine.js";
import { asError, clipped } from "../errors.js";
import { chooseLanguage } from "../language.js";
import { solveInSlices } from "../solver.js";
import { Clock, prefersStillness } from "./clock.js";
import { createFrame, restyle, watchSurroundings } from "./frame.js";
import { playgroundLink } from "./link.js";
import { attributeError, choice, readBoard, readMoves, readPlayback, readProblem } from "./settings.js";
import { STRINGS } from "./strings.js";

/** @import { Solved } from "../solver.js" */

/**
 * @typedef {object} Context What a view is given. It lasts until the attributes call for another view.
 * @property {HTMLElement} host
 * @property {string} board the board's code
 * @property {string} moves
 * @property {import("../types").Problem} problem
 * @property {import("../language.js").Lang} lang
 * @property {import("./strings.js").Strings} t
 * @property {Clock} clock
 * @property {AbortSignal} signal aborted when the view must free what it holds
 * @property {Record<string, () => void>} keys actions by `KeyboardEvent.code`, for the view to fill
 * @property {(() => void)[]} restylers called when the colours or the screen may have changed
 * @property {(...parts: Node[]) => void} show
 * @property {() => string} link the address of this position in the playground, if there is one
 * @property {(signal: AbortSignal, onProgress: (progress: { states: number }) => void) => Promise<Solved>} solve
 */

/**
 * @typedef {(context: Context) => Promise<void>} View
 * @typedef {{ view: View, defaultBoard?: (host: Element, lang: Context["lang"]) => Promise<string> }} Mode
 */

/** A change to any of these makes a new view, which starts from its beginning. */
const SUBJECT = ["board", "mode", "moves", "strategy", "mistake", "order"];
const PLAYBACK = ["step", "speed", "loop", "autoplay"];

/** @param {Record<string, Mode>} modes */
export const createElementClass = (modes) =>
  class MarbleEscape extends HTMLElement {
    static observedAttributes = [
      ...SUBJECT,
      ...PLAYBACK,
      "problem",
      "lang",
      "theme",
      "controls",
      "playground",
    ];

    /** @type {Context | undefined} */
    #context;
    #frame = createFrame(this, () => this.#context);
    #content = new MutationObserver(() => this.#reload());
    #cancel = new AbortController();
    /** @type {(() => void) | undefined} Set until the latest attributes are shown. */
    #resolveReady;
    #ready = this.#newReady();
    /** @type {((clock: Clock) => void)[]} Calls made before then. */
    #waiting = [];
    /** @type {{ subject: string, time: number, target: number, playing: boolean, moves: string } | undefined} Where the last view stood. */
    #bookmark;
    #subject = "";
    /** @type {{ board: string, solved: Solved } | undefined} */
    #lastSolved;

    get #isLoading() {
      return this.#resolveReady !== undefined;
    }

    get ready() {
      return this.#ready;
    }

    get step() {
      return this.#context?.clock.step ?? 0;
    }

    set step(step) {
      this.seek(step);
    }

    get moves() {
      return this.#context?.clock.beats.map((beat) => beat.move).join("") ?? "";
    }

    set moves(moves) {
      this.setAttribute("moves", moves ?? "");
    }

    play() {
      this.#whenReady((clock) => clock.play());
    }

    pause() {
      this.#whenReady((clock) => clock.pause());
    }

    /** @param {number} step */
    seek(step) {
      if (Number.isNaN(Number(step))) throw new TypeError(`step must be a number, not ${step}.`);
      this.#whenReady((clock) => clock.seek(Number(step)));
    }

    connectedCallback() {
      // A framework may have set these before the class was defined, hiding the accessors.
      for (const name of /** @type {const} */ (["moves", "step"])) {
        if (!Object.hasOwn(this, name)) continue;
        const value = this[name];
        delete this[name];
        Object.assign(this, { [name]: value });
      }
      this.#content.observe(this, { childList: true, characterData: true, subtree: true });
      this.#reload();
    }

    disconnectedCallback() {
      this.#content.disconnect();
      this.#unload();
    }

    /** @type {(name: string, before: string | null, after: string | null) => void} */
    attributeChangedCallback(name, before, after) {
      const isPlayback = PLAYBACK.includes(name);
      // Someone may have stepped or played since, so setting these again still means something.
      if (before === after && name !== "step" && name !== "moves") return;
      if (name === "theme") return restyle(this.#context);
      if (!isPlayback || !this.#context || this.#isLoading) {
        this.#reload();
        if (name === "step" || name === "moves") this.#bookmark = undefined;
        return;
      }
      try {
        this.#applyPlayback(this.#context, name);
      } catch {
        this.#reload(); // which shows the error
      }
    }

    /** @returns {Promise<void>} */
    #newReady() {
      return new Promise((resolve) => {
        this.#resolveReady = resolve;
      });
    }

    /** @param {(clock: Clock) => void} action */
    #whenReady(action) {
      if (this.#isLoading) this.#waiting.push(action);
      else if (this.#context) action(this.#context.clock);
    }

    #unload() {
      const clock = this.#context?.clock;
      if (clock && !this.#isLoading) {
        this.#bookmark = {
          subject: this.#subject,
          time: clock.time,
          target: clock.target,
          playing: clock.playing,
          moves: this.moves,
        };
      }
      clock?.stop();
      this.#context = undefined;
      this.#cancel.abort();
      this.#cancel = new AbortController();
    }

    async #reload() {
      this.#unload();
      if (!this.#isLoading) this.#ready = this.#newReady();
      if (!this.isConnected) return;
      const { signal } = this.#cancel;
      const lang = chooseLanguage(this.closest("[lang]")?.getAttribute("lang"));
      this.#frame.lang = lang;
      this.#frame.setAttribute("aria-label", STRINGS[lang].player);

      /** @type {Error | undefined} */
      let failure;
      try {
        // Waiting here also gathers several changes of attribute into one load.
        await init().catch(() => {
          throw Object.assign(new Error(STRINGS[lang].noWasm), { code: "no-wasm" });
        });
        if (!this.hasAttribute("board")) await documentParsed();
        if (!signal.aborted) await this.#load(lang, signal);
      } catch (thrown) {
        failure = asError(thrown);
      }
      if (signal.aborted) return;
      if (failure) this.#showFailure(failure, lang);
      this.#resolveReady?.();
      this.#resolveReady = undefined;
      for (const action of this.#waiting.splice(0)) this.#whenReady(action);
      if (failure) this.#emit("boarderror", failure);
    }

    /**
     * @param {Context["lang"]} lang
     * @param {AbortSignal} signal
     */
    async #load(lang, signal) {
      const t = STRINGS[lang];
      const mode = this.#chooseMode(t);
      const given = readBoard(this);
      const text = given.trim() ? given : ((await mode.defaultBoard?.(this, lang)) ?? "");
      signal.throwIfAborted();
      const board = encode(clipped(text), lang);
      choice(this, "controls", ["all", "none"], t);
      readPlayback(this, t);
      this.#subject = [board, ...SUBJECT.slice(1).map((name) => this.getAttribute(name))].join();
      const bookmark = this.#bookmark?.subject === this.#subject ? this.#bookmark : undefined;
      const isGame = mode === modes.play;

      /** @type {Clock} */
      const clock = new Clock(() => this.#isLoading || this.#reportStep(clock, isGame));
      /** @type {Context} */
      const context = {
        ...{ host: this, board, lang, t, clock, signal, keys: {}, restylers: [] },
        moves: isGame && bookmark ? bookmark.moves : readMoves(this.getAttribute("moves") ?? "", t),
        problem: readProblem(this, t),
        show: (...parts) => this.#frame.replaceChildren(...parts),
        link: () =>
          playgroundLink(this, { board, step: `${clock.step || ""}`, ...(isGame && { moves: this.moves }) }),
        solve: async (signal, onProgress) => {
          if (this.#lastSolved?.board === board) return this.#lastSolved.solved;
          const solved = await solveInSlices(board, { signal, onProgress });
          this.#lastSolved = { board, solved };
          return solved;
        },
      };
      this.#context = context;
      watchSurroundings(context, this.#frame);
      await mode.view(context);
      if (signal.aborted) return;
      this.#applyPlayback(context);
      if (bookmark) clock.glide(bookmark.time, bookmark.target);
      if (bookmark?.playing) clock.play();
    }

    /** @param {Context["t"]} t */
    #chooseMode(t) {
      const name = choice(this, "mode", ["watch", "play", "search", "tilt"], t);
      const hasMistake = Boolean(this.getAttribute("mistake"));
      const mode = modes[hasMistake ? "mistake" : name];
      if (!mode) throw attributeError(t.needsFull(hasMistake ? "mistake" : `mode="${name}"`));
      return mode;
    }

    /**
     * @param {Context} context
     * @param {string} [changed] the one attribute to act on, if not all
     */
    #applyPlayback({ clock, t }, changed) {
      const { step, speed, loop } = readPlayback(this, t);
      const applies = (/** @type {string} */ name) => !changed || changed === name;
      const wasPlaying = clock.playing;
      clock.loop = loop;
      if (applies("speed")) clock.speed = speed;
      if (applies("step") && step !== undefined) return this.#start(clock, step, !changed);
      this.#start(clock, changed ? clock.time : loop?.[0] || clock.time, applies("autoplay"));
      if (wasPlaying) clock.play();
    }

    /** @type {(clock: Clock, time: number, mayAutoplay: boolean) => void} */
    #start(clock, time, mayAutoplay) {
      clock.seek(time);
      if (mayAutoplay && this.hasAttribute("autoplay") && !prefersStillness()) clock.play();
    }

    /** @type {(clock: Clock, isGame: boolean) => void} */
    #reportStep({ step, beats }, isGame) {
      const { move = null, outcome = null } = beats[step - 1] ?? {};
      this.#emit("step", { step, move, outcome });
      const isEnd = isGame ? outcome === "won" || outcome === "lost" : step === beats.length;
      if (isEnd) this.#emit("end", { step, move, outcome });
    }

    /** @type {(name: string, detail: object) => void} */
    #emit(name, detail) {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }

    /** @type {(error: Error, lang: Context["lang"]) => void} */
    #showFailure(error, lang) {
      this.#unload();
      const text = readBoard(this).slice(0, 20000);
      const href = playgroundLink(this, { board: text });
      const link = href ? [h("a", { href, target: "_blank", rel: "noopener" }, STRINGS[lang].open)] : [];
      const parts = [
        h("p", { role: "alert" }, error.message),
        h("pre", { tabindex: 0 }, this.querySelector("pre")?.textContent ?? text),
        ...link,
      ];
      this.#frame.replaceChildren(h("div", { class: "failure" }, ...parts));
    }
  };

/** While the page is still being read, an element's content may not all be there. */
function documentParsed() {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
