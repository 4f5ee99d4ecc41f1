//! Storing a transcript's games: all of them, or none, and none of them twice.

mod earlier;
mod similarity;
mod transcript_game;
mod versions;

use std::collections::HashMap;
use std::path::Path;

use earlier::Earlier;
pub use transcript_game::{FirstLine, ImportRemark, NumberedLine, TranscriptLine};
use transcript_game::{TranscriptGame, on_line};

use self::versions::{Sureness, Version, Versions};
use crate::app::play::notes;
use crate::app::{App, listing, record};
use crate::error::{Error, Result};
use crate::games::Slot;
use crate::ids::{SessionId, Uid};
use crate::message::Message;
use crate::session::Session;
use crate::store::{self, DecidingTx, Start};
use crate::ui::{Ui, YesOrNo};

const HOW_TO_OPEN: &str = "Open each game with a line such as `new pig Ana Ben`.";

#[derive(Debug, Default)]
pub struct Imported {
    pub sessions: Vec<SessionId>,
    pub left_open: Vec<SessionId>,
    pub entries: usize,
    pub skipped: usize,
    pub new_campers: Vec<String>,
    /// Those who were on the roster only for games that a correction has taken from them.
    pub left_the_roster: Vec<String>,
    /// Games that had more lines or other notes: the earlier session, and the one that has them
    /// now. Those are the same, unless the earlier one had been changed here.
    pub grown: Vec<(SessionId, SessionId)>,
    pub replaced: Vec<SessionId>,
    pub remarks: Vec<ImportRemark>,
}

/// What to do with a game that is here already, or may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repeats {
    /// Add every game.
    AddAgain,
    /// A possible copy replaces its session.
    Replace,
    /// A possible copy is another game.
    KeepBoth,
    /// Ask about each possible copy. With nobody to ask, nothing is stored.
    Ask,
}

