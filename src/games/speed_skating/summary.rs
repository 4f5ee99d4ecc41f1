use super::rules::{Deed, LINE, PastTurn, SpeedSkating};
use crate::games::referee::dice::{self, Face};
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Lane, Lanes, Picture, Shape, Stretch};
use crate::games::summaries::score_pad::{Rounds, ScorePad};
use crate::games::summaries::statistics::{Best, Statistic};
use crate::games::summaries::summary::{self, Achievement, GameSummary};
use crate::text;

const BEST_TOTAL: Best =
    Best::most("best_total", "Best total without going out", "skating to a total of {}");
pub const BESTS: &[Best] = &[BEST_TOTAL];

pub const STATISTICS: &[Statistic] = &[
    Statistic::total("dice_given", "Dice given"),
    Statistic::total("dice_got", "Dice got"),
    Statistic::total("rolls", "Rolls"),
];

impl SpeedSkating {
    fn total_if_in(&self, seat: Seat) -> u32 {
        let total = self.score(seat);
        if total <= LINE { total } else { 0 }
    }
}

impl GameSummary for SpeedSkating {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let column = summary::name_column(table, width / 4);
        let mut lines = Vec::new();
        for (seat, player) in self.players.iter() {
            let faces: Vec<Face> = player.dice.iter().map(|die| die.face).collect();
            let set = (player.set_to > 0).then(|| format!("{}+", player.set_to));
            let equals = match self.score(seat) {
                0 => "no dice".to_owned(),
                total => format!(" = {total}"),
            };
            let end = equals + &summary::state_note(table, seat);
            let parts = set.into_iter().chain(dice::drawn(&faces)).chain([end]);
            let mut label = summary::board_label(table, seat, table.up, column);
            for row in text::flow(parts, "", width.saturating_sub(column + 3)) {
                lines.push(format!("{label} {row}"));
                label = " ".repeat(column + 2);
            }
        }
        if let Some(face) = self.die {
            lines.push(format!("  Waiting to be given: [{face}]"));
        }
        lines
    }

    fn board_json(&self, _: &Table) -> serde_json::Value {
        serde_json::json!({
            "die": self.die.map(Face::pips),
        })
    }

    fn counts(&self, seat: Seat, _: &Table) -> Vec<(&'static str, u32)> {
        let player = &self.players[seat];
        vec![("dice_given", player.given), ("dice_got", player.got), ("rolls", player.rolls)]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        let total = self.total_if_in(seat);
        vec![
            Achievement::overall("total", total)
                .titled(
                    "Closest to the line",
                    &format!("skated to {total} without going over {LINE}"),
                )
                .proud_from(12),
            Achievement::count("dice_got", player.got)
                .titled(
                    "Steadiest skater",
                    "took {extra die} from other skaters, and stayed in the race",
                )
                .only_if(total > 0)
                .proud_from(2),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        vec![(&BEST_TOTAL, self.total_if_in(seat))]
    }

    fn score_pad(&self, table: &Table) -> Option<ScorePad> {
        let mut rounds = Rounds::of(table);
        for &PastTurn { seat, deed, total } in &self.past_turns {
            match deed {
                Deed::Rolled { face, taker, takers_total } => {
                    let mark = match (taker == seat, takers_total > LINE) {
                        (true, false) => format!("kept {face}"),
                        (true, true) => format!("kept {face}, out"),
                        (false, false) => format!("gave {} {face}", table.name(taker)),
                        (false, true) => format!("put {} out", table.name(taker)),
                    };
                    rounds.turn(seat, total, &mark);
                }
                Deed::Passed => rounds.turn(seat, total, "pass"),
                Deed::Skipped => rounds.turn(seat, total, "skip"),
                Deed::TotalSet => rounds.score_set(seat, total),
            }
        }
        let key = "Each box has the skater's total after their turn, and what they did with their \
                   die. A total also goes up when another skater gives them a die.";
        rounds.pad(|seat| self.score(seat), key)
    }

    fn picture(&self, table: &Table) -> Picture {
        let lane = |seat| {
            let player = &self.players[seat];
            let set = (player.set_to > 0).then_some((player.set_to, false));
            let mut reached = 0;
            let stretch = |(length, solid): (u32, bool)| {
                reached += length;
                Stretch { from: reached - length, to: reached, text: length.to_string(), solid }
            };
            let dice = player.dice.iter().map(|die| (die.face.pips(), die.by_another));
            let stretches = set.into_iter().chain(dice).map(stretch).collect();
            let state = summary::state_note(table, seat).replace(' ', ", ");
            let note = format!("{}{state}", self.score(seat));
            Lane { name: table.name(seat).to_owned(), note, stretches }
        };
        let totals = table.seats().map(|seat| self.score(seat));
        let length = totals.fold(LINE + 2, u32::max);
        Picture {
            caption: format!(
                "Each skater's dice, against the line at {LINE}. Dark dice came from another \
                 skater."
            ),
            shape: Shape::Lanes(Lanes {
                length,
                line_at: Some(LINE),
                lanes: table.seats().map(lane).collect(),
            }),
        }
    }
}
