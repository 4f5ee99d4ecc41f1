//! What a name may be, and when two spellings are one.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::{limits, text};

/// A camper's name that keeps to the rules for names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn new(typed: &str) -> Result<Name> {
        let name = tidy(typed, "name")?;
        let plain = key(&name);
        let fault = if !name.chars().any(char::is_alphabetic) {
            "needs at least one letter"
        } else if plain.starts_with('-') {
            "cannot start with a dash"
        } else if plain.contains([',', ':', '#']) {
            "cannot have a comma, a colon or a #"
        } else {
            return Ok(Name(name));
        };
        let fault = format!("{} will not do: a name {fault}.", text::quoted(typed));
        Err(Error::input(fault).hint("Type a name such as Ana, or \"Mary Ann\"."))
    }

    /// The names for one of several Emmas, in the order to try: "Emma (Otters)", "Emma (Otters 2)"
    /// and so on, or "Emma (2)" with no group. Those who share their group too are numbered from 1.
    pub fn labeled(
        &self,
        group: Option<&str>,
        numbering: Numbering,
    ) -> impl Iterator<Item = Name> + use<> {
        // A long name is cut to leave its label room.
        let mut bare: String = unlabeled(&self.0).chars().take(limits::NAME_CHARS - 8).collect();
        if !bare.contains(char::is_alphabetic) {
            bare.clear();
            bare.extend(self.0.chars().find(|letter| letter.is_alphabetic()));
        }
        let group = group.unwrap_or_default().replace([',', ':', '#'], " ");
        (1_usize..).filter_map(move |number| {
            let number = if number > 1 || numbering == Numbering::FromTheFirst {
                number.to_string()
            } else {
                String::new()
            };
            let in_group = format!("{group} {number}");
            let labels = [in_group.trim(), &number].into_iter();
            let mut labels = labels.filter(|label| !label.is_empty());
            labels.find_map(|label| Name::new(&format!("{bare} ({label})")).ok())
        })
    }

    /// This name if it is free, and otherwise the first label that makes it so.
    pub fn or_labeled(&self, group: Option<&str>, mut is_taken: impl FnMut(&Name) -> bool) -> Name {
        let mut names =
            std::iter::once(self.clone()).chain(self.labeled(group, Numbering::FromTheSecond));
        let free = names.find(|name| !is_taken(name));
        free.expect("the numbers go on")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A group's name. Unlike a camper's, it may be just a number.
pub fn group(typed: &str) -> Result<String> {
    let group = tidy(typed, "group's name")?;
    if group.is_empty() {
        return Err(
            Error::input("A group needs a name.").typing_hint("For example: --group Otters")
        );
    }
    Ok(group)
}

fn tidy(typed: &str, what: &str) -> Result<String> {
    let tidy: String = text::single_spaced(&typed.replace(text::is_invisible, "")).nfc().collect();
    let fault = if typed.trim().chars().any(text::is_control) {
        "cannot have control characters"
    } else if tidy.chars().count() > limits::NAME_CHARS {
        "can be at most 60 characters long"
    } else {
        return Ok(tidy);
    };
    let fault = format!("{} will not do: a {what} {fault}.", text::quoted(typed));
    Err(Error::input(fault).hint("Make it shorter, or leave out the unusual characters."))
}

pub const COMMAS: [char; 3] = [',', '，', '、'];

pub fn has_commas(words: &[String]) -> bool {
    words.iter().any(|word| word.contains(COMMAS))
}

/// The word between two sides.
pub fn is_versus(word: &str) -> bool {
    ["vs", "vs.", "versus", "against"].contains(&word.to_lowercase().as_str())
}

/// The names in `A and B, C and D`, where the comma may be `vs`, or missing between single words.
pub fn two_pairs(words: &[String]) -> Option<[[String; 2]; 2]> {
    let spaced = words.join(" ").replace(COMMAS, " , ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let is_and = |word: &&str| word.eq_ignore_ascii_case("and") || *word == "&";
    let pair = |words: &[&str]| {
        let names =
            words.split(|word| is_and(word) || *word == ",").filter(|name| !name.is_empty());
        let mut names: Vec<String> = names.map(|name| name.join(" ")).collect();
        if names.len() == 1 {
            names = words.iter().map(|word| word.to_string()).collect();
        }
        <[String; 2]>::try_from(names).ok()
    };
    if let Some(place) = words.iter().position(|word| is_versus(word)) {
        return Some([pair(&words[..place])?, pair(&words[place + 1..])?]);
    }
    let comma = words.iter().position(|word| *word == ",");
    let (first, second) = words.split_at(comma.unwrap_or(words.len() / 2));
    if !first.iter().any(is_and) || !second.iter().any(is_and) {
        return None;
    }
    Some([pair(first)?, pair(second)?])
}

/// Separate words are separate names, unless there are commas to split on. "and" is never a name.
pub fn split_list(words: &[String]) -> Vec<String> {
    if !has_commas(words) {
        return words.iter().filter(|word| *word != "and").cloned().collect::<Vec<_>>();
    }
    let runs = words.split(|word| word == "and").map(|run| run.join(" "));
    let list = text::joined(runs, ",");
    let names = list.split(COMMAS).map(str::trim);
    names.filter(|name| !name.is_empty()).map(Into::into).collect()
}

/// Equal for two spellings of one name: letter case, Unicode form and quote style aside.
pub fn key(name: &str) -> String {
    if name.is_ascii() {
        return text::single_spaced(name).to_ascii_lowercase();
    }
    let name = text::single_spaced(&name.replace(text::is_invisible, ""));
    let plain: String = name.chars().map(text::straighten).nfd().collect();
    caseless::default_case_fold_str(&plain).nfc().collect()
}

/// The key with its accents left off, as a hurried typist would.
pub fn loose(name: &str) -> String {
    if name.is_ascii() {
        return key(name).replace('"', "");
    }
    let mut loose = String::new();
    for letter in key(name).nfd() {
        match letter {
            // Only these marks are optional: in other scripts a mark makes a different letter.
            '\u{300}'..='\u{36f}' | '"' => {}
            'ø' => loose.push('o'),
            'ł' => loose.push('l'),
            'đ' | 'ð' => loose.push('d'),
            'ı' => loose.push('i'),
            'æ' => loose.push_str("ae"),
            'œ' => loose.push_str("oe"),
            _ => loose.push(letter),
        }
    }
    loose.nfc().collect()
}

/// The same with no apostrophes either, so that `oneil` finds O'Neil.
pub fn searchable(name: &str) -> String {
    loose(name).replace('\'', "")
}

/// Whether each typed word is somewhere in the text, in any order.
pub fn has_every_word(text: &str, typed: &str) -> bool {
    let text = searchable(text);
    searchable(typed).split(' ').all(|word| text.contains(word))
}

/// The name without a label: "Emma" for "Emma (Otters)".
pub fn unlabeled(name: &str) -> &str {
    match name.split_once(" (") {
        Some((bare, _)) if name.ends_with(')') => bare,
        _ => name,
    }
}

/// Whether it is only a first name, which several children may have.
pub fn is_one_word(name: &str) -> bool {
    !unlabeled(name).contains(' ')
}

/// Whether two groups are known, and differ.
pub fn are_other_groups(one: Option<&str>, other: Option<&str>) -> bool {
    one.zip(other).is_some_and(|(one, other)| key(one) != key(other))
}

/// Sorts as people do: by the alphabet, and Cabin 2 before Cabin 10.
pub fn sort_key(name: &str) -> (String, String) {
    let letters: Vec<char> = loose(name).chars().collect();
    let mut padded = String::new();
    for run in letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            padded.push_str(&"0".repeat(12_usize.saturating_sub(run.len())));
        }
        padded.extend(run);
    }
    (padded, name.to_owned())
}

