use super::position::Pig;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Picture, Race, Runner, Shape};
use crate::games::summaries::summary::{self, Achievement, Best, Figure, GameSummary};

const BIGGEST_TURN: Best = Best::most("biggest_turn", "Biggest turn");
const HIGHEST_SCORE: Best = Best::most("highest_score", "Highest score");
pub const BESTS: &[Best] = &[BIGGEST_TURN, HIGHEST_SCORE];

impl GameSummary for Pig {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let column = summary::name_column(table, width / 4);
        let track = width.saturating_sub(column + 15).min(20);
        let cells =
            |points: u32| (points.min(self.target) as usize * track).div_ceil(self.target as usize);
        let lane = |seat| {
            let score = self.players[seat].score;
            let at_risk = if seat == table.up && table.is_open() {
                self.turn.points
            } else {
                0
            };
            let rolled = self
                .roll_off
                .iter()
                .flat_map(|roll_off| &roll_off.rolled)
                .find(|(roller, _)| *roller == seat);
            let note = match (rolled, at_risk) {
                (Some((_, total)), _) => format!(" ({total})"),
                (None, 0) => summary::state_note(table, seat),
                (None, _) => format!(" +{at_risk}"),
            };
            let (banked, reach) = (cells(score), cells(score + at_risk));
            let bar = "█".repeat(banked) + &"░".repeat(reach - banked) + &"·".repeat(track - reach);
            format!(
                "{} {bar}| {score}{note}",
                summary::board_label(table, seat, table.up, column)
            )
        };
        let heading = format!(
            "{:>1$}",
            format!("Race to {}", self.target),
            column + track + 4
        );
        [heading]
            .into_iter()
            .chain(table.seats().map(lane))
            .collect()
    }

    fn board_json(&self, _: &Table) -> serde_json::Value {
        serde_json::json!({
            "turn_points": self.turn.points,
            "doubles": self.turn.doubles,
            "roll_off": self.roll_off.is_some(),
        })
    }

    fn figures(&self, seat: Seat, _: &Table) -> Vec<Figure> {
        let player = &self.players[seat];
        vec![
            Figure::count("turns", "Turns", player.turns),
            Figure::count("best_turn", "Best turn", player.best_turn),
            Figure::count("busts", "Busts", player.busts),
        ]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        vec![
            Achievement::counting(
                "biggest_turn",
                "Biggest turn",
                "banked {} in one turn",
                player.best_turn,
                "point",
            ),
            Achievement::counting(
                "boldest_turn",
                "Boldest turn",
                "risked {} in a row and banked them",
                player.boldest_turn,
                "roll",
            )
            .only_if(player.boldest_turn > 1),
            Achievement::counting(
                "doubles",
                "Most doubles",
                "rolled {}",
                player.doubles,
                "double",
            ),
            Achievement::counting(
                "banks",
                "Steadiest banker",
                "banked points on {}",
                player.banks,
                "turn",
            )
            .only_if(player.banks > 1),
            Achievement::counting(
                "best_roll",
                "Highest roll",
                "rolled {} in one throw",
                player.best_roll,
                "point",
            ),
            Achievement::counting("rolls", "", "gave the dice {}", player.rolls, "brave roll"),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        vec![
            (&BIGGEST_TURN, self.players[seat].best_turn),
            (&HIGHEST_SCORE, self.players[seat].score),
        ]
    }

    fn picture(&self, table: &Table) -> Picture {
        let runner = |seat| Runner {
            name: table.name(seat).to_owned(),
            steps: self.players[seat].steps.clone(),
        };
        let runners = table.seats().map(runner).collect();
        Picture {
            caption: format!(
                "The race to {}, turn by turn. A cross is a bust.",
                self.target
            ),
            shape: Shape::Race(Race {
                goal: self.target,
                turns: self.turns_played,
                bands: Vec::new(),
                runners,
            }),
        }
    }
}
