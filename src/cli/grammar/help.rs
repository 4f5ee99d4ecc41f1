//! The grouped help, each command's examples and the manual page.

use std::ffi::OsString;

use clap::{Arg, Args, Command};
use clap_mangen::roff::{Roff, roman};

use crate::cli::command::{Commands, Group, Spec};
use crate::cli::flags::{Common, Entry};
use crate::games::{self, common_verbs};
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
        return "`scorepad --help` lists the commands.".to_owned();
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

fn listed((heading, specs): &Group) -> (&'static str, String) {
    let usage = |spec: &Spec| match &*text::joined(spec.subcommands.iter().map(Spec::name), ", ") {
        "" => spec.usage.to_owned(),
        inner => format!("{} ({inner})", spec.usage),
    };
    (heading, text::joined(specs.iter().map(usage), ", "))
}

fn overview(commands: Commands, width: usize) -> String {
    let verbs = |verbs: &[games::Verb]| text::joined(verbs.iter().map(|verb| verb.name), ", ");
    let mut groups: Vec<(&str, String)> = commands.before_entries.iter().map(listed).collect();
    let mut heading = "Recording";
    for facts in games::ALL {
        groups.push((heading, format!("{}: {}", facts.title, verbs(facts.verbs))));
        heading = "";
    }
    groups.push(("", format!("Any game: {}", verbs(common_verbs::VERBS))));
    groups.extend(commands.after_entries.iter().map(listed));
    let options = "--db FILE, --session ID, --json, --format F, --color WHEN, --yes";
    groups.push(("Options", options.to_owned()));
    let usage = "Usage: scorepad [COMMAND]. With no command, menus lead the way.";
    let opening = [concat!(env!("CARGO_PKG_DESCRIPTION"), "."), usage];
    let opening = opening.map(|words| text::wrap(words, width, "", "")).concat();
    let indent = " ".repeat(12);
    let row = |(heading, words): &(&str, String)| {
        text::wrap(words, width, &text::pad(heading, 12), &indent)
    };
    let table = text::joined(groups.iter().flat_map(row), "\n");
    let examples = examples_text(&["play pig Ana Ben Cy", "summary --open", "fix --help"]);
    format!("{}\n\n{table}\n\n{examples}\n", opening.join("\n"))
}

fn documented_command(spec: &Spec) -> Command {
    (spec.declare)(Command::new(spec.name()))
        .after_help(examples_text(spec.examples))
        .subcommands(spec.subcommands.iter().map(documented_command))
}

fn documented_verb(name: &'static str) -> Command {
    let meanings =
        games::verbs().filter(|(_, verb)| verb.name == name).map(|(game, verb)| match game {
            Some(game) => format!("{}: {}", game.title, verb.about),
            None => verb.about.to_owned(),
        });
    Entry::augment_args(Command::new(name))
        .about(text::joined(meanings, ". "))
        .after_help(examples_text(&verb_examples(name)))
}

/// The commands with all their help, wrapped to a width.
pub fn documented(commands: Commands, width: usize) -> Command {
    assembled(commands, documented_command, documented_verb)
        .term_width(width.min(100))
        .override_help(overview(commands, width))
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
        let is_hidden = |flag: &Arg| flag.is_global_set() || flag.is_hide_set();
        let mut own = command.clone().mut_args(|flag| flag.clone().hide(is_hidden(&flag)));
        page.control("SS", [command.get_bin_name().unwrap_or_default()]).control("nf", []);
        for line in own.render_help().to_string().lines() {
            page.text([roman(line)]);
        }
        page.control("fi", []);
        add_commands(page, command);
    }
}
