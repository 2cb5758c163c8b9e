// What the element and the pages both know of its attributes.

import { VIEW_ATTRIBUTES } from "./views.js";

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
  ...VIEW_ATTRIBUTES,
];

/** @type {(value: string | null | undefined) => string} As an attribute or an address gives it: on, unless absent, 0 or false. */
export const readCoordinates = (value) => (/^(0|false)$/.test(value ?? "0") ? "" : "true");

/** The values of `route`. The first is the default. */
export const ROUTES = /** @type {const} */ (["all", "trail", "none"]);
