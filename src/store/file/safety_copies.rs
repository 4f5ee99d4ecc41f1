//! The files beside a store: its safety copies, and what has been set aside.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::other_file::{self, OtherFile};
use super::{connection, disk};
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::ids::{SessionId, Uid};
use crate::session::Record;
use crate::store::tx::Tx;

const DAYS_KEPT: usize = 7;
const DELETES_KEPT: usize = 7;
const DRAFT: &str = "unfinished-copy";
const SET_ASIDE: &str = "set-aside-";
/// Lies beside a store that was started while the copies of a missing one were there.
const MARKER: &str = "went-missing";
/// Starts the names of that store's own copies, so that none of the old ones is touched.
const NEW_STORE: &str = "new.";

/// When a safety copy is made.
#[derive(Clone, Copy, PartialEq)]
pub enum CopyKind {
    /// Before the day's first change.
    Daily(Day),
    /// When a game at the prompt ends, on leaving the prompt or the menus, and after a removal.
    Latest,
    /// Before this session is deleted.
    Delete(SessionId),
    /// Before leaving this format.
    Upgrade(u32),
}

impl CopyKind {
    fn ending(self) -> String {
        match self {
            CopyKind::Daily(day) => format!("{day}.bak"),
            CopyKind::Latest => "latest.bak".to_owned(),
            CopyKind::Delete(id) => format!("before-delete-{id}.bak"),
            CopyKind::Upgrade(version) => format!("format-{version}.bak"),
        }
    }

    fn of(ending: &str) -> Option<CopyKind> {
        let word = ending.strip_suffix(".bak")?;
        let kind = if let Some(version) = word.strip_prefix("format-") {
            CopyKind::Upgrade(version.parse().ok()?)
        } else if let Some(id) = word.strip_prefix("before-delete-") {
            CopyKind::Delete(SessionId(id.parse().ok()?))
        } else {
            Day::from_iso(word).map_or(CopyKind::Latest, CopyKind::Daily)
        };
        (kind.ending() == ending).then_some(kind)
    }
}

struct SafetyCopy {
    path: PathBuf,
    kind: CopyKind,
    is_new_stores: bool,
}

impl SafetyCopy {
    /// Orders copies by what they hold, since the clock that named them may have been wrong.
    /// Names only settle ties, and there a day still to come counts for least.
    fn recency(&self, today: Day) -> impl Ord + use<> {
        let day = match self.kind {
            CopyKind::Daily(day) if day <= today => Some(day),
            _ => None,
        };
        let is_latest = self.kind == CopyKind::Latest;
        (progress(&self.path).ok(), day, is_latest, self.path.clone())
    }
}

/// Counts that grow as a store is used. Whatever shrinks a later one adds to an earlier one.
fn progress(copy: &Path) -> Result<Vec<i64>> {
    Tx::on(&other_file::untouched(copy)?).all(
        "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'sessions' \
         UNION ALL SELECT count(*) + (SELECT count(*) FROM sessions) FROM tombstones \
         UNION ALL SELECT count(*) FROM tombstones \
         UNION ALL SELECT count(*) FROM changes \
         UNION ALL SELECT count(*) + (SELECT count(*) FROM notes) FROM campers",
        [],
        |row| Ok(row.get(0)?),
    )
}

fn sessions_in_doubt(copy: &Path) -> Result<Vec<(SessionId, Uid)>> {
    let copy = OtherFile::open(copy)?;
    let mut sessions = copy.read(|tx| tx.session_uids())?;
    sessions.retain(|(_, uid)| !Tx::on(&copy.connection).adds_up(uid));
    Ok(sessions)
}

/// A session's record, and which notes it has.
fn whole_session(tx: Tx, id: SessionId) -> Option<(Record, Vec<Uid>)> {
    let notes = tx.notes(id).ok()?.into_iter().map(|note| note.uid);
    Some((tx.record(id).ok()??, notes.collect()))
}

