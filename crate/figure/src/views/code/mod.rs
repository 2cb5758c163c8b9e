//! A recording: someone's own code, with its marbles wherever its variables put them.

mod listing;
use super::view::{Drawn, Request, Subject, View};
use crate::backdrop::grid_size;
use crate::options::Options;
use crate::skin::Skin;
use crate::text::unbroken;
use crate::{
    Beat, Caption, Chip, Diagram, Figure, Form, Ink, Panel, Point, Pose, Scene, Shape, step_at,
};
use i18n::{Lang, say};
use listing::Listing;
use puzzle::job::Job;
use puzzle::rules::{Color, Layout, Marble, Marbles, Pos};
use recording::{Cell, Recording};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The steps of an image of a long run, unless others are chosen.
const USUAL_STEPS: usize = 16;
/// A recording with no more steps than this is most likely an author's choice.
const SHORT: usize = 150;
/// A player scrolls through any number of variables, but an image has room for a few lines of them.
const MOST_VARIABLES: usize = 24;
/// In characters. About one line of an image.
const LONGEST_VARIABLE: usize = 40;
const COLORS: [Color; 2] = [Color::Red, Color::Blue];

pub(super) struct Code;

impl View for Code {
    fn draw(&self, request: Request) -> Job<Drawn> {
        Job::new(async { draw(request) })
    }

    fn file_name(&self, _: &Options) -> String {
        "code".into()
    }

    fn opening(&self, _: &Subject) -> Option<String> {
        None
    }

    /// Those that lead up to the fault, or else the start of the first tilt. A short recording is shown
    /// whole, and so is one with an author's sentences.
    fn usual_steps(&self, subject: &Subject) -> Option<RangeInclusive<usize>> {
        let Recording { steps, fault, notes, .. } =
            Recording::decode(&subject.options.recording).ok()?;
        if steps.len() <= SHORT
            || !notes.is_empty()
            || subject.options.captions.steps().next().is_some()
        {
            return Some(0..=steps.len() - 1);
        }
        let first_tilt = steps.iter().position(|step| step.starts_tilt).unwrap_or(0);
        let end = fault.map_or(first_tilt + USUAL_STEPS, |fault| fault.step);
        let end = end.min(steps.len() - 1);
        Some(end.saturating_sub(USUAL_STEPS)..=end)
    }

    /// One that has a sentence.
    fn is_eventful(&self, subject: &Subject, step: usize) -> bool {
        subject.figure.panels[0].scene.has_event(step)
    }

    /// The rest would be only the numbers of lines.
    fn most_told(&self) -> usize {
        1
    }

    fn legend(&self, subject: &Subject, step: usize) -> Vec<(String, Ink)> {
        let fault = Recording::decode(&subject.options.recording)
            .ok()
            .and_then(|recording| recording.fault);
        let has_rings = fault.is_some_and(|fault| fault.step == step && fault.right.is_some());
        has_rings.then(|| (say!(subject.lang, codeRings), Ink::Route)).into_iter().collect()
    }

    fn is_footnote_ours(&self) -> bool {
        false
    }

    fn footnote(&self, subject: &Subject, step: usize) -> Option<String> {
        let mut variables = subject.figure.panels[0].scene.caption(step).memory;
        let left_out = variables.len().saturating_sub(MOST_VARIABLES);
        if left_out > 0 {
            let (changed, others): (Vec<_>, _) =
                variables.into_iter().partition(|variable| variable.is_current);
            variables = changed.into_iter().chain(others).collect();
            variables.truncate(MOST_VARIABLES);
        }
        let mut listed: Vec<_> = variables.iter().map(describe_variable).collect();
        if left_out > 0 {
            listed.push(format!("+{left_out}"));
        }
        Some(listed.join(" · "))
    }
}

fn describe_variable(variable: &Chip) -> String {
    let mut text: String = variable.text.chars().take(LONGEST_VARIABLE).collect();
    if text.len() < variable.text.len() {
        text.push('…');
    }
    let mark = if variable.is_current { "▶" } else { "" };
    format!("{mark}{}", unbroken(&text, "\n"))
}

pub fn where_cut(recording: &Recording, lang: Lang) -> String {
    match recording.is_cut {
        [false, false] => String::new(),
        [true, false] => say!(lang, codeCutBefore),
        [false, true] => say!(lang, codeCutAfter),
        [true, true] => say!(lang, codeCutBoth),
    }
}

fn is_told(recording: &Recording, step: usize) -> bool {
    recording.notes.contains_key(&step) || recording.fault.is_some_and(|fault| fault.step == step)
}

fn draw(Request { options, .. }: Request) -> Drawn {
    let lang = options.lang;
    let recording =
        Rc::new(Recording::decode(&options.recording).map_err(|flaw| flaw.message(lang))?);
    let beat = |step: usize| {
        let is_told = is_told(&recording, step);
        Beat { direction: None, outcome: None, seconds: if is_told { 3.0 } else { 0.35 } }
    };
    let board = RecordedBoard {
        layout: recording.board().layout().clone(),
        recording: recording.clone(),
        lang,
        skin: options.skin.0,
    };
    Ok(Figure {
        lead: where_cut(&recording, lang),
        key_step: recording.fault.map_or(0, |fault| fault.step),
        beats: (1..recording.steps.len()).map(beat).collect(),
        panels: vec![Panel::plain(board), Panel::plain(Listing::new(recording))],
        diagram: Some(Diagram::Listing),
        ..Figure::default()
    })
}

