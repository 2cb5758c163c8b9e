//! The answers that a text gives for its boards.
//!
//! `line` has the grammar, `gap` finds the numbers that only count the boards, and `statement`
//! gathers the answers. This file gives each answer to a board. A wrong answer put in a poster's
//! mouth is worse than none, so every step gives up in doubt.

mod cursor;
mod gap;
mod line;
mod statement;
mod words;

use super::drafts::Draft;
use super::glyphs::Glyph;
use gap::Gap;
use line::{Line, Role};
use statement::{Side, Statement};

/// An answer that a text gives for a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedAnswer {
    /// What the first line of the output should be.
    pub count: i32,
    /// The letters after the count, as 15644 prints them.
    pub moves: String,
    /// The line of the text that has the count.
    pub line: u32,
    /// Whether a label says that it is the answer. A bare number may be something else.
    pub is_certain: bool,
}

/// The stated answer for each draft. `are_boards` says which drafts have passed their check.
pub(super) fn answers(
    drafts: &[Draft],
    are_boards: &[bool],
    glyphs: &[Glyph],
) -> Vec<Option<StatedAnswer>> {
    let mut gaps = read_gaps(drafts, glyphs);
    gap::find_headings(&mut gaps);
    gap::settle_unjoined(&mut gaps);
    let mut statements: Vec<_> = gaps.iter().map(statement::statements).collect();
    if bare_numbers_count_boards(&gaps, &statements) {
        for in_gap in &mut statements {
            in_gap.retain(|statement| statement.role != Role::Unlabelled);
        }
    }

    let by_board =
        numbered_outputs(&statements).unwrap_or_else(|| by_layout(&gaps, &statements, are_boards));
    let answer = |(draft, statements): (&Draft, Vec<&Statement>)| {
        if draft.stands_beside_another() { None } else { surest(&statements) }
    };
    drafts.iter().zip(by_board).map(answer).collect()
}

/// There is one more gap than there are boards.
fn read_gaps(drafts: &[Draft], glyphs: &[Glyph]) -> Vec<Gap> {
    let index = |place| glyphs.partition_point(|glyph| glyph.place < place);
    let mut gaps = Vec::new();
    let mut start = 0;
    for draft in drafts {
        let [board_start, board_end] = draft.span().map(index);
        // Boards that stand side by side have nothing between them.
        let text = glyphs.get(start..board_start).unwrap_or_default();
        gaps.push(Gap::read(text, !gaps.is_empty()));
        start = board_end;
    }
    gaps.push(Gap::read(&glyphs[start..], true));
    gaps
}

/// Whether the bare numbers may be headings after all, or answers that stand above their boards.
fn bare_numbers_count_boards(gaps: &[Gap], statements: &[Vec<Statement>]) -> bool {
    let boards = gaps.len() - 1;
    let opening = gaps[0].worded().next_back().map(|at| &gaps[0].lines[at]);
    if boards > 1 && matches!(opening, Some(Line::Bare(_))) {
        return true;
    }
    let mut offsets = Vec::new();
    let mut could_all_head_next = true;
    for (in_gap, board_above) in statements.iter().zip(0..) {
        for bare in in_gap.iter().filter(|statement| statement.role == Role::Unlabelled) {
            offsets.push(bare.value.count - board_above);
            could_all_head_next &= board_above < boards as i32 && bare.nearer != Some(Side::Above);
        }
    }
    let number_board_above = offsets.len() > 1 && offsets.iter().all(|&offset| offset == 0);
    let number_board_below = could_all_head_next && offsets.iter().all(|&offset| offset == 1);
    number_board_above || number_board_below
}

/// `#1 4`, `#2 -1` and so on after all the boards, one for each.
fn numbered_outputs(statements: &[Vec<Statement>]) -> Option<Vec<Vec<&Statement>>> {
    let (last, before_boards) = statements.split_last()?;
    let numbered = || last.iter().filter(|output| output.case.is_some() && output.reaches_above);
    let cases = numbered().filter_map(|output| output.case);
    let is_complete = before_boards.len() > 1 && cases.eq(1..=before_boards.len() as i32);
    is_complete.then(|| numbered().map(|output| vec![output]).collect())
}

/// For each board, the statements next to it that are about it.
fn by_layout<'a>(
    gaps: &[Gap],
    statements: &'a [Vec<Statement>],
    are_boards: &[bool],
) -> Vec<Vec<&'a Statement>> {
    let numbers = gap::board_numbers(gaps);
    let last = numbers.len();
    let usual = usual_side(&statements[0], &statements[last]);
    let mut by_board = vec![Vec::new(); last];
    for (gap, in_gap) in statements.iter().enumerate() {
        for statement in in_gap {
            let side = match gap {
                0 => Some(Side::Below),
                _ if gap == last => Some(Side::Above),
                _ => agreed_side(statement, usual, are_boards[gap]),
            };
            let Some(side) = side.filter(|&side| statement.reaches(side)) else { continue };
            let board = if side == Side::Above { gap - 1 } else { gap };
            if statement.case.is_none_or(|case| numbers[board].contains(&case)) {
                by_board[board].push(statement);
            }
        }
    }
    by_board
}

/// An answer at either end of a text has only one board to be about, so it shows the text's habit.
fn usual_side(opening: &[Statement], closing: &[Statement]) -> Option<Side> {
    let opens_with_answer = opening.iter().any(|statement| statement.reaches_below);
    let closes_with_answer = closing.iter().any(|statement| statement.reaches_above);
    match (opens_with_answer, closes_with_answer) {
        (true, false) => Some(Side::Below),
        (false, true) => Some(Side::Above),
        _ => None,
    }
}

/// Between two boards, at least one sign must say whose answer it is, and none may disagree.
fn agreed_side(statement: &Statement, usual: Option<Side>, is_board_below: bool) -> Option<Side> {
    let bare = (statement.role == Role::Unlabelled).then_some(Side::Above);
    // The next board's heading parts an answer from that board more than any spacing does.
    let nearer = if statement.headed == Some(Side::Above) { None } else { statement.nearer };
    let mut signs = [bare, statement.headed, nearer, usual].into_iter().flatten();
    let Some(side) = signs.next() else {
        // Rows that aren't a board have no answer.
        return (!is_board_below).then_some(Side::Above);
    };
    signs.all(|other| other == side).then_some(side)
}

/// The one with the most telling label, unless two of those differ.
fn surest(statements: &[&Statement]) -> Option<StatedAnswer> {
    let best = statements.iter().rev().max_by_key(|statement| statement.role)?;
    let differs =
        |other: &&Statement| other.role == best.role && other.value.count != best.value.count;
    if statements.iter().any(differs) {
        return None;
    }
    let is_certain = match best.role {
        Role::Own => return None,
        Role::Unlabelled => false,
        Role::Output => !best.touches_prose && !best.value.has_remark,
        Role::Right => !best.value.has_remark,
    };
    let moves = best.value.moves.clone();
    Some(StatedAnswer { count: best.value.count, moves, line: best.line_number, is_certain })
}
