//! Tab in a shell. The scripts in `completions/` run `scorepad --complete=WORD EARLIER...`, and get
//! a line for each offer: the word, a tab and what it means. The line `:files` asks for the shell's
//! own file names.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use super::help;
use crate::cli::command::{Commands, Spec};
use crate::cli::terminal::output;
use crate::games;

/// The word is joined to the flag because Windows PowerShell drops an empty argument.
const ASKING: &str = "--complete=";
const FILES: &str = ":files\n";
const GAME: &str = "GAME";

pub fn script(commands: Commands, shell: Shell) -> Vec<u8> {
    match shell {
        Shell::Bash => include_bytes!("../../../completions/scorepad.bash").into(),
        Shell::Zsh => include_bytes!("../../../completions/_scorepad").into(),
        Shell::Fish => include_bytes!("../../../completions/scorepad.fish").into(),
        Shell::PowerShell => include_bytes!("../../../completions/_scorepad.ps1").into(),
        _ => {
            let mut command =
                help::documented(commands, output::USUAL_WIDTH).disable_help_subcommand(true);
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, "scorepad", &mut script);
            script
        }
    }
}

/// The answer, if these arguments are a script's question.
pub fn answer(commands: Commands, arguments: &[OsString]) -> Option<String> {
    let (first, earlier) = arguments.split_first()?;
    let first = first.to_string_lossy();
    let typed = first.strip_prefix(ASKING)?;
    let mut program = help::documented(commands, output::USUAL_WIDTH);
    program.build();
    let mut place = Place::at(&program, None);
    for word in earlier {
        place.pass(commands, &word.to_string_lossy());
    }
    Some(place.answer(typed))
}

/// A word, and what it means.
type Offer = (String, Option<StyledStr>);

/// How far the words before the cursor have come.
struct Place<'a> {
    command: &'a Command,
    spec: Option<&'static Spec>,
    /// How many words the command has had, apart from flags and their values.
    values: usize,
    /// The flag whose value comes next.
    awaiting: Option<&'a Arg>,
    /// After `--`.
    flags_are_over: bool,
}

impl<'a> Place<'a> {
    fn at(command: &'a Command, spec: Option<&'static Spec>) -> Place<'a> {
        Place { command, spec, values: 0, awaiting: None, flags_are_over: false }
    }

    fn pass(&mut self, commands: Commands, word: &str) {
        if self.awaiting.take().is_some() {
            return;
        }
        if self.is_flag(word) {
            self.flags_are_over = word == "--";
            self.awaiting = self.flag_with_value(word);
        } else if self.values == 0
            && let Some(inner) = self.command.find_subcommand(word)
        {
            let spec = match self.spec {
                Some(outer) => outer.subcommand(word),
                None if self.command.get_name() == "scorepad" => commands.named(word),
                None => None,
            };
            *self = Place::at(inner, spec);
        } else {
            self.values += 1;
        }
    }

    /// A lone `-` is standard input once it is behind the cursor.
    fn is_flag(&self, word: &str) -> bool {
        !self.flags_are_over && word.starts_with('-') && word != "-"
    }

    fn flag_with_value(&self, word: &str) -> Option<&'a Arg> {
        let is_long = |flag: &Arg| flag.get_long().is_some_and(|long| word == format!("--{long}"));
        let is_short =
            |flag: &Arg| flag.get_short().is_some_and(|short| word == format!("-{short}"));
        let mut flags = self.command.get_opts();
        flags.find(|flag| is_long(flag) || is_short(flag))
    }

    /// The positional argument that the next word would go to.
    fn positional(&self) -> Option<&'a Arg> {
        let mut passed = self.values;
        for argument in self.command.get_positionals() {
            let most = argument.get_num_args().unwrap_or_default().max_values();
            if passed < most {
                // A game's second word is the rest of its title, unless any number may follow.
                let is_rest_of_title = passed > 0 && most < usize::MAX && takes_a_game(argument);
                return (!is_rest_of_title).then_some(argument);
            }
            passed -= most;
        }
        None
    }

    fn answer(&self, typed: &str) -> String {
        if let Some(flag) = self.awaiting {
            return value_lines(flag, "", typed);
        }
        if self.is_flag(typed) || typed == "-" {
            if let Some((name, value)) = typed.split_once('=')
                && let Some(flag) = self.flag_with_value(name)
            {
                return value_lines(flag, &format!("{name}="), value);
            }
            return lines(self.flags(), "", typed);
        }
        let mut answer = String::new();
        if self.values == 0 {
            // `result` takes its game and its names in one argument, so only its usage tells.
            if self.spec.and_then(|spec| spec.usage.split(' ').nth(1)) == Some(GAME) {
                return lines(games(), "", typed);
            }
            answer = lines(self.subcommands(), "", typed);
            if self.command.get_bin_name() == Some("scorepad help") {
                answer += &lines([("all".into(), Some("List every command".into()))], "", typed);
            }
        }
        if let Some(argument) = self.positional() {
            answer += &value_lines(argument, "", typed);
        }
        answer
    }

    fn flags(&self) -> Vec<Offer> {
        let flags = self.command.get_arguments().filter(|flag| !flag.is_hide_set());
        let offer =
            |flag: &Arg| Some((format!("--{}", flag.get_long()?), flag.get_help().cloned()));
        flags.filter_map(offer).collect()
    }

    fn subcommands(&self) -> Vec<Offer> {
        let offer =
            |command: &Command| (command.get_name().to_owned(), command.get_about().cloned());
        self.command.get_subcommands().map(offer).collect()
    }
}

fn takes_a_game(argument: &Arg) -> bool {
    let value_names = argument.get_value_names().unwrap_or_default();
    argument.get_id() == "game" || value_names.iter().any(|name| name == GAME)
}

fn games() -> Vec<Offer> {
    games::ALL.iter().map(|facts| (facts.id.into(), Some(facts.title.into()))).collect()
}

fn value_lines(argument: &Arg, prefix: &str, typed: &str) -> String {
    if takes_a_game(argument) {
        return lines(games(), prefix, typed);
    }
    // clap gives this hint to every `PathBuf`.
    if argument.get_value_hint() == ValueHint::AnyPath {
        return FILES.to_owned();
    }
    let values = argument.get_possible_values();
    let shown = values.iter().filter(|value| !value.is_hide_set());
    let offers = shown.map(|value| (value.get_name().into(), value.get_help().cloned()));
    lines(offers, prefix, typed)
}

fn lines(offers: impl IntoIterator<Item = Offer>, prefix: &str, typed: &str) -> String {
    let mut lines = String::new();
    for (word, about) in offers.into_iter().filter(|offer| offer.0.starts_with(typed)) {
        let about = about.unwrap_or_default().to_string();
        lines += &format!("{prefix}{word}\t{}\n", about.lines().next().unwrap_or(""));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_known_by_the_id_or_the_value_name_at_any_depth() {
        let add = Command::new("add")
            .arg(Arg::new("events").value_name("GAME").num_args(1..))
            .arg(Arg::new("game").long("only").value_name("G"));
        let mut program = Command::new("scorepad").subcommand(Command::new("meet").subcommand(add));
        program.build();
        for earlier in ["meet add", "meet add grid", "meet add --only"] {
            let mut place = Place::at(&program, None);
            for word in earlier.split(' ') {
                place.pass(crate::cli::commands::ALL, word);
            }
            assert_eq!(place.answer("pi"), "pig\tPig\n", "{earlier}");
        }
    }
}
