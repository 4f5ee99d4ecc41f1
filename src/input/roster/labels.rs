//! What follows a name, judged by the whole list: a cabin, a label for a namesake, or a remark.

use std::collections::{HashMap, HashSet};

use super::entries::unreadable_name;
use super::grid::Row;
use super::name_cell::{self, Label, NameCell, Setting};
use super::reading::{Guess, Reading};
use super::vocabulary::{GIVEN_NAME, Phrase, has_letters};
use super::{ListedCamper, signs};
use crate::error::Result;
use crate::names::{self, Name};

const AGES: std::ops::RangeInclusive<u32> = 3..=19;

pub struct Found {
    pub row: usize,
    pub person: NameCell,
    pub group: Option<String>,
}

pub fn enrol(mut found: Vec<Found>, reading: &mut Reading) -> Result<()> {
    take_cabins(&mut found, reading)?;
    let mut labels_by_name: HashMap<String, HashSet<String>> = HashMap::new();
    if found.iter().any(|one| one.person.label.is_some()) {
        for Found { person, .. } in &found {
            let label = person.label.as_ref().map(|label| label.text.clone());
            labels_by_name
                .entry(names::key(&person.name))
                .or_default()
                .insert(label.unwrap_or_default());
        }
    }
    // Where one bare number is no age, none is.
    let is_no_age = |label: &Label| {
        label.setting == Setting::Space
            && label
                .text
                .parse()
                .is_ok_and(|number| !AGES.contains(&number))
    };
    let are_numbered = found
        .iter()
        .filter_map(|one| one.person.label.as_ref())
        .any(is_no_age);
    for Found {
        row,
        mut person,
        group,
    } in found
    {
        let fault = |error| unreadable_name(&Row::new(row, []), error);
        if let Some(label) = person.label.take() {
            let others = &labels_by_name[&names::key(&person.name)];
            // "Otters - Ana Silva" would otherwise enrol a cabin and lose a child.
            if label.setting == Setting::Dash
                && person.is_one_word()
                && !Phrase::of(&person.name).is(&GIVEN_NAME)
                && Phrase::of(&label.text).starts_with(&GIVEN_NAME)
            {
                return Err(fault(name_cell::too_much()));
            }
            if label.setting == Setting::Space && (are_numbered || others.len() > 2) {
                person.name = format!("{} {}", person.name, label.text);
            } else if tells_namesakes_apart(&label, others, group.as_deref()) {
                reading.guess(Guess::KeptLabel(row));
                person.name = format!("{} ({})", person.name, label.text);
            } else {
                person.had_a_remark = true;
            }
        }
        if person.had_a_remark {
            reading.guess(Guess::Remarks(row));
        }
        if person.nickname.is_some() && person.given_nickname.is_none() {
            reading.guess(Guess::Nickname(row));
        }
        let name = Name::new(&person.name).map_err(fault)?;
        let nickname = person
            .given_nickname
            .or(person.nickname)
            .filter(|nickname| {
                let (nickname, name) = (names::key(nickname), names::key(name.as_str()));
                nickname != name && name.split(' ').next() != Some(&nickname)
            });
        let nickname = nickname.and_then(|nickname| Name::new(&nickname).ok());
        reading.children.push((
            row,
            ListedCamper {
                row,
                name,
                first_name: person.first_name,
                group,
                shared_name: None,
                nickname,
                archived: false,
            },
        ));
    }
    Ok(())
}

/// `others` has the labels of everyone with this name.
fn tells_namesakes_apart(label: &Label, others: &HashSet<String>, group: Option<&str>) -> bool {
    let number = label.text.parse::<u32>().ok();
    match (label.setting, number) {
        (Setting::Brackets, Some(number)) => others.contains("1") || number < *AGES.start(),
        (Setting::Brackets, None) => {
            let unnumbered = label
                .text
                .trim_end_matches(|letter: char| letter.is_ascii_digit())
                .trim_end();
            let is_the_group = group.is_some_and(|group| {
                [&label.text, unnumbered]
                    .iter()
                    .any(|text| names::key(text) == names::key(group))
            });
            let is_an_initial = label.text.trim_end_matches('.').chars().count() == 1;
            is_the_group
                || (others.len() > 1
                    && (is_an_initial || signs::is_cabin_like(unnumbered) || !others.contains("")))
        }
        _ => false,
    }
}

/// "Ana Silva - Otters" on most lines of a list that has no other groups.
fn take_cabins(found: &mut [Found], reading: &mut Reading) -> Result<()> {
    let worded = |one: &Found| {
        one.person
            .label
            .as_ref()
            .map(|label| label.text.clone())
            .filter(|text| has_letters(text))
    };
    let labels: Vec<String> = found.iter().filter_map(worded).collect();
    let distinct: HashSet<&String> = labels.iter().collect();
    if 4 * labels.len() < 3 * found.len()
        || labels.is_empty()
        || found.iter().any(|one| one.group.is_some())
    {
        return Ok(());
    }
    // A remark can come twice too, so only a cabin's kind of name will do.
    let cabins = distinct
        .iter()
        .filter(|label| signs::is_cabin_like(label))
        .count();
    let are_repeated =
        distinct.len() > 1 && 2 * distinct.len() <= labels.len() && labels.len() == found.len();
    let are_known = distinct.iter().any(|label| signs::read(label).is_some());
    let are_cabins = are_repeated || (are_known && 2 * cabins > distinct.len());
    if !are_cabins {
        let is_cut_short = |one: &&Found| {
            one.person.is_one_word()
                && one
                    .person
                    .label
                    .as_ref()
                    .is_some_and(|label| label.setting == Setting::Dash)
        };
        return match found.iter().find(is_cut_short) {
            Some(one) => Err(unreadable_name(
                &Row::new(one.row, []),
                name_cell::too_much(),
            )),
            None => Ok(()),
        };
    }
    reading.guess(Guess::CabinLabels(labels[0].clone()));
    reading.groups_from = Some("the words after them".to_owned());
    for one in found {
        if let Some(label) = one.person.label.take_if(|label| has_letters(&label.text)) {
            one.group = Some(
                names::group(&label.text).map_err(|error| Row::new(one.row, []).fault(error))?,
            );
        }
    }
    Ok(())
}
