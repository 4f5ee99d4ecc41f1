//! A lesson that is enough to play from, to be read aloud to eight-year-olds.

/// The house rules change what is said, as [`super::house_rules::HouseRules::filled_in`] describes.
/// The aim, the set-up and the steps should take about two minutes to read.
#[derive(Debug)]
pub struct Lesson {
    /// One sentence.
    pub aim: &'static str,
    pub set_up: &'static [&'static str],
    pub steps: &'static [&'static str],
    /// Those who play the sample.
    pub players: &'static [&'static str],
    pub sample: &'static [Scene],
    pub tips: &'static [&'static str],
}

/// One part of the sample's story.
#[derive(Debug)]
pub struct Scene {
    /// Entries, with `; ` between them. If the referee refuses one, the scene is left out.
    pub entries: &'static str,
    /// A scene that starts with `[key=value]` is played only under that setting.
    pub told: &'static str,
}

impl Scene {
    pub const fn of(entries: &'static str, told: &'static str) -> Scene {
        Scene { entries, told }
    }
}
