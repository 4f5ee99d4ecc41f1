use super::rules::{GridGame, Square, column_letter};
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Boxes, PlayingArea, Scene, Scoreboard};
use crate::text::counted;

impl Scoreboard for GridGame {
    fn scene(&self, _: &Table) -> Scene {
        let owners = |row| {
            (1..=self.columns)
                .map(|column| self.owners.get(&Square { row, column }).copied())
                .collect()
        };
        Scene {
            headline: format!("{} left", counted(self.free_boxes(), "box")),
            playing_area: Some(PlayingArea::Boxes(Boxes {
                column_labels: (1..=self.columns).map(column_letter).collect(),
                owners: (1..=self.rows).map(owners).collect(),
            })),
            ..Scene::default()
        }
    }
}
