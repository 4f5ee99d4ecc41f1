//! Taking a name cell apart: the name, a nickname, and what must not be kept.

use std::collections::BTreeSet;

use super::signs::{self, STAFF_REASON};
use super::vocabulary::*;
use crate::error::{Error, Result};

/// Bytes. Room for a name and a paragraph about the child.
const LONGEST_CELL: usize = 1000;

#[derive(Debug, Default)]
pub struct NameCell {
    /// First name first. It is not yet held to the rules for names.
    pub name: String,
    /// Only if it has several words, and a column or a comma shows where it ends.
    pub first_name: Option<String>,
    pub nickname: Option<String>,
    /// Why this is no camper, where the cell says so.
    pub left_out: Option<&'static str>,
    /// From a column of its own, which leaves nothing to guess.
    pub given_nickname: Option<String>,
    source: Source,
    /// A flag has named its column, so nothing that may be part of the name is cut off.
    is_named_by_a_flag: bool,
    pub had_a_remark: bool,
    pub label: Option<Label>,
}

/// Something after a name that only the whole list can explain: "Emma (Otters)" or "Ana 9".
#[derive(Debug)]
pub struct Label {
    pub text: String,
    pub setting: Setting,
}

/// How some words are set apart from the name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Brackets,
    Quotes,
    Dash,
    Space,
}

/// What the text was found in, which says how much else it may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Line,
    /// A column of whole names.
    Column,
    /// A column of first or last names.
    PartColumn,
}

pub const JUST_A_NAME: &str = "Put just one child's name there, or delete the row.";

fn too_much() -> Error {
    Error::input("There seems to be more here than a child's name.").hint(JUST_A_NAME)
}

pub fn a_date(wanted: &str) -> Error {
    Error::input(format!("There is a date where a {wanted} should be."))
        .hint("A spreadsheet turns 3-4 into a date. Format the column as Text, and type it again.")
}

impl NameCell {
    pub fn read(cell: &str, source: Source) -> Result<NameCell> {
        NameCell::read_as(cell, NameCell { source, ..NameCell::default() })
    }

    pub fn read_in_a_named_column(cell: &str, source: Source) -> Result<NameCell> {
        NameCell::read_as(
            cell,
            NameCell { source, is_named_by_a_flag: true, ..NameCell::default() },
        )
    }

    fn read_as(cell: &str, mut person: NameCell) -> Result<NameCell> {
        if cell.len() > LONGEST_CELL {
            return Err(too_much());
        }
        let line = person.first_line(cell)?;
        let line = without_list_mark(&line).unwrap_or(&line);
        let line = person.without_brackets(line);
        let line = person.before_dashes(&line);
        let line = person.without_commas(line);
        person.name = person.before_loose_words(&line);
        let words: Vec<&str> = person.name.split(' ').collect();
        let is_two_children = words.len() > 2 && (words.contains(&"&") || words.contains(&"and"));
        // "Wombats - Ana Silva" would otherwise enroll a cabin and lose a child.
        let follows_a_cabin = |label: &Label| {
            label.setting == Setting::Dash
                && words.len() == 1
                && !is_given(words[0])
                && is_given(&label.text)
        };
        let is_unclear = person.source == Source::Line
            && (is_two_children || person.label.as_ref().is_some_and(follows_a_cabin));
        if (is_unclear || is_a_way_to_reach_someone(&person.name)) && person.left_out.is_none() {
            return Err(too_much());
        }
        if let Some(label) = person.label.take_if(|label| label.is_short_for(&person.name)) {
            person.nickname.get_or_insert(label.text);
        }
        Ok(person)
    }

    /// Adds the next part of a name that is in several columns.
    pub fn followed_by(mut self, next: NameCell) -> NameCell {
        // Brackets after a first name are in the middle of the whole name.
        let is_short = |label: &Label| label.setting == Setting::Brackets && label.text.len() < 8;
        match std::mem::replace(&mut self.label, next.label) {
            Some(label) if is_short(&label) && is_a_nickname(&label.text) => {
                self.nickname.get_or_insert(label.text);
            }
            label => self.had_a_remark |= label.is_some(),
        }
        if !self.name.ends_with(&format!(" {}", next.name)) {
            self.first_name = self.first_name.or(long_first_name(&self.name));
            self.name = format!("{} {}", self.name, next.name);
        }
        self.nickname = self.nickname.or(next.nickname);
        self.had_a_remark |= next.had_a_remark;
        self.left_out = self.left_out.or(next.left_out);
        self
    }

