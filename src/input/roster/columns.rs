//! Which columns hold names, groups and nicknames, and which say that someone is no camper.

use std::collections::HashSet;

use super::grid::Row;
use super::header::{self, Heading};
use super::standing::Standing;
use super::vocabulary::*;
use super::{Options, name_cell, signs};
use crate::error::{Error, Result};
use crate::{names, text};

/// How many rows show what a column holds.
const SAMPLE: usize = 200;
const NAME_THE_COLUMN: &str =
    "Name it with --name-column, twice if first and last names are apart.";

#[derive(Clone)]
pub struct Columns {
    /// In the order in which they make up the name.
    pub names: Vec<usize>,
    pub group: Option<usize>,
    pub nickname: Option<usize>,
    pub standings: Vec<(usize, Standing)>,
}

/// A header, if there is one, and the rows below it.
#[derive(Clone, Copy)]
pub struct RosterTable<'a> {
    pub header: Option<&'a Row>,
    pub body: &'a [Row],
}

impl<'a> RosterTable<'a> {
    /// The table under the header at this place, as far as another header.
    pub fn at(rows: &'a [Row], place: Option<usize>) -> Self {
        let Some(place) = place else {
            return RosterTable {
                header: None,
                body: rows,
            };
        };
        let (header, body) = (&rows[place], &rows[place + 1..]);
        let starts_another = |row: &Row| {
            row.after_gap && row.cells != header.cells && header::is_a_whole_header(row)
        };
        let end = body
            .iter()
            .take(SAMPLE)
            .position(starts_another)
            .filter(|&end| end > 0);
        RosterTable {
            header: Some(header),
            body: &body[..end.unwrap_or(body.len())],
        }
    }

    pub fn columns(self, options: &Options) -> Result<Columns> {
        let asked = |column: &String| self.locate(column);
        let asked_group = options.group_column.as_ref().map(asked).transpose()?;
        let names = match self.header {
            _ if !options.name_columns.is_empty() => options
                .name_columns
                .iter()
                .map(asked)
                .collect::<Result<_>>()?,
            Some(header) if !header.is_lone() || header::score(header, options) > 0 => {
                self.headed_names(header)?
            }
            _ => vec![self.only_column_of_words(asked_group)?],
        };
        let group = match asked_group {
            Some(column) => Some(column),
            None => self.headed_group()?,
        };
        let is_free = |column: &usize| !names.contains(column) && group != Some(*column);
        let free: Vec<usize> = (0..self.width()).filter(is_free).collect();
        if options.name_columns.is_empty() && self.header.is_some() {
            self.check_nothing_is_missed(&names, &free)?;
        }
        Ok(Columns {
            nickname: self.headed(Heading::Nickname).into_iter().find(is_free),
            standings: free
                .iter()
                .filter_map(|&column| {
                    Some((
                        column,
                        Standing::of(self.heading(column), self.values(column))?,
                    ))
                })
                .collect(),
            names,
            group,
        })
    }

    /// `column "First name"`, or `column 2` where there is no heading.
    pub fn describe(self, column: usize) -> String {
        match self.heading(column) {
            "" => format!("column {}", column + 1),
            heading => format!("column {}", text::quoted(heading)),
        }
    }

    fn heading(self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn width(self) -> usize {
        let rows = self.header.into_iter().chain(self.body);
        rows.map(|row| row.cells.len()).max().unwrap_or_default()
    }

    fn values(self, column: usize) -> impl Iterator<Item = &'a str> {
        let cells = self
            .body
            .iter()
            .take(SAMPLE)
            .map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    }

    fn is_mostly(self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.values(column).filter(|cell| test(cell)).count() > self.values(column).count()
    }

    fn has_full_names(self, column: usize) -> bool {
        self.is_mostly(column, |cell| cell.contains(' '))
    }

    fn headed(self, wanted: Heading) -> Vec<usize> {
        let width = self.header.map_or(0, |header| header.cells.len());
        (0..width)
            .filter(|&column| Heading::of(self.heading(column)) == Some(wanted))
            .collect()
    }

    fn fault(self, message: String, hint: &str) -> Error {
        let error = Error::input(message).hint(hint);
        match self.header {
            Some(header) => header.fault(error),
            None => error,
        }
    }

