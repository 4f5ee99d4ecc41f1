//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

verbs! {
    pub enum Action {
        Roll = Verb::by_player("roll", "The two faces rolled")
            .such_as(&["roll 3 6", "roll 36", "roll auto"]),
        Stop = Verb::by_player("stop", "Bank the turn's points")
            .such_as(&["stop"])
            .or(&["s", "bank", "hold", "stay"]),
    }
}
