//! Going down a table: each row gives a child, a cabin or the header, or is passed over.

use std::collections::HashSet;

use super::columns::{Columns, RosterTable};
use super::entries::{self, Entry, GroupCell, Kind};
use super::grid::Row;
use super::labels::{self, Found};
use super::name_cell::{is_a_way_to_reach_someone, is_name_like};
use super::reading::{Guess, Reading};
use super::signs::{self, A_COUNT, A_TITLE, Sign};
use super::vocabulary::{GIVEN_NAME, ONE_ADULT, Phrase, TITLE, has_letters, is_number};
use super::{Options, bare_headings, export, header};
use crate::error::{Error, Result};
use crate::{limits, names, text};

/// `can_slip` is whether a stray separator could have pushed a row's cells along.
pub fn read(
    rows: &[Row],
    place: Option<usize>,
    can_slip: bool,
    options: &Options,
    reading: &mut Reading,
) -> Result<()> {
    limits::check_roster(reading.children.len() + rows.len(), 0, 0)?;
    let table = RosterTable::at(rows, place);
    let columns = table.columns(options)?;
    reading.names_from = text::listed(
        columns.names.iter().map(|&column| table.describe(column)),
        "and",
    );
    reading.groups_from = columns.group.map(|column| table.describe(column));
    let mut entries = entries::read(rows, place, columns.clone(), can_slip, options);
    if columns.group.is_none() {
        bare_headings::find(&mut entries, reading);
    }
    if place.is_none() && options.header.is_none() {
        let is_listed = |entry: &Entry| {
            matches!(
                entry.kind,
                Kind::NameCell(_) | Kind::Sign(Sign::Cabin { .. })
            )
        };
        if let Some(first) = entries
            .iter()
            .position(is_listed)
            .filter(|&first| matches!(entries[first].kind, Kind::NameCell(_)))
        {
            header::check_first_is_a_child(
                &rows[first..],
                &columns.names,
                !options.name_columns.is_empty(),
            )?;
        }
    }
    let mut walk = Walk {
        fills_down: !table.header.is_some_and(export::has_our_header)
            && is_written_once(&entries, &columns, reading),
        last_campers_sign: entries
            .iter()
            .rposition(|entry| matches!(entry.kind, Kind::Sign(Sign::Campers))),
        ..Walk::default()
    };
    let mut entries = entries.into_iter().enumerate().peekable();
    while let Some((here, entry)) = entries.next() {
        if place.is_some_and(|place| here < place)
            && matches!(entry.kind, Kind::Sign(Sign::Aside(A_TITLE)))
        {
            let is_plain = |cell: &str| signs::is_a_title(cell) || !has_letters(cell);
            if !entry.row.filled().any(is_plain) {
                reading.guess(Guess::Title(entry.row.number));
            }
        }
        if place != Some(here) {
            let next = entries.peek().map(|(_, next)| next);
            walk.step(here, entry, next, reading)?;
        } else if walk
            .section
            .as_ref()
            .is_some_and(|section| section.has_rows)
        {
            walk.section = None;
        }
    }
    walk.close_heading(reading);
    if walk.has_used_a_heading && reading.groups_from.is_none() {
        reading.groups_from = Some("the headings between them".to_owned());
    }
    labels::enrol(walk.found, reading)
}

/// Whether an empty cell in the group column means the cabin above it.
fn is_written_once(entries: &[Entry], columns: &Columns, reading: &mut Reading) -> bool {
    let listed: Vec<&Entry> = entries
        .iter()
        .filter(|entry| matches!(entry.kind, Kind::NameCell(_) | Kind::OnlyGroup))
        .collect();
    let name = |entry: &Entry| match entry.group {
        GroupCell::Named(name) => Some(names::key(name)),
        _ => None,
    };
    let empty: Vec<&&Entry> = listed
        .iter()
        .filter(|entry| entry.group == GroupCell::Empty)
        .collect();
    if empty.is_empty() || listed.first().is_none_or(|first| name(first).is_none()) {
        return false;
    }
    let written: Vec<String> = listed.iter().filter_map(|entry| name(entry)).collect();
    let are_distinct = written.iter().collect::<HashSet<_>>().len() == written.len();
    let followed = listed
        .windows(2)
        .filter(|pair| name(pair[0]).is_some() && pair[1].group == GroupCell::Empty)
        .count();
    let leads_the_names = columns.group < columns.names.iter().min().copied();
    let is_once = if are_distinct {
        (leads_the_names && 2 * followed >= written.len())
            || (2 * followed > written.len() && empty.len() > 1)
    } else {
        // A cabin may be written again at the top of a page.
        followed == written.len() && empty.len() >= 2 * written.len()
    };
    if is_once {
        reading.guess(Guess::FilledDown);
    } else if are_distinct {
        reading.guess(Guess::NotFilledDown(empty[0].row.number));
    }
    is_once
}

