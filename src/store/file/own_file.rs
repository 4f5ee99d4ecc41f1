//! The store that commands act on: reading it, writing it, and keeping it safe meanwhile.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::file_state::FileState;
use super::safety_copies::{CopyKind, SafetyCopies};
use super::{connection, disk, format, other_file};
use crate::advice::Advice;
use crate::clock::{Day, Moment};
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Kind, Result};
use crate::message::Message;
use crate::store::decisions::deciding::DecidingTx;
use crate::store::errors;
use crate::store::tx::Tx;
use crate::store::world::World;

pub struct Store {
    path: PathBuf,
    pub(in crate::store) world: &'static dyn World,
    file: Option<OpenFile>,
    /// The file as the last transaction left it.
    last_seen: Option<FileState>,
    /// Whether anything else has touched the file since it was first opened.
    is_shared: bool,
    /// The day for which a safety copy has been made, or tried.
    copied_on: Option<Day>,
    /// It is locked while the file is written, since a signal's thread may make the copy.
    has_uncopied_changes: Arc<Mutex<bool>>,
    /// Whether a safety copy holds something that the store lacks. `None` until they are looked at.
    is_behind_a_copy: Option<bool>,
    has_warned_of_a_copy: bool,
    /// Whether a write has found that an earlier removal was cut short.
    has_an_unfinished_removal: bool,
    warnings: Vec<Message>,
}

/// An open connection, and what is known about it.
struct OpenFile {
    connection: Connection,
    is_ready_to_write: bool,
    /// SQLite's count of other connections' commits, as of the last transaction.
    data_version: Option<u32>,
    /// Whether it must be closed after this transaction, to let go of a lock or a WAL.
    must_close: bool,
}

