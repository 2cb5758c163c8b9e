//! Sorting a program's failures by how each goes wrong, and what they prove when taken together.

use crate::limit::WrongLimit;
use crate::notes::excerpt;
use crate::{End, Evidence, Extraction, Trial};
use i18n::{Lang, say};
use puzzle::rules::Problem;
use recording::analysis::Symptom;

/// With fewer boards of a kind, what they have in common might be chance.
const FEWEST_BOARDS: usize = 8;
/// No board that fits the judge takes this many tilts.
const IMPOSSIBLE_COUNT: usize = 1000;

/// What holds of a program's outputs as a whole. Each failure is read in its light.
pub(crate) struct Habits {
    problem: Problem,
    extraction: Extraction,
    /// What it mostly prints where there is no win at all.
    no_win: String,
    /// How far out most of its counts are.
    offset: isize,
    stops_at_nine: bool,
}

impl Evidence {
    pub(crate) fn habits(&self) -> Habits {
        let mut habits = Habits {
            problem: self.problem,
            extraction: self.extraction(),
            no_win: self.problem.print(None),
            offset: 0,
            stops_at_nine: matches!(self.wrong_limit(), Some((WrongLimit::Nine, _))),
        };
        let finished = || self.trials.iter().filter(|trial| trial.run.ending == End::Finished);

        let hopeless = finished().filter(|trial| trial.case.win.is_none());
        let mut answers: Vec<_> = hopeless.map(|trial| habits.answer(trial)).collect();
        answers.sort();
        let commonest = answers.chunk_by(|a, b| a == b).max_by_key(|same| same.len());
        if let Some([answer, ..]) = commonest
            && habits.count_in(answer).is_none_or(|count| !self.problem.allows(count))
        {
            habits.no_win = answer.clone();
        }

        // At either end, a count that is out by one runs into the limit, or into zero.
        let short_wins: Vec<_> =
            finished().filter(|trial| matches!(trial.case.shortest(), Some(2..=8))).collect();
        let is_mostly_out_by = |offset: &isize| {
            let is_out = |trial: &&&Trial| habits.is_count_of(trial, *offset);
            let count = short_wins.iter().filter(is_out).count();
            count >= FEWEST_BOARDS && 2 * count > short_wins.len()
        };
        habits.offset = [1, -1].into_iter().find(is_mostly_out_by).unwrap_or(0);
        habits
    }

    /// One sentence that holds of every board that was tried, if there is a telling one.
    pub(crate) fn pattern(&self, lang: Lang) -> Option<String> {
        if self.is_one_tilt || self.is_sample || self.counterexample().is_none() {
            return None;
        }
        let habits = self.habits();
        let wrong: Vec<_> = self.trials.iter().filter(|trial| habits.is_wrong(trial)).collect();
        let all_are = |symptom| wrong.iter().all(|trial| habits.symptom(trial) == Some(symptom));
        let is_right_on = |is_of_kind: &dyn Fn(&Trial) -> bool| {
            let mut boards = self.trials.iter().filter(|trial| is_of_kind(trial));
            boards.clone().count() >= FEWEST_BOARDS && boards.all(|trial| !habits.is_wrong(trial))
        };
        let is_square = |trial: &Trial| {
            let layout = trial.case.board.layout();
            layout.rows() == layout.cols()
        };
        let has_win = |trial: &Trial| trial.case.is_won_in(self.problem);
        let longest_counted = self
            .trials
            .iter()
            .filter(|trial| habits.is_count_of(trial, habits.offset))
            .filter_map(|trial| trial.case.shortest())
            .max();

        if wrong.is_empty() {
            return None;
        }
        if is_right_on(&has_win) && all_are(Symptom::NoWinValue) {
            return Some(habits.tell_no_win(&wrong, lang));
        }
        if self.has_no_limit() {
            return Some(say!(lang, patternNoLimit, tilts = longest_counted?));
        }
        // A slow program may have been given no board that is longer still.
        let has_tried_longer =
            self.trials.iter().any(|trial| trial.case.shortest() > longest_counted);
        if is_right_on(&has_win) && all_are(Symptom::PastLimit) && has_tried_longer {
            return Some(say!(lang, patternPastLimit, tilts = longest_counted?));
        }
        if all_are(Symptom::ShortOfLimit) {
            return Some(say!(lang, patternShortOfLimit));
        }
        let is_short = |trial: &&Trial| matches!(trial.case.shortest(), Some(2..=8));
        let is_out = |trial: &Trial| habits.is_count_of(trial, habits.offset);
        match habits.offset {
            1 if self.trials.iter().filter(is_short).all(is_out) => {
                Some(say!(lang, faultCountsOver))
            }
            -1 if self.trials.iter().filter(is_short).all(is_out) => {
                Some(say!(lang, faultCountsUnder))
            }
            _ if is_right_on(&is_square) && wrong.len() >= FEWEST_BOARDS => {
                Some(say!(lang, patternSquare))
            }
            _ if all_are(Symptom::MissedWin) => Some(say!(lang, patternMissesWins)),
            _ if all_are(Symptom::FalseWin) => Some(say!(lang, patternFalseWins)),
            _ => None,
        }
    }

