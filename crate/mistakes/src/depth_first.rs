//! Runs a program that searches by recursion.

use super::Model;
use super::graph::{Finish, Graph, MOST_POSITIONS, Move, Position};
use super::program::{Marks, Restores};
use puzzle::rules::{Direction, Outcome};

/// A model that makes more calls gives up, so that no board can hang the page.
const MOST_CALLS: usize = 400_000;
const DEEPEST: usize = 2000;

/// Why the recursion was left for good.
enum Halt {
    Finished(Finish),
    TooLong,
}

pub(super) fn search(model: Model, graph: &mut Graph) -> Option<Finish> {
    let mut marks = vec![false; MOST_POSITIONS];
    marks[0] = matches!(model.program.marks, Marks::OnPush | Marks::OnPath)
        && !model.program.leaves_start_unmarked;
    let mut search = Search {
        model,
        graph,
        marks,
        path: Vec::new(),
        best: None,
        deepest: Vec::new(),
        calls: 0,
        known: Vec::new(),
    };
    match search.enter(0) {
        Ok(_) => Some(search.best.map_or(Finish::Quit(search.deepest), Finish::Won)),
        Err(Halt::Finished(finish)) => Some(finish),
        Err(Halt::TooLong) => None,
    }
}

struct Search<'a, 'b> {
    model: Model,
    graph: &'a mut Graph<'b>,
    marks: Vec<bool>,
    path: Vec<Move>,
    best: Option<Vec<Move>>,
    /// The first of its longest paths, which shows how it wanders.
    deepest: Vec<Move>,
    calls: usize,
    /// With no marks, a call that has been made before ends where it did then, until `best` changes.
    known: Vec<Option<Position>>,
}

impl Search<'_, '_> {
    /// Gives where the marbles were left, which matters only to a program that doesn't put them back.
    fn enter(&mut self, here: Position) -> Result<Position, Halt> {
        let program = self.model.program;
        let depth = self.path.len();
        if depth > self.deepest.len() {
            self.deepest.clone_from(&self.path);
        }
        let is_beaten = program
            .margin
            .zip(self.best.as_ref())
            .is_some_and(|(margin, best)| depth + margin >= best.len());
        if is_beaten || depth >= self.model.limit().saturating_add(program.overshoots.into()) {
            return Ok(here);
        }
        self.calls += 1;
        if self.calls > MOST_CALLS || depth > DEEPEST {
            return Err(Halt::TooLong);
        }
        match program.marks {
            Marks::OnTurn if std::mem::replace(&mut self.marks[here], true) => Ok(here),
            Marks::Never => {
                // With no marks there is a limit, so the depth is small.
                let last = self.path.last().map_or(0, |&(_, direction)| direction as usize);
                let key = (here * 16 + depth) * 4 + last;
                if let Some(&Some(end)) = self.known.get(key) {
                    return Ok(end);
                }
                let best = self.best.as_ref().map(Vec::len);
                let end = self.try_directions(here)?;
                if best == self.best.as_ref().map(Vec::len) {
                    self.known.resize(self.known.len().max(key + 1), None);
                    self.known[key] = Some(end);
                }
                Ok(end)
            }
            _ => self.try_directions(here),
        }
    }

    fn try_directions(&mut self, mut here: Position) -> Result<Position, Halt> {
        let Model { program, order, .. } = self.model;
        let last = self.path.last().map(|&(_, direction)| direction);
        let is_left_out = |direction: Direction| {
            (program.skips_repeat && last == Some(direction))
                || (program.skips_reverse && last == Some(direction.opposite()))
        };
        for direction in order.into_iter().filter(|&direction| !is_left_out(direction)) {
            let (outcome, next) = self.graph.tilt(here, direction).ok_or(Halt::TooLong)?;
            self.path.push((here, direction));
            let end = self.follow(outcome, next)?;
            self.path.pop();
            let is_restored = match program.restores {
                Restores::Always => true,
                Restores::AfterDrop => outcome.is_final(),
                Restores::Never => false,
            };
            if !is_restored {
                here = end;
            }
            if outcome == Outcome::Won && program.returns_on_win {
                break;
            }
        }
        Ok(here)
    }

    /// Deals with the tilt at the end of the path.
    fn follow(&mut self, outcome: Outcome, next: Position) -> Result<Position, Halt> {
        let Model { program, .. } = self.model;
        let marks_now = matches!(program.marks, Marks::OnPush | Marks::OnPath);
        match outcome {
            Outcome::Won if program.takes_first_win => {
                return Err(Halt::Finished(Finish::Won(self.path.clone())));
            }
            Outcome::Lost if program.quits_on_loss => {
                return Err(Halt::Finished(Finish::Quit(self.path.clone())));
            }
            Outcome::Won => {
                let is_shorter = self.best.as_ref().is_none_or(|best| self.path.len() < best.len());
                if is_shorter && self.path.len() <= self.model.limit() {
                    self.best = Some(self.path.clone());
                    self.known.clear();
                }
            }
            Outcome::Lost => {}
            Outcome::Still if program.skips_still => {}
            _ if marks_now && self.marks[next] => {}
            _ => {
                self.marks[next] |= marks_now;
                let end = self.enter(next)?;
                self.marks[next] &= program.marks != Marks::OnPath;
                return Ok(end);
            }
        }
        Ok(next)
    }
}