impl Store {
    /// Nothing is opened until it is needed, and nothing is made until the first write.
    pub fn at(path: &Path, world: &'static dyn World) -> Store {
        Store {
            path: disk::absolute(path),
            world,
            file: None,
            last_seen: None,
            is_shared: false,
            copied_on: None,
            has_uncopied_changes: Arc::default(),
            is_behind_a_copy: None,
            has_warned_of_a_copy: false,
            has_an_unfinished_removal: false,
            warnings: Vec::new(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_at(&self, path: &Path) -> bool {
        let path = disk::absolute(path);
        let is_ours =
            |ours: &Path| path == ours || same_file::is_same_file(&path, ours).unwrap_or(false);
        is_ours(&self.path) || is_ours(&disk::with_ending(&self.path, disk::JOURNAL))
    }

    pub fn copies_beside(&self) -> SafetyCopies<'_> {
        SafetyCopies(&self.path)
    }

    /// What went wrong without stopping a command.
    pub fn take_warnings(&mut self) -> Vec<Message> {
        if self.is_behind_a_copy.is_none() {
            let path = self.path.clone();
            let copies = SafetyCopies(&path);
            let mut is_ahead = || self.read(|tx| copies.is_any_ahead(tx)) == Ok(true);
            self.is_behind_a_copy = Some(!copies.paths().is_empty() && is_ahead());
        }
        if self.is_behind_a_copy == Some(true) && !self.has_warned_of_a_copy {
            self.has_warned_of_a_copy = true;
            let lacks =
                format!("A safety copy holds something that {} lacks.", self.path.display());
            let advice = Advice::step(CommandLine::new("restore").in_shell(), "to get it back")
                .or(CommandLine::new("restore --afresh").in_shell(), "to go on without it");
            self.warnings.push(Message::from(lacks).and(advice));
        }
        std::mem::take(&mut self.warnings)
    }

    /// The safety copies that hold something that the store lacks.
    pub fn copies_ahead(&mut self) -> Result<Vec<PathBuf>> {
        let path = self.path.clone();
        self.read(|tx| SafetyCopies(&path).ahead_of(tx))
    }

    /// After a `restore` that found nothing to do: each copy is compared anew.
    pub fn forget_copies_ahead(&mut self) -> Result<()> {
        if !self.is_missing() && !self.copies_ahead()?.is_empty() {
            self.write(|tx| tx.set_setting("copies", ()))?;
        }
        self.close();
        Ok(())
    }

    /// After taking in another file, which may have brought what the copies had.
    pub fn compare_copies_again(&mut self) {
        if self.is_behind_a_copy != Some(true) {
            return;
        }
        let compared = self.writable(|file, store| {
            let transaction = lock(&file.connection)?;
            store.copies_beside().forget_those_ahead(Tx::on(&transaction))?;
            store.look_at_copies(&transaction)?;
            Ok(transaction.commit()?)
        });
        if let Err(fault) = compared {
            self.warn("The safety copies could not be compared.", fault);
        }
    }

    /// Does a job on a private copy, and changes nothing.
    pub fn rehearse<T>(&mut self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        self.read(|tx| job(Tx::new(&format::copy_to_rehearse_on(tx.connection)?, tx.world)))
    }

    /// Reads one consistent state. A store that does not exist yet reads as empty, and one in an
    /// older format is left in it.
    pub fn read<T>(&mut self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        if self.is_missing() {
            return job(Tx::new(&format::empty(format::CURRENT)?, self.world));
        }
        if self.was_replaced()? {
            self.warnings.push(self.explain(errors::replaced()).to_string().into());
        }
        self.connected(|file, store| {
            let transaction = file.connection.transaction()?;
            let version = match format::version(&transaction) {
                // A crash has left a journal, and this file or folder cannot be written to.
                Err(fault) if fault.is(Cause::ReadOnly) => {
                    let settled = other_file::untouched(&store.path)?;
                    return job(store.tx(&format::upgraded_copy(&settled)?));
                }
                version => version?,
            };
            file.data_version = Some(format::pragma(&transaction, "data_version")?);
            match version {
                format::BLANK => job(store.tx(&format::empty(format::CURRENT)?)),
                format::CURRENT => job(store.tx(&transaction)),
                _ => job(store.tx(&format::upgraded_copy(&transaction)?)),
            }
        })
    }

    /// Reads, judges and writes as one. If the job would fail on an empty store, no file is made.
    pub fn write<T>(&mut self, mut job: impl FnMut(Tx) -> Result<T>) -> Result<T> {
        if self.is_missing() {
            job(Tx::new(&format::empty(format::CURRENT)?, self.world))?;
        }
        self.write_once(job)
    }

    /// Writes one command's decisions, which `revert` can take back together.
    pub fn operate<T>(
        &mut self,
        command: &str,
        mut job: impl FnMut(DecidingTx) -> Result<T>,
    ) -> Result<T> {
        self.write(|tx| tx.operation(command, &mut job))
    }

    /// For play, which `undo` takes back. A child whom it puts on the roster stays there.
    pub fn write_outside_any_operation<T>(
        &mut self,
        mut job: impl FnMut(DecidingTx) -> Result<T>,
    ) -> Result<T> {
        self.write(|tx| tx.outside_any_operation(&mut job))
    }

    /// Like [`Store::write`], for a job that cannot be rehearsed.
    pub fn write_once<T>(&mut self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        let flag = self.has_uncopied_changes.clone();
        let mut has_uncopied_changes = flag.lock().unwrap_or_else(PoisonError::into_inner);
        let done = self.writable(|file, store| {
            let transaction = lock(&file.connection)?;
            file.data_version = Some(format::pragma(&transaction, "data_version")?);
            let version = format::version(&transaction)?;
            match version {
                format::BLANK => {
                    format::create(&transaction, format::CURRENT)?;
                    store.look_at_copies(&transaction)?;
                }
                format::CURRENT => store.make_the_days_copy(&transaction)?,
                _ => {
                    // The write lock must outlast this transaction, until the pages are replaced.
                    file.must_close = true;
                    keep_the_lock(transaction)?;
                    return store.upgrade(&mut file.connection, version, job);
                }
            }
            let done = job(store.tx(&transaction))?;
            transaction.commit()?;
            if version == format::BLANK
                && let Ok(second) = lock(&file.connection)
            {
                // The write is on disk, so nothing that goes wrong now may report it as lost.
                store.make_the_days_copy(&second).ok();
                second.commit().ok();
            }
            Ok(done)
        })?;
        *has_uncopied_changes = true;
        Ok(done)
    }

    /// Does the job on an upgraded copy, which takes the file's place only if the job succeeds.
    fn upgrade<T>(
        &mut self,
        file: &mut Connection,
        version: u32,
        job: impl FnOnce(Tx) -> Result<T>,
    ) -> Result<T> {
        Tx::on(file).verify()?;
        let copy = format::upgraded_copy(file)?;
        let transaction = lock(&copy)?;
        let done = job(self.tx(&transaction))?;
        let kind = CopyKind::Upgrade(version);
        let copies = self.copies_beside();
        copies.keep(kind, Tx::on(&copy)).map_err(Error::of_the_store)?;
        self.make_the_days_copy(&copy)?;
        transaction.commit()?;
        connection::copy_pages(&copy, file)?;
        Ok(done)
    }

    fn look_at_copies(&mut self, locked: &Connection) -> Result<()> {
        self.is_behind_a_copy =
            Some(self.copies_beside().remember_if_any_is_ahead(Tx::on(locked))?);
        Ok(())
    }

    /// Only a damaged store is an error: anything else is a warning, and the game goes on.
    fn make_the_days_copy(&mut self, locked: &Connection) -> Result<()> {
        let today = Moment::at(self.world.now()).day();
        if self.copied_on == Some(today) {
            return Ok(());
        }
        self.look_at_copies(locked)?;
        self.has_an_unfinished_removal = Tx::on(locked).do_copies_have_a_name()?;
        let kind = CopyKind::Daily(today);
        match self.copies_beside().keep(kind, Tx::on(locked)) {
            Err(fault) if fault.is(Cause::Damaged) => return Err(fault),
            Err(fault) => self.warn("Today's safety copy was not made.", fault),
            Ok(false) => {}
            Ok(true) => {
                // A file of `sync`'s that is used as a store is a laptop's own from then on.
                Tx::on(locked).run(
                    "DELETE FROM settings WHERE name IN ('made by sync', 'laptops', 'digest')",
                    [],
                )?;
                self.look_at_copies(locked)?;
            }
        }
        self.copied_on = Some(today);
        Ok(())
    }

    /// It does nothing unless this process has changed something since it last did.
    pub fn keep_latest_copy(&mut self) {
        let flag = self.has_uncopied_changes.clone();
        let mut has_uncopied_changes = flag.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::take(&mut *has_uncopied_changes)
            && let Err(fault) = self.make_latest_copy()
        {
            self.warn("No safety copy of this play was made.", fault);
        }
    }

    /// The same, unless the latest copy is only minutes old.
    pub fn keep_latest_copy_if_old(&mut self) {
        let made = self.copies_beside().latest_made();
        let age = made.and_then(|made| made.elapsed().ok());
        if age.is_none_or(|age| age > Duration::from_secs(5 * 60)) {
            self.keep_latest_copy();
        }
    }

    /// The same store, for a thread that makes the latest copy when a signal ends the program.
    pub fn for_another_thread(&self) -> Store {
        Store {
            has_uncopied_changes: self.has_uncopied_changes.clone(),
            ..Store::at(&self.path, self.world)
        }
    }

    fn make_latest_copy(&mut self) -> Result<()> {
        self.writable(|file, store| {
            let transaction = lock(&file.connection)?;
            SafetyCopies(&store.path).keep(CopyKind::Latest, Tx::on(&transaction))?;
            store.look_at_copies(&transaction)?;
            Ok(transaction.commit()?)
        })
    }

    /// Rewrites the file, so that no trace of deleted text is left in its free space. Says whether
    /// it could.
    fn wipe_free_space(&mut self) -> bool {
        let wiped = self.writable(|file, _| Ok(file.connection.execute_batch("VACUUM")?));
        wiped.map_err(|fault| self.warn("The file's free space could not be wiped.", fault)).is_ok()
    }

    /// It cannot be finished while a copy holds more than the store.
    pub fn has_a_removal_to_finish(&self) -> bool {
        self.has_an_unfinished_removal && self.is_behind_a_copy != Some(true)
    }

    /// After a removal: makes a new copy, and deletes every other. Gives those that are still
    /// there.
    pub fn replace_every_copy(&mut self) -> Vec<PathBuf> {
        self.has_an_unfinished_removal = false;
        let is_wiped = self.wipe_free_space();
        let left = match self.make_latest_copy() {
            // The one rule for safety copies comes first.
            Ok(()) if self.is_behind_a_copy == Some(true) => return self.copies_beside().paths(),
            Ok(()) => self.copies_beside().delete_all_but_the_latest(),
            Err(fault) => {
                self.warn("No new safety copy was made, so the old ones are kept.", fault);
                return self.copies_beside().paths();
            }
        };
        if is_wiped && left.is_empty() {
            // If this fails, the next write only does it all again.
            self.writable(|file, _| Tx::on(&file.connection).note_that_copies_have_no_name()).ok();
        }
        left
    }

    /// For a job that needs the file as it is, in its own format.
    pub(super) fn with_the_file<T>(
        &mut self,
        job: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        self.connected(|file, _| job(&file.connection))
    }

    /// For a job that puts other pages in the file. Nothing else can write until it is done.
    pub(super) fn with_the_file_locked(
        &mut self,
        job: impl FnOnce(&mut Connection) -> Result<()>,
    ) -> Result<()> {
        self.writable(|file, _| {
            file.must_close = true;
            keep_the_lock(lock(&file.connection)?)?;
            job(&mut file.connection)
        })?;
        self.close();
        self.copied_on = None;
        Ok(())
    }

    /// Closes the file and forgets it, so that another may take its place.
    pub fn close(&mut self) {
        self.file = None;
        self.last_seen = None;
        self.is_shared = true;
        self.is_behind_a_copy = None;
    }

    fn warn(&mut self, what: &str, fault: Error) {
        let warning = Message::from(format!("{what} {fault}"));
        self.warnings.push(warning.and(fault.hint.unwrap_or_default()));
    }

    fn tx<'a>(&self, connection: &'a Connection) -> Tx<'a> {
        Tx { is_shared: self.is_shared, ..Tx::new(connection, self.world) }
    }

