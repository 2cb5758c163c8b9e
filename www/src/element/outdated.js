// What stands in for the player in a browser that is too old to run it.

import * as m from "#messages";
import { chooseLanguage, speaker } from "../i18n/index.js";
import { h } from "../shared/dom.js";
import { emit } from "./events.js";
import { failureCard } from "./failure.js";

/** The newest things that the player needs. */
export const isSupported = () =>
  "DecompressionStream" in globalThis &&
  "adoptedStyleSheets" in Document.prototype &&
  CSS.supports("color", "color-mix(in srgb, red, red)");

export const createOutdatedClass = () =>
  class extends HTMLElement {
    ready = Promise.resolve();

    play() {}
    pause() {}
    seek() {}

    connectedCallback() {
      // Its content may not have been read yet.
      if (document.readyState === "loading")
        return document.addEventListener("readystatechange", () => this.connectedCallback(), { once: true });
      const t = speaker(chooseLanguage(this.closest("[lang]")?.getAttribute("lang")));
      const error = Object.assign(new Error(t(m.errorOldBrowser)), { code: "no-wasm" });
      const hasFallback = this.querySelector(":not([data-step], [data-step] *)");
      const parts = hasFallback ? [h("slot"), h("p", {}, error.message)] : [failureCard(this, error, t)];
      if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(...parts);
      emit(this, "boarderror", error);
    }
  };
