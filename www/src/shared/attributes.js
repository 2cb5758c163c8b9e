// What the element and the pages both know of its attributes.

import { VIEW_ATTRIBUTES } from "./views.js";

/** Those with which an author makes a figure their own. */
export const AUTHORS = ["marks", "heading", "bare", "skin", "axes"];

/** @type {(attribute: (name: string) => string | null | undefined) => string | undefined} The first of those that needs the full script. */
export const annotationIn = (attribute) =>
  ["marks", "axes"].find(attribute) ?? ((attribute("skin") || "toy") === "toy" ? undefined : "skin");

/** The attributes that a link to the playground holds. */
export const LINKED = [
  "board",
  "problem",
  "mode",
  "moves",
  "step",
  "order",
  "coordinates",
  "answer",
  "route",
  ...AUTHORS,
  ...VIEW_ATTRIBUTES,
];

/** @type {(value: string | null | undefined) => string} As an attribute or an address gives it: on, unless absent, 0 or false. */
export const readSwitch = (value) => (/^(0|false)$/.test(value ?? "0") ? "" : "true");

/** The values of `route`. The first is the default. */
export const ROUTES = /** @type {const} */ (["all", "trail", "none"]);

/** The values of `skin`. The first is the default. */
export const SKINS = /** @type {const} */ (["toy", "text"]);

/** @type {(value: string) => string[] | undefined} The row's name and the column's, if it has two short ones. */
export function readAxes(value) {
  const names = value.split(",").map((name) => name.trim());
  const areShort = names.every((name) => /^.{1,8}$/u.test(name));
  return names.length === 2 && names[0] !== names[1] && areShort ? names : undefined;
}
