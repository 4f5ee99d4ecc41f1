//! Words that people try, and the commands that they were looking for.

use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::games;

/// A word, the command for it alone, and the command to put before any words that follow it. If
/// that is empty, those words are dropped.
const GUESSES: &[(&str, &str, &str)] = &[
    ("roster", "players", "players --group"),
    ("campers", "players", "players --group"),
    ("players", "players", "players --group"),
    ("certificates", "report --per-camper", "report --per-camper --player"),
    ("medals", "olympics", ""),
    ("score", "status", "result"),
    ("scores", "status", "result"),
    ("winner", "status", "result --winner"),
    ("leaderboard", "stats", "stats"),
    ("print", "summary --open", ""),
];

/// The first word, and those after it that come before any flag.
fn up_to_a_flag(words: &[String]) -> Option<(&String, &[String])> {
    let (first, rest) = words.split_first()?;
    Some((first, rest.split(|word| word.starts_with('-')).next()?))
}

/// What to type instead of some words that are no command.
pub fn hint(words: &[String]) -> Option<Advice> {
    let (first, rest) = up_to_a_flag(words)?;
    let guess = GUESSES.iter().copied().find(|(word, ..)| first.eq_ignore_ascii_case(word));
    let command = match guess {
        None if games::named(first).is_ok() => CommandLine::new("new").word(first).words(rest),
        None => return None,
        Some((_, alone, with_words)) if rest.is_empty() || with_words.is_empty() => {
            CommandLine::new(alone)
        }
        Some((_, _, flag)) if flag.contains("--") => CommandLine::new(flag).word(rest.join(" ")),
        Some((_, _, command)) => CommandLine::new(command).words(rest),
    };
    Some(Advice::guess(command))
}

/// The entries that the prompt's other words stand for, since the shell takes only their own names.
pub fn entry_meant(words: &[String]) -> Option<Advice> {
    let (first, rest) = up_to_a_flag(words)?;
    let first = first.to_lowercase();
    // `start pig Ana Ben` is not Shadow Tag's `go`.
    if first == "start" && rest.first().is_some_and(|game| games::named(game).is_ok()) {
        return Some(Advice::guess(CommandLine::new("new").words(rest)));
    }
    let verbs = games::verbs().filter(|(_, verb)| verb.other_words.contains(&first.as_str()));
    Advice::any_of(verbs.filter_map(|(game, verb)| {
        let command = CommandLine::new(verb.name).words(rest);
        Some(Advice::step(command, format!("in {}", game?.title)))
    }))
}
