//! A recursion takes the first win that it finds as the shortest.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "first-win",
    title: |lang| say!(lang, mistakeFirstWin),
    advice: |lang| say!(lang, mistakeFirstWinAdvice),
    group: MistakeGroup::Search,
    extent: Extent::Search,
    needs: Needs::Count,
    board: "me1-5x5-2B-wR1-2O",
    programs,
    is_possible_in: |_| true,
    code: SampleCode {
        python: &[
            "  if red_in:",
            "-     print(count + 1); exit()",
            "+     best = min(best, count + 1); return",
        ],
        cpp: &[
            "  if (redIn) {",
            "-     cout << count + 1; exit(0);",
            "+     best = min(best, count + 1); return;",
            "  }",
        ],
        java: &[
            "  if (redIn) {",
            "-     System.out.println(count + 1); System.exit(0);",
            "+     best = Math.min(best, count + 1); return;",
            "  }",
        ],
    },
    package_edit: None,
};

fn programs() -> Vec<Program> {
    Program { is_recursive: true, takes_first_win: true, ..Program::CORRECT }.varied(&[
        RECURSION_MARKS,
        STILL,
        REPEAT,
        REVERSE,
        START,
    ])
}
