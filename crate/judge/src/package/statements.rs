//! A statement as LaTeX, which the format asks for, and as plain text, which DOMjudge can show.

use crate::statement::Statement;
use i18n::{Lang, say};

/// problemtools compiles with LuaLaTeX, whose own fonts have no Hangul. Its HTML converter skips this.
const HANGUL: &str = r"\ifplastex\else
\IfFontExistsTF{Noto Sans CJK KR}{\setmainfont{Noto Sans CJK KR}\setsansfont{Noto Sans CJK KR}}{}
\fi
";

/// The title, less its reminder of what is printed.
pub(super) fn name(statement: &Statement) -> &str {
    statement.title.split(" (").next().unwrap_or_default()
}

fn paragraphs(texts: &[String]) -> String {
    let paragraph = |text: &String| {
        let escaped = text.replace('#', r"\#").replace('×', r"$\times$").replace('≤', r"$\le$");
        let part = |(i, part): (usize, &str)| {
            if i % 2 == 0 { part.to_owned() } else { format!(r"\texttt{{{part}}}") }
        };
        escaped.split('`').enumerate().map(part).collect::<String>() + "\n\n"
    };
    texts.iter().map(paragraph).collect()
}

/// The samples themselves are added from `data/sample`.
pub(super) fn latex(statement: &Statement, lang: Lang) -> String {
    let remarks = statement.samples.iter().zip(1..).map(|(sample, number)| {
        format!("{}: {}", say!(lang, statementSample, number), sample.remark)
    });
    let sections = [
        (say!(lang, statementInput), statement.input.clone()),
        (say!(lang, statementOutput), statement.output.clone()),
        (say!(lang, statementNotes), remarks.chain([statement.credit.clone()]).collect()),
    ];
    let sections =
        sections.map(|(title, texts)| format!("\\section*{{{title}}}\n{}", paragraphs(&texts)));
    let fonts = if name(statement).is_ascii() { "" } else { HANGUL };
    format!(
        "{fonts}\\problemname{{{}}}\n\n{}{}",
        name(statement),
        paragraphs(&statement.story),
        sections.concat().trim_end()
    ) + "\n"
}

pub(super) fn plain(statement: &Statement, lang: Lang) -> String {
    let heading = |title: String| format!("[{title}]");
    let mut parts = vec![format!("{}\n{}", name(statement), statement.limits)];
    parts.extend(statement.story.clone());
    parts.extend([heading(say!(lang, statementInput))].into_iter().chain(statement.input.clone()));
    parts
        .extend([heading(say!(lang, statementOutput))].into_iter().chain(statement.output.clone()));
    for (sample, number) in statement.samples.iter().zip(1..) {
        parts.push(format!("{} {}", heading(say!(lang, statementSample, number)), sample.remark));
        parts.push(format!(
            "{}:\n{}{}:\n{}",
            say!(lang, statementInput),
            sample.input,
            say!(lang, statementOutput),
            sample.output.trim_end()
        ));
    }
    parts.push(format!("{} {}\n", statement.credit, statement.original));
    parts.join("\n\n").replace('`', "")
}
