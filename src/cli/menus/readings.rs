//! Asking what several words are that fit nobody: a misspelling, one new child, or several children.

use super::choose::choose;
use super::picker::Row;
use super::step::Step;
use crate::app::LONGEST_NAME;
use crate::cli::command::Context;
use crate::input::tokens;
use crate::ui::Ui;
use crate::{names, text};

pub enum Reading {
    Camper(String),
    NewChild,
    /// As a command would read it, with a child for each name.
    AsTyped,
}

/// Commas, quotes or a "vs" settle it, and so does a roster with nobody to mistake it for.
pub fn choose_a_reading(
    context: &mut Context,
    typed: &str,
    roster: &[Row],
    may_be_several: bool,
) -> Step<Reading> {
    let words = tokens::split(typed);
    let is_a_list = names::has_commas(&words)
        || words.iter().any(|word| names::is_versus(word) || word.eq_ignore_ascii_case("and"));
    if roster.is_empty() || words.len() < 2 || words.len() > LONGEST_NAME || is_a_list {
        return Ok(Reading::AsTyped);
    }

    // `Ben Cleo` is no misspelling of Ben.
    let whole_names =
        roster.iter().map(|row| row.name.as_str()).filter(|name| !names::is_one_word(name));
    let mut readings = Vec::new();
    for name in names::close_to(typed, whole_names) {
        let row = roster.iter().find(|row| row.name == name);
        readings.extend(row.map(|row| (row.label.clone(), Reading::Camper(name.to_owned()))));
    }
    readings.push((format!("One new child, called {typed}"), Reading::NewChild));
    if may_be_several {
        let several = context.app.names_in(&Ui::default(), &words).unwrap_or(words);
        let label = format!("{} children: {}", several.len(), text::listed(&several, "and"));
        // One name means that its words fit a camper after all.
        if several.len() == 1 {
            return Ok(Reading::AsTyped);
        }
        readings.push((label, Reading::AsTyped));
    }
    if readings.len() == 1 {
        return Ok(Reading::AsTyped);
    }
    choose(context, &format!("Who is {}?", text::quoted(typed)), readings)
}
