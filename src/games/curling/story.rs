//! The story of a game of Curling.

use super::position::Curling;
use super::target::{Side, Sides};
use crate::games::referee::table::Table;
use crate::games::summaries::story::Story;
use crate::text::counted;

impl Curling {
    /// The score after each end. There is none if a score was set by hand.
    fn running_scores(&self, table: &Table) -> Vec<Sides<u32>> {
        if table.sets_no_record {
            return Vec::new();
        }
        let mut score = Sides::default();
        let mut scores = Vec::new();
        for (points, _) in &self.line_score {
            for side in Side::BOTH {
                score[side] += points[side];
            }
            scores.push(score);
        }
        scores
    }

    /// The end after which the side that is ahead stayed ahead, or the two sides stayed level.
    fn deciding_end(&self, table: &Table) -> Option<usize> {
        let scores = self.running_scores(table);
        let last = leader(*scores.last()?);
        let unchanged = scores.iter().rev().take_while(|&&score| leader(score) == last).count();
        Some(scores.len() - unchanged + 1)
    }

    /// The biggest lead that a side had and did not keep.
    fn lost_lead(&self, table: &Table) -> Option<String> {
        let leads = (1..).zip(self.running_scores(table));
        let lost = leads.filter_map(|(end, score)| Some((end, leader(score)?, score)));
        let lost = lost.filter(|(_, side, _)| Some(*side) != leader(self.points));
        let (end, side, score) = lost.max_by_key(|(.., score)| score.0[0].abs_diff(score.0[1]))?;
        Some(format!("{} led {} after end {end}.", self.side_name(side, table), high_to_low(score)))
    }

    /// The losers won the last end, and lost the game by one point.
    fn near_miss(&self, table: &Table) -> Option<String> {
        let (last_end, _) = self.line_score.last()?;
        let chaser = leader(*last_end).filter(|&side| Some(side) != leader(self.points))?;
        let is_close = self.points.0[0].abs_diff(self.points.0[1]) == 1;
        let name = self.side_name(chaser, table);
        is_close.then(|| format!("{name} won the last end, and came within 1 point."))
    }

    fn tell_deciding_end(&self, table: &Table) -> Option<String> {
        let end = self.deciding_end(table)?;
        let (points, target) = &self.line_score[end - 1];
        // Both sides' dice in one sentence are hard to read aloud.
        let how = match leader(*points) {
            Some(side) if !points.0.contains(&0) => {
                format!("which {} won {}", self.side_name(side, table), high_to_low(*points))
            }
            _ => format!("when {}", self.dice_that_scored(target, table)),
        };
        Some(match (leader(self.points), end) {
            (None, 1) => "The two sides were level after every end.".to_owned(),
            (None, _) => format!("The sides drew level in end {end}, {how}."),
            (Some(side), 1) => {
                format!("{} led from the first end to the last.", self.side_name(side, table))
            }
            (Some(_), _) => format!("The game was decided in end {end}, {how}."),
        })
    }
}

fn leader(score: Sides<u32>) -> Option<Side> {
    let is_ahead = |side: &Side| Side::BOTH.iter().any(|&other| score[*side] > score[other]);
    Side::BOTH.into_iter().find(is_ahead)
}

/// "4 to 3".
fn high_to_low(Sides([one, other]): Sides<u32>) -> String {
    format!("{} to {}", one.max(other), one.min(other))
}

impl Story for Curling {
    fn turns_of_fortune(&self, table: &Table) -> Vec<String> {
        let mut sentences: Vec<_> = self.lost_lead(table).into_iter().collect();
        if !table.winners.is_empty() {
            sentences.extend(self.tell_deciding_end(table));
            sentences.extend(self.near_miss(table));
        }
        sentences.truncate(2);
        sentences
    }

    fn how_it_was_won(&self, table: &Table) -> Option<String> {
        let ends = counted(self.line_score.len(), "end");
        Some(match leader(self.points) {
            Some(side) => {
                format!(
                    "After {ends}, {} won {}.",
                    self.side_name(side, table),
                    high_to_low(self.points)
                )
            }
            None => format!(
                "After {ends} it was {}, so both sides share the win.",
                high_to_low(self.points)
            ),
        })
    }
}