/// The rows under "Staff" or "Waiting list".
struct Section {
    reason: &'static str,
    row: usize,
    has_rows: bool,
    /// Whether it came before the children, so that they must follow it.
    is_leading: bool,
    is_for_one: bool,
}

#[derive(Default)]
struct Walk {
    fills_down: bool,
    last_campers_sign: Option<usize>,
    section: Option<Section>,
    heading: Option<String>,
    /// The row of the heading, until a child comes under it.
    unused_heading: Option<usize>,
    group_above: Option<String>,
    cabins: HashSet<String>,
    has_children_under_heading: bool,
    has_used_a_heading: bool,
    found: Vec<Found>,
}

impl Walk {
    fn step(
        &mut self,
        here: usize,
        entry: Entry,
        next: Option<&Entry>,
        reading: &mut Reading,
    ) -> Result<()> {
        let row = entry.row;
        if let Kind::Sign(sign) = entry.kind {
            return self.follow(sign, row, reading);
        }
        let are_campers_announced = self.last_campers_sign.is_some_and(|sign| sign > here);
        if let Some(section) = &mut self.section {
            let may_end = section.is_for_one || (section.is_leading && row.after_gap);
            if may_end && section.has_rows && !are_campers_announced {
                reading.guess(Guess::SectionEnd(row.number));
                self.section = None;
            } else {
                section.has_rows = true;
                reading.guess(Guess::Section(section.row));
                reading.pass_over(row.number, section.reason);
                return Ok(());
            }
        }
        let is_a_count = self.is_a_count(&entry);
        match entry.kind {
            _ if is_a_count => reading.pass_over(row.number, A_COUNT),
            Kind::Header | Kind::Sign(_) => reading.pass_over(row.number, "the header again"),
            Kind::Fault(_) if row.hidden => reading.pass_over(row.number, "hidden row"),
            Kind::Fault(error) => return Err(error),
            Kind::OnlyGroup => self.group_without_a_name(&entry, next, reading)?,
            Kind::NameCell(person) => {
                let group = self.group(entry.group, row, reading);
                if row.hidden {
                    reading.guess(Guess::Hidden(row.number));
                    reading.pass_over(row.number, "hidden row");
                } else if let Some(reason) = person
                    .ruled_out
                    .or_else(|| self.left_out_by_group(entry.group))
                {
                    reading.pass_over(row.number, reason);
                } else if let Some(reason) = person.left_out {
                    reading.guess(Guess::NotACamper(row.number));
                    reading.pass_over(row.number, reason);
                } else {
                    if entry.is_in_doubt {
                        reading.guess(Guess::UnknownStanding(row.number));
                    }
                    self.has_children_under_heading = true;
                    self.unused_heading = None;
                    let group = group
                        .as_deref()
                        .map(checked_group)
                        .transpose()
                        .map_err(|error| row.fault(error))?;
                    self.found.push(Found {
                        row: row.number,
                        person,
                        group,
                    });
                }
            }
        }
        Ok(())
    }

    fn follow(&mut self, sign: Sign, row: &Row, reading: &mut Reading) -> Result<()> {
        match sign {
            Sign::Cabin { name, is_a_guess } => {
                let is_new = self.cabins.insert(names::key(&name));
                // A waiting list may name the cabins again.
                if let Some(section) = self
                    .section
                    .as_ref()
                    .filter(|section| !is_new || !section.has_rows)
                {
                    reading.pass_over(row.number, section.reason);
                    return Ok(());
                }
                if is_a_guess {
                    reading.guess(Guess::CabinLines(name.clone()));
                }
                self.close_heading(reading);
                self.unused_heading = Some(row.number);
                (self.heading, self.section, self.group_above) = (Some(name), None, None);
                self.has_children_under_heading = false;
            }
            Sign::LeftOut(reason) => {
                let is_leading = !self.has_children_under_heading;
                self.section = Some(Section {
                    reason,
                    row: row.number,
                    has_rows: false,
                    is_leading,
                    is_for_one: row.filled().all(|cell| Phrase::of(cell).is(&ONE_ADULT)),
                });
                reading.pass_over(row.number, reason);
            }
            Sign::Campers | Sign::NoCabin => {
                self.section = None;
                if sign == Sign::NoCabin {
                    (self.heading, self.group_above) = (None, None);
                }
                reading.pass_over(row.number, A_TITLE);
            }
            Sign::Aside(reason) => {
                let is_among_names = !self.found.is_empty() && self.section.is_none();
                let is_plainly_a_title = |cell: &str| Phrase::of(cell).has(&TITLE);
                if reason == A_TITLE
                    && is_among_names
                    && row.filled().any(has_letters)
                    && !row.filled().any(is_plainly_a_title)
                {
                    reading.guess(Guess::Title(row.number));
                }
                reading.pass_over(row.number, reason);
            }
        }
        Ok(())
    }

