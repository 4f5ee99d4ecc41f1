//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

verbs! {
    pub enum Action {
        Roll = Verb::by_player("roll", "The face rolled, and who gets it if it is odd")
            .such_as(&["roll 4", "roll 3 Ben"]),
        Give = Verb::by_player("give", "Who gets the odd die")
            .such_as(&["give Ben"]),
        Pass = Verb::by_player("pass", "Roll no more in this game")
            .such_as(&["pass"])
            .or(&["p", "stop", "stay", "hold"]),
    }
}
