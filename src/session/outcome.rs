//! A session's result, in the one shape that history and statistics read for every game.

use super::Session;
use crate::clock::Seconds;
use crate::games::{Place, Seat, Slot, State, Status};
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub status: Status,
    pub ended_early: bool,
    /// Whether a result is all that is known of it.
    pub result_only: bool,
    /// Whether a score was set by hand, or is more than the game can reach.
    pub sets_no_record: bool,
    pub entries: usize,
    pub length: Option<Seconds>,
    /// In seat order.
    pub placings: Vec<Placing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub slot: Slot,
    /// Partners share a side.
    pub side: Seat,
    /// `None` if a result gave only the winners, or if the child did not play.
    pub score: Option<u32>,
    pub state: State,
    pub won: bool,
    /// `None` unless the game was won, and the player was still in.
    pub place: Option<Place>,
    /// This game's candidates for a personal best, by key.
    pub bests: Vec<(String, u32)>,
    /// What the game's own statistics are worked out from, by key.
    pub counts: Vec<(String, u32)>,
}

impl Placing {
    pub fn is_absent(&self) -> bool {
        self.state == State::Absent
    }
}

impl Session {
    pub fn outcome(&self) -> Outcome {
        let game = &self.game;
        let table = self.game.table();
        let bests = |seat| {
            if table.status != Status::Finished {
                return Vec::new();
            }
            let bests = game.bests(seat).into_iter();
            bests.map(|(best, value)| (best.key.to_owned(), value)).collect::<Vec<_>>()
        };
        let counts = |seat| {
            if table.status != Status::Finished {
                return Vec::new();
            }
            game.counts(seat).into_iter().map(|(key, count)| (key.to_owned(), count)).collect()
        };
        let placing = |seat| Placing {
            slot: table.slot(seat),
            side: game.side(seat),
            score: game.score(seat),
            state: table.state(seat),
            won: table.winners.contains(&seat),
            place: game.place(seat),
            bests: bests(seat),
            counts: counts(seat),
        };
        Outcome {
            status: table.status,
            ended_early: table.ended_early,
            result_only: game.is_result_only(),
            sets_no_record: table.sets_no_record,
            entries: self.lines.len(),
            length: self.length(),
            placings: table.seats().map(placing).collect(),
        }
    }

    /// "Ana Silva 104, Ben 7".
    fn scores_in_words(&self) -> String {
        let game = self.game.with_whole_names();
        let scored = |seat| {
            let name = game.table().name(seat);
            match game.score(seat) {
                Some(score) => text::scored(name, score),
                None if game.table().is_absent(seat) => format!("{name} did not play"),
                None => name.to_owned(),
            }
        };
        text::joined(game.table().seats().map(scored), ", ")
    }

    /// "Ana Silva 104, Ben 7. Ana Silva wins!"
    pub fn outcome_in_words(&self) -> String {
        let scores = self.scores_in_words();
        if self.game.table().is_open() {
            return format!("{scores}. The game is open.");
        }
        format!("{scores}. {}", self.game.with_whole_names().cue())
    }

    /// For telling two versions of a game apart: "Ana Silva 104, Ben 7, won by Ana Silva".
    pub fn standing_in_words(&self) -> String {
        let table = self.game.table();
        let winners = text::listed(table.winners.iter().map(|&seat| table.whole_name(seat)), "and");
        let state = match (table.status, self.lines.last()) {
            (Status::Open, Some(last)) => format!(
                "still open after {}, the last of them \"{}\"",
                text::counted(self.lines.len(), "entry"),
                self.record.spell(&last.ruling.entry)
            ),
            (Status::Finished, _) if !winners.is_empty() => format!("won by {winners}"),
            (status, _) => status.name().to_owned(),
        };
        format!("{}, {state}", self.scores_in_words())
    }
}