/// The board alone, for a page that shows the code by itself.
pub fn board(recording: Recording) -> Figure {
    let layout = recording.board().layout().clone();
    let Options { lang, skin, .. } = Options::default();
    let board = RecordedBoard { layout, recording: Rc::new(recording), lang, skin: skin.0 };
    Figure { panels: vec![Panel::plain(board)], ..Figure::default() }
}

/// Two on one cell are set a little apart.
fn poses(marbles: &[Marble]) -> Vec<Pose> {
    let is_shared = matches!(marbles, [blue, red] if blue.pos == red.pos);
    let pose = |marble: &Marble| {
        let aside = if marble.color == Color::Red { -0.16 } else { 0.16 };
        let aside = if is_shared { Point::new(aside, aside) } else { Point::ZERO };
        Pose::resting(marble.color, Point::center(marble.pos) + aside)
    };
    marbles.iter().flat_map(pose).collect()
}

/// The marbles wherever a program's variables put them, even in a wall or on each other.
struct RecordedBoard {
    recording: Rc<Recording>,
    layout: Layout,
    lang: Lang,
    skin: &'static dyn Skin,
}

impl RecordedBoard {
    fn step(&self, step: usize) -> &recording::Step {
        &self.recording.steps[step.min(self.recording.steps.len() - 1)]
    }

    /// Blue first, and without any that is off the board.
    fn marbles(&self, cells: [Option<Cell>; 2]) -> Vec<Marble> {
        let within = |at: i32, count| usize::try_from(at).ok().filter(|&at| at < count);
        let marble = |(cell, color): (Option<Cell>, Color)| {
            let [row, col] = cell?;
            Some(Marble {
                pos: Pos::new(within(row, self.layout.rows())?, within(col, self.layout.cols())?),
                color,
            })
        };
        cells.into_iter().zip(COLORS).rev().filter_map(marble).collect()
    }

    fn held(&self, step: usize) -> Vec<Marble> {
        self.marbles(self.step(step).marbles.map(|held| Some(held?.cell)))
    }
}

impl Scene for RecordedBoard {
    fn size(&self) -> Point {
        grid_size(&self.layout)
    }

    fn has_event(&self, step: usize) -> bool {
        is_told(&self.recording, step)
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.skin.level_board(&self.layout)
    }

    /// The side that the tilt goes to, and at the fault a ring wherever the rules put a marble.
    fn overlay(&self, step: usize, _: bool) -> Vec<Shape> {
        let fault = self.recording.fault.filter(|fault| fault.step == step);
        let mut shapes = Vec::new();
        let faulty = fault.and_then(|fault| {
            puzzle::rules::Direction::ALL.get(usize::from(fault.tilt?.1)).copied()
        });
        if let Some(direction) = faulty.or(self.step(step).direction()) {
            self.skin.low_side(&self.layout, direction, true, &mut shapes);
        }
        for Marble { pos, color } in self
            .marbles(fault.and_then(|right| right.right).map_or([None; 2], |right| right.map(Some)))
        {
            let center = Point::center(pos);
            let radius = if color == Color::Red { 0.46 } else { 0.41 };
            shapes.push(Form::circle(center, radius).stroke(color.into(), 0.06));
            shapes.push(
                Form::label(center, 0.38, char::from(color.letter()).into()).fill(color.into()),
            );
        }
        shapes
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let mut poses = poses(&self.held(step_at(time)));
        self.skin.dress(&mut poses);
        poses
    }

    fn caption(&self, at: usize) -> Caption {
        let recording = &self.recording;
        let step = self.step(at);
        let lang = self.lang;
        let place = |(held, color): (Option<recording::TrackedMarble>, Color)| {
            let names = &recording.texts[held?.names];
            let cell = recording.spell(held?.cell);
            let letter = char::from(color.letter());
            Some(if names.is_empty() {
                format!("{letter} {cell}")
            } else {
                format!("{letter} {names} = {cell}")
            })
        };
        let earlier = recording.steps[..at.min(recording.steps.len())]
            .iter()
            .rfind(|earlier| earlier.depth == step.depth);
        let variable = |text: &usize| Chip {
            text: recording.texts[*text].clone(),
            is_current: earlier.is_some_and(|earlier| !earlier.variables.contains(text)),
        };
        let is_at_fault = recording.fault.is_some_and(|fault| fault.step == at);
        let fault = if is_at_fault { recording.describe_fault(lang) } else { None };
        let sentence = recording.notes.get(&at).cloned().or(fault.map(|(_, sentence)| sentence));
        let mut marbles = Marbles::default();
        self.held(at).into_iter().for_each(|marble| marbles.insert(marble));
        Caption {
            sentence: sentence.unwrap_or_else(|| say!(lang, codeLine, line = step.line)),
            rows: self.layout.draw(&marbles),
            positions: step
                .marbles
                .into_iter()
                .zip(COLORS)
                .filter_map(place)
                .collect::<Vec<_>>()
                .join("\n"),
            is_authors: recording.notes.contains_key(&at),
            memory: step.variables.iter().map(variable).collect(),
            ..Caption::default()
        }
    }
}
