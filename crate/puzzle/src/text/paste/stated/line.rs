//! The grammar of one line. Whatever it doesn't cover is prose, which states no answer.

use super::cursor::Cursor;
use super::words::{self, Phrases};
use std::ops::RangeInclusive;

/// Any other number is a problem's, a year or a count of something else.
const ANSWERS: RangeInclusive<i32> = -1..=999;
/// Comment marks, Markdown's list and heading marks, arrows and brackets.
const OPENING_MARKS: &str = "/#>=-([<'";
const CLOSING_MARKS: &str = ")]>.!~/'";

pub(super) enum Line {
    /// A blank line, a fence or a rule. The wider it is, the more it parts its neighbours.
    Space { width: usize },
    /// `4` or `=> 4`
    Bare(Value),
    /// `answer:` or `Output #2`, whose value may be on the next line.
    Label(Label),
    /// `answer: 4`
    Labelled(Label, Value),
    /// `answer 4`, in which the number may be the value or the board's.
    Unjoined(Label, Value),
    /// `LRD`, as 15644 prints it under the count.
    Moves(String),
    /// With the first number in it.
    Prose(Option<i32>),
}

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub(super) phrase: &'static str,
    pub(super) role: Role,
    /// The number of the board that it is for.
    pub(super) case: Option<i32>,
}

/// Whose answer a label says that it is, from the least to the most telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Own,
    Unlabelled,
    Output,
    Right,
}

#[derive(Clone)]
pub(super) struct Value {
    pub(super) count: i32,
    pub(super) moves: String,
    /// Words of any kind follow it, and they may take it back.
    pub(super) has_remark: bool,
}

impl Line {
    /// `follows_board` says that `text` is the rest of a board's own line.
    pub(super) fn read(text: &str, follows_board: bool) -> Self {
        if !text.contains(char::is_alphanumeric) || text.trim_start().starts_with("```") {
            let is_rule = ["---", "===", "___"].iter().any(|rule| text.contains(rule));
            // A rule outweighs the blank line that may stand on each side of an answer.
            return Self::Space { width: if is_rule { 3 } else { 1 } };
        }
        let cursor = Cursor::new(text);
        let is_code = words::ASSIGNMENTS.iter().any(|start| text.trim_start().starts_with(start));
        let known = if is_code || text.contains('?') {
            None
        } else {
            bare(cursor, follows_board)
                .or_else(|| moves_alone(cursor))
                .or_else(|| numbered_case(cursor))
                .or_else(|| number_first(cursor))
                .or_else(|| label_first(cursor))
        };
        known.unwrap_or_else(|| Self::Prose(first_number(text)))
    }

    /// The number that it would have as a heading.
    pub(super) fn heading_number(&self) -> Option<i32> {
        match self {
            Self::Bare(value) => Some(value.count),
            Self::Prose(number) => *number,
            _ => None,
        }
    }
}

/// `4`, `=> 4`, `""", 4);`, or `# 4` after a board on its line.
fn bare(mut cursor: Cursor, follows_board: bool) -> Option<Line> {
    cursor.skip(if follows_board { "']})#" } else { "']}" });
    let is_argument = cursor.takes(",");
    cursor.takes("->|-->");
    cursor.skip("/=>");
    let value = value(&mut cursor)?;
    cursor.skip(if is_argument { ");," } else { "/" });
    cursor.is_at_end().then_some(Line::Bare(value))
}

fn moves_alone(mut cursor: Cursor) -> Option<Line> {
    cursor.skip("/>");
    let moves = cursor.moves();
    cursor.is_at_end().then_some(Line::Moves(moves))
}

/// `#2 5` or `Case #2: 5`
fn numbered_case(mut cursor: Cursor) -> Option<Line> {
    let phrase = cursor.phrase(words::CASE)?;
    let case = Some(cursor.number()?);
    cursor.takes(":");
    let value = value(&mut cursor)?;
    let label = Label { phrase, role: Role::Output, case };
    cursor.is_at_end().then_some(Line::Labelled(label, value))
}

