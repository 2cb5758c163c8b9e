//! A timeline as an SVG that animates itself. It uses SMIL and no script, so it plays in `<img>`.

mod markup;
mod tracks;

use crate::board::Color;
use crate::scene::{self, Motion, Palette, RESTS};
use crate::timeline::Timeline;
use markup::{Library, element, list, units};

const MOST_TILTS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// The longer side, in pixels.
    pub(crate) size: u32,
    pub(crate) dark: bool,
    pub(crate) speed: f32,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 480, dark: false, speed: 1.0 }
    }
}

/// When each step is on show.
struct Schedule {
    /// The second at which each step starts, and then the end of the loop.
    starts: Vec<f32>,
    speed: f32,
}

impl Schedule {
    fn new(timeline: &Timeline, speed: f32) -> Self {
        let mut starts = vec![0.0, RESTS[0]];
        for (i, tilt) in timeline.tilts.iter().enumerate() {
            starts.push(starts[i + 1] + Motion::new(tilt).seconds);
        }
        starts[timeline.tilts.len() + 1] += RESTS[1];
        Self { starts, speed }
    }

    fn total(&self) -> f32 {
        self.starts[self.starts.len() - 1]
    }

    /// The attributes of a looping animation that has each value at its second.
    fn animation(&self, keys: &[(f32, String)]) -> String {
        // Enough digits to place a key within a few milliseconds.
        let scale = if self.total() < 30.0 { 1e4 } else { 1e6 };
        let fraction =
            |seconds: f32| match (f64::from(seconds / self.total()) * scale).round() / scale {
                0.0 => "0".into(),
                fraction => fraction.to_string().trim_start_matches('0').to_owned(),
            };
        let times = list(keys.iter().map(|(seconds, _)| fraction(*seconds)));
        let values = list(keys.iter().map(|(_, value)| value.clone()));
        let seconds = self.total() / self.speed;
        format!(
            r#"dur="{seconds:.2}" repeatCount="indefinite" keyTimes="{times}" values="{values}""#
        )
    }
}

pub(crate) fn render(timeline: &Timeline, options: Options) -> Result<String, String> {
    let steps = timeline.tilts.len();
    if steps > MOST_TILTS {
        return Err(format!("An image holds up to {MOST_TILTS} tilts, and this one has {steps}."));
    }
    let palette = Palette::new(options.dark, "");
    let schedule = Schedule::new(timeline, options.speed);
    let draw =
        |shapes: Vec<_>| shapes.iter().map(|shape| element(shape, &palette)).collect::<Vec<_>>();

    // Steps differ in a few shapes only, so each shape is written once and referred to after that.
    let overlays: Vec<_> =
        (0..=steps).map(|step| draw(scene::overlay(timeline, step, true))).collect();
    let sprites = [Color::Red, Color::Blue].map(|color| draw(scene::sprite(color)));
    let mut library = Library::new(&overlays);

    let mut body = draw(scene::backdrop(&timeline.layout)).concat();
    for (step, overlay) in overlays.iter().enumerate() {
        let shown =
            |seconds, visible| (seconds, String::from(if visible { "visible" } else { "hidden" }));
        let keys = [
            shown(0.0, false),
            shown(schedule.starts[step], true),
            shown(schedule.starts[step + 1], false),
        ];
        let animation =
            schedule.animation(&keys[usize::from(step == 0)..if step == steps { 2 } else { 3 }]);
        body += if step == 0 { "<g>" } else { r#"<g visibility="hidden">"# };
        body += &format!(
            r#"<animate attributeName="visibility" {animation}/>{}</g>"#,
            library.refer(overlay)
        );
    }
    for track in tracks::follow(timeline, &schedule) {
        body += &track.markup(&sprites[track.color as usize].concat(), &schedule);
    }

    let (cols, rows) = (timeline.layout.cols() as f32, timeline.layout.rows() as f32);
    let pixels = |cells: f32| (cells * options.size as f32 / cols.max(rows)).round().max(1.0);
    let moves: String = timeline.tilts.iter().map(|tilt| tilt.direction.letter()).collect();
    Ok(format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" role="img" "#,
            r#"fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" "#,
            r#"font-family="system-ui,sans-serif" font-weight="700">"#,
            "<title>Marble escape {}</title><defs>{}</defs>{}</svg>"
        ),
        pixels(cols),
        pixels(rows),
        units(cols),
        units(rows),
        moves,
        library.definitions,
        body
    ))
}
