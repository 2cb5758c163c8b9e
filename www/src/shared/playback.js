// What the player and the page both need to play something.

import { h } from "./dom.js";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** @param {number} chosen which is added to the usual ones */
export const speedOptions = (chosen) =>
  [...new Set([...SPEEDS, chosen])]
    .sort((a, b) => a - b)
    .map((value) => h("option", { value, selected: value === chosen }, `${value}×`));
