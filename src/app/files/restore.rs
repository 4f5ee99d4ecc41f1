//! `restore`: the way back from damage, from a missing store, and from a mistaken `delete`.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use crate::advice::Advice;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::{SessionId, Uid};
use crate::session::Outcome;
use crate::store::{Condition, DecidingTx, Filter, Found, Listing, OtherFile, Rebuilt, Source, Tx};
use crate::ui::{Ui, Unattended, YesOrNo};

/// What `restore` does, or would do. Sessions are given by their numbers afterwards.
#[derive(Debug, Default)]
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
    /// A later copy says that these were deleted.
    pub deleted: Vec<SessionId>,
    /// These have lost their latest entries.
    pub cut_short: Vec<SessionId>,
    /// These have lost a player's name.
    pub nameless: Vec<SessionId>,
    /// The tables that could not be read in full.
    pub unreadable: Vec<String>,
    /// They name a camper who was removed.
    pub notes_held_back: usize,
    pub set_aside: Vec<PathBuf>,
    /// Whether all that it brings back was deleted on purpose.
    pub only_undeletes: bool,
    /// Whether a removal in a copy has erased anything that the store had.
    pub has_erased: bool,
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
    /// Whether it holds something that the store lacks.
    pub is_ahead: bool,
}

/// A session as one file has it.
#[derive(PartialEq)]
struct State {
    revision: usize,
    /// As stored. `None` if it cannot be read.
    outcome: Option<Outcome>,
    adds_up: bool,
}

impl State {
    fn of(tx: Tx, id: SessionId) -> Result<State> {
        let listing = tx.stored_listing(id).ok().flatten();
        Ok(State {
            revision: tx.revision(id)?,
            outcome: listing.map(|listing| listing.outcome),
            adds_up: tx.adds_up(id),
        })
    }

    fn entries(&self) -> Option<usize> {
        self.outcome.as_ref().map(|outcome| outcome.entries)
    }
}

impl Restored {
    fn take_in(&mut self, tx: Tx, there: Tx, source: Source) -> Result<()> {
        // A namesake who may be a removed child is kept, since that can be put right afterwards.
        let mut taken = tx.take_in(there, source, &|_| Ok(false))?;
        taken.erase_notes(tx, taken.erased.notes_that_name_them())?;
        self.notes_held_back += taken.notes_held_back;
        self.has_erased |= taken.has_erased();
        self.renumbered.extend(taken.renumbered);
        Ok(())
    }

    /// `backup` is the file that the counselor named, which may be another laptop's.
    fn take_in_copy(&mut self, tx: Tx, copy: &OtherFile, backup: Option<&Path>) -> Result<()> {
        if Some(copy.path()) == backup {
            return self.take_in(tx, copy.tx(), Source::Backup);
        }
        self.take_in(tx, copy.tx(), Source::Copy)?;
        tx.take_operations_from(copy.tx())
    }

    /// Brings back the sessions that `file` has and the store has deleted. With no file, those that
    /// `delete` took on this laptop, or that an earlier release deleted and a safety copy has.
    fn undelete(
        &mut self,
        tx: DecidingTx,
        file: Option<&OtherFile>,
        copies: &[OtherFile],
    ) -> Result<()> {
        let mut wanted = BTreeSet::new();
        for copy in file.map_or(copies, std::slice::from_ref) {
            let mut is_needed = false;
            for (_, uid) in copy.tx().session_uids()? {
                if tx.was_deleted_before_upgrading(&uid)? {
                    tx.lift_tombstone(&uid)?;
                    is_needed = true;
                }
                if file.is_some() {
                    wanted.insert(uid);
                }
            }
            if is_needed {
                self.take_in(*tx, copy.tx(), Source::Backup)?;
            }
        }
        for operation in tx.operations()? {
            if !operation.is_reverted
                && let Some(session) = tx.session_deleted_by(&operation)?
                && (file.is_none() || wanted.contains(&session))
            {
                wanted.insert(session);
                tx.mark_reverted(operation.number)?;
            }
        }
        for uid in wanted {
            if let Some(id) = tx.session_with_uid(&uid)?
                && tx.header(id)?.is_none()
            {
                tx.undelete_session(id)?;
            }
        }
        Ok(())
    }

    /// Notes what became of each session of the store as it was.
    fn compare(&mut self, old: Tx, new: Tx) -> Result<()> {
        let before = old.session_uids()?.into_iter().map(|(id, uid)| (uid, id));
        let mut before: HashMap<Uid, SessionId> = before.collect();
        let is_damaged = self.condition == Condition::Damaged;
        for (id, uid) in new.session_uids()? {
            self.sessions += 1;
            let Some(was) = before.remove(&uid) else {
                self.brought_back.extend(new.listing(id)?);
                continue;
            };
            let was = State::of(old, was)?;
            let now = State::of(new, id)?;
            let had_more = !was.adds_up && was.entries() > now.entries();
            if is_damaged && (was.revision > now.revision || had_more) {
                self.cut_short.push(id);
            } else if was != now {
                self.mended.push(id);
            }
        }
        for uid in before.keys() {
            self.deleted.extend(new.session_with_uid(uid)?);
        }
        self.deleted.sort();
        if is_damaged {
            let kept = new.sessions_deleted_or_not()?;
            self.lost = old.traces_of_sessions()?;
            self.lost.retain(|id| {
                kept.binary_search(id).is_err() && self.renumbered.iter().all(|(was, _)| was != id)
            });
            self.nameless = new.sessions_with_a_lost_name()?;
        }
        Ok(())
    }
}

