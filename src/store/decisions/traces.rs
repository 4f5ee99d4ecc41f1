//! Whether some words are about a child who is being removed. The rules are pure.

use std::collections::HashSet;

use crate::store::digests::spelling_digest;
use crate::store::tables::tombstones::{Clue, Tombstone, words_of};
use crate::{names, text};

/// A longer name is not looked for by its hash.
const MOST_WORDS_IN_A_NAME: usize = 6;

/// What a child can be recognized by in other people's words.
#[derive(Default)]
pub struct Traces {
    /// Every name that this file can still spell.
    pub names: Vec<String>,
    /// The digests of their former spellings, which every laptop has.
    pub former_spellings: HashSet<String>,
    pub nicknames: Vec<String>,
}

/// How a note speaks of a child. The surer comes later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mention {
    None,
    /// By a word that is another camper's name too, or that may be no name: "will" or "sunny".
    Perhaps,
    Surely,
}

/// Part of a name, as its plain words.
struct Part {
    words: Vec<String>,
    /// "Park" is a name, and "park" is not.
    is_a_last_name: bool,
}

/// A plain word of a note.
struct Word {
    plain: String,
    /// In a script with no capitals, every word counts as having one.
    has_a_capital: bool,
}

fn words_in(note: &str) -> Vec<Word> {
    let is_an_accent = |letter| matches!(letter, '\u{300}'..='\u{36f}');
    let mut words = Vec::new();
    for written in note.split(|letter: char| !letter.is_alphanumeric() && !is_an_accent(letter)) {
        let has_a_capital =
            written.contains(char::is_uppercase) || !written.contains(char::is_lowercase);
        words.extend(words_of(written).into_iter().map(|plain| Word { plain, has_a_capital }));
    }
    words
}

/// "Ana Silva" or "Silva, Ana": each run of two words or more, and again with its first word last.
fn possible_whole_names(words: &[String]) -> impl Iterator<Item = Vec<String>> {
    let runs = (2..=MOST_WORDS_IN_A_NAME).flat_map(|length| words.windows(length));
    runs.flat_map(|run| [run.to_vec(), [&run[1..], &run[..1]].concat()])
}

/// A note's words as a name would be spelled: with their accents, hyphens and apostrophes.
fn spelled_words(note: &str) -> Vec<String> {
    let bare = |word: &str| {
        let word = word.trim_matches(|letter: char| !letter.is_alphanumeric());
        word.strip_suffix("'s").or(word.strip_suffix("’s")).unwrap_or(word).to_owned()
    };
    note.split([' ', '\t', '/', ',', ':', ';']).map(bare).filter(|word| !word.is_empty()).collect()
}

/// The digest of each whole name that a note may have in it. One may end in an initial.
fn possible_spellings(note: &str) -> Vec<String> {
    let words = spelled_words(note);
    let names = possible_whole_names(&words).map(|name| name.join(" "));
    names.flat_map(|name| [spelling_digest(&name), spelling_digest(&format!("{name}."))]).collect()
}

/// For a laptop that never had the child, and so knows only hashes of their whole names.
pub fn has_the_whole_name_of(tombstone: &Tombstone, note: &str) -> bool {
    possible_whole_names(&words_of(note)).any(|name| tombstone.has(Clue::Words(&name)))
        || possible_spellings(note)
            .iter()
            .any(|spelling| tombstone.has(Clue::FormerSpelling(spelling)))
}

/// The first name, and each later word that is more than an initial or a "de".
fn parts_of(name: &str) -> Vec<Part> {
    let bare = names::unlabeled(name);
    let (first, rest) = bare.split_once(' ').unwrap_or((bare, ""));
    let has_capitals = rest.contains(char::is_uppercase);
    let later = words_in(rest)
        .into_iter()
        .filter(|word| word.plain.chars().count() > 1 && (word.has_a_capital || !has_capitals));
    let mut parts = vec![Part { words: words_of(first), is_a_last_name: false }];
    parts.extend(later.map(|word| Part { words: vec![word.plain], is_a_last_name: true }));
    parts
}

