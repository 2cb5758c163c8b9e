//! Shapes as SVG elements, written tightly. A cell is 100 units, so whole numbers are enough.

use crate::figure::{Form, Palette, Point, Segment, Shape};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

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

pub(super) fn element(shape: &Shape, palette: &Palette) -> String {
    let color = palette.color(shape.ink);
    let mut paint = match units(shape.stroke) {
        0 => format!(r#"fill="{color}""#),
        width => format!(r#"stroke="{color}" stroke-width="{width}""#),
    };
    if shape.opacity < 1.0 {
        paint += &format!(r#" opacity=".{:02}""#, units(shape.opacity));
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
        Form::Label { center, size, text } => {
            let (x, baseline) = (units(center.x), units(center.y + size * Form::HALF_CAP_HEIGHT));
            format!(
                r#"<text x="{x}" y="{baseline}" font-size="{}" {paint}>{}</text>"#,
                units(*size),
                escape(text)
            )
        }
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

/// Elements that several layers use, each defined once.
pub(super) struct Library<'a> {
    /// The layers that each element is in.
    users: HashMap<&'a str, Vec<usize>>,
    ids: HashMap<&'a [String], String>,
    /// Keeps the ids of two pictures apart when both are pasted into one page.
    prefix: String,
    pub(super) definitions: String,
}

impl<'a> Library<'a> {
    pub(super) fn new(layers: &'a [Vec<String>]) -> Self {
        let mut users: HashMap<&str, Vec<usize>> = HashMap::new();
        for (i, layer) in layers.iter().enumerate() {
            layer.iter().for_each(|element| users.entry(element).or_default().push(i));
        }
        let mut hasher = DefaultHasher::new();
        layers.hash(&mut hasher);
        let prefix = hasher.finish().to_le_bytes()[..3]
            .iter()
            .map(|byte| char::from(b'a' + byte % 26))
            .collect();
        Self { users, ids: HashMap::new(), prefix, definitions: String::new() }
    }

    /// The layer, with references in place of what it shares.
    pub(super) fn refer(&mut self, layer: &'a [String]) -> String {
        let mut markup = String::new();
        // Neighbours that always appear together, such as a disc and its number, share a reference.
        for run in layer.chunk_by(|a, b| self.users[a.as_str()] == self.users[b.as_str()]) {
            if self.users[run[0].as_str()].len() == 1 {
                markup += &run.concat();
                continue;
            }
            let next = self.ids.len();
            let id = self.ids.entry(run).or_insert_with(|| {
                self.definitions +=
                    &format!(r#"<g id="{}{next:x}">{}</g>"#, self.prefix, run.concat());
                format!("{}{next:x}", self.prefix)
            });
            markup += &format!(r##"<use href="#{id}"/>"##);
        }
        markup
    }
}