/// `2번 정답: 5`, `4 // answer`, or `1 -> expected -1`
fn number_first(mut cursor: Cursor) -> Option<Line> {
    let value = value(&mut cursor)?;
    if cursor.takes("번") {
        let label = Label { case: Some(value.count), ..label(&mut cursor)? };
        return after_label(label, cursor);
    }
    if cursor.takes("->|>") {
        return label_first(cursor).filter(|line| !matches!(line, Line::Label(_)));
    }
    cursor.phrase("//|(|<-|<")?;
    let label = label(&mut cursor)?;
    cursor.skip(CLOSING_MARKS);
    cursor.is_at_end().then_some(Line::Labelled(label, value))
}

fn label_first(mut cursor: Cursor) -> Option<Line> {
    cursor.skip(OPENING_MARKS);
    let mut label = label(&mut cursor)?;
    label.case = own_number(&mut cursor);
    after_label(label, cursor)
}

/// The 2 of `Output #2`, `Output 2:` or `[Output 2] 5`.
fn own_number(cursor: &mut Cursor) -> Option<i32> {
    let mut ahead = *cursor;
    let has_hash = ahead.takes("#");
    ahead.takes("(");
    let number = ahead.number()?;
    let is_closed = ahead.takes(")|]");
    let mut next = ahead;
    if !(has_hash || next.takes(":") || (is_closed && next.number().is_some())) {
        return None;
    }
    *cursor = ahead;
    Some(number)
}

fn after_label(label: Label, mut cursor: Cursor) -> Option<Line> {
    cursor.skip(")]");
    let is_joined = cursor.takes(words::JOINERS) || label.case.is_some();
    if cursor.is_at_end() {
        return Some(Line::Label(label));
    }
    cursor.takes("(");
    let mut value = value(&mut cursor)?;
    cursor.takes(words::UNITS);
    value.moves += &cursor.moves();
    if cursor.takes(words::CONJUNCTIONS) {
        return Some(Line::Labelled(label, value));
    }
    cursor.takes(words::ENDINGS);
    if let Some((other_label, other_value)) = second_statement(cursor) {
        return match other_label.role.cmp(&label.role) {
            std::cmp::Ordering::Less => Some(Line::Labelled(label, value)),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => Some(Line::Labelled(other_label, other_value)),
        };
    }
    value.has_remark = cursor.takes(words::REMARKS);
    cursor.skip(CLOSING_MARKS);
    let is_whole = if value.has_remark { !cursor.mentions(words::OWN) } else { cursor.is_at_end() };
    let line = if is_joined { Line::Labelled(label, value) } else { Line::Unjoined(label, value) };
    is_whole.then_some(line)
}

/// The second half of `output: 3, expected: 2`.
fn second_statement(mut cursor: Cursor) -> Option<(Label, Value)> {
    cursor.skip(",/|(");
    match label_first(cursor)? {
        Line::Labelled(label, value) | Line::Unjoined(label, value) => Some((label, value)),
        _ => None,
    }
}

fn label(cursor: &mut Cursor) -> Option<Label> {
    // Own labels come first, since none starts with another kind.
    const KINDS: [(Phrases, Role); 3] =
        [(words::OWN, Role::Own), (words::RIGHT, Role::Right), (words::OUTPUT, Role::Output)];
    KINDS.into_iter().find_map(|(phrases, role)| {
        Some(Label { phrase: cursor.phrase(phrases)?, role, case: None })
    })
}

fn value(cursor: &mut Cursor) -> Option<Value> {
    let count = cursor.number().filter(|count| ANSWERS.contains(count))?;
    Some(Value { count, moves: cursor.moves(), has_remark: false })
}

fn first_number(text: &str) -> Option<i32> {
    text.split(|ch: char| !ch.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}
