//! The file that `sync` passes round. It is a copy of the last laptop's store, with a list of the
//! laptops that use it and a digest of all that it holds.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::backups::real_path;
use super::draft::{Draft, Readers};
use super::file_state::FileState;
use super::own_file::Store;
use super::{disk, format, other_file};
use crate::advice::Advice;
use crate::clock::{Day, Moment, Seconds};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::store::digests::digest;
use crate::store::row_hash::{RowHash, RowHasher};
use crate::store::take_in::Holdings;
use crate::store::tx::Tx;

/// A laptop that has not synced for this long is no longer waited for.
const LISTED_FOR: Seconds = Seconds::days(14);

/// What the shared file remembers of the laptops.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Laptops {
    /// It stays the same however often the file is written or copied.
    file_id: Uid,
    /// The one whose rows the file has comes last.
    laptops: Vec<Laptop>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Laptop {
    identity: Identity,
    /// By its own clock.
    synced: Moment,
    /// Whether another laptop has sent anything since that a counselor would notice.
    has_news_to_get: bool,
    /// What it held then. Two laptops that agree have the same hash.
    seen: RowHash,
    /// Its own rows then, by which it can tell that it has nothing new to send.
    rows: RowHash,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Identity {
    computer: String,
    store_name: String,
    /// A digest, since a path may have a person's name in it.
    store_path: String,
}

/// A laptop for which the shared file has news.
pub struct Waiting {
    pub name: String,
    pub last_synced: Day,
}

/// A glance at a file that `sync` made. It has not been verified.
pub struct SharedFile {
    connection: Connection,
}

impl Identity {
    fn of(store: &Path) -> Identity {
        Identity {
            computer: gethostname::gethostname().to_string_lossy().into_owned(),
            store_name: store.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            store_path: digest(&real_path(store).to_string_lossy()),
        }
    }
}

impl Laptops {
    pub fn of(shared: Tx) -> Result<Laptops> {
        shared.setting("laptops")
    }

    /// Whether the two files began as one.
    pub fn is_of_the_same_file_as(&self, other: &Laptops) -> bool {
        self.file_id == other.file_id && self.file_id != Uid::default()
    }

    fn find(&self, identity: &Identity) -> Option<&Laptop> {
        self.laptops.iter().find(|laptop| laptop.identity == *identity)
    }

    pub fn all_with_news_to_get(mut self) -> Laptops {
        for laptop in &mut self.laptops {
            laptop.has_news_to_get = true;
        }
        self
    }

    /// The list once the store at this path has been written over the file.
    pub fn after_a_sync_by(mut self, store: &Path, tx: Tx) -> Result<Laptops> {
        let identity = Identity::of(store);
        let rows = tx.hash_of_rows_to_share()?;
        let seen = Holdings::of(tx)?.hash();
        let synced = tx.now();
        self.laptops =
            self.recent().filter(|laptop| laptop.identity != identity).cloned().collect();
        self.laptops.push(Laptop { identity, synced, has_news_to_get: false, seen, rows });
        if self.file_id == Uid::default() {
            self.file_id = tx.new_uid();
        }
        Ok(self)
    }

    /// The computer's name, with the store's if two are on one computer.
    fn name_of(&self, laptop: &Laptop) -> String {
        let Identity { computer, store_name, .. } = &laptop.identity;
        let namesakes = self.laptops.iter().filter(|other| other.identity.computer == *computer);
        if namesakes.count() > 1 { format!("{computer} ({store_name})") } else { computer.clone() }
    }

    fn is_up_to_date(&self, laptop: &Laptop) -> bool {
        self.laptops.last().is_some_and(|writer| writer.seen == laptop.seen)
    }

    fn recent(&self) -> impl Iterator<Item = &Laptop> {
        self.laptops.iter().filter(|laptop| Moment::now().since(laptop.synced) <= LISTED_FOR)
    }

    pub fn count(&self) -> usize {
        self.recent().count()
    }

    /// The one that has waited longest comes first.
    pub fn waiting(&self) -> Vec<Waiting> {
        let behind = self.recent().filter(|laptop| laptop.has_news_to_get);
        behind
            .map(|laptop| Waiting { name: self.name_of(laptop), last_synced: laptop.synced.day() })
            .collect()
    }

    /// The laptop whose clock was more than a day ahead when it last synced, and the day it gave.
    pub fn with_a_clock_ahead(&self) -> Option<(String, Day)> {
        let is_ahead = |laptop: &&Laptop| Moment::latest_believed().is_before(laptop.synced);
        let laptop = self.laptops.iter().find(is_ahead)?;
        Some((self.name_of(laptop), laptop.synced.day()))
    }
}

impl Tx<'_> {
    pub fn is_made_by_sync(self) -> Result<bool> {
        // Damage to one of the two marks must not hide the other.
        Ok(self.setting("made by sync")? || self.has_a_digest()?)
    }

    /// Only a file that `sync` wrote in format 4 or later has one.
    pub fn has_a_digest(self) -> Result<bool> {
        self.has_row("SELECT 1 FROM settings WHERE name = 'digest'", [])
    }

    fn hash_of_rows_to_share(self) -> Result<RowHash> {
        self.hash_of_tables_but(&["settings", "operations", "decisions"])
    }

    /// `rows` is from [`Tx::hash_of_rows_to_share`].
    fn digest_with(self, rows: RowHash) -> Result<RowHash> {
        let mut hasher = RowHasher::default();
        hasher.add_hash(rows);
        self.all("SELECT * FROM settings WHERE name != 'digest'", [], |row| {
            hasher.add_row(row, 0..2)
        })?;
        Ok(hasher.finish())
    }

    /// It is true too of any file that is not meant to have a digest.
    pub(super) fn matches_its_digest(self) -> Result<bool> {
        const FIRST_FORMAT_WITH_A_DIGEST: u32 = 4;
        if format::version(self.connection)? < FIRST_FORMAT_WITH_A_DIGEST
            || !self.is_made_by_sync()?
        {
            return Ok(true);
        }
        let stored: Option<RowHash> = self.setting("digest")?;
        Ok(stored == Some(self.digest_with(self.hash_of_rows_to_share()?)?))
    }
}