/// Which of a name's labels have a number in them.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    /// "Emma (Otters 1)", for children whom the group does not tell apart.
    FromTheFirst,
    /// "Emma (Otters)", and then "Emma (Otters 2)".
    FromTheSecond,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_normal_form_do_not_make_a_new_name() {
        assert_eq!(key("JOSE\u{301}"), key("josé"));
        assert_eq!(key("O’Neil"), key("o'neil"));
        assert_ne!(key("José"), key("Jose"));
    }

    #[test]
    fn numbers_sort_by_their_value() {
        let mut groups = ["cabin 10", "Cabin 2", "Éclairs", "Bears", "Cabin 2b", "Foxes"];
        groups.sort_by_key(|group| sort_key(group));
        assert_eq!(groups, ["Bears", "Cabin 2", "Cabin 2b", "cabin 10", "Éclairs", "Foxes"]);
    }

    #[test]
    fn bad_names_are_refused() {
        for bad in ["", "12", "-Al", "A,B", "A:B", "A#", "A\x1b[2J", "A\nB", &"a".repeat(61)] {
            assert!(Name::new(bad).is_err(), "{bad:?}");
        }
        for good in ["李", "=Al", "<b>", "O'Neil", &"é".repeat(60)] {
            assert_eq!(Name::new(good).unwrap().as_str(), good);
        }
    }
}
