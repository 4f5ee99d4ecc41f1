//! A game in two minutes, to be read aloud to children.

/// In a sentence, `{key}` is that house rule's value. One that starts with `[key=value]` is said
/// only under that setting.
#[derive(Debug)]
pub struct Lesson {
    /// One sentence.
    pub aim: &'static str,
    pub set_up: &'static [&'static str],
    /// Four to six, each with "you" in it. With the aim and the set-up they have at most 150 words.
    pub steps: &'static [&'static str],
    pub players: &'static [&'static str],
    /// Entries, with `; ` between them. The referee plays them, less any that a house rule forbids.
    pub sample: &'static str,
    pub tips: &'static [&'static str],
}
