//! What an image says at one step, under each board and then across them all.

use crate::text::{Block, Type, unbroken};
use crate::views::Subject;
use crate::{Caption, Ink};

/// In pixels of a page 400 wide. Shown 360 wide, even the quiet words are then over 12.
pub(super) const BODY: f32 = 15.0;
pub(super) const QUIET: f32 = 13.5;

#[derive(Default)]
pub(super) struct Words {
    /// For each panel of a comparison: its positions, and its sentence.
    pub(super) under: Vec<[String; 2]>,
    positions: String,
    sentence: String,
    /// Whether the sentence is the author's.
    is_own: bool,
    footnote: String,
}

impl Words {
    /// Until it `is_settled`, a sentence doesn't give the tilt's ending away.
    pub(super) fn at(subject: &Subject, step: usize, is_settled: bool) -> Self {
        let Subject { figure, view, options, .. } = subject;
        let caption = |panel: usize| figure.panels[panel].scene.caption(step);
        let first = caption(0);
        let own = subject.caption(step).or(first.is_authors.then(|| first.sentence.clone()));
        let mut words =
            Self { is_own: own.is_some(), sentence: own.unwrap_or_default(), ..Self::default() };
        if !options.is_bare() || !view.is_footnote_ours() {
            words.footnote = view.footnote(subject, step).unwrap_or_default();
        }
        if options.is_bare() {
            return words;
        }

        let is_told = !words.is_own && view.has_sentences();
        let pending = |caption: &Caption| {
            (!is_settled && !caption.under_way.is_empty()).then(|| caption.under_way.clone())
        };
        if !figure.is_comparison() {
            if is_told {
                words.sentence = pending(&first).unwrap_or_else(|| subject.sentence(step));
            }
            words.positions = first.positions;
            return words;
        }
        for caption in (0..figure.panels.len()).map(caption) {
            let sentence =
                if is_told { pending(&caption).unwrap_or(caption.sentence) } else { String::new() };
            words.under.push([caption.positions, sentence]);
        }
        // What holds for every board is said once.
        if is_told && words.under.iter().all(|[_, sentence]| *sentence == words.under[0][1]) {
            for [_, sentence] in &mut words.under {
                words.sentence = std::mem::take(sentence);
            }
        }
        words
    }

    /// Drops those of our sentences that are in `said`, and adds the others to it.
    pub(super) fn unless_said(mut self, said: &mut Vec<String>) -> Self {
        let ours = (!self.is_own).then_some(&mut self.sentence);
        for sentence in self.under.iter_mut().map(|[_, sentence]| sentence).chain(ours) {
            if said.contains(sentence) {
                sentence.clear();
            } else {
                said.push(sentence.clone());
            }
        }
        self
    }

    pub(super) fn under(&self, panel: usize, width: f32) -> Block {
        let blank = [String::new(), String::new()];
        let [positions, sentence] = self.under.get(panel).unwrap_or(&blank);
        set(positions, sentence, width)
    }

    pub(super) fn across(&self, width: f32) -> Block {
        let footnote = Type::plain(QUIET, Ink::Route).wrap(&self.footnote, width);
        set(&self.positions, &self.sentence, width).and(footnote)
    }
}

fn set(positions: &str, sentence: &str, width: f32) -> Block {
    /// Half of a page. A narrower column takes smaller type, or it would have a word to a line.
    const NARROW: f32 = 200.0;
    let size = if width < NARROW { QUIET } else { BODY };
    let positions = Type::plain(QUIET, Ink::Route).wrap(&unbroken(positions, " · "), width);
    positions.and(Type::plain(size, Ink::Text).wrap(sentence, width))
}
