use super::course::{END, RANGES};
use super::position::Biathlon;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Lane, Scene, Scoreboard};

impl Scoreboard for Biathlon {
    fn scene(&self, table: &Table) -> Scene {
        let lane = |seat: Seat| Lane {
            length: END.0,
            reached: self.players[seat].square.0,
            crosses: &RANGES,
            ..Lane::default()
        };
        let note = |seat: Seat| match self.players[seat].piles {
            Some(piles) if piles.total() > 0 => {
                format!("ski {}, shoot {}", piles.ski, piles.shoot)
            }
            _ => String::new(),
        };
        Scene {
            headline: format!("First to square {}", END.0),
            notes: table.seats().map(note).collect(),
            lanes: table.seats().map(lane).collect(),
            ..Scene::default()
        }
    }
}
