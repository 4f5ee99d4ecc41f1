//! `merge` and `sync`: taking in another laptop's file, and saying what came of it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::app::campers::possible_duplicates;
use crate::app::in_words::Describer;
use crate::app::{App, PossibleDuplicate};
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Result};
use crate::ids::{SessionId, Uid};
use crate::question::{self};
use crate::store::{Camper, Decision, Field, FileState, OtherFile, Source, TakenIn, Tx};
use crate::{names, text};

/// The name of the file for `sync`, where only a folder is given.
const USUAL_NAME: &str = "scorepad-sync.db";

const OF_AN_OLYMPICS: [Field; 8] = {
    use Field::*;
    [Olympics, Event, Deal, Deleted, Ended, Final, Medals, Withdrawn]
};

/// These are the keys of the JSON. Sessions are given by their numbers in this file.
#[derive(Default, Serialize)]
pub struct Merged {
    pub added: Vec<SessionId>,
    pub continued: Vec<SessionId>,
    pub diverged: Vec<SessionId>,
    pub unchanged: usize,
    pub deleted_here: usize,
    pub notes: usize,
    pub notes_held_back: usize,
    pub split_campers: Vec<SessionId>,
    pub not_replayed: Vec<SessionId>,
    pub imported_twice: Vec<SessionId>,
    pub described_differently: Vec<String>,
    pub matched_by_name: Vec<String>,
    pub new_campers: Vec<String>,
    pub learned: Vec<String>,
    pub removed_there: Vec<String>,
    pub doubts: Vec<PossibleDuplicate>,
    pub seated_differently: Vec<SessionId>,
    pub olympics: Vec<String>,
    pub dealt_twice: Vec<String>,
    pub awarded_twice: Vec<String>,
    pub held_back: usize,
    pub deleted: Vec<SessionId>,
    pub removed: usize,
    pub conflicts: Vec<String>,
    #[serde(skip)]
    pub removed_names: Vec<String>,

    /// Whether a removal has erased anything that this file had.
    #[serde(skip)]
    pub has_erased: bool,
}

#[derive(Serialize)]
pub struct Synced {
    #[serde(flatten)]
    pub merged: Merged,
    #[serde(skip)]
    pub file: PathBuf,
    pub dry_run: bool,
    /// The file as it was read. `None` if it is new.
    #[serde(skip)]
    pub seen: Option<FileState>,
}

/// What showed before the other file came in.
struct Before {
    sessions: Vec<(SessionId, Uid)>,
    campers: Vec<Camper>,
    passed_over: HashSet<Uid>,
    against_a_link: Vec<SessionId>,
}

impl Merged {
    fn note_sessions(&mut self, tx: Tx, before: &Before, taken: &TakenIn) -> Result<()> {
        let was: Vec<_> = before.sessions.iter().map(|(id, _)| *id).collect();
        let now = tx.session_ids()?;
        let less = |ids: &[SessionId], others: &[SessionId]| {
            let mut ids = ids.to_vec();
            ids.retain(|id| others.binary_search(id).is_err());
            ids
        };
        (self.added, self.deleted) = (less(&now, &was), less(&was, &now));
        self.continued = less(&taken.continued, &self.added);
        self.continued.retain(|id| now.binary_search(id).is_ok());
        for &(id, is_theirs) in &taken.diverged {
            self.diverged.push(id);
            let whose = if is_theirs { "the other" } else { "this" };
            self.conflicts.push(format!("Two laptops played on in session {id}, and {whose} laptop's version stands. `log {id} --undone` shows both."));
        }
        let mut played_on = taken.continued.clone();
        played_on.retain(|id| self.added.contains(id));
        for Decision { key, new, .. } in &taken.learned {
            if key.field == Field::DeletedLog && *new == true {
                let id = tx.session_with_uid(&key.subject)?;
                played_on.extend(id.filter(|id| now.binary_search(id).is_ok()));
            }
        }
        self.conflicts.extend(played_on.iter().map(|id| format!("Session {id} was deleted on one laptop and carried on with on another, so it stays.")));
        self.split_campers = tx.sessions_against_a_link()?;
        self.split_campers.retain(|id| !before.against_a_link.contains(id));
        self.conflicts.extend(self.split_campers.iter().map(|id| {
            format!(
                "Two campers who were made one child both played in session {id}, so they stay two."
            )
        }));
        if !self.added.is_empty() {
            let mut imports = tx.imports()?;
            let had: HashSet<&Uid> = before.sessions.iter().map(|(_, uid)| uid).collect();
            let ours = imports.extract_if(.., |import| had.contains(&import.session));
            let ours: HashSet<String> = ours.map(|import| import.fingerprint).collect();
            for import in imports.iter().filter(|import| ours.contains(&import.fingerprint)) {
                self.imported_twice.extend(tx.session_with_uid(&import.session)?);
            }
            self.imported_twice.retain(|id| self.added.binary_search(id).is_ok());
            self.imported_twice.sort();
        }
        Ok(())
    }

