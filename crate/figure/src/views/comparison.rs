//! A right run beside a wrong one, on the same beats.

use crate::game::Game;
use crate::{Beat, Figure, Panel, Tone, coordinates};

pub(super) struct Side {
    pub(super) heading: String,
    pub(super) tone: Tone,
    pub(super) game: Game,
}

/// Beats take `slowness` times as long as usual. They tell of the first side while it lasts.
pub(super) fn compare(title: String, lead: String, sides: [Side; 2], slowness: f32) -> Figure {
    let [first, second] = sides.each_ref().map(|side| side.game.beats());
    let beat = |(i, beat): (usize, &Beat)| {
        let seconds = second.get(i).map_or(beat.seconds, |other| other.seconds.max(beat.seconds));
        Beat { seconds: seconds * slowness, ..*beat }
    };
    let beats: Vec<_> =
        first.iter().chain(second.iter().skip(first.len())).enumerate().map(beat).collect();
    let compass = coordinates::compass(sides[0].game.style);
    let panel = |Side { heading, tone, game }| {
        let sign = match tone {
            Tone::Plain => "",
            Tone::Good => "✓ ",
            Tone::Bad => "✗ ",
        };
        Panel { heading: format!("{sign}{heading}"), tone, scene: Box::new(game) }
    };
    // At the start the two look the same.
    let key_step = beats.len();
    Figure {
        title,
        lead,
        panels: sides.map(panel).into(),
        beats,
        key_step,
        compass,
        ..Figure::default()
    }
}
