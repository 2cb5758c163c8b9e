//! `marble-escape --svg`: a board's figure, with the options of `toSvg`.

use crate::figure::views::Request;
use crate::figure::{image, svg};
use crate::mistakes::CATALOGUE;
use crate::rules::{Board, Problem, read_order, spell, unspell};
use crate::search::job::Job;
use crate::search::strategies::Strategy;
use crate::words::Lang;
use clap::builder::PossibleValuesParser;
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
    #[arg(long, requires = "svg", value_parser = ["watch", "play", "cells", "tilt", "search"])]
    mode: Option<String>,
    #[arg(long, requires = "svg", value_parser = Strategy::NAMED.map(|named| named.0))]
    strategy: Option<String>,
    #[arg(long, requires = "svg", value_name = "ID", value_parser = mistake_ids())]
    mistake: Option<String>,
    #[arg(long, requires = "svg", value_parser = order)]
    order: Option<String>,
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
}

type Captions = HashMap<usize, String>;

fn mistake_ids() -> PossibleValuesParser {
    PossibleValuesParser::new(CATALOGUE.iter().map(|listing| listing.id))
}

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|speed| (0.1..=10.0).contains(speed)).ok_or("0.1 … 10")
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
    /// The board that exposes the mistake, for when none is given.
    pub(super) fn own_board(&self) -> Option<&'static str> {
        CATALOGUE
            .iter()
            .find(|listing| Some(listing.id) == self.mistake.as_deref())
            .map(|listing| listing.board)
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
        let number = |number: Option<usize>| number.map(|number| number.to_string());
        let flag = |is_set: bool| is_set.then(|| "true".to_owned());
        let captions: Vec<_> = self.captions.iter().flatten().collect();
        let named = [
            ("mode", self.mode.clone()),
            ("strategy", self.strategy.clone()),
            ("mistake", self.mistake.clone()),
            ("answer", self.answer.clone()),
            ("order", self.order.clone()),
            ("layout", self.layout.clone().or(self.step.map(|_| "still".into()))),
            ("step", number(self.step)),
            ("from", number(self.from)),
            ("to", number(self.to)),
            ("max-states", number(max_states)),
            ("coordinates", flag(self.coordinates)),
            ("has-moves", flag(self.moves.is_some())),
            ("captions", Some(captions.iter().map(|(step, _)| format!("{step},")).collect())),
        ];
        let mut options: HashMap<_, _> =
            named.map(|(name, value)| (name.to_owned(), value.unwrap_or_default())).into();
        // The space tells a blank caption from none.
        options.extend(
            captions.iter().map(|(step, text)| (format!("caption-{step}"), format!("{text} "))),
        );

        let moves = self.moves.as_deref().and_then(unspell).unwrap_or_default();
        let options = Box::new(move |name: &str| options.get(name).cloned().unwrap_or_default());
        let image =
            Job::new(image::draw(Request { board: board.clone(), problem, lang, moves, options }))
                .finish()?;
        let dark = self.dark || self.theme.as_deref() == Some("dark");
        svg::render(
            &image,
            svg::Options {
                size: self.size.map(NonZeroU32::get),
                dark,
                speed: self.speed.unwrap_or(1.0),
            },
        )
    }
}
