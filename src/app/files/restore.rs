//! `restore`: the way back from damage, from a missing store, and from a mistaken `delete`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::app::campers::remove;
use crate::app::{App, record};
use crate::error::{Error, Result};
use crate::ids::{SessionId, Uid};
use crate::session::{Record, Session};
use crate::store::{Condition, Filter, Found, Listing, OtherFile, Rebuilt, Tx};

/// What `restore` does, or would do. Sessions are given by their numbers afterwards.
#[derive(Debug)]
pub struct Restored {
    pub condition: Condition,
    /// Nothing at all could be read from the store.
    pub was_unreadable: bool,
    /// The copies that were read, the best first.
    pub copies: Vec<PathBuf>,
    pub unsound_copies: Vec<PathBuf>,
    pub sessions: usize,
    /// The store lacked these, or could not read them.
    pub brought_back: Vec<Listing>,
    /// The store had these wrong, or only in part.
    pub mended: Vec<SessionId>,
    /// Each as its old number and its new one.
    pub renumbered: Vec<(SessionId, SessionId)>,
    pub lost: Vec<SessionId>,
    /// These have lost their latest entries.
    pub cut_short: Vec<SessionId>,
    /// These have lost a player's name.
    pub nameless: Vec<SessionId>,
    /// The tables that could not be read in full.
    pub unreadable: Vec<String>,
    /// They name a camper who was removed.
    pub notes_held_back: usize,
    pub set_aside: Vec<PathBuf>,
}

/// A restore that has been worked out, and has not touched the disk.
pub struct RestorePlan {
    pub outcome: Restored,
    /// Whether the store would be any different.
    pub changes_anything: bool,
    found: Found,
    rebuilt: Rebuilt,
}

pub struct SafetyCopy {
    pub file: PathBuf,
    /// `None` unless it is sound.
    pub sessions: Option<usize>,
}

/// A session as the store had it.
struct Before {
    /// `None` if it could not be read.
    record: Option<Record>,
    /// By its stored result.
    entries: Option<usize>,
    adds_up: bool,
}

fn sessions_before(tx: Tx) -> Result<HashMap<Uid, Before>> {
    let mut sessions = HashMap::new();
    for (id, uid) in tx.session_uids()? {
        let record = record(tx, id).ok();
        let stored = tx.listing(id).ok().flatten().map(|listing| listing.outcome);
        let before = Before {
            record,
            entries: stored.map(|outcome| outcome.entries),
            adds_up: tx.adds_up(&uid),
        };
        sessions.insert(uid, before);
    }
    Ok(sessions)
}

/// The session with as much of its log as can be replayed.
fn longest_replay(record: &Record) -> Option<Session> {
    let replay = |length: usize| {
        let mut shorter = record.clone();
        shorter.changes.truncate(length);
        Session::replay(shorter).ok()
    };
    replay(0)?;
    (0..=record.changes.len()).rev().find_map(replay)
}

/// The sessions that do not add up in the newest file that has them.
fn doubted(before: &HashMap<Uid, Before>, copies: &[OtherFile]) -> Result<HashSet<Uid>> {
    let mut adds_up: HashMap<Uid, bool> = before
        .iter()
        .map(|(uid, session)| (uid.clone(), session.adds_up))
        .collect();
    for copy in copies {
        copy.read(|tx| {
            for (_, uid) in tx.session_uids()? {
                adds_up.entry(uid).or_insert_with_key(|uid| tx.adds_up(uid));
            }
            Ok(())
        })?;
    }
    adds_up.retain(|_, adds_up| !*adds_up);
    Ok(adds_up.into_keys().collect())
}

impl Restored {
    /// Makes one session of the new store add up, and notes what became of it.
    fn settle(&mut self, tx: Tx, id: SessionId, before: Option<&Before>) -> Result<()> {
        let was_readable = before.is_none_or(|before| before.record.is_some());
        let is_suspect = self.condition == Condition::Damaged || !was_readable;
        let mut is_cut = is_suspect && tx.patch_up(id)?;
        let whole = match record(tx, id) {
            Ok(whole) => whole,
            Err(_) if is_suspect => return self.give_up(tx, id),
            Err(error) => return Err(error),
        };
        let replayed = if is_suspect {
            longest_replay(&whole)
        } else {
            Session::replay(whole.clone()).ok()
        };
        // One that cannot be replayed may be a newer scorepad's, so it keeps its stored result.
        if let Some(session) = &replayed {
            is_cut |= tx.cut_log(id, session.record.changes.len())?;
            tx.save(id, &session.record, &session.outcome())?;
        }
        let Ok(Some(listing)) = tx.listing(id) else {
            return self.give_up(tx, id);
        };
        self.sessions += 1;
        let was_put_right = replayed.is_some() && before.is_some_and(|before| !before.adds_up);
        let kept = replayed.map_or(whole, |session| session.record);
        let had_more = before.is_some_and(|before| {
            !before.adds_up && before.entries > Some(listing.outcome.entries)
        });
        if is_cut || is_suspect && had_more {
            self.cut_short.push(id);
        } else if was_put_right
            || before.is_some_and(|before| !is_same_game(before.record.as_ref(), &kept))
        {
            self.mended.push(id);
        }
        let lost_names = |table: &String| table == "campers" || table == "participants";
        if self.unreadable.iter().any(lost_names)
            && kept.participants.iter().any(|it| it.camper.is_none())
        {
            self.nameless.push(id);
        }
        if before.is_none() {
            self.brought_back.push(listing);
        }
        Ok(())
    }

