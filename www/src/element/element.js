// The <marble-escape> element: it turns attributes into a view, and the view's clock into events.

import * as m from "#messages";
import { ATTRIBUTES } from "#options";
import { Refusal } from "../engine/errors.js";
import { init } from "../engine/start.js";
import { chooseLanguage, speaker } from "../i18n/index.js";
import { needingFullScript, readSwitch } from "../shared/attributes.js";
import { heightOf, presenterOf, VIEWS, viewNamedBy } from "../shared/views.js";
import { Clock } from "./clock.js";
import { createContext } from "./context.js";
import { emit, reportStep } from "./events.js";
import { failureCard } from "./failure.js";
import { addStyles, createFrame, keepingFocus, restyle, watchSurroundings } from "./frame.js";
import { applyPlayback, STEERING } from "./playback.js";
import { bookmarkOf, positionAttributes, returnTo } from "./position.js";
import { attributeError } from "./settings.js";
import { readSubject } from "./subject.js";
import { lessons } from "./view.js";
import { playView } from "./views/play.js";
import { watchView } from "./views/watch.js";
import { goesFirst, isAsleep, sleep, sleepingText, stopSleeping } from "./waking.js";
import { warnOfAttributes } from "./warnings.js";

/** @import { Context } from "./context.js" */

/** A function, since there is no `HTMLElement` to extend on a server. */
export const createElementClass = () =>
  class MarbleEscape extends HTMLElement {
    static observedAttributes = ["board", "boards", ...Object.keys(ATTRIBUTES)];

    /** @type {Context | undefined} */
    #context;
    #frame = createFrame(this, () => this.#context);
    #content = new MutationObserver(() => this.#reload());
    /** @type {AbortController | undefined} */
    #cancel;
    /** Unlike `isConnected`, this is still false while an upgrade announces each attribute. */
    #isAttached = false;
    #isAwake = false;
    /** @type {(step?: number) => void} Goes on with a load that went to sleep. */
    #resume = () => {};
    /** @type {(() => void) | undefined} Set until the latest attributes are shown. */
    #resolveReady;
    #ready = this.#newReady();
    /** @type {((clock: Clock) => void)[]} Calls made before then. */
    #waiting = [];
    /** @type {import("./position.js").Bookmark | undefined} Where the last view stood. */
    #bookmark;
    /** Of the last load. Another has another height. */
    #presenter = "";
    /** The last `viewchange`, as JSON. */
    #announced = "";

    get #isLoading() {
      return this.#resolveReady !== undefined;
    }

    get ready() {
      this.#wake();
      return this.#ready;
    }

    get step() {
      this.#wake();
      return this.#context?.clock.step ?? 0;
    }

    set step(step) {
      this.seek(step);
    }

    get moves() {
      this.#wake();
      return this.#context?.clock.beats.map((beat) => beat.move).join("") ?? "";
    }

    set moves(moves) {
      this.setAttribute("moves", moves ?? "");
      this.#wake();
    }

    get path() {
      this.#wake();
      return this.#context?.path() ?? "";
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
      this.#isAttached = true;
      this.#reload();
    }

    disconnectedCallback() {
      this.#isAttached = false;
      this.#content.disconnect();
      this.#unload();
    }

    /** @type {(name: string, before: string | null, after: string | null) => void} */
    attributeChangedCallback(name, before, after) {
      const isPlayback = STEERING.includes(name) && !VIEWS[this.#presenter]?.hasNoClock;
      // Someone may have stepped or played since, so setting these again still means something.
      if (before === after && name !== "step" && name !== "moves") return;
      if (name === "theme") {
        restyle(this.#context);
        return this.#warn();
      }
      if (isPlayback && isAsleep(this)) {
        this.#wake(name === "step" ? Number(before) || 0 : undefined);
        if (!this.#context) return; // it has shown the error
      }
      if (!isPlayback || !this.#context || this.#isLoading) {
        this.#reload();
        if (name === "step" || name === "moves") this.#bookmark = undefined;
        return;
      }
      try {
        applyPlayback(this.#context, name);
        this.#warn();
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
      this.#wake();
      if (this.#isLoading) this.#waiting.push(action);
      else if (this.#context) action(this.#context.clock);
    }

    #unload() {
      if (this.#context && !this.#isLoading) this.#bookmark = bookmarkOf(this.#context);
      this.#context?.clock.stop();
      this.#context = undefined;
      this.#cancel?.abort();
      this.#cancel = undefined;
    }

    async #reload() {
      this.#unload();
      if (!this.#isLoading) this.#ready = this.#newReady();
      if (!this.#isAttached) return;
      this.#cancel = new AbortController();
      const { signal } = this.#cancel;
      const picture = this.#frame.firstChild ? null : this.querySelector(":scope > img");
      const started = picture ? pictureShown(picture).then(init) : init();
      const lang = chooseLanguage(this.closest("[lang]")?.getAttribute("lang"));
      const t = speaker(lang);
      const viewName = viewNamedBy((name) => this.getAttribute(name));
      const presenter = presenterOf((name) => this.getAttribute(name));
      this.#frame.lang = lang;
      this.#frame.classList.toggle("bare", Boolean(readSwitch(this.getAttribute("bare"))));
      this.#frame.setAttribute("aria-label", this.getAttribute("alt") || t(m.playerLabel));
      if (this.#presenter !== presenter) {
        this.#frame.classList.remove("natural");
        this.#frame.parentElement?.style.setProperty("--height", `${heightOf(presenter)}px`);
      }
      this.#presenter = presenter;
      // Its picture stays until it has something to show.
      if (picture) this.#show(document.createElement("slot"));

      const fail = (/** @type {any} */ thrown) => {
        const isOfAttribute = thrown instanceof Refusal || thrown.option;
        this.#settle(signal, t, isOfAttribute ? attributeError(thrown.message, thrown.option) : thrown);
      };
      /** @type {import("./view.js").View | undefined} */
      let view = { watch: watchView, play: playView }[presenter];
      /** @type {import("./settings.js").Engine | undefined} */
      let fullEngine;
      try {
        // Waiting here also gathers several changes of attribute into one load.
        await started.catch(() => {
          throw Object.assign(new Error(t(m.errorNoWasm)), { code: "no-wasm" });
        });
        if (!this.hasAttribute("board")) await documentParsed();
        if (VIEWS[presenter]?.isLesson) view = await lessons.load?.(presenter);
        if (needingFullScript((name) => this.getAttribute(name), viewName))
          fullEngine = await lessons.loadEngine?.();
      } catch (thrown) {
        return fail(thrown);
      }
      if (signal.aborted) return;
      const read = () => readSubject(this, viewName, view, lang, fullEngine);
      this.#resume = async (step) => {
        try {
          await this.#load(read(), lang, signal, step);
        } catch (thrown) {
          fail(thrown);
        }
      };
      this.#isAwake = goesFirst(this, this.#isAwake);
      if (this.#isAwake) return this.#resume();
      const maySleepOn = () => {
        try {
          read();
        } catch {
          return false; // waking shows the error
        }
        // A lesson takes a moment, and `moves` can't wait for it.
        return !VIEWS[presenter].isLesson;
      };
      if (!this.#frame.querySelector("slot")) this.#show(sleepingText(this, t));
      sleep(this, () => this.#wake(), maySleepOn, signal);
    }

    /**
     * Ends a load, with a view or with a failure.
     * @type {(signal: AbortSignal, t: Context["t"], failure?: Error) => void}
     */
    #settle(signal, t, failure) {
      if (signal.aborted) return;
      if (failure) {
        this.#unload();
        this.#show(failureCard(this, failure, t));
      }
      this.#resolveReady?.();
      this.#resolveReady = undefined;
      for (const action of this.#waiting.splice(0)) this.#whenReady(action);
      if (failure) emit(this, "boarderror", failure);
      else this.#announce();
      this.#warn();
    }

    /**
     * Asking anything of a player wakes it, and it answers as if it had been awake all along.
     * @param {number} [step] where it would have stood, if the attribute no longer says so
     */
    #wake(step) {
      this.#isAwake = true;
      if (stopSleeping(this)) this.#resume(step);
    }

    /** @type {(subject: ReturnType<typeof readSubject>, lang: string, signal: AbortSignal, step?: number) => Promise<void>} */
    async #load({ view, ...subject }, lang, signal, step) {
      const bookmark = this.#bookmark?.key === subject.key ? this.#bookmark : undefined;
      /** @type {Clock} */
      const clock = new Clock(() => this.#isLoading || reportStep(this, clock, view.isGame));
      const [announce, show] = [this.#announce.bind(this), this.#show.bind(this)];
      const context = createContext(
        { ...subject, host: this, lang, clock, signal, announce, show },
        bookmark?.changes,
      );
      this.#context = context;
      this.#announced = "";
      watchSurroundings(context, this.#frame);
      for (const styles of view.styles ?? []) addStyles(this, styles);
      const waiting = view.show(context);
      if (waiting) await waiting;
      if (signal.aborted) return;

      clock.watchers.push(announce);
      applyPlayback(context);
      if (bookmark) returnTo(bookmark, clock);
      if (step !== undefined) clock.seek(step);
      this.#settle(signal, context.t);
    }

    /** @param {Node[]} parts */
    #show(...parts) {
      keepingFocus(this.#frame, () => this.#frame.replaceChildren(...parts));
    }

    #warn() {
      if (this.#context && !this.#isLoading) warnOfAttributes(this.#context);
    }

    #announce() {
      if (!this.#context || this.#isLoading) return;
      const detail = positionAttributes(this.#context);
      const before = this.#announced;
      this.#announced = JSON.stringify(detail);
      if (this.#announced !== before) emit(this, "viewchange", detail);
    }
  };

/** @param {Element} picture Starting the engine would hold up the first thing that a reader is to see. */
async function pictureShown(picture) {
  // One that is slow to come, or that never does, doesn't hold up the player.
  const patience = new Promise((resolve) => setTimeout(resolve, 200));
  const decoded = /** @type {HTMLImageElement} */ (picture).decode().catch(() => {});
  const painted = decoded.then(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
  await Promise.race([painted, patience]);
}

/** While the page is still being read, an element's content may not all be there. */
function documentParsed() {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
