//! The two lists of commands: the everyday ones for `--help`, and every one for `help all`.

use std::ffi::OsString;

use clap::{Args, Command};

use crate::cli::command::{Commands, Group, Spec};
use crate::cli::flags::Common;
use crate::games::{self, Verb, common_verbs};
use crate::text;

/// Where the descriptions start. The longest usage ends before it.
const DESCRIPTION_COLUMN: usize = 29;

/// What `--help` shows. It must fit a screen of 24 lines.
pub fn everyday(commands: Commands, width: usize) -> String {
    let mut lines = Vec::new();
    let say = |sentence: &str| text::wrap(sentence, width, "", "");
    lines.extend(say(
        "scorepad keeps score and referees camp games. Type `scorepad` alone for menus.",
    ));
    lines.extend(say("Or type a command after it, as in `scorepad play pig Ana Ben Cy`."));
    lines.push(String::new());
    for (heading, specs) in commands.everyday {
        lines.push((*heading).to_owned());
        lines.extend(specs.iter().flat_map(|spec| row(spec.usage, &description(spec), width)));
    }
    lines.push(String::new());
    lines.extend(say("`scorepad help all` lists every command."));
    lines.extend(say("`scorepad help play` explains one command, with examples."));
    lines.join("\n") + "\n"
}

/// Whether these arguments are `help all`, or `--help all`.
pub fn asks_for_all(arguments: &[OsString]) -> bool {
    let is_help = |word: &OsString| ["help", "--help", "-h"].iter().any(|help| word == help);
    arguments.windows(2).any(|two| is_help(&two[0]) && two[1].eq_ignore_ascii_case("all"))
}

/// What `help all` shows.
pub fn all(commands: Commands, width: usize) -> String {
    let of_group = |group| group_section(group, width);
    let mut sections: Vec<String> = commands.before_entries.iter().map(of_group).collect();
    for game in games::ALL {
        sections.push(verb_section(&format!("Keep score in {}", game.title), game.verbs, width));
    }
    sections.push(verb_section("In any game", common_verbs::VERBS, width));
    sections.extend(commands.after_entries.iter().map(of_group));
    sections.push(flag_section(width));
    let ending = "Type `scorepad` before a command. `scorepad help play` explains one command.";
    sections.push(text::wrap(ending, width, "", "").join("\n"));
    sections.join("\n\n") + "\n"
}

fn group_section((heading, specs): &Group, width: usize) -> String {
    let mut lines = vec![(*heading).to_owned()];
    for spec in *specs {
        lines.extend(row(spec.usage, &description(spec), width));
        for inner in spec.subcommands {
            let usage = format!("{} {}", spec.name(), inner.usage);
            lines.extend(row(&usage, &description(inner), width));
        }
    }
    lines.join("\n")
}

fn verb_section(heading: &str, verbs: &[Verb], width: usize) -> String {
    let mut lines = vec![heading.to_owned()];
    for verb in verbs {
        lines.extend(row(verb.examples.first().unwrap_or(&verb.name), verb.about, width));
    }
    lines.join("\n")
}

fn flag_section(width: usize) -> String {
    let mut lines = vec!["General options".to_owned()];
    for flag in Common::augment_args(Command::new("common")).get_arguments() {
        let mut usage = format!("--{}", flag.get_long().unwrap_or_default());
        if flag.get_action().takes_values() {
            usage += &format!(" {}", flag.get_value_names().unwrap_or_default().join(" "));
        }
        lines.extend(row(&usage, &flag.get_help().cloned().unwrap_or_default().to_string(), width));
    }
    lines.extend(row("--version", "Show which release of scorepad this is", width));
    lines.join("\n")
}

fn description(spec: &Spec) -> String {
    let command = (spec.declare)(Command::new(spec.name()));
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

/// In a narrow window the description goes under the usage.
fn row(usage: &str, description: &str, width: usize) -> Vec<String> {
    let usage = format!("  {usage}");
    if width < 2 * DESCRIPTION_COLUMN {
        return [vec![usage], text::wrap(description, width, "      ", "      ")].concat();
    }
    let indent = " ".repeat(DESCRIPTION_COLUMN);
    text::wrap(description, width, &text::pad(&usage, DESCRIPTION_COLUMN), &indent)
}