fn nothing_to_restore(condition: Condition, store: &Path) -> Error {
    let error = match condition {
        Condition::Damaged => Error::store("Nothing can be read from the file, and"),
        Condition::Missing | Condition::Sound => {
            Error::refused("There is no scorepad file yet, and")
        }
    };
    error
        .and("there is no sound safety copy beside it.")
        .within(store.display())
        .hint(Advice::as_in("Name a backup", CommandLine::new("restore week-1.db").in_shell()))
        .typing_hint("Or name another scorepad file with --db FILE.")
}

impl App {
    /// The best first.
    pub fn safety_copies(&mut self) -> Vec<SafetyCopy> {
        let ahead = self.store.copies_ahead().unwrap_or_default();
        let describe = |file: PathBuf| SafetyCopy {
            is_ahead: ahead.contains(&file),
            sessions: OtherFile::open(&file)
                .and_then(|copy| copy.read(|tx| tx.count_sessions(&Filter::default())))
                .ok(),
            file,
        };
        let copies = self.store.copies_beside().paths();
        let mut copies: Vec<SafetyCopy> = copies.into_iter().map(describe).collect();
        copies.sort_by_key(|copy| Reverse(copy.sessions));
        copies
    }

    /// The safety copies that can be read, the fullest first. The others go in `unsound`.
    fn sound_copies(&self, unsound: &mut Vec<PathBuf>) -> Vec<OtherFile> {
        let mut copies = Vec::new();
        for path in self.store.copies_beside().paths() {
            match OtherFile::open(&path) {
                Ok(copy) => copies.push(copy),
                Err(_) => unsound.push(path),
            }
        }
        copies.sort_by_cached_key(|copy| Reverse(copy.tx().fullness().ok()));
        copies
    }

    /// Works from the store, its safety copies and `file`.
    pub fn plan_restore(&mut self, file: Option<&Path>) -> Result<RestorePlan> {
        if file.is_some_and(|file| self.store.is_at(file)) {
            let restore = CommandLine::new("restore").in_shell();
            return Err(Error::input("That is the file that scorepad is using now.")
                .hint("Name a backup.")
                .and_hint(Advice::goal("To use the safety copies", restore)));
        }
        let found = self.store.examine()?;
        let mut done = Restored {
            condition: found.condition,
            was_unreadable: found.is_unreadable(),
            unreadable: found.unreadable_tables(),
            ..Restored::default()
        };
        let mut copies = self.sound_copies(&mut done.unsound_copies);
        copies.extend(file.map(OtherFile::open).transpose()?);
        if found.is_unreadable() && copies.is_empty() {
            return Err(nothing_to_restore(found.condition, self.store.path()));
        }
        done.copies = copies.iter().map(|copy| copy.path().to_owned()).collect();
        let old = found.tx();
        let is_sound = found.condition == Condition::Sound;
        let best = copies.first().map(OtherFile::tx);
        let rebuilt = Rebuilt::starting_from(if is_sound { Some(old) } else { best }, &self.store)?;
        let new = rebuilt.tx();
        let at_first = new.hash_of_contents()?;
        if found.condition == Condition::Damaged {
            old.recall_sessions_from(new)?;
            done.take_in(new, old, Source::DamagedStore)?;
            new.carry_on_from(old)?;
        }
        for copy in &copies {
            if !is_sound || copy.tx().holds_more_than(new)? {
                done.take_in_copy(new, copy, file)?;
            }
        }
        new.settle_everything()?;
        if is_sound && new.hash_of_contents()? == at_first {
            done.only_undeletes = true;
            let named = copies.last().filter(|_| file.is_some());
            new.outside_any_operation(|tx| done.undelete(tx, named, &copies))?;
        }
        done.compare(old, new)?;
        let changes_anything = !done.only_undeletes || !done.brought_back.is_empty();
        Ok(RestorePlan { outcome: done, changes_anything, found, rebuilt })
    }

    /// Sets aside the safety copies that hold something that the store lacks, and gives their new
    /// names.
    pub fn start_afresh(&mut self, ui: &Ui) -> Result<Vec<PathBuf>> {
        let ahead = self.store.copies_ahead()?;
        if ahead.is_empty() {
            let error = "The file has everything that the safety copies have, so --afresh has \
                         nothing to do.";
            return Err(Error::refused(error)
                .typing_hint("To start an empty file, name it with --db FILE or SCOREPAD_DB."));
        }
        let question = "The safety copies have things that the file lacks. Those things will not \
                        be brought back, and the copies will be set aside. Go ahead?";
        ui.confirm(YesOrNo::new(question), Unattended::Refuse)?;
        self.store.close();
        self.store.copies_beside().set_aside(&ahead)
    }

    pub fn restore(&mut self, plan: RestorePlan) -> Result<Restored> {
        let mut outcome = plan.outcome;
        if plan.changes_anything {
            self.held = None;
            outcome.set_aside = self.store.replace(&plan.found, &plan.rebuilt)?;
        } else {
            self.store.forget_copies_ahead()?;
        }
        Ok(outcome)
    }
}