    pub(super) fn is_missing(&self) -> bool {
        self.last_seen.is_none() && matches!(self.path.try_exists(), Ok(false))
    }

    /// Whether the file has changed since the last transaction, other than by someone's commit.
    /// After any change the connection is closed, and with it all that SQLite had cached.
    fn was_replaced(&mut self) -> Result<bool> {
        let Some(before) = self.last_seen else {
            return Ok(false);
        };
        let now = FileState::of(&self.path).ok_or_else(|| self.explain(errors::vanished()))?;
        if now == before {
            // Some disks keep times too coarsely to show every change.
            if let Some(file) = &self.file {
                file.connection.execute_batch("PRAGMA shrink_memory")?;
            }
            return Ok(false);
        }
        self.last_seen = Some(now);
        self.is_shared = true;
        let file = self.file.take();
        if !now.is_same_file(before) {
            return Ok(true);
        }
        // The time alone shows nothing, since Windows may set it late.
        let has_no_commit = |open: OpenFile| {
            open.data_version.map(Ok) == Some(format::pragma(&open.connection, "data_version"))
        };
        Ok(!now.is_as_long_as(before) && file.is_some_and(has_no_commit))
    }

    fn writable<T>(
        &mut self,
        job: impl FnOnce(&mut OpenFile, &mut Store) -> Result<T>,
    ) -> Result<T> {
        if self.was_replaced()? {
            return Err(self.explain(errors::replaced()));
        }
        self.connected(|file, store| {
            store.require_writable()?;
            if !file.is_ready_to_write {
                connection::prepare_to_write(&file.connection)?;
                file.is_ready_to_write = true;
            }
            job(file, store)
        })
    }