    fn note_decisions(&mut self, tx: Tx, before: &Before, taken: &TakenIn) -> Result<()> {
        let describer = Describer::of(tx)?;
        let mut old_names: HashMap<&Uid, &String> = HashMap::new();
        for camper in &before.campers {
            old_names.extend(camper.uids().map(|uid| (uid, &camper.name)));
            if taken.held_back.contains(&camper.uid) {
                self.removed_there.push(camper.name.clone());
            }
        }
        for camper in tx.campers()? {
            let name = &camper.name;
            let old_name = camper.uids().find_map(|uid| old_names.get(uid));
            let own: String = tx.get(Field::Name.of(&camper.uid))?.unwrap_or_default();
            let is_labelled = *name != own && names::unlabelled(name) == names::unlabelled(&own);
            if is_labelled && old_name != Some(&name) {
                let said = format!("Two children are called {own}, so one is now {name}.");
                self.conflicts.push(said);
            }
            self.new_campers.extend(old_name.is_none().then_some(camper.name));
        }
        let mut known: HashSet<&Uid> = old_names.into_keys().collect();
        known.extend(before.sessions.iter().map(|(_, uid)| uid));
        let mut of_the_camp = Vec::new();
        let mut of_an_olympics = Vec::new();
        for decision @ Decision { key, .. } in &taken.learned {
            let is_a_new_joiner = key.field == Field::Joiner && decision.old.is_null();
            let is_news =
                key.field == Field::CampName || (known.contains(&key.subject) && !is_a_new_joiner);
            let is_a_note =
                key.field == Field::Deleted && tx.note_with_uid(&key.subject)?.is_some();
            match key.field {
                Field::Deal if decision.new["event"].is_null() => {}
                field if OF_AN_OLYMPICS.contains(&field) && !is_a_note => {
                    of_an_olympics.push(decision)
                }
                _ if is_news || is_a_note => of_the_camp.push(decision),
                _ => {}
            }
        }
        self.learned = describer.all(of_the_camp, "Added")?;
        self.olympics = describer.all(of_an_olympics, "Added")?;
        for (decision @ Decision { key, .. }, is_a_tie) in &taken.kept {
            let subject = describer.subject(&key.subject)?;
            match key.field {
                Field::Seats | Field::Joiner if !tx.is_imported_twice(&key.subject)? => {
                    self.seated_differently.extend(tx.session_with_uid(&key.subject)?)
                }
                Field::Medals => self.awarded_twice.push(subject.clone()),
                Field::Name | Field::Group | Field::Nickname => {
                    let theirs = decision.old.as_str().unwrap_or("none");
                    self.described_differently.push(format!("{subject} ({theirs} there)"))
                }
                _ => {}
            }
            if *is_a_tie {
                self.conflicts.push(format!("The two files differ on {subject}, and neither change is the later, so this laptop's stands."));
            }
        }
        let mut passed_over = tx.passed_over()?;
        passed_over.retain(|(_, session)| !before.passed_over.contains(session));
        for (deal, session) in &passed_over {
            // One with no entry goes with its deal, and nobody deleted it.
            let id = tx.session_with_uid(session)?;
            self.deleted.retain(|deleted| Some(*deleted) != id);
            self.dealt_twice.push(describer.subject(&deal.uid)?);
        }
        self.dealt_twice.dedup();
        self.conflicts.extend(self.dealt_twice.iter().map(|round| format!("Two laptops dealt {round}. The deal that was played in stands, or else the later, and the other's games are ordinary ones.")));
        self.conflicts.dedup();
        Ok(())
    }
}

