// The dialog's three ways to embed a live player, and their options.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { beside } from "../addresses.js";
import { checkField, selectField } from "../fields.js";
import { t } from "../ui.js";
import { PLATFORMS } from "./platforms.js";
import { element, frame, frameUrl, scriptUrl, standalonePage } from "./snippets.js";

/** @type {import("./dialog.js").Form["maker"]} */
function maker({ attributes: onScreen, shown }, onChange) {
  const { step, moves, sequence, ...subject } = onScreen;
  const isGame = subject.mode === "play";
  const hasSteps = shown !== "" || "mode" in subject || "mistake" in subject;
  /** In a game the moves are the reader's own. Elsewhere they are what the figure is of. */
  const place = { ...(step && { step }), ...(isGame && moves && { moves }) };

  const names = Object.fromEntries(Object.entries(PLATFORMS).map(([id, { name }]) => [id, name]));
  const platform = selectField(t(m.embedPlatform), names);
  const theme = selectField(t(m.embedTheme), {
    "": t(m.embedAuto),
    light: t(m.embedLight),
    dark: t(m.embedDark),
  });
  const [loop, controls, resume] = [
    checkField(t(m.embedLoop), false),
    checkField(t(m.embedControls), true),
    checkField(t(m.embedResume), false),
  ];
  platform.root.classList.add("whole");
  theme.root.classList.add("whole");
  loop.root.hidden = isGame || !hasSteps;
  const root = h(
    "div",
    { class: "embed-options", oninput: onChange },
    ...[platform, theme, loop, controls, resume].map((field) => field.root),
  );

  return {
    root,
    async make(form, { signal }) {
      platform.root.hidden = form !== "script";
      resume.root.hidden = loop.input.checked || Object.keys(place).length === 0;
      const attributes = {
        ...subject,
        ...(!isGame && moves && { moves }),
        ...(resume.input.checked && !resume.root.hidden && place),
        ...(theme.input.value && { theme: theme.input.value }),
        ...(!controls.input.checked && { controls: "none" }),
        ...(loop.input.checked && { autoplay: "", loop: "" }),
      };
      if (form === "iframe")
        return {
          preview: frame(attributes),
          code: frame(attributes).outerHTML,
          address: frameUrl(attributes),
        };
      const preview = element({ ...attributes, playground: beside("index.html") });
      const script = await scriptUrl(attributes, signal);
      if (form === "script") return { preview, ...PLATFORMS[platform.input.value].write(attributes, script) };
      const page = await standalonePage(attributes, script, signal);
      return { preview, file: new File([page], "marble-escape.html", { type: "text/html" }) };
    },
  };
}

/** @type {Record<string, import("./dialog.js").Form>} */
export const PLAYER_FORMS = {
  script: { name: m.formScript, where: m.formScriptWhere, maker },
  iframe: { name: m.formIframe, where: m.formIframeWhere, maker },
  file: { name: m.formFile, where: m.formFileWhere, maker },
};
