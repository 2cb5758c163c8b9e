// A player of the small board, and ways to look into it.

import { SMALL_CODE } from "./boards.js";

export const player = (attributes = "", content = "") =>
  `<marble-escape board="${SMALL_CODE}" ${attributes}>${content}</marble-escape>`;
export const AT_START = { red: [1, 1], blue: [1, 4] };
export const onPlayer = (page, action, argument) =>
  page.locator("marble-escape").first().evaluate(action, argument);

export function spyOnWasm() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.memories.push(
      Object.values(result.instance.exports).find((item) => item instanceof WebAssembly.Memory),
    );
    return result;
  };
}
