//! Anything that a counselor might do to a store, drawn at random.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::laptop::Laptop;
use crate::clock::EntryTime;
use crate::error::{Error, Kind, Result};
use crate::games::{self, Slot, Starter};
use crate::ids::SessionId;
use crate::names::Name;
use crate::session::{Attempt, Header, Record, Session};
use crate::store::{Camper, DecidingTx, EventRow, SittingRow, Start, Tx};

const GROUPS: [&str; 3] = ["Otters", "Bears", "Foxes"];

/// A counselor at one laptop.
pub struct Counselor<'a> {
    pub random: &'a mut StdRng,
    /// What they call new and renamed children.
    pub names: &'a [&'a str],
}

type Command = fn(&mut Counselor, DecidingTx) -> Result<()>;

/// What `revert` can take back.
const OPERATIONS: [(&str, Command); 17] = [
    ("add", |counselor, tx| counselor.add(tx)),
    ("move", |counselor, tx| tx.move_camper(&mut counselor.camper(*tx)?, counselor.group())),
    ("move since", |counselor, tx| counselor.move_since(tx)),
    ("rename", |counselor, tx| {
        tx.rename_camper(&mut counselor.camper(*tx)?, &counselor.free_name(*tx)?)
    }),
    ("nickname", |counselor, tx| {
        let nickname = counselor.one_of(&[None, Some("Bug"), Some("Sky")])?;
        let nickname = nickname.map(Name::new).transpose()?;
        tx.nickname_camper(&mut counselor.camper(*tx)?, nickname.as_ref())
    }),
    ("archive", |counselor, tx| tx.archive_camper(&mut counselor.camper(*tx)?)),
    ("unarchive", |counselor, tx| tx.unarchive_camper(&mut counselor.camper(*tx)?)),
    ("merge", |counselor, tx| counselor.merge(tx)),
    ("reseat", |counselor, tx| counselor.reseat(tx)),
    ("redate", |counselor, tx| {
        tx.redate(counselor.session(*tx)?, Start { time: EntryTime::timed(tx.now()), live: false })
    }),
    ("delete", |counselor, tx| tx.delete_session(counselor.session(*tx)?)),
    ("note --delete", |counselor, tx| {
        let notes = tx.notes(counselor.session(*tx)?)?;
        tx.delete_note(&counselor.one_of(&notes)?)
    }),
    ("camp", |counselor, tx| tx.name_the_camp(Some(counselor.group().to_owned()))),
    ("olympics add", |_, tx| add_event(tx)),
    ("olympics final", |counselor, tx| tx.add_final(&counselor.event(*tx)?)),
    ("olympics next", |counselor, tx| counselor.deal(tx)),
    ("olympics drop", |counselor, tx| tx.drop_event(&counselor.event(*tx)?)),
];

const PLAY: [(&str, Command); 3] = [
    ("new", |counselor, tx| counselor.open_a_game(tx).map(|_| ())),
    ("roll", |counselor, tx| counselor.roll(tx)),
    ("note", |counselor, tx| tx.add_note(tx.new_uid(), counselor.session(*tx)?, "Hot".to_owned())),
];

/// A command may find nothing to act on. Any other failure is a fault.
fn require(is_possible: bool) -> Result<()> {
    if is_possible { Ok(()) } else { Err(Error::refused("Not now.")) }
}

fn add_event(tx: DecidingTx) -> Result<()> {
    let olympics = tx.all_olympics()?.pop().ok_or(Error::refused("No Olympics."))?.1.uid;
    let game = Some("pig".to_owned());
    tx.add_event(EventRow { olympics, game, name: "Pig".to_owned(), ..EventRow::default() })?;
    Ok(())
}

/// A laptop with five children, one of them in no group, and an Olympics with one event.
pub fn a_camp(random: &mut StdRng) -> Laptop {
    let laptop = Laptop::new(random);
    let start = |tx: DecidingTx| {
        let groups = GROUPS.into_iter().map(Some).chain([None]).cycle();
        for (name, group) in ["Ana", "Ben", "Cy", "Dee", "Eli"].into_iter().zip(groups) {
            tx.add_camper(Camper::new(&Name::new(name)?, group))?;
        }
        tx.add_olympics("Week 1")?;
        add_event(tx)
    };
    laptop.write(|tx| tx.outside_any_operation(start)).unwrap();
    laptop
}

