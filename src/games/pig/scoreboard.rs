use super::position::Pig;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Lane, Scene, Scoreboard};

impl Scoreboard for Pig {
    fn scene(&self, table: &Table) -> Scene {
        let at_stake = |seat| self.at_stake(seat, table);
        let lane = |seat: Seat| Lane {
            length: self.target,
            reached: self.players[seat].score,
            at_stake: at_stake(seat),
            ..Lane::default()
        };
        let note = |seat: Seat| match (self.rolled_for_the_start(seat), at_stake(seat)) {
            (Some(total), _) => format!("rolled {total}"),
            (None, 0) => String::new(),
            (None, points) => format!("+{points} makes {}", self.players[seat].score + points),
        };
        Scene {
            headline: format!("First to {}", self.target),
            notes: table.seats().map(note).collect(),
            lanes: table.seats().map(lane).collect(),
            at_stake: Some(at_stake(table.up)).filter(|&points| points > 0),
            ..Scene::default()
        }
    }
}
