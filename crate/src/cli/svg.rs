//! `marble-escape --svg`: a board's figure, with the options of `toSvg`.

use clap::builder::PossibleValuesParser;
use figure::image::{self, ImageLayout, ImageOptions};
use figure::{Mark, Route, SkinName, svg, views};
use i18n::{Lang, say};
use mistakes::{CATALOGUE, Mistake};
use puzzle::job::Job;
use puzzle::rules::{Board, Problem, read_order, spell, unspell};
use puzzle::search::strategies::Strategy;
use recording::Recording;
use std::collections::HashMap;
use std::num::NonZeroU32;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    #[arg(long, value_name = "PIXELS")]
    size: Option<NonZeroU32>,
    #[arg(long)]
    dark: bool,
    #[arg(long, requires = "svg", value_parser = ["light", "dark"])]
    theme: Option<String>,
    #[arg(long, requires = "svg", value_name = "N", value_parser = speed)]
    speed: Option<f32>,
    #[arg(long, requires = "svg", value_parser = PossibleValuesParser::new(views::modes()))]
    mode: Option<String>,
    #[arg(long, requires = "svg", value_parser = Strategy::NAMED.map(|named| named.0))]
    strategy: Option<String>,
    #[arg(long, requires = "svg", value_name = "ID", value_parser = mistake_ids())]
    mistake: Option<String>,
    #[arg(long, requires = "mistake", value_name = "N")]
    variant: Option<usize>,
    #[arg(long, requires = "svg", value_name = "TEXT")]
    recording: Option<String>,
    #[arg(long, requires = "svg", value_parser = order)]
    order: Option<String>,
    #[arg(long, requires = "svg", value_parser = ["all", "trail", "none"])]
    route: Option<String>,
    #[arg(long, requires = "svg", value_parser = ["pair", "red"])]
    visited: Option<String>,
    #[arg(long, requires = "svg", value_parser = moves)]
    moves: Option<String>,
    #[arg(long, requires = "svg", value_parser = ["animation", "still", "sheet"])]
    layout: Option<String>,
    #[arg(long, requires = "svg", value_name = "N")]
    step: Option<usize>,
    #[arg(long, requires = "svg", value_name = "N")]
    from: Option<usize>,
    #[arg(long, requires = "svg", value_name = "N")]
    to: Option<usize>,
    #[arg(long, requires = "svg")]
    coordinates: bool,
    #[arg(long, requires = "svg", value_parser = ["shown", "hidden"])]
    answer: Option<String>,
    #[arg(long, requires = "svg", value_name = "N=TEXT", value_parser = captions)]
    captions: Vec<Captions>,
    #[arg(long, requires = "svg", value_name = "JSON")]
    marks: Option<String>,
    #[arg(long, requires = "svg", value_name = "TEXT", allow_hyphen_values = true)]
    heading: Option<String>,
    #[arg(long, requires = "svg")]
    bare: bool,
    #[arg(long, requires = "svg", value_parser = ["toy", "text"])]
    skin: Option<String>,
    #[arg(long, requires = "svg", value_name = "ROW,COLUMN")]
    axes: Option<String>,
    #[arg(long, requires = "svg", value_name = "SECONDS", value_parser = duration)]
    duration: Option<f32>,
    #[arg(long, requires = "svg", value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(64..=4096))]
    width: Option<u32>,
}

type Captions = HashMap<usize, String>;

fn mistake_ids() -> PossibleValuesParser {
    PossibleValuesParser::new(CATALOGUE.iter().map(|mistake| mistake.id))
}

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|speed| (0.1..=10.0).contains(speed)).ok_or("0.1 … 10")
}

fn duration(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|seconds| (1.0..=600.0).contains(seconds)).ok_or("1 … 600")
}

/// Each is read by itself, so that an error can name it.
fn marks(json: &str, lang: Lang) -> Result<Vec<Mark>, String> {
    let list: Vec<serde_json::Value> =
        serde_json::from_str(json).map_err(|_| say!(lang, errorMarks, most = Mark::MOST))?;
    let read = |(number, mark): (usize, serde_json::Value)| {
        serde_json::from_value(mark.clone()).map_err(|_| say!(lang, errorMark, number, mark))
    };
    (1..).zip(list).map(read).collect()
}

fn order(text: &str) -> Result<String, &'static str> {
    read_order(text).map(|order| spell(&order)).ok_or("LRUD, UDLR, …")
}

fn moves(text: &str) -> Result<String, &'static str> {
    unspell(text).map(|moves| spell(&moves)).ok_or("L, R, U, D")
}

fn captions(text: &str) -> Result<Captions, &'static str> {
    let one = || {
        text.split_once('=')
            .and_then(|(step, words)| Some([(step.parse().ok()?, words.into())].into()))
    };
    serde_json::from_str(text).ok().or_else(one).ok_or(r#"2=text, {"2": "text"}"#)
}

impl Options {
    /// The board that a recording holds, which is then the only one.
    pub(super) fn recorded_board(&self, lang: Lang) -> Result<Option<String>, String> {
        let recording = self.recording.as_deref().map(Recording::decode).transpose();
        Ok(recording.map_err(|flaw| flaw.message(lang))?.map(|it| it.board().to_string()))
    }

    /// The board that exposes the mistake, for when none is given.
    pub(super) fn own_board(&self) -> Option<&'static str> {
        Some(Mistake::find(self.mistake.as_deref()?)?.board)
    }

    /// Whether it shows the optimal moves, and so needs to know them.
    pub(super) fn shows_answer(&self) -> bool {
        self.moves.is_none()
            && self.mistake.is_none()
            && self.mode.as_deref().is_none_or(|mode| mode == "watch")
    }

    pub(super) fn render(
        &self,
        board: &Board,
        problem: Problem,
        max_states: Option<usize>,
        lang: Lang,
    ) -> Result<String, String> {
        let dark = self.dark || self.theme.as_deref() == Some("dark");
        let options = ImageOptions {
            mode: self.mode.clone(),
            moves: self.moves.clone(),
            strategy: self.strategy.as_deref().and_then(Strategy::from_name),
            mistake: self.mistake.clone(),
            variant: self.variant,
            recording: self.recording.clone(),
            order: self.order.clone(),
            route: self.route.as_deref().and_then(Route::from_name).unwrap_or_default(),
            remembers_only_red: self.visited.as_deref() == Some("red"),
            coordinates: self.coordinates || self.axes.is_some(),
            hides_answer: self.answer.as_deref() == Some("hidden"),
            layout: match (self.layout.as_deref(), self.step) {
                (Some("still"), _) | (None, Some(_)) => ImageLayout::Still,
                (Some("sheet"), _) => ImageLayout::Sheet,
                _ => ImageLayout::Animation,
            },
            step: self.step,
            from: self.from,
            to: self.to,
            captions: self
                .captions
                .iter()
                .flatten()
                .map(|(step, text)| (step.to_string(), text.clone()))
                .collect(),
            marks: marks(self.marks.as_deref().unwrap_or("[]"), lang)?,
            heading: self.heading.clone(),
            bare: self.bare,
            skin: if self.skin.as_deref() == Some("text") { SkinName::Text } else { SkinName::Toy },
            axes: self.axes.clone(),
            duration: self.duration,
            width: self.width,
            max_states,
            is_dark: dark,
        };
        let image = Job::new(image::draw(board.clone(), problem, lang, options)).finish()?;
        svg::render(
            &image,
            svg::Options {
                size: self.size.map(NonZeroU32::get),
                dark,
                speed: self.speed.filter(|_| self.duration.is_none()).unwrap_or(1.0),
            },
        )
    }
}
