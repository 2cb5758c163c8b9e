// What www/build/bundle.js inlines.

declare module "#wasm" {
  const deflated: Uint8Array<ArrayBuffer>;
  export default deflated;
}

declare module "*.shadow.css" {
  const text: string;
  export default text;
}
