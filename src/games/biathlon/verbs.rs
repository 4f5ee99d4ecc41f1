//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

verbs! {
    pub enum Action {
        Split = Verb::by_player("split", "How many dice ski, and how many shoot")
            .as_in(&["split 5 3", "split same"]),
        Roll = Verb::by_player("roll", "The faces rolled, their total, or the 5s")
            .as_in(&["roll 3 5 2 6 1", "roll total 17", "roll hits 2"]),
        Attack = Verb::by_player("attack", "Who is attacked, and the faces rolled")
            .as_in(&["attack Ben 5 5 3", "attack Ben auto"])
            .or(&["a"]),
        Discard = Verb::by_player("discard", "How many skiing and shooting dice are lost")
            .as_in(&["discard 1 1"]),
    }
}
