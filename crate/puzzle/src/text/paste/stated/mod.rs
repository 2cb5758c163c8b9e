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
    /// Its line's index in the gap.
    at: usize,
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
        let surest = |i| surest(&gaps[i..=i + 1], &owners[i..=i + 1], i as i32 + 1);
        (0..drafts.len()).map(surest).collect()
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
                let distances = [worded_above, all_worded - worded_above - 1];
                claims.push(Placed { claim, leans, distances, at });
            }
            space_above += space(at);
            worded_above += usize::from(line.has_words);
        }
        let leans_to = |side| claims.iter().any(|placed| placed.leans == Some(side));
        Self { is_shared: leans_to(Side::Above) && leans_to(Side::Below), lines, claims }
    }

    /// The strength of its surest claim that could be about the board on `side`.
    fn strength(&self, side: Side) -> Option<Strength> {
        self.claims.iter().filter(|it| it.reaches(side)).map(|it| it.claim.strength).max()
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
        let is_alike = |other: &&Strength| other.is_labelled() == strengths[0].is_labelled();
        strengths.iter().take_while(is_alike).count()
    };
    let heading = run(&mut gaps[..last].iter(), Side::Below);
    let following = run(&mut gaps[1..].iter().rev(), Side::Above);

    // `# 1` after the first board, or `2` before the second, and so on throughout.
    let counts = |i: usize, Placed { claim, at, .. }: &Placed| {
        !claim.strength.is_labelled() && claim.count as usize == i + usize::from(*at > 0)
    };
    let counts_cases =
        last > 1 && (0..=last).all(|i| gaps[i].claims.iter().all(|it| counts(i, it)));

    let owner = |i: usize, placed: &Placed| {
        let (in_heading, in_following) = (i < heading, last - i < following);
        let line = &gaps[i].lines[placed.at];
        let is_next_thing = placed.distances[0] == 0 && !line.is_sentence;
        match (placed.leans, in_heading, in_following) {
            _ if counts_cases && (placed.at == 0 || placed.leans.is_none()) => None,
            _ if line.looks_back => Some(Side::Above),
            _ if i == 0 => Some(Side::Below),
            _ if i == last => Some(Side::Above),
            (Some(side), ..) if gaps[i].is_shared => Some(side),
            (Some(Side::Above), true, false) | (Some(Side::Below), false, true) => None,
            (Some(side), ..) => Some(side),
            (None, true, true) => None,
            (None, true, false) => Some(Side::Below),
            (None, false, true) => Some(Side::Above),
            (None, false, false) => is_next_thing.then_some(Side::Above),
        }
    };
    (0..=last).map(|i| gaps[i].claims.iter().map(|placed| owner(i, placed)).collect()).collect()
}

/// The surest claim about the board between two gaps, unless two that differ are equally sure.
fn surest<'a>(gaps: &'a [Gap], owners: &[Vec<Option<Side>>], number: i32) -> Option<&'a Claim> {
    let about = |i: usize, side| {
        let owned = gaps[i].claims.iter().zip(&owners[i]).filter(move |it| *it.1 == Some(side));
        owned.filter(move |(placed, _)| placed.reaches(side)).map(|(placed, _)| &placed.claim)
    };
    let above = about(0, Side::Below).filter(|claim| claim.strength == Strength::Answer);
    let worded = |gap: &'a Gap| gap.lines.iter().filter(|line| line.has_words);
    let title = worded(&gaps[0]).next_back().filter(|line| line.claims.is_empty());
    let title = title.and_then(|line| line.number);
    let is_its_own = |claim: &&Claim| match claim.case {
        Some(case) => case == title.unwrap_or(number),
        None => !claim.touches_label || Some(claim.count) != title,
    };
    let claims: Vec<_> = above.chain(about(1, Side::Above)).filter(is_its_own).collect();
    let best =
        *claims.iter().rev().max_by_key(|claim| (claim.strength, !claim.moves.is_empty()))?;
    let is_agreed =
        claims.iter().all(|claim| claim.strength < best.strength || claim.count == best.count);

    // From someone who is telling what their code does, "output: 5" may be just that.
    let below = || worded(&gaps[1]).take(NEAR + 1);
    let is_complaint = below().any(|line| line.tells_of_own || line.complains)
        || worded(&gaps[0]).rev().take(2).any(|line| line.tells_of_own && line.claims.is_empty());
    let is_retracted = below().any(|line| line.retracts);
    (is_agreed && !is_retracted && (best.strength == Strength::Answer || !is_complaint))
        .then_some(best)
}

/// `#1 4`, `#2 -1` and so on after all the boards, one for each.
fn numbered_outputs(last: &Gap, boards: usize) -> Option<Vec<Option<&Claim>>> {
    let outputs = || last.claims.iter().map(|it| &it.claim).filter(|claim| claim.case.is_some());
    let is_complete = outputs().flat_map(|claim| claim.case).eq(1..=boards as i32);
    let is_own = last.lines.iter().any(|line| line.tells_of_own || line.complains);
    (is_complete && !is_own).then(|| outputs().map(Some).collect())
}