impl SharedFile {
    /// `None` for a scorepad file that `sync` did not make.
    pub fn glance_at(path: &Path) -> Result<Option<SharedFile>> {
        let connection = other_file::untouched(&disk::absolute(path))?;
        // Format 1 has no settings, and there was no `sync` before format 3.
        let is_shared =
            format::version(&connection)? >= 3 && Tx::on(&connection).is_made_by_sync()?;
        Ok(is_shared.then_some(SharedFile { connection }))
    }

    pub fn laptops(&self) -> Laptops {
        Laptops::of(Tx::on(&self.connection)).unwrap_or_default()
    }
}

impl Store {
    /// Whether both files are sound, and neither has anything new for the other. This is far
    /// quicker than taking the file in.
    pub fn is_in_step_with(&mut self, shared: SharedFile) -> Result<bool> {
        let laptops = shared.laptops();
        let own = laptops.find(&Identity::of(self.path()));
        let Some(own) = own.filter(|own| laptops.is_up_to_date(own)) else {
            return Ok(false);
        };
        if self.is_missing() || self.with_the_file(format::version)? != format::CURRENT {
            return Ok(false);
        }
        std::thread::scope(|scope| {
            let is_sound = scope.spawn(move || Tx::on(&shared.connection).matches_its_digest());
            let rows = self.read(|tx| tx.hash_of_rows_to_share())?;
            Ok(rows == own.rows && is_sound.join().is_ok_and(|is_sound| is_sound == Ok(true)))
        })
    }

