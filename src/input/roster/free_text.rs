//! A list with no header: lines of names, with headings among them.

use std::collections::HashSet;

use self::Shape::{Capitals, OneWord, StartsABlock, Unmarked};
use super::grid::Row;
use super::name_cell::{NameCell, Setting, Source, without_list_mark};
use super::reading::{Entry, Found, Group, Guess, Reading};
use super::signs::{self, A_TITLE, Sign};
use super::vocabulary::*;
use super::{Options, header, runs};
use crate::error::Result;

/// Each row is one cell.
pub fn read(rows: Vec<Row>, options: &Options, reading: &mut Reading) -> Result<()> {
    let rows = runs::unfold_lines(rows)?;
    let mut entries: Vec<_> = rows.iter().map(|row| (row, entry(row))).collect();
    find_bare_headings(&mut entries, options)?;
    let before = reading.found.len();
    reading.follow(entries)?;
    if take_cabins_after_names(&mut reading.found[before..]) {
        reading.guess(Guess::Cabins, reading.found[before].row);
        reading.groups_from = Some("the words after them".to_owned());
    }
    Ok(())
}

fn entry(row: &Row) -> Entry {
    let text = row.first();
    let aside = |reason| Entry::Sign(Sign::Aside(reason));
    let is_listed = without_list_mark(text).is_some();
    // A list's number or bullet marks a child, whatever the name.
    let is_a_child =
        |sign: &Sign| is_listed && matches!(sign, Sign::Cabin { is_a_guess, .. } if *is_a_guess);
    if let Some(sign) = signs::read(text).filter(|sign| !is_a_child(sign)) {
        return Entry::Sign(sign);
    }
    match NameCell::read(text, Source::Line) {
        Ok(person) if let Some(reason) = person.left_out => aside(reason),
        Ok(person) if is_a_title(text, &person, is_listed) => aside(A_TITLE),
        Ok(person) => Entry::Child(Found { person, ..Found::default() }),
        Err(_) if signs::is_a_title(text) => aside(A_TITLE),
        Err(error) => Entry::Fault(row.fault(error)),
    }
}

/// What is said beside a name does not make a title of it, unless that is a title's other half.
fn is_a_title(text: &str, person: &NameCell, is_listed: bool) -> bool {
    let name = Phrase::of(&person.name);
    let is_by_its_label = match &person.label {
        Some(label) if label.setting == Setting::Space => name.ends_with(&PERHAPS_TITLE),
        Some(label) => label.setting == Setting::Dash && signs::is_a_title(&label.text),
        None => false,
    };
    let is_by_its_words = signs::is_a_field(text)
        || signs::is_a_title(&person.name)
        || (is_by_its_label && !name.starts_with(&GIVEN_NAME));
    signs::is_a_day(text) || (is_by_its_words && !is_listed)
}

/// A row that is a child or a cabin's heading.
struct Line<'a> {
    place: usize,
    row: &'a Row,
    is_one_word: bool,
    starts_a_block: bool,
    /// How surely its words show it to be a cabin, if they do.
    as_a_cabin: Option<Sureness>,
}

#[derive(Clone, Copy, PartialEq)]
enum Sureness {
    Sure,
    Guessed,
}

impl Line<'_> {
    fn is_marked(&self) -> bool {
        self.row.is_indented || without_list_mark(self.row.first()).is_some()
    }

    fn is_given_a_name(&self) -> bool {
        self.as_a_cabin.is_none() && is_given(self.row.first())
    }
}

/// A way in which headings differ from the children under them.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Unmarked,
    Capitals,
    OneWord,
    StartsABlock,
}

impl Shape {
    /// The headings, if every child is under one and each has children.
    fn headings<'a>(self, lines: &'a [Line<'a>]) -> Option<Vec<&'a Line<'a>>> {
        let is_a_heading = |line: &Line| {
            let text = signs::heading_text(line.row.first());
            let has_the_shape = match self {
                Unmarked => !line.is_marked(),
                Capitals => text.contains(char::is_uppercase) && !text.contains(char::is_lowercase),
                OneWord => line.is_one_word,
                StartsABlock => line.starts_a_block || line.place == lines[0].place,
            };
            has_the_shape || line.as_a_cabin.is_some()
        };
        let blocks: Vec<_> = lines.chunk_by(|_, next| !is_a_heading(next)).collect();
        let is_headed = |block: &&[Line]| {
            is_a_heading(&block[0])
                && !block[0].is_given_a_name()
                && (block.len() > 1 || block[0].as_a_cabin.is_some())
        };
        if !blocks.iter().all(is_headed) {
            return None;
        }
        Some(blocks.iter().map(|block| &block[0]).collect())
    }