    fn give_up(&mut self, tx: Tx, id: SessionId) -> Result<()> {
        self.lost.push(id);
        tx.discard_session(id)
    }
}

fn is_same_game(before: Option<&Record>, after: &Record) -> bool {
    before.is_some_and(|before| before.header == after.header && before.changes == after.changes)
}

/// Drops the notes that would bring a removed camper's name back, and counts them.
fn hold_back_notes(tx: Tx, found: &Found, copies: &[OtherFile]) -> Result<usize> {
    let here = tx.camper_ids()?;
    let mut removed = HashMap::new();
    for copy in copies {
        for camper in copy.read(|copy| copy.campers())? {
            if !here.contains_key(&camper.uid) {
                removed.insert((camper.name.clone(), camper.nickname.clone()), camper);
            }
        }
    }
    let kept = found.read(|store| store.all_notes())?;
    let kept: HashSet<Uid> = kept.into_iter().map(|note| note.uid).collect();
    let mut held_back = 0;
    for note in tx.all_notes()? {
        let names_one = removed
            .values()
            .any(|camper| remove::mentions(&note.text, camper));
        if names_one && !kept.contains(&note.uid) {
            tx.delete_note(&note)?;
            held_back += 1;
        }
    }
    Ok(held_back)
}

fn nothing_to_restore(condition: Condition, store: &Path) -> Error {
    let error = match condition {
        Condition::Damaged => Error::store("Nothing can be read from the file, and"),
        Condition::Missing | Condition::Sound => Error::refused("There is no store yet, and"),
    };
    error
        .and("there is no sound safety copy beside it.")
        .within(store.display())
        .hint("Name a backup, as in `scorepad restore week-1.db`, or another store with --db FILE.")
}

impl App {
    /// The best first.
    pub fn safety_copies(&self) -> Vec<SafetyCopy> {
        let describe = |file: PathBuf| SafetyCopy {
            sessions: OtherFile::open(&file)
                .and_then(|copy| copy.read(|tx| tx.count_sessions(&Filter::default())))
                .ok(),
            file,
        };
        let copies = self.store.safety_copies();
        let mut copies: Vec<SafetyCopy> = copies.into_iter().map(describe).collect();
        copies.sort_by_key(|copy| copy.sessions.is_none());
        copies
    }

    /// Works from `file`, or else from every sound safety copy.
    pub fn plan_restore(&mut self, file: Option<&Path>) -> Result<RestorePlan> {
        if file.is_some_and(|file| self.store.is_at(file)) {
            return Err(Error::input("That is this store's own file.").hint(
                "Name a backup, or type `scorepad restore` alone to use the safety copies.",
            ));
        }
        let found = self.store.examine()?;
        let (mut safety_copies, mut unsound_copies) = (Vec::new(), Vec::new());
        for path in self.store.safety_copies() {
            match OtherFile::open(&path) {
                Ok(copy) => safety_copies.push(copy),
                Err(_) => unsound_copies.push(path),
            }
        }
        let (copies, other_copies) = match file {
            Some(file) => (vec![OtherFile::open(file)?], safety_copies),
            None => (safety_copies, Vec::new()),
        };
        if found.is_unreadable() && copies.is_empty() {
            return Err(nothing_to_restore(found.condition, self.store.path()));
        }

        let before = found.read(sessions_before)?;
        let rebuilt = found.rebuild(&copies, &other_copies, doubted(&before, &copies)?)?;
        let mut outcome = Restored {
            condition: found.condition,
            was_unreadable: found.is_unreadable(),
            copies: copies.iter().map(|copy| copy.path().to_owned()).collect(),
            unsound_copies,
            sessions: 0,
            brought_back: Vec::new(),
            mended: Vec::new(),
            renumbered: rebuilt.renumbered.clone(),
            lost: rebuilt.lost.clone(),
            cut_short: Vec::new(),
            nameless: Vec::new(),
            unreadable: found.unreadable_tables(),
            notes_held_back: 0,
            set_aside: Vec::new(),
        };
        let gains_rows = rebuilt.edit(|tx| {
            for (id, uid) in tx.session_uids()? {
                outcome.settle(tx, id, before.get(&uid))?;
            }
            outcome.notes_held_back = hold_back_notes(tx, &found, &copies)?;
            Ok(tx.count_rows()? > found.read(|store| store.count_rows())?)
        })?;
        let has_news = [&outcome.mended, &outcome.cut_short, &outcome.lost]
            .iter()
            .any(|sessions| !sessions.is_empty());
        Ok(RestorePlan {
            changes_anything: found.condition != Condition::Sound
                || gains_rows
                || has_news
                || !outcome.brought_back.is_empty(),
            outcome,
            found,
            rebuilt,
        })
    }

    pub fn restore(&mut self, plan: RestorePlan) -> Result<Restored> {
        let mut outcome = plan.outcome;
        if plan.changes_anything {
            self.held = None;
            outcome.set_aside = self.store.replace(&plan.found, &plan.rebuilt)?;
        }
        self.store.mark_restored()?;
        Ok(outcome)
    }
}