    /// Writes the store over the shared file, less what is this laptop's own. `seen` is how that
    /// file was when `laptops` were read from it. Gives the new list.
    pub fn write_shared_file(
        &mut self,
        file: &Path,
        seen: Option<FileState>,
        mut laptops: Laptops,
    ) -> Result<Laptops> {
        let store = self.path().to_owned();
        let place = self.place_for_a_draft_of(&real_path(file));
        let draft = self.with_the_file(|own| {
            draft_of(own, place, file, |copy| {
                laptops = laptops.clone().after_a_sync_by(&store, copy)?;
                make_shareable(copy, &laptops)
            })
        })?;
        publish_unless_changed(draft, file, seen)?;
        Ok(laptops)
    }

    /// For a laptop that is in step with the shared file: only notes, once a day, that it has had
    /// the file.
    pub fn note_a_sync_with_nothing_new(
        &self,
        file: &Path,
        seen: Option<FileState>,
        mut laptops: Laptops,
    ) -> Result<Laptops> {
        let identity = Identity::of(self.path());
        let now = Moment::at(self.world.now());
        let own = laptops.laptops.iter_mut().find(|laptop| laptop.identity == identity);
        let Some(own) = own.filter(|own| own.synced.day() != now.day() || own.has_news_to_get)
        else {
            return Ok(laptops);
        };
        own.synced = now;
        own.has_news_to_get = false;
        let place = self.place_for_a_draft_of(&real_path(file));
        let draft = draft_of(&other_file::untouched(file)?, place, file, |copy| {
            make_shareable(copy, &laptops)
        })?;
        publish_unless_changed(draft, file, seen)?;
        Ok(laptops)
    }
}

fn draft_of(
    source: &Connection,
    place: PathBuf,
    file: &Path,
    edit: impl FnOnce(Tx) -> Result<()>,
) -> Result<Draft> {
    // Renaming a file over it would succeed.
    if file.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(Error::file("write", file, &std::io::ErrorKind::PermissionDenied.into()));
    }
    Draft::write(source, place, &real_path(file), Readers::AsUsual, edit)
}

fn publish_unless_changed(draft: Draft, file: &Path, seen: Option<FileState>) -> Result<()> {
    if FileState::of(file) != seen {
        let error = format!("{} changed meanwhile, so it was not written.", file.display());
        return Err(
            Error::refused(error).hint(Advice::step(CommandLine::new("sync").in_shell(), "again"))
        );
    }
    draft.publish()
}

fn make_shareable(copy: Tx, laptops: &Laptops) -> Result<()> {
    copy.connection.execute_batch(
        "DELETE FROM decisions; DELETE FROM operations; DELETE FROM settings WHERE name != 'stamp'",
    )?;
    copy.set_setting("made by sync", true)?;
    copy.set_setting("laptops", laptops)?;
    let rows = laptops.laptops.last().map(|writer| writer.rows).unwrap_or_default();
    copy.set_setting("digest", copy.digest_with(rows)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_laptop_is_waited_for_until_two_weeks_after_its_last_sync() {
        let store = format::empty(format::CURRENT).unwrap();
        let tx = Tx::on(&store);
        let last_synced = |computer: &str, days_ago: u32| Laptop {
            identity: Identity {
                computer: computer.to_owned(),
                ..Identity::of(Path::new("their.db"))
            },
            synced: Moment::from_utc(tx.now().utc - i64::from(Seconds::days(days_ago).0)),
            has_news_to_get: true,
            seen: RowHash::default(),
            rows: RowHash::default(),
        };
        let laptops = vec![last_synced("GONE", 15), last_synced("TOMS-LAPTOP", 13)];
        let before = Laptops { laptops, ..Laptops::default() };
        let waiting = before.after_a_sync_by(Path::new("camp.db"), tx).unwrap().waiting();
        assert_eq!(waiting.iter().map(|laptop| &laptop.name).collect::<Vec<_>>(), ["TOMS-LAPTOP"]);
    }
}
