//! The files beside a store. A copy that holds anything that the store lacks is "ahead" of it, and
//! is never replaced or deleted.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::draft::{Draft, Readers};
use super::{connection, disk, other_file};
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::store::take_in::Holdings;
use crate::store::tx::Tx;

const DAYS_KEPT: usize = 7;
const DRAFT: &str = "unfinished-copy";
const SET_ASIDE: &str = "set-aside-";
/// Goes before a name that a copy which is ahead has taken.
const NEW: &str = "new.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CopyKind {
    /// Before the day's first change.
    Daily(Day),
    Latest,
    /// Before leaving this format.
    Upgrade(u32),
}

impl CopyKind {
    fn ending(self) -> String {
        match self {
            CopyKind::Daily(day) => format!("{day}.bak"),
            CopyKind::Latest => "latest.bak".to_owned(),
            CopyKind::Upgrade(version) => format!("format-{version}.bak"),
        }
    }

    fn of(ending: &str) -> Option<CopyKind> {
        match ending.trim_start_matches(NEW).strip_suffix(".bak")? {
            "latest" => Some(CopyKind::Latest),
            // Release 1.1 made one before a delete. Like an upgrade's, it stays.
            word if word.starts_with("before-delete-") => Some(CopyKind::Upgrade(2)),
            word => match word.strip_prefix("format-") {
                Some(version) => version.parse().ok().map(CopyKind::Upgrade),
                None => Day::from_iso(word).map(CopyKind::Daily),
            },
        }
    }
}

struct SafetyCopy {
    path: PathBuf,
    kind: CopyKind,
    modified: SystemTime,
    /// Its size and time, by which the store knows that it has been compared.
    state: String,
}

/// Whether each copy is ahead, by its state. The store keeps this, so an old file that is put over
/// the store has no word on the newer copies, and they are compared at once.
type Verdicts = BTreeMap<String, bool>;

/// The folder of the store at this path.
#[derive(Clone, Copy)]
pub struct SafetyCopies<'a>(pub &'a Path);

