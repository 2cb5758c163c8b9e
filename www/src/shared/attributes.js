// What the element and the pages both know of its attributes. They all follow from the table of options.

import { ATTRIBUTES } from "#options";

/** @typedef {(name: string) => string | null | undefined} AttributeReader */

const NAMES = Object.keys(ATTRIBUTES);

/** The attributes that a link to the playground holds. */
export const LINKED = ["board", ...NAMES.filter((name) => ATTRIBUTES[name].isLinked)];

/** Those that only some views have. */
export const VIEW_ATTRIBUTES = NAMES.filter((name) => ATTRIBUTES[name].views);

/** @type {(name: string, view: string) => boolean} */
export const appliesTo = (name, view) => ATTRIBUTES[name].views?.includes(view) ?? true;

/** @type {(attribute: AttributeReader, view: string) => string | undefined} The first that the small script can't obey. */
export const needingFullScript = (attribute, view) =>
  NAMES.find((name) => {
    const { needsFullScript, usual } = ATTRIBUTES[name];
    return needsFullScript && appliesTo(name, view) && (attribute(name) || usual) !== usual;
  });

/** @type {(value: string | null | undefined) => string} As an attribute or an address gives it: on, unless absent, 0 or false. */
export const readSwitch = (value) => (/^(0|false)$/.test(value ?? "0") ? "" : "true");
