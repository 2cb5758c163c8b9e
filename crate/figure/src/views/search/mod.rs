//! The tree of `strategy` growing beside the board, one tilt at a time, down to the depth `limit`.
//! One more step shows the result, which is `moves` if it lies beyond the tilts that are drawn.

mod memory;
use super::search_board::SearchBoard;
use super::view::{Badge, Drawn, Request, Subject, View, listing};
use crate::Ink;
use crate::options::{Answer, Options};
use crate::tree::look;
use crate::tree::wording::{self, tell};
use crate::tree::{Attempt, Tree};
use crate::{Beat, Diagram, Figure, Panel, coordinates};
use i18n::Lang;
use i18n::say;
use puzzle::job::Job;
use puzzle::rules::{Direction, Outcome, unspell};
use puzzle::search::strategies::{Ending, MOST_EVENTS, Status, Strategy, TraceEvent, Tracer};
use puzzle::search::{Solution, Status as Solved};

pub(super) struct Search;

impl View for Search {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn draw_for_image(&self, request: Request, solution: &Solution) -> Job<Drawn> {
        Job::new(draw_for_image(request, solution.moves().map_or(0, <[_]>::len)))
    }

    fn file_name(&self, options: &Options) -> String {
        options.strategy.unwrap_or_default().name().into()
    }

    fn can_hide_answer(&self) -> bool {
        true
    }

    /// A tree may be cut short, so the verdict is that of the whole search.
    fn badge(&self, subject: &Subject, step: usize) -> Option<Badge> {
        let lang = subject.lang;
        let limit = subject.problem.limit().unwrap_or_default();
        let (mut text, mut ink) =
            match (subject.solution.moves().map(<[_]>::len), &subject.solution.status) {
                (Some(count), _) if subject.problem.allows(count) => {
                    (say!(lang, imageWon, count), Ink::Good)
                }
                (Some(_), _) => (say!(lang, imageNoWinWithin, limit), Ink::Bad),
                (None, Solved::Unsolvable(_)) => (say!(lang, imageNoWin), Ink::Bad),
                (None, _) => (say!(lang, errorNoMovesFound), Ink::Warn),
            };
        if step < subject.figure.beats.len() {
            text = say!(lang, imageTries, count = step, verdict = text);
            ink = Ink::Route;
        }
        Some(Badge { text, ink })
    }

    fn step_heading(&self, step: usize, beat: Beat, lang: Lang) -> (String, Ink) {
        (
            if beat.direction.is_none() {
                say!(lang, imageResult)
            } else {
                say!(lang, imageTry, step)
            },
            Ink::Text,
        )
    }

    fn footnote(&self, subject: &Subject, step: usize) -> Option<String> {
        let held = subject.figure.panels[0].scene.caption(step).memory;
        listing(wording::memory(subject.options.strategy.unwrap_or_default(), subject.lang), held)
    }

    fn legend(&self, subject: &Subject, step: usize) -> Vec<(String, Ink)> {
        let spots = subject.figure.panels[1].scene.caption(step).spots;
        let is_there = |ending: &Ending| spots.iter().any(|spot| spot.ending == *ending);
        let entry = |ending| {
            let (mark, ink) = look(ending);
            (
                format!(
                    "{mark} {}",
                    wording::ending(
                        ending,
                        subject.options.strategy.unwrap_or_default(),
                        subject.lang
                    )
                ),
                ink,
            )
        };
        Ending::FINAL.into_iter().filter(is_there).map(entry).collect()
    }
}

async fn draw_for_image(mut request: Request, fewest: usize) -> Drawn {
    let Options { lang, problem, .. } = request.options;
    let strategy = request.options.strategy.unwrap_or_default();
    // Every strategy ends with the first of the shortest wins, in the chosen order.
    let depth = if problem.allows(fewest) { fewest } else { 0 };
    let first = Tracer::new(&request.board, Strategy::Bfs, request.style().order, depth, u32::MAX)
        .finish()
        .await;
    request.options.moves = unspell(&first.moves.unwrap_or_default());
    request.progress.limit = strategy.depth_limit(problem, request.options.moves().len());
    // An image shows no node before its step.
    request.options.answer = Answer::Hidden;
    let (title, lead) = wording::introduce(strategy, lang);
    Ok(Figure { title, lead, ..draw(request).await? })
}

async fn draw(request: Request) -> Drawn {
    let style = request.style();
    let Request { board, options, progress } = request;
    let problem = options.problem;
    let lang = options.lang;
    let moves = options.moves();
    let strategy = options.strategy.unwrap_or_default();
    let limit = progress.limit.or(problem.limit()).unwrap_or(usize::MAX);
    let trace =
        Tracer::new(&board, strategy, style.order, limit, MOST_EVENTS as u32).finish().await;
    let read = |letters: &str| unspell(letters).unwrap_or_default();
    let attempt = |event: &TraceEvent| Attempt {
        moves: read(&event.moves),
        ending: event.ending,
        sequence: event.sequence.clone().unwrap_or_default(),
    };
    let attempts: Vec<_> = trace.events.iter().map(attempt).collect();
    let is_cut = trace.status == Status::GaveUp;
    let win = if is_cut { moves.into() } else { read(&trace.moves.unwrap_or_default()) };

    let told = |moves: &[Direction], ending| (moves.into(), tell(moves, ending, strategy, lang));
    let mut stops = vec![(Vec::new(), say!(lang, searchIntro))];
    stops.extend(attempts.iter().map(|attempt| told(&attempt.moves, attempt.ending)));
    stops.push(match (win.is_empty(), is_cut) {
        (false, _) => told(&win, Ending::Won),
        (true, true) => (Vec::new(), say!(lang, searchCut, drawn = MOST_EVENTS)),
        (true, false) => (Vec::new(), say!(lang, searchExhausted)),
    });

    let result = Beat { direction: None, outcome: None, seconds: 0.3 };
    let beats = attempts.iter().map(beat).chain([result]).collect();
    let levels = levels(&attempts);
    let own_board = board.clone();
    let own_attempts = attempts.clone();
    let holdings =
        Box::new(move |step| memory::at(&own_board, strategy, &own_attempts, step, style));
    let search_board = SearchBoard { board: board.clone(), stops, holdings, style };
    let tree = Tree {
        levels: levels.clone(),
        grown: progress.grown,
        looks_ahead: !options.hides_answer(),
        ..Tree::new(board, attempts, win, strategy, style)
    };
    Ok(Figure {
        title: say!(lang, searchTitle),
        panels: vec![Panel::plain(search_board), Panel::plain(tree)],
        compass: coordinates::compass(style),
        beats,
        levels,
        diagram: Some(Diagram::Tree),
        ..Figure::default()
    })
}

/// Brute force is as deep as its sequence is long. The step of the result ends the last level.
fn levels(attempts: &[Attempt]) -> Vec<usize> {
    let depth = |attempt: &Attempt| attempt.moves.len().max(attempt.sequence.len());
    let is_last = |&step: &usize| attempts.get(step).map(depth) != Some(depth(&attempts[step - 1]));
    (1..attempts.len()).filter(is_last).chain([attempts.len() + 1]).collect()
}

fn beat(Attempt { moves, ending, .. }: &Attempt) -> Beat {
    let (outcome, seconds) = match ending {
        Ending::Won => (Outcome::Won, 0.8),
        Ending::Lost => (Outcome::Lost, 0.8),
        Ending::Still => (Outcome::Still, 0.35),
        _ => (Outcome::Moved, 0.8),
    };
    Beat { direction: moves.last().copied(), outcome: Some(outcome), seconds }
}
