//! What a strategy holds while it searches: its queue, its stack or its sequence.

use crate::Chip;
use crate::tree::Attempt;
use puzzle::rules::Direction;
use puzzle::search::strategies::{Ending, Strategy};

/// As things stand after `attempts`. `name` is given the moves that lead to a position.
pub(super) fn chips(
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
                text: letter.into(),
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
