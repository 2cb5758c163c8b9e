//! `Check.java`: the Java harness, the boards and their answers, in one file for a learner to run.

use crate::boards::fixed::at_the_limit;
use crate::limit::nine_tilt_stairs;
use crate::recordings::examples;
use crate::report::wording;
use crate::{Case, Group, Language, PATIENCE, PATIENCE_AFTER_FAILURE, Plan, Task, Verdict};
use i18n::{Lang, say};
use puzzle::job::pause;
use puzzle::rules::{Problem, spell};
use puzzle::text::encode;

const TEMPLATE: &str = include_str!("../harnesses/Check.java");
const RECORDER: &str = include_str!("../harnesses/Recorder.java");
const HARNESS: &str = include_str!("../harnesses/Harness.java");

/// `source` is the learner's solution, if the page has it. It serves only to find that file again.
/// With an `input` that the judge could give, the file records the program on that board and judges nothing.
pub async fn write(
    task: Task,
    source: String,
    site: String,
    lang: Lang,
    input: Option<String>,
) -> String {
    let problem = task.problem();
    let chosen = input.as_deref().and_then(crate::recordings::read).map(Case::new);
    let cases = if chosen.is_some() { Vec::new() } else { task.cases(Plan::default()).await };
    // A board's rank lets the simplest failure be told without the rules.
    let mut by_simplicity: Vec<_> = (0..cases.len()).collect();
    by_simplicity.sort_by_cached_key(|&at| cases[at].rank());
    let mut ranks = vec![0; cases.len()];
    by_simplicity.into_iter().enumerate().for_each(|(rank, at)| ranks[at] = rank);

    let mut lines = Vec::new();
    for (case, rank) in cases.into_iter().zip(ranks) {
        lines.push(line(&case, rank, problem));
        pause().await;
    }
    let stairs: Vec<_> = at_the_limit().map(Case::new).chain(nine_tilt_stairs()).collect();
    let failed = "%1$d";
    let total = "%2$d";
    let planned = "%3$d";
    let score = match task {
        Task::OneTilt => say!(lang, judgeTiltsSoFar, failed, total, planned),
        Task::Solve(_) => say!(lang, judgeSoFar, failed, total, planned, problem = "%4$d"),
    };
    let verdicts = [
        Verdict::Accepted,
        Verdict::WrongAnswer,
        Verdict::RuntimeError,
        Verdict::TimeLimit,
        Verdict::OutputLimit,
        Verdict::CompileError,
    ];
    let find = |pattern: &str| {
        let found = regex_lite::Regex::new(pattern).ok()?.captures(&source)?;
        Some(found[1].to_owned())
    };
    let package =
        find(r"(?m)^\s*package\s+([^;\s]+)\s*;").map(|name| format!("package {};\n", ascii(&name)));
    let values = [
        ("PROBLEM", (problem as u32).to_string()),
        ("PARAMETERS", literal(&task.parameters())),
        ("LIMIT_MS", Language::named("java").time_limit().as_millis().to_string()),
        ("CORE", task.core_size().to_string()),
        ("PATIENCE_MS", PATIENCE.as_millis().to_string()),
        ("PATIENCE_AFTER_FAILURE_MS", PATIENCE_AFTER_FAILURE.as_millis().to_string()),
        ("SITE", literal(&site)),
        ("SEEN_CLASS", literal(&find(r"(?m)^\s*public\s+class\s+([^\s{<]+)").unwrap_or_default())),
        ("SEEN_HASH", hash(&source).to_string()),
        ("GROUPS", list(Group::ALL.map(Group::name), " ")),
        ("GROUP_TITLES", list(Group::ALL.map(|group| wording::group(group, lang)), " ")),
        ("VERDICTS", list(verdicts.map(|verdict| wording::verdict(verdict, lang)), " ")),
        ("SAY_WHICH", literal(&say!(lang, javaWhichFile))),
        ("SAY_NO_JDK", literal(&say!(lang, javaNeedsJdk))),
        ("SAY_ENCODING", literal(&say!(lang, javaEncoding))),
        ("SAY_SCORE", literal(&score)),
        (
            "SAY_FAILURE",
            literal(&say!(lang, javaFailure, input = "%1$s", expected = "%2$s", printed = "%3$s")),
        ),
        ("SAY_SPACING", literal(&say!(lang, remarkSpacing))),
        (
            "SAY_PROGRESS",
            literal(&say!(lang, checkProgress, number = total, total = planned, failed)),
        ),
        ("SAY_RECORDING", literal(&say!(lang, javaRecording))),
        ("SAY_FILE", literal(&say!(lang, javaFile))),
        ("SAY_SOURCE", literal(&say!(lang, javaLinkHasSource))),
        ("RECORDED_STEPS", Language::named("java").recorded_steps.to_string()),
        ("RECORDER", literal(RECORDER)),
        ("CHOSEN", literal(&chosen.map(|case| line(&case, 0, problem)).unwrap_or_default())),
        ("SAY_UNRECORDED", literal(&say!(lang, javaUnrecorded))),
        ("SAY_RUN", literal(&say!(lang, javaRunLink))),
        ("EXAMPLES", list(examples().map(|case| line(&case, 0, problem)), " ")),
        ("STAIRS", list(stairs.iter().map(|case| line(case, 0, problem)), "\n        ")),
        ("SAY_LINK", literal(&say!(lang, javaLink))),
        // A method's code has a size limit, which an entry for each board would come near.
        ("BOARDS", list(lines.chunks(40).map(|chunk| chunk.join(";")), "\n        ")),
    ];
    let constants = values.iter().fold(String::new(), |all, (name, value)| {
        let kind = match value.as_bytes()[0] {
            b'"' => "String",
            b'{' => "String[]",
            _ => "int",
        };
        format!("{all}    static final {kind} {name} = {value};\n")
    });
    let (imports, harness) = HARNESS.split_at(HARNESS.find("\n/**").unwrap_or_default());
    format!(
        "{}{}{harness}\n/** Written by the page. */\nclass CheckData {{\n{constants}}}\n",
        package.unwrap_or_default(),
        TEMPLATE.replacen("import ", &format!("{imports}import "), 1),
    )
}

