//! `players remove`: taking a child's name out of the file.

use crate::app::campers::lookup::{Purpose, Search};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::question;
use crate::store::{Camper, Note, OtherFile, Tx};
use crate::{names, text};

/// What still names a camper who has been removed.
pub struct Removal {
    pub name: String,
    /// Each note with its number in its session: last first, so that deleting one shifts none of the rest.
    pub notes: Vec<(usize, Note)>,
    pub safety_copies: Vec<PathBuf>,
}

/// Whether a note may name a camper, by their name or their nickname.
pub fn mentions(note: &str, camper: &Camper) -> bool {
    has_name(note, &camper.name)
        || camper
            .nickname
            .as_ref()
            .is_some_and(|nickname| has_name(note, nickname))
}

/// Whether a note has the camper's first name in it, or any other part of their name but an initial.
fn has_name(note: &str, name: &str) -> bool {
    let words =
        |text: &str| -> Vec<String> { text::words(&names::loose(text)).map(Into::into).collect() };
    let (note_words, name_words) = (words(note), words(names::unlabelled(name)));
    let is_unspaced_script = !name.is_ascii() && text::width(name) > name.chars().count();
    (is_unspaced_script && note.contains(name))
        || name_words.iter().enumerate().any(|(place, word)| {
            (place == 0 || word.chars().count() > 2) && note_words.contains(word)
        })
}

/// A file that is not sound may hold the name anywhere.
fn may_hold(copy: &Path, camper: &Camper, uids: &[Uid]) -> bool {
    let holds = |tx: Tx| {
        Ok(tx.camper_named(&camper.name)?.is_some()
            || tx
                .campers()?
                .iter()
                .any(|theirs| uids.contains(&theirs.uid))
            || tx
                .all_notes()?
                .iter()
                .any(|note| mentions(&note.text, camper)))
    };
    OtherFile::open(copy)
        .and_then(|file| file.read(holds))
        .unwrap_or(true)
}

/// Words with no commas are one name, though each may be a camper's.
fn named(tx: Tx, words: &[String]) -> Result<Vec<Camper>> {
    let search = Search::of(Purpose::Erasing, None);
    let advise_commas = |error: Error| {
        if words.len() < 2
            || search
                .sure_ids(tx, words)
                .is_ok_and(|ids| ids.len() < words.len())
        {
            return error;
        }
        let command = CommandLine::new("players remove").word(words.join(", "));
        error.hint(format!(
            "For several children, put commas between them: `{command}`"
        ))
    };
    let mut campers = search
        .each(tx, &names::split_list(&[words.join(" ")]))
        .map_err(advise_commas)?;
    let mut met = HashSet::new();
    campers.retain(|camper| met.insert(camper.id));
    Ok(campers)
}

impl App {
    /// Removes all of them, or none.
    pub fn remove_players(&mut self, words: &[String]) -> Result<Vec<Removal>> {
        let (campers, notes, ids) = self.store.write(|tx| {
            let (campers, ids) = (named(tx, words)?, tx.camper_ids()?);
            let whose = text::listed(
                campers.iter().map(|camper| format!("{}'s", camper.name)),
                "and",
            );
            let names = if campers.len() == 1 { "name" } else { "names" };
            question::require_consent(&format!("Take {whose} {names} out of the file?"))?;
            for camper in &campers {
                tx.remove_camper(camper, None)?;
            }
            Ok((campers, tx.all_notes()?, ids))
        })?;
        self.store.wipe_free_space();
        // Otherwise only the store would know, and the child would come back if it were lost.
        self.store.keep_latest_copy();
        let by_session = notes.chunk_by(|one, other| one.session == other.session);
        let numbered: Vec<(usize, Note)> = by_session
            .flat_map(|notes| (1..).zip(notes.iter().cloned()))
            .collect();
        let removal = |camper: &Camper| {
            let theirs = ids.iter().filter(|(_, id)| **id == camper.id);
            let uids: Vec<Uid> = theirs.map(|(uid, _)| uid.clone()).collect();
            let mut safety_copies = self.store.files_beside();
            safety_copies.retain(|copy| may_hold(copy, camper, &uids));
            let notes = numbered
                .iter()
                .rev()
                .filter(|(_, note)| mentions(&note.text, camper));
            Removal {
                name: camper.name.clone(),
                notes: notes.cloned().collect(),
                safety_copies,
            }
        };
        Ok(campers.iter().map(removal).collect())
    }
}
