use super::rules::ShadowTag;
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Chase, PlayingArea, Scene, Scoreboard};

impl Scoreboard for ShadowTag {
    fn scene(&self, table: &Table) -> Scene {
        let caption = match (table.is_open(), self.running, self.has_started) {
            (false, ..) => "Time played",
            (_, true, _) => "Run!",
            (_, _, true) => "Paused",
            _ => "Get ready",
        };
        Scene {
            headline: "Times tagged".to_owned(),
            playing_area: Some(PlayingArea::Chase(Chase {
                it: table.is_open().then_some(table.up),
                played: self.reading(table).clock,
                running_since: table.now.filter(|_| self.running),
                caption,
            })),
            ..Scene::default()
        }
    }
}
