// What an author adds to a figure, whichever form it takes: a heading, a look and marks.

import * as m from "#messages";
import { readSwitch } from "../../shared/attributes.js";
import { h } from "../../shared/dom.js";
import { checkField, selectField, skinChoices, textField } from "../fields.js";
import { t } from "../ui.js";
import { attributesOf } from "./figure.js";
import { markEditor } from "./mark-editor.js";

/** @typedef {Pick<import("../../api/types.js").ImageOptions, "heading" | "bare" | "skin" | "axes" | "marks">} Own */

/** The attributes with which an author makes a figure their own. */
export const AUTHORS = ["marks", "heading", "bare", "skin", "axes"];

/** @type {Map<string, Own>} By figure, so that closing the dialog loses nothing. */
const remembered = new Map();

/** @type {(attributes: import("../state.js").Attributes) => Own} Of a player that has accepted them. */
export const ownIn = ({ heading, bare, skin, axes, marks }) => ({
  heading: heading || undefined,
  bare: Boolean(readSwitch(bare)) || undefined,
  skin: skin === "text" ? skin : undefined,
  axes: axes || undefined,
  marks: marks ? [JSON.parse(marks)].flat() : undefined,
});

/** @type {(own: Own) => import("../state.js").Attributes} An empty one takes the place of the screen's. */
export const ownAttributes = (own) => ({
  ...Object.fromEntries(AUTHORS.map((name) => [name, ""])),
  ...attributesOf({ board: "", options: own }),
});

/**
 * @param {import("./dialog.js").Subject} subject
 * @param {() => void} onChange
 */
export function authorPanel({ attributes, isInPost }, onChange) {
  const { step, speed, lang, coordinates, ...figure } = attributes;
  const key = JSON.stringify(figure);
  const first = (!isInPost && remembered.get(key)) || ownIn(attributes);

  const heading = textField(t(m.authorHeading), { maxlength: 200, value: first.heading });
  const skin = selectField(t(m.authorSkin), skinChoices(), first.skin);
  const axes = textField(t(m.authorAxes), { maxlength: 17, placeholder: "y,x", value: first.axes });
  const bare = checkField(t(m.authorBare), Boolean(first.bare));
  const preview = markEditor(attributes.board, first.marks ?? [], changed);
  heading.root.classList.add("whole");
  const fields = [heading, skin, axes, bare].map((field) => field.root);

  /** @returns {Own} */
  const read = () => ({
    heading: heading.input.value.trim() || undefined,
    bare: bare.input.checked || undefined,
    skin: skin.input.value === "text" ? "text" : undefined,
    axes: axes.input.value.trim() || undefined,
    marks: preview.marks().length > 0 ? preview.marks() : undefined,
  });
  function changed() {
    if (!isInPost) remembered.set(key, read());
    onChange();
  }
  return { root: h("div", { class: "embed-options", oninput: changed }, ...fields), preview, read };
}