    /// Whether it prints the count of a win that is far past the limit.
    pub(crate) fn has_no_limit(&self) -> bool {
        /// A limit that was mistyped, or counted from another start, is nearer than this.
        const FAR_PAST: usize = 20;
        let extraction = self.extraction();
        let is_counted = |trial: &Trial| {
            let answer = trial.answer(extraction);
            let count = answer.split_whitespace().next().and_then(|word| word.parse().ok());
            count > Some(FAR_PAST) && count == trial.case.shortest()
        };
        self.problem.limit().is_some() && self.trials.iter().any(is_counted)
    }
}

impl Habits {
    fn is_wrong(&self, trial: &Trial) -> bool {
        trial.is_wrong(self.extraction)
    }

    /// Without any moves after it.
    pub(crate) fn answer(&self, trial: &Trial) -> String {
        let answer = trial.answer(self.extraction);
        let has_moves = self.problem.prints_moves();
        if has_moves {
            answer.split_whitespace().next().unwrap_or_default().into()
        } else {
            answer.into()
        }
    }

    fn count_in(&self, answer: &str) -> Option<usize> {
        answer.parse().ok().filter(|count| (1..IMPOSSIBLE_COUNT).contains(count))
    }

    /// Whether it printed the length of the board's shortest win, however long, and `offset` more.
    fn is_count_of(&self, trial: &Trial, offset: isize) -> bool {
        let answer = self.answer(trial);
        let count = trial.case.shortest().and_then(|tilts| tilts.checked_add_signed(offset));
        match self.problem {
            Problem::P13459 => offset == 0 && count.is_some() && answer == "1",
            _ => count.is_some() && answer.parse().ok() == count,
        }
    }

    /// `None` if it is no failure, or none that a recording could explain.
    pub(crate) fn symptom(&self, trial: &Trial) -> Option<Symptom> {
        match trial.run.ending {
            End::Unsupported => return None,
            End::TimedOut | End::OutOfMemory => return Some(Symptom::Endless),
            End::Flooded => return Some(Symptom::Flood),
            End::Crashed if self.is_wrong(trial) => return Some(Symptom::Crash),
            _ if !self.is_wrong(trial) => {
                return trial.is_wrong(Extraction::Whole).then_some(Symptom::ExtraOutput);
            }
            _ => {}
        }
        let answer = self.answer(trial);
        let count = self.count_in(&answer);
        let is_counted = self.is_count_of(trial, self.offset);
        if !trial.case.is_won_in(self.problem) {
            return Some(match count {
                _ if answer == self.no_win => Symptom::NoWinValue,
                _ if is_counted => Symptom::PastLimit,
                Some(_) => Symptom::FalseWin,
                None if answer.contains(char::is_whitespace) => Symptom::Other,
                None => Symptom::NoWinValue,
            });
        }
        let shortest = trial.case.shortest();
        Some(match count {
            _ if is_counted && self.offset != 0 => Symptom::Miscount,
            _ if self.stops_at_nine && shortest == Some(10) => Symptom::ShortOfLimit,
            _ if answer == self.no_win || answer == self.problem.print(None) => Symptom::MissedWin,
            Some(_) if count > shortest => Symptom::MissedWin,
            Some(_) if count < shortest => Symptom::FalseWin,
            _ => Symptom::Other,
        })
    }

    fn tell_no_win(&self, wrong: &[&Trial], lang: Lang) -> String {
        let right = self.problem.print(None);
        let value = self.answer(wrong[0]);
        if wrong.iter().any(|trial| self.answer(trial) != value) {
            return say!(lang, patternNoWinOther, right);
        }
        match (value.is_empty(), value == self.no_win) {
            (true, true) => say!(lang, patternNoWinSilent, right),
            (false, true) => say!(lang, patternNoWinValue, value = excerpt(&value), right),
            (_, false) => say!(lang, patternNoWinOther, right),
        }
    }
}
