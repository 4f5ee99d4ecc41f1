//! `players remove`: taking a child's name out of the file.

use crate::advice::Advice;
use crate::app::App;
use crate::app::campers::lookup::{Purpose, Search};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::store::{Erased, Note, Tx};
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::{names, text};

pub struct Removal {
    pub name: String,
    /// Those that named them.
    pub erased_notes: Vec<Note>,
    /// Those that the counselor kept, or that may be about another camper.
    pub notes_left: Vec<Note>,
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

/// A line of a question for each thing that goes with a removed child.
pub fn what_goes_too(ui: &Ui, erased: &Erased) -> Vec<String> {
    let mut lines = Vec::new();
    for (note, _) in &erased.naming {
        lines.push(format!("This note in session {} will go: \"{}\"", note.session, note.text));
    }
    if ui.is_someone_there && !lines.is_empty() {
        lines.push("If you go ahead, you can still choose to keep any note.".to_owned());
    }
    for (old, new) in &erased.renamed {
        lines.push(format!("\"{old}\" has the name in it, so it will be renamed \"{new}\"."));
    }
    lines
}

/// For after the removal itself has been agreed to.
pub fn notes_to_erase(ui: &Ui, erased: &Erased) -> Result<Vec<Note>> {
    let mut going = all_but_those_kept(ui, erased.notes_that_name_them())?;
    if ui.assumes_yes {
        return Ok(going);
    }
    for (note, _) in &erased.perhaps_naming {
        let question = format!(
            "This note in session {} may be about the removed child: \"{}\"\nErase it too?",
            note.session, note.text
        );
        if !going.contains(note) && ui.ask(YesOrNo::new(question))? == Some(true) {
            going.push(note.clone());
        }
    }
    Ok(going)
}

/// At a terminal the counselor can keep any of the notes.
fn all_but_those_kept(ui: &Ui, notes: Vec<Note>) -> Result<Vec<Note>> {
    let agrees = |question: String| -> Result<bool> {
        Ok(ui.assumes_yes || ui.ask(YesOrNo::new(question).enter_means_yes(true))? != Some(false))
    };
    if notes.len() > 1
        && agrees(format!("Erase all {} of those notes? If not, you can keep some.", notes.len()))?
    {
        return Ok(notes);
    }
    let mut going = Vec::new();
    for note in notes {
        if agrees(format!("Erase \"{}\" from session {}?", note.text, note.session))? {
            going.push(note);
        }
    }
    Ok(going)
}

fn ask_first(ui: &Ui, names: &[String], erased: &Erased) -> Result<()> {
    let mut lines = what_goes_too(ui, erased);
    let copies = "The old safety copies will be deleted, and so will any file that `restore` put \
                  aside. A new safety copy will be made.";
    lines.push(copies.to_owned());
    let whose = text::listed(names.iter().map(|name| format!("{name}'s")), "and");
    let noun = if names.len() == 1 { "name" } else { "names" };
    lines.push(format!("Take {whose} {noun} out of the file? This cannot be undone."));
    ui.confirm(YesOrNo::new(lines.join("\n")), Unattended::Refuse)
}

fn remove(tx: Tx, ui: &Ui, words: &[String]) -> Result<Vec<Removal>> {
    let (names, children): (Vec<String>, Vec<Vec<Uid>>) = named(tx, ui, words)?.into_iter().unzip();
    let erased = tx.remove_campers(&children)?;
    ask_first(ui, &names, &erased)?;
    let going = notes_to_erase(ui, &erased)?;
    tx.erase_notes(&going)?;

    let showing = tx.undeleted_notes()?;
    let removal = |(name, uids): (String, Vec<Uid>)| {
        let all = erased.naming.iter().chain(&erased.perhaps_naming);
        let theirs = all.filter(|(_, child)| uids.contains(child)).map(|(note, _)| note.clone());
        let (erased_notes, mut notes_left): (Vec<_>, Vec<_>) =
            theirs.partition(|note| going.contains(note));
        notes_left.retain(|note| showing.contains(note));
        Removal { name, erased_notes, notes_left }
    };
    Ok(names.into_iter().zip(children).map(removal).collect())
}

impl App {
    /// Removes all of them, or none.
    pub fn remove_players(&mut self, ui: &Ui, words: &[String]) -> Result<Vec<Removal>> {
        if !self.store.copies_ahead()?.is_empty() {
            let error = "Removing a child deletes the safety copies, and one of them holds \
                         something that the file lacks.";
            return Err(Error::refused(error).hint(Advice::step("restore", "first")));
        }
        self.store.write(|tx| remove(tx, ui, words))
    }
}
