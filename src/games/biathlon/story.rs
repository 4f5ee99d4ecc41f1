//! The story of a Biathlon. It never says who made an attack.

use super::course::{END, RANGES, Square};
use super::position::{Biathlon, Deed, PastTurn};
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;
use crate::games::summaries::story::{self, Story};
use crate::text::counted;

/// About one good turn of skiing.
const A_LONG_WAY: u32 = 10;
const SEVERAL_DICE: u32 = 3;

impl Biathlon {
    /// Where each attack found this skier, and the dice that it cost them.
    fn attacks_on(&self, skier: Seat) -> Vec<(Square, u32)> {
        let attack = |turn: &PastTurn| match turn.deed {
            Deed::Attacked { victim, victims_square, dice_lost: lost @ 1.. } if victim == skier => {
                Some((victims_square, lost))
            }
            _ => None,
        };
        self.past_turns.iter().filter_map(attack).collect()
    }

    /// Told of whoever lost the most dice, unless the winner won in spite of losing several.
    fn cost_of_attacks(&self, table: &Table) -> Option<String> {
        let lost = |skier| self.attacks_on(skier).iter().map(|(_, lost)| lost).sum::<u32>();
        let winner = story::sole_winner(table).filter(|&winner| lost(winner) >= SEVERAL_DICE);
        let victim = winner.or(table.seats().max_by_key(|&skier| lost(skier)))?;
        let name = table.name(victim);
        let dice = counted(lost(victim), "die");
        Some(match self.attacks_on(victim)[..] {
            [] => return None,
            _ if self.players[victim].dice() == 0 => {
                format!("Attacks cost {name} all {dice}, so {name} was out of the race.")
            }
            [(square, _)] => format!("An attack cost {name} {dice} on {square}."),
            _ => format!("Attacks cost {name} {dice} along the way."),
        })
    }

    /// Someone else got to some Xs first, and spent longer on them than the winner did.
    fn held_up_at_a_range(&self, table: &Table) -> Option<String> {
        let winner = story::sole_winner(table).filter(|_| !table.sets_no_record)?;
        if self.players[winner].square != END {
            return None;
        }
        let mut waits = Vec::new();
        for (range, which) in ["first", "last"].into_iter().enumerate() {
            let first_x = Square(RANGES[range].0);
            let leader = self.past_turns.iter().find(|turn| turn.square >= first_x)?.seat;
            let turns = self.players[leader].range_turns[range];
            let turns_lost = turns.saturating_sub(self.players[winner].range_turns[range]);
            let sentence = format!(
                "{} reached the {which} Xs before anyone else, but spent {} there, waiting for 5s.",
                table.name(leader),
                counted(turns, "turn")
            );
            waits.push((turns_lost, sentence));
        }
        let (turns_lost, sentence) = waits.into_iter().max()?;
        (turns_lost > 0).then_some(sentence)
    }

    fn comeback(&self, table: &Table) -> Option<String> {
        let winner = story::sole_winner(table)?;
        let squares = self.past_turns.iter().map(|turn| (turn.seat, turn.square.0));
        let behind = story::furthest_behind(winner, table, squares);
        (behind >= A_LONG_WAY)
            .then(|| format!("At one time {} was {behind} squares behind.", table.name(winner)))
    }

    fn first_off_the_last_range(&self, table: &Table) -> Option<String> {
        let (_, last_x) = RANGES[RANGES.len() - 1];
        let first = self.past_turns.iter().find(|turn| turn.square > Square(last_x))?;
        (first.deed == Deed::Shot)
            .then(|| format!("{} was the first to get past the last Xs.", table.name(first.seat)))
    }
}

impl Story for Biathlon {
    fn turns_of_fortune(&self, table: &Table) -> Vec<String> {
        let told =
            [self.cost_of_attacks(table), self.held_up_at_a_range(table), self.comeback(table)];
        let mut sentences: Vec<String> = told.into_iter().flatten().take(2).collect();
        if sentences.is_empty() {
            sentences.extend(self.first_off_the_last_range(table));
        }
        sentences
    }

    fn how_it_was_won(&self, table: &Table) -> Option<String> {
        let winner = story::sole_winner(table)?;
        let name = table.name(winner);
        let Some(next) = story::runners_up(table, |seat| self.score(seat)) else {
            return Some(format!("{name} won as the last skier left in the race."));
        };
        let turns = counted(self.players[winner].turns, "turn");
        let lead = counted(END.0 - next.score, "square");
        Some(format!("{name} reached End in {turns}, {lead} ahead of {}.", next.names))
    }
}
