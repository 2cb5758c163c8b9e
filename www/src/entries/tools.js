// tools.js: what the site loads only when it is asked for, with the engine that holds it all.

export { init } from "../engine/start.js";
export { generate } from "../engine/tools/api.js";
export { assess, decodeFile } from "../engine/tools/session.js";
export { gradeClass } from "../page/judge/grading.js";
export { mountJudge } from "../page/judge/judge.jsx";
export { judgeAtOnce } from "../page/judge/judging.js";
export { stepThroughDraft } from "../page/judge/manual-run.js";
export { mountShareForms } from "../page/share/forms.jsx";
export { insertBlock, openPostFile } from "../page/write/post.js";
export { mountWrite } from "../page/write/write.jsx";
