//! The crate's public items as its docs show them. Add to this file; never loosen it.

use marble_escape::{
    Board, BoardError, Color, Direction, Entry, Layout, Limits, Marble, Marbles, Note, Obstacle,
    Outcome, Parsed, Place, Pos, Problem, Slide, Solution, Status, Stop, Tile, Tilt,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;

#[test]
fn functions_keep_their_signatures() {
    let parse: fn(&str) -> Result<Parsed, BoardError> = marble_escape::parse;
    let parse_all: fn(&str) -> Vec<Entry> = marble_escape::parse_all;
    let encode: fn(&Board) -> String = marble_escape::encode;
    let spell: fn(&[Direction]) -> String = marble_escape::spell;
    let answer: fn(&Board, Problem) -> Option<String> = marble_escape::answer;
    let solve: fn(&Board, Limits) -> Solution = marble_escape::solve;
    let solve_plainly: fn(&Board) -> Option<Vec<Direction>> = marble_escape::solve_plainly;
    let tilt: fn(&Layout, &Marbles, Direction) -> Tilt = marble_escape::tilt;

    let Parsed { board, notes, .. } = parse("######\n#R..B#\n#.0###\n######").unwrap();
    assert_eq!((notes[0].code(), notes[0].place()), ("zero-as-hole", Place { line: 3, column: 3 }));
    assert_eq!(board.to_string(), "4 6\n######\n#R..B#\n#.O###\n######");
    assert_eq!((encode(&board), board.fits_judge()), ("me1-4x6-R2B-1Oww".into(), true));
    assert_eq!(answer(&board, Problem::default()).as_deref(), Some("2"));

    let layout = board.layout();
    let marbles = board.marbles();
    assert_eq!((layout.rows(), layout.cols(), marbles.count(Color::Red)), (4, 6, 1));
    assert_eq!(layout.tile(Pos { row: 2, col: 2 }), Tile::Hole);
    assert_eq!(layout.draw(marbles), board.rows());
    assert_eq!(marbles[0], Marble { pos: Pos { row: 1, col: 1 }, color: Color::Red });

    let solution = solve(&board, Limits { tilts: None, max_states: None });
    assert_eq!((solution.moves().map(spell), solution.states), (Some("DR".into()), 5));
    assert_eq!(solution.status, Status::Solved(solve_plainly(&board).unwrap()));

    let left = tilt(layout, marbles, Direction::Left);
    let slide @ Slide { color, from, to, stop, .. } = left.slides[1];
    assert_eq!((left.direction, left.outcome.is_final()), (Direction::Left, false));
    assert_eq!((color, from.col, to.col, stop), (Color::Blue, 4, 2, Stop::Marble(Color::Red)));
    assert_eq!((slide.moved(), slide.dropped(), left.marbles().len()), (true, false, 2));

    let Entry { parsed, stated, .. } = parse_all("####\n#R?#\n####\nanswer: 3").remove(0);
    let error = parsed.unwrap_err();
    assert_eq!((error.code(), stated), ("unknown-cell", Some(3_i32)));
    assert_eq!(error.place(), Some(Place { line: 2, column: 3 }));
}

/// A new variant would break a caller's `match`, as it would break these.
#[test]
fn enums_keep_their_variants() {
    let (Tile::Floor | Tile::Wall | Tile::Hole) = Tile::Floor;
    let (Color::Red | Color::Blue) = Color::Red;
    let (Direction::Left | Direction::Right | Direction::Up | Direction::Down) = Direction::Up;
    let (Stop::Wall | Stop::Marble(_) | Stop::Hole) = Stop::Wall;
    let (Outcome::Moved | Outcome::Still | Outcome::Won | Outcome::Lost) = Outcome::Won;
    let (Problem::P13459 | Problem::P13460 | Problem::P15644 | Problem::P15653) = Problem::P13459;
    let (Status::Solved(_) | Status::Unsolvable(_) | Status::OverLimit | Status::GaveUp) =
        Status::GaveUp;

    use Obstacle::{BlueAlwaysDrops, OnlyBlueDrops, RedNeverDrops, SomeRedStays};
    assert!([RedNeverDrops, OnlyBlueDrops, SomeRedStays, BlueAlwaysDrops].is_sorted());
    assert_eq!(Direction::ALL.map(Direction::letter), ['L', 'R', 'U', 'D']);
    assert_eq!(Direction::from_letter('U'), Some(Direction::Up));
    assert_eq!(Problem::from_number(Problem::P15653 as u32).map(Problem::limit), Some(None));
    assert_eq!((Problem::P13460 as u32, Problem::P13460.limit()), (13460, Some(10)));
}

#[test]
fn types_keep_their_traits() {
    fn plain<T: Clone + Debug + Eq + Send + Sync>() {}
    fn copy<T: Copy + Debug + Eq + Send + Sync>() {}
    fn key<T: Hash>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error>() {}
    fn ordered<T: Ord>() {}
    fn default<T: Default>() {}

    plain::<(Board, BoardError, Entry, Layout, Marbles, Parsed, Solution, Status, Tilt)>();
    copy::<(Color, Direction, Limits, Marble, Note, Obstacle, Outcome, Place, Pos, Problem)>();
    copy::<(Slide, Stop, Tile)>();
    key::<(Color, Direction, Marble, Marbles, Pos)>();
    ordered::<(Obstacle, Place, Pos)>();
    default::<(Limits, Marbles, Problem)>();
    shown::<Note>();
    error::<BoardError>();
    let serialised = (Color::Red, Pos { row: 1, col: 2 }, Place { line: 3, column: 4 });
    assert_eq!(
        serde_json::to_string(&serialised).unwrap(),
        r#"["red",{"row":1,"col":2},{"line":3,"column":4}]"#
    );
}
