// What each kind of blog takes, and a post's settings.

import * as m from "#messages";
import { checkOptions } from "../engine/figures.js";
import { speaker } from "../i18n/index.js";
import { RASTER, VECTOR } from "../shared/images.js";
import { readFrontMatter } from "./front-matter.js";

/**
 * @typedef {object} Platform
 * @property {import("../shared/images.js").ImageKind} images
 * @property {"live" | "image" | "place"} figure a player, an image, or only a mark where its image is to be uploaded
 * @property {boolean} [isOnePiece] whether it takes no files beside the post, so that pictures go inside it
 */

/** @type {Record<string, Platform>} */
export const PLATFORMS = {
  velog: { images: RASTER, figure: "place" },
  tistory: { images: RASTER, figure: "live", isOnePiece: true },
  naver: { images: RASTER, figure: "place" },
  notion: { images: RASTER, figure: "image" },
  github: { images: VECTOR, figure: "image" },
  static: { images: VECTOR, figure: "live" },
};

/** Something is wrong at a line of a post. */
export class PostError extends Error {
  name = "PostError";

  /** @param {{ line: number, reason: string }} fault */
  constructor({ line, reason }, lang = "en") {
    super(speaker(lang)(m.errorBlockLine, { line, reason }));
    /** From 1. */
    this.line = line;
  }
}

/** @typedef {Record<"title" | "platform" | "width" | "theme" | "lang" | "script", string>} Settings */

/**
 * From `chosen`, or else from the front matter. Throws if one of the front matter's is wrong.
 * @type {(text: string, chosen?: Partial<Settings>, usualLanguage?: string) => Settings}
 */
export function settingsOf(text, chosen = {}, usualLanguage = m.LANGUAGES[0]) {
  const written = readFrontMatter(text);
  /** @type {(name: keyof Settings, usual: string) => string} */
  const setting = (name, usual) => chosen[name] ?? written[name]?.value ?? usual;
  const platform = setting("platform", "github").toLowerCase();
  // A post in a language that we don't speak still gets its figures.
  const tag = setting("lang", usualLanguage).toLowerCase().split(/[-_]/)[0];
  const lang = m.LANGUAGES.includes(tag) ? tag : m.LANGUAGES[0];
  /** @type {(name: keyof Settings, reason: string) => Error} */
  const fault = (name, reason) =>
    chosen[name] === undefined
      ? new PostError({ line: written[name]?.line ?? 1, reason }, lang)
      : new TypeError(reason);

  if (!Object.hasOwn(PLATFORMS, platform)) {
    const wanted = speaker(lang)(m.wantedOneOf, { choices: Object.keys(PLATFORMS).join(", ") });
    throw fault("platform", speaker(lang)(m.errorOption, { name: "platform", wanted, value: platform }));
  }
  const width = setting("width", PLATFORMS[platform].images.width);
  const theme = setting("theme", "auto");
  for (const [name, value] of Object.entries({ width, theme })) {
    try {
      checkOptions({ lang, [name]: value });
    } catch (error) {
      throw fault(/** @type {keyof Settings} */ (name), /** @type {Error} */ (error).message);
    }
  }
  return { title: setting("title", ""), platform, width, theme, lang, script: setting("script", "") };
}
