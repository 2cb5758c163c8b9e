//! What an image is of: the view that its options ask for, and what is said of it as a whole.

use crate::figure::tree::look;
use crate::figure::views::{self, Request};
use crate::figure::{Figure, Ink};
use crate::rules::{Board, Color, Direction, Outcome, Problem, Timeline, read_order, unspell};
use crate::search::strategies::{Ending, Strategy, Tracer};
use crate::search::{Obstacle, Status, solve_in_slices};
use crate::words::steps::Win;
use crate::words::{Lang, say, searches};
use std::rc::Rc;

const LONGEST_CAPTION: usize = 500;
/// The most steps that an image holds.
const MOST_STEPS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Moves,
    DeadEnd(Obstacle),
    Cells,
    Comparison,
    Search(Strategy),
}

pub(super) struct Badge {
    pub(super) text: String,
    pub(super) ink: Ink,
}

pub(super) struct Subject {
    pub(super) board: Board,
    pub(super) problem: Problem,
    pub(super) lang: Lang,
    pub(super) moves: Vec<Direction>,
    pub(super) kind: Kind,
    /// A word or two for a file's name.
    pub(super) name: String,
    pub(super) figure: Figure,
    pub(super) title: String,
    pub(super) lead: String,
    /// What the judge expects for the board, where that is known and to the point.
    pub(super) output: String,
    /// Whether the image asks which tilt is next, and so must not tell.
    pub(super) is_hidden: bool,
    options: Rc<dyn Fn(&str) -> String>,
}

impl Subject {
    pub(super) async fn new(request: Request) -> Result<Self, String> {
        let Request { board, problem, lang, moves, options } = request;
        let (mode, mistake) = (options("mode"), options("mistake"));
        let is_given = !options("has-moves").is_empty() || mode == "play";
        // Moves that were given need no search, so a large board's answer isn't worth waiting for.
        let budget = options("max-states")
            .parse()
            .ok()
            .or((is_given || !mistake.is_empty()).then_some(200_000));
        let solution = solve_in_slices(&board, budget).await;
        let best = solution.moves().unwrap_or_default().to_vec();
        let moves = if is_given { moves } else { best };
        if moves.len() > MOST_STEPS {
            return Err(say!(lang, errorImageTooLong, most = MOST_STEPS, steps = moves.len()));
        }

        let is_hidden = options("answer") == "hidden" || (mode == "play" && moves.is_empty());
        let is_search = mode == "search" || (mode.is_empty() && !options("strategy").is_empty());
        let (kind, name) = match (mode.as_str(), &solution.status) {
            _ if !mistake.is_empty() => (Kind::Comparison, mistake),
            ("tilt", _) => (Kind::Comparison, "who-moves-first".into()),
            ("cells", _) => (Kind::Cells, "cell-by-cell".into()),
            _ if is_search => {
                let name = Some(options("strategy"))
                    .filter(|name| !name.is_empty())
                    .unwrap_or("bfs".into());
                (Kind::Search(Strategy::from_name(&name).ok_or(&name)?), name)
            }
            (_, &Status::Unsolvable(obstacle)) if !is_given && !is_hidden => {
                (Kind::DeadEnd(obstacle), "no-win".into())
            }
            (_, Status::GaveUp) if !is_given => return Err(say!(lang, errorNoMovesFound)),
            _ => (Kind::Moves, "moves".into()),
        };
        let answer = solution.output(problem).filter(|_| kind != Kind::Comparison && !is_hidden);
        let fewest = solution.moves().map_or(0, <[_]>::len);
        let output = answer.map(|answer| {
            let output = say!(
                lang,
                imageOutput,
                problem = problem as u32,
                output = answer.replace('\n', " ")
            );
            match Win::after(fewest, problem) {
                // Beside a route that wins, a bare -1 would puzzle.
                Win::Late(limit) => say!(lang, imageOutputLate, output, limit),
                _ => output,
            }
        });
        let mut subject = Self {
            is_hidden: is_hidden && matches!(kind, Kind::Moves | Kind::Search(_)),
            output: output.unwrap_or_default(),
            title: String::new(),
            lead: String::new(),
            figure: Figure::default(),
            options: options.into(),
            board,
            problem,
            lang,
            moves,
            kind,
            name,
        };
        if matches!(kind, Kind::Search(_)) {
            subject.moves = subject.first_win(fewest).await;
        }
        subject.redraw(0).await?;
        subject.check_captions()?;
        Ok(subject)
    }

    pub(super) fn option(&self, name: &str) -> String {
        (self.options)(name)
    }

    /// The win that every strategy ends with: the first of the shortest, in the chosen order.
    async fn first_win(&self, fewest: usize) -> Vec<Direction> {
        let order = read_order(&self.option("order")).unwrap_or(Direction::ALL);
        let limit = if self.problem.allows(fewest) { fewest } else { 0 };
        let trace = Tracer::new(&self.board, Strategy::Bfs, order, limit, u32::MAX).finish().await;
        unspell(&trace.moves.unwrap_or_default()).unwrap_or_default()
    }

