//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

verbs! {
    pub enum Action {
        Split = Verb::by_player("split", "How many dice ski, and how many shoot")
            .such_as(&["split 5 3", "split same"]),
        Roll = Verb::by_player("roll", "The faces rolled, their total, or the 5s")
            .such_as(&["roll 3 5 2 6 1", "roll total 17", "roll hits 2"]),
        Attack = Verb::by_player("attack", "Who is attacked, and the faces rolled")
            .such_as(&["attack Ben 5 5 3", "attack Ben auto"])
            .or(&["a"]),
        Discard = Verb::by_player("discard", "How many skiing and shooting dice are lost")
            .such_as(&["discard 1 1"]),
    }
}