    /// Whether there is more to go on than the shape.
    fn is_evident(self, headings: &[&Line]) -> bool {
        let is_like_one =
            |line: &&&Line| line.as_a_cabin.is_some() || signs::is_cabin_like(line.row.first());
        let like_cabins = headings.iter().filter(is_like_one).count();
        let are_several = headings.len() > 1;
        let are_cabins = 2 * like_cabins > headings.len();
        let are_apart = || headings[1..].iter().all(|line| line.starts_a_block);
        let is_any_sure = headings.iter().any(|line| line.as_a_cabin == Some(Sureness::Sure));
        match self {
            Unmarked => are_several || are_cabins,
            // Where other headings say what they are, this one would too.
            _ if is_any_sure => like_cabins == headings.len(),
            Capitals => are_several || are_cabins,
            OneWord => are_cabins || (are_several && are_apart()),
            StartsABlock => are_several && are_cabins,
        }
    }
}

fn lines<'a>(entries: &[(&'a Row, Entry)]) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut is_left_out = false;
    let mut after_gap = false;
    for (place, (row, entry)) in entries.iter().enumerate() {
        after_gap |= row.after_gap;
        is_left_out = match entry {
            Entry::Sign(Sign::LeftOut(_)) => true,
            Entry::Sign(Sign::Campers | Sign::Cabin { .. }) => false,
            _ => is_left_out,
        };
        let (is_one_word, as_a_cabin) = match entry {
            Entry::Sign(Sign::Cabin { is_a_guess: true, .. }) => (false, Some(Sureness::Guessed)),
            Entry::Sign(Sign::Cabin { .. }) => (false, Some(Sureness::Sure)),
            // Scripts with no capitals often have no spaces in a name either.
            Entry::Child(found) if !is_left_out => {
                (found.person.is_one_word() && found.person.name.contains(char::is_uppercase), None)
            }
            _ => continue,
        };
        lines.push(Line {
            place,
            row,
            is_one_word,
            starts_a_block: std::mem::take(&mut after_gap),
            as_a_cabin,
        });
    }
    lines
}

/// The headings that the first shape to fit the list picks out.
fn evident_headings<'a>(lines: &'a [Line<'a>]) -> Option<Vec<&'a Line<'a>>> {
    let evident = |shape: Shape| shape.headings(lines).filter(|all| shape.is_evident(all));
    [Unmarked, Capitals, OneWord, StartsABlock].into_iter().find_map(evident)
}

/// Whether the first line differs from all the rest in the way that a title does.
fn is_set_apart(first: &Line, below: &[Line]) -> bool {
    let Some(next) = below.first() else { return false };
    (next.as_a_cabin.is_some() && !first.is_one_word)
        || (!first.is_marked() && below.iter().all(Line::is_marked))
}

/// Whether the first line stands out, though not enough to say that it is no child.
fn first_stands_out(lines: &[Line]) -> bool {
    let [_, next, rest @ ..] = lines else { return false };
    if rest.is_empty() {
        return false;
    }
    let stands_alone = next.starts_a_block && rest.iter().all(|line| !line.starts_a_block);
    stands_alone || Capitals.headings(lines).is_some() || OneWord.headings(lines).is_some()
}

/// Turns the lines that only their shape shows to be headings into signs. Refuses where it is in
/// doubt.
fn find_bare_headings(entries: &mut [(&Row, Entry)], options: &Options) -> Result<()> {
    let lines = lines(entries);
    let Some((first, below)) = lines.split_first() else { return Ok(()) };
    let mut headings = evident_headings(&lines);

    // A title that no word gives away may come first.
    let may_be_a_title =
        first.as_a_cabin.is_none() && !first.is_given_a_name() && options.header.is_none();
    if headings.is_none() && may_be_a_title {
        headings = evident_headings(below).filter(|all| all.len() > 1);
        let is_announced = entries[..first.place]
            .iter()
            .any(|(_, entry)| matches!(entry, Entry::Sign(Sign::Campers)));
        if headings.is_some() || is_set_apart(first, below) {
            entries[first.place].1 = Entry::Sign(Sign::Aside(A_TITLE));
        } else if !is_announced && first_stands_out(&lines) {
            return Err(header::in_doubt(first.row).and("A cabin needs a colon after it."));
        }
    }
    for line in headings.unwrap_or_default() {
        if line.as_a_cabin.is_none() {
            entries[line.place].1 = Entry::Sign(Sign::guessed_cabin(line.row.first()));
        }
    }
    Ok(())
}

/// "Ana Silva - Otters" on every line of a list that has no other groups. A remark could come
/// twice, but not for everyone.
fn take_cabins_after_names(all_found: &mut [Found]) -> bool {
    let mut labels = Vec::new();
    for found in all_found.iter() {
        match &found.person.label {
            Some(label) if has_letters(&label.text) && found.group == Group::Unstated => {
                labels.push(label.text.clone())
            }
            _ => return false,
        }
    }
    let distinct: HashSet<&String> = labels.iter().collect();
    let is_any_a_sign = distinct.iter().any(|label| signs::read(label).is_some());
    let mostly_repeat = distinct.len() > 1 && 2 * distinct.len() <= labels.len();
    if !is_any_a_sign && !mostly_repeat {
        return false;
    }
    for (found, label) in all_found.iter_mut().zip(labels) {
        found.person.label = None;
        found.group = Group::InItsCell(label);
    }
    true
}
