//! Which steps an image shows, and how.

use super::frame::tree_room;
use super::subject::{Kind, Subject};
use crate::words::say;

/// The panels of a search's sheet, unless its steps are chosen.
const SEARCH_PANELS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Animation,
    Still,
    Sheet,
}

pub(super) struct Range {
    pub(super) layout: Layout,
    /// In order, and never empty.
    pub(super) steps: Vec<usize>,
}

impl Range {
    /// A tree is then laid out for the last of the steps.
    pub(super) async fn new(subject: &mut Subject) -> Result<Self, String> {
        let (lang, last) = (subject.lang, subject.figure.beats.len());
        let read = |name: &str| match subject.option(name) {
            given if given.is_empty() => Ok(None),
            given => subject.read_step(name, &given).map(Some),
        };
        let layout = match subject.option("layout").as_str() {
            "still" => Layout::Still,
            "sheet" => Layout::Sheet,
            _ => Layout::Animation,
        };
        let (from, to) = match layout {
            Layout::Still => (None, read("step")?),
            _ => (read("from")?, read("to")?),
        };
        let is_search = matches!(subject.kind, Kind::Search(_));
        let end = to.unwrap_or_else(|| {
            if subject.is_hidden {
                0
            } else if is_search {
                clear_end(subject)
            } else {
                last
            }
            .max(from.unwrap_or(0))
        });
        let steps: Vec<_> = match (layout, from) {
            (Layout::Still, _) => vec![end],
            (Layout::Sheet, None) if is_search && to.is_none() && end > 0 => {
                level_ends(subject, end)
            }
            _ => (from.unwrap_or(0)..=end).collect(),
        };
        if steps.is_empty() {
            return Err(say!(lang, errorImageRange, from = from.unwrap_or(0), to = end));
        }
        if is_search {
            subject.redraw(end).await?;
        }
        Ok(Self { layout: if steps.len() == 1 { Layout::Still } else { layout }, steps })
    }

    pub(super) fn ends(&self) -> [usize; 2] {
        [self.steps[0], self.steps[self.steps.len() - 1]]
    }
}

/// The last step at which the tree can be read.
fn clear_end(subject: &mut Subject) -> usize {
    let tree = &mut subject.figure.panels[1].picture;
    tree.fit(tree_room(usize::MAX));
    tree.last_clear_step()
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
