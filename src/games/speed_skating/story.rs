//! The story of a game of Speed Skating. It never says who handed over a die that put someone out.

use super::rules::{Deed, LINE, SpeedSkating};
use crate::games::referee::dice::Face;
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::story::{self, Story};

/// A die, as the skater who got it saw it.
struct DieTaken {
    skater: Seat,
    face: Face,
    total: u32,
    had_passed: bool,
}

impl DieTaken {
    fn total_before(&self) -> u32 {
        self.total - self.face.pips()
    }

    /// "Ana had passed on 12 when a 5".
    fn opening(&self, table: &Table) -> String {
        let stood = if self.had_passed { "had passed on" } else { "was on" };
        format!("{} {stood} {} when a {}", table.name(self.skater), self.total_before(), self.face)
    }
}

impl SpeedSkating {
    fn dice_taken(&self) -> Vec<DieTaken> {
        let mut passed = Vec::new();
        let mut taken = Vec::new();
        for turn in &self.past_turns {
            match turn.deed {
                Deed::Passed => passed.push(turn.seat),
                Deed::Rolled { face, taker, takers_total } => taken.push(DieTaken {
                    skater: taker,
                    face,
                    total: takers_total,
                    had_passed: passed.contains(&taker),
                }),
                Deed::Skipped | Deed::TotalSet => {}
            }
        }
        taken
    }

    /// That of the skater who had the most to lose.
    fn biggest_fall(&self, table: &Table) -> Option<String> {
        let mut falls = self.dice_taken();
        falls.retain(|die| die.total > LINE);
        let biggest = falls.iter().max_by_key(|die| die.total_before())?;
        let name = table.name(biggest.skater);
        let mut sentence = format!(
            "{} made it {}, over the line, so {name} was out",
            biggest.opening(table),
            biggest.total
        );
        let others = falls.iter().map(|die| die.skater).filter(|&skater| skater != biggest.skater);
        if falls.len() > 1 {
            let were = if falls.len() == 2 { "was" } else { "were" };
            sentence += &format!(", as {were} {}", table.names(others, "and"));
        }
        Some(sentence + ".")
    }

    /// A winner who had passed, and was then handed the die that they finished on.
    fn lucky_die(&self, table: &Table) -> Option<String> {
        let helped = |die: &DieTaken| {
            die.had_passed
                && table.winners.contains(&die.skater)
                && die.total == self.score(die.skater)
        };
        let die = self.dice_taken().into_iter().rfind(helped)?;
        Some(format!("{} from another skater made it {}.", die.opening(table), die.total))
    }
}

impl Story for SpeedSkating {
    fn turns_of_fortune(&self, table: &Table) -> Vec<String> {
        let mut sentences: Vec<_> = self.biggest_fall(table).into_iter().collect();
        sentences.extend(self.lucky_die(table));
        if sentences.is_empty() && !table.winners.is_empty() {
            sentences.push(format!("Nobody went over the line at {LINE}."));
        }
        sentences
    }

    fn how_it_was_won(&self, table: &Table) -> Option<String> {
        let winners = table.names(table.winners.iter().copied(), "and");
        let total = match self.score(*table.winners.first()?) {
            LINE => format!("exactly {LINE}, right on the line"),
            total => total.to_string(),
        };
        Some(match story::runners_up(table, |seat| self.score(seat)) {
            _ if table.winners.len() > 1 => format!("{winners} finished level on {total}."),
            Some(next) => {
                format!("{winners} won with {total}, ahead of {} on {}.", next.names, next.score)
            }
            None => format!("{winners} won as the last skater left in the race."),
        })
    }
}