    pub fn is_one_word(&self) -> bool {
        !self.name.contains(' ')
    }

    fn first_line(&mut self, cell: &str) -> Result<String> {
        let mut lines = cell.lines();
        let mut first = lines.next().unwrap_or_default().to_owned();
        for line in lines {
            let is_wrapped = first.ends_with(',') || !(first.contains(' ') || line.contains(' '));
            let is_another_child = is_name_like(line) && is_given(line) && line.contains(' ');
            // Half a name is never wrapped.
            if is_name_like(line) && is_wrapped && self.source != Source::PartColumn {
                first = format!("{first} {line}");
            } else if is_another_child && self.source == Source::Line {
                return Err(too_much());
            } else {
                self.set_aside(line.trim_matches(['(', ')']), Setting::Dash);
            }
        }
        Ok(first)
    }

    fn without_brackets(&mut self, line: &str) -> String {
        let mut kept = String::new();
        let mut rest = line;
        while let Some((start, closer)) = first_opener(rest) {
            kept.push_str(&rest[..start]);
            let opened = &rest[start + 1..];
            let (inside, after) = opened.split_once(closer).unwrap_or((opened, ""));
            let inside = inside.trim();
            let is_in_the_middle =
                has_letters(&kept) && after.trim_start().starts_with(char::is_uppercase);
            if !has_letters(&kept) && !has_letters(after) {
                kept.push_str(inside);
            } else if matches!(closer, '"' | '\'') || (is_in_the_middle && closer == ')') {
                self.set_aside(inside, Setting::Quotes);
            } else if closer == '*' {
                self.set_aside(inside, Setting::Dash);
            } else {
                self.set_aside(inside, Setting::Brackets);
            }
            kept.push(' ');
            rest = after;
        }
        kept.push_str(rest);
        crate::text::single_spaced(&kept)
    }