impl SafetyCopies<'_> {
    fn path(self, ending: &str) -> PathBuf {
        disk::with_ending(self.0, &format!(".{ending}"))
    }

    /// What follows the store's name and a dot, in the name of each file beside it.
    fn endings(self) -> Vec<String> {
        let (Some(Ok(folder)), Some(store)) =
            (self.0.parent().map(fs::read_dir), self.0.file_name())
        else {
            return Vec::new();
        };
        let start = format!("{}.", store.to_string_lossy());
        let ending = |file: fs::DirEntry| {
            let name = file.file_name().to_string_lossy().into_owned();
            let (theirs, ending) = name.split_at_checked(start.len())?;
            // Where the disk ignores case, Camp.db's copies may be called camp.db's.
            let is_ours = || {
                theirs.to_lowercase() == start.to_lowercase()
                    && same_file::is_same_file(file.path(), self.path(ending)).unwrap_or(false)
            };
            if theirs == start || is_ours() { Some(ending.to_owned()) } else { None }
        };
        let mut endings: Vec<String> = folder.flatten().filter_map(ending).collect();
        endings.sort();
        endings.dedup();
        endings
    }

    /// The latest, and then by their days. A day still to come is a wrong clock's, and counts for
    /// least.
    fn copies(self) -> Vec<SafetyCopy> {
        let copy = |ending: String| {
            let kind = CopyKind::of(&ending)?;
            let path = self.path(&ending);
            let file = path.metadata().ok().filter(|file| file.is_file())?;
            let modified = file.modified().ok()?;
            let since = modified.duration_since(SystemTime::UNIX_EPOCH).ok();
            let state = format!("{} {since:?}", file.len());
            Some(SafetyCopy { path, kind, modified, state })
        };
        let mut copies: Vec<_> = self.endings().into_iter().filter_map(copy).collect();
        let today = Day::today();
        copies.sort_by_key(|copy| match copy.kind {
            CopyKind::Daily(day) if day <= today => Reverse((false, Some(day), copy.modified)),
            kind => Reverse((kind == CopyKind::Latest, None, copy.modified)),
        });
        copies
    }

    pub fn paths(self) -> Vec<PathBuf> {
        self.copies().into_iter().map(|copy| copy.path).collect()
    }

    pub(super) fn latest_made(self) -> Option<SystemTime> {
        let latest = self.copies().into_iter().find(|copy| copy.kind == CopyKind::Latest);
        latest.map(|copy| copy.modified)
    }

    /// Compares each copy that the store has no word on, and each that `again` asks for.
    fn verdicts(self, store: Tx, again: impl Fn(&SafetyCopy) -> bool) -> Result<Verdicts> {
        let known: Verdicts = store.setting("copies")?;
        let mut verdicts = Verdicts::new();
        let mut holdings = None;
        for copy in self.copies() {
            let is_ahead = match known.get(&copy.state) {
                Some(&is_ahead) if is_ahead || !again(&copy) => is_ahead,
                _ => {
                    let holdings = match &holdings {
                        Some(holdings) => holdings,
                        None => holdings.insert(Holdings::of(store)?),
                    };
                    // One that cannot be read has nothing to give.
                    let file = other_file::in_todays_format(&copy.path, other_file::Care::Trust);
                    file.and_then(|file| holdings.lack_something_in(Tx::on(&file), store))
                        .unwrap_or(false)
                }
            };
            *verdicts.entry(copy.state).or_default() |= is_ahead;
        }
        Ok(verdicts)
    }

    pub(super) fn is_any_ahead(self, store: Tx) -> Result<bool> {
        Ok(self.verdicts(store, |_| false)?.into_values().any(|is_ahead| is_ahead))
    }

    /// The same, in a write, which keeps the verdicts so that the copies need not be read again.
    pub(super) fn remember_if_any_is_ahead(self, store: Tx) -> Result<bool> {
        let verdicts = self.verdicts(store, |_| false)?;
        if verdicts != store.setting("copies")? {
            store.set_setting("copies", &verdicts)?;
        }
        Ok(verdicts.into_values().any(|is_ahead| is_ahead))
    }

    /// Forgets which copies were ahead, so that those are compared again.
    pub(super) fn forget_those_ahead(self, store: Tx) -> Result<()> {
        let mut verdicts: Verdicts = store.setting("copies")?;
        verdicts.retain(|_, is_ahead| !*is_ahead);
        store.set_setting("copies", verdicts)
    }

    /// Compares every copy afresh.
    pub fn ahead_of(self, store: Tx) -> Result<Vec<PathBuf>> {
        Ok(self.ahead_by(&self.verdicts(store, |_| true)?))
    }

    fn ahead_by(self, verdicts: &Verdicts) -> Vec<PathBuf> {
        let copies = self.copies().into_iter();
        let ahead = copies.filter(|copy| verdicts.get(&copy.state) == Some(&true));
        ahead.map(|copy| copy.path).collect()
    }

    /// The copies of the same kind, on any day or in any format, that are not known to be ahead.
    fn replaceable(self, kind: CopyKind, known: &Verdicts) -> Vec<SafetyCopy> {
        let mut copies = self.copies();
        copies.retain(|copy| std::mem::discriminant(&copy.kind) == std::mem::discriminant(&kind));
        copies.retain(|copy| known.get(&copy.state) != Some(&true));
        copies
    }

    /// Called with the write lock held, so that one name for the draft will do, and each copy
    /// clears away what a crash has left. The day's copy is made only once. Says whether one was
    /// made.
    pub(super) fn keep(self, kind: CopyKind, store: Tx) -> Result<bool> {
        let newest = self.copies().iter().map(|copy| copy.modified).max();
        let mut alike = self.replaceable(kind, &store.setting("copies")?);
        let spare = match kind {
            CopyKind::Daily(_) if alike.iter().any(|copy| copy.kind == kind) => return Ok(false),
            CopyKind::Daily(_) => alike.split_off(alike.len().min(DAYS_KEPT - 1)),
            CopyKind::Latest | CopyKind::Upgrade(_) => {
                alike.into_iter().filter(|copy| copy.kind == kind).collect()
            }
        };
        // Damage can change an entry without SQLite knowing. The newest copy would show it,
        // and each older one was compared when it was the newest.
        let is_compared = |copy: &SafetyCopy| Some(copy.modified) == newest;
        let (draft, verdicts) = std::thread::scope(|scope| {
            let draft = scope.spawn(|| {
                let source = connection::open_to_read(self.0)?;
                let name = kind.ending();
                Draft::write(
                    &source,
                    self.path(DRAFT),
                    &self.path(&name),
                    Readers::OnlyItsOwner,
                    |copy| {
                        // It is the one that finishes a removal.
                        if matches!(kind, CopyKind::Latest) {
                            copy.note_that_copies_have_no_name()?;
                        }
                        Ok(())
                    },
                )
            });
            let verdicts = self.verdicts(store, is_compared);
            (draft.join().expect("a panic ends the program"), verdicts)
        });
        let draft = draft?;
        let mut verdicts = verdicts?;
        let mut ending = kind.ending();
        let ahead = self.ahead_by(&verdicts);
        while ahead.contains(&self.path(&ending)) {
            ending.insert_str(0, NEW);
        }
        let new = self.path(&ending);
        draft.publish_as(new.clone())?;
        for SafetyCopy { path, .. } in &spare {
            if *path != new && !ahead.contains(path) {
                fs::remove_file(path).ok();
            }
        }
        let made = self.copies().into_iter().find(|copy| copy.path == new);
        verdicts.extend(made.map(|copy| (copy.state, false)));
        store.set_setting("copies", verdicts)?;
        Ok(true)
    }

    /// Deletes every file here that holds what the store once did, but for the latest copy. Gives
    /// those that would not go.
    pub(super) fn delete_all_but_the_latest(self) -> Vec<PathBuf> {
        let is_ours = |ending: &String| {
            CopyKind::of(ending).is_some()
                || ending.starts_with(SET_ASIDE)
                || ending.starts_with(DRAFT)
        };
        let mut old = self.endings();
        old.retain(|ending| is_ours(ending) && *ending != CopyKind::Latest.ending());
        old.into_iter()
            .map(|ending| self.path(&ending))
            .filter(|file| fs::remove_file(file).is_err())
            .collect()
    }

    /// A name that nothing here starts with yet.
    pub(in crate::store) fn place_to_set_aside(self) -> PathBuf {
        let number = |ending: &String| {
            let rest = ending.strip_prefix(SET_ASIDE)?;
            rest.split(['.', '-']).next()?.parse::<u32>().ok()
        };
        let last = self.endings().iter().filter_map(number).max().unwrap_or(0);
        self.path(&format!("{SET_ASIDE}{}", u64::from(last) + 1))
    }

    /// Renames copies, so that they no longer count. Gives their new names.
    pub fn set_aside(self, copies: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let place = self.place_to_set_aside();
        let store = self.0.to_string_lossy();
        let rename = |copy: &PathBuf| {
            let path =
                disk::with_ending(&place, copy.to_string_lossy().trim_start_matches(&*store));
            disk::rename(copy, &path).map_err(|cause| Error::file("rename", copy, &cause))?;
            Ok(path)
        };
        copies.iter().map(rename).collect()
    }
}