    fn close_heading(&mut self, reading: &mut Reading) {
        if let Some(row) = self.unused_heading.take() {
            reading.pass_over(row, "a heading with no campers under it");
        }
    }

    /// "Otters, 12" below the children: a cabin that has been seen, and a number.
    fn is_a_count(&self, entry: &Entry) -> bool {
        let mut numbers = entry
            .row
            .filled()
            .filter(|cell| !has_letters(cell))
            .peekable();
        let is_counted =
            numbers.peek().is_some() && numbers.all(|cell| is_number(cell) && cell.len() < 4);
        let has_a_child =
            matches!(&entry.kind, Kind::NameCell(person) if has_letters(&person.name));
        let is_a_cabin = |text: &str| self.cabins.contains(&names::key(text));
        let names_a_cabin = entry.lone_text.is_some_and(is_a_cabin);
        let is_unlike_the_children = match (&entry.kind, entry.group, self.found.last()) {
            (Kind::NameCell(person), GroupCell::Named(group), Some(last)) => {
                let is_a_new_kind_of_group =
                    is_number(group) && last.group.as_deref().is_some_and(has_letters);
                let is_a_word = person.is_one_word() && !last.person.is_one_word();
                let is_a_phrase = !is_name_like(&person.name) && is_name_like(&last.person.name);
                is_a_new_kind_of_group
                    && (is_a_word || is_a_phrase)
                    && !Phrase::of(&person.name).starts_with(&GIVEN_NAME)
            }
            _ => false,
        };
        let is_in_place_of_a_child =
            !has_a_child || entry.group != GroupCell::Empty || self.heading.is_some();
        is_counted && ((names_a_cabin && is_in_place_of_a_child) || is_unlike_the_children)
    }

    /// "Staff" may be written once in the group column, as a cabin is.
    fn left_out_by_group(&self, cell: GroupCell) -> Option<&'static str> {
        let is_inherited =
            cell == GroupCell::Ditto || (cell == GroupCell::Empty && self.fills_down);
        let above = self.group_above.as_deref().filter(|_| is_inherited)?;
        signs::left_out(&Phrase::of(above))
    }

    fn group_without_a_name(
        &mut self,
        entry: &Entry,
        next: Option<&Entry>,
        reading: &mut Reading,
    ) -> Result<()> {
        let row = entry.row;
        let GroupCell::Named(group) = entry.group else {
            return Ok(());
        };
        let heads_the_next = next.is_some_and(|next| {
            matches!(next.kind, Kind::NameCell(_))
                && (next.group == GroupCell::Empty
                    || (next.group == entry.group && !self.cabins.contains(&names::key(group))))
        });
        if heads_the_next {
            let name = signs::heading_text(group).to_owned();
            return self.follow(
                Sign::Cabin {
                    name,
                    is_a_guess: true,
                },
                row,
                reading,
            );
        }
        if row.hidden
            || (is_number(group) && !self.cabins.iter().take(1).any(|cabin| is_number(cabin)))
        {
            reading.pass_over(row.number, if row.hidden { "hidden row" } else { A_COUNT });
            return Ok(());
        }
        Err(row.fault(Error::input("There is a group here, but no name.")).hint(
            "Fill in the name or delete the row. If the names are in another column, name it with --name-column.",
        ))
    }

    fn group(&mut self, cell: GroupCell, row: &Row, reading: &mut Reading) -> Option<String> {
        let group = match cell {
            GroupCell::Named(name) => {
                self.cabins.insert(names::key(name));
                Some(name.to_owned())
            }
            GroupCell::Ditto => {
                reading.guess(Guess::Ditto(row.number));
                self.group_above.clone()
            }
            GroupCell::Empty if self.fills_down && self.group_above.is_some() => {
                self.group_above.clone()
            }
            GroupCell::Empty => {
                self.has_used_a_heading |= self.heading.is_some();
                self.heading.clone()
            }
            GroupCell::Error => {
                reading.guess(Guess::ErrorValue(row.number));
                None
            }
            GroupCell::Unassigned => None,
        };
        self.group_above.clone_from(&group);
        group
    }
}

fn checked_group(cell: &str) -> Result<String> {
    if is_a_way_to_reach_someone(cell) {
        return Err(
            Error::input("The group here looks like a phone number or an address.")
                .hint("Mend that row, or name another column with --group-column."),
        );
    }
    names::group(&text::single_spaced(cell))
}
