//! Runs a program that searches with a queue.

use super::Model;
use super::graph::{Finish, Graph, Move, Position};
use super::program::{Marks, Visited};
use puzzle::rules::{Color, Outcome};

/// Marking late lets a position be queued many times.
const MOST_QUEUED: usize = 200_000;

#[derive(Clone, Copy)]
struct Entry {
    here: Position,
    /// How many tilts led to it.
    count: usize,
    /// The place in the queue and the move that it came from.
    parent: Option<(usize, Move)>,
}

pub(super) fn search(model: Model, graph: &mut Graph) -> Option<Finish> {
    let program = model.program;
    let mut visited = VisitedSet { kind: program.visited, marks: Vec::new() };
    let mut queue = vec![Entry { here: 0, count: 0, parent: None }];
    if program.marks == Marks::OnPush && !program.leaves_start_unmarked {
        visited.mark(graph, 0);
    }

    let mut front = 0;
    // A win that waits its turn in the queue, and its place there.
    let mut waiting: Option<(usize, Vec<Move>)> = None;
    while let Some(&Entry { here, count, .. }) = queue.get(front) {
        let is_wins_turn = waiting.as_ref().is_some_and(|&(place, _)| place == front);
        if count >= model.limit() || is_wins_turn {
            break;
        }
        let is_skipped = program.marks == Marks::OnTurn && visited.has(graph, here);
        if program.marks != Marks::OnPush && !is_skipped {
            visited.mark(graph, here);
        }
        if is_skipped {
            front += 1;
            continue;
        }
        for direction in model.order {
            let (outcome, next) = graph.tilt(here, direction)?;

            match outcome {
                Outcome::Won if program.queues_wins => {
                    waiting.get_or_insert_with(|| {
                        (queue.len(), way(&queue, front, (here, direction)))
                    });
                }
                Outcome::Won => return Some(Finish::Won(way(&queue, front, (here, direction)))),
                Outcome::Lost if program.quits_on_loss => {
                    return Some(Finish::Quit(way(&queue, front, (here, direction))));
                }
                Outcome::Lost => {}
                Outcome::Still if program.skips_still => {}
                _ if program.marks != Marks::OnTurn && visited.has(graph, next) => {}
                _ => {
                    if program.marks == Marks::OnPush {
                        visited.mark(graph, next);
                    }
                    queue.push(Entry {
                        here: next,
                        count: count + 1,
                        parent: Some((front, (here, direction))),
                    });
                }
            }
        }
        front += 1;
        if queue.len() >= MOST_QUEUED {
            return None;
        }
    }
    Some(waiting.map_or(Finish::Exhausted, |(_, moves)| Finish::Won(moves)))
}

fn way(queue: &[Entry], mut at: usize, last: Move) -> Vec<Move> {
    let mut moves = vec![last];
    while let Some((parent, step)) = queue[at].parent {
        moves.insert(0, step);
        at = parent;
    }
    moves
}

struct VisitedSet {
    kind: Visited,
    marks: Vec<bool>,
}

impl VisitedSet {
    /// The two marks that stand for a position. They are the same one where it has only one.
    fn keys(&self, graph: &Graph, at: Position) -> [usize; 2] {
        let cell = |color| {
            let marble = graph.positions[at].iter().find(|marble| marble.color == color);
            marble.map_or(0, |marble| graph.rules.layout.index(marble.pos) * 2 + color as usize)
        };
        match self.kind {
            Visited::RedCell => [cell(Color::Red); 2],
            Visited::BothCells | Visited::EitherCell => [cell(Color::Red), cell(Color::Blue)],
            Visited::Pair => [at; 2],
        }
    }

    fn has(&self, graph: &Graph, at: Position) -> bool {
        let [red, blue] = self.keys(graph, at).map(|key| self.marks.get(key) == Some(&true));
        if self.kind == Visited::EitherCell { red || blue } else { red && blue }
    }

    fn mark(&mut self, graph: &Graph, at: Position) {
        for key in self.keys(graph, at) {
            self.marks.resize(self.marks.len().max(key + 1), false);
            self.marks[key] = true;
        }
    }
}
