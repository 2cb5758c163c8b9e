//! The distinct states in columns by distance, as breadth-first search finds them, one tilt at a time.
//! One more step shows the result.

mod layout;
mod paint;
mod search;
#[cfg(test)]
mod tests;
mod wording;
use super::search::Search;
use super::search_board::SearchBoard;
use super::view::{Badge, Drawn, Request, Subject, View, listing};
use crate::options::{Answer, Options, Visited};
use crate::{Beat, Diagram, Figure, Ink, Panel, Style, coordinates};
use i18n::{Lang, say};
use layout::Flow;
use paint::Graph;
use puzzle::job::Job;
use puzzle::rules::Outcome;
use puzzle::search::{Solution, solve_in_slices};
use search::{Edge, End, Exploration};
use std::rc::Rc;

pub(super) struct StateGraph;

impl View for StateGraph {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(draw(request, Flow::Rightwards))
    }

    fn draw_for_image(&self, mut request: Request, _: &Solution) -> Job<Drawn> {
        // An image shows no node before its step.
        request.options.answer = Answer::Hidden;
        // A phone has height to spare, and no width.
        Job::new(draw(request, Flow::Downwards))
    }

    fn file_name(&self, options: &Options) -> String {
        if options.visited == Visited::Red { "graph-only-red" } else { "graph" }.into()
    }

    fn can_hide_answer(&self) -> bool {
        true
    }

    fn opening(&self, _: &Subject) -> Option<String> {
        None
    }

    fn badge(&self, subject: &Subject, step: usize) -> Option<Badge> {
        // What the mistaken search comes to is in its last sentence.
        if subject.options.visited == Visited::Red { None } else { Search.badge(subject, step) }
    }

    fn step_heading(&self, step: usize, beat: Beat, lang: Lang) -> (String, Ink) {
        Search.step_heading(step, beat, lang)
    }

    fn footnote(&self, Subject { figure, lang, .. }: &Subject, step: usize) -> Option<String> {
        // Once the search has ended, what it held no longer matters.
        if step == figure.beats.len() {
            return None;
        }
        let caption = figure.panels[0].scene.caption(step);
        let lines = [
            (say!(*lang, bfsMemory), caption.memory),
            (say!(*lang, graphVisited), caption.visited),
        ];
        Some(
            lines
                .into_iter()
                .flat_map(|(title, chips)| listing(title, chips))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }

    fn legend(&self, subject: &Subject, _: usize) -> Vec<(String, Ink)> {
        let mut legend = vec![(say!(subject.lang, graphLegend), Ink::Route)];
        if subject.options.visited == Visited::Red {
            legend.push((say!(subject.lang, graphLegendOnlyRed), Ink::Warn));
        }
        legend
    }
}

async fn draw(request: Request, flow: Flow) -> Drawn {
    let style = request.style();
    let Request { board, options, .. } = request;
    let problem = options.problem;
    let lang = options.lang;
    if !board.is_pair() {
        return Err(say!(lang, graphNeedsPair));
    }
    let mut run = Exploration::new(&board, problem, style.order, options.visited == Visited::Red);
    if run.only_red && !run.is_cut {
        // Room for every pair of cells, so that it never gives up.
        let solution = solve_in_slices(&board, Some(usize::MAX)).await;
        let best = solution.moves().filter(|best| problem.allows(best.len()));
        if let Some(best) = best.filter(|best| run.win.as_ref().map(Vec::len) != Some(best.len())) {
            run.follow_missed(&board, best);
        }
    }

    let run = Rc::new(run);
    let stop = |&edge: &Edge| {
        (
            [&run.nodes[edge.from].moves[..], &[edge.direction]].concat(),
            wording::edge(&run, edge, lang),
        )
    };
    let mut stops = vec![(Vec::new(), say!(lang, graphIntro))];
    stops.extend(run.edges.iter().map(stop));
    stops.push((run.shortest().into(), wording::result(&run, problem, lang)));

    let result = Beat { direction: None, outcome: None, seconds: 0.3 };
    let beats = run.edges.iter().map(|&edge| beat(&run, edge)).chain([result]).collect();
    let depth = |step: usize| run.edge(step).map(|edge| run.nodes[edge.from].moves.len());
    let is_level_end = |&step: &usize| step == run.tried || depth(step) != depth(step + 1);
    let levels = (1..=run.tried.min(run.edges.len() - 1))
        .filter(is_level_end)
        .chain([run.edges.len() + 1])
        .collect();

    let graph = Graph::new(run.clone(), flow, !options.hides_answer(), lang);
    let (title, lead) = match run.only_red {
        true => (say!(lang, graphTitleOnlyRed), say!(lang, graphIdeaOnlyRed)),
        false => (say!(lang, graphTitle), say!(lang, graphIdea)),
    };
    let search_board = SearchBoard {
        board,
        stops,
        holdings: Box::new(move |step| wording::holdings(&run, step)),
        // The nodes give cells by their numbers.
        style: Style { has_coordinates: true, ..style },
    };
    Ok(Figure {
        title,
        lead,
        panels: vec![Panel::plain(search_board), Panel::plain(graph)],
        compass: coordinates::compass(style),
        beats,
        levels,
        key_step: 0,
        diagram: Some(Diagram::Graph),
    })
}

fn beat(run: &Exploration, edge: Edge) -> Beat {
    let (outcome, seconds) = match edge.end {
        End::Lost => (Outcome::Lost, 1.4),
        End::Seen(to) if to == edge.from => (Outcome::Still, 0.45),
        End::New(to) if run.nodes[to].state.is_none() => (Outcome::Won, 1.4),
        _ => (Outcome::Moved, 1.0),
    };
    Beat { direction: Some(edge.direction), outcome: Some(outcome), seconds }
}
