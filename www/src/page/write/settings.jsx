// A post's settings. Each is a line of its front matter.

import * as m from "#messages";
import { speaker } from "../../i18n/index.js";
import { readFrontMatter, withSetting } from "../../markdown/front-matter.js";
import { Select } from "../controls.jsx";
import { Typed } from "../figure/fields.jsx";
import { t, translated } from "../ui.js";
import { changePost } from "./post.js";

const PLATFORM_NAMES = {
  velog: m.postVelog,
  tistory: m.postTistory,
  naver: m.postNaver,
  notion: m.postNotion,
  github: m.postGithub,
  static: m.postStatic,
};
const THEMES = { auto: m.figureOwnSize, light: m.embedLight, dark: m.embedDark };

/** @param {{ text: string, settings: import("../../markdown/platforms.js").Settings }} props */
export function Settings({ text, settings }) {
  /** @param {string} name */
  const setter = (name) => (/** @type {string} */ value) => changePost(withSetting(text, name, value.trim()));
  /** @type {(name: "platform" | "lang" | "theme", label: m.Message, choices: import("../controls.jsx").Choices) => import("preact").VNode} */
  const choice = (name, label, choices) => (
    <label class="field">
      <span>{t(label)}</span>
      <Select label={t(label)} choices={choices} value={settings[name]} onChange={setter(name)} />
    </label>
  );
  return (
    <div class="settings">
      {choice("platform", m.postWhere, translated(PLATFORM_NAMES))}
      {choice(
        "lang",
        m.postLanguage,
        m.LANGUAGES.map((lang) => [lang, speaker(lang)(m.languageName)]),
      )}
      {choice("theme", m.embedTheme, translated(THEMES))}
      <Typed
        label={t(m.postWidth)}
        value={readFrontMatter(text).width?.value ?? ""}
        hint={settings.width}
        onChange={setter("width")}
      />
    </div>
  );
}
