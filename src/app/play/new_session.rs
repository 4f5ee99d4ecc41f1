//! Opening a session: `new`, `rematch` and `resume`.

use rand::seq::SliceRandom;

use super::same_children::still_at_camp;
use super::typed_entry::remark_on_the_future;
use crate::advice::Advice;
use crate::app::campers::seating::{FoundCamper, TypedCampers};
use crate::app::{Answer, App, Event, Target};
use crate::clock::{Day, EntryTime, Seconds, TypedTime};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::{Call, Facts, Seat, Setup, Slot, Starter, State};
use crate::ids::{SessionId, Uid};
use crate::message::Message;
use crate::names;
use crate::session::{Header, Participant, Record, Session};
use crate::store::{DecidingTx, Filter, Start, Tx};
use crate::ui::Ui;

#[derive(Clone, Debug)]
pub struct NewSession {
    pub game: &'static Facts,
    pub campers: TypedCampers,
    pub first: Option<String>,
    pub shuffle: bool,
    pub roll_off: bool,
    pub house_rules: Vec<String>,
    pub anyway: bool,
    pub at: Option<TypedTime>,
}

/// When two pairs of names are taken for two teams.
#[derive(Clone, Copy, PartialEq)]
pub enum Partners {
    OnlyWithVersus,
    EachPair,
}

impl NewSession {
    pub fn plain(game: &'static Facts, names: Vec<String>) -> NewSession {
        NewSession {
            game,
            campers: TypedCampers::in_groups(names, &[]),
            first: None,
            shuffle: false,
            roll_off: false,
            house_rules: Vec::new(),
            anyway: false,
            at: None,
        }
    }

    /// The set-up in words, which are the same whenever it is typed the same.
    pub fn described(&self) -> String {
        let campers = &self.campers;
        let start = self.at.and_then(|at| at.opening(Day::today()).ok());
        let game = self.game.id;
        let when = start.map_or(0, |start| start.at.utc);
        let lists =
            [&campers.names, &campers.without, &self.house_rules].map(|list| list.join(" "));
        let group = campers.groups.concat();
        names::key(&format!("{game} {} {group} {when}", lists.join(";")))
    }

    /// Reorders `Mia and Noah vs Wyatt and Yara` into the order in which they sit.
    pub fn seat_partners_opposite(&mut self, partners: Partners) {
        if !self.game.has_partners {
            return;
        }
        let words = &self.campers.names;
        let has_versus = words.iter().any(|word| names::is_versus(word));
        if let Some([[a, b], [c, d]]) =
            names::two_pairs(words).filter(|_| has_versus || partners == Partners::EachPair)
        {
            self.campers.names = [a, c, b, d].map(|name| name + ",").into();
            self.shuffle = false;
        } else {
            for word in &mut self.campers.names {
                if names::is_versus(word) {
                    *word = ",".to_owned();
                }
            }
        }
    }

    /// Checks the set-up and seats the players. With no `--at`, the session starts at `otherwise`.
    pub fn seat(
        &self,
        tx: DecidingTx,
        ui: &Ui,
        mut campers: Vec<FoundCamper>,
        otherwise: EntryTime,
    ) -> Result<Session> {
        if self.anyway {
            self.game.check_head_count_anyway(campers.len())?;
        } else {
            self.game.check_head_count(campers.len())?;
        }
        let game = self.game;
        let house = game.house_rules_for(campers.len(), &self.house_rules)?;
        if self.shuffle {
            campers.shuffle(&mut tx.chance());
        }
        let starter = match (&self.first, self.roll_off) {
            (_, true) if !self.game.has_roll_off => {
                let error = Error::input(format!("{} has no roll-off.", game.title));
                return Err(error.typing_hint("Say who starts with --first NAME."));
            }
            (_, true) => Starter::RollOff,
            (Some(name), false) => Starter::Chosen(Seat(names::one_player(name, &campers)?)),
            (None, false) => Starter::FirstSeat,
        };
        let now = otherwise.at;
        let start = self.at.map_or(Ok(otherwise), |at| at.opening(now.day()))?;
        super::typed_entry::require_a_day_that_has_come(start)?;
        let group = self.campers.group(*tx)?;
        let mut participants = Vec::new();
        for found in campers {
            participants.push(found.enroll(tx, ui, group.as_deref(), Slot(participants.len()))?);
        }
        let setup = Setup { version: self.game.version, house, seats: participants.len(), starter };
        let live = now.since(start.at) <= Seconds::HOUR;
        fresh_session(tx.new_uid(), game, &setup, participants, Start { time: start, live })
    }
}

fn fresh_session(
    uid: Uid,
    game: &Facts,
    setup: &Setup,
    participants: Vec<Participant>,
    Start { time, live }: Start,
) -> Result<Session> {
    let header = Header {
        uid,
        game: game.id.to_owned(),
        rules_version: setup.version,
        house_rules: setup.house.settings(),
        seats: setup.seats,
        starter: setup.starter,
        start: time,
        first_start: time.at,
        live,
    };
    Session::replay(Record { header, participants, changes: Vec::new() })
}

