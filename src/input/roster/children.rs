//! Each child's name and cabin as they will be printed, judged by the whole list.

use std::collections::{HashMap, HashSet};

use super::name_cell::{self, Label, Setting};
use super::reading::{Found, Guess, Reading};
use super::vocabulary::*;
use super::{ListedCamper, below_the_list, cabins};
use crate::error::{Error, Location, Result};
use crate::input::roster::name_cell::NameCell;
use crate::names::{self, Name, Numbering};

const AGES: std::ops::RangeInclusive<u32> = 3..=19;

/// So that a list of one name, over and over, is still read quickly.
const MOST_COMPARED: usize = 20;

/// What children are compared by.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    name: String,
    group: Option<String>,
}

impl Key {
    fn of(child: &ListedCamper) -> Key {
        Key { name: names::key(child.name.as_str()), group: child.group.as_deref().map(names::key) }
    }
}

/// An earlier child with the same name and group.
struct Namesake {
    place: usize,
    /// Their age and their id.
    particulars: Vec<String>,
}

impl Namesake {
    /// An empty cell agrees with anything.
    fn agrees_with(&self, particulars: &[String]) -> bool {
        let mut pairs = self.particulars.iter().zip(particulars);
        pairs.all(|(one, other)| one == other || one.is_empty() || other.is_empty())
    }
}

/// A longer name twice in one group is one child, unless an age or an id differs. A single word is
/// two.
pub fn of(reading: &mut Reading) -> Result<Vec<ListedCamper>> {
    below_the_list::pass_over_second_mentions(reading);
    let mut all_found = std::mem::take(&mut reading.found);
    let groups = cabins::without_remarks(&mut all_found)?;
    settle_labels(&mut all_found, &groups);

    let mut children: Vec<ListedCamper> = Vec::new();
    let mut seen: HashMap<Key, Vec<Namesake>> = HashMap::new();
    for (found, group) in all_found.into_iter().zip(groups) {
        let child = listed(found.row, found.person, group, reading)?;
        let namesakes = seen.entry(Key::of(&child)).or_default();
        let mut compared = namesakes.iter().take(MOST_COMPARED);
        match compared.find(|namesake| namesake.agrees_with(&found.particulars)) {
            Some(same) if child.name.as_str().contains(' ') => {
                pass_over_repeat(&mut children[same.place], child, reading)
            }
            _ => {
                namesakes.push(Namesake { place: children.len(), particulars: found.particulars });
                children.push(child);
            }
        }
    }
    Ok(children)
}

fn pass_over_repeat(first: &mut ListedCamper, repeat: ListedCamper, reading: &mut Reading) {
    if first.nickname.is_none() {
        first.nickname = repeat.nickname;
    }
    if first.row == repeat.row {
        reading.pass_over(repeat.row, "one name, which is there twice");
    } else {
        reading.pass_over(repeat.row, &format!("the same child as row {}", first.row));
    }
}

fn listed(
    row: usize,
    person: NameCell,
    group: Option<String>,
    reading: &mut Reading,
) -> Result<ListedCamper> {
    let refuse = |error: Error| error.at(Location::Row(row)).hint(name_cell::JUST_A_NAME);
    let name = Name::new(&person.name).map_err(refuse)?;
    if person.had_a_remark {
        reading.guess(Guess::Remarks, row);
    }
    if person.nickname.is_some() && person.given_nickname.is_none() {
        reading.guess(Guess::Nickname, row);
    }
    if is_garbled(&person.name) {
        reading.guess(Guess::Garbled, row);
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

/// José as Jos?, Jos├⌐ or JosÃ©.
fn is_garbled(name: &str) -> bool {
    let is_debris = |letter| matches!(letter, '?' | '\u{fffd}' | '\u{2500}'..='\u{259f}');
    let is_split_letter = |pair| matches!(pair, ('Â'..='Å' | 'Ð' | 'Ñ', '\u{a1}'..='\u{bf}'));
    name.contains(is_debris) || name.chars().zip(name.chars().skip(1)).any(is_split_letter)
}

/// What follows a name stays only where it numbers the children or tells namesakes apart.
fn settle_labels(all_found: &mut [Found], groups: &[Option<String>]) {
    let mut labels_by_name: HashMap<String, HashSet<String>> = HashMap::new();
    // Where one bare number is no age, none is.
    let mut are_numbered = false;
    for Found { person, .. } in all_found.iter() {
        let Some(label) = &person.label else { continue };
        labels_by_name.entry(names::key(&person.name)).or_default().insert(label.text.clone());
        let is_no_age = label.text.parse().is_ok_and(|number| !AGES.contains(&number));
        are_numbered |= label.setting == Setting::Space && is_no_age;
    }

    for (found, group) in all_found.iter_mut().zip(groups) {
        let person = &mut found.person;
        let Some(Label { text, setting }) = person.label.take() else { continue };
        let all_labels = &labels_by_name[&names::key(&person.name)];
        match setting {
            Setting::Space if are_numbered || all_labels.len() > 2 => {
                person.name += &format!(" {text}")
            }
            Setting::Brackets if tells_apart(&text, group.as_deref(), all_labels) => {
                person.name += &format!(" ({text})")
            }
            _ => {
                person.had_a_remark = true;
                if is_number(&text) {
                    found.particulars.push(text);
                }
            }
        }
    }
}

/// Whether a label in brackets is there to tell namesakes apart, as in "Emma (2)", "Emma (B)" or
/// "Emma (Otters)". `all_labels` are those of every child with this name.
fn tells_apart(label: &str, group: Option<&str>, all_labels: &HashSet<String>) -> bool {
    if let Ok(number) = label.parse::<u32>() {
        return all_labels.contains("1") || number < *AGES.start();
    }
    let words =
        label.trim_end_matches(|letter: char| letter.is_ascii_digit() || ". ".contains(letter));
    let is_their_group = group
        .map(names::key)
        .is_some_and(|group| group == names::key(label) || group == names::key(words));
    let is_a_mark = words.chars().count() == 1 || CREATURES.matches(words);
    is_their_group || (all_labels.len() > 1 && is_a_mark)
}

/// Gives children who share a name their group in brackets, and a number if they share that too.
pub fn tell_namesakes_apart(children: &mut [ListedCamper]) {
    let mut count_by_name: HashMap<String, usize> = HashMap::new();
    let mut count_by_key: HashMap<Key, usize> = HashMap::new();
    for key in children.iter().map(Key::of) {
        *count_by_name.entry(key.name.clone()).or_default() += 1;
        *count_by_key.entry(key).or_default() += 1;
    }

    let mut taken: HashSet<String> = count_by_name.keys().cloned().collect();
    // For each spelling in each group, the labeled names that have not been tried yet.
    let mut untried = HashMap::new();
    for child in children {
        let key = Key::of(child);
        let in_all = count_by_name[&key.name];
        let in_the_group = count_by_key[&key];
        if in_all == 1 {
            continue;
        }
        // A single word keeps its group, since other cabins' lists may have it too.
        let is_all_in_one = in_the_group == in_all && child.name.as_str().contains(' ');
        let group = if is_all_in_one { None } else { child.group.as_deref() };
        let numbering = if in_the_group > 1 || child.group.is_none() {
            Numbering::FromTheFirst
        } else {
            Numbering::FromTheSecond
        };
        let labeled = untried
            .entry((child.name.to_string(), key.group))
            .or_insert_with(|| child.name.labeled(group, numbering));
        if let Some(free) = labeled.find(|name| taken.insert(names::key(name.as_str()))) {
            child.shared_name = Some(std::mem::replace(&mut child.name, free));
        }
    }
}
