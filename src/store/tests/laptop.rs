//! A store in memory, with a clock and a chance that come from a seed.

use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use crate::error::Result;
use crate::store::file::{connection, format};
use crate::store::world::World;
use crate::store::{Source, Tx};

struct SeededWorld {
    clock: Mutex<SystemTime>,
    random: Mutex<StdRng>,
}

impl World for SeededWorld {
    /// Each look at the clock is a second later than the last.
    fn now(&self) -> SystemTime {
        let mut clock = self.clock.lock().unwrap();
        *clock += Duration::from_secs(1);
        *clock
    }

    fn random(&self) -> u128 {
        self.random.lock().unwrap().random()
    }
}

pub struct Laptop {
    file: Connection,
    world: &'static SeededWorld,
}

impl Laptop {
    pub fn new(random: &mut StdRng) -> Laptop {
        Laptop::with_file(format::empty(format::CURRENT).unwrap(), random)
    }

    /// Another laptop that starts with the same file.
    pub fn copy(&self, random: &mut StdRng) -> Laptop {
        Laptop::with_file(connection::copy_into_memory(&self.file).unwrap(), random)
    }

    /// Laptops' clocks are up to two minutes apart, on a day in July 2026.
    fn with_file(file: Connection, random: &mut StdRng) -> Laptop {
        file.execute_batch("PRAGMA foreign_keys = ON").unwrap();
        let since_1970 = Duration::from_secs(1_783_000_000 + random.random_range(0..120));
        let world = SeededWorld {
            clock: Mutex::new(SystemTime::UNIX_EPOCH + since_1970),
            random: Mutex::new(StdRng::seed_from_u64(random.random())),
        };
        Laptop { file, world: Box::leak(Box::new(world)) }
    }

    pub fn tx(&self) -> Tx<'_> {
        Tx::new(&self.file, self.world)
    }

    /// A job that fails changes nothing.
    pub fn write<T>(&self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        let transaction = self.file.unchecked_transaction()?;
        let done = job(self.tx())?;
        transaction.commit()?;
        Ok(done)
    }

    pub fn sync_from(&self, other: &Laptop) {
        self.write(|tx| tx.take_in(other.tx(), Source::Sync, &|_| Ok(false))).unwrap();
    }

    /// A line for each thing that a counselor can see, without the numbers that are this file's own.
    pub fn shows(&self) -> Vec<String> {
        let tx = self.tx();
        let mut lines = vec![format!("{:?}", tx.camp_name().unwrap())];
        for parts in [campers(tx), sessions(tx), events(tx)] {
            lines.extend(parts.unwrap());
        }
        lines.sort();
        lines
    }

    #[track_caller]
    pub fn assert_shows(&self, expected: &[String], when: &str) {
        let shown = self.shows();
        let lacking: Vec<_> = expected.iter().filter(|line| !shown.contains(line)).collect();
        let extra: Vec<_> = shown.iter().filter(|line| !expected.contains(line)).collect();
        assert!(shown == expected, "{when}, it lacks {lacking:#?} and has {extra:#?}");
    }
}

fn campers(tx: Tx) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for camper in tx.campers()? {
        lines.push(format!(
            "{}, nicknamed {:?}, first in {:?}, with {} more ids",
            camper.described(),
            camper.nickname,
            camper.first_group,
            camper.linked.len()
        ));
    }
    Ok(lines)
}

fn sessions(tx: Tx) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (id, uid) in tx.session_uids()? {
        let listing = tx.listing(id)?.unwrap();
        let seats: Vec<_> = listing.players.iter().map(|seat| (&seat.name, &seat.group)).collect();
        let notes: Vec<_> = tx.notes(id)?.into_iter().map(|note| note.text).collect();
        let start = listing.start.at.utc;
        let entries = listing.outcome.entries;
        lines.push(format!("Game {} at {start}: {seats:?}, {entries} entries, {notes:?}", uid.0));
    }
    Ok(lines)
}

fn events(tx: Tx) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (_, olympics) in tx.all_olympics()? {
        lines.push(format!("Olympics {}", olympics.uid.0));
        for event in tx.events(&olympics.uid)? {
            lines.push(format!("Event {}, final {}", event.uid.0, tx.has_final(&event.uid)?));
            for deal in tx.rounds_by_event()?.remove(&event.uid).unwrap_or_default() {
                lines.push(format!("Round {} is {:?}", deal.round, tx.sittings(&deal.uid)?));
            }
        }
    }
    Ok(lines)
}