fn newest_first(mut copies: Vec<SafetyCopy>) -> Vec<PathBuf> {
    let today = Day::today();
    copies.sort_by_cached_key(|copy| Reverse(copy.recency(today)));
    copies.into_iter().map(|copy| copy.path).collect()
}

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
        let mut endings = Vec::new();
        for file in folder.flatten() {
            if let Some(ending) = file.file_name().to_string_lossy().strip_prefix(&start)
                && self.path(ending).is_file()
            {
                endings.push(ending.to_owned());
            }
        }
        endings.sort();
        endings
    }

    fn copies(self) -> Vec<SafetyCopy> {
        let copy = |ending: &String| {
            let of_new_store = ending.strip_prefix(NEW_STORE);
            Some(SafetyCopy {
                path: self.path(ending),
                kind: CopyKind::of(of_new_store.unwrap_or(ending))?,
                is_new_stores: of_new_store.is_some(),
            })
        };
        self.endings().iter().filter_map(copy).collect()
    }

    pub fn newest_first(self) -> Vec<PathBuf> {
        newest_first(self.copies())
    }

    /// Every file here that holds what the store once did.
    pub fn everything(self) -> Vec<PathBuf> {
        let mut all: Vec<PathBuf> = self.copies().into_iter().map(|copy| copy.path).collect();
        for ending in self.endings() {
            if ending.starts_with(SET_ASIDE) || ending.starts_with(DRAFT) {
                all.push(self.path(&ending));
            }
        }
        all
    }

    fn path_for(self, kind: CopyKind) -> PathBuf {
        let start = if self.is_marked() { NEW_STORE } else { "" };
        self.path(&format!("{start}{}", kind.ending()))
    }

    /// Called with the write lock held, so that one name for the draft will do, and each copy
    /// clears away what a crash has left. The day's copy is made only once.
    /// Gives the sessions that do not add up in the store, though they do in an older copy.
    pub fn keep(self, kind: CopyKind) -> Result<Vec<SessionId>> {
        let destination = self.path_for(kind);
        if matches!(kind, CopyKind::Daily(_)) && destination.is_file() {
            return Ok(Vec::new());
        }
        let source = connection::open_to_read(self.0)?;
        if let CopyKind::Delete(id) = kind
            && self.is_kept_for_a_delete(Tx::on(&source), id)
        {
            return Ok(Vec::new());
        }
        Draft::write(&source, self.0, self.path(DRAFT), &destination)?.publish()?;
        self.tidy(kind, &destination)
    }

    /// So that a run of deletes shares one copy, and does not push out the one from before its first.
    fn is_kept_for_a_delete(self, store: Tx, id: SessionId) -> bool {
        let mut copies = self.copies();
        copies.retain(|copy| matches!(copy.kind, CopyKind::Delete(_)));
        let Some(Ok(newest)) = newest_first(copies).first().map(|it| OtherFile::open(it)) else {
            return false;
        };
        whole_session(Tx::on(&newest.connection), id)
            .is_some_and(|kept| Some(kept) == whole_session(store, id))
    }

    /// Drops the copies that a new one makes spare, but not the last to have some session right.
    fn tidy(self, kind: CopyKind, new: &Path) -> Result<Vec<SessionId>> {
        let is_marked = self.is_marked();
        let mut rivals = self.copies();
        rivals.retain(|copy| {
            copy.path != new
                && (copy.is_new_stores || !is_marked)
                && std::mem::discriminant(&copy.kind) == std::mem::discriminant(&kind)
        });
        let others_kept = match kind {
            CopyKind::Daily(_) => DAYS_KEPT - 1,
            CopyKind::Latest => 0,
            CopyKind::Delete(_) => DELETES_KEPT - 1,
            CopyKind::Upgrade(_) => usize::MAX,
        };
        let (mut doubted, mut spoiled) = (Vec::new(), Vec::new());
        if matches!(kind, CopyKind::Daily(_)) && !rivals.is_empty() {
            doubted = sessions_in_doubt(new)?;
        }
        for (place, rival) in newest_first(rivals).iter().enumerate() {
            let spoiled_before = spoiled.len();
            if !doubted.is_empty()
                && let Ok(copy) = OtherFile::open(rival)
            {
                let copy = Tx::on(&copy.connection);
                spoiled.extend(doubted.extract_if(.., |(_, uid)| copy.adds_up(uid)));
            }
            if place >= others_kept && spoiled.len() == spoiled_before {
                fs::remove_file(rival).ok();
            }
        }
        for file in self.everything() {
            disk::close_like(&file, self.0);
        }
        Ok(spoiled.into_iter().map(|(id, _)| id).collect())
    }

    /// A name that nothing here starts with yet.
    pub fn place_to_set_aside(self) -> PathBuf {
        let number = |ending: &String| {
            let rest = ending.strip_prefix(SET_ASIDE)?;
            rest.split(['.', '-']).next()?.parse::<u32>().ok()
        };
        let last = self.endings().iter().filter_map(number).max().unwrap_or(0);
        self.path(&format!("{SET_ASIDE}{}", u64::from(last) + 1))
    }

    fn is_marked(self) -> bool {
        self.path(MARKER).exists()
    }

    /// The copies of a store that has gone missing, until it is restored or given up.
    fn of_missing_store(self) -> Vec<SafetyCopy> {
        let is_there = disk::has_content(self.0);
        if is_there && !self.is_marked() {
            return Vec::new();
        }
        let mut copies = self.copies();
        copies.retain(|copy| !(is_there && copy.is_new_stores));
        copies
    }

    pub fn store_went_missing(self) -> bool {
        !self.of_missing_store().is_empty()
    }

    /// Called as a store is made: any copies here are an earlier store's.
    pub fn mark_missing_store(self) -> Result<()> {
        if self.copies().is_empty() {
            return self.unmark();
        }
        let marker = self.path(MARKER);
        let words = "The store went missing. Type `scorepad restore` to get its games back.\n";
        fs::write(&marker, words).map_err(|cause| Error::file("write", &marker, &cause))
    }

    pub fn unmark(self) -> Result<()> {
        let marker = self.path(MARKER);
        disk::remove_if_there(&marker).map_err(|cause| Error::file("delete", &marker, &cause))
    }

    /// Renames the missing store's copies, so that they no longer count. Gives their new names.
    pub fn set_aside_for_new_store(self) -> Result<Vec<PathBuf>> {
        let place = self.place_to_set_aside();
        let mut moved = Vec::new();
        for copy in self.of_missing_store() {
            let start = if copy.is_new_stores { NEW_STORE } else { "" };
            let path = disk::with_ending(&place, &format!(".{start}{}", copy.kind.ending()));
            fs::rename(&copy.path, &path)
                .map_err(|cause| Error::file("rename", &copy.path, &cause))?;
            moved.push(path);
        }
        self.unmark()?;
        Ok(moved)
    }
}
