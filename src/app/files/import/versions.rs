//! Which session, if any, a transcript's game is another version of, and how surely.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::earlier::Earlier;
use super::similarity::{self, Similarity};
use super::transcript_game::TranscriptGame;
use crate::app::campers::seating::FoundCamper;
use crate::app::record;
use crate::error::Result;
use crate::ids::SessionId;
use crate::session::Session;
use crate::store::Tx;

/// With this many entries mostly the same, it is one game whatever else differs.
const TELLING_LENGTH: usize = 6;

/// How many sessions are kept replayed.
const KEPT: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// A near copy of a game that this file no longer has, or an undated match from another file.
    Possible,
    /// The same game or a longer one, that is dated or from a file of the same name.
    Certain,
}

pub struct Version {
    pub id: SessionId,
    pub sureness: Sureness,
    /// Of the entries.
    pub similarity: Similarity,
    pub is_one_table: bool,
    pub starts_alike: bool,
    /// Whether it has been changed here since its import.
    pub is_touched: bool,
}

pub struct Versions<'a> {
    pub tx: Tx<'a>,
    pub earlier: Earlier,
    pub replayed: HashMap<SessionId, Rc<Session>>,
}

impl Versions<'_> {
    /// The surest version, if it is at least that sure. Whoever playing adds goes in `new_campers`.
    pub fn closest(
        &mut self,
        game: &TranscriptGame,
        least: Sureness,
        new_campers: &mut Vec<String>,
    ) -> Result<Option<Version>> {
        let by_opening = self.earlier.with_its_opening(game);
        // A child who has been renamed since must not be enrolled again.
        let has_no_newcomers = || {
            game.opening()
                .campers
                .find(self.tx)
                .is_ok_and(|all| !all.iter().any(FoundCamper::is_new))
        };
        let as_new = if by_opening.is_empty() {
            Some(game.play(self.tx, new_campers)?.session)
        } else {
            has_no_newcomers()
                .then(|| game.play(self.tx, new_campers).ok())
                .flatten()
                .map(|played| played.session)
        };
        let first = as_new
            .as_ref()
            .and_then(|session| session.record.participants.first()?.camper);
        let (mut closest, mut tried) = (None::<Version>, HashSet::new());
        for id in [&by_opening[..], &self.earlier.others(game, first)]
            .concat()
            .into_iter()
            .filter(|id| tried.insert(*id))
        {
            let Some(stored) = self.stored(id)? else {
                continue;
            };
            let version = self.compare(
                game,
                (id, &stored),
                as_new.as_ref(),
                by_opening.contains(&id),
                new_campers,
            )?;
            let rank = |version: &Version| {
                (
                    version.sureness,
                    version.is_one_table,
                    version.starts_alike,
                    version.similarity,
                )
            };
            match version.filter(|version| version.sureness >= least) {
                Some(version)
                    if version.sureness == Sureness::Certain && !stored.lines.is_empty() =>
                {
                    return Ok(Some(version));
                }
                Some(version)
                    if closest
                        .as_ref()
                        .is_none_or(|closest| rank(&version) > rank(closest)) =>
                {
                    closest = Some(version)
                }
                _ => {}
            }
        }
        Ok(closest)
    }

    fn stored(&mut self, id: SessionId) -> Result<Option<Rc<Session>>> {
        if self.replayed.len() > KEPT {
            self.replayed.clear();
        }
        if !self.replayed.contains_key(&id)
            && let Ok(session) = Session::replay(record(self.tx, id)?)
        {
            self.replayed.insert(id, Rc::new(session));
        }
        Ok(self.replayed.get(&id).cloned())
    }

    /// With the same `new` line it is one table, whoever has been renamed or reseated since.
    fn compare(
        &self,
        game: &TranscriptGame,
        (id, stored): (SessionId, &Session),
        as_new: Option<&Session>,
        has_its_opening: bool,
        new_campers: &mut Vec<String>,
    ) -> Result<Option<Version>> {
        let is_seated_alike = as_new.is_some_and(|new| similarity::is_one_table(stored, new));
        let is_one_table = has_its_opening || is_seated_alike;
        let has_own_dice = |new: &Session| !new.lines.iter().any(|line| line.ruling.rolled);
        let at_that_table = (is_one_table
            && !(is_seated_alike && as_new.is_some_and(has_own_dice)))
        .then(|| game.play_as(self.tx, stored, new_campers).ok())
        .flatten();
        let Some(file) = at_that_table
            .as_ref()
            .map(|played| &played.session)
            .or(as_new)
            .filter(|file| file.record.header.game == stored.record.header.game)
        else {
            return Ok(None);
        };

        let import = self.earlier.imports_of(id).last();
        let revision = import.and_then(|import| import.revision);
        let mut similarity = similarity::between(stored, file);
        let is_touched = match revision {
            Some(revision) => stored.record.is_played_in_since(revision),
            // Adding to a log that has only entries in it writes over nothing. Format 1 did not keep whose they are.
            None => {
                stored.record.changes.len() != stored.lines.len() || similarity < Similarity::Grown
            }
        };
        if is_touched && let Some(revision) = revision {
            similarity = similarity.max(similarity::between(
                &Session::replay(stored.record.as_of(revision))?,
                file,
            ));
        }
        if similarity == Similarity::Shorter {
            similarity = match import {
                // Its transcript was written while the game was still going on.
                _ if game.opening().campers.exactness.exact => Similarity::Same,
                Some(_) if similarity::is_slightly_shorter(stored, file) => Similarity::Corrected,
                _ => Similarity::Another,
            };
        }

        let starts_alike = similarity::starts_alike(stored.record.header.start, game.start())
            || (has_its_opening
                && import.is_some_and(|import| import.day.is_none() || import.day == game.day()));
        let is_from_this_file = import.is_some_and(|import| {
            import.files.has(&self.earlier.file)
                || (has_its_opening && self.earlier.is_from_this_file(import))
        });
        let is_the_game = is_one_table && starts_alike && similarity >= Similarity::Grown;
        let was_dated = import.is_none_or(|import| import.day.is_some());
        let differences = usize::from(!starts_alike && was_dated)
            + usize::from(similarity == Similarity::Corrected)
            + similarity::other_children(stored, file);
        let is_near = similarity != Similarity::Another
            && (differences <= 1 + usize::from(starts_alike && game.start().is_some())
                || stored.lines.len() >= TELLING_LENGTH);
        // `log` writes the very second, which no other table is likely to share.
        let is_its_own_log = game.opening().campers.exactness.exact
            && starts_alike
            && stored.record.header.start.timed
            && game.start().is_some_and(|start| start.timed);
        let sureness = match () {
            _ if is_the_game && (is_from_this_file || game.start().is_some()) => Sureness::Certain,
            _ if (is_the_game && import.is_some())
                || (is_near && (is_from_this_file || is_its_own_log)) =>
            {
                Sureness::Possible
            }
            _ => return Ok(None),
        };
        Ok(Some(Version {
            id,
            sureness,
            similarity,
            is_one_table,
            starts_alike,
            is_touched,
        }))
    }
}
