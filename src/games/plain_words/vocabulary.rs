//! The senses that a word can have, and the words that are the same in every game.

use super::parts::Part;
use crate::games::entries::common_verbs::CommonVerb;
use crate::games::entries::verb::Verbs;
use crate::games::referee::dice::Face;

/// Each sense with its words and phrases. Their endings need not be listed.
pub type Vocabulary = Vec<(Sense, &'static [&'static str])>;

#[derive(Clone, Debug, PartialEq)]
pub enum Sense {
    /// A verb that the child before it does: "Ava *tagged* Ben".
    Verb(&'static str),
    /// A verb that is done to the child before it: "Ben was *tagged*". It takes no endings.
    DoneTo(&'static str),
    Part(Part),
    /// "he": whoever is to act.
    Actor,
    /// "him": whoever is to act, unless the verb wants a child.
    Someone,
    /// The next child is the one who acts.
    By,
    /// A figure that the entry's call must bear out: "stop *at 18*".
    Repeated(u32),
    /// How many dice the entry must have: "with *3 dice*".
    DiceRolled(u32),
    /// It makes no difference.
    Little,
    /// The same, beside a verb or a figure. So `ben's turn` is not just `ben`.
    Filler,
}

impl Sense {
    pub fn verb(verb: impl Verbs) -> Sense {
        Sense::Verb(verb.name())
    }

    pub fn done_to(verb: impl Verbs) -> Sense {
        Sense::DoneTo(verb.name())
    }

    pub fn detail(name: &'static str) -> Sense {
        Sense::Part(Part::Detail(name))
    }

    pub fn several(count: u32, face: Face) -> Sense {
        Sense::Part(Part::Several(count, face))
    }
}

/// They say that it may not have happened. A child's name never starts so.
pub const DOUBTS: &[&str] = &[
    "?",
    "not",
    "no",
    "dont",
    "doesnt",
    "didnt",
    "isnt",
    "wasnt",
    "wont",
    "cant",
    "never",
    "or",
    "maybe",
    "if",
    "almost",
    "nearly",
    "should",
    "can",
    "will",
    "who",
    "nobody",
    "someone",
    "somebody",
    "everyone",
    "everybody",
];

/// Before a figure, they say that it is a score or a sum, and no roll: `ava has 12`.
pub const BEFORE_A_REPEAT: &[&str] =
    &["=", "equals", "makes", "has", "at", "on", "for", "to", "with"];

/// After a figure, they say the same.
pub const AFTER_A_REPEAT: &[&str] = &["point", "points", "pts"];

/// How many of the face that follows: "double 4".
pub const COUNTS: &[(&str, u32)] = &[("double", 2), ("pair of", 2), ("both", 2), ("triple", 3)];

pub fn of_every_game() -> Vocabulary {
    vec![
        (Sense::Actor, &["he", "she", "they", "hes", "shes", "his", "their"]),
        (Sense::Someone, &["him", "her", "them"]),
        (Sense::By, &["by", "from"]),
        (Sense::Little, &["a", "an", "the", "and", "to", "for", "it", "that", ">"]),
        (Sense::Little, &["again", "now", "then", "just", "ok", "okay", "please", "lets", "so"]),
        (Sense::Filler, &["is", "was", "are", "its", "thats", "has", "had", "have", "been"]),
        (Sense::Filler, &["in", "on", "at", "of", "as", "with", "this", "another", "plus"]),
        (Sense::Filler, &["turn", "game", "play", "die", "dice", "want", "choose", "chose"]),
        (Sense::several(2, Face::ONE), &["snake eyes"]),
        (Sense::several(2, Face::SIX), &["boxcars"]),
        (Sense::verb(CommonVerb::Skip), &["skip"]),
        (Sense::verb(CommonVerb::Set), &["set"]),
        (Sense::verb(CommonVerb::Leave), &["remove"]),
        (
            Sense::done_to(CommonVerb::Leave),
            &[
                "left",
                "leave",
                "leaves",
                "leaving",
                "quit",
                "quits",
                "gone",
                "has to go",
                "had to go",
            ],
        ),
        (
            Sense::done_to(CommonVerb::Leave),
            &["went home", "goes home", "going home", "go home", "gone home", "picked up"],
        ),
        (
            Sense::done_to(CommonVerb::Join),
            &[
                "back",
                "came back",
                "comes back",
                "returns",
                "returned",
                "rejoins",
                "joins",
                "joined",
            ],
        ),
        (
            Sense::verb(CommonVerb::End),
            &[
                "end",
                "game over",
                "game is over",
                "games over",
                "all done",
                "all finished",
                "finish game",
            ],
        ),
        (
            Sense::verb(CommonVerb::End),
            &[
                "stop the game",
                "stop playing",
                "done playing",
                "were done",
                "we are done",
                "finish the game",
                "time up",
                "time is up",
                "times up",
            ],
        ),
        (Sense::verb(CommonVerb::Abandon), &["abandon"]),
    ]
}
