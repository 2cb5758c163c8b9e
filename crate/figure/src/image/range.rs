//! Which steps an image shows, and how.

use super::frame::fit_diagram;
use super::pace::Pace;
use super::page::inner_width;
use crate::Diagram;
use crate::options::{ImageLayout, Options};
use crate::views::Subject;
use i18n::say;

/// The frames of a search's sheet, unless its steps are chosen. Each is as high as a phone's screen.
const DIAGRAM_FRAMES: usize = 3;
/// The most rows that two runs have in a sheet before only their turning points are shown.
const COMPARED_STEPS: usize = 6;

pub(super) struct Range {
    pub(super) layout: ImageLayout,
    /// In order, and never empty.
    pub(super) steps: Vec<usize>,
    /// Whether an animation leaves out steps that its author didn't choose to.
    pub(super) is_shortened: bool,
    pub(super) pace: Pace,
}

fn layout_of(options: &Options) -> ImageLayout {
    match options.layout {
        Some(chosen) => chosen,
        None if !options.steps.is_empty() => ImageLayout::Sheet,
        None if options.step.is_some() => ImageLayout::Still,
        None => ImageLayout::Animation,
    }
}

impl Range {
    /// A tree is then laid out for the last of the steps.
    pub(super) fn new(subject: &mut Subject) -> Result<Self, String> {
        let layout = layout_of(&subject.options);
        let usual = usual_steps(subject);
        let options = &subject.options;
        if layout != ImageLayout::Sheet && !options.steps.is_empty() {
            return Err(say!(subject.lang, errorImageSteps));
        }
        let chosen = chosen_steps(subject, layout, usual[usual.len() - 1])?;
        let is_chosen = chosen.is_some();
        let mut steps = match (chosen, layout) {
            (Some(chosen), _) => chosen,
            (None, ImageLayout::Still) => vec![key_step(subject, &usual)],
            (None, ImageLayout::Sheet) => eventful_steps(subject, usual),
            (None, ImageLayout::Animation) => usual,
        };

        let mut pace = Pace::new(options.duration);
        // An author who has cut a recording has chosen its steps.
        let is_whole = is_chosen || subject.figure.diagram == Some(Diagram::Listing);
        if layout == ImageLayout::Animation && is_whole && !pace.make_room(steps.len()) {
            let seconds = Pace::least_seconds(steps.len());
            return Err(say!(subject.lang, errorImageTooQuick, count = steps.len(), seconds));
        }
        if layout == ImageLayout::Animation {
            steps = pace.choose(steps, |step| subject.is_told(step));
        }
        let is_part = steps.len() <= subject.figure.beats.len() && !is_chosen && !subject.is_hidden;
        let is_shortened = layout == ImageLayout::Animation && is_part;
        let layout = if steps.len() == 1 { ImageLayout::Still } else { layout };
        let range = Self { layout, steps, is_shortened, pace };
        if subject.figure.diagram.is_some() {
            subject.figure.panels[1].scene.grow_to(range.last());
        }
        Ok(range)
    }

    pub(super) fn last(&self) -> usize {
        self.steps[self.steps.len() - 1]
    }
}

/// All of them, unless they are a secret or too many to read.
fn usual_steps(subject: &mut Subject) -> Vec<usize> {
    if let Some(usual) = subject.view.usual_steps(subject) {
        return usual.collect();
    }
    let end = if subject.is_hidden {
        0
    } else if subject.figure.diagram == Some(Diagram::Tree) {
        fit_diagram(subject, inner_width(&subject.options), usize::MAX);
        subject.figure.panels[1].scene.last_clear_step()
    } else {
        subject.figure.beats.len()
    };
    (0..=end).collect()
}

fn chosen_steps(
    subject: &Subject,
    layout: ImageLayout,
    usual_end: usize,
) -> Result<Option<Vec<usize>>, String> {
    let options = &subject.options;
    let check = |name, step: Option<u32>| {
        step.map(|step| subject.check_step(name, step as usize)).transpose()
    };
    if layout == ImageLayout::Still {
        let step = check("step", options.step.map(|step| step.ceil() as u32))?;
        return Ok(step.map(|step| vec![step]));
    }
    if let Some(&last) = options.steps.last() {
        subject.check_step("steps", last)?;
        return Ok(Some(options.steps.clone()));
    }
    let [from, to] = match [check("from", options.from)?, check("to", options.to)?] {
        [None, None] => return Ok(None),
        [from, to] => [from.unwrap_or(0), to.unwrap_or(usual_end.max(from.unwrap_or(0)))],
    };
    if from > to {
        return Err(say!(subject.lang, errorImageRange, from, to));
    }
    Ok(Some((from..=to).collect()))
}

fn key_step(subject: &Subject, usual: &[usize]) -> usize {
    let key = subject.figure.key_step;
    if key > 0 && usual.contains(&key) { key } else { usual[usual.len() - 1] }
}

/// Of `usual`: those at which something happens, and those that the author speaks of.
fn eventful_steps(subject: &Subject, usual: Vec<usize>) -> Vec<usize> {
    let figure = &subject.figure;
    let end = usual[usual.len() - 1];
    let is_eventful = |step: usize| subject.view.is_eventful(subject, step);
    let ours = match figure.diagram {
        Some(Diagram::Listing) => {
            let told: Vec<_> = usual.iter().copied().filter(|&step| is_eventful(step)).collect();
            if told.is_empty() {
                (end.saturating_sub(DIAGRAM_FRAMES - 1)..=end).collect()
            } else {
                told
            }
        }
        Some(_) => level_ends(subject, end),
        None if figure.is_comparison() && end >= COMPARED_STEPS => turning_points(subject, end),
        None => usual
            .iter()
            .copied()
            .filter(|&step| step == 0 || step == end || is_eventful(step))
            .collect(),
    };
    usual.into_iter().filter(|&step| ours.contains(&step) || subject.is_told(step)).collect()
}

/// Of two long runs: the start, the steps at which they part, and the end of each.
fn turning_points(subject: &Subject, end: usize) -> Vec<usize> {
    let caption = |panel: usize, step| subject.figure.panels[panel].scene.caption(step);
    let parting =
        (1..end).find(|&step| caption(0, step).rows != caption(1, step).rows).unwrap_or(end);
    let shorter = caption(0, end).moves.len().min(caption(1, end).moves.len());
    vec![0, parting - 1, parting, shorter, end]
}

/// The ends of a few levels, evenly spread.
fn level_ends(subject: &Subject, end: usize) -> Vec<usize> {
    let earlier = subject.figure.levels.iter().copied().filter(|&step| step < end);
    let ends: Vec<_> = earlier.chain([end]).collect();
    (1..=DIAGRAM_FRAMES)
        .map(|frame| ends[(frame * ends.len()).div_ceil(DIAGRAM_FRAMES) - 1])
        .collect()
}
