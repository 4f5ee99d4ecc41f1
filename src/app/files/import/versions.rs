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
use crate::store::{DecidingTx, Import};
use crate::ui::Ui;

/// With this many entries mostly the same, it is one game whatever else differs.
const TELLING_LENGTH: usize = 6;

/// How many sessions are kept replayed.
const KEPT: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// A near copy of a game that this file no longer has, or an undated match from another file.
    Possible,
    /// The same game or a longer one, that is dated or from this very file.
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
    /// How the file's game stands. It is only worked out if the session is touched.
    pub in_words: String,
}

impl Version {
    pub fn is_corrected(&self) -> bool {
        self.similarity == Similarity::Corrected || !self.is_one_table || !self.starts_alike
    }

    pub fn is_the_same(&self) -> bool {
        self.similarity == Similarity::Same && !self.is_corrected()
    }
}

pub struct Versions<'a> {
    pub tx: DecidingTx<'a>,
    pub ui: &'a Ui,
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
        let opening_ui = game.opening_ui(self.ui);
        // A child who has been renamed since must not be enrolled again.
        let is_known = |all: Vec<FoundCamper>| !all.iter().any(FoundCamper::is_new);
        let as_new = if by_opening.is_empty() {
            Some(game.play(self.tx, self.ui, new_campers)?.0)
        } else if game.opening().campers.find(*self.tx, &opening_ui).is_ok_and(is_known) {
            game.play(self.tx, self.ui, new_campers).ok().map(|(session, _)| session)
        } else {
            None
        };
        let first = as_new.as_ref().and_then(|session| session.record.participants.first()?.camper);
        let mut closest = None::<Version>;
        let mut tried = HashSet::new();
        let candidates = [by_opening.clone(), self.earlier.others(game, first)].concat();
        let rank = |version: &Version| {
            (version.sureness, version.is_one_table, version.starts_alike, version.similarity)
        };
        for id in candidates.into_iter().filter(|id| tried.insert(*id)) {
            let Some(stored) = self.stored(id)? else {
                continue;
            };
            let pair = Pair {
                id,
                game,
                stored: &stored,
                import: self.earlier.imports_of(id).last(),
                has_its_opening: by_opening.contains(&id),
                has_whole_names: opening_ui.names_are_whole,
            };
            let version = self.compare(pair, as_new.as_ref(), new_campers)?;
            let Some(version) = version.filter(|version| version.sureness >= least) else {
                continue;
            };
            if version.sureness == Sureness::Certain && !stored.lines.is_empty() {
                return Ok(Some(version));
            }
            if closest.as_ref().is_none_or(|closest| rank(&version) > rank(closest)) {
                closest = Some(version);
            }
        }
        Ok(closest)
    }

    fn stored(&mut self, id: SessionId) -> Result<Option<Rc<Session>>> {
        if self.replayed.len() > KEPT {
            self.replayed.clear();
        }
        if !self.replayed.contains_key(&id)
            && let Ok(session) = Session::replay(record(*self.tx, id)?)
        {
            self.replayed.insert(id, Rc::new(session));
        }
        Ok(self.replayed.get(&id).cloned())
    }

    fn compare(
        &self,
        pair: Pair,
        as_new: Option<&Session>,
        new_campers: &mut Vec<String>,
    ) -> Result<Option<Version>> {
        let Pair { game, stored, .. } = pair;
        let is_seated_alike = as_new.is_some_and(|new| similarity::is_one_table(stored, new));
        // With the same `new` line it is one table, whoever has been renamed or reseated since.
        let is_one_table = pair.has_its_opening || is_seated_alike;
        let has_own_dice = |new: &Session| !new.lines.iter().any(|line| line.ruling.rolled);
        let needs_its_table = is_one_table
            && match as_new {
                Some(new) if is_seated_alike && has_own_dice(new) => {
                    similarity::has_another_joiner(*self.tx, stored, new)?
                }
                _ => true,
            };
        let played = if needs_its_table {
            game.play_as(self.tx, self.ui, stored, new_campers).ok()
        } else {
            None
        };
        let file = played.as_ref().map(|(session, _)| session).or(as_new);
        let Some(file) = file.filter(|file| file.record.header.game == stored.record.header.game)
        else {
            return Ok(None);
        };
        let (similarity, is_touched) = pair.similarity(file)?;
        let starts_alike = pair.starts_alike();
        let is_from_this_file = pair.is_from(&self.earlier);
        let is_the_game = is_one_table && starts_alike && similarity >= Similarity::Grown;
        let may_be_copied = is_from_this_file
            || (pair.starts_at_its_time() && (pair.has_whole_names || is_one_table));
        let is_from_this_path =
            pair.import.is_some_and(|import| self.earlier.may_be_from_this_path(import));
        let sureness = if is_the_game
            && ((is_from_this_file && is_from_this_path) || game.start().is_some())
        {
            Sureness::Certain
        } else if (is_the_game && pair.import.is_some())
            || (may_be_copied && pair.is_near(file, similarity))
        {
            Sureness::Possible
        } else {
            return Ok(None);
        };
        Ok(Some(Version {
            id: pair.id,
            sureness,
            similarity,
            is_one_table,
            starts_alike,
            is_touched,
            in_words: if is_touched { file.standing_in_words() } else { String::new() },
        }))
    }
}

