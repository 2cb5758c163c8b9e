//! The answers that a text gives for its boards.
//!
//! `claims` reads one line, helped by `lexicon`, `tokens` and `labels`, and this file decides which
//! board a claim is about. A wrong answer put in a poster's mouth is worse than none, so each gives
//! up in doubt.

mod claims;
mod labels;
mod lexicon;
mod tokens;

use super::drafts::Draft;
use super::glyphs::Glyph;
use claims::{Claim, Line};
use labels::Strength;
use std::cmp::Ordering;

/// How many lines with words in them may lie between a board and its answer.
const NEAR: usize = 5;

/// Where an answer was stated, and what went with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedAnswer {
    /// The letters after the count, as 15644 prints them.
    pub moves: String,
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

/// A claim in the text between two boards.
struct Placed {
    claim: Claim,
    /// The board that the spacing puts it with, unless that is even.
    leans: Option<Side>,
    /// How many lines with words lie between it and the board above, and the board below.
    distances: [usize; 2],
}

/// The text before the first board, between two boards, or after the last.
struct Gap {
    lines: Vec<Line>,
    claims: Vec<Placed>,
    /// Whether the spacing gives claims to both boards.
    is_shared: bool,
}

/// The stated answer for each draft.
pub(super) fn answers(drafts: &[Draft], glyphs: &[Glyph]) -> Vec<Option<(i32, StatedAnswer)>> {
    let index = |place| glyphs.partition_point(|glyph| glyph.place < place);
    let gaps: Vec<Gap> = (0..=drafts.len())
        .map(|i| {
            let start = i.checked_sub(1).map_or(0, |above| index(drafts[above].span()[1]));
            let end = drafts.get(i).map_or(glyphs.len(), |below| index(below.span()[0]));
            // Boards that stand side by side have nothing between them.
            Gap::read(glyphs.get(start..end).unwrap_or_default())
        })
        .collect();

    let chosen = numbered_outputs(&gaps[drafts.len()], drafts.len()).unwrap_or_else(|| {
        let owners = owners(&gaps);
        (0..drafts.len()).map(|i| surest(&gaps[i..=i + 1], &owners[i..=i + 1])).collect()
    });
    let stated = |(claim, draft): (Option<&Claim>, &Draft)| {
        let Claim { count, moves, line, .. } = claim.filter(|_| !draft.stands_beside_another())?;
        Some((*count, StatedAnswer { moves: moves.clone(), line: *line }))
    };
    chosen.into_iter().zip(drafts).map(stated).collect()
}

impl Gap {
    fn read(text: &[Glyph]) -> Self {
        let lines = claims::read(text);
        // Its first and last lines are shared with the boards, so they are no space.
        let space = |at: usize| if at == 0 || at + 1 == lines.len() { 0 } else { lines[at].space };
        let all_space: usize = (0..lines.len()).map(space).sum();
        let all_worded = lines.iter().filter(|line| line.has_words).count();
        let (mut space_above, mut worded_above, mut claims) = (0, 0, Vec::new());
        for (at, line) in lines.iter().enumerate() {
            let leans = match space_above.cmp(&(all_space - space_above - space(at))) {
                _ if at == 0 && lines.len() > 1 => Some(Side::Above),
                Ordering::Less => Some(Side::Above),
                Ordering::Equal => None,
                Ordering::Greater => Some(Side::Below),
            };
            for claim in line.claims.iter().cloned() {
                claims.push(Placed {
                    claim,
                    leans,
                    distances: [worded_above, all_worded - worded_above - 1],
                });
            }
            space_above += space(at);
            worded_above += usize::from(line.has_words);
        }
        let leans_to = |side| claims.iter().any(|placed| placed.leans == Some(side));
        Self { is_shared: leans_to(Side::Above) && leans_to(Side::Below), lines, claims }
    }

    /// The strength of its surest claim that could be about the board on `side`.
    fn strength(&self, side: Side) -> Option<Strength> {
        self.claims
            .iter()
            .filter(|placed| placed.reaches(side))
            .map(|placed| placed.claim.strength)
            .max()
    }
}

