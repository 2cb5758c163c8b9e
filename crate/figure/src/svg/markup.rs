//! Shapes as SVG elements, written tightly. A cell is 100 units, so whole numbers are enough.

use crate::image::fingerprint;
use crate::{Font, Form, Palette, Point, Segment, Shape};
use std::collections::HashMap;
use std::rc::Rc;

pub(super) fn units(cells: f32) -> i32 {
    (cells * 100.0).round() as i32
}

pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(";")
}

/// Text as the content of an element. XML has no way to write most control characters.
pub(super) fn escape(text: &str) -> String {
    let text =
        text.replace(|ch: char| ch.is_control() || matches!(ch, '\u{FFFE}' | '\u{FFFF}'), "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Stands in ids for a prefix that is known only once the whole scene is. No text holds it.
const PREFIX: char = '\u{1}';

/// A number from 0 up, to three places and with no needless digit.
pub(super) fn short(number: f32) -> String {
    let digits = ((f64::from(number) * 1e3).round() / 1e3).to_string();
    digits.strip_prefix("0.").map_or(digits.clone(), |fraction| format!(".{fraction}"))
}

/// Shows `animation`, or `still` to a reader who has asked for reduced motion. SMIL itself ignores that setting.
pub(super) fn unless_motion_is_reduced(animation: &str, still: &str) -> String {
    let swap = format!("#{PREFIX}-moving{{display:none}}#{PREFIX}-still{{display:inline}}");
    format!(
        r#"<style>@media (prefers-reduced-motion){{{swap}}}</style><g id="{PREFIX}-moving">{animation}</g><g id="{PREFIX}-still" display="none">{still}</g>"#
    )
}

/// Writes shapes, and defines what they share once.
pub(super) struct Writer {
    palette: Palette,
    stamps: Vec<(Rc<[Shape]>, String)>,
    definitions: Vec<String>,
}

impl Writer {
    pub(super) fn new(palette: Palette) -> Self {
        Self { palette, stamps: Vec::new(), definitions: Vec::new() }
    }

    pub(super) fn elements(&mut self, shapes: &[Shape]) -> Vec<String> {
        shapes.iter().map(|shape| self.element(shape)).collect()
    }

    /// Returns the id.
    fn define(&mut self, elements: &[String]) -> String {
        let id = format!("{PREFIX}{:x}", self.definitions.len());
        self.definitions.push(match elements {
            [only] => only.replacen(' ', &format!(r#" id="{id}" "#), 1),
            several => format!(r#"<g id="{id}">{}</g>"#, several.concat()),
        });
        id
    }

    fn element(&mut self, shape: &Shape) -> String {
        let color = self.palette.color(shape.ink);
        let mut paint = if shape.stroke > 0.0 {
            format!(
                r#"stroke="{color}" stroke-width="{}""#,
                short((shape.stroke * 1000.0).round() / 10.0)
            )
        } else {
            format!(r#"fill="{color}""#)
        };
        if shape.opacity < 1.0 {
            paint += &format!(r#" opacity="{}""#, short((shape.opacity * 100.0).round() / 100.0));
        }
        match &shape.form {
            Form::Path(segments) => format!(r#"<path d="{}" {paint}/>"#, path_data(segments)),
            Form::Circle { center, radius } => {
                format!(
                    r#"<circle cx="{}" cy="{}" r="{}" {paint}/>"#,
                    units(center.x),
                    units(center.y),
                    units(*radius)
                )
            }
            Form::Label { center, size, text, font } => {
                let x = units(center.x);
                let baseline = units(center.y + size * Form::HALF_CAP_HEIGHT);
                let size = (size * 100.0).ceil();
                let weight = match font {
                    Font::Bold => "",
                    Font::Plain => r#" font-weight="400""#,
                    Font::Mono => r#" font-weight="400" font-family="monospace""#,
                };
                format!(
                    r#"<text x="{x}" y="{baseline}" font-size="{size}"{weight} {paint}>{}</text>"#,
                    escape(text)
                )
            }
            Form::Stamp { shapes, corner, scale } => {
                let known = self.stamps.iter().find(|(known, _)| Rc::ptr_eq(known, shapes));
                let id = known.map(|(_, id)| id.clone()).unwrap_or_else(|| {
                    let elements = self.elements(shapes);
                    let id = self.define(&elements);
                    self.stamps.push((shapes.clone(), id.clone()));
                    id
                });
                let x = units(corner.x);
                let y = units(corner.y);
                format!(r##"<use href="#{id}" transform="translate({x} {y}) scale({scale:.4})"/>"##)
            }
        }
    }

    /// The layers, with references in place of the elements that several of them have.
    pub(super) fn share(&mut self, layers: &[Vec<String>]) -> Vec<String> {
        let mut users: HashMap<&str, Vec<usize>> = HashMap::new();
        for (i, layer) in layers.iter().enumerate() {
            layer.iter().for_each(|element| users.entry(element).or_default().push(i));
        }
        let mut ids = HashMap::new();
        let mut written = Vec::new();
        for layer in layers {
            let mut markup = String::new();
            // Neighbours that always appear together, such as a disc and its number, share a reference.
            for run in layer.chunk_by(|a, b| users[a.as_str()] == users[b.as_str()]) {
                if users[run[0].as_str()].len() == 1 {
                    markup += &run.concat();
                } else {
                    let id = ids.entry(run).or_insert_with(|| self.define(run));
                    markup += &format!(r##"<use href="#{id}"/>"##);
                }
            }
            written.push(markup);
        }
        written
    }

    /// The definitions and then `body`, with ids that differ from those of any other scene on a page.
    pub(super) fn finish(self, body: &str) -> String {
        let whole = format!("<defs>{}</defs>{body}", self.definitions.concat());
        whole.replace(PREFIX, &fingerprint(&whole))
    }
}

fn path_data(segments: &[Segment]) -> String {
    let mut data = String::new();
    let mut pen = Point::new(0.0, 0.0);
    for &segment in segments {
        let relative = |to: Point| (units(to.x) - units(pen.x), units(to.y) - units(pen.y));
        let (Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, to)) = segment;
        data += &match (segment, relative(to)) {
            (Segment::Move(_), (x, y)) => format!("m{x} {y}"),
            (Segment::Line(_), (x, 0)) => format!("h{x}"),
            (Segment::Line(_), (0, y)) => format!("v{y}"),
            (Segment::Line(_), (x, y)) => format!("l{x} {y}"),
            (Segment::Curve(via, _), (x, y)) => {
                format!("q{} {} {x} {y}", relative(via).0, relative(via).1)
            }
        };
        pen = to;
    }
    data.replace(" -", "-")
}
