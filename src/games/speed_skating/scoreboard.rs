use super::rules::{LINE, SpeedSkating};
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Lane, Scene, Scoreboard};

impl Scoreboard for SpeedSkating {
    fn scene(&self, table: &Table) -> Scene {
        let lane = |seat: Seat| Lane {
            length: LINE,
            reached: self.score(seat),
            dice: self.players[seat].dice.iter().map(|die| die.face).collect(),
            ..Lane::default()
        };
        Scene {
            headline: format!("Over {LINE} is out"),
            lanes: table.seats().map(lane).collect(),
            ..Scene::default()
        }
    }
}
