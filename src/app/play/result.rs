//! `result`: a game recorded by its outcome.

use super::typed_entry::{Typed, remark_on_the_future, roll_a_die};
use crate::app::campers::seating::Guest;
use crate::app::{Answer, App, Event, Opening, Target};
use crate::clock::{Moment, Stamp};
use crate::error::{Error, Result};
use crate::games::scoreline::{self, Scoreline, WINNER};
use crate::games::{Call, RealLife, Status, Verbs, Word};
use crate::names::Named;
use crate::session::Session;
use crate::store::{SessionId, Tx};

/// A whole game in one line.
#[derive(Clone, Debug)]
pub struct Reported {
    pub opening: Opening,
    /// One for each of the opening's names, or none.
    scores: Vec<u32>,
    winners: Vec<String>,
}

/// What a `result` line asks for.
#[derive(Debug)]
pub enum Reporting {
    NewGame(Box<Reported>),
    /// The rest of a game that is open.
    Rest(Typed),
}

impl Reporting {
    /// `opening` has the set-up for a game that the words name, with those words as its guests.
    pub fn new(mut opening: Opening, winners: Vec<String>) -> Result<Reporting> {
        let words: Vec<Word> = opening
            .guests
            .names
            .iter()
            .cloned()
            .map(Word::Text)
            .collect();
        let flags = winners.iter().map(|_| Word::Text(WINNER.to_owned()));
        let line = Scoreline::read(&words.into_iter().chain(flags).collect::<Vec<_>>())?;
        let mut seats: Vec<(String, Option<u32>)> = Vec::new();
        for party in &line.parties {
            seats.extend(
                party
                    .names
                    .iter()
                    .map(|name| (scoreline::as_typed(name), party.score)),
            );
        }
        if line.has_scores() {
            let are_pairs =
                line.parties.len() == 2 && line.parties.iter().all(|party| party.names.len() == 2);
            if opening.game.has_partners && are_pairs {
                seats.swap(1, 2);
                opening.shuffle = false;
            }
            opening.guests.names = seats.iter().map(|(name, _)| format!("{name},")).collect();
        } else {
            opening.seat_partners_opposite(true);
        }
        let scores = seats.into_iter().filter_map(|(_, score)| score).collect();
        Ok(Reporting::NewGame(Box::new(Reported {
            opening,
            scores,
            winners,
        })))
    }
}

impl Reported {
    /// The entry that gives the scores to these names, and names the winners.
    fn entry<'a>(&self, names: impl Iterator<Item = &'a str>) -> Typed {
        let mut words = vec![RealLife::Result.name().to_owned()];
        for (name, score) in names.zip(&self.scores) {
            words.extend([name.to_owned(), format!("{score},")]);
        }
        Typed {
            words,
            ..Typed::default()
        }
        .with_winners(&self.winners)
    }

    /// The same result, for a session that is already open.
    pub fn as_the_rest(&self) -> Typed {
        let names = self
            .opening
            .guests
            .names
            .iter()
            .map(|name| name.trim_end_matches(','));
        Typed {
            at: self.opening.at,
            ..self.entry(names)
        }
    }

    /// Seats the guests and finishes their game.
    pub fn play(&self, tx: Tx, guests: Vec<Guest>) -> Result<(Session, Call)> {
        if !self.scores.is_empty() && self.scores.len() != guests.len() {
            return Err(Error::input("Everyone who has a score must be seated.")
                .hint("Leave out --without."));
        }
        let typed = self.entry(guests.iter().map(Guest::name));
        // The time at which it is typed in says nothing of when it was played.
        let mut session = self
            .opening
            .seat(tx, guests, Stamp::untimed(Moment::now()))?;
        let call = typed.enter(tx, &mut session, None, &mut roll_a_die)?;
        Ok((session, call))
    }
}

fn is_open(tx: Tx, id: SessionId) -> Result<bool> {
    Ok(tx
        .listing(id)?
        .is_some_and(|listing| listing.outcome.status == Status::Open))
}

impl App {
    /// `result pig ... --session 7` means that session, if it is an open game of Pig.
    pub fn aim_result(&mut self, target: Target, reporting: Reporting) -> Result<Reporting> {
        let (Reporting::NewGame(reported), Some(id), true) = (&reporting, target.id, target.pinned)
        else {
            return Ok(reporting);
        };
        let listing = self.listing(id)?;
        if listing.game == reported.opening.game.id && listing.outcome.status == Status::Open {
            return Ok(Reporting::Rest(reported.as_the_rest()));
        }
        Ok(reporting)
    }

    /// Makes a finished session. It does not take over from a game that is being played.
    pub fn report_result(&mut self, target: Target, reported: &Reported) -> Result<Answer<'_>> {
        let (id, session, call, switched) = self.store.write(|tx| {
            let guests = reported.opening.guests.find(tx)?;
            let preface = reported.opening.guests.remarks(tx, &guests)?;
            let (session, mut call) = reported.play(tx, guests)?;
            call.preface = preface;
            call.preface
                .extend(remark_on_the_future(session.record.header.start));
            let id = tx.add_session(&session.record, &session.outcome())?;
            call.remarks
                .extend(crate::app::history::records::just_broken(tx, id, &session)?);
            for playing in [target.id, tx.current_session()?].into_iter().flatten() {
                if is_open(tx, playing)? {
                    call.remarks.push(format!(
                        "Session {playing} is still the current one. \
                         To correct this result, type `undo --session {id}`."
                    ));
                    return Ok((id, session, call, false));
                }
            }
            tx.make_current(id)?;
            Ok((id, session, call, true))
        })?;
        if switched {
            self.switched_to = Some(id);
        }
        Ok(self.answer(id, session, call, Event::Opened))
    }
}
