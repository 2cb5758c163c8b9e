//! A figure as an SVG that animates itself. It uses SMIL and no script, so it plays in `<img>`.

mod markup;
mod tracks;

use super::{Figure, Palette, Picture, RESTS, sprite};
use crate::rules::Color;
use crate::words::{Lang, say};
use markup::{Library, element, escape, list, units};

const MOST_TILTS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// The longer side, in pixels.
    pub(crate) size: u32,
    pub(crate) dark: bool,
    pub(crate) speed: f32,
    pub(crate) lang: Lang,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: 480, dark: false, speed: 1.0, lang: Lang::default() }
    }
}

/// When each step is on show.
struct Schedule {
    /// The second at which each step starts, and then the end of the loop.
    starts: Vec<f32>,
    speed: f32,
}

impl Schedule {
    fn new(figure: &Figure, speed: f32) -> Self {
        let mut starts = vec![0.0, RESTS[0]];
        for (i, beat) in figure.beats.iter().enumerate() {
            starts.push(starts[i + 1] + beat.seconds);
        }
        starts[figure.beats.len() + 1] += RESTS[1];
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

/// Whether an image of any format can hold this many steps.
pub(crate) fn check_length(steps: usize, lang: Lang) -> Result<(), String> {
    if steps > MOST_TILTS {
        Err(say!(lang, errorImageTooLong, most = MOST_TILTS, steps))
    } else {
        Ok(())
    }
}

pub(crate) fn render(figure: &Figure, options: Options) -> Result<String, String> {
    let steps = figure.beats.len();
    check_length(steps, options.lang)?;
    let palette = Palette::new(options.dark, &|_| String::new());
    let schedule = Schedule::new(figure, options.speed);
    let draw =
        |shapes: Vec<_>| shapes.iter().map(|shape| element(shape, &palette)).collect::<Vec<_>>();

    // Steps differ in a few shapes only, so each shape is written once and referred to after that.
    let overlays: Vec<_> = (0..=steps).map(|step| draw(figure.overlay(step))).collect();
    let sprites = [Color::Red, Color::Blue].map(|color| draw(sprite(color)));
    let mut library = Library::new(&overlays);

    let mut body = draw(figure.backdrop()).concat();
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
            r#"<animate attributeName="visibility" calcMode="discrete" {animation}/>{}</g>"#,
            library.refer(overlay)
        );
    }
    for track in tracks::follow(figure, &schedule) {
        body += &track.markup(&sprites[track.color as usize].concat(), &schedule);
    }

    let (cols, rows) = (figure.size(steps).x, figure.size(steps).y);
    let pixels = |cells: f32| (cells * options.size as f32 / cols.max(rows)).round().max(1.0);

    Ok(format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" role="img" "#,
            r#"fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" "#,
            r#"font-family="system-ui,sans-serif" font-weight="700">"#,
            "<title>{}</title><defs>{}</defs>{}</svg>"
        ),
        pixels(cols),
        pixels(rows),
        units(cols),
        units(rows),
        escape(&figure.title),
        library.definitions,
        body
    ))
}
