//! A run that misses the shortest win, although none of the states that it goes on from is wrong.

use super::{Investigation, clue};
use crate::State;
use crate::analysis::diagnosis::{Clue, Deed, Diagnosis, Event};
use crate::analysis::run::Run;
use crate::analysis::search::Tilt;
use crate::analysis::truth::RED;
use puzzle::rules::{Direction, Outcome};

/// What a program has given up too soon.
#[derive(PartialEq)]
enum Leaving {
    State,
    Search,
}

impl Investigation<'_> {
    /// This goes as far along a shortest win as the program did.
    pub(super) fn missed_win(&self) -> Option<Diagnosis> {
        let truth = &self.run.truth;
        let shortest = truth.shortest()?;
        let left_to_win = |tilt: &Tilt| {
            let node = truth.nodes.get(&tilt.from)?;
            node.to_win
                .filter(|left| tilt.depth == node.distance && node.distance + left == shortest)
        };
        let fewest = self.search.tilts.iter().filter_map(left_to_win).min()?;
        let farthest: Vec<_> =
            self.search.tilts.iter().filter(|tilt| left_to_win(tilt) == Some(fewest)).collect();
        let leads_on = |from: State, direction| {
            truth.edge(from, direction).and_then(|edge| truth.to_win_after(&edge))
                == Some(fewest - 1)
        };
        match farthest.iter().find(|tilt| leads_on(tilt.from, tilt.direction)) {
            Some(tilt) if fewest == 1 => self.win_not_taken(tilt),
            Some(tilt) => self.state_not_taken(tilt),
            None => {
                let from = farthest[0].from;
                let last = farthest.iter().take_while(|tilt| tilt.from == from).last()?;
                let needed =
                    Direction::ALL.into_iter().find(|&direction| leads_on(from, direction))?;
                self.untried(last, needed)
            }
        }
    }

    fn win_not_taken(&self, tilt: &Tilt) -> Option<Diagnosis> {
        if let Some((claimed, _)) = self.claimed_win()
            && claimed.edge.is_some_and(|edge| edge.outcome == Outcome::Won)
            && claimed.depth == tilt.depth
        {
            return self.wrong_count(tilt.depth + 1);
        }
        if let Some(erased) = self.erased_hole(tilt) {
            return Some(erased);
        }
        let last_seen = tilt.result.map_or(tilt.own.end - 1, |result| result.entry);
        let red = self.search.sightings[last_seen][RED]?;
        if let Some(diagnosis) = self.rolled_over_hole(tilt, RED, red) {
            return Some(diagnosis);
        }
        let has_dropped = self.comes_to_hole(tilt, RED) && red.cell == self.run.truth.hole;
        let has_rolled = self.end_of_roll(tilt, RED, red.cell).is_some();
        let ever_wins = self.all.iter().any(|search| {
            search.run.logged.symptom.is_none() && search.run.truth.shortest().is_some()
        });
        let stops_beside =
            self.is_beside_hole(tilt, red.cell) && !self.drops_onto_hole() && ever_wins;
        if has_rolled && !has_dropped && !stops_beside {
            return self.not_dropped(tilt, RED, red);
        }
        // The program may have noted the win, and lost it afterwards.
        let trail = self.trail();
        let overwritten = trail.iter().find(|clue| {
            matches!(clue.deed, Deed::Set(_))
                && clue.at.entry() > Some(tilt.start)
                && self.is_decided_in_search(clue.at)
        });
        let test = self.last_branch_in(tilt.own.clone()).map(|test| self.test(test));
        let clues = match overwritten {
            Some(overwritten) => vec![overwritten.clone()],
            None if self.ends_as_usual(tilt) => self.tests_of_marble(tilt, RED),
            None => Vec::from_iter(test),
        };
        self.about(tilt, Event::WinMissed, clues)
    }

    /// Whether a tilt runs every line that those do whose results the program goes on from.
    fn ends_as_usual(&self, tilt: &Tilt) -> bool {
        let last_test_and_line = |run: &Run, tilt: &Tilt| {
            let test =
                tilt.own.clone().rfind(|&entry| self.program.syntax.is_branch(run.line(entry)));
            (test.map(|test| run.line(test)), run.line(tilt.own.end - 1))
        };
        self.all.iter().any(|search| {
            let mut parents =
                search.tilts.iter().filter_map(|child| Some(&search.tilts[child.parent?]));
            parents.any(|parent| {
                last_test_and_line(&search.run, parent) == last_test_and_line(self.run, tilt)
            })
        })
    }

    fn state_not_taken(&self, tilt: &Tilt) -> Option<Diagnosis> {
        let to = tilt.edge?.to;
        let is_waiting = !self.search.is_recursive && self.ends_as_usual(tilt);
        if !is_waiting {
            let test = self.last_branch_in(tilt.own.clone())?;
            return self.about(tilt, Event::Dropped(to), vec![self.test(test)]);
        }
        // The state may be turned away as it leaves the queue.
        let holders = self.program.known.state?.holders;
        let is_in_hand = |&entry: &usize| self.run.state(entry, holders) == Some(to);
        let mut in_hand = (tilt.own.end..self.run.whole().end)
            .skip_while(|entry| !is_in_hand(entry))
            .take_while(is_in_hand);
        if let Some(test) = in_hand.by_ref().filter(|&entry| self.is_branch(entry)).last() {
            return self.about(tilt, Event::Dropped(to), vec![self.test(test)]);
        }
        // Unless the tilt was seen to make that state, it may be what is wrong.
        if self.run.cut.is_some() || tilt.result?.state != to {
            return None;
        }
        let last = self.search.tilts.last()?;
        let clues = self.leaving(last, self.run.entries.len(), Leaving::Search);
        self.about(tilt, Event::EndsEarly(to), clues)
    }

    /// `last` is the last tilt that is made from its state.
    fn untried(&self, last: &Tilt, needed: Direction) -> Option<Diagnosis> {
        if last.end == self.run.whole().end && self.run.cut.is_some() {
            return None;
        }
        let is_ever_tried =
            self.all.iter().flat_map(|search| &search.tilts).any(|tilt| tilt.direction == needed);
        let clues = if is_ever_tried {
            self.leaving(last, last.end, Leaving::State)
        } else {
            self.steps_of_direction(last)
        };
        let diagnosis = self.about(last, Event::Untried, clues)?;
        let right = self.run.truth.edge(last.from, needed).map(|edge| edge.to);
        Some(Diagnosis { tilt: Some((last.from, needed)), right, ..diagnosis })
    }

    /// For a direction that is never tried anywhere: the head of the loop over the directions.
    fn steps_of_direction(&self, last: &Tilt) -> Vec<Clue> {
        let head = last.own.end;
        if head < self.run.entries.len() { vec![self.test(head)] } else { Vec::new() }
    }

    /// The line that leaves the search after a tilt and before the entry `end`, and the test that led to it.
    fn leaving(&self, last: &Tilt, end: usize, what: Leaving) -> Vec<Clue> {
        let syntax = &self.program.syntax;
        let is_jump = |&entry: &usize| {
            ["break", "return", "exit"]
                .iter()
                .any(|word| syntax.line(self.run.line(entry)).has(word))
        };
        let depth = |entry: usize| self.run.entries[entry].depth;
        // The search is over once its call has returned, or has left its loops.
        let frame = self
            .run
            .stack(last.start)
            .find(|&entry| syntax.around(self.run.line(entry)).any(|control| control.is_loop));
        let frame = frame.unwrap_or(last.start);
        let outermost = syntax.around(self.run.line(frame)).rfind(|control| control.is_loop);
        let is_within = |&entry: &usize| {
            entry < end
                && outermost.is_none_or(|control| control.lines.contains(&self.run.line(entry)))
        };
        let exit = self.run.on_from(frame).take_while(is_within).last();
        let Some(exit) = exit.filter(|&exit| depth(exit) == depth(frame)) else {
            return Vec::new();
        };
        let exit = if self.search.is_recursive || what == Leaving::State {
            exit.min(last.own.end - 1)
        } else {
            exit
        };
        match self.guard(exit) {
            Some(guard) if is_jump(&exit) && guard != exit => {
                vec![clue(exit, Deed::Left), self.test(guard)]
            }
            Some(guard) => vec![self.test(guard)],
            None if syntax.is_test(self.run.line(exit)) => vec![self.test(exit)],
            None => vec![clue(exit, Deed::Left)],
        }
    }
}
