//! The first word of each entry, with its help.

use crate::games::entries::verb::{Verb, verbs};

verbs! {
    pub enum Action {
        Throw = Verb::by_player("throw", "The box where the beanbag landed (A1 is top left)")
            .such_as(&["throw B3", "throw miss"]),
    }
}
