// What holds for the whole post: its title, where it will go, and how its figures look.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { addressField } from "../embed/script-place.js";
import { optionsOf, selectField, textField } from "../fields.js";
import { button, t } from "../ui.js";
import { PLATFORMS, platformOf } from "./format.js";
import { changePost } from "./store.js";

const WIDTHS = [480, 600, 700, 900, 1400];

export function postSettings() {
  const title = textField(t(m.postTitle), { oninput: () => changePost({ title: title.input.value }, title) });
  const places = Object.entries(PLATFORMS).map(([platform, { name }]) =>
    button(t(name), () => changePost({ platform }), { value: platform }),
  );
  const how = h("p", { class: "whole how" });
  const width = selectField(t(m.postWidth), {});
  width.input.oninput = () => changePost({ width: Number(width.input.value) });
  const theme = selectField(t(m.embedTheme), { light: t(m.embedLight), dark: t(m.embedDark) });
  theme.input.oninput = () => changePost({ theme: theme.input.value === "dark" ? "dark" : "light" });
  const address = addressField(t(m.postScriptWithin));
  address.input.oninput = () => changePost({ scriptAddress: address.input.value }, address);
  title.root.classList.add("whole");
  const root = h(
    "div",
    { class: "embed-options" },
    title.root,
    h(
      "fieldset",
      { class: "whole" },
      h("legend", {}, t(m.postWhere)),
      h("div", { class: "chips" }, ...places),
    ),
    how,
    width.root,
    theme.root,
    address.root,
  );

  /** @param {import("./format.js").Post} post */
  function show(post) {
    const platform = platformOf(post);
    for (const place of places) place.setAttribute("aria-pressed", `${place.value === post.platform}`);
    setText(how, platform ? t(platform.how) : "");
    address.root.hidden = !platform?.live;
    if (width.input.value !== `${post.width}`) {
      const choices = Object.fromEntries([...WIDTHS, post.width].map((pixels) => [pixels, `${pixels} px`]));
      width.input.replaceChildren(...optionsOf(choices, `${post.width}`));
    }
    theme.input.value = post.theme;
    if (title.input.value !== post.title) title.input.value = post.title;
    if (address.input.value !== post.scriptAddress) address.input.value = post.scriptAddress;
  }
  return { root, show, ask: () => places[0].focus() };
}
