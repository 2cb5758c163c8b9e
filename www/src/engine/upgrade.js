// The playground starts with a light engine, and changes to the whole one when its extras load.
// Handles that the light one has made stay with it, and go on working.

// @ts-expect-error: only the playground's bindings have it. See www/build/bindings.js.
import { replaceBindings } from "#bindings";
import instantiate, * as later from "#later-bindings";
import base64 from "#later-wasm";
import { inflate } from "./inflate.js";

export async function upgrade() {
  await instantiate({ module_or_path: await inflate(base64) });
  replaceBindings(later);
}