    fn before_dashes<'a>(&mut self, line: &'a str) -> &'a str {
        const GAPS: [&str; 11] = [" -", "- ", ":", ";", " /", "|", " #", " +", "!", " ~", " ="];
        // "Oakley - Reed" is one surname, in a column of them or before a comma.
        let (before, after) = line.split_once(" - ").unwrap_or_default();
        let word = after.split([',', '(']).next().unwrap_or_default();
        let word = word.split(" - ").next().unwrap_or_default();
        let is_a_surname = self.source == Source::PartColumn
            || (self.source == Source::Column && after[word.len()..].starts_with(','));
        let is_joined =
            is_a_surname && is_name_like(word) && !word.contains(' ') && !before.contains(' ');
        let earliest = if is_joined { before.len() + 2 } else { 1 };
        let starts = places_of(&GAPS, line)
            .filter(|&start| start >= earliest && !self.goes_on_after(&line[start..]));
        let starts: Vec<usize> = starts.collect();
        let mut name = line;
        for start in starts.into_iter().rev() {
            let is_of_a_gap = |letter| GAPS.iter().any(|gap| gap.contains(letter));
            self.set_aside(name[start..].trim_matches(is_of_a_gap), Setting::Dash);
            name = &name[..start];
        }
        // "Counselor: Dee Park". In a column, "Cook - allergic" is a last name.
        let is_a_label = self.source == Source::Line
            || line[name.len()..].starts_with(':')
            || !SURNAME_TOO.matches(name);
        if name.len() < line.len() && is_a_label {
            self.left_out = self.left_out.or(signs::left_out(&Phrase::of(name)));
        }
        name.trim_end_matches(['†', '?', ' '])
    }

    /// Whether the word after a dash or a slash is the other half of a last name. `rest` starts
    /// with that mark. A space on just one side of a dash is a slip, as in "FENWICK -MOSS".
    fn goes_on_after(&self, rest: &str) -> bool {
        let mark = &rest[..rest.find(|letter| !" -/".contains(letter)).unwrap_or(rest.len())];
        let words = rest[mark.len()..].split(['(', ',']).next().unwrap_or_default();
        let words = words.split(" - ").next().unwrap_or_default().trim();
        let is_a_slip = [" -", "- "].contains(&mark) && self.source != Source::Line;
        !mark.trim().is_empty()
            && (self.is_named_by_a_flag || (is_a_slip && !words.contains(' ')))
            && is_name_like(words)
            && !is_a_remark(words)
            && !Phrase::of(words).has(&CREATURES)
            && signs::left_out(&Phrase::of(words)).is_none_or(|_| SURNAME_TOO.matches(words))
    }

    /// Turns "Silva, Ana" round.
    fn without_commas(&mut self, line: &str) -> String {
        let mut parts: Vec<&str> = Vec::new();
        let mut suffixes: Vec<&str> = Vec::new();
        for part in line.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            match parts.first() {
                Some(_) if SUFFIX.matches(part) => suffixes.push(part),
                Some(first)
                    if is_an_aside_after(first, part) || follows_a_whole_name(first, part) =>
                {
                    self.set_aside(part, Setting::Dash)
                }
                _ => parts.push(part),
            }
        }
        match parts[..] {
            [whole] => [&[whole], &suffixes[..]].concat().join(" "),
            [last, first] => {
                let first = self.before_loose_words(first);
                self.first_name = long_first_name(&first);
                [&[&first, last], &suffixes[..]].concat().join(" ")
            }
            _ => parts.join(", "),
        }
    }

    /// Cuts off an age, a role or a remark that has only a space before it.
    fn before_loose_words(&mut self, line: &str) -> String {
        let words: Vec<&str> = line.split(' ').collect();
        let Some((last, before @ [first, ..])) = words.split_last() else {
            return line.to_owned();
        };
        let opening = Phrase::of(first);
        let closing = Phrase::of(last);
        let is_an_adult = opening.is(&ADULTS_TITLE)
            || opening.is(&SURELY_STAFF)
            || closing.is(&SURELY_STAFF)
            || *last == "CIT";
        if is_an_adult && self.source == Source::Line {
            self.left_out = Some(STAFF_REASON);
        }
        if is_number(last) && last.len() < 3 && !Phrase::of(before[before.len() - 1]).is(&AGE) {
            self.label = Label::of(last, Setting::Space);
            return before.join(" ");
        }
        let Some(start) = (1..words.len().min(8)).find(|&start| starts_a_remark(&words, start))
        else {
            return line.to_owned();
        };
        self.set_aside(&words[start..].join(" "), Setting::Space);
        words[..start].join(" ")
    }

    fn set_aside(&mut self, aside: &str, setting: Setting) {
        let phrase = Phrase::of(aside);
        if phrase.0.is_empty() {
            return;
        }
        let is_in_lower_case = aside.starts_with(char::is_lowercase);
        if let Some(nickname) = announced_nickname(aside) {
            self.nickname = Some(nickname.to_owned());
        } else if let Some(reason) = role_in(aside, &phrase) {
            // In a column, "(mom)" may say who collects the child, and "- Cook" may be a name.
            let is_plain = !phrase.has(&FAMILY)
                && (setting == Setting::Brackets
                    || !phrase.is(&SURNAME_TOO)
                    || phrase.0 == ["staff"]);
            self.left_out =
                self.left_out.or(Some(reason).filter(|_| self.source == Source::Line || is_plain));
            self.had_a_remark = true;
        } else if setting == Setting::Quotes && is_a_nickname(aside) {
            self.nickname = Some(aside.to_owned());
        } else if setting == Setting::Brackets && is_number(aside) && aside.len() < 3 {
            self.label = Label::of(aside, setting);
        } else if setting == Setting::Space || is_a_remark(aside) || is_in_lower_case {
            self.had_a_remark = true;
        } else {
            self.had_a_remark |= self.label.is_some();
            self.label = Label::of(aside, setting);
        }
    }
}

