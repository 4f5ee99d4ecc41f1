use super::position::{PastTurn, Pig, TurnEnd};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::picture::{Picture, Trail};
use crate::games::summaries::score_pad::{Rounds, ScorePad};
use crate::games::summaries::statistics::{Best, Statistic};
use crate::games::summaries::summary::{self, Achievement, GameSummary};

const BIGGEST_TURN: Best =
    Best::most("biggest_turn", "Biggest turn", "banking {} points in one turn");
const HIGHEST_SCORE: Best =
    Best::most("highest_score", "Best final score", "finishing on {} points");
pub const BESTS: &[Best] = &[BIGGEST_TURN, HIGHEST_SCORE];

pub const STATISTICS: &[Statistic] = &[
    Statistic::total("turns", "Turns"),
    Statistic::highest("best_turn", "Best turn"),
    Statistic::total("busts", "Busts"),
];

impl GameSummary for Pig {
    fn board(&self, table: &Table, width: usize) -> Vec<String> {
        let column = summary::name_column(table, width / 4);
        let track = width.saturating_sub(column + 15).min(20);
        let cells =
            |points: u32| (points.min(self.target) as usize * track).div_ceil(self.target as usize);
        let lane = |seat| {
            let score = self.players[seat].score;
            let at_risk = self.at_stake(seat, table);
            let note = match (self.rolled_for_the_start(seat), at_risk) {
                (Some(total), _) => format!(" ({total})"),
                (None, 0) => summary::state_note(table, seat),
                (None, _) => format!(" +{at_risk}"),
            };
            let banked = cells(score);
            let reach = cells(score + at_risk);
            let bar = "█".repeat(banked) + &"░".repeat(reach - banked) + &"·".repeat(track - reach);
            let label = summary::board_label(table, seat, table.up, column);
            format!("{label} {bar}| {score}{note}")
        };
        let title = format!("Race to {}", self.target);
        let room = column + track + 4;
        let mut lines = vec![format!("{title:>room$}")];
        lines.extend(table.seats().map(lane));
        lines
    }

    fn board_json(&self, _: &Table) -> serde_json::Value {
        serde_json::json!({
            "turn_points": self.turn.points,
            "doubles": self.turn.doubles,
            "roll_off": self.roll_off.is_some(),
        })
    }

    fn counts(&self, seat: Seat, _: &Table) -> Vec<(&'static str, u32)> {
        let player = &self.players[seat];
        vec![("turns", player.turns), ("best_turn", player.best_turn), ("busts", player.busts)]
    }

    fn achievements(&self, seat: Seat, _: &Table) -> Vec<Achievement> {
        let player = &self.players[seat];
        vec![
            Achievement::count("biggest_turn", player.best_turn)
                .titled("Biggest turn", "banked {point} in one turn")
                .proud_from(15),
            Achievement::count("boldest_turn", player.boldest_turn)
                .titled("Boldest turn", "rolled {time} in one turn, and kept every point")
                .only_if(player.boldest_turn > 1)
                .proud_from(4),
            Achievement::count("doubles", player.doubles)
                .titled("Most doubles", "rolled {double}")
                .proud_from(4),
            Achievement::count("banks", player.banks)
                .titled("Steadiest banker", "banked points on {turn}")
                .only_if(player.banks > 1)
                .proud_from(4),
            Achievement::count("best_roll", player.best_roll).said("rolled {point} in one throw"),
        ]
    }

    fn bests(&self, seat: Seat, _: &Table) -> Vec<(&'static Best, u32)> {
        vec![
            (&BIGGEST_TURN, self.players[seat].best_turn),
            (&HIGHEST_SCORE, self.players[seat].score),
        ]
    }

    fn picture(&self, table: &Table) -> Picture {
        let target = self.target;
        let caption = format!("The race to {target}, turn by turn. A cross is a bust.");
        let mut trail = Trail::default();
        for &PastTurn { seat, end, score, .. } in &self.past_turns {
            trail.turns += u32::from(end != TurnEnd::ScoreSet);
            match end {
                TurnEnd::Bust(_) => trail.mark_with_a_cross(seat, score),
                _ => trail.mark(seat, score),
            }
        }
        Picture { caption, shape: trail.race(table, target, &[]) }
    }

    fn score_pad(&self, table: &Table) -> Option<ScorePad> {
        let mut rounds = Rounds::of(table);
        for &PastTurn { seat, end, score, .. } in &self.past_turns {
            match end {
                TurnEnd::Banked => rounds.turn(seat, score, ""),
                TurnEnd::RolledAOne => rounds.turn(seat, score, "x"),
                TurnEnd::Bust(_) => rounds.turn(seat, score, "BUST"),
                TurnEnd::Skipped => rounds.turn(seat, score, "skip"),
                TurnEnd::ScoreSet => rounds.score_set(seat, score),
            }
        }
        let key = "Each box has the score after that turn. An x is a turn that was lost to a 1. \
                   A bust sends the score back to 0.";
        rounds.pad(|seat| self.players[seat].score, key)
    }
}
