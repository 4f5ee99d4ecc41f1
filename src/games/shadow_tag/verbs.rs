//! The first word of each entry, with its help, and the plain words that say the same.

use super::rules::ShadowTag;
use crate::games::entries::common_verbs::CommonVerb;
use crate::games::entries::verb::{Verb, Verbs, verbs};
use crate::games::plain_words::{Part, PlainWords, Sense, Vocabulary};
use crate::games::referee::table::Table;

verbs! {
    pub enum Action {
        Go = Verb::by_counselor("go", "Start or restart play")
            .such_as(&["go"])
            .or(&["start", "resume"]),
        Tag = Verb::by_player("tag", "IT stepped on this player's shadow")
            .such_as(&["tag Ben"])
            .or(&["got", "caught", "tagged"]),
        Foul = Verb::by_player("foul", "IT touched a player instead of a shadow")
            .such_as(&["foul"]),
        It = Verb::by_counselor("it", "Make another player IT, with no tag counted")
            .such_as(&["it Cy"]),
        Pause = Verb::by_counselor("pause", "Stop play and the clock")
            .such_as(&["pause"]),
    }
}

const TOUCH: &str = "touch";

impl PlainWords for ShadowTag {
    fn vocabulary(&self) -> Vocabulary {
        vec![
            (
                Sense::verb(Action::Go),
                &["begin", "run", "restart", "unpause", "continue", "play on", "game on"],
            ),
            (Sense::verb(Action::Go), &["keep going", "ready set go", "back on", "go ahead"]),
            (Sense::verb(Action::Tag), &["get", "catch", "step", "shadow"]),
            (Sense::done_to(Action::Tag), &["tagged", "caught", "it", "shadow"]),
            (Sense::verb(Action::It), &["make", "switch", "swap", "change"]),
            (
                Sense::done_to(Action::It),
                &["it", "starts", "goes first", "takes over", "took over"],
            ),
            (
                Sense::verb(Action::Pause),
                &["stop", "break", "water break", "time out", "timeout", "freeze", "cloud"],
            ),
            (Sense::verb(Action::Pause), &["hold on", "take a break", "rest"]),
            (Sense::verb(CommonVerb::End), &["stop", "done", "finish"]),
            (Sense::detail(TOUCH), &["touch"]),
            (Sense::Filler, &["clock", "timer", "back", "first", "new"]),
        ]
    }

    fn arguments(&self, verb: &str, parts: &[Part], table: &Table) -> Vec<Vec<String>> {
        match (Action::named(verb), parts) {
            (Some(Action::Tag | Action::It), &[Part::Child(seat)]) => {
                vec![vec![table.whole_name(seat).to_owned()]]
            }
            (Some(Action::Go | Action::Pause | Action::Foul), [])
            | (Some(Action::Foul), [Part::Detail(TOUCH)] | [Part::Detail(TOUCH), Part::Child(_)]) =>
            {
                vec![Vec::new()]
            }
            _ => Vec::new(),
        }
    }
}
