//! Storing a transcript's games: all of them, or none, and none of them twice.

mod earlier;
mod similarity;
mod transcript_game;

use crate::app::listing;
use crate::app::play::notes;
use crate::app::{App, record};
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::ids::Uid;
use crate::question::{self, Reply};
use crate::session::Session;
use crate::store::{self, Field};
use crate::store::{Import, Tx};
use earlier::Earlier;
use similarity::Similarity;
pub use transcript_game::{FirstLine, NumberedLine, TranscriptLine};
use transcript_game::{Played, TranscriptGame, on_line};

const HOW_TO_OPEN: &str = "Open each game with a line such as `new pig Ana Ben`.";

#[derive(Debug, Default)]
pub struct Imported {
    pub sessions: Vec<SessionId>,
    pub left_open: Vec<SessionId>,
    pub entries: usize,
    pub skipped: usize,
    pub new_campers: Vec<String>,
    /// Games that had more lines or other notes: the earlier session, and the one that has them now.
    /// Those are the same, unless the earlier one had been changed here.
    pub grown: Vec<(SessionId, SessionId)>,
    pub replaced: Vec<SessionId>,
    pub remarks: Vec<String>,
}

/// What to do with a game that is here already, or may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeats {
    /// Add every game.
    AddAgain,
    /// A corrected copy replaces its session.
    Replace,
    /// Ask about each corrected copy. With nobody to ask, it is added.
    Ask,
}

/// A session that a transcript's game may be another version of.
struct Version {
    id: SessionId,
    similarity: Similarity,
    stored: Session,
    /// Whether it has been changed here since its import.
    is_touched: bool,
}

struct Importer<'a> {
    tx: Tx<'a>,
    repeats: Repeats,
    earlier: Earlier,
    /// They may be versions of sessions, which is known once the whole file has been read.
    waiting: Vec<TranscriptGame>,

    done: Imported,
}

fn uid_from(text: &str) -> Uid {
    Uid(store::digest(text) + &store::digest(&format!("{text}.")))
}

