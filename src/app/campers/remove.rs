//! `players remove`: taking a child's name out of the file.

use crate::app::App;
use crate::app::campers::lookup::{Purpose, Search};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::store::{Note, Seats, Tx};
use crate::{names, question, text};

pub struct Removal {
    pub name: String,
    /// Those that named them.
    pub notes: Vec<Note>,
}

/// Each child's name, and every id that they have. Words with no commas are one name, though each
/// may be a camper's.
fn named(tx: Tx, words: &[String]) -> Result<Vec<(String, Vec<Uid>)>> {
    let search = Search::of(Purpose::Erasing, None);
    let advise_commas = |error: Error| {
        let known = search.sure_ids(tx, words).unwrap_or_default();
        if words.len() < 2 || known.len() < words.len() {
            return error;
        }
        let command = CommandLine::new("players remove").word(words.join(", "));
        error.hint(format!("For several children, put commas between them: `{command}`"))
    };
    let mut children = Vec::new();
    let mut on_the_roster = Vec::new();
    for name in names::split_list(&[words.join(" ")]) {
        let hidden = tx.hidden_campers(&name)?;
        if hidden.is_empty() || tx.camper_named(&name)?.is_some() {
            on_the_roster.push(name);
        } else {
            children.push((name, hidden));
        }
    }
    if children.is_empty() || !on_the_roster.is_empty() {
        for camper in search.each(tx, &on_the_roster).map_err(advise_commas)? {
            if children.iter().all(|(name, _)| *name != camper.name) {
                let mut uids = tx.hidden_campers(&camper.name)?;
                uids.extend(camper.uids().cloned());
                children.push((camper.name, uids));
            }
        }
    }
    Ok(children)
}

fn ask_first(removals: &[Removal]) -> Result<()> {
    let notes = removals.iter().flat_map(|removal| &removal.notes);
    let line = |Note { session, text, .. }: &Note| {
        format!("This note in session {session} will go: \"{text}\"\n")
    };
    let notes: String = notes.map(line).collect();
    let whose = text::listed(removals.iter().map(|removal| format!("{}'s", removal.name)), "and");
    let names = if removals.len() == 1 { "name" } else { "names" };
    question::require_consent(&format!(
        "{notes}A new safety copy will take the place of the old ones, and of any set-aside files.\nTake {whose} {names} out of the file?"
    ))
}

impl App {
    /// Removes all of them, or none.
    pub fn remove_players(&mut self, words: &[String]) -> Result<Vec<Removal>> {
        if !self.store.copies_ahead()?.is_empty() {
            return Err(Error::refused("Removing a child deletes the safety copies, and one of them holds something that the file lacks.")
                .hint("Type `restore` first."));
        }
        self.store.write(|tx| {
            let mut removals = Vec::new();
            for (name, uids) in named(tx, words)? {
                let notes = tx.remove_campers(&uids)?.notes;
                removals.push(Removal { name, notes });
            }
            ask_first(&removals)?;
            tx.settle(Seats::All)?;
            Ok(removals)
        })
    }
}
