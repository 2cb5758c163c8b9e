import { h, svg } from "./dom.js";

export const PATHS = {
  first: "M6 6v12M18 6l-8 6 8 6z",
  back: "M15 6l-6 6 6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8 6v12M16 6v12",
  forward: "M9 6l6 6-6 6",
  last: "M18 6v12M6 6l8 6-8 6z",
  L: "M19 12H5M11 6l-6 6 6 6",
  R: "M5 12h14M13 6l6 6-6 6",
  U: "M12 19V5M6 11l6-6 6 6",
  D: "M12 5v14M6 13l6 6 6-6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  restart: "M5 4v5h5M5 9a8 8 0 11-.6 5",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  hide: "M3 12q9-13 18 0q-9 13-18 0M12 12h0M5 20L19 4",
  phone: "M4 7l9-4 7 14-9 4zM14 16h0",
  fork: "M12 20v-7L6 6M12 13l6-7M5 10V5h5M19 10V5h-5",
  open: "M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label
 * @param {() => void} onclick
 */
export const iconButton = (name, label, onclick) =>
  h("button", { type: "button", class: "icon", title: label, "aria-label": label, onclick }, icon(name));
