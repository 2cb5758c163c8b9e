//! A view as an image that speaks for itself: its verdict, its scenes and their sentences.

mod description;
mod frame;
mod margins;
mod pace;
mod page;
mod range;
mod subject;
#[cfg(test)]
mod tests;
mod words;

use crate::options::{ImageLayout, Options, Theme};
use crate::views::Subject;
use crate::{Beat, Caption, Palette, Point, Pose, Relief, Scene, Shape};
pub(crate) use description::fingerprint;
use i18n::Lang;
use page::Page;
use puzzle::rules::Board;
use range::Range;
use serde::Serialize;
use tsify::Tsify;
use words::Words;

/// In pixels. It suits a blog's column, on a desktop too.
const USUAL_SIDE: f32 = 480.0;
/// Safari's canvases stop at this many pixels.
const LARGEST_AREA: f32 = 4096.0 * 4096.0;
/// Chromium's stop at twice this.
const LARGEST_SIDE: f32 = 16384.0;

pub struct Image {
    pub info: ImageInfo,
    pub lang: Lang,
    subject: Subject,
    page: Page,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ImageInfo {
    /// For a file. It has no extension.
    pub name: String,
    pub alt: String,
    /// The view's last step.
    pub last: usize,
    /// The steps that are shown.
    pub steps: Vec<usize>,
    /// Of an animation: the time, in its beats, of the frame that makes its point.
    pub poster: usize,
    /// Of an animation: for each step after the first, one of motion and one of rest.
    pub(crate) beats: Vec<Beat>,
    /// Seconds that it rests at its start, and at its end.
    pub(crate) rests: [f32; 2],
    boards: Vec<BoardBox>,
}

/// Where an image has a board, in parts of its width and height.
#[derive(Clone, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BoardBox {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
    /// That it stands at, unless it moves.
    step: Option<usize>,
}

/// `boards` isn't empty. `max_states` bounds the search for a board's answer.
pub async fn draw(
    boards: Vec<Board>,
    options: Options,
    max_states: Option<usize>,
) -> Result<Image, String> {
    let mut subject = Subject::new(boards, options, max_states).await?;
    let range = Range::new(&mut subject)?;
    let page = Page::new(&mut subject, &range).await?;

    let moving = if range.layout == ImageLayout::Animation { &range.steps[1..] } else { &[] };
    let beats =
        range.pace.beats(moving.iter().map(|step| subject.figure.beats[step - 1]).collect());
    let key = moving.iter().position(|&step| step == subject.figure.key_step);
    let info = ImageInfo {
        name: description::file_name(&subject, &range),
        alt: description::alternative_text(&subject, &range),
        last: subject.figure.beats.len(),
        poster: key.map_or(0, |before| 2 * (before + 1)),
        beats,
        rests: range.pace.rests(),
        boards: page.boards.clone(),
        steps: range.steps,
    };
    Ok(Image { info, lang: subject.lang, subject, page })
}

impl Image {
    /// Its width and height: as wide as was asked, or with the longer side at `size`, or else the usual. `density` multiplies any.
    pub fn pixels(&self, density: f32) -> [u32; 2] {
        let Options { width, size, .. } = self.subject.options;
        let own = self.page.size;
        let longer = own.x.max(own.y);
        let is_one_board = self.info.boards.len() == 1 && self.subject.figure.diagram.is_none();
        let scale = match (width, size) {
            (Some(width), _) => width as f32 / own.x,
            (None, Some(size)) => size as f32 / longer,
            (None, None) if is_one_board => USUAL_SIDE / longer,
            // A sheet with many columns is wider.
            (None, None) => (USUAL_SIDE / own.x).max(1.0),
        };
        let most = (LARGEST_AREA / (own.x * own.y)).sqrt().min(LARGEST_SIDE / longer);
        [own.x, own.y].map(|side| (side * (scale * density).min(most)).round().max(1.0) as u32)
    }

    pub fn palette(&self) -> Palette {
        Palette::new(self.subject.options.theme == Theme::Dark)
    }

    pub fn speed(&self) -> f32 {
        self.subject.options.playing_speed()
    }

    /// The figure's time at a time of the animation, in which every other beat is a rest.
    fn figure_time(&self, time: f32) -> f32 {
        let beat = time.ceil() as usize;
        let progress = time - (time.ceil() - 1.0);
        self.step_of(beat) as f32 - if beat.is_multiple_of(2) { 0.0 } else { 1.0 - progress }
    }

    fn step_of(&self, beat: usize) -> usize {
        self.info.steps[beat.div_ceil(2).min(self.info.steps.len() - 1)]
    }

    /// What lies over the backdrop while an animation is at rest: its point, or else its end.
    pub(crate) fn at_rest(&self) -> Vec<Shape> {
        let Some(frame) = &self.page.moving else { return Vec::new() };
        let step = self.step_of(if self.info.poster > 0 {
            self.info.poster
        } else {
            self.info.beats.len()
        });
        self.page.scaled(frame.at_rest(&self.subject, step, &Words::at(&self.subject, step, true)))
    }

    /// What lies over the marbles during a beat.
    pub fn foreground(&self, beat: usize) -> Vec<Shape> {
        let frame = self.page.moving.as_ref();
        let shapes = frame.map(|frame| frame.foreground(&self.subject, self.step_of(beat)));
        self.page.scaled(shapes.unwrap_or_default())
    }
}

impl Scene for Image {
    fn size(&self) -> Point {
        self.page.size * self.page.scale
    }

    fn backdrop(&self) -> Vec<Shape> {
        self.page.scaled(self.page.shapes.clone())
    }

    fn reliefs(&self) -> Vec<Relief> {
        let scaled = |Relief { shapes, height, board }| Relief {
            shapes: self.page.scaled(shapes),
            height: height * self.page.scale,
            board,
        };
        self.page.moving.iter().flat_map(|frame| frame.reliefs()).map(scaled).collect()
    }

    fn lean(&self, board: usize, time: f32) -> Point {
        self.subject.figure.panels[board].scene.lean(0, self.figure_time(time))
    }

    fn overlay(&self, beat: usize, _: bool) -> Vec<Shape> {
        let step = self.step_of(beat);
        let frame = self.page.moving.as_ref();
        let is_settled = beat.is_multiple_of(2);
        let words = || Words::at(&self.subject, step, is_settled);
        let shapes = frame.map(|frame| frame.overlay(&self.subject, step, is_settled, &words()));
        self.page.scaled(shapes.unwrap_or_default())
    }

    fn poses(&self, time: f32) -> Vec<Pose> {
        let poses = self
            .page
            .moving
            .iter()
            .flat_map(|frame| frame.poses(&self.subject, self.figure_time(time)));
        let by = self.page.scale;
        poses
            .map(|pose| Pose { center: pose.center * by, scale: pose.scale * by, ..pose })
            .collect()
    }

    fn caption(&self, _: usize) -> Caption {
        Caption::default()
    }
}