impl Label {
    fn of(text: &str, setting: Setting) -> Option<Label> {
        let text = text.to_owned();
        Some(Label { text, setting })
    }

    fn is_short_for(&self, name: &str) -> bool {
        let short = Phrase::of(&self.text);
        let name = Phrase::of(name);
        let ([nickname], [first, ..], Setting::Brackets) =
            (&short.0[..], &name.0[..], self.setting)
        else {
            return false;
        };
        let start: String = nickname.chars().take(3).collect();
        let initials: String = name.0.iter().flat_map(|word| word.chars().next()).collect();
        let fits = first.contains(&start) || PET_NAME.has(nickname) || *nickname == initials;
        fits && nickname.len() > 1 && is_a_nickname(&self.text) && !signs::is_cabin_like(&self.text)
    }
}

/// Where the first bracket or quote opens, and what closes it.
fn first_opener(text: &str) -> Option<(usize, char)> {
    text.char_indices().find_map(|(place, letter)| match letter {
        '(' => Some((place, ')')),
        '[' => Some((place, ']')),
        '{' => Some((place, '}')),
        '<' => Some((place, '>')),
        '"' | '*' => Some((place, letter)),
        // Not the apostrophe of O'Neil or "van 't Hof".
        '\'' if text[..place].ends_with(' ') => {
            let word = text[place + 1..].split(' ').next()?;
            word.ends_with('\'').then_some((place, letter))
        }
        _ => None,
    })
}

/// "Counselor" and "cancelled 6/2" describe the person. "Counselor: Pat" and "mom is staff" do not.
fn role_in(aside: &str, phrase: &Phrase) -> Option<&'static str> {
    let is_dated =
        phrase.starts_with(&CANCELLED) && phrase.is_only(&[&CANCELLED, &CALENDAR, &ROLE_FILLER]);
    if is_dated && !aside.contains(" off") {
        return signs::mentions_leaving_out(phrase);
    }
    let is_about_the_child = phrase.has_a_number() && !phrase.has(&WAITING) && !phrase.has(&CABIN);
    signs::left_out(phrase).filter(|_| !is_about_the_child && !aside.contains("off"))
}

fn announced_nickname(aside: &str) -> Option<&str> {
    let (lead, nickname) = aside.rsplit_once(' ')?;
    let lead = Phrase::of(lead);
    let nickname = nickname.trim_matches(['"', '\'']);
    let is_announced = lead.0 == ["a", "k", "a"]
        || lead.0 == ["call", "me"]
        || (lead.has(&NICKNAME) && lead.is_only(&[&NICKNAME, &FILLER, &NAME]));
    (is_announced && is_a_nickname(nickname)).then_some(nickname)
}

fn is_a_nickname(text: &str) -> bool {
    let is_an_acronym = text.len() > 2 && text.chars().all(|letter| letter.is_ascii_uppercase());
    is_name_like(text) && text.split(' ').count() <= 2 && (!is_an_acronym || PET_NAME.matches(text))
}

fn starts_a_remark(words: &[&str], start: usize) -> bool {
    let first = words[start];
    let second = words.get(start + 1).copied().unwrap_or("");
    let word = Phrase::of(first);
    let next = Phrase::of(second);
    let rest = words[start..].join(" ");
    let is_lower = |word: &str| word.starts_with(char::is_lowercase);
    let is_in_lower_case = is_lower(first) && !word.has(&PARTICLE);
    let is_prose = word.has(&REMARK) || word.has(&SENTENCE) || is_lower(second);

    // One word is no whole name yet, so it takes more to cut the second off.
    let after_a_whole_name =
        is_a_way_to_reach_someone(if has_letters(first) { first } else { &rest })
            || second.to_lowercase().starts_with("allerg")
            || (word.is(&REMARK)
                && (next.has(&REMARK) || next.has(&HEALTH) || next.has_a_number()))
            || ((word.is(&CANCELLED) || word.0 == ["waitlist"]) && second.is_empty())
            || (is_in_lower_case && is_prose && !words[..start].iter().copied().any(is_lower));
    word.starts_with(&HEALTH)
        || is_a_date(first)
        || (start > 1 && after_a_whole_name)
        || (is_an_age(&rest) && !is_number(&rest.replace(' ', "")) && !word.is(&YEARS))
        || (is_in_lower_case && announced_nickname(&rest).is_some())
}

