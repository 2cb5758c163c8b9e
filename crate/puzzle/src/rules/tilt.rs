//! The rules of the game: what one tilt does.

use super::{Color, Direction, Layout, Marble, Marbles, Pos, Tile};
use serde::Serialize;
use tsify::Tsify;

/// Tilts the board and reports what happens. `marbles` is left as it was.
///
/// ```
/// # use puzzle as marble_escape;
/// use marble_escape::{Direction, Outcome, parse, tilt};
///
/// // Red drops first, but blue follows it in.
/// let board = parse("######\n#O.RB#\n######")?.board;
/// let left = tilt(board.layout(), board.marbles(), Direction::Left);
/// assert_eq!(left.outcome, Outcome::Lost);
/// # Ok::<(), marble_escape::BoardError>(())
/// ```
pub fn tilt(layout: &Layout, marbles: &Marbles, direction: Direction) -> Tilt {
    // Real marbles roll together. One at a time gives the same result as long as the leader goes
    // first, because then whatever could block a marble has already come to rest.
    let mut slides = Vec::with_capacity(marbles.len());
    for marble in leaders_first(marbles, direction) {
        slides.push(roll(layout, marble, direction, &slides));
    }
    Tilt { direction, outcome: outcome_of(&slides), slides }
}

/// Marbles are kept in reading order, which puts the leaders first for left and up.
fn leaders_first(marbles: &Marbles, direction: Direction) -> impl Iterator<Item = Marble> {
    let count = marbles.len();
    (0..count).map(move |i| marbles[if direction.is_forward() { count - 1 - i } else { i }])
}

/// Rolls one marble until a wall, a hole or one of the marbles in `settled` stops it.
pub fn roll(layout: &Layout, marble: Marble, direction: Direction, settled: &[Slide]) -> Slide {
    let mut here = marble.pos;
    let stop = loop {
        let ahead = here.next(direction);
        if let Some(other) = settled.iter().find(|other| other.to == ahead && !other.dropped()) {
            break Stop::Marble(other.color);
        }
        match layout.tile(ahead) {
            Tile::Wall => break Stop::Wall,
            Tile::Floor => here = ahead,
            Tile::Hole => {
                here = ahead;
                break Stop::Hole;
            }
        }
    };
    Slide { color: marble.color, from: marble.pos, to: here, stop }
}

/// A tilt is judged only when it has ended, so blue is checked before red.
pub fn outcome_of(slides: &[Slide]) -> Outcome {
    let with_color = |color| slides.iter().filter(move |slide| slide.color == color);
    if with_color(Color::Blue).any(Slide::dropped) {
        Outcome::Lost
    } else if with_color(Color::Red).all(Slide::dropped) {
        Outcome::Won
    } else if slides.iter().any(Slide::moved) {
        Outcome::Moved
    } else {
        Outcome::Still
    }
}

/// Everything that happened in one tilt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tilt {
    /// The way that the board was tilted.
    pub direction: Direction,
    /// One for each marble, moved or not. A leader comes before its followers.
    pub slides: Vec<Slide>,
    /// How the game stands afterwards.
    pub outcome: Outcome,
}

impl Tilt {
    /// The marbles that are still on the board afterwards.
    pub fn marbles(&self) -> Marbles {
        let mut marbles = Marbles::default();
        for slide in self.slides.iter().filter(|slide| !slide.dropped()) {
            marbles.insert(Marble { pos: slide.to, color: slide.color });
        }
        marbles
    }
}

/// One marble's part in a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The marble's colour.
    pub color: Color,
    /// Where it started.
    pub from: Pos,
    /// Where it came to rest, or the hole that it dropped into.
    pub to: Pos,
    /// What ended its roll.
    pub stop: Stop,
}

impl Slide {
    /// Whether the marble is gone.
    pub fn dropped(&self) -> bool {
        self.stop == Stop::Hole
    }

    /// Whether the marble left its cell.
    pub fn moved(&self) -> bool {
        self.from != self.to
    }

    /// The marble as it was before the tilt.
    pub fn marble(&self) -> Marble {
        Marble { pos: self.from, color: self.color }
    }

    /// The same marble, still on its starting cell and in the way of others.
    pub fn not_yet_moved(&self) -> Self {
        Self { to: self.from, stop: Stop::Wall, ..*self }
    }
}

/// What ends a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The next cell is a wall.
    Wall,
    /// The next cell holds a marble of this colour.
    Marble(Color),
    /// The marble dropped.
    Hole,
}

/// How the game stands after a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Something rolled, and the game goes on.
    Moved,
    /// Nothing rolled.
    Still,
    /// No red is left, and no blue dropped.
    Won,
    /// A blue dropped.
    Lost,
}

impl Outcome {
    /// Whether the game is over.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}
