//! `marble-escape --svg`: a board's figure, with a flag for each option of an image.

use clap::{Arg, ArgAction, ArgMatches, Command};
use figure::options::{Kind, Options, Place, Row};
use figure::{image, svg};
use i18n::Lang;
use puzzle::job::Job;
use puzzle::rules::{Board, Problem};
use recording::Recording;
use std::collections::BTreeMap;

/// The command has these for its other work too.
const SHARED_FLAGS: [&str; 2] = ["problem", "lang"];

/// Each option that was given, with its text.
#[derive(Default)]
pub(super) struct Flags(Vec<(&'static str, String)>);

fn rows() -> impl Iterator<Item = Row> {
    let is_flag =
        |row: &Row| row.rules.places.contains(&Place::Image) && !SHARED_FLAGS.contains(&row.name);
    Options::rows().into_iter().filter(is_flag)
}

fn flag(row: Row) -> Arg {
    let flag = Arg::new(row.name).long(row.name).requires("svg");
    // A heading may well start with -1.
    let with_value = |name| flag.clone().value_name(name).allow_hyphen_values(true);
    match row.kind {
        Kind::Switch => flag.action(ArgAction::SetTrue),
        Kind::Choice => with_value("NAME"),
        Kind::Number => with_value("N"),
        Kind::Numbers => with_value("\"N N…\""),
        Kind::Text => with_value("TEXT"),
        Kind::Marks => with_value("JSON"),
        Kind::Captions => with_value("N=TEXT").action(ArgAction::Append),
    }
}

impl clap::Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.arg(Arg::new("dark").long("dark").action(ArgAction::SetTrue)).args(rows().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::default();
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for Row { name, kind, .. } in rows() {
            let texts = match kind {
                Kind::Switch if matches.get_flag(name) => vec!["true".into()],
                Kind::Switch => Vec::new(),
                Kind::Captions => {
                    matches.get_many(name).into_iter().flatten().flat_map(captions).collect()
                }
                _ => matches.get_one::<String>(name).cloned().into_iter().collect(),
            };
            self.0.extend(texts.into_iter().map(|text| (name, text)));
        }
        if matches.get_flag("dark") {
            self.0.push(("theme", "dark".into()));
        }
        Ok(())
    }
}

/// One `2=text`, or a JSON object of several.
#[expect(clippy::ptr_arg, reason = "it is what clap holds")]
fn captions(text: &String) -> Vec<String> {
    match serde_json::from_str::<BTreeMap<String, String>>(text) {
        Ok(several) => {
            several.iter().map(|(step, sentence)| format!("{step}={sentence}")).collect()
        }
        Err(_) => vec![text.clone()],
    }
}

impl Flags {
    pub(super) fn read(&self, problem: Problem, lang: Lang) -> Result<Options, String> {
        let given = self.0.iter().map(|(name, text)| (*name, text.as_str()));
        let options = Options::read([("lang", lang.tag())].into_iter().chain(given));
        Ok(Options { problem, ..options.map_err(|error| error.message)? })
    }
}

/// The board that a recording holds, which is then the only one.
pub(super) fn recorded_board(options: &Options) -> Result<Option<String>, String> {
    if options.recording.is_empty() {
        return Ok(None);
    }
    let recording =
        Recording::decode(&options.recording).map_err(|flaw| flaw.message(options.lang))?;
    Ok(Some(recording.board().to_string()))
}

/// Whether it shows the optimal moves, and so needs to know them.
pub(super) fn shows_answer(options: &Options) -> bool {
    options.moves.is_none() && options.view_name() == "watch"
}

pub(super) fn render(
    board: &Board,
    options: &Options,
    max_states: Option<usize>,
) -> Result<String, String> {
    svg::render(&Job::new(image::draw(vec![board.clone()], options.clone(), max_states)).finish()?)
}
