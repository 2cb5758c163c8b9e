//! What is said of each step of the search, and what the search holds then.

use super::search::{Edge, End, Exploration, MOST_STATES, Node, State};
use crate::{Caption, Chip};
use i18n::{Lang, say};
use puzzle::narration::way;
use puzzle::rules::{Problem, spell};

/// How many entries of the queue and of the visited set are listed.
const MOST_LISTED: usize = 8;

fn pair([red, blue]: State) -> String {
    format!("R ({}, {}) B ({}, {})", red.row, red.col, blue.row, blue.col)
}

pub(super) fn node(node: &Node, lang: Lang) -> String {
    let moves = if node.moves.is_empty() { say!(lang, playerStart) } else { spell(&node.moves) };
    format!("{moves}: {}", node.state.map_or_else(|| say!(lang, endingWon), pair))
}

pub(super) fn edge(run: &Exploration, Edge { from, direction, end }: Edge, lang: Lang) -> String {
    let way = way(direction, lang);
    let state = |node: usize| run.nodes[node].state.map(pair);
    match end {
        End::Lost => say!(lang, graphLost, way),
        End::Seen(to) if to == from => say!(lang, graphStill, way),
        End::Seen(to) => say!(lang, graphSeen, way, state = state(to).unwrap_or_default()),
        End::Confused(_, state) => say!(lang, graphConfused, way, state = pair(state)),
        End::New(to) => match (state(to), run.is_missed(to)) {
            (Some(state), false) => say!(lang, graphNew, way, state),
            (Some(state), true) => say!(lang, graphMissedState, way, state),
            (None, false) => say!(lang, graphWon, way),
            (None, true) => say!(lang, graphMissedWin, way),
        },
    }
}

pub(super) fn result(run: &Exploration, problem: Problem, lang: Lang) -> String {
    let moves = crate::views::arrows(run.shortest());
    let count = run.nodes.iter().filter(|node| node.state.is_some()).count();
    let output = problem.number(run.win.as_ref().map(Vec::len));
    match problem.limit() {
        _ if run.is_cut => say!(lang, graphCut, most = MOST_STATES),
        _ if run.tried < run.edges.len() => say!(lang, graphMisses, moves, output),
        _ if run.only_red => say!(lang, graphHarmless, output),
        _ if run.win.is_some() => say!(lang, graphFound, moves, count),
        Some(limit) if run.nodes.iter().any(|node| node.moves.len() == limit) => {
            say!(lang, graphLimit, limit, count)
        }
        _ => say!(lang, graphExhausted, count),
    }
}

/// The queue and the visited set, as the tuples that a program would hold.
pub(super) fn holdings(run: &Exploration, step: usize) -> Caption {
    let front = run.edge(step.min(run.tried)).map(|edge| edge.from);
    let found = run.nodes.iter().zip(0..).filter(|(node, _)| node.step <= step.min(run.tried));
    let found: Vec<_> = found.filter_map(|(node, at)| Some((at, node, node.state?))).collect();
    let cells = |cells: &[puzzle::rules::Pos]| {
        cells
            .iter()
            .map(|cell| format!("{}, {}", cell.row, cell.col))
            .collect::<Vec<_>>()
            .join(", ")
    };

    let is_over = step > run.tried;
    let waiting =
        found.iter().filter(|(at, ..)| Some(*at) > front || (Some(*at) == front && !is_over));
    let queue = waiting.map(|(at, node, state)| Chip {
        text: format!("({}, {})", cells(state), node.moves.len()),
        is_current: Some(*at) == front,
    });
    let hit = if is_over { None } else { run.edge(step).and_then(Edge::to) };
    let mut visited: Vec<_> = found
        .iter()
        .rev()
        .map(|(at, _, state)| Chip {
            text: format!("({})", cells(&state[..if run.only_red { 1 } else { 2 }])),
            is_current: Some(*at) == hit,
        })
        .collect();
    // The entry that was looked up stays in sight.
    if let Some(at) =
        visited.iter().position(|chip| chip.is_current).filter(|&at| at >= MOST_LISTED)
    {
        visited.swap(at, MOST_LISTED - 1);
    }
    Caption {
        memory: shortened(queue.collect()),
        visited: shortened(visited),
        ..Caption::default()
    }
}

fn shortened(mut chips: Vec<Chip>) -> Vec<Chip> {
    let rest = chips.len().saturating_sub(MOST_LISTED);
    chips.truncate(MOST_LISTED);
    chips.extend((rest > 0).then(|| Chip { text: format!("+{rest}"), is_current: false }));
    chips
}
