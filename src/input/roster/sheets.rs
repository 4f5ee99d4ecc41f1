//! Which sheets have the campers, and one roster from their readings.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::grid::Sheet;
use super::reading::{Guess, Reading};
use super::vocabulary::*;
use super::{ListedCamper, Options, PassedOver, Roster, header, layouts, signs};
use crate::error::{Error, Result};
use crate::input::encoding;
use crate::{names, text};

const NO_CAMPERS: &str = "not a list of campers";

/// A sheet, and what became of it.
struct Page {
    name: Option<String>,
    reading: Reading,
    is_used: bool,
}

pub fn read(mut sheets: Vec<Sheet>, options: &Options) -> Result<Roster> {
    sheets.iter_mut().for_each(Sheet::tidy);
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.len() > 1 {
        return Ok(combine(read_several(sheets, options)?));
    }
    let page = |sheet: Sheet| {
        let name = sheet.name.clone();
        Ok(Page {
            name,
            reading: layouts::read(sheet, options)?,
            is_used: true,
        })
    };
    Ok(combine(
        sheets.into_iter().map(page).collect::<Result<_>>()?,
    ))
}

fn name_of(name: &Option<String>) -> &str {
    name.as_deref().unwrap_or_default()
}

/// "Sheet1", "Campers" or "Week 2", as against a name that a cabin could have.
fn is_plain(name: &str) -> bool {
    let words = Phrase::of(&name.replace(char::is_numeric, " "));
    !signs::is_cabin_like(name)
        && (words.has(&PLAIN_SHEET)
            || words.has(&CHILD)
            || words.has(&NAME)
            || words.has(&CALENDAR)
            || words.is(&CABIN) && words.0[0].ends_with('s'))
}

/// Why a sheet of this name has no campers.
fn ruled_out(name: &str) -> Option<&'static str> {
    let words = Phrase::of(name);
    let is_other = (words.has(&OTHER_SHEET) || words.has(&NOTES))
        && !words.has(&CHILD)
        && !words.has(&CREATURES);
    signs::left_out(&words).or(is_other.then_some(NO_CAMPERS))
}

fn read_several(sheets: Vec<Sheet>, options: &Options) -> Result<Vec<Page>> {
    let all_names = text::listed(
        sheets
            .iter()
            .map(|sheet| text::quoted(name_of(&sheet.name))),
        "and",
    );
    let unclear = || {
        Error::input(format!(
            "I cannot tell which sheet has the campers. The sheets are {all_names}."
        ))
        .hint("Name one with --sheet. If each sheet is a cabin, import them in turn with --group.")
    };
    let is_headed = |sheet: &Sheet| {
        let place = header::recognise(&sheet.rows, options);
        place.is_some_and(|place| {
            header::has_a_name_heading(&sheet.rows[place]) || !options.name_columns.is_empty()
        })
    };
    let is_wanted = |sheet: &&Sheet| ruled_out(name_of(&sheet.name)).is_none();
    let has_a_header = sheets.iter().filter(is_wanted).any(is_headed);
    let has_a_master = sheets
        .iter()
        .filter(is_wanted)
        .any(|sheet| is_headed(sheet) && is_plain(name_of(&sheet.name)));
    let mut pages = Vec::new();
    for sheet in sheets {
        let (name, is_headed) = (sheet.name.clone(), is_headed(&sheet));
        let title = name_of(&name);
        let numbers: Vec<usize> = sheet.rows.iter().map(|row| row.number).collect();
        let is_a_cabin =
            signs::is_cabin_like(title) && (!has_a_master || signs::read(title).is_some());
        let is_a_list = |reading: &Reading| {
            let is_a_name = |(_, child): &&(usize, ListedCamper)| {
                child.name.as_str().contains(' ') || Phrase::of(child.name.as_str()).is(&GIVEN_NAME)
            };
            let are_names =
                2 * reading.children.iter().filter(is_a_name).count() > reading.children.len();
            are_names && !has_a_master && !(has_a_header && is_plain(title))
        };
        let reason = ruled_out(title);
        let reading = match reason {
            Some(_) => None,
            None if is_headed || is_a_cabin || (!has_a_header && is_plain(title)) => Some(
                layouts::read(sheet, options)
                    .map_err(|error| error.within(format_args!("Sheet {}", text::quoted(title))))?,
            ),
            None => layouts::read(sheet, options).ok().filter(is_a_list),
        };
        let is_used = reading
            .as_ref()
            .is_some_and(|reading| !reading.children.is_empty());
        let reading = reading.unwrap_or_else(|| {
            let mut reading = Reading::default();
            reading.guess(Guess::OtherSheet(title.to_owned()));
            for number in numbers {
                reading.pass_over(number, reason.unwrap_or(NO_CAMPERS));
            }
            reading
        });
        pages.push(Page {
            name,
            reading,
            is_used,
        });
    }
    let mut used: Vec<&mut Page> = pages.iter_mut().filter(|page| page.is_used).collect();
    let are_several = used.len() > 1;
    if used.is_empty()
        || (are_several
            && (used.iter().any(|page| is_plain(name_of(&page.name))) || do_overlap(&used)))
    {
        return Err(unclear());
    }
    for page in &mut used {
        let title = text::single_spaced(name_of(&page.name));
        if page.reading.groups_from.is_none() && (are_several || signs::is_cabin_like(&title)) {
            let group = names::group(&title)?;
            for (_, child) in &mut page.reading.children {
                child.group = Some(group.clone());
            }
            page.reading.groups_from = Some("the sheets' names".to_owned());
            page.reading.guess(Guess::CabinSheets(title));
        }
    }
    Ok(pages)
}

