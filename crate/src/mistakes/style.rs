//! The ordinary variants of a program with a mistake. Once it is wrong, they can change its output.

use super::Mistake;

/// When a position is marked as visited.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Marks {
    /// Before it is queued, or before the recursive call.
    #[default]
    OnPush,
    /// When its turn comes, though it is looked up before it is queued.
    OnPop,
    /// It is both looked up and marked when its turn comes.
    OnTurn,
    /// Until the recursion comes back.
    OnPath,
    Never,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Style {
    /// Some mistakes come in two forms, which their own code describes.
    pub(super) is_other_form: bool,
    pub(super) marks: Marks,
    pub(super) leaves_start_unmarked: bool,

    pub(super) is_recursive: bool,
    /// Tilts that it leaves out: one that moves nothing, a repeat of the last, and its reverse.
    pub(super) skips_still: bool,
    pub(super) skips_repeat: bool,
    pub(super) skips_reverse: bool,
    /// It turns back this many tilts short of its best win so far.
    pub(super) margin: Option<usize>,
    /// After a win it tries no other direction from that position.
    pub(super) returns_on_win: bool,
    /// It goes one tilt past the limit, but doesn't count a win there.
    pub(super) overshoots: bool,
}

type Change = fn(&mut Style);

impl Mistake {
    /// The plainest comes first.
    pub(crate) fn styles(self, has_limit: bool) -> Vec<Style> {
        let mut styles = vec![Style::default()];
        // Each style so far, both as it is and with each of the changes.
        let mut vary = |changes: &[Change]| {
            let before = styles.len();
            for change in changes {
                for at in 0..before {
                    let mut style = styles[at];
                    change(&mut style);
                    styles.push(style);
                }
            }
        };
        let other_form: &[Change] = &[|s| s.is_other_form = true];
        let start: &[Change] = &[|s| s.leaves_start_unmarked = true];
        let margins: &[Change] = &[|s| s.margin = Some(1), |s| s.margin = Some(0)];
        let returns: &[Change] = &[|s| s.returns_on_win = true];
        let skips: [&[Change]; 3] = [
            &[|s| s.skips_still = true],
            &[|s| s.skips_repeat = true],
            &[|s| s.skips_reverse = true],
        ];
        match self {
            Self::EarlyWin | Self::CountLessOne | Self::RestOnHole | Self::StopOnBlue => {
                vary(other_form)
            }
            Self::RedOnlyVisited | Self::SeparateVisited => {
                vary(&[|s| s.marks = Marks::OnPop, |s| s.marks = Marks::OnTurn]);
                vary(start);
                if self == Self::SeparateVisited {
                    vary(other_form);
                }
            }
            Self::NeverUnmarked => {
                vary(&[|s| s.marks = Marks::OnTurn]);
                [start, margins, returns, skips[0], &[|s| s.overshoots = true]]
                    .into_iter()
                    .for_each(vary);
            }
            Self::FirstWin | Self::ErasedHole => {
                vary(&[
                    |s| s.marks = Marks::OnPath,
                    |s| s.marks = Marks::OnTurn,
                    |s| s.marks = Marks::Never,
                ]);
                skips.into_iter().chain([start]).for_each(vary);
            }
            Self::NotRestored => {
                skips.into_iter().chain([margins, returns, other_form]).for_each(vary)
            }
            _ => {}
        }
        let is_recursive = matches!(
            self,
            Self::NeverUnmarked | Self::FirstWin | Self::NotRestored | Self::ErasedHole
        );
        for style in &mut styles {
            style.is_recursive = is_recursive;
            style.marks = if self == Self::NotRestored { Marks::Never } else { style.marks };
        }
        // Leaving out repeats and reversals is harmless only while the tilt is right.
        if self.is_about_one_tilt() {
            let plain = styles.clone();
            for (skips_repeat, skips_reverse) in [(true, true), (true, false), (false, true)] {
                styles.extend(plain.iter().map(|&style| Style {
                    is_recursive: true,
                    marks: Marks::Never,
                    margin: Some(1),
                    skips_still: true,
                    skips_repeat,
                    skips_reverse,
                    ..style
                }));
            }
        }
        // With neither marks nor a limit, a recursion would never end.
        styles.retain(|style| has_limit || style.marks != Marks::Never);
        if self == Self::ErasedHole || styles.is_empty() {
            styles.insert(0, Style::default());
        }
        styles
    }

    pub(crate) fn is_about_one_tilt(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            EarlyWin
                | RedFirst
                | SameCell
                | WrongStepBack
                | RestOnHole
                | GhostWalls
                | SkipStillRed
                | ContinueAfterBlue
        )
    }

    /// Whether the count that it prints can change with the order in which it tries directions.
    #[cfg(feature = "judge")]
    pub(crate) fn depends_on_order(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            StopOnBlue
                | RedOnlyVisited
                | SeparateVisited
                | NeverUnmarked
                | FirstWin
                | NotRestored
                | ErasedHole
        )
    }
}
