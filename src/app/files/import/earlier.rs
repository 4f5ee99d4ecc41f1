//! What is already here that a transcript's games may be versions of.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::path::Path;

use super::transcript_game::TranscriptGame;
use crate::clock::{Day, EntryTime};
use crate::error::Result;
use crate::ids::{CamperId, SessionId, Uid};
use crate::names;
use crate::store::{Digests, Filter, Fingerprint, Import, Listing, Tx};

/// Of many sessions with one key, only this many of the first and of the last are compared. Games
/// come in the same order again, so the first is nearly always the one.
const COMPARED: usize = 12;

/// Something that two versions of a game are likely to have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    /// The `new` line, as typed.
    Opening(Digests),
    /// The game and the first child, with more that narrows it down.
    Table(String, Option<CamperId>, Detail),
    Moment(i64),
    ThisFile,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Detail {
    Day(Day),
    DayAndLength(Day, usize),

    InThisFile,
    Imported,
}

#[derive(Default)]
pub struct Earlier {
    /// The name of the file that is being imported.
    pub file: String,
    /// Its whole path, since another week's folder may have a file of the same name.
    path: String,
    /// Those that no game in the file has turned out to be.
    by_fingerprint: HashMap<Fingerprint, VecDeque<Import>>,
    unclaimed: HashMap<Key, BTreeSet<SessionId>>,
    keys: HashMap<SessionId, Vec<Key>>,
    /// Each session's imports, the latest last.
    imports: HashMap<SessionId, Vec<Import>>,
    ids: HashMap<Uid, SessionId>,
}

impl Earlier {
    pub fn of(tx: Tx, file: &Path) -> Result<Earlier> {
        // A pipe has no path that would be the same next time.
        let path =
            file.canonicalize().ok().filter(|path| path.is_file()).unwrap_or(file.to_owned());
        let ids = tx.session_uids()?.into_iter().map(|(id, uid)| (uid, id));
        let mut earlier = Earlier {
            file: names::key(&file.file_name().unwrap_or_default().to_string_lossy()),
            path: path.to_string_lossy().into_owned(),
            ids: ids.collect(),
            ..Earlier::default()
        };
        let mut imports = tx.imports()?;
        imports.sort_by_key(|import| (earlier.ids.get(&import.session).copied(), import.revision));
        for import in imports {
            if let Some(&id) = earlier.ids.get(&import.session) {
                earlier.imports.entry(id).or_default().push(import.clone());
            }
            let alike = earlier.by_fingerprint.entry(import.fingerprint.clone());
            alike.or_default().push_back(import);
        }
        for listing in tx.listings(&Filter::default(), None)? {
            let id = listing.id;
            let keys = earlier.keys_of(&listing);
            for key in &keys {
                earlier.unclaimed.entry(key.clone()).or_default().insert(id);
            }
            earlier.keys.insert(id, keys);
        }
        Ok(earlier)
    }

    fn keys_of(&self, listing: &Listing) -> Vec<Key> {
        let imports = self.imports_of(listing.id);
        let day = listing.start.at.day();
        let first = listing.players.first().and_then(|player| player.camper);
        let table = |detail| Key::Table(listing.game.clone(), first, detail);
        let mut keys: Vec<_> =
            imports.iter().map(|import| Key::Opening(import.opening.clone())).collect();
        keys.extend(
            [Detail::Day(day), Detail::DayAndLength(day, listing.outcome.entries)].map(table),
        );
        if !imports.is_empty() {
            keys.push(table(Detail::Imported));
        }
        if imports.iter().any(|import| import.files.has(&self.file)) {
            keys.extend([table(Detail::InThisFile), Key::ThisFile]);
        }
        keys.extend(listing.start.known().map(|at| Key::Moment(at.utc)));
        keys
    }

    /// Whether any import is from format 1, and so has no record of its `new` line.
    pub fn has_bare_fingerprints(&self) -> bool {
        self.unclaimed.contains_key(&Key::Opening(Digests::default()))
    }

    /// Formats 1 and 2 kept no file's name, so theirs may be this one.
    pub fn is_from_this_file(&self, import: &Import) -> bool {
        import.files.has(&self.file) || import.files == Digests::default()
    }

    /// Before format 4 no path was kept.
    pub fn may_be_from_this_path(&self, import: &Import) -> bool {
        import.paths.has(&self.path) || import.paths == Digests::default()
    }

    pub fn note_this_file_in(&self, import: &mut Import) {
        import.files = import.files.with(&self.file);
        import.paths = import.paths.with(&self.path);
    }

    /// The import of these very lines, if it is surely this game and no earlier one in the file.
    pub fn claim_same_lines(&mut self, game: &TranscriptGame) -> Option<Import> {
        let fingerprint = game.fingerprint();
        let day = game.day();
        let is_this_game = |import: &Import| match &import.day {
            Some(_) => import.day == day,
            None => self.is_from_this_file(import) && self.may_be_from_this_path(import),
        };
        let alike = self.by_fingerprint.get(&fingerprint)?;
        let place = alike.iter().position(is_this_game)?;
        let import = self.by_fingerprint.get_mut(&fingerprint)?.remove(place)?;
        if let Some(&id) = self.ids.get(&import.session) {
            self.claim(id);
        }
        Some(import)
    }

    pub fn claim(&mut self, id: SessionId) {
        for key in self.keys.remove(&id).into_iter().flatten() {
            self.unclaimed.entry(key).or_default().remove(&id);
        }
    }

    pub fn imports_of(&self, id: SessionId) -> &[Import] {
        self.imports.get(&id).map_or(&[], Vec::as_slice)
    }

    fn with(&self, key: &Key) -> impl Iterator<Item = SessionId> + use<'_> {
        let ids = self.unclaimed.get(key).into_iter().flatten().copied();
        ids.clone().take(COMPARED).chain(ids.rev().take(COMPARED))
    }

    /// The unclaimed sessions that were imported with this game's `new` line.
    pub fn with_its_opening(&self, game: &TranscriptGame) -> Vec<SessionId> {
        let whole = game.fingerprint();
        let versions = game.shorter.iter().rev().chain([&whole]);
        let imports = versions.filter_map(|version| self.by_fingerprint.get(version));
        let imports = imports.flat_map(|imports| imports.iter().take(COMPARED));
        let mut found: Vec<_> =
            imports.flat_map(|import| self.ids.get(&import.session).copied()).collect();
        found.retain(|id| self.keys.contains_key(id));
        found.extend(self.with(&Key::Opening(game.opening_words.clone())));
        found
    }

    /// The other unclaimed sessions that it may be: those with its first child, or from this file.
    pub fn others(&self, game: &TranscriptGame, first: Option<CamperId>) -> Vec<SessionId> {
        let details = match game.start().map(|start| start.at) {
            Some(at) => vec![
                Detail::DayAndLength(at.day(), game.lines_of_entries()),
                Detail::Day(at.day()),
                Detail::InThisFile,
            ],
            None => vec![Detail::InThisFile, Detail::Imported],
        };
        let table = |detail| Key::Table(game.opening().game.id.to_owned(), first, detail);
        let mut keys: Vec<_> = details.into_iter().map(table).collect();
        let moment = game.start().and_then(EntryTime::known);
        keys.extend(moment.map(|at| Key::Moment(at.utc)));
        keys.push(Key::ThisFile);
        keys.iter().flat_map(|key| self.with(key)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }
}
