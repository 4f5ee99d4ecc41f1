//! The first word of each entry, with its help, and the plain words that say the same.

use super::rules::GridGame;
use crate::games::entries::common_verbs::CommonVerb;
use crate::games::entries::verb::{Verb, verbs};
use crate::games::plain_words::{Part, PlainWords, Sense, Vocabulary};
use crate::games::referee::table::Table;

verbs! {
    pub enum Action {
        Throw = Verb::by_player("throw", "The box where the beanbag landed (A1 is top left)")
            .such_as(&["throw B3", "throw miss"]),
    }
}

const MISS: &str = "miss";

impl PlainWords for GridGame {
    fn vocabulary(&self) -> Vocabulary {
        vec![
            (
                Sense::verb(Action::Throw),
                &["threw", "toss", "land", "hit", "get", "got", "claim", "take", "took", "went"],
            ),
            (Sense::verb(CommonVerb::Skip), &["pass"]),
            (
                Sense::detail(MISS),
                &["miss", "off", "out", "outside", "nothing", "none", "no box", "out of bounds"],
            ),
            (
                Sense::Filler,
                &["grid", "board", "box", "square", "row", "column", "col", "bag", "beanbag"],
            ),
        ]
    }

    fn arguments(&self, _: &str, parts: &[Part], _: &Table) -> Vec<Vec<String>> {
        let square = |column: &char, row: &Part| Some(format!("{column}{}", row.number()?));
        let landing = match parts {
            [Part::Letter(column), row] | [row, Part::Letter(column)] => square(column, row),
            [_, ..] if parts.iter().all(|part| *part == Part::Detail(MISS)) => {
                Some(MISS.to_owned())
            }
            _ => None,
        };
        landing.map(|word| vec![word]).into_iter().collect()
    }
}
