//! What every game has: the players, whose turn it is, and the call being made.

use std::rc::Rc;

use super::call::{Reason, Voice};
use super::seat::{PerSeat, Seat};
use crate::advice::Advice;
use crate::clock::Moment;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::entries::entry::Slot;
use crate::message::Message;
use crate::names::{self, Named};
use crate::text;

/// Adds a sentence to the call, as `format!` would write it or as a `Message`.
/// While the table is silent, none of it is worked out.
macro_rules! say {
    ($table:expr, $format:literal $(, $argument:expr)* $(,)?) => {
        say!($table, format!($format $(, $argument)*))
    };
    ($table:expr, $sentence:expr $(,)?) => {
        if $table.voice != $crate::games::referee::call::Voice::Silent {
            let sentence = $sentence;
            $table.add_sentence(sentence.into());
        }
    };
}
pub(crate) use say;

/// Gives a reason under a numbered rule, as `format!` would write it. It is worked out only for
/// `why`.
macro_rules! because {
    ($table:expr, $rule:expr, $($format:tt)+) => {
        if $table.voice == $crate::games::referee::call::Voice::Explaining {
            let words = format!($($format)+);
            $table.reasons.push($crate::games::referee::call::Reason { rule: $rule, words });
        }
    };
}
pub(crate) use because;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    In,
    Passed,
    Out,
    Left,
    /// They had a seat and did not play, as a result says with a `-`.
    Absent,
}

impl State {
    pub const ALL: [State; 5] = [State::In, State::Passed, State::Out, State::Left, State::Absent];

    pub fn name(self) -> &'static str {
        match self {
            State::In => "in",
            State::Passed => "passed",
            State::Out => "out",
            State::Left => "left",
            State::Absent => "absent",
        }
    }

    /// For a person to read.
    pub fn in_words(self) -> &'static str {
        match self {
            State::Absent => "did not play",
            state => state.name(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open,
    Finished,
    Abandoned,
}

impl Status {
    pub const ALL: [Status; 3] = [Status::Open, Status::Finished, Status::Abandoned];

    pub fn name(self) -> &'static str {
        match self {
            Status::Open => "open",
            Status::Finished => "finished",
            Status::Abandoned => "abandoned",
        }
    }
}

/// How much is known of a game. After `result`, some of it was played unseen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    EveryMove,
    Scores,
    Winners,
}

#[derive(Clone, Debug, Default)]
struct Player {
    state: State,
    /// Kept apart from the state, so that a player comes back as they were.
    away: bool,
}

/// A child, as the referee knows them.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerName {
    pub name: String,
    pub nickname: Option<String>,
    pub group: Option<String>,
}

impl Named for PlayerName {
    fn name(&self) -> &str {
        &self.name
    }

    fn nickname(&self) -> Option<&str> {
        self.nickname.as_deref()
    }

    fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }
}

#[derive(Clone, Debug)]
struct Names {
    player_names: Vec<PlayerName>,
    called: Vec<Rc<str>>,
}

impl Names {
    fn of(player_names: Vec<PlayerName>) -> Rc<Names> {
        let called = names::called(&player_names).into_iter().map(Rc::from);
        Rc::new(Names { called: called.collect(), player_names })
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    players: PerSeat<Player>,
    slots: Vec<Slot>,
    /// By seat, and shared with every copy of the position.
    names: Rc<Names>,
    pub up: Seat,
    /// Who had the first turn.
    pub starter: Seat,
    pub status: Status,
    pub ended_early: bool,
    pub winners: Vec<Seat>,
    pub known: Known,
    /// Whether a score was set by hand, or is more than the game can reach.
    pub sets_no_record: bool,
    /// Whether the entry was stored earlier, perhaps by a release that was less strict.
    pub is_replaying: bool,
    /// When the latest entry happened, if that is known.
    pub now: Option<Moment>,
    pub voice: Voice,
    /// The sentences of the call so far.
    said: Vec<Message>,
    /// Those given since the voice began explaining.
    pub reasons: Vec<Reason>,
    board_changed: bool,
}

impl Table {
    pub fn new(
        player_names: &[PlayerName],
        starter: Seat,
        now: Option<Moment>,
        voice: Voice,
    ) -> Table {
        Table {
            players: PerSeat::new(player_names.len()),
            slots: (0..player_names.len()).map(Slot).collect(),
            names: Names::of(player_names.to_vec()),
            up: starter,
            starter,
            status: Status::Open,
            ended_early: false,
            winners: Vec::new(),
            known: Known::EveryMove,
            sets_no_record: false,
            is_replaying: false,
            now,
            voice,
            said: Vec::new(),
            reasons: Vec::new(),
            board_changed: false,
        }
    }

    pub fn add_seat(&mut self, slot: Slot, player: &PlayerName) -> Seat {
        self.players.add_seat();
        self.slots.push(slot);
        self.names = Names::of([self.player_names(), std::slice::from_ref(player)].concat());
        Seat(self.slots.len() - 1)
    }

    pub fn size(&self) -> usize {
        self.slots.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.size()).map(Seat)
    }

