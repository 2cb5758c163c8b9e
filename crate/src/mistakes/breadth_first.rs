//! A typical breadth-first solution, with one mistake in it.

use super::graph::{Finish, Graph, Move, Position};
use super::style::Marks;
use super::{Mistake, Model};
use crate::rules::{Color, Outcome};

/// Marking late lets a position be queued many times.
const MOST_QUEUED: usize = 200_000;

/// A position in the queue, how many tilts led to it, and the entry and the move that it came from.
struct Entry(Position, usize, Option<(usize, Move)>);

pub(super) fn search(model: Model, graph: &mut Graph) -> Option<Finish> {
    let Model { mistake, style, .. } = model;
    let mut visited = Visited { model, marks: Vec::new() };
    let mut queue = vec![Entry(0, 0, None)];
    if style.marks == Marks::OnPush && !style.leaves_start_unmarked {
        visited.mark(graph, 0);
    }

    let mut front = 0;
    // A win that waits its turn in the queue, and its place there.
    let mut waiting: Option<(usize, Vec<Move>)> = None;
    while let Some(&Entry(here, count, _)) =
        queue.get(front).filter(|entry| entry.1 < model.limit())
    {
        if waiting.as_ref().is_some_and(|win| win.0 == front) {
            break;
        }
        let is_skipped = style.marks == Marks::OnTurn && visited.has(graph, here);
        if style.marks != Marks::OnPush && !is_skipped {
            visited.mark(graph, here);
        }
        for direction in model.order.into_iter().filter(|_| !is_skipped) {
            let (outcome, next) = graph.tilt(here, direction)?;

            match outcome {
                Outcome::Won if mistake == Mistake::StopOnBlue && style.is_other_form => {
                    waiting.get_or_insert_with(|| {
                        (queue.len(), way(&queue, front, (here, direction)))
                    });
                }
                Outcome::Won => return Some(Finish::Won(way(&queue, front, (here, direction)))),
                // A hole that has been written over takes no marble again.
                Outcome::Lost if matches!(mistake, Mistake::StopOnBlue | Mistake::ErasedHole) => {
                    return Some(Finish::Quit(way(&queue, front, (here, direction))));
                }
                Outcome::Lost => {}
                Outcome::Still if mistake == Mistake::SkipStillRed => {}
                _ if style.marks != Marks::OnTurn && visited.has(graph, next) => {}
                _ => {
                    if style.marks == Marks::OnPush {
                        visited.mark(graph, next);
                    }
                    queue.push(Entry(next, count + 1, Some((front, (here, direction)))));
                }
            }
        }
        front += 1;
        (queue.len() < MOST_QUEUED).then_some(())?;
    }
    Some(waiting.map_or(Finish::Exhausted, |win| Finish::Won(win.1)))
}

fn way(queue: &[Entry], mut at: usize, last: Move) -> Vec<Move> {
    let mut moves = vec![last];
    while let Some((parent, step)) = queue[at].2 {
        moves.insert(0, step);
        at = parent;
    }
    moves
}

struct Visited {
    model: Model,
    marks: Vec<bool>,
}

impl Visited {
    /// The two marks that stand for a position. They are the same one where it has only one.
    fn keys(&self, graph: &Graph, at: Position) -> [usize; 2] {
        let cell = |color| {
            let marble = graph.positions[at].iter().find(|marble| marble.color == color);
            marble.map_or(0, |marble| graph.rules.layout.index(marble.pos) * 2 + color as usize)
        };
        match self.model.mistake {
            Mistake::RedOnlyVisited => [cell(Color::Red); 2],
            Mistake::SeparateVisited => [cell(Color::Red), cell(Color::Blue)],
            _ => [at; 2],
        }
    }

    /// In the other form, either marble's mark is enough.
    fn has(&self, graph: &Graph, at: Position) -> bool {
        let [red, blue] = self.keys(graph, at).map(|key| self.marks.get(key) == Some(&true));
        if self.model.style.is_other_form { red || blue } else { red && blue }
    }

    fn mark(&mut self, graph: &Graph, at: Position) {
        for key in self.keys(graph, at) {
            self.marks.resize(self.marks.len().max(key + 1), false);
            self.marks[key] = true;
        }
    }
}
