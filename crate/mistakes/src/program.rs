//! The choices that make up a solution. A mistake changes some, and its variants change others.

use crate::rules::Rolling;
use puzzle::rules::{Board, Direction, Layout, Outcome, Problem, Slide, outcome_of};

#[derive(Clone, Copy)]
pub(crate) struct Program {
    /// The walls and holes, as it sees them.
    pub(crate) layout: fn(&Board) -> Layout,
    /// Changes the right slides, of which the leader's is first, into its own.
    pub(crate) roll: fn(Rolling, &mut [Slide]),
    pub(crate) outcome: fn(&[Slide]) -> Outcome,

    pub(crate) is_recursive: bool,
    pub(crate) marks: Marks,
    pub(crate) leaves_start_unmarked: bool,
    /// It ignores a tilt that moves nothing.
    pub(crate) skips_still: bool,
    /// It ends the whole search when blue drops.
    pub(crate) quits_on_loss: bool,
    /// How many tilts it allows beyond the problem's limit.
    pub(crate) extra_tilts: isize,
    pub(crate) print: fn(Problem, Option<&[Direction]>) -> String,

    // With a queue:
    pub(crate) visited: Visited,
    /// It notices a win only when that comes out of the queue.
    pub(crate) queues_wins: bool,

    // With recursion:
    /// It leaves out a repeat of the last tilt.
    pub(crate) skips_repeat: bool,
    /// It leaves out the reverse of the last tilt.
    pub(crate) skips_reverse: bool,
    /// It turns back this many tilts short of its best win so far.
    pub(crate) margin: Option<usize>,
    /// After a win it tries no other direction from that position.
    pub(crate) returns_on_win: bool,
    /// A win ends the whole search.
    pub(crate) takes_first_win: bool,
    /// It goes one tilt past the limit, but doesn't count a win there.
    pub(crate) overshoots: bool,
    pub(crate) restores: Restores,
}

/// When a position is marked as visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marks {
    /// Before it is queued, or before the recursive call.
    OnPush,
    /// When its turn comes, though it is looked up before it is queued.
    OnPop,
    /// It is both looked up and marked when its turn comes.
    OnTurn,
    /// Until the recursion comes back.
    OnPath,
    Never,
}

/// What makes a position count as visited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visited {
    Pair,
    RedCell,
    /// Red has been on its cell, and blue on its, though perhaps not together.
    BothCells,
    EitherCell,
}

/// When the marbles are put back after a tilt has been tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Restores {
    Always,
    AfterDrop,
    Never,
}

impl Program {
    /// A plain breadth-first search.
    pub(crate) const CORRECT: Self = Self {
        layout: |board| board.layout().clone(),
        roll: |_, _| {},
        outcome: outcome_of,
        is_recursive: false,
        marks: Marks::OnPush,
        leaves_start_unmarked: false,
        skips_still: false,
        quits_on_loss: false,
        extra_tilts: 0,
        print: Problem::print,
        visited: Visited::Pair,
        queues_wins: false,
        skips_repeat: false,
        skips_reverse: false,
        margin: None,
        returns_on_win: false,
        takes_first_win: false,
        overshoots: false,
        restores: Restores::Always,
    };

    /// The program in every combination of `choices`. Each is a list of changes, of which none or one is made.
    pub(crate) fn varied(self, choices: &[Choice]) -> Vec<Self> {
        let mut programs = vec![self];
        for changes in choices {
            let unchanged = programs.clone();
            for change in *changes {
                programs.extend(unchanged.iter().copied().map(|mut program| {
                    change(&mut program);
                    program
                }));
            }
        }
        programs
    }

    /// With neither marks nor a limit, a recursion would never end.
    pub(crate) fn ends_in(&self, problem: Problem) -> bool {
        problem.limit().is_some() || self.marks != Marks::Never
    }
}

pub(crate) type Choice = &'static [fn(&mut Program)];

// Matters of style. They do a correct program no harm, but can change what a wrong one prints.
pub(crate) const QUEUE_MARKS: Choice = &[|p| p.marks = Marks::OnPop, |p| p.marks = Marks::OnTurn];
pub(crate) const RECURSION_MARKS: Choice =
    &[|p| p.marks = Marks::OnPath, |p| p.marks = Marks::OnTurn, |p| p.marks = Marks::Never];
pub(crate) const START: Choice = &[|p| p.leaves_start_unmarked = true];
pub(crate) const MARGINS: Choice = &[|p| p.margin = Some(1), |p| p.margin = Some(0)];
pub(crate) const RETURNS: Choice = &[|p| p.returns_on_win = true];
pub(crate) const STILL: Choice = &[|p| p.skips_still = true];
pub(crate) const REPEAT: Choice = &[|p| p.skips_repeat = true];
pub(crate) const REVERSE: Choice = &[|p| p.skips_reverse = true];

/// The same tilts in recursions that leave out repeats and reversals, which is safe only while the tilt is right.
pub(crate) fn pruned_recursions(programs: &[Program]) -> Vec<Program> {
    let prune = |(skips_repeat, skips_reverse)| {
        programs.iter().map(move |&program| Program {
            is_recursive: true,
            marks: Marks::Never,
            margin: Some(1),
            skips_still: true,
            skips_repeat,
            skips_reverse,
            ..program
        })
    };
    [(true, true), (true, false), (false, true)].into_iter().flat_map(prune).collect()
}