    /// Has the view drawn. A tree is laid out for the step `grown`.
    pub(super) async fn redraw(&mut self, grown: usize) -> Result<(), String> {
        let (lang, given) = (self.lang, self.options.clone());
        let (view, limit) = match self.kind {
            Kind::Moves => ("moves", None),
            Kind::DeadEnd(_) => ("dead-end", None),
            Kind::Cells => ("cells", None),
            Kind::Comparison => {
                (if given("mistake").is_empty() { "tilt" } else { "mistake" }, None)
            }
            Kind::Search(strategy) => {
                ("search", strategy.depth_limit(self.problem, self.moves.len()))
            }
        };
        let strategy = self.name.clone();
        let options = move |name: &str| match name {
            "strategy" => strategy.clone(),
            "limit" => limit.map(|limit| limit.to_string()).unwrap_or_default(),
            "grown" => grown.to_string(),
            "route" if given("answer") == "hidden" => "so-far".into(),
            "ahead" => "none".into(),
            _ => given(name),
        };
        let request = Request {
            board: self.board.clone(),
            problem: self.problem,
            lang,
            moves: self.moves.clone(),
            options: Box::new(options),
        };
        self.figure = views::draw(view, request).ok_or(view)?.await?;
        (self.title, self.lead) = match self.kind {
            Kind::Search(strategy) => searches::introduce(strategy, lang),
            Kind::Moves | Kind::DeadEnd(_) => (String::new(), self.figure.lead.clone()),
            Kind::Cells | Kind::Comparison => (self.figure.title.clone(), self.figure.lead.clone()),
        };
        Ok(())
    }

    /// The step that the option `name` gives, if the view has it.
    pub(super) fn read_step(&self, name: &str, given: &str) -> Result<usize, String> {
        let last = self.figure.beats.len();
        let step = given.parse().ok().filter(|&step| step <= last);
        step.ok_or_else(|| say!(self.lang, errorImageStep, name = format!("{name}: {given}"), last))
    }

    fn check_captions(&self) -> Result<(), String> {
        for step in self.option("captions").split_terminator(',') {
            let caption = self.caption(self.read_step("captions", step)?);
            if caption.unwrap_or_default().trim_end().chars().count() > LONGEST_CAPTION {
                return Err(say!(self.lang, errorImageCaption, step, most = LONGEST_CAPTION));
            }
        }
        Ok(())
    }

    /// The author's own words for a step.
    pub(super) fn caption(&self, step: usize) -> Option<String> {
        Some(self.option(&format!("caption-{step}"))).filter(|caption| !caption.is_empty())
    }

    /// Ours. The player's own for step 0 would ask the reader to press Play.
    pub(super) fn sentence(&self, step: usize) -> String {
        match (step, self.kind) {
            (0, Kind::Moves) => say!(self.lang, playerIntro),
            (0, Kind::DeadEnd(_)) if !self.figure.beats.is_empty() => say!(self.lang, imageAttempt),
            (0, Kind::DeadEnd(_)) => say!(self.lang, playerNoWin),
            (0, Kind::Search(_) | Kind::Comparison) => say!(self.lang, imageStart),
            _ => {
                let sentences =
                    self.figure.panels.iter().map(|panel| panel.picture.caption(step).sentence);
                sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" / ")
            }
        }
    }

    /// How things stand at a step.
    pub(super) fn badge(&self, step: usize) -> Option<Badge> {
        let (lang, last) = (self.lang, self.figure.beats.len());
        let (text, ink) = match self.kind {
            Kind::Comparison => return None,
            _ if self.is_hidden && step < last.max(1) => (say!(lang, playerWhichNext), Ink::Route),
            Kind::DeadEnd(obstacle) => (searches::obstacle(obstacle, lang), Ink::Bad),
            Kind::Search(_) if step < last => (say!(lang, imageTries, count = step), Ink::Route),
            Kind::Search(_) if self.moves.is_empty() => return None,
            Kind::Search(_) => (say!(lang, imageWon, count = self.moves.len()), Ink::Good),
            _ if step < last => (say!(lang, imageUnderWay, step, last), Ink::Route),
            _ => self.verdict()?,
        };
        Some(Badge { text, ink })
    }

    fn verdict(&self) -> Option<(String, Ink)> {
        let (lang, outcome) = (self.lang, self.figure.beats.last()?.outcome?);
        let count = Timeline::new(&self.board, &self.moves).tilts.len().max(1);
        let rows = self.figure.panels[0].picture.caption(self.figure.beats.len()).rows;
        let is_red_left = rows.iter().any(|row| row.contains(char::from(Color::Red.letter())));
        Some(match (outcome, Win::after(count, self.problem)) {
            (Outcome::Won, Win::Late(limit)) => (say!(lang, imageLate, count, limit), Ink::Warn),
            (Outcome::Won, _) => (say!(lang, imageWon, count), Ink::Good),
            (Outcome::Lost, _) if is_red_left => (say!(lang, imageLost), Ink::Bad),
            (Outcome::Lost, _) => (say!(lang, imageLostToo), Ink::Bad),
            _ => (say!(lang, imageUnfinished, count), Ink::Route),
        })
    }

    /// The marks of a tree up to a step, each with its meaning.
    pub(super) fn legend(&self, step: usize) -> Vec<(String, Ink)> {
        let Kind::Search(strategy) = self.kind else { return Vec::new() };
        let spots = self.figure.panels[1].picture.caption(step).spots;
        let is_there = |ending: &Ending| spots.iter().any(|spot| spot.ending == *ending);
        let entry = |ending| {
            let (mark, ink) = look(ending);
            (format!("{mark} {}", searches::ending(ending, strategy, self.lang)), ink)
        };
        Ending::FINAL.into_iter().filter(is_there).map(entry).collect()
    }
}
