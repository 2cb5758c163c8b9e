// A figure as a board and an image's options, and the same as a player's attributes.

import { LINKED } from "../../shared/attributes.js";
import { withoutDefaults } from "../addresses.js";

/** @import { Attributes } from "../state.js" */
/** @typedef {{ board: string, options: import("../../api/types.js").ImageOptions }} Figure */

/** @type {(figure: Figure) => Attributes} With those that only an image has, but for the captions. */
export function attributesOf({ board, options: { captions, marks, ...rest } }) {
  // A step or a variant of 0 says something.
  const spelt = Object.entries(rest).map(([name, value]) => [name, value === 0 ? "0" : value]);
  const mode = rest.mode ?? (rest.recording ? "code" : rest.strategy && "search");
  const json = marks?.length && JSON.stringify(marks);
  return withoutDefaults({ board, ...Object.fromEntries(spelt), mode, marks: json });
}

/** @type {(figure: Figure) => Attributes} Only those that a player or a link takes. */
export const playerAttributesOf = (figure) =>
  Object.fromEntries(
    Object.entries(attributesOf(figure)).filter(([name]) => [...LINKED, "speed", "lang"].includes(name)),
  );

/** @type {(board: string, options: Figure["options"], own: Figure["options"]) => Figure} Naming the axes turns on the coordinates. */
export const withOwn = (board, options, own) => ({
  board,
  options: { ...options, ...own, coordinates: options.coordinates || Boolean(own.axes) },
});
