use super::position::Pig;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Lane, Scene, Scoreboard};

impl Scoreboard for Pig {
    fn scene(&self, table: &Table) -> Scene {
        let at_stake = |seat: Seat| {
            if table.is_open() && seat == table.up {
                self.turn.points
            } else {
                0
            }
        };
        let lane = |seat: Seat| Lane {
            length: self.target,
            reached: self.players[seat].score,
            at_stake: at_stake(seat),
            ..Lane::default()
        };
        let note = |seat: Seat| {
            if let Some(roll_off) = &self.roll_off {
                let roll = roll_off.rolled.iter().find(|(roller, _)| *roller == seat);
                return roll.map_or_else(String::new, |(_, total)| format!("rolled {total}"));
            }
            match at_stake(seat) {
                0 => String::new(),
                points => format!("+{points} makes {}", self.players[seat].score + points),
            }
        };
        Scene {
            headline: format!("First to {}", self.target),
            notes: table.seats().map(note).collect(),
            lanes: table.seats().map(lane).collect(),
            at_stake: Some(at_stake(table.up)).filter(|&points| points > 0),
            playing_area: None,
        }
    }
}