struct Importer<'a> {
    tx: DecidingTx<'a>,
    ui: &'a Ui,
    repeats: Repeats,
    versions: Versions<'a>,
    /// A sentence for each possible copy that nobody could be asked about.
    unsettled: Vec<String>,
    /// The same, for each game that has been changed both here and in the file.
    changed_twice: Vec<String>,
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
                let game = TranscriptGame::new(
                    statement.line,
                    &statement.words,
                    statement.is_exact,
                    first_line,
                );
                *current = Some(game);
            } else if let Some(game) = current {
                game.add(statement, self.versions.earlier.has_bare_fingerprints())?;
            } else {
                let error = Error::input("This comes before any game.");
                return Err(error.hint(HOW_TO_OPEN).on_line(statement.line));
            }
        }
        Ok(())
    }

    fn take(&mut self, game: TranscriptGame) -> Result<()> {
        let earlier = &mut self.versions.earlier;
        if self.repeats == Repeats::AddAgain {
            self.add(&game)?;
        } else if let Some(mut import) = earlier.claim_same_lines(&game) {
            earlier.note_this_file_in(&mut import);
            import.day = game.day();
            self.tx.outside_the_operation().mark_imported(&import)?;
            self.done.skipped += 1;
        } else if earlier.is_empty() {
            self.add(&game)?;
        } else {
            self.waiting.push(game);
        }
        Ok(())
    }

    /// Records that a session came from this game, and from this file among others.
    fn mark_imported(
        &self,
        game: &TranscriptGame,
        id: SessionId,
        revision: Option<usize>,
    ) -> Result<()> {
        let earlier = &self.versions.earlier;
        let mut import = game.import_as(&self.tx.stored_header(id)?.uid, revision);
        if let Some(last) = earlier.imports_of(id).last() {
            import.files = last.files.clone();
            import.paths = last.paths.clone();
        }
        earlier.note_this_file_in(&mut import);
        self.tx.mark_imported(&import)
    }

    /// Comparing a game plays it, so even one that was not stored may have enrolled a child.
    fn drop_campers_with_no_game_left(&mut self) -> Result<()> {
        let mut dropped = self.tx.drop_campers_with_no_game_left()?;
        let never_here: Vec<String> =
            dropped.extract_if(.., |name| self.done.new_campers.contains(name)).collect();
        self.done.new_campers.retain(|name| !never_here.contains(name));
        self.done.left_the_roster = dropped;
        Ok(())
    }

    /// Counts a game whose entries have been stored. `before` is how many its session had.
    fn count(
        &mut self,
        game: &TranscriptGame,
        id: SessionId,
        session: &Session,
        before: usize,
    ) -> Result<()> {
        self.done.entries += session.lines.len().saturating_sub(before);
        if session.game.table().is_open() {
            self.done.left_open.push(id);
        }
        self.mark_imported(game, id, Some(session.record.changes.len()))
    }

    fn add(&mut self, game: &TranscriptGame) -> Result<SessionId> {
        let (mut session, remarks) = game.play(self.tx, self.ui, &mut self.done.new_campers)?;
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
        self.done.sessions.push(id);
        self.done.remarks.extend(remarks);
        self.count(game, id, &session, 0)?;
        Ok(id)
    }

    /// The certain matches are made first, so that a near copy takes no other game's session.
    fn settle_the_waiting(&mut self) -> Result<()> {
        for least in [Sureness::Certain, Sureness::Possible] {
            for game in std::mem::take(&mut self.waiting) {
                let new_campers = &mut self.done.new_campers;
                match self.versions.closest(&game, least, new_campers)? {
                    Some(version) => self.settle(&game, version)?,
                    None if least == Sureness::Certain => self.waiting.push(game),
                    None => {
                        self.add(&game)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn require_all_settled(&mut self) -> Result<()> {
        let (sentences, hint) = if !self.changed_twice.is_empty() {
            let hint = "Import the file at a terminal, and scorepad will ask which version to \
                        keep. Or, if the file's version is right, `delete` the session and import \
                        again. If they are two different games, add --keep-both.";
            (&mut self.changed_twice, hint)
        } else {
            (
                &mut self.unsettled,
                "Add --replace if it is the same game, or --keep-both if it is another.",
            )
        };
        if sentences.is_empty() {
            return Ok(());
        }
        let more = sentences.split_off(sentences.len().min(10)).len();
        if more > 0 {
            sentences.push(format!("There are {more} more like that."));
        }
        Err(Error::refused(sentences.join(" ")).typing_hint(hint))
    }

    fn settle(&mut self, game: &TranscriptGame, version: Version) -> Result<()> {
        self.versions.earlier.claim(version.id);
        let is_one_game = match (version.sureness, self.repeats) {
            (Sureness::Certain, _) | (_, Repeats::Replace) => Some(true),
            // That has a question of its own.
            (_, Repeats::Ask) if version.is_touched && !version.is_the_same() => Some(true),
            (_, Repeats::Ask) => self.ask_if_one_game(version.id, game.line)?,
            (_, Repeats::KeepBoth | Repeats::AddAgain) => Some(false),
        };
        match is_one_game {
            Some(true) => self.bring_up_to_date(game, &version)?,
            Some(false) => {
                self.add(game)?;
            }
            None => self.unsettled.push(format!(
                "The game on line {} may be a copy of session {}.",
                game.line, version.id
            )),
        }
        Ok(())
    }

    /// For a game that is another version of a session.
    fn bring_up_to_date(&mut self, game: &TranscriptGame, version: &Version) -> Result<()> {
        let old = version.id;
        if version.is_the_same() {
            self.update_notes_only(game, old)
        } else if version.is_touched {
            self.choose_between_two_changes(game, version)
        } else if version.is_corrected() {
            self.done.replaced.push(old);
            self.replace(game, version)
        } else {
            self.done.grown.push((old, old));
            self.replace_entries(game, old)
        }
    }

    /// For a game that has been changed both here and in the file. Only the counselor knows which
    /// is right.
    fn choose_between_two_changes(
        &mut self,
        game: &TranscriptGame,
        version: &Version,
    ) -> Result<()> {
        enum Stands {
            Session,
            File,
            Both,
        }
        let old = version.id;
        let doubt = format!(
            "The game on line {} differs from session {old}, and that session has been changed \
             here since it was imported.",
            game.line
        );
        let stands = if self.repeats == Repeats::KeepBoth {
            Stands::Both
        } else if self.ui.is_someone_there {
            let stored = Session::replay(record(*self.tx, old)?)?;
            let choices = vec![
                (
                    format!("As it was changed here: {}", stored.standing_in_words()),
                    Stands::Session,
                ),
                (format!("As the file has it: {}", version.in_words), Stands::File),
                ("Both, since they are two games".to_owned(), Stands::Both),
            ];
            self.ui.choose(
                &format!("{doubt} Which version do you want to keep?"),
                choices,
                Message::default(),
            )?
        } else {
            self.changed_twice.push(doubt);
            return Ok(());
        };
        match stands {
            Stands::Session => self.update_notes_only(game, old),
            Stands::File => {
                self.done.replaced.push(old);
                self.replace(game, version)
            }
            Stands::Both => {
                let new = self.add(game)?;
                if !version.is_corrected() {
                    self.done.grown.push((old, new));
                }
                self.done.remarks.push(ImportRemark::ChangedHere { line: game.line, old, new });
                Ok(())
            }
        }
    }

    fn ask_if_one_game(&self, id: SessionId, line: usize) -> Result<Option<bool>> {
        let session = listing(*self.tx, id)?.described();
        let question = format!(
            "{session}. The game on line {line} may be a copy of it. \
             Replace the session? If not, both are kept."
        );
        self.ui.ask(YesOrNo::new(question).if_stopped("That was no answer."))
    }

    /// The session keeps its number and its notes, unless it was set up another way.
    fn replace(&mut self, game: &TranscriptGame, version: &Version) -> Result<()> {
        let id = version.id;
        let stored = Session::replay(record(*self.tx, version.id)?)?;
        for import in self.versions.earlier.imports_of(id) {
            self.tx.forget_import(import)?;
        }
        if !version.is_one_table {
            let file = game.play(self.tx, self.ui, &mut self.done.new_campers)?.0;
            let old = &stored.record.participants;
            let new = &file.record.participants;
            let seats = 0..file.record.header.seats.min(old.len());
            let changed: Vec<_> =
                seats.filter(|&slot| old[slot].camper != new[slot].camper).collect();
            if !similarity::is_set_up_alike(&stored, &file)
                || changed.len() != similarity::other_children(&stored, &file)
            {
                self.tx.delete_session(id)?;
                self.add(game)?;
                return Ok(());
            }
            for slot in changed {
                self.tx.reseat(id, Slot(slot), &new[slot])?;
            }
        }
        if let Some(start) = game.start().filter(|_| !version.starts_alike) {
            self.tx.redate(id, Start { time: start, live: false })?;
        }
        self.replace_entries(game, id)
    }

    fn replace_entries(&mut self, game: &TranscriptGame, id: SessionId) -> Result<()> {
        let stored = Session::replay(record(*self.tx, id)?)?;
        let (file, remarks) =
            game.play_as(self.tx, self.ui, &stored, &mut self.done.new_campers)?;
        let before = stored.lines.len();
        let session = stored.with_entries_of(file)?;
        self.tx.replace_entries(id, &session)?;
        self.update_notes(game, id)?;
        self.done.remarks.extend(remarks);
        self.count(game, id, &session, before)
    }

    fn update_notes_only(&mut self, game: &TranscriptGame, id: SessionId) -> Result<()> {
        if self.update_notes(game, id)? {
            self.done.grown.push((id, id));
        } else {
            self.done.skipped += 1;
        }
        // The entries are as they were imported, so the revision that tells later changes stays.
        if let Some(last) = self.versions.earlier.imports_of(id).last() {
            self.mark_imported(game, id, last.revision)?;
            if last.fingerprint != game.fingerprint() {
                self.tx.forget_import(last)?;
            }
        }
        Ok(())
    }

    /// Follows the file's notes, and leaves alone those added or deleted here. Says whether any
    /// changed.
    fn update_notes(&mut self, game: &TranscriptGame, id: SessionId) -> Result<bool> {
        let import = self.versions.earlier.imports_of(id).last();
        let imported = import.map(|import| import.notes.clone()).unwrap_or_default();
        let stored = self.tx.notes(id)?;
        let mut has_changed = false;
        for note in &stored {
            if imported.has(&note.text) && game.notes.iter().all(|(_, text)| *text != note.text) {
                self.tx.delete_note(note)?;
                has_changed = true;
            }
        }
        for (line, text) in &game.notes {
            if !imported.has(text) && stored.iter().all(|note| note.text != *text) {
                notes::add_note(self.tx, self.tx.new_uid(), id, text).map_err(on_line(*line))?;
                has_changed = true;
            }
        }
        Ok(has_changed)
    }
}

impl App {
    pub fn import(
        &mut self,
        ui: &Ui,
        statements: impl Iterator<Item = Result<NumberedLine>>,
        file: &Path,
        repeats: Repeats,
    ) -> Result<Imported> {
        let job = |tx: DecidingTx| {
            let mut importer = Importer {
                tx,
                ui,
                repeats,
                versions: Versions {
                    tx,
                    ui,
                    earlier: Earlier::of(*tx, file)?,
                    replayed: HashMap::new(),
                },
                unsettled: Vec::new(),
                changed_twice: Vec::new(),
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
            importer.settle_the_waiting().and(read)?;
            importer.require_all_settled()?;
            importer.drop_campers_with_no_game_left()?;
            Ok(importer.done)
        };
        let done = self.store.write_once(|tx| tx.operation("import", job))?;
        self.store.keep_latest_copy_if_old();
        Ok(done)
    }
}
