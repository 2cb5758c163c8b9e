//! What a strategy holds while it searches: its queue, its stack or its sequence.

use crate::figure::Chip;
use crate::figure::tree::Trial;
use crate::rules::{Direction, decimal};
use crate::search::strategies::{Ending, Strategy};

/// As things stand after `trials`. `name` is given the moves that lead to a position.
pub(super) fn chips(
    strategy: Strategy,
    trials: &[Trial],
    most: usize,
    name: &dyn Fn(&[Direction]) -> String,
) -> Vec<Chip> {
    let (moves, ending, sequence) = trials
        .last()
        .map_or((&[][..], Ending::Open, ""), |last| (&last.moves, last.ending, &last.sequence));
    let parent = &moves[..moves.len().saturating_sub(1)];
    let held: Vec<&[Direction]> = match strategy {
        Strategy::Bfs => {
            let queued = trials.iter().filter(|trial| trial.ending == Ending::Open);
            let all = [&[][..]].into_iter().chain(queued.map(|trial| &trial.moves[..]));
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
        .then(|| Chip { text: String::from("+") + &decimal(held.len() - most), is_current: false });
    held.iter().enumerate().take(most).map(chip).chain(rest).collect()
}
