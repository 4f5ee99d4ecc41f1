//! What each child at a table is called.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::finding::{Named, initials};
use super::spelling::{key, loose, unlabeled};
use crate::text;

fn first_name(child: &impl Named) -> &str {
    let first_word = child.name().split(' ').next();
    child.nickname().or(first_word).unwrap_or_default()
}

fn later_words(child: &impl Named) -> impl Iterator<Item = &str> {
    const SUFFIXES: [&str; 5] = ["Jr", "Sr", "II", "III", "IV"];
    let words = unlabeled(child.name()).split(' ').skip(1);
    words.filter(|word| !SUFFIXES.contains(&word.trim_end_matches('.')))
}

/// The first name with the least of the last name that fits no rival, or else the whole name.
fn told_apart<T: Named>(child: &T, rivals: &[&T]) -> String {
    let is_called_in_full = first_name(child) == unlabeled(child.name());
    let last = later_words(child).last().filter(|_| !is_called_in_full);
    let Some(last) = last.filter(|last| last.starts_with(char::is_alphabetic)) else {
        return child.name().to_owned();
    };
    let theirs = rivals.iter().flat_map(|rival| later_words(*rival));
    let theirs: Vec<_> = theirs.map(loose).collect();
    for (letters, (at, letter)) in (1..).zip(last.grapheme_indices(true)) {
        let start = &last[..at + letter.len()];
        if !theirs.iter().any(|word| word.starts_with(&loose(start))) {
            let is_cut = letters > 1 && start != last;
            let dot = if is_cut { "." } else { "" };
            return format!("{} {start}{dot}", first_name(child));
        }
    }
    child.name().to_owned()
}

/// The nickname or first name of each, with as much of the last name as tells them apart.
pub fn called<T: Named>(table: &[T]) -> Vec<String> {
    let mut answering: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, child) in table.iter().enumerate() {
        // Mary Ann would look up at "Mary", too.
        let name = loose(first_name(child));
        if let Some((first_word, _)) = name.split_once(' ') {
            answering.entry(first_word.to_owned()).or_default().push(place);
        }
        answering.entry(name).or_default().push(place);
    }
    let call = |(place, child): (usize, &T)| {
        let namesakes = answering[&loose(first_name(child))].iter();
        let others = namesakes.filter(|&&other| other != place);
        let rivals: Vec<_> = others.map(|&other| &table[other]).collect();
        if rivals.is_empty() { first_name(child).to_owned() } else { told_apart(child, &rivals) }
    };
    table.iter().enumerate().map(call).collect()
}

/// A short mark for each name, no two alike: A and B, or An and Al.
pub fn marks(names: &[&str]) -> Vec<String> {
    let options = |name: &&str| {
        let letters = loose(name).replace(|c: char| !c.is_alphanumeric(), "");
        let first = text::capitalized(&letters.chars().take(1).collect::<String>());
        let mut options = vec![first.clone()];
        for initial in initials(name, &[' ']).chars().skip(1) {
            options.push(format!("{first}{}", initial.to_uppercase()));
        }
        options.extend(letters.chars().skip(1).map(|c| format!("{first}{c}")));
        options
    };
    let options: Vec<Vec<String>> = names.iter().map(options).collect();
    let mut marks: Vec<String> = Vec::new();
    for (place, own) in options.iter().enumerate() {
        let shared = options.iter().filter(|other| other[0] == own[0]).count() > 1;
        let free = |mark: &&String| !marks.iter().any(|taken| key(taken) == key(mark));
        let mark = own.iter().skip(usize::from(shared)).find(free).cloned();
        marks.push(mark.unwrap_or_else(|| (place + 1).to_string()));
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_last_name_is_used_only_as_far_as_it_is_needed() {
        for (table, expected) in [
            ("Ana Silva, Robert Nutter/Bob, 李明", "Ana, Bob, 李明"),
            ("Liam Walsh, Liam Chen, Liam", "Liam W, Liam C, Liam"),
            ("Liam Walsh, Liam Ward, Liam Wo", "Liam Wal., Liam War., Liam Wo"),
            ("Emma (Otters), Emma (Bears), Emma Lee", "Emma (Otters), Emma (Bears), Emma L"),
            ("Benjamin Ito/Ben, Ben Okafor", "Ben I, Ben O"),
            ("Robert Nutter/Bob, Robert Lee", "Bob, Robert"),
            ("Mary Ann Lee, Mary Jo Lee", "Mary Ann Lee, Mary Jo Lee"),
            ("Mary Ann/Mary Ann, Mary Lee", "Mary Ann, Mary L"),
        ] {
            assert_eq!(called(&table.split(", ").collect::<Vec<_>>()).join(", "), expected);
        }
    }

    #[test]
    fn marks_tell_similar_names_apart() {
        assert_eq!(marks(&["Ana", "Alma", "Ben"]), ["An", "Al", "B"]);
        assert_eq!(marks(&["Emma T", "Emma Lee"]), ["ET", "EL"]);
        assert_eq!(marks(&["Al", "Ál", "A"]), ["Al", "2", "3"]);
    }
}
