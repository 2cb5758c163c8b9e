export interface RemarkMarbleOptions {
  /** Of each image, in pixels. */
  width?: number;
  theme?: "auto" | "light" | "dark";
  /** Of the words in the figures: "en" or "ko". */
  lang?: string;
  /** Outside MDX: the address of marble-escape-full.js, unless the site's layout loads it. */
  script?: string;
}

/** Turns each `marble` block into a figure. A block that is wrong fails the build, with its line. */
export default function remarkMarble(
  options?: RemarkMarbleOptions,
): (tree: unknown, file: unknown) => Promise<void>;