/// "9", "age 9", "9 yrs", "9yo" or "3rd grade".
pub fn is_an_age(text: &str) -> bool {
    let digits = text.chars().filter(char::is_ascii_digit).count();
    let words = Phrase::of(&text.replace(char::is_numeric, " "));
    (1..=4).contains(&digits) && words.is_only(&[&AGE, &YEARS])
}

pub fn is_a_way_to_reach_someone(text: &str) -> bool {
    let mut addresses = text.split(' ').filter_map(|word| word.split_once('@'));
    let is_an_address = addresses.any(|(_, host)| host.contains('.'));
    is_an_address || text.chars().filter(char::is_ascii_digit).count() >= 7
}

/// Whether what is set apart from a name is surely neither a name nor a cabin.
fn is_a_remark(text: &str) -> bool {
    let phrase = Phrase::of(text);
    !has_letters(text)
        || is_an_age(text)
        || is_a_way_to_reach_someone(text)
        || phrase.has(&HEALTH)
        || phrase.has(&REMARK)
}

/// Whether what follows a comma is about the person, and not the rest of the name.
pub fn is_an_aside_after(first: &str, part: &str) -> bool {
    let phrase = Phrase::of(part);
    let is_whole = first.contains(' ') && !first.starts_with(char::is_lowercase);
    !has_letters(part)
        || is_an_age(part)
        || is_a_way_to_reach_someone(part)
        || phrase.starts_with(&HEALTH)
        || signs::left_out(&phrase).is_some()
        || (is_whole
            && !is_given(part)
            && !phrase.is(&CREATURES)
            && (is_a_remark(part) || part.starts_with(char::is_lowercase)))
}

/// "Ana Silva, Hives", as against "Garcia Lopez, Zuri".
fn follows_a_whole_name(first: &str, part: &str) -> bool {
    first.contains(' ') && is_given(first) && !is_given(part)
}

/// Whether some text is written as a name is, with nothing else in it.
pub fn is_name_like(text: &str) -> bool {
    let is_a_name_word = |word: &str| {
        let is_capitalized =
            !word.starts_with(char::is_lowercase) || word.contains(char::is_uppercase);
        has_letters(word) && (is_capitalized || PARTICLE.has(word))
    };
    let phrase = Phrase::of(text);
    text.split(' ').all(is_a_name_word)
        && phrase.0.len() <= 6
        && !text.contains(|letter: char| letter.is_ascii_digit() || ",:;@()/".contains(letter))
        && !phrase.has(&HEALTH)
        && !phrase.is_only(&[&REMARK])
}

/// What follows "12." or a bullet.
pub fn without_list_mark(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(['(', '#']);
    let after_number = unnumbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks = ['.', ')', ':', '-', ' '];
    let rest = if after_number.len() < unnumbered.len() {
        after_number.strip_prefix(marks)?.trim_start_matches(marks)
    } else if line.starts_with(|letter: char| letter.is_ascii_lowercase()) {
        line[1..].strip_prefix(") ")?
    } else {
        let mut bullets = "[ ]|[x]|- [ ]|-|*|•|·|◦|▪|☐|●|○".split('|');
        bullets.find_map(|bullet| line.strip_prefix(bullet))?.trim_start()
    };
    has_letters(rest).then_some(rest)
}

/// "Mary Ann", but not "Mary A."
fn long_first_name(words: &str) -> Option<String> {
    let is_whole = |word: &str| word.chars().count() > 1 && !word.ends_with('.');
    (words.contains(' ') && words.split(' ').all(is_whole)).then(|| words.to_owned())
}

/// Where any of these start in some text, in order.
pub fn places_of(gaps: &[&str], text: &str) -> impl DoubleEndedIterator<Item = usize> + use<> {
    let places = gaps.iter().flat_map(|gap| text.match_indices(gap));
    places.map(|(start, _)| start).collect::<BTreeSet<_>>().into_iter()
}