    /// Finds a column by its heading, its number or its letter.
    fn locate(self, typed: &str) -> Result<usize> {
        let width = self.width();
        let by_heading =
            (0..width).find(|&column| names::key(self.heading(column)) == names::key(typed));
        let by_number = || typed.parse::<usize>().ok()?.checked_sub(1);
        let by_letter =
            || Some(typed.parse::<char>().ok()?.to_digit(36)?.checked_sub(10)? as usize);
        let found = by_heading.or_else(by_number).or_else(by_letter);
        found.filter(|&column| column < width).ok_or_else(|| {
            let known = self
                .header
                .map(|header| format!(" The headings are {}.", all_headings(header)));
            Error::input(format!(
                "The file has no column {}.{}",
                text::quoted(typed),
                known.unwrap_or_default()
            ))
            .hint("Give --name-column and --group-column a heading, or a number counted from 1.")
        })
    }

    fn is_childs(self, column: usize) -> bool {
        header::words(self.heading(column)).has(&CHILD)
    }

    fn headed_names(self, header: &Row) -> Result<Vec<usize>> {
        let is_a_name =
            |cell: &str| has_letters(cell) && !Phrase::of(cell).is_only(&[&YES, &NO, &ENROLLED]);
        let wanted = [
            Heading::First,
            Heading::Last,
            Heading::ListedCamper,
            Heading::Name,
            Heading::Nickname,
        ];
        let [first, last, child, name, nickname] = wanted.map(|wanted| {
            let mut found = self.headed(wanted);
            // "Camper" may also head a number, or a yes or a no.
            if wanted == Heading::ListedCamper && !self.headed(Heading::Name).is_empty() {
                found.retain(|&column| self.is_mostly(column, is_a_name));
            }
            if found.iter().any(|&column| self.is_childs(column)) {
                found.retain(|&column| self.is_childs(column));
            }
            found
        });
        let is_someone_else = |whole: usize, first: usize| {
            let differs = |row: &&Row| {
                !names::loose(row.cell(whole)).contains(&names::loose(row.cell(first)))
            };
            let sample = &self.body[..self.body.len().min(SAMPLE)];
            !self.is_childs(first)
                && self.is_mostly(whole, is_a_name)
                && 2 * sample.iter().filter(differs).count() > sample.len()
        };
        match (&first[..], &last[..], &child[..], &name[..], &nickname[..]) {
            (&[first], _, &[whole], ..)
                if is_someone_else(whole, first) && self.has_full_names(whole) =>
            {
                Ok(vec![whole])
            }
            (&[first], &[_], &[whole], ..) if is_someone_else(whole, first) => {
                Err(self.unclear_names(header))
            }
            (&[first], &[last], ..)
            | ([], &[last], [], &[first], _)
            | ([], &[last], [], [], &[first]) => Ok(vec![first, last]),
            ([], &[last], &[first], ..) if !self.has_full_names(first) => Ok(vec![first, last]),
            (_, _, &[whole], ..) | ([], [], [], &[whole], _) | (&[whole], [], [], [], _) => {
                Ok(vec![whole])
            }
            // In German and Dutch, "Name" beside a first name is the last name.
            (&[first], [], [], &[last], _)
                if !self.is_childs(first) && !self.has_full_names(last) =>
            {
                Ok(vec![first, last])
            }
            (&[first], [], [], &[whole], _)
                if !self.is_childs(first) && !is_someone_else(whole, first) =>
            {
                Ok(vec![whole])
            }
            ([], &[whole], [], [], []) if self.has_full_names(whole) => Ok(vec![whole]),
            _ => Err(self.unclear_names(header)),
        }
    }

    fn unclear_names(self, header: &Row) -> Error {
        let message = format!(
            "I cannot tell which column has the children's names: {}.",
            all_headings(header)
        );
        self.fault(message, NAME_THE_COLUMN)
    }

    fn headed_group(self) -> Result<Option<usize>> {
        let mut found = self.headed(Heading::Cabin);
        if found.is_empty() {
            found = self.headed(Heading::Team);
        }
        if found.is_empty() {
            let is_numbered = |&column: &usize| {
                let words = header::words(self.heading(column));
                words.starts_with(&CABIN)
                    && words.is_only(&[&CABIN])
                    && self.is_mostly(column, |cell| cell.len() > 1 && !Phrase::of(cell).is(&YES))
            };
            found = (0..self.width()).filter(is_numbered).collect();
        }
        if found.len() > 1 {
            let headings = found
                .iter()
                .map(|&column| text::quoted(self.heading(column)));
            let message = format!("The group could be {}.", text::listed(headings, "or"));
            return Err(self.fault(message, "Name the right one with --group-column."));
        }
        Ok(found.pop())
    }