/// Stores a session, makes it the current one, and gives its opening call after the remarks.
fn open(
    tx: DecidingTx,
    session: Session,
    mut remarks: Vec<Message>,
) -> Result<(SessionId, Session, Call)> {
    let id = tx.add_session(&session.record, &session.outcome())?;
    tx.make_current(id)?;
    let changed = session.game.setup.house.changed(session.game.setup.seats);
    if !changed.is_empty() {
        remarks.push(format!("House rules: {}.", changed.join(", ")).into());
    }
    let mut call = session.game.call().with_preface(remarks);
    let game = session.game.facts();
    if tx.listings(&Filter::of_game(game), Some(2))?.len() == 1 {
        let title = game.title;
        // In the shell, only a bare `teach` has this game's grid and house rules.
        let usual = game.house_rules_for(game.lesson.players.len(), &[""; 0])?;
        let is_usual = usual.settings() == session.game.setup.house.settings();
        let teach = CommandLine::new("teach").words(is_usual.then_some(game.id));
        let lesson = Advice::described(teach, "is a lesson to read aloud");
        call.preface.push(Message::from(format!("New to {title}?")).and(lesson));
    }
    Ok((id, session, call))
}

impl App {
    pub fn open(&mut self, ui: &Ui, opening: &NewSession) -> Result<Answer<'_>> {
        let (id, session, call) = self.store.write_outside_any_operation(|tx| {
            let campers = opening.campers.find(*tx, ui)?;
            let mut remarks = opening.campers.remarks(*tx, ui, &campers)?;
            let session = opening.seat(tx, ui, campers, EntryTime::timed(tx.now()))?;

            remarks.extend(remark_on_the_future(session.record.header.start));
            let table = session.game.table();
            if opening.shuffle {
                let names = table.names(table.seats(), "and");
                remarks.push(format!("Sit clockwise: {names}.").into());
            }
            open(tx, session, remarks)
        })?;
        self.switched_to = Some(id);
        Ok(self.answer(id, session, call, Event::Opened))
    }

    /// The same players and house rules, with the next seat starting.
    pub fn rematch(&mut self, target: Target) -> Result<Answer<'_>> {
        let mut held = self.held.take();
        let (id, session, call) = self.store.write_outside_any_operation(|tx| {
            let (old_id, old) = target.as_it_is().load(*tx, held.take())?;
            let facts = old.game.facts();
            let table = old.game.table();
            let setup = &old.game.setup;
            let campers = still_at_camp(*tx, &old)?;
            let on_roster: Vec<_> = campers.iter().map(|(seat, _)| *seat).collect();
            let mut seats = on_roster.clone();
            seats.retain(|&seat| table.state(seat) != State::Left);
            if facts.check_head_count_anyway(seats.len()).is_err() {
                seats = on_roster;
            }
            facts.check_head_count_anyway(seats.len())?;
            let next = seats.iter().position(|&seat| seat > table.starter).unwrap_or(0);
            let seated = campers.iter().filter(|(seat, _)| seats.contains(seat));
            let participants = seated.map(|(_, camper)| camper.participant()).collect();
            let start = Start { time: EntryTime::timed(tx.now()), live: true };
            let setup = Setup {
                version: facts.version,
                house: setup.house.clone(),
                seats: seats.len(),
                starter: Starter::Chosen(Seat(next)),
            };
            let session = fresh_session(tx.new_uid(), facts, &setup, participants, start)?;
            let gone = table.names(table.seats().filter(|seat| !seats.contains(seat)), "and");
            let mut remark = format!("A rematch of session {old_id}");
            if table.is_open() {
                remark += ", which is still open";
            }
            if !gone.is_empty() {
                remark += &format!(", without {gone}");
            }
            open(tx, session, vec![format!("{remark}.").into()])
        })?;
        self.switched_to = Some(id);
        Ok(self.answer(id, session, call, Event::Opened))
    }

    /// Makes a session the current one. With no id: the current one if it is open, or else the
    /// latest that is.
    pub fn resume(&mut self, id: Option<SessionId>) -> Result<Answer<'_>> {
        let (id, session) = self.store.write(|tx| {
            let id = id.map_or_else(|| session_to_resume(tx), Ok)?;
            let loaded = Target::session(id).load(tx, None)?;
            tx.make_current(id)?;
            Ok(loaded)
        })?;
        let call = session.game.call().clone();
        self.switched_to = Some(id);
        Ok(self.answer(id, session, call, Event::Looked))
    }
}

fn session_to_resume(tx: Tx) -> Result<SessionId> {
    let open = tx.open_listings()?;
    let current = tx.current_session()?;
    let chosen = open.iter().find(|listing| Some(listing.id) == current).or(open.first());
    chosen.map(|listing| listing.id).ok_or_else(|| {
        Error::refused("No session is open.")
            .hint(Advice::as_in("Start one", "new pig Ana Ben"))
            .and_hint(Advice::goal("For the same players again", "rematch"))
    })
}