/// Also says whether the two files look like two camps': both have games, and they share no camper.
fn take_in(tx: Tx, other: &OtherFile, source: Source) -> Result<(Merged, bool)> {
    let before = Before {
        sessions: tx.session_uids()?,
        campers: tx.campers()?,
        passed_over: tx.passed_over()?.into_iter().map(|pair| pair.1).collect(),
        against_a_link: tx.sessions_against_a_link()?,
    };
    let taken = tx.take_in(other.tx(), source)?;
    let is_erased = |camper: &&Camper| taken.erased.campers.contains(&camper.uid);
    let erased = before.campers.iter().filter(is_erased);
    let removed_names: Vec<_> = erased.map(|camper| camper.name.clone()).collect();
    let mut done = Merged {
        unchanged: taken.unchanged,
        deleted_here: taken.deleted_here,
        notes: taken.notes,
        notes_held_back: taken.notes_held_back,
        not_replayed: taken.not_replayed.clone(),
        matched_by_name: taken.matched_by_name.clone(),
        held_back: taken.held_back.len(),
        removed: removed_names.len(),
        removed_names,

        has_erased: !taken.erased.campers.is_empty() || !taken.erased.notes.is_empty(),
        ..Merged::default()
    };
    done.note_sessions(tx, &before, &taken)?;
    done.note_decisions(tx, &before, &taken)?;
    // Their names may have been given a label.
    let now = tx.campers_by_uid()?;
    let [ours, theirs] = [&taken.only_here, &taken.only_there].map(|campers| {
        campers.iter().filter_map(|camper| now.get(&camper.uid).cloned()).collect::<Vec<_>>()
    });
    done.doubts = possible_duplicates::between(&ours, &theirs);
    let are_strangers =
        !taken.shares_a_camper && !before.sessions.is_empty() && !done.added.is_empty();
    Ok((done, are_strangers))
}

const STRANGERS: &str = "The two files both have games, and share no camper. The other may be another camp's, or last summer's.";

fn sync(tx: Tx, other: &OtherFile, asks: bool) -> Result<Merged> {
    let (done, are_strangers) = take_in(tx, other, Source::Sync)?;
    let mut warnings = Vec::new();
    if are_strangers {
        warnings.push(STRANGERS.to_owned());
    }
    for &id in &done.deleted {
        let session = tx.stored_listing(id)?.map(|listing| listing.described());
        warnings.extend(session.map(|described| {
            format!("Another laptop deleted this, so it will go here too. {described}.")
        }));
    }
    if !done.removed_names.is_empty() {
        warnings.push(format!("Another laptop removed {} for good. The name, and the notes that have it, will be erased here too.", text::listed(&done.removed_names, "and")));
    }
    if asks && !warnings.is_empty() {
        question::require_yes(&format!("{}\nGo ahead?", warnings.join("\n")))?;
    }
    Ok(done)
}

fn made_by_sync(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut shared: Vec<_> = files.map(|file| file.path()).collect();
    shared
        .retain(|path| path.extension() == Some("db".as_ref()) && OtherFile::is_made_by_sync(path));
    shared.sort();
    shared
}

fn shared_file_in(folder: &Path) -> Result<PathBuf> {
    let mut files = made_by_sync(folder);
    if files.len() < 2 {
        return Ok(files.pop().unwrap_or(folder.join(USUAL_NAME)));
    }
    let reading = |file: PathBuf| {
        let command = CommandLine::new("sync").path(&file);
        (file.display().to_string(), format!("`{command}`"), file)
    };
    let question = "That folder has several files for `sync`. Which do the other laptops use?";
    question::choose(question, files.into_iter().map(reading).collect())
}

