// The page's title, and the choice of language and theme.

import * as m from "#messages";
import { chooseLanguage, speaker } from "../../i18n/index.js";
import { prefer } from "../actions.js";
import { readParameters } from "../parameters.js";
import { state, watch } from "../state.js";
import { stored } from "../stored.js";
import { find, labelled } from "../ui.js";

/** From the address, else as last chosen, else from the browser. */
export function loadPreferences() {
  const wanted = (/** @type {string} */ name) =>
    readParameters().get(name) ?? history.state?.[name] ?? stored(name);
  const theme = ["light", "dark"].find((theme) => theme === wanted("theme")) ?? "auto";
  prefer({
    lang: chooseLanguage(wanted("lang")),
    theme,
    difficulty: history.state?.difficulty ?? state.difficulty,
  });
}

export const isDark = () =>
  state.theme === "dark" || (state.theme === "auto" && matchMedia("(prefers-color-scheme: dark)").matches);

export function startMasthead() {
  labelled(find("title", "title"), m.pageTitle);
  labelled(find("h1", "name"), m.pageName);
  labelled(find("p", "tagline"), m.pageTagline);
  labelled(labelled(find("a", "tutorial"), m.pageTutorial), m.tutorialFile, "href");
  labelled(document.documentElement, () => state.lang, "lang");

  const next = () => m.LANGUAGES[(m.LANGUAGES.indexOf(state.lang) + 1) % m.LANGUAGES.length];
  const language = labelled(find("button", "language"), () => speaker(next())(m.languageName));
  labelled(language, next, "lang").addEventListener("click", () => {
    prefer({ lang: next() });
    stored("lang", state.lang);
  });

  const theme = labelled(find("button", "theme"), m.pageDarkTheme);
  theme.addEventListener("click", () => {
    prefer({ theme: isDark() ? "light" : "dark" });
    stored("theme", state.theme);
  });
  watch(
    ({ theme }) => [theme],
    () => {
      document.documentElement.dataset.theme = state.theme;
      theme.setAttribute("aria-pressed", `${isDark()}`);
    },
  );
}
