// Language and theme: from the address, else as last chosen, else from the browser.

import { chooseLanguage } from "../language.js";
import { readParameters } from "../parameters.js";
import { stored } from "../stored.js";
import { read } from "./boards.js";
import { state, update, watch } from "./state.js";
import { find, tr } from "./ui.js";

export function loadPreferences() {
  const wanted = (/** @type {string} */ name) =>
    readParameters().get(name) ?? history.state?.[name] ?? stored(name);
  const theme = ["light", "dark"].find((theme) => theme === wanted("theme")) ?? "auto";
  update({ lang: chooseLanguage(wanted("lang")), theme }, "preference");
}

export function startPreferences() {
  const language = find("button", "language");
  language.addEventListener("click", () => {
    update({ lang: state.lang === "ko" ? "en" : "ko" }, "preference");
    // The parser's messages are in the old language.
    update(read(state.text, state.index), "preference");
    stored("lang", state.lang);
  });
  watch(["lang"], () => {
    document.documentElement.lang = state.lang;
    language.textContent = tr("한국어", "English");
    language.lang = tr("ko", "en");
    find("a", "tutorial").href = tr("tutorial.html", "tutorial.ko.html");
    translateMarkup();
  });

  const theme = find("button", "theme");
  const isDark = () =>
    state.theme === "dark" || (state.theme === "auto" && matchMedia("(prefers-color-scheme: dark)").matches);
  theme.addEventListener("click", () => {
    update({ theme: isDark() ? "light" : "dark" }, "preference");
    stored("theme", state.theme);
  });
  watch(["theme"], () => {
    document.documentElement.dataset.theme = state.theme;
    theme.setAttribute("aria-pressed", `${isDark()}`);
  });
}

/** The markup is in English, with its Korean in `data-ko` and `data-ko-label`. */
function translateMarkup() {
  for (const element of document.querySelectorAll(/** @type {"p"} */ ("[data-ko], [data-ko-label]"))) {
    const { dataset } = element;
    dataset.en ??= (dataset.ko ? element.textContent : element.getAttribute("aria-label")) ?? "";
    const words = tr(dataset.en, dataset.ko ?? dataset.koLabel ?? "");
    if (dataset.ko) element.textContent = words;
    else element.setAttribute("aria-label", words);
  }
}
