//! The account of one sheet: who was found, which rows were passed over, and what was guessed.

use std::mem::discriminant;

use super::ListedCamper;
use crate::text::quoted;

#[derive(Debug, Default)]
pub struct Reading {
    /// Each with their row's number.
    pub children: Vec<(usize, ListedCamper)>,
    pub passed_over: Vec<(usize, String)>,
    pub guesses: Vec<Guess>,
    pub names_from: String,
    pub groups_from: Option<String>,
}

impl Reading {
    pub fn pass_over(&mut self, row: usize, reason: &str) {
        self.passed_over.push((row, reason.to_owned()));
    }

    /// Keeps the first of each kind.
    pub fn guess(&mut self, guess: Guess) {
        if !self
            .guesses
            .iter()
            .any(|made| discriminant(made) == discriminant(&guess))
        {
            self.guesses.push(guess);
        }
    }
}

/// Each has the first row, or the first heading, that it concerns.
#[derive(Clone, Debug)]
pub enum Guess {
    CabinLines(String),
    CabinColumns(String),
    CabinSheets(String),
    CabinLabels(String),
    SeveralOnALine(usize),
    SideBySide,
    FilledDown,
    NotFilledDown(usize),
    Ditto(usize),
    ErrorValue(usize),
    Remarks(usize),
    KeptLabel(usize),
    Nickname(usize),
    NotACamper(usize),
    Section(usize),
    SectionEnd(usize),
    UnknownStanding(usize),
    Title(usize),
    PerhapsAHeading(usize),
    Hidden(usize),
    Repeated(usize),
    Garbled(usize),
    OtherSheet(String),
}

impl Guess {
    pub fn sentence(&self) -> String {
        match self {
            Guess::CabinLines(name) => {
                format!("Lines such as {} were taken for cabins.", quoted(name))
            }
            Guess::CabinColumns(name) => {
                format!("Columns such as {} were taken for cabins.", quoted(name))
            }
            Guess::CabinSheets(name) => {
                format!("Sheets such as {} were taken for cabins.", quoted(name))
            }
            Guess::CabinLabels(name) => format!(
                "Words after names, such as {}, were taken for cabins.",
                quoted(name)
            ),
            Guess::SeveralOnALine(row) => {
                format!("Rows such as {row} were taken to name several children.")
            }
            Guess::SideBySide => "The columns were taken for lists side by side.".to_owned(),
            Guess::FilledDown => {
                "A cabin written once was given to the children below it.".to_owned()
            }
            Guess::NotFilledDown(row) => format!(
                "An empty cabin, as in row {row}, was taken for none, and not for the one above."
            ),
            Guess::Ditto(row) => {
                format!("A ditto, as in row {row}, was taken for the cabin above.")
            }
            Guess::ErrorValue(row) => {
                format!("A spreadsheet's error, as in row {row}, was taken for an empty cell.")
            }
            Guess::Remarks(row) => format!(
                "Words beside a name, as in row {row}, were taken for an age or a remark, and not kept."
            ),
            Guess::KeptLabel(row) => {
                format!("Words that tell two names apart, as in row {row}, were kept in the name.")
            }
            Guess::Nickname(row) => {
                format!("A name in brackets or quotes, as in row {row}, was taken for a nickname.")
            }
            Guess::NotACamper(row) => format!(
                "Words beside a name, as in row {row}, were taken to mean that it is no camper's."
            ),
            Guess::Section(row) => {
                format!("The names under row {row} were taken not to be campers.")
            }
            Guess::SectionEnd(row) => {
                format!("The campers were taken to start again at row {row}.")
            }
            Guess::UnknownStanding(row) => format!(
                "A role or a status that I do not know, as in row {row}, was taken for a camper's."
            ),
            Guess::Title(row) => format!("Row {row} was taken for a title or a note."),
            Guess::PerhapsAHeading(row) => {
                format!("Row {row} was taken for a child, though it could be a heading.")
            }
            Guess::Hidden(row) => format!("Hidden rows, such as row {row}, were left out."),
            Guess::Repeated(row) => format!(
                "A full name that comes again in one group, as in row {row}, was taken for the same child."
            ),
            Guess::Garbled(row) => format!(
                "Names such as the one in row {row} look garbled, as by a pipe or `>` in PowerShell, and were taken as they are."
            ),
            Guess::OtherSheet(name) => format!(
                "Sheets such as {} were taken not to list campers.",
                quoted(name)
            ),
        }
    }
}
