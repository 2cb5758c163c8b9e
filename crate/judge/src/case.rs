//! A board to try, and a trial of a program on it.

use super::{End, Extraction, Group, Run};
use mistakes::Model;
use puzzle::rules::{Board, Direction, Mismatch, Problem, Tile, compare};
use puzzle::search::{Limits, solve};

#[derive(Clone)]
pub struct Case {
    pub board: Board,
    /// `None` for a board that is tried only to learn more, and isn't scored.
    pub group: Option<Group>,
    /// Set if only this one tilt is asked for.
    pub direction: Option<Direction>,
    /// The shortest, with no limit.
    pub win: Option<Vec<Direction>>,
    /// How many tilts deep a search must go to know the answer.
    pub(super) depth: usize,
}

impl Case {
    /// `board` must fit the judge, so that the search can't give up.
    pub fn new(board: Board) -> Self {
        let solution = solve(&board, Limits::default());
        let win = solution.moves().map(Vec::from);
        let depth = solution.ruled_out + 1;
        Self { board, group: None, direction: None, win, depth }
    }

    pub fn shortest(&self) -> Option<usize> {
        self.win.as_ref().map(Vec::len)
    }

    /// Whether there is a win within the problem's limit.
    pub(crate) fn is_won_in(&self, problem: Problem) -> bool {
        self.shortest().is_some_and(|tilts| problem.allows(tilts))
    }

    pub fn input(&self) -> String {
        let direction = self.direction.map(|direction| format!("{}\n", direction.letter()));
        format!("{}\n{}", self.board, direction.unwrap_or_default())
    }

    pub fn expected(&self, problem: Problem) -> String {
        if let Some(tilt) = self.tilt() {
            return self.board.layout().draw(&tilt.marbles()).join("\n");
        }
        problem.print(if self.is_won_in(problem) { self.win.as_deref() } else { None })
    }

    pub fn mismatch(&self, problem: Problem, output: &str) -> Option<Mismatch> {
        let expected = self.expected(problem);
        if self.direction.is_some() {
            return expected.lines().ne(output.split_whitespace()).then_some(Mismatch::WrongAnswer);
        }
        compare(&self.board, problem, &expected, output)
    }

    /// Whether a model gets the count wrong. Which moves a program prints depends on more than its mistake.
    pub fn catches(&self, model: Model) -> bool {
        let expected = self.expected(model.problem);
        model
            .output(&self.board)
            .is_some_and(|output| output.lines().next() != expected.lines().next())
    }

    /// The order of simplicity: the fewest tilts, then the fewest cells, then the fewest walls.
    pub(crate) fn complexity(&self) -> [usize; 3] {
        let tiles = self.board.layout().tiles();
        [self.depth, tiles.len(), tiles.iter().filter(|&&tile| tile == Tile::Wall).count()]
    }

    /// The order of simplicity, with ties broken so that every runner shows the same board.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.complexity(), self.board.symbols(), self.direction.map(|direction| direction as u8))
    }
}

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    /// As the real judge sees it.
    pub(crate) is_failure: bool,
    is_wrong: [bool; Extraction::ALL.len()],
    /// Kept, since each report reads them all and an output may be long.
    answers: [String; Extraction::ALL.len()],
}

impl Trial {
    pub fn new(case: Case, run: Run, problem: Problem) -> Self {
        let is_exact = case.mismatch(problem, &run.output).is_none();
        let answers = Extraction::ALL.map(|extraction| extraction.answer(&run.output, problem));
        let is_wrong = answers.each_ref().map(|answer| {
            run.ending.halts() || (!is_exact && case.mismatch(problem, answer).is_some())
        });
        let is_failure = run.ending != End::Finished || !is_exact || !is_well_spaced(&run.output);
        Self { is_failure, is_wrong, answers, case, run }
    }

    pub(crate) fn answer(&self, extraction: Extraction) -> &str {
        &self.answers[extraction as usize]
    }

    /// Whether its output holds a number, and more than an answer could.
    pub(crate) fn is_noisy(&self) -> bool {
        let answer = self.answer(Extraction::FirstNumber);
        !answer.is_empty() && !answer.split_whitespace().eq(self.run.output.split_whitespace())
    }

    /// Whether the answer itself is wrong or missing, whatever is printed round it.
    pub fn is_wrong(&self, extraction: Extraction) -> bool {
        self.is_wrong[extraction as usize]
    }
}

/// Each line of a right output is one word. The real judge ignores white space only after a line or after the last.
pub(crate) fn is_well_spaced(output: &str) -> bool {
    output.trim_end().lines().map(str::trim_end).eq(output.split_whitespace())
}
