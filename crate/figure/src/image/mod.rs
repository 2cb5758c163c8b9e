//! A view as an image that speaks for itself: its verdict, its scenes and their sentences.

mod frame;
mod margins;
mod pace;
mod page;
mod range;
mod subject;
#[cfg(test)]
mod tests;

use crate::options::{ImageLayout, Options, Theme};
use crate::views::Subject;
use crate::{Beat, Caption, Mark, Palette, Point, Pose, Relief, Scene, Shape};
use i18n::{Lang, say};
use pace::Pace;
use page::Page;
use puzzle::rules::Board;
use range::Range;
use serde::Serialize;
use tsify::Tsify;

/// Safari's canvases stop at 4096×4096.
const LARGEST_SIDE: f32 = 4096.0;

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
    pub(crate) alt: String,
    /// The view's last step.
    pub last: usize,
    /// The steps that are shown.
    pub steps: Vec<usize>,
    /// What is said at each of them, unless it has a caption.
    pub sentences: Vec<String>,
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

/// `max_states` bounds the search for the board's answer.
pub async fn draw(
    board: Board,
    options: Options,
    max_states: Option<usize>,
) -> Result<Image, String> {
    let mut subject = Subject::new(board, options.clone(), max_states).await?;
    let mut range = Range::new(&mut subject)?;
    let pace = Pace::new(options.duration);
    if range.layout == ImageLayout::Animation {
        let is_marked = |step| options.marks.iter().any(|mark| mark.step() == Some(step));
        range.steps =
            pace.choose(range.steps, |step| subject.caption(step).is_some() || is_marked(step));
    }
    let page = Page::new(&mut subject, &range, options.width.is_some()).await?;

    let moving = range.steps.iter().skip(1).filter(|_| range.layout == ImageLayout::Animation);
    let beats = pace.beats(moving.map(|step| subject.figure.beats[step - 1]).collect());
    let sentences = range.steps.iter().map(|&step| subject.sentence(step)).collect();
    let info = ImageInfo {
        name: file_name(&subject, &range),
        alt: alternative_text(&subject, &range),
        last: subject.figure.beats.len(),
        steps: range.steps,
        sentences,
        beats,
        rests: pace.rests(),
        boards: page.boards.clone(),
    };
    Ok(Image { info, lang: options.lang, subject, page })
}

/// For example "marble-escape-6x7-moves-sheet-0-4-kqzt". The letters differ with anything else in it.
fn file_name(subject: &Subject, range: &Range) -> String {
    let layout = subject.board.layout();
    let [first, last] = range.ends();
    let steps = match range.layout {
        ImageLayout::Still => format!("step-{last}"),
        ImageLayout::Sheet => format!("sheet-{first}-{last}"),
        ImageLayout::Animation => format!("{first}-{last}"),
    };
    let captions: Vec<_> = range.steps.iter().map(|&step| subject.caption(step)).collect();
    let options = &subject.options;
    let settings = (
        subject.is_hidden,
        options.has_coordinates(),
        options.order,
        options.variant,
        &options.recording,
        options.route,
        options.theme,
        (
            &options.marks,
            &options.heading,
            options.bare,
            options.skin.name(),
            &options.axes,
            options.duration,
        ),
    );
    let rest = format!(
        "{} {settings:?} {captions:?} {:?} {:?} {:?}",
        subject.board, subject.problem, subject.lang, subject.moves
    );
    format!(
        "marble-escape-{}x{}-{}-{steps}-{}",
        layout.rows(),
        layout.cols(),
        subject.view.file_name(&subject.options),
        fingerprint(&rest)
    )
}

fn alternative_text(subject: &Subject, range: &Range) -> String {
    let lang = subject.lang;
    let layout = subject.board.layout();
    let [_, last] = range.ends();
    let mut parts = vec![
        say!(lang, imageAlt, rows = layout.rows(), cols = layout.cols()),
        subject.heading().unwrap_or(&subject.figure.title).clone(),
    ];
    parts.extend(
        subject
            .badge(last)
            .filter(|_| !(subject.options.is_bare() && subject.is_hidden))
            .map(|badge| badge.text),
    );
    parts.extend([subject.output.clone(), subject.figure.lead.clone()]);
    parts.extend(subject.figure.panels.iter().map(|panel| panel.heading.clone()));
    let left_out = range.steps.len().saturating_sub(subject.view.most_told());
    let told = range.steps[left_out..]
        .iter()
        .map(|&step| subject.caption(step).unwrap_or_else(|| subject.sentence(step)));
    parts.extend((left_out > 0).then(|| "…".into()).into_iter().chain(told));
    parts.extend(subject.annotations.marks.iter().filter_map(|mark| match mark {
        Mark::Label { label: [row, col], text, step }
            if step.is_none_or(|step| range.steps.contains(&step)) =>
        {
            Some(format!("({row}, {col}): {text}"))
        }
        _ => None,
    }));
    let closed = |part: &str| {
        format!("{part}{}", if part.ends_with(['.', '!', '?', '…', ')']) { "" } else { "." })
    };
    let words = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).map(closed);
    words.collect::<Vec<_>>().join(" ").replace('\n', " ")
}

/// Four letters that stand for `text`, and are the same on every platform (FNV-1a).
pub(super) fn fingerprint(text: &str) -> String {
    let hash = text
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (0..4).map(|i| char::from(b'a' + (hash / 26_u32.pow(i) % 26) as u8)).collect()
}

impl Image {
    /// Its width and height: as wide as was asked, or with the longer side at `size`, or else at `density` times its own size.
    pub fn pixels(&self, density: f32) -> [u32; 2] {
        let Options { width, size, .. } = self.subject.options;
        let own = self.page.size;
        let longer = own.x.max(own.y);
        let wanted = match (width, size) {
            (Some(width), _) => (width as f32 * longer / own.x).min(2.0 * LARGEST_SIDE),
            (None, Some(size)) => size as f32,
            (None, None) => (longer * density).min(LARGEST_SIDE),
        };
        [own.x, own.y].map(|side| (side * wanted / longer).round().max(1.0) as u32)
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

    /// What lies over the backdrop once an animation has ended.
    pub(crate) fn ending(&self) -> Vec<Shape> {
        let frame = self.page.moving.as_ref();
        let last = self.step_of(self.info.beats.len());
        self.page.scaled(frame.map(|frame| frame.at_rest(&self.subject, last)).unwrap_or_default())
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
        let shapes = frame.map(|frame| frame.overlay(&self.subject, step, beat.is_multiple_of(2)));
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