    /// With no header, the names can be told only if no other column could hold them.
    fn only_column_of_words(self, group: Option<usize>) -> Result<usize> {
        let has_words = |column: usize, row: &Row| {
            let cell = row.cell(column);
            let is_a_sign =
                || row.is_lone() && (signs::is_a_title(cell) || signs::read(cell).is_some());
            Some(column) != group
                && has_letters(cell)
                && !name_cell::is_an_age(cell)
                && !is_a_sign()
        };
        let ends_the_list = |row: &Row| {
            row.is_lone()
                && row.after_gap
                && matches!(signs::read(row.cell(0)), Some(signs::Sign::LeftOut(_)))
        };
        let list = &self.body[..self
            .body
            .iter()
            .position(ends_the_list)
            .unwrap_or(self.body.len())];
        let mut columns = (0..self.width())
            .filter_map(|column| Some((column, list.iter().find(|row| has_words(column, row))?)));
        match (columns.next(), columns.next()) {
            (_, Some((_, row))) => Err(row
                .fault(Error::input("There is more than one column here, and no heading says which has the children's names."))
                .hint("Say which, as in --name-column 1 --group-column 2. Give --name-column twice for first and last names.")),
            (only, None) => Ok(only.map_or(0, |(column, _)| column)),
        }
    }

    /// Refuses where a column that would go unused may have the last names, or the real children.
    fn check_nothing_is_missed(self, names: &[usize], free: &[usize]) -> Result<()> {
        let has_last_names = names.len() > 1 || self.has_full_names(names[0]);
        let is_in_lower_case =
            self.is_mostly(names[0], |name| name.starts_with(char::is_lowercase));
        let children = self.values(names[0]).count();
        for &column in free {
            let heading = Heading::of(self.heading(column));
            let words = header::words(self.heading(column));
            let is_half_a_name =
                words.has(&LAST) || words.0.iter().any(|word| word.starts_with("init"));
            let is_a_name = |cell: &str| {
                let is_a_code =
                    Phrase::of(cell).is_only(&[&YES, &NO, &ENROLLED, &YEARS, &CHILD, &STAFF]);
                let cell = if is_in_lower_case {
                    cell.to_uppercase()
                } else {
                    cell.to_owned()
                };
                name_cell::is_name_like(&cell.replace(',', ""))
                    && (!is_a_code || is_half_a_name)
                    && !Phrase::of(&cell).has(&CREATURES)
            };
            let may_be_names = matches!(heading, None | Some(Heading::Last | Heading::Name));
            if !may_be_names
                || 2 * self.values(column).count() < children
                || !self.is_mostly(column, is_a_name)
            {
                continue;
            }
            let distinct = self.values(column).collect::<HashSet<_>>().len();
            let is_a_parents = heading == Some(Heading::Name) && self.has_full_names(column);
            if !has_last_names
                && !is_a_parents
                && (is_half_a_name || 2 * distinct >= self.values(column).count())
            {
                let (first, last) = (names[0] + 1, column + 1);
                return Err(self.fault(
                    format!("The names are single words, and {} could have the last names.", self.describe(column)),
                    &format!("If it does, add --name-column {first} --name-column {last}. If not, add --name-column {first}."),
                ));
            }
            let asks_who = words.0.iter().any(|word| {
                word == "who" || word.starts_with("register") || word.starts_with("enrol")
            });
            let is_family =
                heading.is_none() && share_last_names(self.body, names[names.len() - 1], column);
            if (words.has(&CHILD) || asks_who || is_family) && !self.is_childs(names[0]) {
                let message = format!(
                    "The children could be in {} or in {}.",
                    self.describe(names[0]),
                    self.describe(column)
                );
                return Err(self.fault(message, NAME_THE_COLUMN));
            }
        }
        Ok(())
    }
}

/// Whether two columns mostly name two people of one family.
pub fn share_last_names(rows: &[Row], one: usize, other: usize) -> bool {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let are_related =
        |row: &&Row| match [one, other].map(|column| row.cell(column).rsplit_once(' ')) {
            [Some((first, last)), Some((other_first, other_last))] => {
                last == other_last && first != other_first
            }
            _ => false,
        };
    2 * rows.iter().filter(are_related).count() > rows.len()
}

fn all_headings(header: &Row) -> String {
    text::listed(header.filled().map(text::quoted), "and")
}
