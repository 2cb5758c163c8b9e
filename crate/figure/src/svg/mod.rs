//! An image as an SVG. An animation uses SMIL and no script, so it plays in `<img>`.

mod markup;
mod tracks;

use super::image::Image;
use super::{Beat, Scene, Shape, Sprite};
use i18n::say;
use markup::{Writer, escape, list, units, unless_motion_is_reduced};

/// Beyond this many shapes, an SVG would be megabytes that no browser plays smoothly.
const MOST_SHAPES: usize = 700_000;

/// When each step is on show.
struct Schedule {
    /// The second at which each step starts, and then the end of the loop.
    starts: Vec<f32>,
    speed: f32,
}

impl Schedule {
    fn new(beats: &[Beat], rests: [f32; 2], speed: f32) -> Self {
        let mut starts = vec![0.0, rests[0]];
        for (i, beat) in beats.iter().enumerate() {
            starts.push(starts[i + 1] + beat.seconds);
        }
        starts[beats.len() + 1] += rests[1];
        Self { starts, speed }
    }

    fn total(&self) -> f32 {
        self.starts[self.starts.len() - 1]
    }

    /// The attributes of a looping animation that has each value at its second. A browser drops
    /// one whose times don't run from 0 to 1, so the last value is held to the end.
    fn animation(&self, mut keys: Vec<(f32, String)>) -> String {
        keys.extend(keys.last().map(|(_, value)| (self.total(), value.clone())));
        // Enough digits to place a key within a few milliseconds.
        let scale = if self.total() < 30.0 { 1e4 } else { 1e6 };
        let fraction =
            |seconds: f32| match (f64::from(seconds / self.total()) * scale).round() / scale {
                0.0 => "0".into(),
                fraction => fraction.to_string().trim_start_matches('0').to_owned(),
            };
        let times = list(keys.iter().map(|(seconds, _)| fraction(*seconds)));
        let values = list(keys.into_iter().map(|(_, value)| value));
        let seconds = self.total() / self.speed;
        format!(
            r#"dur="{seconds:.2}s" repeatCount="indefinite" keyTimes="{times}" values="{values}""#
        )
    }

    /// `markup`, on show from one step until another.
    fn during(&self, from: usize, until: usize, markup: &str) -> String {
        if markup.is_empty() {
            return String::new();
        }
        let key = |seconds, value: &str| (seconds, value.to_owned());
        let keys = [
            (from > 0).then(|| key(0.0, "none")),
            Some(key(self.starts[from], "inline")),
            (until + 1 < self.starts.len()).then(|| key(self.starts[until], "none")),
        ];
        let animation = self.animation(keys.into_iter().flatten().collect());
        let at_first = if from == 0 { "" } else { r#" display="none""# };
        format!(r#"<g{at_first}><animate attributeName="display" {animation}/>{markup}</g>"#)
    }
}

pub fn render(image: &Image) -> Result<String, String> {
    let mut writer = Writer::new(image.palette());
    let mut body = writer.elements(&image.backdrop()).concat();
    if !image.info.beats.is_empty() {
        body += &animate(image, &mut writer)?;
    }
    let [width, height] = image.pixels(1.0);
    let size = image.size();
    Ok(format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" role="img" lang="{}" "#,
            r#"fill="none" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" "#,
            r#"font-family="system-ui,sans-serif" font-weight="700" text-rendering="geometricPrecision">"#,
            "<title>{}</title>{}</svg>"
        ),
        width,
        height,
        units(size.x),
        units(size.y),
        image.lang.tag(),
        escape(&image.info.alt),
        writer.finish(&body)
    ))
}

fn animate(image: &Image, writer: &mut Writer) -> Result<String, String> {
    let beats = &image.info.beats;
    let schedule = Schedule::new(beats, image.info.rests, image.speed());
    let under = stages(image, |beat| image.overlay(beat, true), writer)?;
    let over = stages(image, |beat| image.foreground(beat), writer)?;
    // The picture at rest is mostly one of the stages again.
    let mut layers: Vec<_> =
        under.iter().chain(&over).map(|stage| stage.elements.clone()).collect();
    layers.push(writer.elements(&image.at_rest()));
    let mut written = writer.share(&layers).into_iter();
    let mut timed = |stages: &[Stage]| -> String {
        let markups = stages.iter().zip(&mut written);
        markups.map(|(stage, markup)| schedule.during(stage.from, stage.until, &markup)).collect()
    };

    let mut body = String::new();
    for relief in image.reliefs() {
        let track = tracks::shift(image, &relief, beats, &schedule);
        body += &track.markup("relief", &writer.elements(&relief.shapes).concat(), &schedule);
    }
    body += &timed(&under);
    for (sprite, track) in tracks::follow(image, beats, &schedule) {
        let is_ball = matches!(sprite, Sprite::Ball(_) | Sprite::Letter(_));
        let class = if is_ball { "ball" } else { "sprite" };
        body += &track.markup(class, &writer.elements(&sprite.shapes()).concat(), &schedule);
    }
    body += &timed(&over);
    Ok(unless_motion_is_reduced(&body, &written.collect::<String>()))
}

/// What a layer holds from one beat until another.
struct Stage {
    from: usize,
    until: usize,
    elements: Vec<String>,
}

/// Of a layer that changes only from one beat to the next.
fn stages(
    image: &Image,
    shapes_at: impl Fn(usize) -> Vec<Shape>,
    writer: &mut Writer,
) -> Result<Vec<Stage>, String> {
    let last = image.info.beats.len();
    let mut stages: Vec<Stage> = Vec::new();
    let mut shown = Vec::new();
    let mut count = 0;
    for beat in 0..=last {
        let shapes = shapes_at(beat);
        if shapes == shown {
            continue;
        }
        count += shapes.len();
        if count > MOST_SHAPES {
            return Err(say!(image.lang, errorImageTooFull));
        }
        if let Some(before) = stages.last_mut() {
            before.until = beat;
        }
        stages.push(Stage { from: beat, until: last + 1, elements: writer.elements(&shapes) });
        shown = shapes;
    }
    Ok(stages)
}
