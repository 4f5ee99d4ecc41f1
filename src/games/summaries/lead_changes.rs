//! A game's story in a few lines: who led, and where it turned.

use crate::games::referee::game::Game;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Status;
use crate::text::counted;

/// Shown each position of a game in turn, it keeps what a story needs.
#[derive(Default)]
pub struct LeadChanges {
    /// Each time that a side other than the last leader went ahead alone.
    leads: Vec<Lead>,
    /// By seat, the furthest that each has been behind.
    deficits: Vec<u32>,
    /// By seat, the scores in the position before.
    scores: Vec<u32>,
    /// Whether anyone has drawn level with the last leader.
    was_caught: bool,
}

struct Lead {
    side: Seat,
    score: u32,
    runner_up: u32,
    /// The score that the last leader fell from, if that is how the lead was lost.
    fell_from: Option<u32>,
}

impl LeadChanges {
    pub fn watch(&mut self, game: &Game) {
        let table = &game.table;
        let scores: Vec<u32> = table.seats().map(|seat| game.engine.score(seat)).collect();
        let before = std::mem::replace(&mut self.scores, scores);
        let score = |seat: Seat| self.scores[seat.0];
        let Some(top) = table.seats_in().max_by_key(|&seat| score(seat)) else {
            return;
        };
        self.deficits.resize(table.size(), 0);
        for seat in table.seats_in() {
            self.deficits[seat.0] = self.deficits[seat.0].max(score(top) - score(seat));
        }
        let side = game.side(top);
        let rivals = table.seats_in().filter(|&seat| game.side(seat) != side);
        let runner_up = rivals.map(score).max().unwrap_or_default();
        let last = self.leads.last().map(|lead| lead.side);
        if score(top) == runner_up {
            self.was_caught = true;
        } else if last != Some(side) {
            let fell_from = last
                .map(|last| (before[last.0], score(last)))
                .filter(|(was, is)| is < was);
            self.was_caught = false;
            self.leads.push(Lead {
                side,
                score: score(top),
                runner_up,
                fell_from: fell_from.map(|(was, _)| was),
            });
        }
    }

    /// `game` is the last position watched. Nothing is told of a game that went on unseen.
    pub fn tell(&self, game: &Game) -> Vec<String> {
        if game.was_finished_by_result() {
            return Vec::new();
        }
        let mut lines = Vec::new();
        if game.facts().has_winner {
            lines.extend(self.leaders(game));
            lines.extend(self.turning_point(game));
            lines.extend(self.comeback(game));
        }
        lines.extend(game.engine.remarks(&game.table));
        lines
    }

    fn leaders(&self, game: &Game) -> Option<String> {
        let first = side_name(game, self.leads.first()?.side);
        let so_far = if game.table.is_open() { " so far" } else { "" };
        Some(match self.leads.len() - 1 {
            0 if self.was_caught => {
                format!("{first} took the first lead, which was matched but never beaten{so_far}.")
            }
            0 => format!("{first} took the first lead, and nobody caught up{so_far}."),
            1 => format!("{first} took the first lead, and it changed hands once{so_far}."),
            changes => format!(
                "{first} took the first lead, and it changed hands {}{so_far}.",
                counted(changes, "time")
            ),
        })
    }

    fn turning_point(&self, game: &Game) -> Option<String> {
        let [.., lost, last] = &self.leads[..] else {
            return None;
        };
        if sole_winner(game)? != last.side {
            return None;
        }
        let (winner, loser) = (side_name(game, last.side), side_name(game, lost.side));
        let how = match last.fell_from {
            Some(score) => format!("{loser} fell from {score}, which put {winner} ahead"),
            None => format!("{winner} took the lead from {loser}"),
        };
        let margin = match last.runner_up {
            0 => format!("on {}", last.score),
            runner_up => format!("{} to {runner_up}", last.score),
        };
        Some(format!(
            "The turning point: {how} for the last time, {margin}."
        ))
    }

    fn comeback(&self, game: &Game) -> Option<String> {
        let winner = sole_winner(game)?;
        let deficit = *self.deficits.get(winner.0)?;
        // Going second leaves anyone a little behind.
        let is_worth_telling = deficit >= 2 && deficit * 5 >= self.scores[winner.0];
        is_worth_telling.then(|| {
            format!(
                "{} came from {deficit} behind to win.",
                side_name(game, winner)
            )
        })
    }
}

fn sole_winner(game: &Game) -> Option<Seat> {
    let winners = &game.table.winners;
    let side = game.side(*winners.first()?);
    let is_alone = winners.iter().all(|&seat| game.side(seat) == side);
    (is_alone && game.table.status == Status::Finished).then_some(side)
}

fn side_name(game: &Game, side: Seat) -> String {
    let seats = game.table.seats().filter(|&seat| game.side(seat) == side);
    game.table.names(seats, "and")
}
