// What www/build/bundle.js inlines.

/** The address of each script that loads on demand, by the global that it sets. */
declare const SCRIPTS: Record<"marbleEscapeLessons" | "marbleEscapeTools" | "marbleEscapeEditor", string>;

/** A wrong program, for trying the judge. */
declare const BUGGY_EXAMPLE: string;

/** The files of each runtime, by their paths in the site. One that is yet to be made has no size and no hash. */
declare const RUNTIMES: Record<
  "javascript" | "python" | "clang" | "wasi" | "iostream" | "everything",
  { name: string; path: string; size: number; hash: string }[]
>;

declare module "#harnesses/*" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "#player-script" {
  /** marble-escape-full.js. */
  const text: string;
  export default text;
}

declare module "#wasm" {
  /** The engine, deflated, as base64. */
  const text: string;
  export default text;
}

declare module "*.inline.css" {
  const text: string;
  export default text;
}

// These two ship no types. The declarations cover what we call.
declare module "omggif" {
  export class GifWriter {
    constructor(bytes: number[], width: number, height: number, options: { palette: number[]; loop: number });
    addFrame(
      left: number,
      top: number,
      width: number,
      height: number,
      indices: Uint8Array,
      options: { delay: number; transparent: number; disposal: number },
    ): void;
    end(): void;
  }
}

declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8Array | Uint8ClampedArray, colors: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
}