/// Each word by which a camper might be called in a note.
pub fn words_for(name: &str) -> Vec<String> {
    words_of(names::unlabeled(name))
}

impl Traces {
    /// A name of one word is only a first name, unless its script has no spaces.
    fn has_a_whole_name_in(&self, text: &str) -> bool {
        let words = words_of(text);
        let is_in_it = |name: &String| {
            let bare = names::unlabeled(name);
            let is_unspaced_script = text::width(bare) > bare.chars().count();
            let wanted = words_of(bare);
            (is_unspaced_script && text.contains(bare))
                || (!names::is_one_word(bare)
                    && possible_whole_names(&words).any(|run| run == wanted))
                || (wanted.len() > MOST_WORDS_IN_A_NAME
                    && words.windows(wanted.len()).any(|run| run == wanted))
        };
        self.names.iter().any(is_in_it)
            || (!self.former_spellings.is_empty()
                && possible_spellings(text)
                    .iter()
                    .any(|spelling| self.former_spellings.contains(spelling)))
    }

    fn parts_that_may_be_in(&self, note: &str) -> Vec<Part> {
        let mut first_names = self.nicknames.clone();
        // A former name of one word is a first name too.
        let is_former = |word: &String| self.former_spellings.contains(&spelling_digest(word));
        first_names.extend(spelled_words(note).into_iter().filter(is_former));
        let first_names =
            first_names.iter().map(|name| Part { words: words_of(name), is_a_last_name: false });
        let parts = self.names.iter().flat_map(|name| parts_of(name)).chain(first_names);
        parts.filter(|part| !part.words.is_empty()).collect()
    }

    /// `has_played` is whether the child was in the note's game. `others` has every word of the
    /// other campers' names and nicknames.
    pub fn mention_in(&self, note: &str, has_played: bool, others: &HashSet<String>) -> Mention {
        if self.has_a_whole_name_in(note) {
            return Mention::Surely;
        }
        let words = words_in(note);
        let mention = |part: &Part| {
            let is_the_part = |run: &&[Word]| run.iter().map(|word| &word.plain).eq(&part.words);
            let runs: Vec<&[Word]> = words.windows(part.words.len()).filter(is_the_part).collect();
            let has_a_capital = runs.iter().any(|run| run[0].has_a_capital);
            let is_shared = part.words.iter().all(|word| others.contains(word));
            if runs.is_empty() || (part.is_a_last_name && !has_a_capital) {
                Mention::None
            } else if has_played || (has_a_capital && !is_shared) {
                Mention::Surely
            } else {
                Mention::Perhaps
            }
        };
        self.parts_that_may_be_in(note).iter().map(mention).max().unwrap_or(Mention::None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_judged_by_its_word_its_capital_and_whether_the_child_played() {
        let kim = Traces {
            names: vec!["Kim de Park (Otters)".to_owned()],
            former_spellings: [spelling_digest("Kym O'Pahk"), spelling_digest("Kimm")].into(),
            nicknames: vec!["Sunny".to_owned()],
        };
        let others: HashSet<String> = words_for("Kim Lee").into_iter().collect();
        let [no, perhaps, yes] = [Mention::None, Mention::Perhaps, Mention::Surely];
        for (note, in_her_game, in_another) in [
            ("kim de park fell", yes, yes),
            ("ask kym o’pahk's dad", yes, yes),
            ("O'Pahk, Kym: rash", yes, yes),
            ("Kim's turn was long", yes, perhaps),
            ("kim fell", yes, perhaps),
            ("Ring Mrs Park", yes, yes),
            ("played in the park", no, no),
            ("SUNNY sat out", yes, yes),
            ("a sunny day", yes, perhaps),
            ("Kimm sat out", yes, yes),
            ("De nada", no, no),
            ("The Otters won", no, no),
        ] {
            let mentions =
                [true, false].map(|has_played| kim.mention_in(note, has_played, &others));
            assert_eq!(mentions, [in_her_game, in_another], "{note}");
        }
    }
}
