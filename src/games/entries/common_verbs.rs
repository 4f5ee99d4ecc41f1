//! The entries that any game takes, because real life interrupts all of them.

use super::entry::{Slot, Word};
use super::verb::{Verb, Verbs, verbs};
use super::words::Words;
use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::facts::game_facts::Facts;
use crate::games::referee::result;
use crate::games::referee::rules::Rules;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::{PlayerName, State, Status, Table, say};
use crate::limits;

verbs! {
    pub enum CommonVerb {
        Skip = Verb::by_player("skip", "End the turn with nothing gained")
            .such_as(&["skip"]),
        Join = Verb::by_counselor("join", "Seat a newcomer, or bring back a player who left")
            .such_as(&["join Dee"]),
        Leave = Verb::by_counselor("leave", "A child leaves the game, and cannot win it")
            .such_as(&["leave Ana"]),
        Set = Verb::by_counselor("set", "Set a score, if you have lost track")
            .such_as(&["set Ana 42", "set Ana B3"]),
        End = Verb::by_counselor("end", "Finish now: the best score wins")
            .such_as(&["end"]),
        Abandon = Verb::by_counselor("abandon", "Give up the game. It counts for nobody")
            .such_as(&["abandon"]),
        Result = Verb::by_counselor("result", "Finish by typing the final scores")
            .such_as(&["result Ana 12, Ben 6"]),
    }
}

pub const VERBS: &[Verb] = CommonVerb::ALL;

pub fn verb(name: &str) -> Option<&'static Verb> {
    VERBS.iter().find(|verb| verb.name == name)
}

/// For a game that cannot go on without a player.
pub fn how_to_stop() -> Advice {
    Advice::step("end", "to finish on these scores").or("abandon", "for no winner")
}

/// Whether the entry stops the game, which it may do whatever is owed.
pub fn stops_the_game(verb: &str) -> bool {
    matches!(
        CommonVerb::named(verb),
        Some(CommonVerb::End | CommonVerb::Abandon | CommonVerb::Result)
    )
}

/// An interruption whose words have been read.
enum Step {
    Skip,
    Leave(Seat),
    Set(Seat, String),
    End,
    Abandon,
}

/// One interruption being dealt with.
pub struct CommonEntry<'a> {
    pub facts: &'static Facts,
    pub rules: &'a mut dyn Rules,
    pub table: &'a mut Table,
    /// Everyone in the session, by slot.
    pub participants: &'a [PlayerName],
    /// Whether the game has an earlier entry, other than `leave` and `join`.
    pub has_begun: bool,
}

impl CommonEntry<'_> {
    /// Checks and applies the entry, and gives its canonical words.
    pub fn take(mut self, verb: CommonVerb, typed: &[Word]) -> Result<Vec<Word>> {
        let mut words = Words::new(typed, self.table, None);
        let step = match (verb, typed) {
            (CommonVerb::Join, [Word::Player(slot)]) => {
                self.join(*slot)?;
                return Ok(typed.to_vec());
            }
            (CommonVerb::Join, _) => return Err(Error::input("That needs the newcomer's name.")),
            (CommonVerb::Result, _) => {
                return result::take(typed, self.facts, self.rules, self.table, self.has_begun);
            }
            (CommonVerb::Skip, _) => Step::Skip,
            (CommonVerb::Leave, _) => Step::Leave(words.player()?),
            (CommonVerb::Set, _) => Step::Set(
                words.player_before_value()?,
                words.word("the new score or box", |word| Some(word.to_uppercase()))?,
            ),
            (CommonVerb::End, _) => Step::End,
            (CommonVerb::Abandon, _) => Step::Abandon,
        };
        let (canonical, _) = words.finish()?;
        match step {
            Step::Skip => self.rules.skip(self.table)?,
            Step::Leave(seat) => self.leave(seat)?,
            Step::Set(seat, value) => {
                self.table.require_in(seat, None)?;
                self.rules.set(seat, &value, self.table)?;
            }
            Step::End => self.end(),
            Step::Abandon => self.abandon(),
        }
        self.table.show_board();
        Ok(canonical)
    }

    fn join(&mut self, slot: Slot) -> Result<()> {
        let nobody = || Error::refused("That is not one of the players in this game.");
        let player = self.participants.get(slot.0).ok_or_else(nobody)?;
        let old_seat = self.table.seat_of(slot);
        let name = old_seat.map_or(&*player.name, |seat| self.table.name(seat));
        let seat = match old_seat.map(|seat| (seat, self.table.state(seat))) {
            Some((seat, State::Left)) => {
                say!(self.table, "{name} is back, in the same seat and with the same score.");
                self.table.set_away(seat, false);
                seat
            }
            Some((_, State::Out)) => {
                return Err(Error::refused(format!("{name} is out of this game.")));
            }
            Some(_) => {
                return Err(Error::refused(format!("{name} is already playing."))
                    .hint("For another child of that name, add a last name or an initial."));
            }
            None => {
                self.rules.check_newcomer()?;
                limits::check_players(self.table.size() + 1)?;
                let seat = self.table.add_seat(slot, player);
                let name = self.table.name(seat);
                say!(self.table, "{name} joins, in the last seat.");
                seat
            }
        };
        self.rules.joined(seat, old_seat.is_none(), self.table);
        self.table.show_board();
        Ok(())
    }

    fn leave(&mut self, seat: Seat) -> Result<()> {
        self.table.require_in(seat, None)?;
        self.rules.check_leave(seat, self.table)?;
        let name = self.table.name(seat).to_owned();
        if self.table.seats_in().count() <= 2 {
            let fault = format!("Without {name}, fewer than two players would be in the game.");
            return Err(Error::refused(fault).hint(how_to_stop()));
        }
        self.table.set_away(seat, true);
        let join = CommandLine::new("join").word(&name);
        say!(self.table, Advice::ending(format!("{name} leaves, and can come back with"), join));
        self.rules.left(seat, self.table)
    }

    fn end(&mut self) {
        self.rules.close(self.table);
        let mut winners = Vec::new();
        if self.facts.has_winner {
            self.table.ended_early = true;
            say!(self.table, "The game ends early.");
            winners = self.rules.leaders(self.table);
            winners.retain(|&seat| self.rules.score(seat) > 0);
        }
        self.table.finish(winners);
    }

    fn abandon(&mut self) {
        self.rules.close(self.table);
        self.table.status = Status::Abandoned;
    }
}
