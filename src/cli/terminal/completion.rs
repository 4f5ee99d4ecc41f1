//! Tab completion of entries and names.

use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use crate::names;

#[derive(Clone, Default)]
pub struct Completer {
    /// What a line can start with.
    pub first_words: Vec<String>,
    /// What can come later in it.
    pub later_words: Vec<String>,
    pub names: Vec<String>,
}

impl Completer {
    /// Where the word being typed starts, and what it can become.
    pub fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let after_spaces = typed.match_indices(' ').map(|(place, _)| place + 1);
        // A name may have spaces in it, so the longest ending that starts anything wins.
        let found = [0].into_iter().chain(after_spaces).find_map(|start| {
            let is_first =
                typed[..start].trim().is_empty() || typed[..start].trim_end().ends_with(':');
            let words = if is_first { &self.first_words } else { &self.later_words };
            let stem = names::loose(&typed[start..]);
            let fitting = words
                .iter()
                .chain(&self.names)
                .filter(|word| names::loose(word).starts_with(&stem));
            let mut fitting: Vec<String> = fitting.map(|word| format!("{word} ")).collect();
            let is_finished = typed[start..].ends_with(' ')
                && fitting.iter().any(|word| names::loose(word) == stem);
            fitting.sort();
            fitting.dedup();
            (!fitting.is_empty() && !is_finished).then_some((start, fitting))
        });
        found.unwrap_or_default()
    }
}

impl rustyline::completion::Completer for Completer {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(&line[..cursor]))
    }
}

impl Hinter for Completer {
    type Hint = String;
}

impl Highlighter for Completer {}
impl Validator for Completer {}
impl Helper for Completer {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_come_first_and_names_may_have_spaces_and_accents() {
        let words = |words: &[&str]| words.iter().map(|word| word.to_string()).collect();
        let completer = Completer {
            first_words: words(&["tag", "join"]),
            later_words: vec![],
            names: words(&["José", "Mary Ann"]),
        };
        assert_eq!(completer.candidates("ta"), (0, words(&["tag "])));
        assert_eq!(completer.candidates("tag jo"), (4, words(&["José "])));
        assert_eq!(completer.candidates("tag mary a"), (4, words(&["Mary Ann "])));
        assert_eq!(completer.candidates("tag "), (4, words(&["José ", "Mary Ann "])));
    }
}
