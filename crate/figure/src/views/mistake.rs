//! The right run beside a run with the mistake `mistake`, in its `variant` and with the
//! directions in `order`. Where those aren't given, it is one that goes wrong.

use super::comparison::{Side, compare};
use super::view::{Drawn, Request, View};
use crate::game::Game;
use crate::options::Options;
use crate::{Style, Tone};
use i18n::say;
use mistakes::{MOST_POSITIONS, Model};
use puzzle::job::Job;
use puzzle::job::pause;
use puzzle::narration::Win;
use puzzle::rules::{Board, Direction, Outcome, Timeline, orders, spell};
use puzzle::search::solve_in_slices;

/// The win that a program reports.
type Found = Option<Vec<Direction>>;

pub(super) struct MistakeView;

impl View for MistakeView {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request))
    }

    fn file_name(&self, options: &Options) -> String {
        options.mistake.map_or("", |mistake| mistake.id).into()
    }
}

async fn draw(request: Request) -> Drawn {
    let style = request.style();
    let Request { board, options, .. } = request;
    let problem = options.problem;
    let lang = options.lang;
    let unmodelled = || say!(lang, mistakeUnmodelled, most = MOST_POSITIONS);
    let mistake = options.mistake.ok_or_else(unmodelled)?;
    if !board.is_pair() {
        return Err(unmodelled());
    }
    let wanted_variant = options.variant.map(|variant| variant as usize);
    // Room for every pair of cells, so that it never gives up.
    let solution = solve_in_slices(&board, Some(usize::MAX)).await;
    let best = solution.moves().unwrap_or_default();
    let answer = solution.moves().filter(|best| problem.allows(best.len()));
    let is_right = |model: &Model, win: &Found| is_right(&board, model, answer, win.as_deref());

    let count = mistake.models(Direction::ALL, problem).count();
    if let Some(variant) = wanted_variant.filter(|&variant| variant >= count) {
        let wanted = format!("0–{}", count - 1);
        return Err(say!(lang, errorAttribute, name = "variant", value = variant, wanted));
    }
    let is_wanted = |model: &Model| wanted_variant.is_none_or(|variant| variant == model.variant);

    // For each order, the plainest variant that goes wrong.
    let mut runs: Vec<(Model, Found)> = Vec::new();
    for order in orders() {
        let mut chosen = None;
        for model in mistake.models(order, problem).filter(is_wanted) {
            let win = model.win(&board).ok_or_else(unmodelled)?;
            let is_wrong = !is_right(&model, &win);
            if is_wrong || chosen.is_none() {
                chosen = Some((model, win));
            }
            pause().await;
            if is_wrong {
                break;
            }
        }
        runs.extend(chosen);
    }
    let is_chosen = |(model, win): &&(Model, Found)| {
        options.order.map_or_else(|| !is_right(model, win), |order| order == model.order)
    };
    let (model, win) = runs.iter().find(is_chosen).unwrap_or(&runs[0]);

    let style = Style { order: model.order, ..style };
    let believed = model.timeline(&board, best).ok_or_else(unmodelled)?;
    // With no win to show, the right side shows what the program's own moves really do.
    let own_moves: Vec<_> = believed
        .tilts
        .iter()
        .map(|tilt| tilt.direction)
        .take(problem.limit().unwrap_or(usize::MAX))
        .collect();
    let game = |timeline| Game { route: options.drawn_route(), ..Game::new(timeline, style) };
    let right = game(Timeline::new(&board, answer.unwrap_or(&own_moves)));
    let mut wrong = Game { win: Win::Believed, ..game(believed) };
    if win.is_none() {
        let last = wrong.timeline.tilts.len();
        let from = last + usize::from(right.timeline.tilts.len() > last);
        wrong.afterword = Some((from, say!(lang, mistakeFindsNoWin)));
    }

    let printed = |win: Option<&[Direction]>| match model.print(win) {
        nothing if nothing.is_empty() => say!(lang, checkNothing),
        output => output.replace('\n', " "),
    };
    let output = printed(win.as_deref());
    let mut lead = mistake.advice(problem, lang);
    if is_right(model, win) && mistake.applies_to(problem) {
        lead = say!(lang, mistakeHarmless, advice = lead);
    }
    if runs.iter().any(|(_, other)| printed(other.as_deref()) != output) {
        lead = say!(lang, mistakeInOrder, advice = lead, order = spell(&model.order));
    }
    let sides = [
        Side {
            heading: say!(
                lang,
                mistakeRightSide,
                output = problem.print(answer).replace('\n', " ")
            ),
            tone: Tone::Good,
            game: right,
        },
        Side {
            heading: say!(lang, mistakeWrongSide, output),
            tone: if is_right(model, win) { Tone::Good } else { Tone::Bad },
            game: wrong,
        },
    ];
    Ok(compare((mistake.title)(lang), lead, sides, 1.3))
}

/// Where the moves are printed, they must really win.
fn is_right(
    board: &Board,
    model: &Model,
    answer: Option<&[Direction]>,
    win: Option<&[Direction]>,
) -> bool {
    let problem = model.problem;
    let really_wins = |moves| Timeline::new(board, moves).outcome() == Outcome::Won;
    model.print(win).lines().next() == problem.print(answer).lines().next()
        && (!problem.prints_moves() || win.is_none_or(really_wins))
}
