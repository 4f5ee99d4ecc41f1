//! The story of a Biathlon. It never says who made an attack.

use super::course::{END, RANGES, Square};
use super::position::{Biathlon, Deed};
use crate::games::referee::rules::Rules;
use crate::games::referee::table::Table;
use crate::games::summaries::story::{self, Story};
use crate::text::counted;

/// About one good turn of skiing.
const A_LONG_WAY: u32 = 10;

impl Biathlon {
    fn hardest_attack(&self, table: &Table) -> Option<String> {
        let attacks = self.past_turns.iter().filter_map(|turn| match turn.deed {
            Deed::Attacked { victim, victims_square, dice_lost: lost @ 1.. } => {
                Some((lost, victims_square, victim))
            }
            _ => None,
        });
        let mut attacks: Vec<_> = attacks.collect();
        let &(_, square, victim) = attacks.iter().max()?;
        attacks.retain(|&(_, _, other)| other == victim);
        let name = table.name(victim);
        let lost = counted(attacks.iter().map(|&(lost, ..)| lost).sum::<u32>(), "die");
        Some(match attacks.len() {
            1 => format!("An attack cost {name} {lost} on {square}."),
            _ => format!("Attacks cost {name} {lost} along the way."),
        })
    }

    /// Someone else got to the last Xs first, and spent longer on them than the winner did.
    fn held_up_at_the_last_range(&self, table: &Table) -> Option<String> {
        let winner = story::sole_winner(table).filter(|_| !table.sets_no_record)?;
        let last_range = RANGES.len() - 1;
        let first_x = Square(RANGES[last_range].0);
        let leader = self.past_turns.iter().find(|turn| turn.square >= first_x)?.seat;
        let turns = self.players[leader].range_turns[last_range];
        let name = table.name(leader);
        (turns > self.players[winner].range_turns[last_range] && self.players[winner].square == END)
            .then(|| {
                format!(
                    "{name} reached the last Xs first, but spent {} there, waiting for 5s.",
                    counted(turns, "turn")
                )
            })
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
        let told = [
            self.hardest_attack(table),
            self.held_up_at_the_last_range(table),
            self.comeback(table),
        ];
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
