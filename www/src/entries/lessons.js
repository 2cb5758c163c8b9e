// lessons.js, which the playground loads when a view beyond Watch and Play is first asked for.

export { LESSONS } from "../element/lessons.js";