impl Importer<'_> {
    fn read(
        &mut self,
        statements: impl Iterator<Item = Result<NumberedLine>>,
        current: &mut Option<TranscriptGame>,
    ) -> Result<()> {
        for statement in statements {
            let statement = statement?;
            if let TranscriptLine::Game(first_line) = statement.meaning {
                if let Some(finished) = current.take() {
                    self.take(finished)?;
                }
                *current = Some(TranscriptGame::new(
                    statement.line,
                    &statement.words,
                    first_line,
                ));
            } else if let Some(game) = current {
                game.add(statement, self.earlier.has_bare_fingerprints())?;
            } else {
                return Err(Error::input("This comes before any game.")
                    .hint(HOW_TO_OPEN)
                    .on_line(statement.line));
            }
        }
        Ok(())
    }

    fn take(&mut self, game: TranscriptGame) -> Result<()> {
        if self.repeats == Repeats::AddAgain {
            self.add(&game)?;
        } else if self.earlier.claim_same_lines(&game) {
            self.done.skipped += 1;
        } else if self.earlier.with_its_opening(&game).is_empty()
            && self.earlier.with_its_start(self.tx, &game)?.is_empty()
        {
            self.add(&game)?;
        } else {
            self.waiting.push(game);
        }
        Ok(())
    }

    fn add(&mut self, game: &TranscriptGame) -> Result<SessionId> {
        let Played {
            mut session,
            remarks,
        } = game.play(self.tx, &mut self.done.new_campers)?;
        let header = &mut session.record.header;
        if game.opening().at.is_some() {
            // Another laptop that imports the same dated game gives it the same id.
            header.uid = uid_from(&format!("{} {}", game.fingerprint(), header.start.at.utc));
            while self.tx.session_with_uid(&header.uid)?.is_some()
                || self.tx.has_tombstone(&header.uid)?
            {
                header.uid = uid_from(&header.uid.0);
            }
            self.tx.mark_imported_here(&header.uid)?;
        }
        let id = self.tx.add_session(&session.record, &session.outcome())?;
        for (place, (line, text)) in game.notes.iter().enumerate() {
            let uid = uid_from(&format!("{} {place}", session.record.header.uid.0));
            notes::add_note(self.tx, uid, id, text).map_err(on_line(*line))?;
        }
        self.tx.mark_imported(&game.import_as(&session))?;
        self.done.sessions.push(id);
        self.done.entries += session.lines.len();
        self.done.remarks.extend(remarks);
        if session.game.table().is_open() {
            self.done.left_open.push(id);
        }
        Ok(id)
    }

    /// The surest matches are made first, so that a corrected copy takes no other game's session.
    fn settle_the_waiting(&mut self) -> Result<()> {
        for least in [Similarity::Same, Similarity::Grown, Similarity::Corrected] {
            for game in std::mem::take(&mut self.waiting) {
                match self.closest_version(&game)? {
                    Some(version) if version.similarity >= least => self.settle(&game, version)?,
                    _ => self.waiting.push(game),
                }
            }
        }
        for game in std::mem::take(&mut self.waiting) {
            self.add(&game)?;
        }
        Ok(())
    }

    fn closest_version(&mut self, game: &TranscriptGame) -> Result<Option<Version>> {
        let by_opening = self.earlier.with_its_opening(game);
        let by_start = self.earlier.with_its_start(self.tx, game)?;
        let (mut closest, mut as_new): (Option<Version>, Option<Session>) = (None, None);
        for &id in by_opening.iter().chain(&by_start) {
            let Ok(stored) = Session::replay(record(self.tx, id)?) else {
                continue;
            };
            if !by_opening.contains(&id) {
                if as_new.is_none() {
                    as_new = Some(game.play(self.tx, &mut self.done.new_campers)?.session);
                }
                if !as_new
                    .as_ref()
                    .is_some_and(|new| similarity::open_alike(new, &stored))
                {
                    continue;
                }
            }
            let version = self.compare(game, id, stored)?;
            if version.similarity == Similarity::Same {
                return Ok(Some(version));
            }
            if closest
                .as_ref()
                .is_none_or(|closest| version.similarity > closest.similarity)
            {
                closest = Some(version);
            }
        }
        Ok(closest)
    }

    fn compare(
        &mut self,
        game: &TranscriptGame,
        id: SessionId,
        stored: Session,
    ) -> Result<Version> {
        let import = self.earlier.imports_of(id).last();
        let (revision, changes) = (
            import.and_then(|import| import.revision),
            &stored.record.changes,
        );
        let mut version = Version {
            id,
            similarity: Similarity::Another,
            is_touched: match revision {
                Some(revision) => stored.record.is_played_in_since(revision),
                // Adding to a log that has only entries in it writes over nothing.
                None => changes.len() != stored.lines.len(),
            },
            stored,
        };
        let Ok(Played { session: file, .. }) =
            game.play_as(self.tx, &version.stored, &mut self.done.new_campers)
        else {
            return Ok(version);
        };
        version.similarity = similarity::between(&version.stored, &file);
        if version.is_touched
            && let Some(revision) = revision
        {
            let as_imported = version.stored.record.as_of(revision);
            version.similarity = version
                .similarity
                .max(similarity::between(&Session::replay(as_imported)?, &file));
        }
        if version.similarity == Similarity::Shorter {
            version.similarity = match import {
                // Its transcript was written while the game was still going on.
                None => Similarity::Same,
                Some(_) if similarity::is_slightly_shorter(&version.stored, &file) => {
                    Similarity::Corrected
                }
                Some(_) => Similarity::Another,
            };
        }
        // Format 1 did not keep whether the last entries were typed here.
        version.is_touched |=
            import.is_some() && revision.is_none() && version.similarity == Similarity::Corrected;
        Ok(version)
    }

    fn settle(&mut self, game: &TranscriptGame, version: Version) -> Result<()> {
        let (old, line) = (version.id, game.line);
        self.earlier.claim(old);

        match version.similarity {
            Similarity::Same => self.update_notes_only(game, &version)?,
            _ if version.is_touched => {
                let new = self.add(game)?;
                if version.similarity == Similarity::Grown {
                    self.done.grown.push((old, new));
                }
                self.done.remarks.push(format!(
                    "Line {line} looks like session {old}, which has been changed here since its import and is left \
                     as it is. The file's version is session {new}: `delete` the one that is wrong."
                ));
            }
            Similarity::Grown => {
                self.replace_entries(game, version)?;
                self.done.grown.push((old, old));
            }
            _ if self.may_replace(old, line)? => {
                for import in self.earlier.imports_of(old) {
                    self.tx.forget_import(import)?;
                }
                self.replace_entries(game, version)?;
                self.done.replaced.push(old);
            }
            _ => {
                let new = self.add(game)?;
                self.done.remarks.push(format!(
                    "Line {line} looks like a corrected copy of session {old}, and was added as session {new}. If they \
                     are one game, type `delete {old}`. Another time, --replace corrects the session instead."
                ));
            }
        }
        Ok(())
    }

    fn may_replace(&self, id: SessionId, line: usize) -> Result<bool> {
        if self.repeats == Repeats::Replace {
            return Ok(true);
        }
        let session = listing(self.tx, id)?.described();
        let question = format!(
            "{session}. The game on line {line} looks like a corrected copy of it. \
             Replace the session? If not, both are kept."
        );
        match question::ask(&question, false)? {
            Reply::BackedOut => Err(question::declined("That was no answer.")),
            reply => Ok(reply == Reply::Yes),
        }
    }

    fn replace_entries(&mut self, game: &TranscriptGame, version: Version) -> Result<()> {
        let Played {
            session: file,
            remarks,
        } = game.play_as(self.tx, &version.stored, &mut self.done.new_campers)?;
        let (before, revision) = (
            version.stored.lines.len(),
            version.stored.record.changes.len(),
        );
        let session = version.stored.with_entries_of(file)?;
        self.tx
            .save(version.id, &session.record, &session.outcome())?;
        self.tx.note_session(version.id, revision.into())?;
        self.update_notes(game, version.id)?;
        self.tx.mark_imported(&game.import_as(&session))?;
        self.done.entries += session.lines.len().saturating_sub(before);
        self.done.remarks.extend(remarks);
        if session.game.table().is_open() {
            self.done.left_open.push(version.id);
        }
        Ok(())
    }

    fn update_notes_only(&mut self, game: &TranscriptGame, version: &Version) -> Result<()> {
        if self.update_notes(game, version.id)? {
            self.done.grown.push((version.id, version.id));
        } else {
            self.done.skipped += 1;
        }
        // The entries are as they were imported, so the revision that tells later changes stays.
        if let Some(last) = self.earlier.imports_of(version.id).last() {
            self.tx.forget_import(last)?;
            self.tx.mark_imported(&Import {
                revision: last.revision,
                ..game.import_as(&version.stored)
            })?;
        }
        Ok(())
    }

    /// Follows the file's notes, and leaves alone those added or deleted here. Says whether any changed.
    fn update_notes(&mut self, game: &TranscriptGame, id: SessionId) -> Result<bool> {
        let imported = self
            .earlier
            .imports_of(id)
            .last()
            .map(|import| import.notes.clone())
            .unwrap_or_default();
        let (stored, mut has_changed) = (self.tx.notes(id)?, false);
        for note in &stored {
            if imported.has(&note.text) && game.notes.iter().all(|(_, text)| *text != note.text) {
                self.tx.decide(Field::Deleted.of(&note.uid), true)?;
                has_changed = true;
            }
        }
        for (line, text) in &game.notes {
            if !imported.has(text) && stored.iter().all(|note| note.text != *text) {
                notes::add_note(self.tx, store::new_uid(), id, text).map_err(on_line(*line))?;
                has_changed = true;
            }
        }
        Ok(has_changed)
    }
}

impl App {
    pub fn import(
        &mut self,
        statements: impl Iterator<Item = Result<NumberedLine>>,
        repeats: Repeats,
    ) -> Result<Imported> {
        let job = |tx: Tx| {
            let mut importer = Importer {
                tx,
                repeats,
                earlier: Earlier::of(tx)?,
                waiting: Vec::new(),

                done: Imported::default(),
            };
            let mut last = None;
            let read = importer.read(statements, &mut last);
            // What was read is played even after a bad line, since it may have an earlier one.
            match last {
                Some(game) => importer.take(game)?,
                None if read.is_ok() => {
                    return Err(Error::input("There are no games in the file.").hint(HOW_TO_OPEN));
                }
                None => {}
            }
            importer.settle_the_waiting()?;
            read.map(|()| importer.done)
        };
        let done = self.store.write_once(|tx| tx.operation("import", job))?;
        self.store.keep_latest_copy_if_old();
        Ok(done)
    }
}
