// What the image calls and the dialog both know of the formats.

/** @import { ImageOptions } from "../api/types.js" */
/** @typedef {"svg" | "gif" | "png"} Format */

/** @type {(format: Format) => NonNullable<ImageOptions["layout"]>[]} The first is the default. */
export const layoutsOf = (format) =>
  format === "png" ? ["sheet", "still"] : ["animation", "still", "sheet"];

export const TYPES = { gif: "image/gif", svg: "image/svg+xml", png: "image/png" };
