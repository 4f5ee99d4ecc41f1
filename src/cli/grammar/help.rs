//! Each command's own help, and the manual page.

use std::ffi::OsString;

use clap::{Args, Command};
use clap_mangen::roff::{Roff, roman};

use super::command_lists;
use crate::cli::command::{Commands, CommonFlagsUsed, Group, Spec};
use crate::cli::flags::{Common, Entry};
use crate::games::{self, CommonVerb, Verbs};
use crate::text;

/// Each verb once, in the order of the games.
fn verb_names(commands: Commands) -> Vec<&'static str> {
    let mut names: Vec<&str> = Vec::new();
    for (_, verb) in games::verbs() {
        if commands.is_plain_verb(verb.name) && !names.contains(&verb.name) {
            names.push(verb.name);
        }
    }
    names
}

fn verb_examples(name: &str) -> Vec<&'static str> {
    let same_name = games::verbs().filter(|(_, verb)| verb.name == name);
    same_name.flat_map(|(_, verb)| verb.examples.to_vec()).collect()
}

fn assembled(
    commands: Commands,
    command: fn(&Spec) -> Command,
    verb: fn(&'static str) -> Command,
) -> Command {
    let program = Command::new("scorepad")
        .bin_name("scorepad")
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true);
    let of = |groups: &'static [Group]| groups.iter().flat_map(|group| group.1).map(command);
    Common::augment_args(program)
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommands(of(commands.before_entries))
        .subcommands(verb_names(commands).into_iter().map(verb))
        .subcommands(of(commands.after_entries))
}

/// The commands for parsing. Only the one that is typed has its arguments built.
pub fn program(commands: Commands) -> Command {
    fn deferred(spec: &Spec) -> Command {
        Command::new(spec.name())
            .defer(spec.declare)
            .subcommands(spec.subcommands.iter().map(deferred))
    }
    assembled(commands, deferred, |name| Command::new(name).defer(Entry::augment_args))
}

/// What to try after a usage error in these arguments.
pub fn usage_hint(commands: Commands, arguments: &[OsString]) -> String {
    let mut words = arguments.iter().filter_map(|word| word.to_str());
    let Some(name) = words.find(|word| games::is_verb(word) || commands.named(word).is_some())
    else {
        return "`scorepad help all` lists every command.".to_owned();
    };
    let (path, examples) = match commands.named(name) {
        None => (name.to_owned(), verb_examples(name)),
        Some(spec) => match words.find_map(|word| spec.subcommand(word)) {
            Some(inner) => (format!("{name} {}", inner.name()), inner.examples.to_vec()),
            None => (name.to_owned(), spec.examples.to_vec()),
        },
    };
    let example = examples.first().copied().unwrap_or(name);
    format!("For example: `{example}`. `{path} --help` says more.")
}

fn examples_text(examples: &[&str]) -> String {
    [&["Examples:"], examples].concat().join("\n  scorepad ")
}

/// A command's doc comment is a few words for the lists of commands. Any later paragraphs are for
/// its own help.
fn documented_command(spec: &Spec) -> Command {
    let command = (spec.declare)(Command::new(spec.name()));
    let whole = command.get_long_about().map(ToString::to_string).unwrap_or_default();
    let details = whole.split_once("\n\n").map(|(_, details)| details);
    laid_out(command, details, spec.examples, spec.uses)
        .subcommands(spec.subcommands.iter().map(documented_command))
}

fn documented_verb(name: &'static str) -> Command {
    let meanings =
        games::verbs().filter(|(_, verb)| verb.name == name).map(|(game, verb)| match game {
            Some(game) => format!("{}: {}", game.title, verb.about),
            None => verb.about.to_owned(),
        });
    let examples = verb_examples(name);
    let takes_words = examples.iter().any(|example| *example != name);
    let may_add_a_child = name == CommonVerb::Join.name();
    let uses = CommonFlagsUsed {
        session: true,
        yes: may_add_a_child,
        exact: may_add_a_child,
        ..CommonFlagsUsed::USUAL
    };
    let command = Entry::augment_args(Command::new(name))
        .about(text::joined(meanings, "\n"))
        .mut_arg("words", |words| words.hide(!takes_words));
    laid_out(command, None, &examples, uses)
}

/// The examples come before the options, since they are what most people need.
fn laid_out(
    command: Command,
    details: Option<&str>,
    examples: &[&str],
    uses: CommonFlagsUsed,
) -> Command {
    let opening: Vec<String> =
        details.map(String::from).into_iter().chain([examples_text(examples)]).collect();
    with_common_flags(command, uses)
        .long_about(None)
        .before_help(opening.join("\n\n"))
        .help_template("{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}")
}

/// Gives the command its own copy of each common flag, hidden unless the command uses it.
fn with_common_flags(command: Command, uses: CommonFlagsUsed) -> Command {
    let writes_files = command.get_arguments().any(|flag| flag.get_id() == "output");
    let common = Common::augment_args(Command::new("common"));
    command.args(common.get_arguments().map(|flag| {
        let is_used = match flag.get_id().as_str() {
            "db" => uses.db,
            "json" => uses.json,
            "session" => uses.session,
            "exact" => uses.exact,
            // A file is replaced only after a question.
            "yes" => uses.yes || writes_files,
            "format" => writes_files,
            _ => false,
        };
        flag.clone().global(false).help_heading("General options").hide(!is_used)
    }))
}

/// The commands with all their help, wrapped to a width.
pub fn documented(commands: Commands, width: usize) -> Command {
    assembled(commands, documented_command, documented_verb)
        .term_width(width.min(100))
        .override_help(command_lists::everyday(commands, width))
}

/// Wraps what clap does not, such as the usage line.
pub fn fitted(help: &str, width: usize) -> String {
    let fit = |line: &str| {
        if text::width(line) > width {
            text::wrap(line, width, "", "    ")
        } else {
            vec![line.to_owned()]
        }
    };
    help.lines().flat_map(fit).map(|line| line + "\n").collect()
}

/// One page, with every command's help in it.
pub fn man(commands: Commands) -> Vec<u8> {
    let mut command = documented(commands, 72).disable_help_subcommand(true);
    command.build();
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    add_commands(&mut roff, &mut command);
    let manual = clap_mangen::Man::new(command);
    let mut page = Vec::new();
    let sections = [
        clap_mangen::Man::render_title,
        clap_mangen::Man::render_name_section,
        clap_mangen::Man::render_synopsis_section,
        clap_mangen::Man::render_options_section,
    ];
    sections
        .into_iter()
        .try_for_each(|render| render(&manual, &mut page))
        .expect("writing to memory cannot fail");
    [page, roff.to_roff().into_bytes()].concat()
}

fn add_commands(page: &mut Roff, parent: &mut Command) {
    for command in parent.get_subcommands_mut() {
        page.control("SS", [command.get_bin_name().unwrap_or_default()]).control("nf", []);
        for line in command.render_help().to_string().lines() {
            page.text([roman(line)]);
        }
        page.control("fi", []);
        add_commands(page, command);
    }
}
