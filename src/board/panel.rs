//! One session, as plain data for the scoreboard.

use std::time::Duration;

use crate::clock::{Moment, Seconds};
use crate::games::scoreboard::{Lane, PlayingArea, Scene};
use crate::games::{Call, Face, Game, Seat, State};
use crate::ids::SessionId;
use crate::session::Session;
use crate::text;

#[derive(Clone, Debug)]
pub struct Panel {
    pub id: SessionId,
    /// The number on its sheet, if it was dealt.
    pub table_number: Option<usize>,
    pub title: &'static str,
    pub scene: Scene,
    /// In seat order, so that nobody's name moves. Partners share one.
    pub players: Vec<Player>,
    pub dice: Vec<Face>,
    /// Whether any have been rolled yet, so that room is kept for them.
    pub has_dice: bool,
    pub call: Call,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub seat: Seat,
    pub name: String,
    /// A letter or two that no other player has.
    pub mark: String,
    pub score: Option<u32>,
    pub standing: Standing,
    pub note: String,
    pub lane: Option<Lane>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Up,
    Won,
    Waiting,
    Passed,
    Out,
    Left,
}

impl Panel {
    pub fn of(id: SessionId, table_number: Option<usize>, session: &Session) -> Panel {
        let game = &session.game;
        let scene = game.scene().unwrap_or_default();
        let marks = game.table().marks();
        let sides = game.table().seats().filter(|&seat| game.side(seat) == seat);
        let players: Vec<_> = sides.map(|side| Player::of(side, game, &scene, &marks)).collect();
        Panel {
            id,
            table_number,
            title: game.facts().title,
            scene,
            players,
            dice: last_roll(session),
            has_dice: session.lines.iter().any(|line| !line.ruling.faces.is_empty()),
            call: game.call().clone(),
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub fn standing(&self, standing: Standing) -> impl Iterator<Item = &Player> {
        let players = self.players.iter();
        players.filter(move |player| player.standing == standing)
    }

    pub fn is_won(&self) -> bool {
        self.standing(Standing::Won).next().is_some()
    }

    pub fn clock(&self, now: Moment) -> Option<Seconds> {
        match &self.scene.playing_area {
            Some(PlayingArea::Chase(chase)) => chase.clock(now),
            _ => None,
        }
    }
}

impl Player {
    fn of(side: Seat, game: &Game, scene: &Scene, marks: &[String]) -> Player {
        let table = game.table();
        let seats: Vec<_> = table.seats().filter(|&seat| game.side(seat) == side).collect();
        let present = seats.iter().find(|&&seat| table.is_in(seat));
        let standing = match table.state(*present.unwrap_or(&side)) {
            _ if seats.iter().any(|seat| table.winners.contains(seat)) => Standing::Won,
            _ if game.actor().is_some_and(|actor| seats.contains(&actor)) => Standing::Up,
            State::Passed if table.is_open() => Standing::Passed,
            State::In | State::Passed => Standing::Waiting,
            State::Out => Standing::Out,
            State::Left | State::Absent => Standing::Left,
        };
        let note = match standing {
            Standing::Passed => "passed".to_owned(),
            Standing::Out => "out".to_owned(),
            Standing::Left => table.state(side).in_words().to_owned(),
            _ if table.is_open() => scene.notes.get(side.0).cloned().unwrap_or_default(),
            _ => String::new(),
        };
        Player {
            seat: side,
            name: text::printable(&table.names(seats, "&")),
            mark: marks[side.0].clone(),
            score: scene.figures.get(side.0).copied().or(game.score(side)),
            standing,
            note,
            lane: scene.lanes.get(side.0).cloned(),
        }
    }
}

/// The latest entry's dice. They stay on the table while whoever rolled them makes a choice.
fn last_roll(session: &Session) -> Vec<Face> {
    let mut rulings = session.lines.iter().rev().map(|line| &line.ruling);
    let Some(last) = rulings.next() else {
        return Vec::new();
    };
    match rulings.next() {
        Some(roll)
            if last.faces.is_empty()
                && roll.player == last.player
                && roll.entry.verb != last.entry.verb =>
        {
            roll.faces.clone()
        }
        _ => last.faces.clone(),
    }
}

/// The instant that is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub now: Moment,
    /// Since the show last changed. Confetti falls by it.
    pub since_change: Duration,
    /// Since the board was put up. Pages turn by it.
    pub since_start: Duration,
}
