// The reader's language and theme.

import { chooseLanguage } from "../i18n/index.js";
import { prefer } from "./actions.js";
import { readParameters } from "./parameters.js";
import { state } from "./state.js";
import { stored } from "./stored.js";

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

/** @type {(name: "lang" | "theme", value: string) => void} */
export function choosePreference(name, value) {
  prefer({ [name]: value });
  stored(name, value);
}

export const isDark = () =>
  state.theme === "dark" || (state.theme === "auto" && matchMedia("(prefers-color-scheme: dark)").matches);
