//! An entry as words: the form in which it is typed, stored and replayed.

use std::fmt;

/// A session's own number for a player. Unlike a seat, no correction ever shifts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Text(String),
    Player(Slot),
}

impl Word {
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Word::Text(text) => Some(text),
            Word::Player(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub verb: String,
    pub words: Vec<Word>,
}

impl Entry {
    pub fn typed(verb: &str, words: &[String]) -> Entry {
        Entry { verb: verb.to_owned(), words: words.iter().cloned().map(Word::Text).collect() }
    }

    /// Reads the stored form, in which a player is `#` and a slot: no name can have a `#`.
    pub fn stored(text: &str) -> Entry {
        let mut parts = text.split_ascii_whitespace();
        let verb = parts.next().unwrap_or_default().to_owned();
        let word = |part: &str| match part.strip_prefix('#').and_then(|slot| slot.parse().ok()) {
            Some(slot) => Word::Player(Slot(slot)),
            None => Word::Text(part.to_owned()),
        };
        let words = parts.map(word).collect();
        Entry { verb, words }
    }

    /// The entry on one line, with each player written as `player` gives them.
    pub fn spelled(&self, player: impl Fn(Slot) -> String) -> String {
        self.words.iter().fold(self.verb.clone(), |line, word| match word {
            Word::Text(text) => line + " " + text,
            Word::Player(slot) => line + " " + &player(*slot),
        })
    }
}

/// The stored form.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.spelled(|slot| format!("#{}", slot.0)))
    }
}