impl Counselor<'_> {
    /// Gives the command, if it left something for `revert` to take back.
    pub fn any_operation(&mut self, laptop: &Laptop) -> Option<&'static str> {
        let (name, command) = *OPERATIONS.choose(self.random).unwrap();
        let latest = || laptop.tx().latest_operation().unwrap().map(|latest| latest.number);
        let before = latest();
        report(name, laptop.write(|tx| tx.operation(name, |tx| command(self, tx))));
        Some(name).filter(|_| latest() != before)
    }

    pub fn any_play(&mut self, laptop: &Laptop) {
        let (name, command) = *PLAY.choose(self.random).unwrap();
        report(name, laptop.write(|tx| tx.outside_any_operation(|tx| command(self, tx))));
    }

    pub fn anything(&mut self, laptop: &Laptop) {
        if self.random.random_bool(0.4) {
            self.any_play(laptop);
        } else {
            self.any_operation(laptop);
        }
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> Result<T> {
        items.choose(self.random).cloned().ok_or(Error::refused("There is none."))
    }

    fn camper(&mut self, tx: Tx) -> Result<Camper> {
        let camper = self.one_of(&tx.campers()?)?;
        println!("  with {}", camper.described());
        Ok(camper)
    }

    fn session(&mut self, tx: Tx) -> Result<SessionId> {
        let id = self.one_of(&tx.session_ids()?)?;
        println!("  with session {id}");
        Ok(id)
    }

    fn event(&mut self, tx: Tx) -> Result<EventRow> {
        self.one_of(&tx.every_event()?)
    }

    fn group(&mut self) -> &'static str {
        GROUPS.choose(self.random).unwrap()
    }

    fn free_name(&mut self, tx: Tx) -> Result<Name> {
        let name = self.one_of(self.names)?;
        println!("  as {name}");
        require(tx.camper_named(name)?.is_none())?;
        Name::new(name)
    }

    fn add(&mut self, tx: DecidingTx) -> Result<()> {
        tx.add_camper(Camper::new(&self.free_name(*tx)?, Some(self.group())))?;
        Ok(())
    }

    fn move_since(&mut self, tx: DecidingTx) -> Result<()> {
        let mut camper = self.camper(*tx)?;
        tx.move_camper(&mut camper, self.group())?;
        tx.backdate_group(&camper, tx.now().day())?;
        Ok(())
    }

    fn merge(&mut self, tx: DecidingTx) -> Result<()> {
        let from = self.camper(*tx)?;
        let into = self.camper(*tx)?;
        require(from.id != into.id && tx.sessions_shared(from.id, into.id)?.is_empty())?;
        tx.link_campers(&from, &into)?;
        Ok(())
    }

    fn reseat(&mut self, tx: DecidingTx) -> Result<()> {
        let id = self.session(*tx)?;
        let camper = self.camper(*tx)?;
        require(tx.participants(id)?.iter().all(|seat| seat.camper != Some(camper.id)))?;
        tx.reseat(id, Slot(self.random.random_range(0..2)), &camper.participant())
    }

    fn open_a_game(&mut self, tx: DecidingTx) -> Result<Header> {
        let one = self.camper(*tx)?;
        let other = self.camper(*tx)?;
        require(one.id != other.id)?;
        let pig = games::by_id("pig").unwrap();
        let now = tx.now();
        let header = Header {
            uid: tx.new_uid(),
            game: pig.id.to_owned(),
            rules_version: pig.version,
            house_rules: Vec::new(),
            seats: 2,
            starter: Starter::FirstSeat,
            start: EntryTime::timed(now),
            first_start: now,
            live: true,
        };
        let participants = vec![one.participant(), other.participant()];
        let session = Session::replay(Record { header, participants, changes: Vec::new() })?;
        tx.add_session(&session.record, &session.outcome())?;
        Ok(session.record.header)
    }

    fn roll(&mut self, tx: DecidingTx) -> Result<()> {
        let id = self.session(*tx)?;
        let mut session = Session::replay(tx.record(id)?.unwrap())?;
        let faces = self.random.random_range(2..=6).to_string();
        let attempt = Attempt {
            entry: session.game.understand(&["roll".to_owned(), "1".to_owned(), faces])?,
            at: None,
            by: None,
            marked_rolled: false,
            roller: &mut || unreachable!("the faces are given"),
        };
        session.enter(attempt, Some(tx.now()))?;
        tx.save(id, &session.record, &session.outcome())
    }

    /// The next round, at two tables.
    fn deal(&mut self, tx: DecidingTx) -> Result<()> {
        let event = self.event(*tx)?.uid;
        let last = tx.rounds_by_event()?.remove(&event).unwrap_or_default().pop();
        let deal = tx.add_deal(Some(event), last.as_ref(), Vec::new())?;
        for table in 0..2 {
            let session = Some(self.open_a_game(tx)?.uid);
            tx.add_sitting(&deal.uid, &SittingRow { table, replay: 0, session, bye: None })?;
        }
        Ok(())
    }
}

/// What is printed is the story of a test that fails.
fn report(command: &str, done: Result<()>) {
    match done {
        Ok(()) => println!("{command}"),
        Err(error) if error.kind == Kind::Refused => println!("  no {command}"),
        Err(error) => panic!("{command}: {error}"),
    }
}
