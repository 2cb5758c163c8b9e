// What www/build/bundle.js inlines.

/** The address of the playground's first module. */
declare const PLAYGROUND_MODULE: string;

/** A wrong program, for trying the judge. */
declare const BUGGY_EXAMPLE: string;

/** The files of each runtime, by their paths in the site. */
declare const RUNTIMES: Record<
  "javascript" | "python" | "clang" | "wasi" | "iostream" | "everything",
  { name: string; path: string; size: number }[]
>;

declare module "#harnesses/*" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

/** For each mistake and language, lines that start with a minus sign, a plus sign or a space. */
declare module "#mistake-code" {
  const samples: Record<string, Record<string, string[]> | undefined>;
  export default samples;
}

/** The tracer's Python files, by name. */
declare const TRACER: Record<string, string>;

declare module "#wasm" {
  /** Of the deflated engine. */
  const base64: string;
  export default base64;
}

/** The playground's second engine. */
declare module "#later-wasm" {
  const base64: string;
  export default base64;
}

declare module "*.shadow.css" {
  const text: string;
  export default text;
}

// gifenc ships no types. These cover what we call.
declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8Array | Uint8ClampedArray, colors: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Palette;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
        colorDepth: number;
      },
    ): void;
    bytesView(): Uint8Array;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
