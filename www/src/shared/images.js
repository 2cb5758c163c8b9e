// What the image calls and the dialog both know of the formats.

/** @import { ImageOptions } from "../api/types.js" */
/** @typedef {"svg" | "gif" | "png"} Format */

/** @type {(format: Format) => NonNullable<ImageOptions["layout"]>[]} The first is the default. */
export const layoutsOf = (format) =>
  format === "png" ? ["sheet", "still"] : ["animation", "still", "sheet"];

export const SIZES = { least: 64, most: 4096 };

export const DURATIONS = { least: 1, most: 600 };

export const TYPES = { gif: "image/gif", svg: "image/svg+xml", png: "image/png" };
