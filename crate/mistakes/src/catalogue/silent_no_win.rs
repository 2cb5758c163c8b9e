//! Nothing is printed when there is no win.

use super::prelude::*;

pub(super) const MISTAKE: Mistake = Mistake {
    id: "silent-no-win",
    title: |lang| say!(lang, mistakeSilentNoWin),
    advice: |lang| say!(lang, mistakeSilentNoWinAdvice),
    group: MistakeGroup::Ending,
    extent: Extent::Answer,
    needs: Needs::Nothing,
    board: "me1-3x5-OBR",
    programs: || vec![Program { print, ..Program::CORRECT }],
    is_possible_in: |_| true,
    code: SampleCode {
        python: &[
            "  while queue:",
            "-     if count >= 10: print(-1); break",
            "+     if count >= 10: break",
            "      ...",
            "+ print(-1)",
        ],
        cpp: &[
            "  while (!todo.empty()) {",
            "-     if (count >= 10) { cout << -1; break; }",
            "+     if (count >= 10) break;",
            "      ...",
            "  }",
            "+ cout << -1;",
        ],
        java: &[
            "  while (!todo.isEmpty()) {",
            "-     if (count >= 10) { System.out.println(-1); break; }",
            "+     if (count >= 10) break;",
            "      ...",
            "  }",
            "+ System.out.println(-1);",
        ],
    },
    package_edit: None,
};

fn print(problem: Problem, win: Option<&[Direction]>) -> String {
    if win.is_some() { problem.print(win) } else { String::new() }
}
