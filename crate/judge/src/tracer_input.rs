//! What Python's tracer must know of the rules: every position of some boards, and where each tilt
//! leads. It learns which variables are the marbles on boards that the program gets right.

use super::findings::Fault;
use super::positions::{reachable, tilts};
use super::{Case, Evidence};
use puzzle::rules::{Board, Color, Marbles, Outcome};
use puzzle::text::encode;
use serde::Serialize;

const EXAMPLES: usize = 8;
const EXAMPLE_POSITIONS: std::ops::RangeInclusive<usize> = 8..=30;

#[derive(Serialize)]
pub struct TracerInput {
    examples: Vec<Map>,
    target: Map,
    fault: &'static str,
}

#[derive(Serialize)]
struct Map {
    input: String,
    /// Red's row and column, then blue's. The start is first.
    positions: Vec<Vec<u8>>,
    /// Each position as a board.
    codes: Vec<String>,
    /// For each position, in L, R, U, D order.
    tilts: Vec<[Lead; 4]>,
    /// The shortest win, as indices into that order.
    win: Vec<usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Lead {
    To(usize),
    Ends(Outcome),
}

impl Map {
    fn new(case: &Case, boards: &[Board]) -> Self {
        let cells = |board: &Board| {
            let of = |color| board.marbles().iter().filter(move |marble| marble.color == color);
            of(Color::Red).chain(of(Color::Blue)).flat_map(|it| [it.pos.row, it.pos.col]).collect()
        };
        let number = |marbles: Marbles| boards.iter().position(|board| *board.marbles() == marbles);
        let leads = |board| {
            tilts(board)
                .map(|tilt| number(tilt.marbles()).map_or(Lead::Ends(tilt.outcome), Lead::To))
        };
        Self {
            input: case.input(),
            positions: boards.iter().map(cells).collect(),
            codes: boards.iter().map(encode).collect(),
            tilts: boards.iter().map(leads).collect(),
            win: case.win.iter().flatten().map(|&direction| direction as usize).collect(),
        }
    }
}

impl Evidence {
    /// `None` if no answer is wrong.
    pub fn tracer_input(&self) -> Option<TracerInput> {
        let (extraction, target) =
            (self.extraction(), self.counterexample().filter(|_| !self.is_one_tilt)?);
        let says_no_win =
            extraction.answer(&target.run.output, self.problem) == self.problem.print(None);
        let fault = match target.fault(extraction, self.problem)? {
            _ if target.run.ending.halts() => "endless",
            Fault::TooHigh if says_no_win => "no-win",
            Fault::TooHigh => "too-high",
            Fault::TooLow | Fault::Other => "other",
        };
        // On a large board that isn't square, other numbers seldom look like a position by chance.
        let mut cases: Vec<_> = self.trials.iter().filter(|it| it.case.group.is_some()).collect();
        // The core's boards are chosen to be odd, so they come last.
        let core = self.task().core_size().min(cases.len());
        cases.rotate_left(core);
        cases.retain(|trial| {
            let (rows, cols) = (trial.case.board.layout().rows(), trial.case.board.layout().cols());
            rows != cols
                && rows.min(cols) >= 6
                && matches!(trial.case.shortest(), Some(2..=5))
                && !trial.run.ending.halts()
        });
        // A program that gets none of them right may still start out well.
        cases.sort_by_key(|trial| trial.is_wrong(extraction));
        let examples = cases.iter().map(|trial| (&trial.case, reachable(&trial.case.board)));
        let examples = examples.filter(|(_, boards)| EXAMPLE_POSITIONS.contains(&boards.len()));
        Some(TracerInput {
            examples: examples
                .take(EXAMPLES)
                .map(|(case, boards)| Map::new(case, &boards))
                .collect(),
            target: Map::new(&target.case, &reachable(&target.case.board)),
            fault,
        })
    }
}
