//! The first word of each entry, with its help, and the plain words that say the same.

use super::position::Pig;
use crate::games::entries::verb::{Verb, Verbs, verbs};
use crate::games::plain_words::{self, Part, PlainWords, Sense, Vocabulary};
use crate::games::referee::table::Table;

verbs! {
    pub enum Action {
        Roll = Verb::by_player("roll", "The two faces rolled")
            .such_as(&["roll 3 6", "roll 36", "roll auto"]),
        Stop = Verb::by_player("stop", "Bank the turn's points")
            .such_as(&["stop"])
            .or(&["s", "bank", "hold", "stay"]),
    }
}

impl PlainWords for Pig {
    fn vocabulary(&self) -> Vocabulary {
        vec![
            (Sense::verb(Action::Roll), &["get", "got", "throw", "threw"]),
            (
                Sense::verb(Action::Stop),
                &["done", "no more", "quit", "held", "stick", "stand", "pass", "keep", "kept"],
            ),
            (
                Sense::verb(Action::Stop),
                &["save", "take", "took", "cash", "end turn", "end his turn", "end her turn"],
            ),
            (Sense::Filler, &["his points", "her points", "the points", "there"]),
        ]
    }

    fn arguments(&self, verb: &str, parts: &[Part], _: &Table) -> Vec<Vec<String>> {
        let arguments = match (Action::named(verb), parts) {
            // `rolled 11` may be a total, and is no reason to lose a whole score.
            (Some(Action::Roll), [Part::Digits(11 | 12)]) => None,
            (Some(Action::Roll), _) => plain_words::faces(parts),
            (Some(Action::Stop), []) => Some(Vec::new()),
            _ => None,
        };
        arguments.into_iter().collect()
    }
}
