// The programming languages, from the records that the judge has.

import records from "../../../crate/judge/languages.json" with { type: "json" };

/** By id. Of a record, the page uses `runtime` if it can run the language, `grammar` in the editor, and `signs` to detect it. */
export const LANGUAGES = Object.fromEntries(records.map((record) => [record.id, record]));
