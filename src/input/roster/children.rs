//! Each child's name and cabin as they will be printed, judged by the whole list.

use std::collections::{HashMap, HashSet};

use super::ListedCamper;
use super::name_cell::{self, Label, Setting};
use super::reading::{Found, Group, Guess, Reading};
use super::vocabulary::*;
use crate::error::{Error, Location, Result};
use crate::input::roster::name_cell::NameCell;
use crate::names::{self, Name};
use crate::text;

const AGES: std::ops::RangeInclusive<u32> = 3..=19;

/// A longer name twice in one group is one child, unless an age or an id differs. A single word is two.
pub fn of(reading: &mut Reading) -> Result<Vec<ListedCamper>> {
    let mut found = std::mem::take(&mut reading.found);
    let groups = groups(&mut found)?;
    settle_labels(&mut found, &groups);
    let mut children: Vec<ListedCamper> = Vec::new();
    let mut seen: HashMap<_, Vec<(usize, Vec<String>)>> = HashMap::new();
    for (one, group) in found.into_iter().zip(groups) {
        let row = one.row;
        let child = listed(one.row, one.person, group, reading)?;
        let alike = seen.entry(keys(&child)).or_default();
        let agree = |(one, two): (&String, &String)| one == two || one.is_empty() || two.is_empty();
        let is_theirs =
            |(_, other): &&(_, Vec<String>)| other.iter().zip(&one.particulars).all(agree);
        match alike.iter().take(20).find(is_theirs) {
            Some(&(place, _)) if child.name.as_str().contains(' ') => {
                let first = &mut children[place];
                first.nickname = first.nickname.take().or(child.nickname);
                match first.row {
                    own if own == row => reading.pass_over(row, "one name, which is there twice"),
                    other => reading.pass_over(row, &format!("the same child as row {other}")),
                }
            }
            _ => {
                alike.push((children.len(), one.particulars));
                children.push(child);
            }
        }
    }
    Ok(children)
}

fn listed(
    row: usize,
    person: NameCell,
    group: Option<String>,
    reading: &mut Reading,
) -> Result<ListedCamper> {
    let refuse = |error: Error| error.at(Location::Row(row)).hint(name_cell::JUST_A_NAME);
    let name = Name::new(&person.name).map_err(refuse)?;
    let is_guessed = person.nickname.is_some() && person.given_nickname.is_none();
    for (is_made, guess) in [
        (person.had_a_remark, Guess::Remarks),
        (is_guessed, Guess::Nickname),
        (is_garbled(&person.name), Guess::Garbled),
    ] {
        if is_made {
            reading.guess(guess, row);
        }
    }
    let key = names::key(name.as_str());
    let is_another = |other: String| other != key && key.split(' ').next() != Some(&other);
    let nickname = person.given_nickname.or(person.nickname);
    let nickname = nickname.filter(|nickname| is_another(names::key(nickname)));
    Ok(ListedCamper {
        row,
        name,
        first_name: person.first_name,
        group,
        shared_name: None,
        nickname: nickname.and_then(|nickname| Name::new(&nickname).ok()),
        archived: false,
    })
}

/// What the child's name and group are compared by.
fn keys(child: &ListedCamper) -> (String, Option<String>) {
    let group = child.group.as_deref().map(names::key);
    (names::key(child.name.as_str()), group)
}

/// José as Jos?, Jos├⌐ or JosÃ©.
fn is_garbled(name: &str) -> bool {
    let is_debris = |letter| matches!(letter, '?' | '\u{fffd}' | '\u{2500}'..='\u{259f}');
    let is_split_letter = |pair| matches!(pair, ('Â'..='Å' | 'Ð' | 'Ñ', '\u{a1}'..='\u{bf}'));
    name.contains(is_debris) || name.chars().zip(name.chars().skip(1)).any(is_split_letter)
}

/// What may come between a cabin's name and something written after it.
const GAPS: [&str; 8] = ["\n", "(", "[", " - ", "*", ",", ";", " / "];

