//! The lines between two boards, and which of their numbers only count the boards.

use super::line::{Label, Line};
use crate::text::paste::glyphs::Glyph;

/// Longer lines are prose or code, whatever is in them.
const LONGEST_LINE: usize = 200;

/// The text before the first board, between two boards, or after the last.
pub(super) struct Gap {
    /// The first and the last are what is left of the boards' own lines.
    pub(super) lines: Vec<Line>,
    /// The number of each of those in the whole text.
    pub(super) line_numbers: Vec<u32>,
    /// Which line numbers the board below, in a text that numbers every board.
    pub(super) heading: Option<usize>,
}

impl Gap {
    pub(super) fn read(text: &[Glyph], follows_board: bool) -> Self {
        let mut gap = Self { lines: Vec::new(), line_numbers: Vec::new(), heading: None };
        for glyphs in text.split(|glyph| glyph.ch == '\n') {
            let line = if glyphs.len() > LONGEST_LINE {
                Line::Prose(None)
            } else {
                let text: String = glyphs.iter().map(|glyph| glyph.ch).collect();
                Line::read(&text, follows_board && gap.lines.is_empty())
            };
            gap.lines.push(line);
            gap.line_numbers.push(glyphs.first().map_or(0, |glyph| glyph.place.line));
        }
        gap
    }

    /// The indices of the lines that have words in them.
    pub(super) fn worded(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.lines.len()).filter(|&at| !matches!(self.lines[at], Line::Space { .. }))
    }

    /// The number that the text gives to the board below.
    fn title_number(&self) -> Option<i32> {
        let at = self.heading.or_else(|| self.worded().next_back())?;
        match self.lines[at] {
            Line::Bare(_) if self.heading.is_none() => None,
            ref line => line.heading_number(),
        }
    }

    /// The last line with this number. One under a label is more likely that label's value.
    fn heading_numbered(&self, number: i32) -> Option<usize> {
        let mut free = None;
        let mut under_label = None;
        let mut follows_label = false;
        for at in self.worded() {
            let line = &self.lines[at];
            if line.heading_number() == Some(number) {
                let found = if follows_label { &mut under_label } else { &mut free };
                *found = Some(at);
            }
            follows_label = matches!(line, Line::Label(_) | Line::Unjoined(..));
        }
        free.or(under_label)
    }
}

/// Numbers that count up with the boards are headings, whatever decorates them.
pub(super) fn find_headings(gaps: &mut [Gap]) {
    let Some((_, before_boards)) = gaps.split_last_mut() else { return };
    // Only the last few lines of an introduction can head the first board.
    const NEAR: usize = 4;
    let first = &before_boards[0];
    let starts = first.worded().rev().take(NEAR).filter_map(|at| first.lines[at].heading_number());
    let headings_from = |start: i32| -> Option<Vec<usize>> {
        let numbers = start..=i32::MAX;
        before_boards
            .iter()
            .zip(numbers)
            .map(|(gap, number)| gap.heading_numbered(number))
            .collect()
    };
    let Some(headings) = starts.filter_map(headings_from).next() else { return };
    for (gap, at) in before_boards.iter_mut().zip(headings) {
        gap.lines[at] = Line::Prose(gap.lines[at].heading_number());
        gap.heading = Some(at);
    }
}

/// The number by which the text knows each board: its title's, or else its place.
pub(super) fn board_numbers(gaps: &[Gap]) -> Vec<[i32; 2]> {
    let before_boards = &gaps[..gaps.len() - 1];
    before_boards
        .iter()
        .zip(1..)
        .map(|(gap, place)| [place, gap.title_number().unwrap_or(place)])
        .collect()
}

/// Settles whether each `answer 2` is the answer 2, or a label for the second answer. All the
/// lines with one label are read the same way.
pub(super) fn settle_unjoined(gaps: &mut [Gap]) {
    let uses = unjoined_lines(gaps);
    let mut phrases: Vec<_> = uses.iter().map(|found| found.phrase).collect();
    phrases.sort_unstable();
    phrases.dedup();
    let boards = board_numbers(gaps);
    for phrase in phrases {
        let alike: Vec<_> = uses.iter().filter(|found| found.phrase == phrase).collect();
        if !count_boards(&alike, gaps, &boards) {
            continue;
        }
        for found in alike {
            let line = &mut gaps[found.gap].lines[found.at];
            if let Line::Unjoined(label, _) = *line {
                *line = Line::Label(Label { case: Some(found.number), ..label });
            }
        }
    }
}

/// A line such as `answer 2`, and where it is.
struct Unjoined {
    phrase: &'static str,
    number: i32,
    gap: usize,
    at: usize,
}

fn unjoined_lines(gaps: &[Gap]) -> Vec<Unjoined> {
    let mut found = Vec::new();
    for (gap, Gap { lines, .. }) in gaps.iter().enumerate() {
        for (at, line) in lines.iter().enumerate() {
            if let Line::Unjoined(label, value) = line {
                found.push(Unjoined { phrase: label.phrase, number: value.count, gap, at });
            }
        }
    }
    found
}

/// Whether these lines' numbers could all be the numbers of boards.
fn count_boards(lines: &[&Unjoined], gaps: &[Gap], boards: &[[i32; 2]]) -> bool {
    // One board with no title has nothing to count up with, so only a value below can tell.
    if let ([line], [_]) = (lines, boards)
        && gaps[0].title_number().is_none()
    {
        let gap = &gaps[line.gap];
        let next = gap.worded().find(|&at| at > line.at);
        return next.is_some_and(|at| matches!(gap.lines[at], Line::Bare(_)));
    }
    let names = |board: Option<usize>, number: i32| {
        board.and_then(|board| boards.get(board)).is_some_and(|numbers| numbers.contains(&number))
    };
    let name_board_above = lines.iter().all(|line| names(line.gap.checked_sub(1), line.number));
    let name_board_below = lines.iter().all(|line| names(Some(line.gap), line.number));
    let count_up =
        lines.len() > 1 && lines.windows(2).all(|pair| pair[1].number == pair[0].number + 1);
    name_board_above || name_board_below || count_up
}