    pub(in crate::store) fn require_writable(&self) -> Result<()> {
        match self.path.metadata() {
            Ok(file) if file.permissions().readonly() => Err(errors::read_only()),
            _ => Ok(()),
        }
    }

    fn connected<T>(
        &mut self,
        job: impl FnOnce(&mut OpenFile, &mut Store) -> Result<T>,
    ) -> Result<T> {
        let mut file = match self.file.take() {
            Some(file) => file,
            None => self.connect().map_err(|error| self.explain(error))?,
        };
        let done = job(&mut file, self);
        // After a fault the next try starts afresh, in case the file has been mended.
        let failed = matches!(&done, Err(error) if error.kind == Kind::Store);
        // SQLite opens a protected file read-only without a word, and would keep it so.
        let is_stuck = file.connection.is_readonly(rusqlite::MAIN_DB) != Ok(false);
        self.file = Some(file).filter(|file| !failed && !is_stuck && !file.must_close);
        self.last_seen = FileState::of(&self.path).or(self.last_seen);
        done.map_err(|error| self.explain(error))
    }

    fn connect(&self) -> Result<OpenFile> {
        let header = format::inspect(&self.path)?;
        let mut access = OpenFlags::SQLITE_OPEN_READ_WRITE;
        if header.is_none() && self.last_seen.is_none() {
            access |= OpenFlags::SQLITE_OPEN_CREATE;
            self.make_folder()?;
            // SQLite would make it readable by everyone.
            disk::create_like(&self.path, None).ok();
        }
        Ok(OpenFile {
            connection: connection::open(&self.path, access)?,
            is_ready_to_write: false,
            data_version: None,
            must_close: header.is_some_and(|header| header.uses_wal),
        })
    }

    pub(in crate::store) fn make_folder(&self) -> Result<()> {
        let folder = self.path.parent().unwrap_or(&self.path);
        disk::create_private_folder(folder).map_err(|cause| errors::cannot_open(&cause))
    }

    pub(in crate::store) fn explain(&self, error: Error) -> Error {
        match error.kind {
            Kind::Store => error.within(self.path.display()),
            Kind::Refused | Kind::Input => error,
        }
    }
}

fn lock(connection: &Connection) -> Result<Transaction<'_>> {
    let at_once = TransactionBehavior::Immediate;
    Ok(Transaction::new_unchecked(connection, at_once)?)
}

/// Ends the transaction, and holds its write lock until the connection is closed.
fn keep_the_lock(transaction: Transaction) -> Result<()> {
    transaction.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    Ok(transaction.rollback()?)
}
