//! Going down a list: each line gives a child or a heading, or is passed over with a reason.

use std::collections::{BTreeMap, HashSet};

use super::grid::Row;
use super::name_cell::NameCell;
use super::signs::{A_DATE, A_TITLE, Sign};
use super::vocabulary::ONE_ADULT;
use crate::error::{Error, Result};
use crate::names;

/// What a row is, judged by itself.
pub enum Entry {
    Header,
    Sign(Sign),
    Child(Found),
    /// Refuses the file, unless the row is left out anyway.
    Fault(Error),
}

#[derive(Debug, Default)]
pub struct Found {
    pub row: usize,
    pub person: NameCell,
    pub group: Group,
    /// Ages and ids, which tell two children of one name apart.
    pub particulars: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Group {
    /// That of the heading above, if there is one.
    #[default]
    Unstated,
    Unassigned,
    InItsCell(String),
    OfAHeading(String),
}

/// Every kind of guess that a reading can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guess {
    Cabins,
    FilledDown,
    Remarks,
    Nickname,
    Garbled,
}

impl Guess {
    pub fn sentence(self, row: usize) -> String {
        match self {
            Guess::Cabins => format!("Words such as those in row {row} were taken for cabins."),
            Guess::FilledDown => format!(
                "A cabin written once, as in row {row}, was given to the children below it."
            ),
            Guess::Remarks => format!(
                "Words beside a name or a cabin, as in row {row}, were taken for an age or a remark, and not kept."
            ),
            Guess::Nickname => {
                format!("A name in brackets or quotes, as in row {row}, was taken for a nickname.")
            }
            Guess::Garbled => format!(
                "Names such as the one in row {row} look garbled, as by a pipe or `>` in PowerShell, and were taken as they are."
            ),
        }
    }
}

/// The account of one sheet.
#[derive(Debug, Default)]
pub struct Reading {
    pub found: Vec<Found>,
    pub passed_over: Vec<(usize, String)>,
    /// Each with the first row that it concerns.
    pub guesses: BTreeMap<Guess, usize>,
    pub names_from: String,
    pub groups_from: Option<String>,
    pub unused_headings: Vec<String>,
}

/// The rows under "Staff" or "Waiting list".
struct Section {
    reason: &'static str,
    has_rows: bool,
    /// It came before the children, so a gap ends it, unless a heading for them is to come.
    is_leading: bool,
    is_for_one: bool,
}

impl Reading {
    pub fn pass_over(&mut self, row: usize, reason: &str) {
        self.passed_over.push((row, reason.to_owned()));
    }

    pub fn guess(&mut self, guess: Guess, row: usize) {
        self.guesses.entry(guess).or_insert(row);
    }

    pub fn follow(&mut self, entries: Vec<(&Row, Entry)>) -> Result<()> {
        let is_for_campers = |(_, entry): &(_, Entry)| matches!(entry, Entry::Sign(Sign::Campers));
        let last_for_campers = entries.iter().rposition(is_for_campers);
        let mut section = None::<Section>;
        let mut cabins = HashSet::new();
        let mut heading = None;
        let mut empty_headings = Vec::new();
        let mut is_heading_used = false;
        let mut has_a_header = false;
        for (place, (row, entry)) in entries.into_iter().enumerate() {
            let is_over = |section: &mut Section| match &entry {
                Entry::Sign(Sign::Campers | Sign::NoCabin | Sign::LeftOut(_)) => true,
                // A waiting list may name the cabins again.
                Entry::Sign(Sign::Cabin { name, .. }) => {
                    section.has_rows && !cabins.contains(&names::key(name))
                }
                Entry::Sign(Sign::Aside(_)) => false,
                _ if !section.has_rows || last_for_campers > Some(place) => false,
                Entry::Header => section.is_leading,
                _ => section.is_for_one || (section.is_leading && row.after_gap),
            };
            section.take_if(is_over);
            match (entry, &mut section) {
                (Entry::Sign(Sign::Aside(reason)), _) => {
                    // A cabin that a spreadsheet made a date of is refused once a child comes under it.
                    if reason == A_DATE && heading.is_some() {
                        heading = Some(row.first().to_owned());
                    }
                    self.pass_over(row.number, reason);
                }
                (entry, Some(section)) => {
                    section.has_rows |= matches!(entry, Entry::Child(_) | Entry::Fault(_));
                    self.pass_over(row.number, section.reason);
                }
                (Entry::Fault(error), _) => return Err(error),
                (Entry::Header, _) if has_a_header => {
                    self.pass_over(row.number, "the header again")
                }
                (Entry::Header, _) => has_a_header = true,
                (Entry::Sign(Sign::Cabin { name, is_a_guess }), _) => {
                    if is_a_guess {
                        self.guess(Guess::Cabins, row.number);
                    }
                    cabins.insert(names::key(&name));
                    empty_headings.push(row.number);
                    (heading, is_heading_used) = (Some(name), false);
                }
                (Entry::Sign(Sign::LeftOut(reason)), _) => {
                    let is_for_one = ONE_ADULT.matches(row.first());
                    section = Some(Section {
                        reason,
                        has_rows: false,
                        is_leading: !is_heading_used,
                        is_for_one,
                    });
                    self.pass_over(row.number, reason);
                }
                (Entry::Sign(sign), _) => {
                    heading.take_if(|_| sign == Sign::NoCabin);
                    self.pass_over(row.number, A_TITLE);
                }
                (Entry::Child(mut found), _) => {
                    if let (Group::Unstated, Some(name)) = (&found.group, &heading) {
                        found.group = Group::OfAHeading(name.clone());
                        self.groups_from.get_or_insert("the headings above them".into());
                    }
                    if !std::mem::replace(&mut is_heading_used, true) {
                        empty_headings.pop();
                    }
                    found.row = row.number;
                    self.found.push(found);
                }
            }
        }
        for row in empty_headings {
            self.pass_over(row, "a heading with no campers under it");
        }
        Ok(())
    }
}