/// Whether a sheet lists mostly the same children as the others, and so is no cabin of its own.
fn do_overlap(pages: &[&mut Page]) -> bool {
    let mut seen = HashSet::new();
    pages.iter().any(|page| {
        let children = &page.reading.children;
        let keys: HashSet<String> = children
            .iter()
            .map(|(_, child)| names::key(child.name.as_str()))
            .collect();
        let again = keys.intersection(&seen).count();
        let is_the_same = again > 1 && 2 * again > keys.len().min(seen.len());
        seen.extend(keys);
        is_the_same
    })
}

fn combine(pages: Vec<Page>) -> Roster {
    let (mut roster, mut guesses) = (Roster::default(), Reading::default());
    let used = || pages.iter().filter(|page| page.is_used);
    let sheets: Vec<String> = used()
        .filter_map(|page| page.name.as_deref())
        .map(text::quoted)
        .collect();
    if let Some(first) = used().next() {
        roster.names_from = match &sheets[..] {
            [] => first.reading.names_from.clone(),
            [only] => format!("{} of the sheet {only}", first.reading.names_from),
            several => format!("the sheets {}", text::listed(several, "and")),
        };
    }
    roster.groups_from = used().find_map(|page| page.reading.groups_from.clone());
    let mut skipped = BTreeSet::new();
    for Page {
        name,
        mut reading,
        is_used,
    } in pages
    {
        let mut names = reading.children.iter();
        if let Some((row, _)) = names.find(|(_, child)| encoding::is_garbled(child.name.as_str())) {
            reading.guess(Guess::Garbled(*row));
        }
        roster.children.extend(without_repeats(&mut reading));
        reading.passed_over.sort();
        reading.passed_over.dedup();
        for (row, reason) in reading.passed_over {
            if is_used {
                skipped.insert(row);
            }
            roster.passed_over.push(PassedOver {
                sheet: name.clone(),
                row,
                reason,
            });
        }
        for guess in reading.guesses {
            guesses.guess(guess);
        }
    }
    roster.skipped_rows = skipped.into_iter().collect();
    roster.guesses = guesses.guesses.iter().map(Guess::sentence).collect();
    roster
}

/// A longer name twice in one group is one child, and a single word twice is two.
fn without_repeats(reading: &mut Reading) -> Vec<ListedCamper> {
    let mut children: Vec<ListedCamper> = Vec::new();
    let mut seen = HashMap::new();
    for (row, child) in std::mem::take(&mut reading.children) {
        let key = (
            names::key(child.name.as_str()),
            child.group.as_deref().map(names::key),
        );
        let (first_row, place) = *seen.entry(key).or_insert((row, children.len()));
        match children
            .get_mut(place)
            .filter(|first| first.name.as_str().contains(' '))
        {
            Some(first) => {
                first.nickname = first.nickname.take().or(child.nickname);
                reading.guess(Guess::Repeated(row));
                if row == first_row {
                    reading.pass_over(row, "one name, which is there twice");
                } else {
                    reading.pass_over(row, &format!("the same child as row {first_row}"));
                }
            }
            None => children.push(child),
        }
    }
    children
}
