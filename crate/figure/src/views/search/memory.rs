//! What a strategy holds while it searches: its queue, its stack or its sequence.

use crate::tree::Attempt;
use crate::{Caption, Chip, Style, coordinates};
use i18n::say;
use puzzle::rules::{Board, Direction, Timeline};
use puzzle::search::strategies::{Ending, Strategy};

pub(super) fn at(
    board: &Board,
    strategy: Strategy,
    attempts: &[Attempt],
    step: usize,
    style: Style,
) -> Caption {
    // For example "RU", or with coordinates "RU: R (1, 4) · B (1, 5)".
    let name = |moves: &[Direction]| {
        let name = if moves.is_empty() {
            say!(style.lang, playerStart)
        } else {
            crate::views::arrows(moves)
        };
        let marbles = Timeline::new(board, moves).marbles_at(moves.len());
        if style.has_coordinates {
            name + ": " + &coordinates::positions(&marbles, style)
        } else {
            name
        }
    };
    // BFS returns at its first win, and leaves the rest waiting.
    let has_returned =
        strategy == Strategy::Bfs && attempts.last().is_some_and(|last| last.ending == Ending::Won);
    let so_far = attempts.get(..if has_returned { step.min(attempts.len()) } else { step });
    let most = if style.has_coordinates { 4 } else { 9 };
    let memory = so_far.map(|attempts| chips(strategy, attempts, most, &name)).unwrap_or_default();
    Caption { memory, ..Caption::default() }
}

/// As things stand after `attempts`. `name` is given the moves that lead to a state.
fn chips(
    strategy: Strategy,
    attempts: &[Attempt],
    most: usize,
    name: &dyn Fn(&[Direction]) -> String,
) -> Vec<Chip> {
    let (moves, ending, sequence) = attempts
        .last()
        .map_or((&[][..], Ending::Open, ""), |last| (&last.moves, last.ending, &last.sequence));
    let parent = &moves[..moves.len().saturating_sub(1)];
    let held: Vec<&[Direction]> = match strategy {
        Strategy::Bfs => {
            let queued = attempts.iter().filter(|attempt| attempt.ending == Ending::Open);
            let all = [&[][..]].into_iter().chain(queued.map(|attempt| &attempt.moves[..]));
            all.skip_while(|&queued| queued != parent).collect()
        }
        Strategy::Dfs => {
            let top = if ending == Ending::Open { moves } else { parent };
            (0..=top.len()).rev().map(|depth| &top[..depth]).collect()
        }
        Strategy::BruteForce => {
            let chip = |(letter, played): (char, usize)| Chip {
                text: Direction::from_letter(letter).map_or(letter, Direction::arrow).into(),
                is_current: played == moves.len(),
            };
            return sequence.chars().zip(1..).map(chip).collect();
        }
    };
    let chip = |(i, moves): (usize, &&[Direction])| Chip { text: name(moves), is_current: i == 0 };
    let rest = (held.len() > most)
        .then(|| Chip { text: format!("+{}", held.len() - most), is_current: false });
    held.iter().enumerate().take(most).map(chip).chain(rest).collect()
}
