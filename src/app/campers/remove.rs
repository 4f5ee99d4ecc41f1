//! `players remove`: taking a child's name out of the file.

use crate::advice::Advice;
use crate::app::App;
use crate::app::campers::lookup::{Purpose, Search};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::store::{Note, Tx};
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::{names, text};

pub struct Removal {
    pub name: String,
    /// Those that named them.
    pub notes: Vec<Note>,
}

/// Each child's name, and every id that they have. Words with no commas are one name, though each
/// may be a camper's.
fn named(tx: Tx, ui: &Ui, words: &[String]) -> Result<Vec<(String, Vec<Uid>)>> {
    let search = Search::of(ui, Purpose::Erasing, None);
    let advise_commas = |error: Error| {
        let known = search.sure_ids(tx, words).unwrap_or_default();
        if words.len() < 2 || known.len() < words.len() {
            return error;
        }
        let command = CommandLine::new("players remove").word(words.join(", "));
        error.hint(Advice::ending("For several children, put commas between them:", command))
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

fn ask_first(ui: &Ui, removals: &[Removal]) -> Result<()> {
    let mut lines = Vec::new();
    for note in removals.iter().flat_map(|removal| &removal.notes) {
        lines.push(format!("This note in session {} will go: \"{}\"", note.session, note.text));
    }
    let copies =
        "A new safety copy will take the place of the old ones, and of any set-aside files.";
    lines.push(copies.to_owned());
    let whose = text::listed(removals.iter().map(|removal| format!("{}'s", removal.name)), "and");
    let names = if removals.len() == 1 { "name" } else { "names" };
    lines.push(format!("Take {whose} {names} out of the file? This cannot be undone."));
    ui.confirm(YesOrNo::new(lines.join("\n")), Unattended::Refuse)
}

impl App {
    /// Removes all of them, or none.
    pub fn remove_players(&mut self, ui: &Ui, words: &[String]) -> Result<Vec<Removal>> {
        if !self.store.copies_ahead()?.is_empty() {
            let error = "Removing a child deletes the safety copies, and one of them holds \
                         something that the file lacks.";
            return Err(Error::refused(error).hint(Advice::step("restore", "first")));
        }
        self.store.write(|tx| {
            let mut removals = Vec::new();
            for (name, uids) in named(tx, ui, words)? {
                let notes = tx.remove_campers(&uids)?.notes;
                removals.push(Removal { name, notes });
            }
            ask_first(ui, &removals)?;
            Ok(removals)
        })
    }
}