impl Placed {
    /// A number with no label must be the very next thing.
    fn reaches(&self, side: Side) -> bool {
        self.distances[side as usize]
            <= if self.claim.strength == Strength::Bare { 0 } else { NEAR }
    }
}

/// For each claim in each gap, the side on which its board is, if that is clear.
///
/// Spacing decides where it can. But claims in gap after gap go the same way, and one at either end
/// of the text has only one way to go, so it settles ties in its run and overrules nothing quietly.
fn owners(gaps: &[Gap]) -> Vec<Vec<Option<Side>>> {
    let last = gaps.len() - 1;
    let run = |gaps: &mut dyn Iterator<Item = &Gap>, side| {
        let strengths: Vec<_> = gaps.map_while(|gap| gap.strength(side)).collect();
        // Numbers that count the cases say nothing of where the answers are.
        strengths
            .iter()
            .take_while(|&&other| other.is_labelled() == strengths[0].is_labelled())
            .count()
    };
    let heading = run(&mut gaps[..last].iter(), Side::Below);
    let following = run(&mut gaps[1..].iter().rev(), Side::Above);

    let owner = |i: usize, placed: &Placed| {
        let (in_heading, in_following) = (i < heading, last - i < following);
        match (placed.leans, in_heading, in_following) {
            _ if i == 0 => Some(Side::Below),
            _ if i == last => Some(Side::Above),
            (Some(side), ..) if gaps[i].is_shared => Some(side),
            (Some(Side::Above), true, false) | (Some(Side::Below), false, true) => None,
            (Some(side), ..) => Some(side),
            (None, true, true) => None,
            (None, true, false) => Some(Side::Below),
            (None, false, true) => Some(Side::Above),
            (None, false, false) => placed.claim.strength.is_labelled().then_some(Side::Above),
        }
    };
    gaps.iter()
        .enumerate()
        .map(|(i, gap)| gap.claims.iter().map(|placed| owner(i, placed)).collect())
        .collect()
}

/// The surest claim about the board between two gaps, unless two that differ are equally sure.
fn surest<'a>(gaps: &'a [Gap], owners: &[Vec<Option<Side>>]) -> Option<&'a Claim> {
    let about = |i: usize, side| {
        let owned = gaps[i].claims.iter().zip(&owners[i]);
        owned
            .filter(move |(placed, owner)| **owner == Some(side) && placed.reaches(side))
            .map(|(placed, _)| &placed.claim)
    };
    let above = about(0, Side::Below).filter(|claim| claim.strength == Strength::Answer);
    let claims: Vec<_> = above.chain(about(1, Side::Above)).collect();
    let best =
        *claims.iter().rev().max_by_key(|claim| (claim.strength, !claim.moves.is_empty()))?;
    let is_agreed =
        claims.iter().all(|claim| claim.strength < best.strength || claim.count == best.count);

    // From someone who is telling what their code does, "output: 5" may be just that.
    let worded = |gap: &'a Gap| gap.lines.iter().filter(|line| line.has_words);
    let is_complaint = worded(&gaps[1])
        .take(NEAR + 1)
        .any(|line| line.tells_of_own || line.complains)
        || worded(&gaps[0]).rev().take(2).any(|line| line.tells_of_own && line.claims.is_empty());
    let is_retracted = worded(&gaps[1]).take(NEAR + 1).any(|line| line.retracts);
    (is_agreed && !is_retracted && (best.strength == Strength::Answer || !is_complaint))
        .then_some(best)
}

/// `#1 4`, `#2 -1` and so on after all the boards, one for each.
fn numbered_outputs(last: &Gap, boards: usize) -> Option<Vec<Option<&Claim>>> {
    let outputs: Vec<_> = last.lines.iter().filter_map(|line| line.numbered.as_ref()).collect();
    let is_complete = outputs.iter().map(|output| output.0).eq(1..=boards);
    let is_own = last.lines.iter().any(|line| line.tells_of_own || line.complains);
    (is_complete && !is_own).then(|| outputs.iter().map(|output| Some(&output.1)).collect())
}
