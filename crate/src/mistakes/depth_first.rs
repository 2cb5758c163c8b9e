//! A typical recursive solution, with one mistake in it.

use super::graph::{Finish, Graph, MOST_POSITIONS, Move, Position};
use super::style::Marks;
use super::{Mistake, Model};
use crate::rules::{Direction, Outcome};

const MOST_CALLS: usize = 400_000;
const DEEPEST: usize = 2000;

/// Why the recursion was left for good.
enum Halt {
    Finished(Finish),
    TooLong,
}

pub(super) fn search(model: Model, graph: &mut Graph) -> Option<Finish> {
    let mut marks = vec![false; MOST_POSITIONS];
    marks[0] = matches!(model.style.marks, Marks::OnPush | Marks::OnPath)
        && !model.style.leaves_start_unmarked;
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
        let (style, depth) = (self.model.style, self.path.len());
        if depth > self.deepest.len() {
            self.deepest.clone_from(&self.path);
        }
        let is_beaten = style
            .margin
            .zip(self.best.as_ref())
            .is_some_and(|(margin, best)| depth + margin >= best.len());
        if is_beaten || depth >= self.model.limit().saturating_add(style.overshoots.into()) {
            return Ok(here);
        }
        self.calls += 1;
        if self.calls > MOST_CALLS || depth > DEEPEST {
            return Err(Halt::TooLong);
        }
        match style.marks {
            Marks::OnTurn if std::mem::replace(&mut self.marks[here], true) => Ok(here),
            Marks::Never => {
                // With no marks there is a limit, so the depth is small.
                let last = self.path.last().map_or(0, |last| last.1 as usize);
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
        let Model { mistake, style, order, .. } = self.model;
        let last = self.path.last().map(|last| last.1);
        let is_left_out = |direction: Direction| {
            (style.skips_repeat && last == Some(direction))
                || (style.skips_reverse && last == Some(direction.opposite()))
        };
        for direction in order.into_iter().filter(|&direction| !is_left_out(direction)) {
            let (outcome, next) = self.graph.tilt(here, direction).ok_or(Halt::TooLong)?;
            self.path.push((here, direction));
            let end = self.follow(outcome, next)?;
            self.path.pop();
            // In the other form, even a marble that has dropped isn't put back.
            if mistake == Mistake::NotRestored && (style.is_other_form || !outcome.is_final()) {
                here = end;
            }
            if outcome == Outcome::Won && style.returns_on_win {
                break;
            }
        }
        Ok(here)
    }

    /// Deals with the tilt at the end of the path.
    fn follow(&mut self, outcome: Outcome, next: Position) -> Result<Position, Halt> {
        let Model { mistake, style, .. } = self.model;
        let marks_now = matches!(style.marks, Marks::OnPush | Marks::OnPath);
        match outcome {
            // Once the hole has been written over, there can be no other win.
            Outcome::Won if matches!(mistake, Mistake::FirstWin | Mistake::ErasedHole) => {
                return Err(Halt::Finished(Finish::Won(self.path.clone())));
            }
            Outcome::Lost if mistake == Mistake::ErasedHole => {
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
            Outcome::Still if style.skips_still => {}
            _ if marks_now && self.marks[next] => {}
            _ => {
                self.marks[next] |= marks_now;
                let end = self.enter(next)?;
                self.marks[next] &= style.marks != Marks::OnPath;
                return Ok(end);
            }
        }
        Ok(next)
    }
}