    /// Every seat once, clockwise from `first`.
    pub fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + use<> {
        let size = self.size();
        (0..size).map(move |step| Seat((first.0 + step) % size))
    }

    pub fn seat_after(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.size())
    }

    pub fn seats_in(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_in(seat))
    }

    /// What the player is called at this table.
    pub fn name(&self, seat: Seat) -> &str {
        &self.names.called[seat.0]
    }

    /// The same for the player who is up, to be kept while the table changes.
    pub fn name_up(&self) -> Rc<str> {
        self.names.called[self.up.0].clone()
    }

    pub fn whole_name(&self, seat: Seat) -> &str {
        &self.names.player_names[seat.0].name
    }

    /// By seat.
    pub fn player_names(&self) -> &[PlayerName] {
        &self.names.player_names
    }

    /// Calls everyone by their whole name from now on.
    pub fn use_whole_names(&mut self) {
        let names = Rc::make_mut(&mut self.names);
        let whole = names.player_names.iter().map(|player| &*player.name);
        names.called = whole.map(Rc::from).collect();
    }

    /// "Ana, Ben and Cy".
    pub fn names(&self, seats: impl IntoIterator<Item = Seat>, link: &str) -> String {
        text::listed(seats.into_iter().map(|seat| self.name(seat)), link)
    }

    pub fn marks(&self) -> Vec<String> {
        names::marks(&self.seats().map(|seat| self.name(seat)).collect::<Vec<_>>())
    }

    pub fn slot(&self, seat: Seat) -> Slot {
        self.slots[seat.0]
    }

    pub fn seat_of(&self, slot: Slot) -> Option<Seat> {
        self.seats().find(|&seat| self.slot(seat) == slot)
    }

    pub fn find(&self, typed: &str) -> Result<Seat> {
        // What a call has just said always works, even if it is another child's unused first name.
        let is_called = |&seat: &Seat| names::key(self.name(seat)) == names::key(typed);
        let found = names::one_player(typed, self.player_names()).map(Seat);
        found.or_else(|unclear| self.seats().find(is_called).ok_or(unclear))
    }

    /// Whether this is all of a player's name, or of what they are called here.
    pub fn is_a_whole_name(&self, typed: &str) -> bool {
        let typed = names::key(typed);
        let spellings = |seat| [self.name(seat), self.whole_name(seat)].map(names::key);
        !typed.is_empty() && self.seats().any(|seat| spellings(seat).contains(&typed))
    }

    pub fn state(&self, seat: Seat) -> State {
        let Player { state, away } = self.players[seat];
        if away { State::Left } else { state }
    }

    pub fn set_state(&mut self, seat: Seat, state: State) {
        self.players[seat].state = state;
    }

    pub fn set_away(&mut self, seat: Seat, away: bool) {
        self.players[seat].away = away;
    }

    pub fn is_absent(&self, seat: Seat) -> bool {
        self.state(seat) == State::Absent
    }

    /// A player who has passed is still in.
    pub fn is_in(&self, seat: Seat) -> bool {
        matches!(self.state(seat), State::In | State::Passed)
    }

    /// Refuses a player who has left, or who is out, which breaks `rule` if there is one.
    pub fn require_in(&self, seat: Seat, rule: Option<u8>) -> Result<()> {
        let name = self.name(seat);
        match self.state(seat) {
            State::In | State::Passed => Ok(()),
            State::Out => {
                Err(Error { rule, ..Error::refused(format!("{name} is out of the game.")) })
            }
            State::Absent => Err(Error::refused(format!("{name} did not play in this game."))),
            State::Left => Err(Error::refused(format!("{name} has left the game.")).hint(
                Advice::goal(format!("If {name} is back"), CommandLine::new("join").word(name)),
            )),
        }
    }

    /// Gives the turn to the next player who still takes turns, who may be the same one.
    pub fn pass_turn(&mut self) {
        let mut seats = self.seats_from(self.seat_after(self.up));
        let next = seats.find(|&seat| self.state(seat) == State::In);
        self.up = next.unwrap_or(self.up);
    }

    pub fn is_open(&self) -> bool {
        self.status == Status::Open
    }

    /// It has none if a result gave only the winners.
    pub fn has_scores(&self) -> bool {
        self.known != Known::Winners
    }

    pub fn finish(&mut self, winners: Vec<Seat>) {
        self.status = Status::Finished;
        self.winners = winners;
    }

    /// Finishes the game if only one player is still in, and says whether it did.
    pub fn finish_if_one_is_left(&mut self) -> bool {
        let [last] = self.seats_in().collect::<Vec<_>>()[..] else {
            return false;
        };
        say!(self, "{} is the last one in.", self.name(last));
        self.finish(vec![last]);
        true
    }

    /// For [`say`].
    pub fn add_sentence(&mut self, sentence: Message) {
        self.said.push(sentence);
    }

    /// Asks for the board to be drawn with this call.
    pub fn show_board(&mut self) {
        self.board_changed = true;
    }

    /// The call so far, and whether the board goes with it.
    pub fn take_call(&mut self) -> (Vec<Message>, bool) {
        let said = std::mem::take(&mut self.said);
        (said, std::mem::take(&mut self.board_changed))
    }
}
