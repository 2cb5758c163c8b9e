//! Seeded random boards, and a way to run the command.
#![allow(dead_code)]

pub mod naive;

use fastrand::Rng;
use marble_escape::{Board, parse};
use std::io::Write;
use std::process::{Command, Stdio};

pub type Grid = Vec<Vec<u8>>;

/// A walled grid that holds `pieces`, such as `b"RBO"`.
pub fn random_grid(rng: &mut Rng, rows: usize, cols: usize, pieces: &[u8]) -> Grid {
    let mut grid = vec![vec![b'#'; cols]; rows];
    let mut cells: Vec<_> =
        (1..rows - 1).flat_map(|y| (1..cols - 1).map(move |x| (y, x))).collect();
    rng.shuffle(&mut cells);
    let walls = rng.f32() * 0.35;
    for (i, (y, x)) in cells.into_iter().enumerate() {
        grid[y][x] = *pieces.get(i).unwrap_or(if rng.f32() < walls { &b'#' } else { &b'.' });
    }
    grid
}

/// Half are boards that the judge could set. The rest have other marbles and holes, or are larger.
pub fn random_grids(seed: u64, count: usize) -> impl Iterator<Item = Grid> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |i| {
        let (largest, pieces): (_, &[u8]) = match i % 8 {
            0 => (8, b"RORBRB"),
            1 => (7, b"ROORBBRR"),
            2 => (16, b"ROBR"),
            3 => (20, b"ROBO"),
            _ => (10, b"ROB"),
        };
        let pieces = if pieces.len() > 3 { &pieces[..rng.usize(2..=pieces.len())] } else { pieces };
        let (rows, cols) = (rng.usize(3..=largest), rng.usize(5..=largest));
        random_grid(&mut rng, rows, cols, pieces)
    })
}

pub fn rows(grid: &Grid) -> Vec<String> {
    grid.iter().map(|row| String::from_utf8(row.clone()).unwrap()).collect()
}

pub fn text(grid: &Grid) -> String {
    format!("{} {}\n{}\n", grid.len(), grid[0].len(), rows(grid).join("\n"))
}

pub fn board(grid: &Grid) -> Board {
    parse(&text(grid)).unwrap().board
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = Command::new(env!("CARGO_BIN_EXE_marble-escape"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may rightly exit before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
