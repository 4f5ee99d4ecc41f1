//! The readers are given arbitrary text. They may refuse it, but never panic.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::Cursor;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::parser::Grammar;
use crate::app::{App, Repeats};
use crate::cli::commands;
use crate::clock::{Day, Moment, TypedTime};
use crate::command_line::Reader;
use crate::input::{Decoded, roster, tokens};
use crate::names::{self, Name};
use crate::store::{RealWorld, Store};
use crate::ui::Ui;
use crate::{games, text};

/// Pieces that mean something to one reader or another, so that random text gets past the first
/// check.
const PIECES: &str = "\
    new|pig|grid|roll|tag|throw|skill|keep|power|split|attack|discard|set|join|leave|fix|\
    note|give|total|hits|auto|same|up|s|p|a|t|h|Ana|Ben|Cy|李明|İ|ß|\u{301}|0|1|3|5|36|b3|A0|\
    4294967295|99999999999999999999|--at|--by|--rule|--first|--|—|–|-|=|:|#|,|;|\t|\"|'|“|\
    ’|\n|\r|\u{feff}|\0|2026-07-06|T|14:05|pm|+09:00|9999-12-31|July|monday|7/6|Name|Cabin|\
    First name|Last name|1.|sep=| | | | | | ";

fn near_miss() -> impl Strategy<Value = String> {
    let pieces: Vec<String> = PIECES.split('|').map(String::from).collect();
    let piece = prop_oneof![9 => proptest::sample::select(pieces), 1 => ".{0,3}"];
    (proptest::collection::vec(piece, 0..12), any::<bool>())
        .prop_map(|(pieces, spaced)| pieces.join(if spaced { " " } else { "" }))
}

fn file() -> impl Strategy<Value = Vec<u8>> {
    let lines = proptest::collection::vec(near_miss(), 0..8)
        .prop_map(|lines| lines.join("\n").into_bytes());
    let start = proptest::sample::select(vec![
        &b""[..],
        b"\xff\xfe",
        b"\xfe\xff",
        b"PK\x03\x04",
        b"Name,Cabin\n",
    ]);
    (start, prop_oneof![4 => lines, 1 => any::<Vec<u8>>()])
        .prop_map(|(start, rest)| [start, &rest].concat())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn days_and_times(typed in near_miss()) {
        if let Ok(day) = Day::parse(&typed, Day::today()) {
            prop_assert_eq!(Day::parse(&day.to_string(), Day::today()), Ok(day));
        }
        let time = TypedTime::parse(&typed, Day::today());
        if let Ok(time) = time.and_then(|time| time.following(Moment::now())) {
            let read_back = TypedTime::parse(&time.at.rfc3339(), Day::today());
            prop_assert_eq!(read_back, Ok(TypedTime::Exact(time.at)));
        }
    }

    #[test]
    fn any_good_name_or_note_survives_a_transcript(typed in near_miss()) {
        if let Ok(name) = Name::new(&typed) {
            prop_assert_eq!(tokens::split(&Reader::Prompt.quote(name.as_str())), [name.as_str()]);
        }
        let note = text::printable(&typed).trim().to_owned();
        prop_assert_eq!(tokens::split(&tokens::note_line(&note)).pop(), Some(note));
    }

    #[test]
    fn rosters(bytes in file()) {
        if let Ok(roster) = roster::read(Cursor::new(bytes), &roster::Options::default()) {
            let names = roster.children.iter().map(|child| child.name.as_str());
            let keys: HashSet<String> = names.map(names::key).collect();
            prop_assert_eq!(keys.len(), roster.children.len());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn transcripts(bytes in file()) {
        let mut grammar = Grammar::new(commands::ALL);
        let text = Decoded::read(&bytes[..], None);
        for (number, line) in text.iter().flat_map(Decoded::lines).map_while(Result::ok) {
            if let Err(error) = grammar.statement(number, &line) {
                prop_assert!(!error.message.is_empty());
            }
        }
    }
}

#[test]
fn lines_in_every_game() {
    // Making a store takes far longer than a case, so the cases share one that has its tables.
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new(Store::at(&folder.path().join("camp.db"), &RealWorld));
    app.name_the_camp(Some("Wildwood")).unwrap();
    let shared = RefCell::new((app, Grammar::new(commands::ALL)));

    let cases = (proptest::sample::select(games::ALL), proptest::collection::vec(near_miss(), 12));
    let tried = TestRunner::new(seeded(400)).run(&cases, |(game, lines)| {
        let (app, grammar) = &mut *shared.borrow_mut();
        let opening = format!("new {} Ana Ben Cy 李明", game.id);
        for line in &lines {
            // The last line always fails, so nothing is stored and nothing waits for the disk.
            let transcript = [&opening, line, "throw Z99"].into_iter().zip(1..);
            let statements =
                transcript.filter_map(|(line, number)| grammar.statement(number, line).transpose());
            let imported =
                app.import(&Ui::default(), statements, "paper.txt".as_ref(), Repeats::Replace);
            prop_assert!(imported.is_err());
        }
        Ok(())
    });
    tried.unwrap();
}
