//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

verbs! {
    pub enum Action {
        Skill = Verb::by_player("skill", "A skill shot's 1 to 3 faces")
            .such_as(&["skill 2 4 5", "skill 2 4 5 keep 5", "skill auto 3"]),
        Keep = Verb::by_player("keep", "The value kept from a skill shot")
            .such_as(&["keep 5"]),
        Power = Verb::by_player("power", "A power shot's face")
            .such_as(&["power 4", "power 4 up", "power auto"]),
        Shift = Verb::by_player("shift", "Which way a power shot moves the dice it hit")
            .such_as(&["shift up", "shift down"]),
        Save = Verb::by_player("save", "Whose die stays, when three match")
            .such_as(&["save Ben"]),
    }
}
