//! The shell, the prompt and a transcript read the same words the same way.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::help;
use super::parser::{Grammar, Parsed, TIME_FLAGS};
use crate::cli::command::Effect;
use crate::cli::commands;
use crate::error::Result;
use crate::input::tokens;
use crate::{games, text};

/// Good and bad, but with no shorthand, capital in a flag or comment, which only lines take.
const EXTRAS: &str = "-y|--yes|--yes=no|--json|--json=false|--auto|--at 14:05|--at=14:05|--at \
                      yesterday 14:05|--at|--at=|--by Ana|--by=Ben|--by --json|--format \
                      json|--format JSON|--format xml|--color never|--color NEVER|--session \
                      3|--session x|--db a.db|--first Ana|--rule \
                      target=30|--shuffle|--delete|--nonsense|-x|-|--|-5|Zed|7|--help|-h";

fn random_words(random: &mut StdRng) -> Vec<String> {
    let at_the_prompt = commands::ALL.all().filter(|spec| spec.effect != Effect::ShellOnly);
    let examples = at_the_prompt
        .flat_map(|spec| spec.examples)
        .chain(games::verbs().flat_map(|(_, verb)| verb.examples));
    let examples: Vec<&str> =
        examples.copied().filter(|example| !example.starts_with("note")).collect();
    let example = examples.choose(random).unwrap();
    let (name, rest) = example.split_once(' ').unwrap_or((example, ""));
    let extras: Vec<&str> = EXTRAS.split('|').collect();
    let mut pieces = vec![rest];
    for _ in 0..random.random_range(0..3) {
        pieces.push(extras.choose(random).unwrap());
    }
    pieces.shuffle(random);
    let before = ["", "", "", "--json", "--session 3", "--by Ana"].choose(random).unwrap();
    tokens::split(&format!("{before} {name} {}", pieces.join(" ")))
}

/// What was read, or the kind of refusal.
fn reading<T: std::fmt::Debug>(read: &Result<T>) -> String {
    format!("{:?}", read.as_ref().map_err(|error| error.kind))
}

/// Only a line may fall back on plain words. That is the one difference that is meant.
fn but_for_plain_words(reading: String) -> String {
    reading
        .replace("is_a_line: true", "is_a_line: false")
        .replace("plain_words: true", "plain_words: false")
}

#[test]
fn the_shell_the_prompt_and_a_transcript_agree() {
    let mut grammar = Grammar::new(commands::ALL);
    let mut random = StdRng::seed_from_u64(2026);
    let mut accepted = 0;
    let mut statements = 0;
    for _ in 0..2000 {
        let words = random_words(&mut random);
        let quoted = |word: &String| {
            if word.contains(' ') { format!("\"{word}\"") } else { word.clone() }
        };
        let line = text::joined(words.iter().map(quoted), " ");
        let in_the_shell = grammar.arguments(words.iter().map(Into::into).collect(), || 80);
        assert_eq!(
            but_for_plain_words(reading(&grammar.line(words, || 80))),
            reading(&in_the_shell),
            "{line}"
        );
        let stated = grammar.statement(1, &line).map(|statement| statement.unwrap().meaning);
        match in_the_shell {
            Ok(Parsed::Command(typed))
                if typed.common.db.is_none() && typed.common.session.is_none() =>
            {
                accepted += 1;
                statements += u32::from(stated.is_ok());
                let stated = but_for_plain_words(reading(&stated));
                assert_eq!(stated, reading(&typed.command.statement()), "{line}");
            }
            _ => assert!(stated.is_err(), "{line}"),
        }
    }
    assert!(accepted > 500 && statements > 250, "{accepted}, {statements}");
}

#[test]
fn every_flag_that_takes_a_time_may_have_it_unquoted() {
    fn check(command: &clap::Command) {
        for flag in command.get_arguments() {
            let takes_a_time =
                flag.get_value_names().is_some_and(|names| names == ["TIME"] || names == ["DAY"]);
            let name = format!("--{}", flag.get_long().unwrap_or_default());
            assert_eq!(takes_a_time, TIME_FLAGS.contains(&name.as_str()), "{name}");
        }
        command.get_subcommands().for_each(check);
    }
    check(&help::documented(commands::ALL, 80));
}

#[test]
fn every_example_can_be_read() {
    for spec in commands::ALL.all().flat_map(|spec| spec.subcommands.iter().chain([spec])) {
        for example in spec.examples {
            let words = shlex::split(example.split(" > ").next().unwrap()).unwrap();
            let parsed = Grammar::new(commands::ALL)
                .arguments(words.into_iter().map(Into::into).collect(), || 80);
            assert!(matches!(parsed, Ok(Parsed::Command(_))), "{example}: {parsed:?}");
        }
    }
}
