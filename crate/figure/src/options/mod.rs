//! A figure's options. The element, links, the API with its types and `--svg` all follow from this
//! one table, so a new option is a row here and the code that draws it.
//!
//! Every option arrives as text, and its type in `values.rs` reads it.

mod table;
mod values;

pub use table::{Kind, OptionError, Place, Row};
pub use values::{
    Answer, Axes, Captions, Controls, ImageLayout, Method, Mode, Route, Theme, Visited, Words,
};

use crate::marks::Mark;
use crate::skin::SkinChoice;
use i18n::{Lang, say};
use mistakes::Mistake;
use puzzle::rules::{Direction, Order, Problem};
use puzzle::search::strategies::Strategy;
use table::Place::{Image, Link, Player};
use table::table;
use values::Loop;

table! {
    /// The view.
    mode: Option<Mode> = "watch", helpMode {}
    /// The Baekjoon problem, which sets the limit and what is printed.
    problem: Problem = "13460", helpProblem {}
    /// A sequence to show in place of the optimal one.
    moves: Option<Vec<Direction>> = "", helpMoves {}
    /// In a game: the text in the box of moves.
    sequence: String = "", helpSequence { views: &["play"], places: &[Player, Link] }
    /// The step to show. 0 is the start, and in a player a fraction stops partway through a tilt.
    step: Option<f32> = "", helpStep {}
    /// The order in which directions are tried, such as "UDLR".
    order: Option<Order> = "", helpOrder { is_lenient: true }
    /// Adds rulers, the marbles' positions and the four (dy, dx).
    coordinates: Option<bool> = "", helpCoordinates { is_lenient: true }
    /// "hidden" leaves out the judge's output and the moves still to come.
    answer: Answer = "shown", helpAnswer { is_lenient: true }
    /// Which arrows are drawn.
    route: Route = "all", helpRoute {}

    /// How one tilt is worked out: the leader moves first, or both roll alone and one steps back.
    method: Method = "leader", helpMethod { views: &["tilt"], needs_full_script: true }
    /// The tilt to take apart, from the state that `moves` leads to.
    direction: Option<Direction> = "", helpDirection { views: &["tilt", "cells"], needs_full_script: true }
    /// For a search tree.
    strategy: Option<Strategy> = "bfs", helpStrategy { views: &["search"], needs_full_script: true }
    /// What a state graph's search remembers.
    visited: Visited = "pair", helpVisited { views: &["graph"], needs_full_script: true }
    /// A run of a program: a text that starts "mr1-". It holds its own board.
    recording: String = "", helpRecording { views: &["code"], needs_full_script: true }
    /// A mistake's id. With no board, it is shown on its own.
    mistake: Option<&'static Mistake> = "", helpMistake { views: &["mistake"], needs_full_script: true }
    /// Which of the mistake's variants, from 0. The default is one that goes wrong.
    variant: Option<u32> = "", helpVariant { views: &["mistake"], needs_full_script: true }

    /// Rings, arrows, labels, shaded cells and ghost marbles, each for one `step` or for all.
    marks: Vec<Mark> = "", helpMarks { needs_full_script: true }
    /// Your own heading, in place of ours.
    heading: String = "", helpHeading { range: 0.0..=200.0, is_lenient: true }
    /// Leaves out all words but yours.
    bare: Option<bool> = "", helpBare { is_lenient: true }
    /// "few" leaves out our title and our introduction, as a block does.
    words: Words = "all", helpWords { is_lenient: true }
    /// The alternative text, in place of ours.
    alt: String = "", helpAlt { range: 0.0..=500.0, is_lenient: true }
    /// The toy, or the characters of the input.
    skin: SkinChoice = "toy", helpSkin { needs_full_script: true }
    /// The names of the row and the column, such as "x,y". Giving them turns on `coordinates`.
    axes: Option<Axes> = "", helpAxes { range: 1.0..=8.0, needs_full_script: true }
    /// Sentences of your own, by step.
    captions: Captions = "", helpCaptions { range: 0.0..=500.0, places: &[Image], needs_full_script: true }

    /// Asks the reader what the figure will do. It plays once they have replied.
    question: String = "", helpQuestion { range: 0.0..=200.0, places: &[Player], needs_full_script: true }
    /// The replies to choose from, with "|" between them.
    options: String = "", helpOptions { range: 0.0..=500.0, places: &[Player], needs_full_script: true }
    /// The one of them that is right.
    correct: String = "", helpCorrect { range: 0.0..=200.0, places: &[Player], needs_full_script: true }
    /// What the question's Hint button shows.
    hint: String = "", helpHint { range: 0.0..=200.0, places: &[Player], needs_full_script: true }
    /// Lets the reader drag the pieces and toggle walls.
    editable: Option<bool> = "", helpEditable { places: &[Player], needs_full_script: true }

    /// The language of our words. A player's default is its page's.
    lang: Lang = "en", helpLang { places: &[Player, Image], is_lenient: true }
    /// "auto" follows the reader's setting in a player, and is light in an image.
    theme: Theme = "auto", helpTheme { places: &[Player, Image], is_lenient: true }
    /// 1 is normal.
    speed: Option<f32> = "1", helpSpeed { range: 0.05..=100.0 }
    /// Plays while on screen, unless the reader asks for reduced motion.
    autoplay: Option<bool> = "", helpAutoplay { places: &[Player], is_lenient: true }
    /// Repeats everything, or a stretch of steps such as "2-5".
    r#loop: Loop = "", helpLoop { places: &[Player] }
    /// "none" hides the buttons and the strip of moves.
    controls: Controls = "all", helpControls { places: &[Player] }
    /// The address of the playground to link to, or "none".
    playground: String = "", helpSite { places: &[Player] }

    /// An image's default is a sheet if `steps` is given or for a PNG, a still if `step` is, and else an animation.
    layout: Option<ImageLayout> = "", helpLayout { places: &[Player, Image] }
    /// The steps that a sheet shows. The default is those at which something happens.
    steps: Vec<usize> = "", helpSteps { places: &[Player, Image], needs_full_script: true }
    /// How many columns a sheet has. The default suits a phone.
    columns: Option<u32> = "", helpColumns { range: 1.0..=12.0, places: &[Player, Image], needs_full_script: true }
    /// The first step of an animation or a sheet.
    from: Option<u32> = "", helpFrom { places: &[Player, Image], needs_full_script: true }
    /// The last step of an animation or a sheet.
    to: Option<u32> = "", helpTo { places: &[Player, Image], needs_full_script: true }
    /// The seconds that an animation takes. The default is at most 20.
    duration: Option<f32> = "", helpDuration { range: 1.0..=600.0, places: &[Image], needs_full_script: true }
    /// The longer side, in pixels. The default suits the figure.
    size: Option<u32> = "", helpSize { range: 64.0..=4096.0, places: &[Image], needs_full_script: true }
    /// The width, in pixels, in place of `size`. A narrow image is laid out for its width.
    width: Option<u32> = "", helpWidth { range: 64.0..=4096.0, places: &[Image], needs_full_script: true }
}

