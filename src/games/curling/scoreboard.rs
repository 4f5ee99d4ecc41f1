use super::position::Curling;
use super::target::Side;
use crate::games::referee::table::Table;
use crate::games::summaries::scoreboard::{Pile, PlayingArea, Scene, Scoreboard};
use crate::text::counted;

impl Scoreboard for Curling {
    fn scene(&self, table: &Table) -> Scene {
        let over = self.end_just_over();
        let target = over.map_or(&self.target, |(_, target)| target);
        let pile = |side: Side| Pile { side: side.first_seat(), dice: target.dice(side).to_vec() };
        let in_hand = |seat| format!("{} in hand", counted(self.hands[Side::of(seat)], "die"));

        let headline = match over {
            Some((end, _)) => format!("End {end}: {}", self.dice_that_scored(target, table)),
            None if self.end > self.ends => "Extra end".to_owned(),
            None => format!("End {} of {}", self.end, self.ends),
        };
        Scene {
            headline,
            notes: table.seats().map(in_hand).collect(),
            playing_area: Some(PlayingArea::Target(Side::BOTH.map(pile).into())),
            ..Scene::default()
        }
    }
}
