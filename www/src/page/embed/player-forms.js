// The dialog's three ways to embed a live player, and their options.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { beside, isPublic } from "../addresses.js";
import { checkField, selectField } from "../fields.js";
import { stored } from "../stored.js";
import { t } from "../ui.js";
import { AUTHORS } from "./author.js";
import { filled } from "./caption-fields.js";
import { attributesOf } from "./figure.js";
import { PLATFORMS } from "./platforms.js";
import { addressField, FULL_SCRIPT, fetchScript, isReachable, scriptAddress } from "./script-place.js";
import {
  element,
  frame,
  frameUrl,
  inlineScript,
  playgroundAttribute,
  scriptFor,
  standalonePage,
} from "./snippets.js";

/** @type {(preview: Parameters<import("./dialog.js").Form["maker"]>[2]["preview"], player: HTMLElementTagNameMap["marble-escape"]) => void} */
function showPlayer(preview, player) {
  player.addEventListener("boardlayout", ({ detail: { left, top, width, height } }) => {
    const [across, down] = [player.offsetWidth, player.offsetHeight];
    const box = {
      left: left / across,
      top: top / down,
      width: width / across,
      height: height / down,
      step: null,
    };
    preview.place(
      [box],
      Array.from({ length: player.moves.length + 1 }, (_, step) => step),
    );
  });
  preview.show(player);
}

/** @type {(player: HTMLElementTagNameMap["marble-escape"]) => Promise<void>} Rejects if it refuses what the author has added. */
const accepted = (player) =>
  new Promise((resolve, reject) => {
    player.addEventListener("boarderror", ({ detail }) => reject(detail));
    // It is ready in the same turn as it reports an error.
    player.ready.then(resolve);
  });

/** @type {import("./dialog.js").Form["maker"]} */
function maker({ attributes: onScreen, shown, captions: typed }, onChange, author) {
  const { step, moves, sequence, ...subject } = onScreen;
  for (const name of AUTHORS) delete subject[name];
  const isGame = subject.mode === "play";
  const hasSteps = shown !== "" || "mode" in subject || "mistake" in subject;
  /** In a game the moves are the reader's own. Elsewhere they are what the figure is of. */
  const place = { ...(step && { step }), ...(isGame && moves && { moves }) };

  const names = Object.fromEntries(Object.entries(PLATFORMS).map(([id, { name }]) => [id, name]));
  const platform = selectField(t(m.embedPlatform), names);
  const places = {
    inline: t(m.scriptInline),
    own: t(m.scriptOwn),
    present: t(m.scriptPresent),
    site: t(m.scriptOnSite),
  };
  const script = selectField(t(m.scriptPlace), places, isPublic() ? "site" : "inline");
  const address = addressField(`/${FULL_SCRIPT}`);
  address.input.value = stored("script-address")?.trim() ?? "";
  // An empty one has to be stored as something.
  address.input.oninput = () => stored("script-address", address.input.value || " ");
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
  for (const field of [platform, script, theme]) field.root.classList.add("whole");
  loop.root.hidden = isGame || !hasSteps;
  const root = h(
    "div",
    { class: "embed-options", oninput: onChange },
    ...[platform, script, address, theme, loop, controls, resume].map((field) => field.root),
  );

  return {
    root,
    async make(form, { signal }) {
      platform.root.hidden = form !== "script";
      const site = platform.input.value;
      script.root.hidden = form !== "script" || site === "react";
      // A template or a compiler would choke on a whole script.
      script.input.options[0].disabled = site !== "html";
      if (script.input.selectedOptions[0].disabled) script.input.value = "own";
      const source = script.root.hidden ? "present" : script.input.value;
      address.root.hidden = script.root.hidden || (source !== "own" && source !== "present");
      address.field.hidden = source !== "own";
      resume.root.hidden = loop.input.checked || Object.keys(place).length === 0;
      const attributes = {
        ...subject,
        ...attributesOf({ board: subject.board, options: author.read() }),
        ...(!isGame && moves && { moves }),
        ...(resume.input.checked && !resume.root.hidden && place),
        ...(theme.input.value && { theme: theme.input.value }),
        ...(!controls.input.checked && { controls: "none" }),
        ...(loop.input.checked && { autoplay: "", loop: "" }),
      };
      const captions = filled(typed);
      if (form === "iframe") {
        author.preview.show(frame(attributes, captions));
        author.preview.place([], []);
        const code = frame(attributes, captions).outerHTML;
        return { code, address: frameUrl(attributes, captions), isLocal: !isPublic() };
      }
      const player = element({ ...attributes, playground: "none" }, captions);
      showPlayer(author.preview, player);
      await accepted(player);
      // Hugo's one shortcode serves every post.
      const name = form === "script" && site === "hugo" ? FULL_SCRIPT : await scriptFor([attributes], signal);
      if (form === "file") {
        const page = standalonePage(attributes, captions, await fetchScript(name, signal));
        return { file: new File([page], "marble-escape.html", { type: "text/html" }) };
      }
      const src = {
        site: beside(name),
        own: scriptAddress(address.input.value) || address.input.placeholder,
      }[source];
      const isLocal = src !== undefined && !isReachable(src);
      const away = source === "site" ? {} : playgroundAttribute();
      const { code, setup } = PLATFORMS[site].write({ ...attributes, ...away }, captions, src);
      const inline = source === "inline" ? `\n${inlineScript(await fetchScript(name, signal))}` : "";
      return { code: code + inline, setup, isLocal };
    },
  };
}

/** @type {Record<string, import("./dialog.js").Form>} */
export const PLAYER_FORMS = {
  script: { name: m.formScript, where: m.formScriptWhere, maker },
  iframe: { name: m.formIframe, where: m.formIframeWhere, maker },
  file: { name: m.formFile, where: m.formFileWhere, maker },
};