impl App {
    fn open_other(&self, path: &Path) -> Result<OtherFile> {
        if self.store.is_at(path) {
            return Err(Error::input("That is this store's own file.")
                .hint("Name another laptop's file, or a backup."));
        }
        OtherFile::open(path)
    }

    pub fn merge(&mut self, path: &Path) -> Result<Merged> {
        let other = self.open_other(path)?;
        self.store.write_once(|tx| {
            let (done, are_strangers) = take_in(tx, &other, Source::Merge)?;
            if are_strangers {
                question::stop_if_declined(
                    &format!("{STRANGERS}\nMerge it?"),
                    "Nothing was changed.",
                )?;
            }
            Ok(done)
        })
    }

    pub fn remembered_sync_file(&mut self) -> Result<Option<PathBuf>> {
        self.store.read(|tx| tx.setting("sync"))
    }

    fn file_to_sync(&mut self, named: Option<&Path>) -> Result<PathBuf> {
        let file = match (named, self.remembered_sync_file()?) {
            (Some(folder), _) if folder.is_dir() => shared_file_in(folder)?,
            (Some(file), _) => file.to_owned(),
            (None, Some(file)) if file.exists() => file,
            (None, Some(file)) => {
                let hint =
                    "Put in the USB stick, and type `sync` again. If the file has moved, name it.";
                return Err(Error::input(format!("{} is not there.", file.display())).hint(hint));
            }
            (None, None) => {
                let hint =
                    "Name a file on a USB stick or in a shared folder, as in `sync E:/camp.db`.";
                return Err(Error::input("No file is remembered for `sync`.").hint(hint));
            }
        };
        Ok(std::path::absolute(&file).unwrap_or(file))
    }

    fn open_to_sync(&mut self, file: &Path) -> Result<OtherFile> {
        let [sync, merge] =
            ["sync", "merge"].map(|command| CommandLine::new(command).path(file).in_shell());
        let hint = match self.remembered_sync_file()? {
            Some(it) if it == file => {
                format!("Delete it, and type `{sync}`. The laptops have all that it had.")
            }
            _ => "Name the file that the other laptops sync with, or a new one.".to_owned(),
        };
        let other = match self.open_other(file) {
            Err(error) if !error.is(Cause::NewerFormat) => return Err(error.hint(hint)),
            other => other?,
        };
        if !other.read(|tx| tx.setting("made by sync"))? {
            let file = file.display();
            let error = format!(
                "{file} is a backup or a laptop's own file, and `sync` would write over it."
            );
            let hint = format!("To take in what it has, type `{merge}`. To sync, name a new file.");
            return Err(Error::input(error).hint(hint));
        }
        Ok(other)
    }

    /// The first half of `sync`. [`App::finish_sync`] writes the file.
    pub fn start_sync(&mut self, named: Option<&Path>, dry_run: bool) -> Result<Synced> {
        let file = self.file_to_sync(named)?;
        let seen = FileState::of(&file);
        let mut merged = Merged::default();
        if file.exists() || self.store.is_at(&file) {
            let other = self.open_to_sync(&file)?;
            merged = match dry_run {
                true => self.store.rehearse(|tx| sync(tx, &other, false))?,
                false => self.store.write_once(|tx| sync(tx, &other, true))?,
            };
        } else if let Some(other) = made_by_sync(file.parent().unwrap_or(&file)).pop() {
            let other = other.display();
            let question = format!(
                "{other} is there already, and laptops that sync with different files never agree. Make another?"
            );
            question::stop_if_declined(&question, "Nothing was changed.")?;
        }
        Ok(Synced { merged, file, dry_run, seen })
    }

    pub fn finish_sync(&mut self, Synced { file, seen, .. }: &Synced) -> Result<()> {
        if seen.is_none() {
            // A new store is made, or an old one upgraded.
            self.store.write(|_| Ok(()))?;
        }
        self.store.write_for_sync(file, *seen)?;
        self.store.write(|tx| tx.set_setting("sync", file.to_str()))
    }
}
