//! The paper form for playing with no laptop. Each of its boxes is typed back as one line.

use super::house_rules::HouseRules;
use crate::games::summaries::picture::Picture;

#[derive(Debug)]
pub struct Form {
    /// What to write in a box, in words for children. Examples stand between backticks.
    pub how_to_fill: &'static str,
    /// The narrowest box that holds a turn in a child's writing.
    pub box_millimeters: usize,
    /// Whether each box has a narrow column for the child's total so far.
    pub has_running_totals: bool,
    /// For these house rules and this many players.
    pub layout: fn(&HouseRules, usize) -> Layout,
    /// What to draw on the ground, or to play on.
    pub playing_area: Option<fn(&HouseRules) -> Picture>,
}

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// A column for each child and a row for each round.
    ///
    /// `rounds` is enough for 9 games in 10 between the children of `tests/support/children.rs`.
    /// `cargo test --release --test cli nine_games -- --ignored` measures that.
    Rounds {
        /// The label of a row before the first round.
        opening: Option<&'static str>,
        rounds: usize,
    },
    /// A table for each end, in which two sides take turns. Each starts one seat further round.
    Ends { ends: usize, turns: usize },
    /// Numbered boxes, for a game with no turns, to be typed between these two entries.
    List { first: &'static str, last: &'static str },
}

/// Splits a box that holds a move and the choice that it led to, as in `h 2 / 6 2`.
pub fn split_at_slashes(line: &[String]) -> Option<Vec<Vec<String>>> {
    if !line.iter().any(|word| word.contains('/')) {
        return None;
    }
    let mut entries = vec![Vec::new()];
    for word in line {
        for (place, piece) in word.split('/').enumerate() {
            if place > 0 {
                entries.push(Vec::new());
            }
            if !piece.is_empty() {
                entries.last_mut()?.push(piece.to_owned());
            }
        }
    }
    let is_whole = entries.iter().all(|entry| !entry.is_empty());
    is_whole.then_some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(line: &str) -> Option<Vec<String>> {
        let words: Vec<String> = line.split(' ').map(String::from).collect();
        split_at_slashes(&words)
            .map(|entries| entries.iter().map(|words| words.join(" ")).collect())
    }

    #[test]
    fn a_slash_splits_with_or_without_spaces() {
        for line in ["h 2 / 6 2", "h 2/6 2", "h 2/ 6 2"] {
            assert_eq!(split(line).unwrap(), ["h 2", "6 2"]);
        }
        assert_eq!([split("h 2"), split("h 2 /"), split("/")], [None, None, None]);
    }
}
