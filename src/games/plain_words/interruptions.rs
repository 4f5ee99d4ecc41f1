//! Plain words that no position can judge: a newcomer's name, and taking an entry back.

use super::senses::Dictionary;
use super::tokens::tokens;
use crate::games::referee::game::Game;

const BEFORE_A_NEWCOMER: [&str; 1] = ["add"];
const AFTER_A_NEWCOMER: [&str; 6] =
    ["joins", "joined", "joining", "wants to play", "wants to join", "wants in"];

const UNDO: [&str; 9] = [
    "undo",
    "oops",
    "whoops",
    "go back",
    "take that back",
    "take it back",
    "scratch that",
    "mistake",
    "my mistake",
];
const AFTER_UNDO: [&str; 5] = ["that", "it", "last", "the last one", "please"];

/// Whether a line is only words for `undo`, such as `oops, undo that`.
pub fn asks_to_undo(line: &[String]) -> bool {
    let line = tokens(&line.join(" ")).join(" ") + " ";
    let mut rest = line.as_str();
    let mut phrases = UNDO.to_vec();
    while let Some(after) =
        phrases.iter().find_map(|phrase| rest.strip_prefix(&format!("{phrase} ")))
    {
        rest = after;
        phrases = [&UNDO[..], &AFTER_UNDO].concat();
    }
    rest.is_empty()
}

/// The name in `eli joins` or `add Eli`. It has none of the game's own words.
pub fn newcomer_in(line: &[String], game: &Game) -> Option<String> {
    let words: Vec<&str> = line.iter().map(|word| word.trim_matches(['!', ',', '.'])).collect();
    let place_of = |phrase: &&str| {
        let length = phrase.split(' ').count();
        let is_it = |window: &[&str]| window.join(" ").eq_ignore_ascii_case(phrase);
        words.windows(length).position(is_it).map(|start| (start, start + length))
    };
    let dictionary = Dictionary::of(game);
    let is_little = |word: &&str| tokens(word).iter().all(|token| dictionary.is_little(token));

    let (mut name, rest) = match BEFORE_A_NEWCOMER.iter().find_map(place_of) {
        Some((0, end)) => (&words[end..], &[][..]),
        _ => AFTER_A_NEWCOMER
            .iter()
            .find_map(place_of)
            .map(|(start, end)| (&words[..start], &words[end..]))?,
    };
    while let [before @ .., last] = name
        && is_little(last)
    {
        name = before;
    }

    let name = name.join(" ");
    let is_a_name =
        !name.is_empty() && !tokens(&name).iter().any(|token| dictionary.has_word(token));
    (is_a_name && rest.iter().all(is_little)).then_some(name)
}
