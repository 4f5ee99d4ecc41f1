//! The story of a game of Pig.

use super::position::{Bust, PastTurn, Pig, TurnEnd};
use crate::games::referee::table::Table;
use crate::games::summaries::story::{self, Story};
use crate::text::counted;

/// One good roll can score this much, so a player who is this near is about to win.
const ONE_ROLL: u32 = 12;

impl PastTurn {
    /// The score with the turn's points added.
    fn reached(&self) -> u32 {
        self.banked + self.points
    }

    fn lost_a_bank(&self) -> bool {
        matches!(self.end, TurnEnd::Bust(_)) && self.banked > 0
    }
}

impl Pig {
    /// A fifth of the way to the target: 20 points in the usual game.
    fn is_a_lot(&self, points: u32) -> bool {
        points >= self.target / 5
    }

    /// How much a turn's bad luck cost, if it is worth telling. A lost turn counts for
    /// half as much as a bust, and for more if a win slipped away with it.
    fn size_of_setback(&self, turn: &PastTurn) -> Option<u32> {
        let was_about_to_win = turn.reached() + ONE_ROLL >= self.target;
        match turn.end {
            TurnEnd::Bust(_) => Some(turn.reached()),
            TurnEnd::RolledAOne if was_about_to_win && turn.points > 0 => Some(turn.reached() / 2),
            TurnEnd::RolledAOne => Some(turn.points / 2),
            _ => None,
        }
        .filter(|&size| self.is_a_lot(size))
    }

    fn biggest_setback(&self) -> Option<&PastTurn> {
        let sized =
            self.past_turns.iter().filter_map(|turn| Some((self.size_of_setback(turn)?, turn)));
        Some(sized.max_by_key(|(size, _)| *size)?.1)
    }

    fn tell_setback(&self, turn: &PastTurn, table: &Table) -> String {
        let name = table.name(turn.seat);
        let reached = turn.reached();
        let back_to_0 = format!("sent {name}'s score back to 0");
        let bad_luck = match turn.end {
            TurnEnd::Bust(Bust::TwoOnes) => format!("two 1s {back_to_0}"),
            TurnEnd::Bust(Bust::ThreeDoubles) => format!("a third double in a row {back_to_0}"),
            TurnEnd::Bust(Bust::OneShort) => {
                return format!(
                    "{name} landed on exactly {reached}, one short of winning, and that {back_to_0}."
                );
            }
            _ => format!("a 1 took away the turn's {} points", turn.points),
        };
        match self.target.saturating_sub(reached) {
            0 => format!(
                "{name} had reached {reached}, but had to roll again after a double, and {bad_luck}."
            ),
            needed @ ..=ONE_ROLL => {
                format!("{name} was {} from winning when {bad_luck}.", counted(needed, "point"))
            }
            _ => format!("{name} had reached {reached} when {bad_luck}."),
        }
    }

    fn comeback(&self, setback: Option<&PastTurn>, table: &Table) -> Option<String> {
        let winner = story::sole_winner(table).filter(|_| !table.ended_early)?;
        let name = table.name(winner);
        let is_a_fall = |turn: &&PastTurn| turn.seat == winner && turn.lost_a_bank();
        let falls = self.past_turns.iter().filter(is_a_fall).count();
        if falls > 1 {
            return Some(format!("{name} had to start again from nothing {falls} times."));
        }
        if setback.is_some_and(|turn| is_a_fall(&turn) && self.is_a_lot(turn.banked)) {
            return Some(format!(
                "{name} started again from nothing, and climbed all the way back."
            ));
        }
        let scores = self.past_turns.iter().map(|turn| (turn.seat, turn.score));
        let behind = story::furthest_behind(winner, table, scores);
        self.is_a_lot(behind / 2).then(|| format!("At one time {name} was {behind} points behind."))
    }

    /// For a quiet game, in which the winner's last turn was the turn of fortune.
    fn behind_before_the_last_turn(&self, table: &Table) -> Option<String> {
        let last = self.past_turns.last().filter(|last| last.score >= self.target)?;
        let next = story::runners_up(table, |seat| self.players[seat].score)?;
        let name = table.name(last.seat);
        (last.banked < next.score).then(|| {
            format!("Before the last turn {name} was behind, {} to {}.", last.banked, next.score)
        })
    }

    /// Unless it won the game, which is told anyway.
    fn biggest_turn(&self, table: &Table) -> Option<String> {
        let banked = self.past_turns.iter().filter(|turn| turn.end == TurnEnd::Banked);
        let biggest = banked.max_by_key(|turn| turn.points)?;
        let name = table.name(biggest.seat);
        (biggest.score < self.target && self.is_a_lot(biggest.points)).then(|| {
            format!("{name} banked {} points in one turn, and nobody topped that.", biggest.points)
        })
    }
}

impl Story for Pig {
    fn turns_of_fortune(&self, table: &Table) -> Vec<String> {
        let setback = self.biggest_setback();
        let mut sentences: Vec<String> =
            setback.iter().map(|turn| self.tell_setback(turn, table)).collect();
        sentences.extend(self.comeback(setback, table));
        if sentences.is_empty() {
            sentences.extend(self.biggest_turn(table).or(self.behind_before_the_last_turn(table)));
        }
        sentences
    }

    fn how_it_was_won(&self, table: &Table) -> Option<String> {
        let last = self.past_turns.last()?;
        let name = table.name(last.seat);
        let mut sentence = if self.is_a_lot(last.points) {
            format!("{name} banked {} in one last turn, and won with {}", last.points, last.score)
        } else {
            format!("{name} began the last turn on {}, and won with {}", last.banked, last.score)
        };
        // Otherwise the winner's bad luck would seem to be of the turn before.
        if self.biggest_setback().is_some_and(|turn| turn.seat == last.seat) {
            sentence.insert_str(0, "In the end, ");
        }
        if let Some(next) = story::runners_up(table, |seat| self.players[seat].score)
            && !self.is_a_lot(self.target.saturating_sub(next.score))
        {
            sentence += &format!(", just ahead of {} on {}", next.names, next.score);
        }
        Some(sentence + ".")
    }
}
