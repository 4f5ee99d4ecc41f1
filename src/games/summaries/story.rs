//! A game told in two or three sentences: its biggest turn of fortune, and how it was won.

use crate::games::referee::game::Game;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::{Status, Table};
use crate::text;

/// Every sentence must be true of the log. Bad luck belongs to the dice, so none blames a child.
pub trait Story {
    /// One or two sentences on what happened along the way. The game may still be open.
    fn turns_of_fortune(&self, table: &Table) -> Vec<String>;

    /// Asked only of a game that was played to its own ending, and has a winner.
    fn how_it_was_won(&self, _table: &Table) -> Option<String> {
        None
    }
}

impl Game {
    /// Nothing is told of a game that went on unseen.
    pub fn story(&self) -> Vec<String> {
        let table = &self.table;
        if self.was_finished_by_result() {
            return Vec::new();
        }
        let mut sentences = self.engine.turns_of_fortune(table);
        if table.status == Status::Finished && !table.winners.is_empty() {
            if table.ended_early {
                sentences.push(self.who_was_ahead());
            } else {
                sentences.extend(self.engine.how_it_was_won(table));
            }
        }
        sentences
    }

    fn who_was_ahead(&self) -> String {
        let winners = &self.table.winners;
        let names = self.table.names(winners.iter().copied(), "and");
        let were = if winners.len() == 1 { "was" } else { "were" };
        let score = (self.facts().score_with_unit)(self.engine.score(winners[0]));
        format!("When the game was stopped, {names} {were} in the lead ({score}).")
    }
}

/// The winner, if there is just one.
pub fn sole_winner(table: &Table) -> Option<Seat> {
    match table.winners[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// The furthest that a player was behind after a turn of their own. `turns` has each player's score
/// after each turn.
pub fn furthest_behind(
    player: Seat,
    table: &Table,
    turns: impl IntoIterator<Item = (Seat, u32)>,
) -> u32 {
    // A score that was set by hand was never really ahead or behind.
    if table.sets_no_record {
        return 0;
    }
    let mut scores = vec![0; table.size()];
    let mut furthest = 0;
    for (seat, score) in turns {
        scores[seat.0] = score;
        if seat == player {
            let best = table.seats_in().map(|rival| scores[rival.0]).fold(score, u32::max);
            furthest = furthest.max(best - score);
        }
    }
    furthest
}

/// The best placed of those who are still in and did not win.
pub struct RunnersUp {
    /// "Ben", or "Ben and Cy".
    pub names: String,
    pub score: u32,
}

pub fn runners_up(table: &Table, score: impl Fn(Seat) -> u32) -> Option<RunnersUp> {
    let others = || table.seats_in().filter(|seat| !table.winners.contains(seat));
    let best = others().map(&score).max()?;
    let level = others().filter(|&seat| score(seat) == best);
    Some(RunnersUp { names: text::some_of(level.map(|seat| table.name(seat)), 3), score: best })
}
