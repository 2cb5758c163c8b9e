//! The answers in one gap, each with what the layout says about whose it is.

use super::gap::Gap;
use super::line::{Line, Role, Value};
use std::cmp::Ordering;

/// The board on one side of a gap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Above,
    Below,
}

pub(super) struct Statement {
    pub(super) role: Role,
    pub(super) case: Option<i32>,
    pub(super) value: Value,
    pub(super) line_number: u32,
    /// Prose on the next line may say that an output is the poster's own.
    pub(super) touches_prose: bool,
    /// Whether only other answers, and its heading, stand between it and each board.
    pub(super) reaches_above: bool,
    pub(super) reaches_below: bool,
    /// The board that a heading gives it to.
    pub(super) headed: Option<Side>,
    /// The board that fewer blank lines part it from.
    pub(super) nearer: Option<Side>,
}

impl Statement {
    pub(super) fn reaches(&self, side: Side) -> bool {
        match side {
            Side::Above => self.reaches_above,
            Side::Below => self.reaches_below,
        }
    }
}

/// The lines of a gap that one statement takes up.
struct Span {
    first: usize,
    value: usize,
    last: usize,
}

/// More lines with words than this, at one end of a gap, aren't a board's answer.
const NEAR: usize = 12;

pub(super) fn statements(gap: &Gap) -> Vec<Statement> {
    let worded: Vec<usize> = gap.worded().collect();
    let mut found = Vec::new();
    let mut next = 0;
    while next < worded.len() {
        let is_near = next < NEAR || worded.len() - next <= NEAR;
        let read = if is_near { read(gap, &worded[next..]) } else { None };
        match read {
            Some((statement, length)) => {
                // A bare number counts only straight after its board.
                if statement.role != Role::Unlabelled || next == 0 {
                    found.push(statement);
                }
                next += length;
            }
            None => next += 1,
        }
    }
    found
}

/// The statement that starts at the first of `worded`, and how many of those it takes up.
fn read(gap: &Gap, worded: &[usize]) -> Option<(Statement, usize)> {
    let line = |index: usize| worded.get(index).map(|&at| &gap.lines[at]);
    let (role, case, value, value_index) = match (line(0)?, line(1)) {
        (Line::Label(label), Some(Line::Bare(value))) => (label.role, label.case, value, 1),
        (Line::Labelled(label, value), _) => (label.role, label.case, value, 0),
        (Line::Unjoined(label, value), _) => (label.role, None, value, 0),
        (Line::Bare(value), _) => (Role::Unlabelled, None, value, 0),
        _ => return None,
    };
    let mut value = value.clone();
    let mut length = value_index + 1;
    match line(length) {
        // Either number could be the answer, unless a colon has said which.
        Some(Line::Bare(_)) if !matches!(line(0), Some(Line::Labelled(..))) => return None,
        Some(Line::Moves(moves)) => {
            value.moves += moves;
            length += 1;
        }
        _ => {}
    }
    let span = Span { first: worded[0], value: worded[value_index], last: worded[length - 1] };
    Some((place(gap, &span, role, case, value), length))
}

fn place(gap: &Gap, span: &Span, role: Role, case: Option<i32>, value: Value) -> Statement {
    let is_prose = |at: usize| matches!(gap.lines[at], Line::Prose(_)) && gap.heading != Some(at);
    let mut above = 0..span.first;
    let mut below = span.last + 1..gap.lines.len();
    Statement {
        role,
        case,
        value,
        line_number: gap.line_numbers[span.value],
        touches_prose: below.clone().next().is_some_and(is_prose),
        headed: gap.heading.map(|at| if span.first < at { Side::Above } else { Side::Below }),
        nearer: nearer(gap, span),
        reaches_above: !above.any(is_prose),
        reaches_below: role != Role::Unlabelled && !below.any(is_prose),
    }
}

fn nearer(gap: &Gap, span: &Span) -> Option<Side> {
    let last = gap.lines.len() - 1;
    if last == 0 {
        return None;
    }
    if span.first == 0 {
        return Some(Side::Above);
    }
    let width = |at: usize| match gap.lines[at] {
        Line::Space { width } => width,
        _ => 0,
    };
    // The first and the last line are the boards' own, so they part nothing.
    let space_above: usize = (1..span.first).map(width).sum();
    let space_below: usize = (span.last + 1..last).map(width).sum();
    match space_above.cmp(&space_below) {
        Ordering::Less => Some(Side::Above),
        Ordering::Equal => None,
        Ordering::Greater => Some(Side::Below),
    }
}
