// What www/build/bundle.js inlines.

/** False in the small script, which leaves out the lessons. */
declare const HAS_LESSONS: boolean;

declare module "#wasm" {
  /** Of the deflated engine. */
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
