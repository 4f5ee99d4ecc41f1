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

impl Group {
    /// The cabin as it was written, if there is one.
    pub fn cell(&self) -> Option<&str> {
        match self {
            Group::InItsCell(cell) | Group::OfAHeading(cell) => Some(cell),
            Group::Unstated | Group::Unassigned => None,
        }
    }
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
                "Words beside a name or a cabin, as in row {row}, \
                 were taken for an age or a remark, and not kept."
            ),
            Guess::Nickname => {
                format!(
                    "A name in parentheses or quotes, as in row {row}, was taken for a nickname."
                )
            }
            Guess::Garbled => format!(
                "Names such as the one in row {row} look garbled, \
                 as by a pipe or `>` in PowerShell, and were taken as they are."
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

    /// Goes down the rows in order, under whatever heading or section each comes.
    pub fn follow(&mut self, entries: Vec<(&Row, Entry)>) -> Result<()> {
        let last_heading_for_campers =
            entries.iter().rposition(|(_, entry)| matches!(entry, Entry::Sign(Sign::Campers)));
        let mut walk = Walk::default();
        for (place, (row, entry)) in entries.into_iter().enumerate() {
            let are_campers_to_come = last_heading_for_campers > Some(place);
            if walk.ends_the_section(row, &entry, are_campers_to_come) {
                walk.section = None;
            }
            walk.take(row, entry, self)?;
        }
        for row in walk.empty_headings {
            self.pass_over(row, "a heading with no campers under it");
        }
        Ok(())
    }
}

/// What the rows so far mean for the next one.
#[derive(Default)]
struct Walk {
    section: Option<Section>,
    /// The cabin whose heading came last.
    cabin: Option<String>,
    is_heading_used: bool,
    /// The keys of every cabin so far.
    cabins: HashSet<String>,
    /// The rows of the headings that no child has come under.
    empty_headings: Vec<usize>,
    has_a_header: bool,
}

impl Walk {
    /// `are_campers_to_come` is whether a heading such as "Campers" is still ahead.
    fn ends_the_section(&self, row: &Row, entry: &Entry, are_campers_to_come: bool) -> bool {
        let Some(section) = &self.section else { return false };
        match entry {
            Entry::Sign(Sign::Campers | Sign::NoCabin | Sign::LeftOut(_)) => true,
            // A waiting list may name the cabins again.
            Entry::Sign(Sign::Cabin { name, .. }) => {
                section.has_rows && !self.cabins.contains(&names::key(name))
            }
            Entry::Sign(Sign::Aside(_)) => false,
            _ if !section.has_rows || are_campers_to_come => false,
            Entry::Header => section.is_leading,
            // More children may follow some remarks, each with a cabin.
            Entry::Child(Found { group: Group::InItsCell(_), .. })
                if section.reason == A_TITLE && row.after_gap =>
            {
                true
            }
            Entry::Child(_) | Entry::Fault(_) => {
                section.is_for_one || (section.is_leading && row.after_gap)
            }
        }
    }

    fn take(&mut self, row: &Row, entry: Entry, reading: &mut Reading) -> Result<()> {
        let is_an_aside = matches!(entry, Entry::Sign(Sign::Aside(_)));
        if let Some(section) = &mut self.section
            && !is_an_aside
        {
            section.has_rows |= matches!(entry, Entry::Child(_) | Entry::Fault(_));
            reading.pass_over(row.number, section.reason);
            return Ok(());
        }
        match entry {
            Entry::Fault(error) => return Err(error),
            Entry::Header if self.has_a_header => reading.pass_over(row.number, "the header again"),
            Entry::Header => self.has_a_header = true,
            Entry::Sign(sign) => self.take_sign(row, sign, reading),
            Entry::Child(found) => self.take_child(Found { row: row.number, ..found }, reading),
        }
        Ok(())
    }

    fn take_sign(&mut self, row: &Row, sign: Sign, reading: &mut Reading) {
        match sign {
            Sign::Aside(reason) => {
                // A cabin that a spreadsheet made a date of is refused once a child comes under it.
                if reason == A_DATE && self.cabin.is_some() {
                    self.cabin = Some(row.first().to_owned());
                }
                reading.pass_over(row.number, reason);
            }
            Sign::Cabin { name, is_a_guess } => {
                if is_a_guess {
                    reading.guess(Guess::Cabins, row.number);
                }
                self.cabins.insert(names::key(&name));
                self.empty_headings.push(row.number);
                self.cabin = Some(name);
                self.is_heading_used = false;
            }
            Sign::LeftOut(reason) => {
                self.section = Some(Section {
                    reason,
                    has_rows: false,
                    is_leading: !self.is_heading_used,
                    is_for_one: ONE_ADULT.matches(row.first()),
                });
                reading.pass_over(row.number, reason);
            }
            Sign::NoCabin => {
                self.cabin = None;
                reading.pass_over(row.number, A_TITLE);
            }
            Sign::Campers => reading.pass_over(row.number, A_TITLE),
        }
    }

    fn take_child(&mut self, mut found: Found, reading: &mut Reading) {
        if let (Group::Unstated, Some(cabin)) = (&found.group, &self.cabin) {
            found.group = Group::OfAHeading(cabin.clone());
            reading.groups_from.get_or_insert("the headings above them".into());
        }
        if !self.is_heading_used {
            self.is_heading_used = true;
            self.empty_headings.pop();
        }
        reading.found.push(found);
    }
}
