//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

verbs! {
    pub enum Action {
        Roll = Verb::by_player("roll", "The two faces rolled")
            .as_in(&["roll 3 6", "roll 36", "roll auto"]),
        Stop = Verb::by_player("stop", "Bank the turn's points")
            .as_in(&["stop"])
            .or(&["s", "bank", "hold", "stay"]),
    }
}
