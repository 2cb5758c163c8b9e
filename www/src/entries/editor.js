// editor.js: CodeMirror, which the playground loads only in the judge and in Write.

export { Editor } from "../page/judge/editor.js";
export { MarkdownEditor } from "../page/write/markdown-editor.js";