/// A file's game, and a session that it may be a version of.
#[derive(Clone, Copy)]
struct Pair<'a> {
    id: SessionId,
    game: &'a TranscriptGame,
    stored: &'a Session,
    import: Option<&'a Import>,
    has_its_opening: bool,
    /// As a transcript has if scorepad wrote it.
    has_whole_names: bool,
}

impl Pair<'_> {
    /// With whether the session has been changed since its import. Then it counts as it was, too.
    fn similarity(self, file: &Session) -> Result<(Similarity, bool)> {
        let Session { record, lines, .. } = self.stored;
        let mut found = similarity::between(self.stored, file);
        let revision = self.import.and_then(|import| import.revision);
        // Adding to a log that has only entries in it writes over nothing. Format 1 did not keep
        // whose they are.
        let is_only_added_to = record.changes.len() == lines.len() && found >= Similarity::Grown;
        let is_touched =
            revision.map_or(!is_only_added_to, |revision| record.is_played_in_since(revision));
        if let Some(revision) = revision.filter(|_| is_touched) {
            found = found.max(similarity::between(&Session::replay(record.as_of(revision))?, file));
        }
        let is_cut = || self.import.is_some() && similarity::is_slightly_shorter(self.stored, file);
        let found = match found {
            // Its transcript was written while the game was still going on.
            Similarity::Shorter if self.has_whole_names => Similarity::Same,
            Similarity::Shorter if is_cut() => Similarity::Corrected,
            Similarity::Shorter => Similarity::Another,
            other => other,
        };
        Ok((found, is_touched))
    }

    /// A session that has been redated still starts as its own line says.
    fn starts_alike(self) -> bool {
        let has_that_day = |import: &Import| import.day.is_none() || import.day == self.game.day();
        similarity::starts_alike(self.stored.record.header.start, self.game.start())
            || (self.has_its_opening && self.import.is_some_and(has_that_day))
    }

    fn is_from(self, earlier: &Earlier) -> bool {
        let may_be = |import| self.has_its_opening && earlier.is_from_this_file(import);
        self.import.is_some_and(|import| import.files.has(&earlier.file) || may_be(import))
    }

    /// No other game of the same children is likely to share the minute, and `log` writes the very
    /// second.
    fn starts_at_its_time(self) -> bool {
        let start = self.stored.record.header.start;
        start.timed && self.game.start().is_some_and(|own| own.timed) && self.starts_alike()
    }

    /// One thing differs, or two on the same day, or the game is too long to be alike by chance.
    fn is_near(self, file: &Session, similarity: Similarity) -> bool {
        let was_dated = self.import.is_none_or(|import| import.day.is_some());
        let differences = usize::from(!self.starts_alike() && was_dated)
            + usize::from(similarity == Similarity::Corrected)
            + similarity::other_children(self.stored, file);
        let allowed = 1 + usize::from(self.starts_alike() && self.game.start().is_some());
        let is_long = self.stored.lines.len() >= TELLING_LENGTH;
        similarity != Similarity::Another && (differences <= allowed || is_long)
    }
}
