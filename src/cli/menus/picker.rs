//! A list that typing narrows, from which one or several are taken. It neither reads nor writes
//! the terminal.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::cli::terminal::completion::Completer;
use crate::cli::terminal::editor::Editor;
use crate::names::{self, Named, Reach};
use crate::text;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub label: String,
    pub name: String,
    pub nickname: Option<String>,
    /// For a side of two, what the partner answers to.
    pub partner: Option<String>,
    pub group: Option<String>,
    pub has_gone_home: bool,
    /// Only their whole name fits a child who has just been typed, so that Ann can follow Anna.
    pub is_new: bool,
    /// For a whole group, the places of its children's rows.
    pub members: Vec<usize>,
}

impl Named for Row {
    fn name(&self) -> &str {
        &self.name
    }

    fn nickname(&self) -> Option<&str> {
        self.nickname.as_deref()
    }

    fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }
}

impl Row {
    pub fn plain(label: impl ToString) -> Row {
        Row { label: label.to_string(), name: label.to_string(), ..Row::default() }
    }

    fn words(&self) -> String {
        let words = [Some(self.name()), self.nickname(), self.group(), self.partner.as_deref()];
        text::joined(words.into_iter().flatten(), " ")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Takes {
    /// A game or a file, where the first row is the likeliest and is pointed at.
    #[default]
    OneThing,
    OneChild,
    Children,
    /// Also children who are not in the list.
    AnyChildren,
}

/// Why the picker has stopped.
#[derive(Debug, PartialEq)]
pub enum Picked {
    Done,
    Back,
    /// These words fit no row. They may be a new child, or several names with no commas.
    Unknown(String),
    /// The counselor says that this is a new child.
    New(String),
}

#[derive(Default)]
pub struct Picker {
    pub rows: Vec<Row>,
    pub takes: Takes,
    /// Whether a line finishes it, once all of the line's names have been taken.
    pub is_one_line: bool,
    /// The places of the rows that were taken, in that order.
    pub chosen: Vec<usize>,
    pub editor: Editor,
    /// Whether a line with a slash or a backslash in it is a path, which narrows nothing.
    pub takes_a_path: bool,
    /// What was wrong with the last Enter.
    pub remark: Option<String>,
    /// A place among the rows that are shown. The one after them is for a new child.
    pointed: Option<usize>,
    /// The rest of a line of several names.
    waiting: VecDeque<String>,
}

impl Picker {
    pub fn new(rows: Vec<Row>, takes: Takes) -> Picker {
        let mut picker = Picker { rows, takes, ..Picker::default() };
        picker.retype("");
        picker
    }

    pub fn takes_several(&self) -> bool {
        matches!(self.takes, Takes::Children | Takes::AnyChildren)
    }

    fn has_a_path(&self) -> bool {
        self.takes_a_path && self.editor.text().contains(['/', '\\'])
    }

    /// What narrows the list: the last of the names on the line.
    fn typed(&self) -> &str {
        let line = self.editor.text();
        let last = line.rsplit(names::COMMAS).next();
        last.filter(|_| self.takes_several()).unwrap_or(line).trim()
    }

    pub fn retype(&mut self, line: &str) {
        self.editor.set_text(line);
        self.point_afresh();
    }

    fn point_afresh(&mut self) {
        self.pointed = if self.takes == Takes::OneThing { Some(0) } else { None };
    }

    fn starts_words_of(&self, place: usize, typed: &str) -> bool {
        let words = names::searchable(&self.rows[place].words());
        text::words(&names::searchable(typed))
            .all(|start| text::words(&words).any(|word| word.starts_with(start)))
    }

    /// Those that have the typed words as they are come first, and then those whose words start so.
    fn fitting(&self, typed: &str) -> Vec<usize> {
        if self.has_a_path() {
            return Vec::new();
        }
        let fits = |&place: &usize| match &self.rows[place] {
            row if row.is_new => typed.is_empty() || names::key(&row.name) == names::key(typed),
            row => names::has_every_word(&row.words(), typed),
        };
        let mut places: Vec<_> = (0..self.rows.len()).filter(fits).collect();
        let is_numbered_so = |place: usize| self.rows[place].name.starts_with(&format!("{typed}."));
        let spaced = |phrase: &str| {
            format!(" {} ", text::joined(text::words(&names::searchable(phrase)), " "))
        };
        let phrase = spaced(typed);
        places.sort_by_cached_key(|&place| {
            let has_the_phrase = spaced(&self.rows[place].words()).contains(&phrase);
            Reverse((is_numbered_so(place), has_the_phrase, self.starts_words_of(place, typed)))
        });
        places
    }

    /// The row that a name means with no arrow: as it would in a command, or as the only one that
    /// fits.
    fn meant(&self, typed: &str) -> Option<usize> {
        let named = names::with_namesakes(typed, &self.rows, Reach::Everyday);
        match (&named[..], &self.fitting(typed)[..]) {
            _ if typed.is_empty() => None,
            ([only], _) if !only.has_gone_home && !only.is_new => {
                self.rows.iter().position(|row| std::ptr::eq(row, *only))
            }
            (_, [only]) => Some(*only),
            _ => None,
        }
    }

    fn offers_a_new_child(&self) -> bool {
        let is_listed = |row: &Row| names::key(&row.name) == names::key(self.typed());
        self.takes == Takes::AnyChildren
            && !self.fitting(self.typed()).is_empty()
            && !self.typed().is_empty()
            && !self.rows.iter().any(is_listed)
    }

    /// Takes these children, making a row for any who has none.
    pub fn add(&mut self, children: Vec<String>) {
        for name in children {
            let is_theirs = |row: &Row| row.name == name && row.members.is_empty();
            let place = self.rows.iter().position(is_theirs).unwrap_or_else(|| {
                self.rows.push(Row {
                    label: format!("{name}, new"),
                    is_new: true,
                    ..Row::plain(&name)
                });
                self.rows.len() - 1
            });
            self.take(place);
        }
    }

    /// The row itself, or a whole group's children.
    fn children_of(&self, place: usize) -> Vec<usize> {
        let members = &self.rows[place].members;
        if members.is_empty() { vec![place] } else { members.clone() }
    }

    fn take(&mut self, place: usize) {
        for child in self.children_of(place) {
            if !self.chosen.contains(&child) {
                self.chosen.push(child);
            }
        }
    }

    fn take_off(&mut self, place: usize) {
        let children = self.children_of(place);
        self.chosen.retain(|chosen| !children.contains(chosen));
    }

    fn is_chosen(&self, place: usize) -> bool {
        let members = &self.rows[place].members;
        self.chosen.contains(&place)
            || !members.is_empty() && members.iter().all(|member| self.chosen.contains(member))
    }

    /// `is_pasted` is whether more text is on its way, so that Enter only ends one name of a
    /// column.
    pub fn press(&mut self, key: KeyEvent, is_pasted: bool) -> Option<Picked> {
        let count = self.fitting(self.typed()).len() + usize::from(self.offers_a_new_child());
        let last = count.checked_sub(1);
        let line = self.editor.text().to_owned();
        self.remark = None;
        match key.code {
            KeyCode::Down | KeyCode::Tab => {
                self.pointed = match self.pointed {
                    _ if count == 0 => None,
                    Some(place) => Some((place + 1) % count),
                    None => Some(0),
                }
            }
            KeyCode::Up | KeyCode::BackTab => {
                self.pointed = self.pointed.and_then(|place| place.checked_sub(1)).or(last)
            }
            KeyCode::PageDown => self.pointed = last.min(Some(self.pointed.unwrap_or(0) + 10)),
            KeyCode::PageUp => self.pointed = self.pointed.map(|place| place.saturating_sub(10)),
            KeyCode::Esc
                if line.is_empty() && (self.pointed.is_none() || !self.takes_several()) =>
            {
                return Some(Picked::Back);
            }
            KeyCode::Esc => {
                self.retype("");
                return self.go_on();
            }
            KeyCode::Enter if is_pasted && self.takes_several() && self.pointed.is_none() => {
                self.retype(&format!("{line}, "))
            }
            KeyCode::Enter => return self.enter(),
            KeyCode::Char('d') if key.modifiers == KeyModifiers::CONTROL && line.is_empty() => {
                return Some(Picked::Back);
            }
            _ => {
                self.editor.press(key, &Completer::default());
                if self.editor.text() != line {
                    self.point_afresh();
                }
            }
        }
        None
    }

    fn enter(&mut self) -> Option<Picked> {
        let line = self.editor.text().to_owned();
        let typed = self.typed().to_owned();
        if self.has_a_path() {
            return Some(Picked::Unknown(typed));
        }
        let row = self
            .pointed
            .map_or_else(|| self.meant(&typed), |place| self.fitting(&typed).get(place).copied());
        if !self.takes_several() {
            self.chosen.extend(row);
            self.remark = Some(self.unclear(&typed));
            return match row {
                Some(_) => Some(Picked::Done),
                None if line.is_empty() => Some(Picked::Back),
                None => None,
            };
        }
        if line.trim().is_empty() && self.pointed.is_none() && self.waiting.is_empty() {
            return Some(Picked::Done);
        }
        if line.contains(names::COMMAS) {
            // Each keeps a comma, which says that its words are one name.
            for name in line.rsplit(names::COMMAS).map(str::trim).filter(|part| !part.is_empty()) {
                self.waiting.push_front(format!("{name},"));
            }
        } else if let Some(place) = row {
            if self.waiting.is_empty() && self.is_chosen(place) {
                self.take_off(place);
            } else {
                self.take(place);
            }
        } else if self.pointed.is_some() {
            self.retype("");
            return Some(Picked::New(typed));
        } else if !typed.is_empty() {
            self.waiting.push_front(typed);
        }
        self.retype("");
        self.go_on()
    }

    /// Takes the names that are waiting. One that is unclear goes back on the line, and the rest
    /// wait.
    pub fn go_on(&mut self) -> Option<Picked> {
        while self.editor.text().is_empty()
            && let Some(piece) = self.waiting.pop_front()
        {
            let typed = piece.trim_end_matches(',').to_owned();
            match self.meant(&typed) {
                // Nobody is watching the list, so Ben is not taken for Reuben.
                Some(place) if self.starts_words_of(place, &typed) => self.take(place),
                _ if self.takes == Takes::AnyChildren && self.fitting(&typed).is_empty() => {
                    return Some(Picked::Unknown(piece));
                }
                _ => {
                    self.retype(&typed);
                    self.remark = Some(self.unclear(&typed));
                }
            }
        }
        None
    }

    fn unclear(&self, typed: &str) -> String {
        match (self.fitting(typed).len(), text::quoted(typed)) {
            (0, typed) => format!("Nothing fits {typed}. Correct it, or press Esc."),
            (_, typed) => format!("Which one is {typed}? Type more, or use the arrows."),
        }
    }

    /// At most `room` of the rows that fit, each with whether it is pointed at.
    pub fn shown(&self, room: usize) -> Vec<(String, bool)> {
        let mark = |place: usize| {
            if self.is_chosen(place) {
                "[x] "
            } else if self.takes_several() {
                "[ ] "
            } else {
                ""
            }
        };
        let label = |place: usize| format!("{}{}", mark(place), self.rows[place].label);
        let mut labels: Vec<_> = self.fitting(self.typed()).into_iter().map(label).collect();
        if self.offers_a_new_child() {
            labels.push(format!("A new child called {}", self.typed()));
        }
        let first = self.pointed.unwrap_or(0) / room * room;
        let more = labels.len().saturating_sub(first + room);
        let page = labels.into_iter().enumerate().skip(first).take(room);
        let mut page: Vec<_> =
            page.map(|(place, label)| (label, Some(place) == self.pointed)).collect();
        if more > 0 {
            page.push((format!("and {more} more"), false));
        }
        page
    }

    pub fn chosen_names(&self) -> Vec<String> {
        self.chosen.iter().map(|&place| self.rows[place].name.clone()).collect()
    }

    /// What Enter would do.
    pub fn guidance(&self) -> String {
        let typed = self.typed();
        let is_busy = self.pointed.is_some() || !typed.is_empty();
        let now = match self.meant(typed).filter(|_| self.pointed.is_none()) {
            _ if let Some(remark) = &self.remark => remark.as_str(),
            _ if self.has_a_path() => "Enter takes this path.",
            Some(place) if self.is_chosen(place) => {
                &format!("Enter takes {} off.", self.rows[place].name)
            }
            Some(place) => &format!("Enter takes {}.", self.rows[place].name),
            _ if self.takes_a_path => "Type to narrow the list, or paste a path. Esc goes back.",
            _ if self.takes == Takes::OneThing => "Type to narrow the list. Esc goes back.",
            _ if is_busy || self.rows.is_empty() => "",
            _ if self.chosen.is_empty() => {
                "Type a name or use the arrows, then Enter. Esc goes back."
            }
            _ => "Type another name, or press Enter to finish. Type a name again to take it off.",
        };
        match text::joined(&self.waiting, " ").trim_end_matches(',') {
            "" => now.to_owned(),
            next => format!("{now} Next: {next}."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHILDREN: [&str; 9] = [
        "Emma Torres",
        "Gus Reed",
        "Hannah Lee",
        "José Ruiz",
        "Liam Walsh",
        "Liam Chen",
        "Mary Ann Cole",
        "Reuben Ito",
        "Sean O'Neil",
    ];

    /// Types as a person would, or pastes. `^` is the down arrow.
    fn after(keys: &str, is_a_paste: bool) -> (Picker, Option<Picked>) {
        let cabin = Row { members: vec![1, 0], ..Row::plain("Otters") };
        let rows = CHILDREN.map(Row::plain).into_iter().chain([cabin]);
        let mut picker = Picker::new(rows.collect(), Takes::AnyChildren);
        let mut picked = None;
        for (place, key) in keys.char_indices() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '^' => KeyCode::Down,
                letter => KeyCode::Char(letter),
            };
            picked = picker.press(code.into(), is_a_paste && place + 1 < keys.len());
        }
        (picker, picked)
    }

    fn chosen(keys: &str) -> Vec<String> {
        after(keys, false).0.chosen_names()
    }

    #[test]
    fn any_parts_of_a_name_take_just_that_child() {
        assert_eq!(
            chosen("liam walsh\nmary ann\ngus reed\n"),
            ["Liam Walsh", "Mary Ann Cole", "Gus Reed"]
        );
        assert_eq!(
            chosen("oneil\ntorres emma\njose\n"),
            ["Sean O'Neil", "Emma Torres", "José Ruiz"]
        );
    }

    #[test]
    fn nobody_is_pointed_at_until_an_arrow_is_pressed() {
        assert!(chosen("liam\n").is_empty());
        assert_eq!(chosen("liam\n^^\n"), ["Liam Chen"]);
        assert_eq!(after("\n", false).1, Some(Picked::Done));
        assert_eq!(after("ben^^\n", false).1, Some(Picked::New("ben".to_owned())));
    }

    #[test]
    fn a_games_own_number_beats_the_same_digits_in_a_date() {
        let games = ["2026-07-02 · Pig 21", "2026-07-02 · Pig 5", "2026-07-01 · Pig 2: Ana"];
        let picker = Picker::new(games.map(Row::plain).into(), Takes::OneThing);
        assert_eq!(picker.fitting("pig 2"), [2, 0, 1]);
    }

    #[test]
    fn a_cabin_is_one_step_and_a_child_can_be_taken_off_again() {
        assert_eq!(chosen("otters\n"), ["Gus Reed", "Emma Torres"]);
        assert_eq!(chosen("otters\ngus\n"), ["Emma Torres"]);
    }

    #[test]
    fn an_unclear_name_keeps_the_rest_of_a_pasted_column() {
        let (mut picker, _) = after("Gus Reed\n\nLiam\nHannah\nBen\n", true);
        assert_eq!((picker.chosen.len(), picker.editor.text()), (1, "Liam"));
        picker.press(KeyCode::Down.into(), false);
        picker.press(KeyCode::Enter.into(), false);
        assert_eq!(picker.chosen_names(), ["Gus Reed", "Liam Walsh", "Hannah Lee"]);
        assert_eq!(picker.editor.text(), "Ben");
    }
}
