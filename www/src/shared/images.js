// The formats of images.

/** @typedef {"svg" | "gif" | "png"} Format */
/** @typedef {{ moving: Format, still: Format }} Formats */

export const TYPES = { gif: "image/gif", svg: "image/svg+xml", png: "image/png" };

/** @typedef {{ formats: Formats, width: string }} ImageKind With its usual width in pixels. */

/** @type {ImageKind} */
export const VECTOR = { formats: { moving: "svg", still: "svg" }, width: "480" };
/** @type {ImageKind} A phone has more pixels than it is wide, and only an SVG makes up for that by itself. */
export const RASTER = { formats: { moving: "gif", still: "png" }, width: "600" };
