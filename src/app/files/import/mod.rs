//! Storing a transcript's games: all of them, or none, and none of them twice.

mod earlier;
mod similarity;
mod transcript_game;

use crate::app::play::notes;
use crate::app::{App, record};
use crate::error::{Error, Result};
use crate::session::Session;
use crate::store::{Import, SessionId, Tx};
use earlier::Earlier;
use similarity::Likeness;
pub use transcript_game::{Beginning, Says, Statement};
use transcript_game::{Played, Script, on_line};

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

/// A game that looks like a corrected copy of a session.
#[derive(Clone, Copy, Debug)]
pub struct CorrectedCopy {
    pub line: usize,
    pub session: SessionId,
}

/// What to do with a game that is here already, or may be.
#[derive(Clone, Debug)]
pub enum Repeats {
    /// Add every game.
    AddAgain,
    /// A corrected copy replaces its session.
    Replace,
    /// Those that start on these lines do, and the rest are added.
    ReplaceOnly(Vec<usize>),
    /// If there are corrected copies, store nothing and list them.
    Ask,
}

pub enum ImportOutcome {
    Done(Imported),
    Unsure(Vec<CorrectedCopy>),
}

/// A session that a script may be another version of.
struct Version {
    id: SessionId,
    likeness: Likeness,
    stored: Session,
    /// Whether it has been changed here since its import.
    is_touched: bool,
}

struct Importer<'a> {
    tx: Tx<'a>,
    repeats: &'a Repeats,
    earlier: Earlier,
    /// They may be versions of sessions, which is known once the whole file has been read.
    waiting: Vec<Script>,
    unsure: Vec<CorrectedCopy>,
    done: Imported,
}

