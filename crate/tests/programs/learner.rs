//! A learner's solution, written the way that blogs write it and apart from the crate's models.
//! `learner BUG [PROBLEM]` switches one bug on.

use std::collections::{HashSet, VecDeque};
use std::io::read_to_string;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let has = |bug: &str| args[1] == bug;
    let problem = args.get(2).map_or("13460", String::as_str);
    let input = read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let cols = words[2].len() as i32;
    let grid = words[2..].concat().into_bytes();
    let find = |symbol| grid.iter().position(|&cell| cell == symbol).unwrap() as i32;
    let hole = find(b'O');

    match args[1].as_str() {
        "crash" if cols > 6 => panic!("index out of range"),
        "sleep" => std::thread::sleep(std::time::Duration::from_secs(60)),
        "chatty" => println!("visited 12"),
        "flood" => loop {
            println!("debug");
        },
        _ => {}
    }

    // The cell where a marble stops, and how far it went.
    let roll = |mut cell: i32, step: i32, blocker: i32| {
        let is_open = |cell: i32| match grid[cell as usize] {
            b'R' | b'B' => !has("ghost-walls"),
            symbol => symbol != b'#',
        };
        let mut distance = 0;
        while (cell != hole || has("rest-on-hole"))
            && is_open(cell + step)
            && (cell + step != blocker || blocker == hole)
        {
            cell += step;
            distance += 1;
        }
        (cell, distance)
    };
    let limit = match problem {
        "15653" => usize::MAX,
        _ => 10 + usize::from(has("eleventh-tilt")) - usize::from(has("nine-tilts")),
    };

    let mut queue = VecDeque::from([(find(b'R'), find(b'B'), String::new())]);
    let mut seen = HashSet::from([(find(b'R'), find(b'B'))]);
    let mut win = None;
    'search: while let Some((red, blue, moves)) =
        queue.pop_front().filter(|front| front.2.len() < limit)
    {
        for (letter, step) in [('D', cols), ('U', -cols), ('R', 1), ('L', -1)] {
            let (mut new_red, red_distance) =
                roll(red, step, if has("red-first") { blue } else { -1 });
            let (mut new_blue, blue_distance) =
                roll(blue, step, if has("red-first") { new_red } else { -1 });
            let moves = format!("{moves}{letter}");
            let forgets_blue = has("early-win") || (has("continue-after-blue") && blue == hole);
            if new_red == hole && (new_blue != hole || forgets_blue) {
                win = Some(moves);
                break 'search;
            }
            if new_blue == hole && has("stop-on-blue") {
                break 'search;
            }
            if new_blue == hole && (new_red == hole || !has("continue-after-blue")) {
                continue;
            }
            if new_red == new_blue && !has("same-cell") {
                let red_was_behind = (red_distance > blue_distance) != has("wrong-step-back");
                *(if red_was_behind { &mut new_red } else { &mut new_blue }) -= step;
            }
            let red_seen = || seen.iter().any(|pair| pair.0 == new_red);
            let blue_seen = || seen.iter().any(|pair| pair.1 == new_blue);
            let skips = (has("red-only-visited") && red_seen())
                || (has("separate-visited") && red_seen() && blue_seen());
            if !skips && seen.insert((new_red, new_blue)) {
                queue.push_back((new_red, new_blue, moves));
            }
        }
    }

    match (problem, win) {
        ("13459", win) => println!("{}", u8::from(win.is_some())),
        (_, None) => println!("-1"),
        ("15644", Some(moves)) if has("backwards") => {
            println!("{}\n{}", moves.len(), moves.chars().rev().collect::<String>())
        }
        ("15644", Some(moves)) => println!("{}\n{moves}", moves.len()),
        (_, Some(moves)) if has("wide") && cols >= 9 => println!("{}", moves.len() + 20),
        (_, Some(moves)) => println!("{}", moves.len()),
    }
}
