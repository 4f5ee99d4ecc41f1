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
            // The score is the times that a child was tagged, which would show up the slowest.
            headline: "Tags made".to_owned(),
            figures: table.seats().map(|seat| self.players[seat].tags).collect(),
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
