use super::rules::ShadowTag;
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Chase, PlayingArea, Scene, Scoreboard};

impl Scoreboard for ShadowTag {
    fn scene(&self, table: &Table) -> Scene {
        let caption = if !table.is_open() {
            "Time played"
        } else if self.running {
            "Run!"
        } else if self.has_started {
            "Paused"
        } else {
            "Get ready"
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
