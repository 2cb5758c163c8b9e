// The formats of images.

/** @typedef {"svg" | "gif" | "png"} Format */
/** @typedef {{ moving: Format, still: Format }} Formats */

export const TYPES = { gif: "image/gif", svg: "image/svg+xml", png: "image/png" };
