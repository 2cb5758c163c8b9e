//! Which steps an image shows, and how.

use super::frame::tree_room;
use crate::Diagram;
use crate::options::ImageLayout;
use crate::views::Subject;
use i18n::say;
use std::collections::BTreeSet;

/// The panels of a search's sheet, unless its steps are chosen.
const SEARCH_PANELS: usize = 3;
/// The most rows that two runs have in a sheet as wide as a blog's column.
pub(super) const COMPARED_STEPS: usize = 6;

pub(super) struct Range {
    pub(super) layout: ImageLayout,
    /// In order, and never empty.
    pub(super) steps: Vec<usize>,
}

impl Range {
    /// A tree is then laid out for the last of the steps.
    pub(super) fn new(subject: &mut Subject) -> Result<Self, String> {
        let lang = subject.lang;
        let last = subject.figure.beats.len();
        let options = &subject.options;
        let step = options.step.map(|step| step.ceil() as u32);
        let usual_layout = if step.is_some() { ImageLayout::Still } else { ImageLayout::Animation };
        let layout = options.layout.unwrap_or(usual_layout);
        let check = |name, step: Option<u32>| {
            step.map(|step| subject.check_step(name, step as usize)).transpose()
        };
        let (from, to) = match layout {
            ImageLayout::Still => (None, check("step", step)?),
            _ => (check("from", options.from)?, check("to", options.to)?),
        };
        let usual = subject.view.usual_steps(subject).filter(|_| from.or(to).is_none());
        let has_diagram = subject.figure.diagram.is_some();
        let end = to.unwrap_or_else(|| {
            if let Some(usual) = &usual {
                *usual.end()
            } else if subject.is_hidden {
                0
            } else if subject.figure.diagram == Some(Diagram::BesideBoard) {
                clear_end(subject)
            } else {
                last
            }
            .max(from.unwrap_or(0))
        });
        let steps: Vec<_> = match (layout, from) {
            (ImageLayout::Still, _) => vec![end],
            (ImageLayout::Sheet, _) if usual.is_some() => {
                (end.saturating_sub(SEARCH_PANELS - 1)..=end).collect()
            }
            (ImageLayout::Sheet, None) if has_diagram && to.is_none() && end > 0 => {
                level_ends(subject, end)
            }
            (ImageLayout::Sheet, None) if subject.figure.is_comparison() && to.is_none() => {
                key_steps(subject, end)
            }
            _ => usual.unwrap_or(from.unwrap_or(0)..=end).collect(),
        };
        if steps.is_empty() {
            return Err(say!(lang, errorImageRange, from = from.unwrap_or(0), to = end));
        }
        if has_diagram {
            subject.figure.panels[1].scene.grow_to(end);
        }
        Ok(Self { layout: if steps.len() == 1 { ImageLayout::Still } else { layout }, steps })
    }

    pub(super) fn ends(&self) -> [usize; 2] {
        [self.steps[0], self.steps[self.steps.len() - 1]]
    }
}

/// The last step at which the tree can be read.
fn clear_end(subject: &mut Subject) -> usize {
    let tree = &mut subject.figure.panels[1].scene;
    tree.fit(tree_room(usize::MAX));
    tree.last_clear_step()
}

/// Of two long runs: the start, the steps at which they part, and the end of each.
fn key_steps(subject: &Subject, end: usize) -> Vec<usize> {
    if end < COMPARED_STEPS {
        return (0..=end).collect();
    }
    let caption = |panel: usize, step| subject.figure.panels[panel].scene.caption(step);
    let parting =
        (1..end).find(|&step| caption(0, step).rows != caption(1, step).rows).unwrap_or(end);
    let shorter = caption(0, end).moves.len().min(caption(1, end).moves.len());
    Vec::from_iter(BTreeSet::from([0, parting - 1, parting, shorter, end]))
}

/// The ends of a few levels, evenly spread.
fn level_ends(subject: &Subject, end: usize) -> Vec<usize> {
    let ends: Vec<_> =
        subject.figure.levels.iter().copied().filter(|&step| step < end).chain([end]).collect();
    let mut chosen: Vec<_> =
        (1..=SEARCH_PANELS).map(|i| ends[(i * ends.len()).div_ceil(SEARCH_PANELS) - 1]).collect();
    chosen.dedup();
    chosen
}
