//! What a failure needs of the board's size, of where the game lies on it, or of a roll's length.
//!
//! A need is reported only if every failure has it, and giving it to a board that the program gets
//! right makes it go wrong, with the game otherwise unchanged.

use super::{Fact, Finding, ask};
use crate::Runner;
use crate::positions::{reachable, tilts};
use puzzle::job::pause;
use puzzle::rules::{Board, JUDGE_MAX_SIDE, Slide, Tile, roll, symmetries};
use puzzle::text::decode;

/// Rows and columns are counted from 0, as a program counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    FromColumn(usize),
    FromRow(usize),
    Wider,
    Taller,
    NotSquare,
    Columns(usize),
    Rows(usize),
    Roll(usize),
}

/// A number that a board has, and the need for it to be at least so much.
type Measure = (fn(&Board) -> usize, fn(usize) -> Option<Need>);

const PLACES: [Measure; 2] = [
    (|board| farthest(board, |cell, cols| cell % cols), |least| Some(Need::FromColumn(least))),
    (|board| farthest(board, |cell, cols| cell / cols), |least| Some(Need::FromRow(least))),
];
const SIZES: [Measure; 5] = [
    (|board| (cols(board) > rows(board)).into(), |_| Some(Need::Wider)),
    (|board| (rows(board) > cols(board)).into(), |_| Some(Need::Taller)),
    (|board| (rows(board) != cols(board)).into(), |_| Some(Need::NotSquare)),
    (cols, |least| Some(Need::Columns(least))),
    (rows, |least| Some(Need::Rows(least))),
];
const ROLL: Measure = (longest_roll, |least| (least > 2).then_some(Need::Roll(least)));

/// Small games: a win at once, one that takes two tilts, and both marbles dropping.
const GAMES: [&str; 3] = ["me1-4x4-RB-O1", "me1-4x5-R2-BwO", "me1-3x5-ORB"];

pub(super) async fn find(runner: &Runner) -> Vec<Finding> {
    let mut games: Vec<_> = GAMES
        .iter()
        .flat_map(|code| decode(code.as_bytes()))
        .flat_map(|game| symmetries(&game).into_iter().step_by(3).chain(symmetries(&game).pop()))
        .collect();
    games.extend(
        runner.evidence().wrong_answers().iter().take(2).map(|trial| trial.case.board.clone()),
    );
    let side = JUDGE_MAX_SIDE;
    for (which, measure) in PLACES.into_iter().enumerate() {
        let moved = |game: &Board| {
            let by = |step| if which == 0 { (0, step) } else { (step, 0) };
            (0..side).filter_map(|step| framed(game, by(step), (side, side))).collect()
        };
        if let Some(found) = test(runner, measure, games.iter().map(moved).collect()).await {
            return vec![found];
        }
    }
    for measure in SIZES {
        let padded = |game: &Board| {
            let sizes =
                (3..=side).flat_map(|long| [(rows(game), long), (long, cols(game)), (long, long)]);
            sizes.filter_map(|size| framed(game, (0, 0), size)).collect()
        };
        if let Some(found) = test(runner, measure, games.iter().map(padded).collect()).await {
            return vec![found];
        }
    }
    test(runner, ROLL, corridors()).await.into_iter().collect()
}

/// Each family is one game, on boards that differ in the measure.
async fn test(
    runner: &Runner,
    (measure, need): Measure,
    families: Vec<Vec<Board>>,
) -> Option<Finding> {
    let extraction = runner.evidence().extraction();
    let lowest = families.iter().flatten().map(measure).min()?;
    let failures: Vec<_> =
        runner.evidence().wrong_answers().iter().map(|trial| trial.case.board.clone()).collect();
    let mut least = usize::MAX;
    for board in &failures {
        least = least.min(measure(board));
        if least <= lowest {
            return None;
        }
        need(least)?;
        pause().await;
    }
    let mut found = None;
    for family in families {
        let mut trials = ask(runner, &family).await?;
        trials.sort_by_key(|trial| measure(&trial.case.board));
        let Some(at) = trials.iter().position(|trial| trial.is_wrong(extraction)) else { continue };
        let here = measure(&trials[at].case.board);
        least = least.min(here);
        if least <= lowest {
            return None;
        }
        need(least)?;
        let right = trials[..at].iter().rfind(|trial| measure(&trial.case.board) < least);
        found = right.map(|right| vec![trials[at].clone(), right.clone()]).or(found);
    }
    let trials = found.filter(|pair| measure(&pair[1].case.board) < least)?;
    Some(Finding { fact: Fact::Needs(need(least)?), trials })
}

fn rows(board: &Board) -> usize {
    board.layout().rows()
}

fn cols(board: &Board) -> usize {
    board.layout().cols()
}

/// Of the cells that aren't walls.
fn farthest(board: &Board, coordinate: fn(usize, usize) -> usize) -> usize {
    let open = board.layout().tiles().iter().enumerate().filter(|&(_, &tile)| tile != Tile::Wall);
    open.map(|(cell, _)| coordinate(cell, cols(board))).max().unwrap_or_default()
}

/// Of a marble on its own, since many programs roll each one so and part them afterwards.
fn longest_roll(board: &Board) -> usize {
    let tilts = reachable(board).into_iter().flat_map(|position| tilts(&position));
    let alone = |slide: &Slide, way| roll(board.layout(), slide.marble(), way, &[]);
    let rolls = tilts
        .flat_map(|tilt| tilt.slides.into_iter().map(move |slide| alone(&slide, tilt.direction)));
    rolls.map(|slide| slide.from.distance(slide.to).into()).max().unwrap_or_default()
}

/// The game with walls round it, `by` rows and columns from the corner of a board of `size`.
fn framed(game: &Board, by: (usize, usize), size: (usize, usize)) -> Option<Board> {
    let (top, left) = by;
    let (height, width) = size;
    if top + rows(game) > height || left + cols(game) > width {
        return None;
    }
    let mut symbols = vec![b'#'; height * width];
    for (row, line) in game.symbols().chunks(cols(game)).enumerate() {
        symbols[(row + top) * width + left..][..line.len()].copy_from_slice(line);
    }
    Board::new(width, &symbols).ok()
}

/// Each way round: red rolls ever farther to the hole, and blue ever farther to follow it in.
fn corridors() -> Vec<Vec<Board>> {
    let board = |first: String, second: &str| {
        let rows = ["##########", &format!("{first:#<10}"), "##########", second, "##########"];
        Board::new(JUDGE_MAX_SIDE, rows.concat().as_bytes()).ok()
    };
    let red = (0..7).flat_map(|gap| board(format!("#O{}R", ".".repeat(gap)), "#B########"));
    let blue = (0..6).flat_map(|gap| board(format!("#OR{}B", ".".repeat(gap)), "##########"));
    let each_way = |family: Vec<Board>| {
        (0..8)
            .map(move |way| family.iter().map(|board| symmetries(board).swap_remove(way)).collect())
    };
    each_way(red.collect()).chain(each_way(blue.collect())).collect()
}