/// Takes remarks off the cabins. "Cabin 3 (Girls)" and "Cabin 3 (Boys)" stay two.
fn groups(found: &mut [Found]) -> Result<Vec<Option<String>>> {
    let bare = |cell: &str| names::key(cell.split('(').next().unwrap_or(cell).trim());
    let mut rows = HashMap::<_, usize>::new();
    let mut spellings = HashMap::<_, HashSet<_>>::new();
    for one in found.iter() {
        if let Group::InItsCell(cell) | Group::OfAHeading(cell) = &one.group {
            *rows.entry(names::key(cell)).or_default() += 1;
            let alike = spellings.entry(bare(cell)).or_default();
            alike.insert(names::key(cell));
        }
    }
    let group = |one: &mut Found| {
        let (Group::InItsCell(cell) | Group::OfAHeading(cell)) = &one.group else {
            return Ok(None);
        };
        let is_an_only_heading =
            matches!(one.group, Group::OfAHeading(_)) && spellings[&bare(cell)].len() == 1;
        let starts = name_cell::places_of(&GAPS, cell).filter(|start| (1..200).contains(start));
        let starts: Vec<_> = starts.collect();
        let ends = starts.iter().skip(1).copied().chain([cell.len()]);
        let comes_off = |&(&start, end): &(&usize, usize)| {
            let added = &cell[start..end];
            let words = Phrase::of(&cell[start..end]);
            let is_prose = words.has(&REMARK)
                || words.0.len() > 1 + usize::from(added.contains(char::is_uppercase));
            rows.contains_key(&names::key(cell[..start].trim()))
                || words.has(&HEALTH)
                || (rows[&names::key(cell)] == 1
                    && is_prose
                    && !words.has(&GIRLS_OR_BOYS)
                    && !words.has_a_number())
                || (is_an_only_heading && added.starts_with('('))
        };
        let end = starts.iter().zip(ends).find(comes_off);
        one.person.had_a_remark |= end.is_some();
        let group = checked_group(cell[..end.map_or(cell.len(), |(start, _)| *start)].trim());
        Ok(Some(group.map_err(|error| error.at(Location::Row(one.row)))?))
    };
    found.iter_mut().map(group).collect()
}

fn checked_group(cell: &str) -> Result<String> {
    if is_a_date(cell) {
        return Err(name_cell::a_date("cabin"));
    }
    if name_cell::is_a_way_to_reach_someone(cell) {
        let error = Error::input("The group here looks like a phone number or an address.");
        return Err(error.typing_hint("Mend that row, or name another column with --group-column."));
    }
    names::group(&text::single_spaced(cell))
}

/// What follows a name stays only where it numbers the children or tells namesakes apart.
fn settle_labels(found: &mut [Found], groups: &[Option<String>]) {
    let mut labels: HashMap<String, HashSet<String>> = HashMap::new();
    // Where one bare number is no age, none is.
    let mut are_numbered = false;
    for Found { person, .. } in found.iter() {
        if let Some(Label { text, setting }) = &person.label {
            let theirs = labels.entry(names::key(&person.name)).or_default();
            theirs.insert(text.clone());
            are_numbered |= *setting == Setting::Space
                && text.parse().is_ok_and(|number| !AGES.contains(&number));
        }
    }
    for (one, group) in found.iter_mut().zip(groups) {
        let person = &mut one.person;
        let group = group.as_deref().map(names::key);
        let Some(Label { text, setting }) = person.label.take() else {
            continue;
        };
        let others = &labels[&names::key(&person.name)];
        let words =
            text.trim_end_matches(|letter: char| letter.is_ascii_digit() || ". ".contains(letter));
        let is_their_group =
            [&*text, words].map(|spelling| Some(names::key(spelling))).contains(&group);
        let is_a_mark = words.chars().count() == 1 || CREATURES.matches(words);
        let tells_apart = match text.parse::<u32>() {
            Ok(number) => others.contains("1") || number < *AGES.start(),
            Err(_) => is_their_group || (others.len() > 1 && is_a_mark),
        };
        let is_a_number = are_numbered || others.len() > 2;
        match setting {
            Setting::Space if is_a_number => person.name += &format!(" {text}"),
            Setting::Brackets if tells_apart => person.name += &format!(" ({text})"),
            _ => {
                one.particulars.extend(is_number(&text).then_some(text));
                person.had_a_remark = true;
            }
        }
    }
}

/// Gives children who share a name their group in brackets, and a number if they share that too.
pub fn tell_namesakes_apart(children: &mut [ListedCamper]) {
    let mut by_name: HashMap<String, usize> = HashMap::new();
    let mut by_name_and_group: HashMap<_, usize> = HashMap::new();
    for child in children.iter() {
        *by_name.entry(keys(child).0).or_default() += 1;
        *by_name_and_group.entry(keys(child)).or_default() += 1;
    }
    let mut taken: HashSet<String> = by_name.keys().cloned().collect();
    let mut labels = HashMap::new();
    for child in children.iter_mut().filter(|child| by_name[&keys(child).0] > 1) {
        let in_all = by_name[&keys(child).0];
        let in_the_group = by_name_and_group[&keys(child)];
        // A single word keeps its group, since other cabins' lists may have it too.
        let is_all_in_one = in_the_group == in_all && child.name.as_str().contains(' ');
        let group = child.group.as_deref().filter(|_| !is_all_in_one);
        let labelled = || child.name.labelled(group, in_the_group > 1 || child.group.is_none());
        let spelling = (child.name.to_string(), keys(child).1);
        let labels = labels.entry(spelling).or_insert_with(labelled);
        let free = labels.find(|name| taken.insert(names::key(name.as_str())));
        child.shared_name = free.map(|name| std::mem::replace(&mut child.name, name));
    }
}
