//! The first word of each entry, with its help, and the plain words that say the same.

use super::rules::SpeedSkating;
use crate::games::entries::verb::{Verb, Verbs, verbs};
use crate::games::plain_words::{Part, PlainWords, Sense, Vocabulary};
use crate::games::referee::rules::Rules;
use crate::games::referee::table::Table;

verbs! {
    pub enum Action {
        Roll = Verb::by_player("roll", "The die rolled. If it is odd, add who gets it")
            .such_as(&["roll 4", "roll 3 Ben"]),
        Give = Verb::by_player("give", "Who gets the odd die")
            .such_as(&["give Ben"]),
        Pass = Verb::by_player("pass", "Roll no more in this game")
            .such_as(&["pass"])
            .or(&["p", "stop", "stay", "hold"]),
    }
}

/// The roller, as the one who gets the die.
const KEEP: &str = "keep";

impl PlainWords for SpeedSkating {
    fn vocabulary(&self) -> Vocabulary {
        vec![
            (Sense::verb(Action::Roll), &["get", "got", "throw", "threw", "give", "gave", "put"]),
            (Sense::verb(Action::Give), &["gave", "put", "hand", "pass", "send", "pick", "go"]),
            (Sense::done_to(Action::Give), &["gets", "takes", "got it"]),
            (Sense::verb(Action::Pass), &["done", "quit", "stick", "stand", "held", "sit out"]),
            (
                Sense::detail(KEEP),
                &[
                    "keep",
                    "kept",
                    "himself",
                    "herself",
                    "themselves",
                    "myself",
                    "self",
                    "me",
                    "mine",
                ],
            ),
            (Sense::Filler, &["in front of", "there"]),
        ]
    }

    fn arguments(&self, verb: &str, parts: &[Part], table: &Table) -> Vec<Vec<String>> {
        let mut figures = Vec::new();
        let mut takers = Vec::new();
        for part in parts {
            match *part {
                Part::Digits(figure) => figures.push(figure),
                Part::Child(seat) => takers.push(table.whole_name(seat).to_owned()),
                Part::Detail(KEEP) => takers.push(table.whole_name(table.up).to_owned()),
                _ => return Vec::new(),
            }
        }
        takers.dedup();
        // `keep 4` may be said of the 4 that the child already has.
        if self.die.is_none() && parts == [Part::Detail(KEEP), Part::Digits(self.score(table.up))] {
            return Vec::new();
        }

        let is_the_waiting_die = |figure: &u32| self.die.is_some_and(|die| die.pips() == *figure);
        match (Action::named(verb), &figures[..], takers.len()) {
            (Some(Action::Roll), [face], 0..=1) => vec![[vec![face.to_string()], takers].concat()],
            (Some(Action::Give), [] | [_], 1) if figures.iter().all(is_the_waiting_die) => {
                vec![takers]
            }
            (Some(Action::Pass), [], 0) => vec![Vec::new()],
            _ => Vec::new(),
        }
    }
}
