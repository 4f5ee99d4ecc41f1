//! What is already here that a transcript's games may be versions of.

use std::collections::{HashMap, HashSet};

use super::transcript_game::TranscriptGame;
use crate::clock::Day;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::{Digests, Fingerprint, Import, Tx};

/// With more earlier games of one `new` line than twice this, only the first and last few are compared.
const COMPARED: usize = 8;

pub struct Earlier {
    /// The sessions that each game's very lines became, and how many have been met again in this file.
    by_fingerprint: HashMap<Fingerprint, (Vec<Uid>, usize)>,
    by_opening: HashMap<Digests, Vec<SessionId>>,
    /// Each session's imports, the latest last.
    imports: HashMap<SessionId, Vec<Import>>,
    /// The sessions that were here before, and that no game in the file has turned out to be.
    unclaimed: HashSet<SessionId>,
    ids: HashMap<Uid, SessionId>,
}

impl Earlier {
    pub fn of(tx: Tx) -> Result<Earlier> {
        let ids: HashMap<Uid, SessionId> = tx
            .session_uids()?
            .into_iter()
            .map(|(id, uid)| (uid, id))
            .collect();
        let mut earlier = Earlier {
            by_fingerprint: HashMap::new(),
            by_opening: HashMap::new(),
            imports: HashMap::new(),
            unclaimed: ids.values().copied().collect(),
            ids,
        };
        let mut imports = tx.imports()?;
        imports.sort_by_key(|import| (earlier.ids.get(&import.session).copied(), import.revision));
        for import in imports {
            earlier
                .by_fingerprint
                .entry(import.fingerprint.clone())
                .or_default()
                .0
                .push(import.session.clone());
            if let Some(&id) = earlier.ids.get(&import.session) {
                earlier
                    .by_opening
                    .entry(import.opening.clone())
                    .or_default()
                    .push(id);
                earlier.imports.entry(id).or_default().push(import);
            }
        }
        Ok(earlier)
    }

    /// Whether any import is from format 1, and so has no record of its `new` line.
    pub fn has_bare_fingerprints(&self) -> bool {
        self.by_opening.contains_key(&Digests::default())
    }

    /// Whether these very lines were imported before, more times than this file has had them so far.
    pub fn claim_same_lines(&mut self, game: &TranscriptGame) -> bool {
        let Some((sessions, met)) = self.by_fingerprint.get_mut(&game.fingerprint()) else {
            return false;
        };
        let Some(uid) = sessions.get(*met) else {
            return false;
        };
        *met += 1;
        if let Some(id) = self.ids.get(uid) {
            self.unclaimed.remove(id);
        }
        true
    }

    pub fn claim(&mut self, id: SessionId) {
        self.unclaimed.remove(&id);
    }

    pub fn imports_of(&self, id: SessionId) -> &[Import] {
        self.imports.get(&id).map_or(&[], Vec::as_slice)
    }

    /// The unclaimed sessions that were imported with this game's `new` line.
    pub fn with_its_opening(&mut self, game: &TranscriptGame) -> Vec<SessionId> {
        let mut found = Vec::new();
        if let Some(sessions) = self.by_opening.get_mut(&game.opening_words) {
            sessions.retain(|id| self.unclaimed.contains(id));
            sessions.dedup();
            found.extend(sessions.iter().take(COMPARED));
            found.extend(sessions.iter().skip(COMPARED).rev().take(COMPARED));
        }
        for (sessions, _) in game
            .shorter
            .iter()
            .rev()
            .filter_map(|shorter| self.by_fingerprint.get(shorter))
        {
            let ids = sessions.iter().filter_map(|uid| self.ids.get(uid));
            found.extend(ids.filter(|id| self.unclaimed.contains(id)));
        }
        found
    }

    /// The unclaimed sessions that began when the transcript says that this one did. A day alone tells
    /// too little, unless scorepad wrote the transcript.
    pub fn with_its_start(&self, tx: Tx, game: &TranscriptGame) -> Result<Vec<SessionId>> {
        let opening = game.opening();
        let start = opening.at.and_then(|at| at.opening(Day::today()).ok());
        let Some(start) = start.filter(|start| {
            (start.timed || opening.campers.exactness.exact) && !self.unclaimed.is_empty()
        }) else {
            return Ok(Vec::new());
        };
        let mut sessions = tx.sessions_begun(start)?;
        sessions.retain(|id| self.unclaimed.contains(id));
        Ok(sessions)
    }
}
