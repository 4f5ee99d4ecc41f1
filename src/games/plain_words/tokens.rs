//! Cutting a line into words and numbers, and telling a word by its stem.

use crate::names;

/// The signs that mean something. All other punctuation only separates.
const SIGNS: [char; 3] = ['=', '?', '>'];

const NUMBER_WORDS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/// In lower case, with no accents or apostrophes. `t14` is two tokens, but `6s` is one.
pub fn tokens(line: &str) -> Vec<String> {
    let letters: Vec<char> = names::searchable(line).chars().collect();
    let is_one_kind = |one: &char, next: &char| {
        (one.is_ascii_digit() && next.is_ascii_digit())
            || (one.is_alphabetic() && next.is_alphabetic())
    };

    let mut tokens: Vec<String> = Vec::new();
    let mut follows_a_face = false;
    for run in letters.chunk_by(is_one_kind) {
        match (run, tokens.last_mut()) {
            (['s'], Some(face)) if follows_a_face => face.push('s'),
            ([first, ..], _) if first.is_alphanumeric() || SIGNS.contains(first) => {
                tokens.push(run.iter().collect());
            }
            _ => {}
        }
        follows_a_face = matches!(run, ['1'..='6']);
    }
    tokens
}

/// Whether a token is this word, with or without an ending: `stops`, `stopped`, `stopping`.
pub fn is_a_form_of(token: &str, word: &str) -> bool {
    // Short words would make other words: `its`, `as`.
    let takes_endings = word.len() > 2 || word == "go";
    let stems = ["s", "es", "ed", "ing"].into_iter().filter_map(|end| token.strip_suffix(end));
    let is_the_stem = |stem: &str| {
        let doubled = stem.strip_prefix(word).is_some_and(|end| word.ends_with(end));
        doubled || word.strip_suffix('e') == Some(stem)
    };
    token == word || (takes_endings && stems.into_iter().any(is_the_stem))
}

/// The value of `four`, or of `twenty`.
pub fn number_word(token: &str) -> Option<u32> {
    let place_in =
        |words: &[&str]| (0..).zip(words).find(|(_, word)| **word == token).map(|at| at.0);
    place_in(&NUMBER_WORDS).or_else(|| place_in(&TENS).map(|tens: u32| 20 + 10 * tens))
}

/// The value of a number in digits or in a word.
pub fn number(token: &str) -> Option<u32> {
    token.parse().ok().or_else(|| number_word(token))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_and_a_change_from_letters_to_digits_end_a_token() {
        assert_eq!(tokens("José's t14, 5+4 = 9!"), ["joses", "t", "14", "5", "4", "=", "9"]);
        assert_eq!(tokens("two 6s, 45s"), ["two", "6s", "45", "s"]);
    }

    #[test]
    fn a_verb_is_known_with_any_ending() {
        for (token, word) in
            [("stopped", "stop"), ("passes", "pass"), ("giving", "give"), ("skied", "ski")]
        {
            assert!(is_a_form_of(token, word), "{token}");
        }
        for (token, word) in [("its", "it"), ("stopper", "stop"), ("skills", "ski")] {
            assert!(!is_a_form_of(token, word), "{token}");
        }
    }
}
