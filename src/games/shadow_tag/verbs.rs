//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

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
