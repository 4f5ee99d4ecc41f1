//! The store that commands act on: reading it, writing it, and keeping it safe meanwhile.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::draft::Draft;
use super::file_state::FileState;
use super::safety_copies::{CopyKind, SafetyCopies};
use super::{connection, disk, errors, format, other_file};
use crate::clock::Day;
use crate::error::{Cause, Error, Kind, Result};
use crate::ids::SessionId;
use crate::store::tx::{Tx, new_uid};
use crate::text;

pub struct Store {
    path: PathBuf,
    file: Option<OpenFile>,
    /// The file as the last transaction left it.
    last_seen: Option<FileState>,
    /// Whether anything else has touched the file since it was first opened.
    is_shared: bool,
    /// The day for which a safety copy has been made, or tried.
    copied_on: Option<Day>,
    has_uncopied_changes: bool,
    has_looked_for_missing_store: bool,
    warnings: Vec<String>,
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
    pub fn at(path: &Path) -> Store {
        Store {
            path: disk::absolute(path),
            file: None,
            last_seen: None,
            is_shared: false,
            copied_on: None,
            has_uncopied_changes: false,
            has_looked_for_missing_store: false,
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

    pub(in crate::store) fn copies_beside(&self) -> SafetyCopies<'_> {
        SafetyCopies(&self.path)
    }

    /// What went wrong without stopping a command.
    pub fn take_warnings(&mut self) -> Vec<String> {
        if !self.has_looked_for_missing_store && self.copies_beside().store_went_missing() {
            self.warnings.push(format!(
                "{} went missing or was emptied, but safety copies of it are still there. \
                 Type `scorepad restore` to get those games back, \
                 or `scorepad restore --afresh` to go on without them.",
                self.path.display()
            ));
        }
        self.has_looked_for_missing_store = true;
        std::mem::take(&mut self.warnings)
    }

    /// Reads one consistent state. A store that does not exist yet reads as empty, and one in an
    /// older format is left in it.
    pub fn read<T>(&mut self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        if self.is_missing() {
            return job(Tx::on(&format::empty(format::CURRENT)?));
        }
        if self.was_replaced()? {
            self.warnings
                .push(self.explain(errors::replaced()).to_string());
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
            job(Tx::on(&format::empty(format::CURRENT)?))?;
        }
        self.write_once(job)
    }

    /// Like [`Store::write`], for a job that cannot be rehearsed.
    pub fn write_once<T>(&mut self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        let done = self.writable(|file, store| {
            let transaction = lock(&file.connection)?;
            file.data_version = Some(format::pragma(&transaction, "data_version")?);
            let version = format::version(&transaction)?;
            match version {
                format::BLANK => {
                    store.copies_beside().mark_missing_store()?;
                    format::create(&transaction, format::CURRENT)?;
                }
                format::CURRENT => store.make_the_days_copy()?,
                _ => {
                    // The write lock must outlast this transaction, until the pages are replaced.
                    file.must_close = true;
                    transaction.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
                    transaction.rollback()?;
                    return store.upgrade(&mut file.connection, version, job);
                }
            }
            let done = job(store.tx(&transaction))?;
            transaction.commit()?;
            if version == format::BLANK
                && let Ok(_lock) = lock(&file.connection)
            {
                // The write is on disk, so nothing that goes wrong now may report it as lost.
                store.make_the_days_copy().ok();
            }
            Ok(done)
        })?;
        self.has_uncopied_changes = true;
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
        transaction.commit()?;
        self.copies_beside()
            .keep(CopyKind::Upgrade(version))
            .map_err(|fault| Error {
                kind: Kind::Store,
                ..fault
            })?;
        self.make_the_days_copy()?;
        connection::copy_pages(&copy, file)?;
        Ok(done)
    }

    /// Only a damaged store is an error: anything else is a warning, and the game goes on.
    fn make_the_days_copy(&mut self) -> Result<()> {
        let today = Day::today();
        if self.copied_on == Some(today) {
            return Ok(());
        }
        match self.copies_beside().keep(CopyKind::Daily(today)) {
            Err(fault) if fault.is(Cause::Damaged) => return Err(fault),
            Err(fault) => self.warn("Today's safety copy was not made.", fault),
            Ok(spoiled) if spoiled.is_empty() => {}
            Ok(spoiled) => self.warnings.push(format!(
                "The file is damaged: the entries and the result no longer agree in session {}. \
                 Type `scorepad restore` to put that right from a safety copy.",
                text::listed(&spoiled, "and")
            )),
        }
        self.copied_on = Some(today);
        Ok(())
    }

    /// It does nothing unless this process has changed something since it last did.
    pub fn keep_latest_copy(&mut self) {
        if std::mem::take(&mut self.has_uncopied_changes) {
            self.keep_copy(CopyKind::Latest, "No safety copy of this play was made.");
        }
    }

    /// So that `restore` can bring back even a game of a minute ago, and even days later.
    pub fn keep_copy_before_deleting(&mut self, id: SessionId) {
        self.keep_copy(CopyKind::Delete(id), "No safety copy was made first.");
    }

    fn keep_copy(&mut self, kind: CopyKind, warning: &str) {
        let kept = self.writable(|file, store| {
            let _lock = lock(&file.connection)?;
            store.copies_beside().keep(kind)
        });
        if let Err(fault) = kept {
            self.warn(warning, fault);
        }
    }

    /// Rewrites the file, so that no trace of deleted text is left in its free space.
    pub fn wipe_free_space(&mut self) {
        if let Err(fault) = self.writable(|file, _| Ok(file.connection.execute_batch("VACUUM")?)) {
            self.warn("The file's free space could not be wiped.", fault);
        }
    }

    /// The backup is in the file's own format.
    pub fn back_up(&mut self, destination: &Path) -> Result<()> {
        if self.is_missing()
            || self.connected(|file, _| format::version(&file.connection))? == format::BLANK
        {
            return Err(Error::refused("There is nothing to back up yet.")
                .hint("Start a game with `new` first."));
        }
        let destination = disk::absolute(destination);
        let draft = disk::with_ending(&destination, &format!(".{}", new_uid().0));
        self.connected(|file, store| {
            Draft::write(&file.connection, &store.path, draft, &destination)?.publish()
        })
    }

    /// Newest first, by what they hold.
    pub fn safety_copies(&self) -> Vec<PathBuf> {
        self.copies_beside().newest_first()
    }

    /// The safety copies, and whatever `restore` or a crash has left beside the store.
    pub fn files_beside(&self) -> Vec<PathBuf> {
        self.copies_beside().everything()
    }

    /// Whether the copies of a store that went missing are waiting to be restored or given up.
    pub fn went_missing(&self) -> bool {
        self.copies_beside().store_went_missing()
    }

    /// Gives up the store that went missing. Gives the new names of its copies.
    pub fn start_afresh(&self) -> Result<Vec<PathBuf>> {
        self.copies_beside().set_aside_for_new_store()
    }

    /// Closes the file and forgets it, so that another may take its place.
    pub(in crate::store) fn close(&mut self) {
        self.file = None;
        self.last_seen = None;
        self.is_shared = true;
    }

    fn warn(&mut self, what: &str, fault: Error) {
        let hint = fault.hint.as_deref().unwrap_or_default();
        self.warnings.push(format!("{what} {fault} {hint}"));
    }

    fn tx<'a>(&self, connection: &'a Connection) -> Tx<'a> {
        Tx {
            connection,
            is_shared: self.is_shared,
        }
    }

    fn is_missing(&self) -> bool {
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
        Ok(file.is_some_and(|file| {
            format::pragma(&file.connection, "data_version")
                .is_ok_and(|version| Some(version) == file.data_version)
        }))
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
        self.file = Some(file).filter(|file| !failed && !file.must_close);
        self.last_seen = FileState::of(&self.path).or(self.last_seen);
        done.map_err(|error| self.explain(error))
    }

    fn connect(&self) -> Result<OpenFile> {
        let header = format::inspect(&self.path)?;
        let mut access = OpenFlags::SQLITE_OPEN_READ_WRITE;
        if header.is_none() && self.last_seen.is_none() {
            access |= OpenFlags::SQLITE_OPEN_CREATE;
            self.make_folder()?;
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
        std::fs::create_dir_all(folder).map_err(|cause| errors::cannot_open(&cause))
    }

    pub(in crate::store) fn explain(&self, error: Error) -> Error {
        match error.kind {
            Kind::Store => error.within(self.path.display()),
            Kind::Refused | Kind::Input => error,
        }
    }
}

fn lock(connection: &Connection) -> Result<Transaction<'_>> {
    Ok(Transaction::new_unchecked(
        connection,
        TransactionBehavior::Immediate,
    )?)
}