impl Importer<'_> {
    fn read(
        &mut self,
        statements: impl Iterator<Item = Result<Statement>>,
        current: &mut Option<Script>,
    ) -> Result<()> {
        for statement in statements {
            let statement = statement?;
            if let Says::Game(beginning) = statement.says {
                if let Some(finished) = current.take() {
                    self.take(finished)?;
                }
                *current = Some(Script::new(statement.line, &statement.words, beginning));
            } else if let Some(script) = current {
                script.add(statement, self.earlier.has_bare_fingerprints())?;
            } else {
                return Err(Error::input("This comes before any game.")
                    .hint(HOW_TO_OPEN)
                    .on_line(statement.line));
            }
        }
        Ok(())
    }

    fn take(&mut self, script: Script) -> Result<()> {
        if matches!(self.repeats, Repeats::AddAgain) {
            self.add(&script)?;
        } else if self.earlier.claim_same_lines(&script) {
            self.done.skipped += 1;
        } else if self.earlier.with_its_opening(&script).is_empty()
            && self.earlier.with_its_start(self.tx, &script)?.is_empty()
        {
            self.add(&script)?;
        } else {
            self.waiting.push(script);
        }
        Ok(())
    }

    fn add(&mut self, script: &Script) -> Result<SessionId> {
        let Played { session, remarks } = script.play(self.tx, &mut self.done.new_campers)?;
        let id = self.tx.add_session(&session.record, &session.outcome())?;
        for (line, text) in &script.notes {
            notes::add_note(self.tx, id, text).map_err(on_line(*line))?;
        }
        self.tx.mark_imported(&script.import_as(&session))?;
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
        for least in [Likeness::Same, Likeness::Grown, Likeness::Corrected] {
            for script in std::mem::take(&mut self.waiting) {
                match self.closest_version(&script)? {
                    Some(version) if version.likeness >= least => self.settle(&script, version)?,
                    _ => self.waiting.push(script),
                }
            }
        }
        for script in std::mem::take(&mut self.waiting) {
            self.add(&script)?;
        }
        Ok(())
    }

    fn closest_version(&mut self, script: &Script) -> Result<Option<Version>> {
        let by_opening = self.earlier.with_its_opening(script);
        let by_start = self.earlier.with_its_start(self.tx, script)?;
        let (mut closest, mut as_new): (Option<Version>, Option<Session>) = (None, None);
        for &id in by_opening.iter().chain(&by_start) {
            let Ok(stored) = Session::replay(record(self.tx, id)?) else {
                continue;
            };
            if !by_opening.contains(&id) {
                if as_new.is_none() {
                    as_new = Some(script.play(self.tx, &mut self.done.new_campers)?.session);
                }
                if !as_new
                    .as_ref()
                    .is_some_and(|new| similarity::open_alike(new, &stored))
                {
                    continue;
                }
            }
            let version = self.compare(script, id, stored)?;
            if version.likeness == Likeness::Same {
                return Ok(Some(version));
            }
            if closest
                .as_ref()
                .is_none_or(|closest| version.likeness > closest.likeness)
            {
                closest = Some(version);
            }
        }
        Ok(closest)
    }

    fn compare(&mut self, script: &Script, id: SessionId, stored: Session) -> Result<Version> {
        let import = self.earlier.imports_of(id).last();
        let (revision, changes) = (
            import.and_then(|import| import.revision),
            &stored.record.changes,
        );
        let mut version = Version {
            id,
            likeness: Likeness::Another,
            is_touched: match revision {
                Some(revision) => revision != changes.len(),
                // Adding to a log that has only entries in it writes over nothing.
                None => changes.len() != stored.lines.len(),
            },
            stored,
        };
        let Ok(Played { session: file, .. }) =
            script.play_as(self.tx, &version.stored, &mut self.done.new_campers)
        else {
            return Ok(version);
        };
        version.likeness = similarity::between(&version.stored, &file);
        if version.is_touched
            && let Some(revision) = revision
        {
            let mut as_imported = version.stored.record.clone();
            as_imported.changes.truncate(revision);
            version.likeness = version
                .likeness
                .max(similarity::between(&Session::replay(as_imported)?, &file));
        }
        if version.likeness == Likeness::Shorter {
            version.likeness = match import {
                // Its transcript was written while the game was still going on.
                None => Likeness::Same,
                Some(_) if similarity::is_slightly_shorter(&version.stored, &file) => {
                    Likeness::Corrected
                }
                Some(_) => Likeness::Another,
            };
        }
        // Format 1 did not keep whether the last entries were typed here.
        version.is_touched |=
            import.is_some() && revision.is_none() && version.likeness == Likeness::Corrected;
        Ok(version)
    }

    fn settle(&mut self, script: &Script, version: Version) -> Result<()> {
        let (old, line) = (version.id, script.line);
        self.earlier.claim(old);
        let may_replace = match self.repeats {
            Repeats::Replace => true,
            Repeats::ReplaceOnly(lines) => lines.contains(&line),
            Repeats::AddAgain | Repeats::Ask => false,
        };
        match version.likeness {
            Likeness::Same => self.update_notes_only(script, &version)?,
            _ if version.is_touched => {
                let new = self.add(script)?;
                if version.likeness == Likeness::Grown {
                    self.done.grown.push((old, new));
                }
                self.done.remarks.push(format!(
                    "Line {line} looks like session {old}, which has been changed here since its import and is left \
                     as it is. The file's version is session {new}: `delete` the one that is wrong."
                ));
            }
            Likeness::Grown => {
                self.retell(script, version)?;
                self.done.grown.push((old, old));
            }
            _ if may_replace => {
                for import in self.earlier.imports_of(old) {
                    self.tx.forget_import(import)?;
                }
                self.retell(script, version)?;
                self.done.replaced.push(old);
            }
            _ => {
                self.unsure.push(CorrectedCopy { line, session: old });
                let new = self.add(script)?;
                self.done.remarks.push(format!(
                    "Line {line} looks like a corrected copy of session {old}, and was added as session {new}. If they \
                     are one game, type `delete {old}`. Another time, --replace corrects the session instead."
                ));
            }
        }
        Ok(())
    }

    fn retell(&mut self, script: &Script, version: Version) -> Result<()> {
        let Played {
            session: file,
            remarks,
        } = script.play_as(self.tx, &version.stored, &mut self.done.new_campers)?;
        let before = version.stored.lines.len();
        let session = version.stored.retold_as(file)?;
        self.tx
            .save(version.id, &session.record, &session.outcome())?;
        self.update_notes(script, version.id)?;
        self.tx.mark_imported(&script.import_as(&session))?;
        self.done.entries += session.lines.len().saturating_sub(before);
        self.done.remarks.extend(remarks);
        if session.game.table().is_open() {
            self.done.left_open.push(version.id);
        }
        Ok(())
    }

    fn update_notes_only(&mut self, script: &Script, version: &Version) -> Result<()> {
        if self.update_notes(script, version.id)? {
            self.done.grown.push((version.id, version.id));
        } else {
            self.done.skipped += 1;
        }
        // The entries are as they were imported, so the revision that tells later changes stays.
        if let Some(last) = self.earlier.imports_of(version.id).last() {
            self.tx.forget_import(last)?;
            self.tx.mark_imported(&Import {
                revision: last.revision,
                ..script.import_as(&version.stored)
            })?;
        }
        Ok(())
    }

    /// Follows the file's notes, and leaves alone those added or deleted here. Says whether any changed.
    fn update_notes(&mut self, script: &Script, id: SessionId) -> Result<bool> {
        let imported = self
            .earlier
            .imports_of(id)
            .last()
            .map(|import| import.notes.clone())
            .unwrap_or_default();
        let (stored, mut has_changed) = (self.tx.notes(id)?, false);
        for note in &stored {
            if imported.has(&note.text) && script.notes.iter().all(|(_, text)| *text != note.text) {
                self.tx.delete_note(note)?;
                has_changed = true;
            }
        }
        for (line, text) in &script.notes {
            if !imported.has(text) && stored.iter().all(|note| note.text != *text) {
                notes::add_note(self.tx, id, text).map_err(on_line(*line))?;
                has_changed = true;
            }
        }
        Ok(has_changed)
    }
}

impl App {
    pub fn import(
        &mut self,
        statements: impl Iterator<Item = Result<Statement>>,
        repeats: &Repeats,
    ) -> Result<ImportOutcome> {
        let mut unsure = Vec::new();
        let imported = self.store.write_once(|tx| {
            let mut importer = Importer {
                tx,
                repeats,
                earlier: Earlier::of(tx)?,
                waiting: Vec::new(),
                unsure: Vec::new(),
                done: Imported::default(),
            };
            let mut last = None;
            let read = importer.read(statements, &mut last);
            // What was read is played even after a bad line, since it may have an earlier one.
            match last {
                Some(script) => importer.take(script)?,
                None if read.is_ok() => {
                    return Err(Error::input("There are no games in the file.").hint(HOW_TO_OPEN));
                }
                None => {}
            }
            importer.settle_the_waiting()?;
            read?;
            if matches!(repeats, Repeats::Ask) && !importer.unsure.is_empty() {
                unsure = importer.unsure;
                return Err(Error::refused("The counselor must be asked first."));
            }
            Ok(importer.done)
        });
        if unsure.is_empty() {
            imported.map(ImportOutcome::Done)
        } else {
            Ok(ImportOutcome::Unsure(unsure))
        }
    }
}
