//! A game's story in a few lines: who led, and where it turned.

use crate::games::referee::game::Game;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Status;

/// Shown each position of a game in turn, it keeps what a story needs.
#[derive(Default)]
pub struct LeadChanges {
    /// Each time that a side other than the last leader went ahead alone.
    leads: Vec<Lead>,
    /// By seat, how far each was behind, and behind what score, when everyone had had as many
    /// turns.
    deficits: Vec<Vec<(u32, u32)>>,
    /// By seat, the scores in the position before.
    scores: Vec<u32>,
    /// How far round the table the turn was in the position before.
    turn: usize,
    /// Whether anyone has been level with the last leader.
    was_level: bool,
    /// Whether anyone went out, left, joined or had a score set. The scores then tell no story.
    is_disturbed: bool,
}

struct Lead {
    side: Seat,
    score: u32,
    runner_up: u32,
    /// Whether it came by scoring, and not by the leader's bust.
    was_earned: bool,
}

impl LeadChanges {
    pub fn watch(&mut self, game: &Game) {
        let table = &game.table;
        self.is_disturbed |= table.sets_no_record
            || table.seats_in().count() != game.setup.seats
            || table.size() != game.setup.seats;
        if self.is_disturbed {
            return;
        }
        let scores: Vec<u32> = table.seats().map(|seat| game.engine.score(seat)).collect();
        let best = self.scores.iter().max();
        let mut moves = self.scores.iter().zip(&scores);
        let has_fallen = moves.any(|(before, now)| now < before && Some(before) == best);
        self.scores = scores;
        let score = |seat: Seat| self.scores[seat.0];
        let Some(top) = table.seats().max_by_key(|&seat| score(seat)) else {
            return;
        };

        if has_fallen {
            self.deficits.clear();
        }
        self.deficits.resize(table.size(), Vec::new());
        let turn = (table.up.0 + table.size() - table.starter.0) % table.size();
        if turn < std::mem::replace(&mut self.turn, turn) {
            for seat in table.seats().filter(|&seat| score(seat) < score(top)) {
                self.deficits[seat.0].push((score(top) - score(seat), score(top)));
            }
        }

        let side = game.side(top);
        let rivals = table.seats().filter(|&seat| game.side(seat) != side);
        let runner_up = rivals.map(score).max().unwrap_or_default();
        if score(top) == runner_up {
            self.was_level = true;
        } else if self.leads.last().map(|lead| lead.side) != Some(side) {
            self.was_level = false;
            self.leads.push(Lead { side, score: score(top), runner_up, was_earned: !has_fallen });
        }
    }

    /// `game` is the last position watched. Nothing is told of a game that went on unseen.
    pub fn tell(&self, game: &Game) -> Vec<String> {
        if game.was_finished_by_result() {
            return Vec::new();
        }
        let mut lines = Vec::new();
        if game.facts().has_winner && !self.is_disturbed {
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
        let then = match self.leads.len() - 1 {
            0 if self.was_level => "nobody got ahead".to_owned(),
            0 => "nobody caught up".to_owned(),
            1 => "it changed hands once".to_owned(),
            changes => format!("it changed hands {changes} times"),
        };
        Some(format!("{first} took the first lead, and {then}{so_far}."))
    }

    fn turning_point(&self, game: &Game) -> Option<String> {
        let [.., lost, last] = &self.leads[..] else {
            return None;
        };
        if sole_winner(game)? != last.side
            || !last.was_earned
            || self.deficits[last.side.0].is_empty()
        {
            return None;
        }
        let winner = side_name(game, last.side);
        let loser = side_name(game, lost.side);

        let margin = match last.runner_up {
            0 => format!("on {}", last.score),
            runner_up => format!("{} to {runner_up}", last.score),
        };
        Some(format!(
            "The turning point: {winner} took the lead from {loser} for the last time, {margin}."
        ))
    }

    fn comeback(&self, game: &Game) -> Option<String> {
        let winner = sole_winner(game)?;
        let deficits = self.deficits.get(winner.0)?.iter();
        let made_up = deficits.filter(|(_, lead)| self.scores[winner.0] > *lead);
        let &(deficit, _) = made_up.max()?;
        let is_worth_telling = deficit >= 2 && deficit * 5 >= self.scores[winner.0];
        let name = side_name(game, winner);
        is_worth_telling.then(|| format!("{name} came from {deficit} behind to win."))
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
