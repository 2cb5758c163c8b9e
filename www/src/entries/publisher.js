// What the build publishes the tutorial with. Write and `renderMarkdown` use the same code.

export { init } from "../engine/start.js";
export { settingsOf } from "../markdown/platforms.js";
export { renderPost, SCRIPT } from "../markdown/post.js";