impl Options {
    /// An option that only one view has asks for that view.
    pub fn view_name(&self) -> &'static str {
        match self.mode {
            _ if self.mistake.is_some() => "mistake",
            Some(mode) => mode.name(),
            None if !self.recording.is_empty() => Mode::Code.name(),
            None if self.strategy.is_some() => Mode::Search.name(),
            None => Mode::Watch.name(),
        }
    }

    pub fn moves(&self) -> &[Direction] {
        self.moves.as_deref().unwrap_or_default()
    }

    /// Names for the axes need something to name.
    pub fn has_coordinates(&self) -> bool {
        self.coordinates.unwrap_or(self.axes.is_some())
    }

    /// A question that no reply could get right is a mistake.
    pub fn check_question(&self) -> Result<(), OptionError> {
        let mut replies = self.options.split('|').map(str::trim);
        let is_offered = !self.correct.is_empty() && replies.any(|reply| reply == self.correct);
        if self.question.is_empty() || is_offered {
            return Ok(());
        }
        Err(OptionError { option: "correct".into(), message: say!(self.lang, errorCorrect) })
    }

    pub fn is_bare(&self) -> bool {
        self.bare == Some(true)
    }

    /// Whether our titles and introductions are left out.
    pub fn is_terse(&self) -> bool {
        self.is_bare() || self.words == Words::Few
    }

    pub fn hides_answer(&self) -> bool {
        self.answer == Answer::Hidden
    }

    /// The whole route would give a hidden answer away.
    pub fn drawn_route(&self) -> Route {
        if self.route == Route::All && self.hides_answer() { Route::Trail } else { self.route }
    }

    /// A duration has the last word.
    pub fn playing_speed(&self) -> f32 {
        if self.duration.is_some() { 1.0 } else { self.speed.unwrap_or(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_is_a_value_and_means_what_no_value_does() {
        for row in Options::rows().iter().filter(|row| !row.default.is_empty()) {
            let options = Options::read([(row.name, row.default)]).unwrap();
            let unset = Options::default();
            let meaning = |options: &Options| {
                let look = (options.route, options.answer, options.visited, options.theme);
                let task = (options.view_name(), options.problem, options.lang);
                (look, task, options.controls, options.playing_speed(), options.skin.name())
            };
            // A strategy also asks for its view.
            assert!(meaning(&options) == meaning(&unset) || row.name == "strategy", "{}", row.name);
        }
    }

    #[test]
    fn a_wrong_value_is_told_what_is_wanted() {
        for (name, value, message) in [
            ("route", "some", r#"route must be one of all, trail, none, not "some"."#),
            ("speed", "0", r#"speed must be a number from 0.05 to 100, not "0"."#),
            ("width", "1e3", r#"width must be a whole number from 64 to 4096, not "1e3"."#),
            ("axes", "row,horizontal", "with up to 8 characters each"),
            ("headng", "x", r#"Unknown option "headng". Did you mean heading?"#),
        ] {
            let error = Options::read([(name, value)]).err().unwrap();
            assert!(error.message.contains(message), "{}", error.message);
        }
    }
}
