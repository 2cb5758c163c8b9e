//! The command's help, and its complaints about arguments, from the catalogue.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};
use figure::options::Options;
use i18n::{Lang, say};
use std::error::Error;

fn about(command: &str, lang: Lang) -> String {
    match command {
        "check" => say!(lang, helpCheck),
        "package" => say!(lang, helpPackage),
        "generate" => say!(lang, helpGenerate),
        "hardest" => say!(lang, helpHardest),
        "help" => say!(lang, helpHelp),
        _ => say!(lang, helpAbout),
    }
}

fn meaning(command: &str, argument: &str, lang: Lang) -> Option<String> {
    Some(match (command, argument) {
        (_, "help") => say!(lang, helpHelp),
        (_, "version") => say!(lang, helpVersion),
        (_, "lang") => say!(lang, helpLang),
        ("check", "problem") => say!(lang, helpTask),
        ("check", "csv") => say!(lang, helpCsv),
        ("package", "out") => say!(lang, helpOut),
        ("package", "flat") => say!(lang, helpFlat),
        (_, "problem") => say!(lang, helpProblem),
        ("check", "program") => say!(lang, helpProgram),
        ("check", "json") => say!(lang, helpReportJson),
        ("check", "random") => say!(lang, helpRandom),
        ("check", "seed") => say!(lang, helpCheckSeed),
        ("package", "seed") => say!(lang, helpPackageSeed),
        ("check", "pypy") => say!(lang, helpPyPy),
        ("check", "unconfined") => say!(lang, helpUnconfined),
        ("check", "timeout") => say!(lang, helpTimeout),
        ("check", "all") => say!(lang, helpAll),
        ("check", "site") => say!(lang, helpSite),
        ("generate", "rows" | "cols") => say!(lang, helpSide),
        ("generate", "tilts") => say!(lang, helpTilts),
        ("generate", "seed") => say!(lang, helpSeed),
        ("generate", "max_layouts") => say!(lang, helpMaxLayouts),
        ("hardest", "size") => say!(lang, helpSquare),
        ("hardest", "runs") => say!(lang, helpRuns),
        ("hardest", "walkers") => say!(lang, helpWalkers),
        ("hardest", "layouts") => say!(lang, helpLayouts),
        ("hardest", "seed") => say!(lang, helpFirstSeed),
        (_, "file") => say!(lang, helpFile),
        (_, "json") => say!(lang, helpJson),
        (_, "svg") => say!(lang, helpSvg),
        (_, "dark") => say!(lang, helpDark),
        (_, "max_states") => say!(lang, helpMaxStates),
        _ => (Options::rows().into_iter().find(|row| row.name == argument)?.help)(lang),
    })
}

/// The command and those under it, with all their words in `lang`.
pub(super) fn worded(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let flag =
        |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let sections = [
        Some((say!(lang, helpUsage), " {usage}")),
        command.has_subcommands().then(|| (say!(lang, helpCommands), "\n{subcommands}")),
        command.get_positionals().next().map(|_| (say!(lang, helpArguments), "\n{positionals}")),
        Some((say!(lang, helpOptions), "\n{options}")),
    ];
    let sections = sections.into_iter().flatten().map(|(title, body)| format!("\n\n{title}{body}"));
    command
        .about(about(&name, lang))
        .help_template(format!(
            "{{about}}{}\n\n{}",
            sections.collect::<String>(),
            say!(lang, helpExit)
        ))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args([flag("help", 'h', ArgAction::Help), flag("version", 'V', ArgAction::Version)])
        .mut_args(|argument| {
            let mut help = meaning(&name, argument.get_id().as_str(), lang).unwrap_or_default();
            if let [value] = argument.get_default_values() {
                help = say!(lang, helpDefault, help, value = value.to_string_lossy());
            }
            let takes_value = argument.get_action().takes_values();
            argument.help(help).hide_default_value(takes_value).hide_possible_values(takes_value)
        })
        .mut_subcommands(|inner| worded(inner.display_name("marble-escape"), lang))
}

/// Words the one command that clap adds by itself.
pub(super) fn finished(mut command: Command, lang: Lang) -> Command {
    command.build();
    command.mut_subcommand("help", |help| help.about(about("help", lang)))
}

pub(super) fn complaint(error: &clap::Error, lang: Lang) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let name = context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand));
    let name = name.unwrap_or_default();
    let value = context(ContextKind::InvalidValue);
    let mut sentences = vec![match (error.kind(), value) {
        (ErrorKind::ArgumentConflict, _) => {
            say!(
                lang,
                usageConflict,
                name,
                other = context(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        (ErrorKind::MissingRequiredArgument, _) => say!(lang, usageMissing, name),
        (_, Some(value)) if value.is_empty() => say!(lang, usageNoValue, name),
        (_, Some(value)) => {
            // Our own parsers say only what is allowed. Those of numbers say why, in English.
            let why = error.source().map(ToString::to_string).or(context(ContextKind::ValidValue));
            let why = why.filter(|why| lang == Lang::default() || !why.contains("digit"));
            say!(lang, usageBadValue, name, value)
                + &why.map(|why| format!(" ({why})")).unwrap_or_default()
        }
        _ => say!(lang, usageUnknown, name),
    }];
    let suggested =
        context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    sentences.extend(suggested.map(|name| say!(lang, usageSuggestion, name)));
    sentences.push(say!(lang, usageHelp));
    sentences.join("\n")
}