/// A board as `Check.java` reads it.
fn line(case: &Case, rank: usize, problem: Problem) -> String {
    let group = case.group.unwrap_or(Group::Random) as usize;
    let tilts = case.shortest().unwrap_or(0);
    let tilt = case.direction.map(|direction| format!(" {}", direction.letter()));
    let code = encode(&case.board) + &tilt.unwrap_or_default();
    let rows = case.board.rows().join("/");
    format!("{group},{rank},{code},{rows},{},{tilts}", right_outputs(case, problem).join("|"))
}

/// Java's `hashCode` of the visible ASCII, which is the same in any encoding.
fn hash(source: &str) -> i32 {
    let visible = source.bytes().filter(u8::is_ascii_graphic);
    visible.fold(0, |hash: i32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// Every output that is right, with a space for its line break.
fn right_outputs(case: &Case, problem: Problem) -> Vec<String> {
    if problem.prints_moves() && case.is_won_in(problem) {
        let output = |moves: &Vec<_>| format!("{} {}", moves.len(), spell(moves));
        return case.shortest_wins().iter().map(output).collect();
    }
    vec![case.expected(problem).replace('\n', " ")]
}

fn list(items: impl IntoIterator<Item = String>, gap: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| literal(&item)).collect();
    format!("{{{}}}", items.join(&format!(",{gap}")))
}

/// JSON's escapes are Java's too.
fn literal(text: &str) -> String {
    ascii(&serde_json::json!(text).to_string())
}

/// The file must compile whatever encoding `javac` assumes.
fn ascii(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).into(),
        _ => format!("\\u{unit:04x}"),
    };
    text.encode_utf16().map(escape).collect()
}
