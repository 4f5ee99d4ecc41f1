//! Which columns hold names, groups and nicknames, and which say that someone is no camper.

use std::collections::HashSet;

use super::grid::Row;
use super::header::{self, Heading};
use super::name_cell::is_name_like;
use super::vocabulary::*;
use super::{Options, name_cell, signs};
use crate::error::{Error, Result};
use crate::{names, text};

/// How many rows show what a column holds.
const SAMPLE: usize = 200;
const UNCLEAR: &str = "I cannot tell which column has the children's names";
const NAME_THE_COLUMN: &str = "Name the column with --name-column. If first and last names are in \
                               two columns, give --name-column twice.";

pub struct Columns {
    /// In the order in which they make up the name.
    pub names: Vec<usize>,
    pub group: Option<usize>,
    pub nickname: Option<usize>,
    pub standings: Vec<(usize, Standing)>,
    /// Ages and ids.
    pub particulars: Vec<usize>,
    /// All that give neither the name nor the group.
    pub others: Vec<usize>,
}

/// A header, if there is one, and the rows below it.
#[derive(Clone, Copy)]
pub struct RosterTable<'a> {
    pub header: Option<&'a Row>,
    pub body: &'a [Row],
}

impl<'a> RosterTable<'a> {
    /// The table under the header at this place.
    pub fn at(rows: &'a [Row], place: Option<usize>) -> Self {
        RosterTable {
            header: place.map(|place| &rows[place]),
            body: &rows[place.map_or(0, |place| place + 1)..],
        }
    }

    pub fn sample(self) -> &'a [Row] {
        &self.body[..self.body.len().min(SAMPLE)]
    }

    pub fn columns(self, options: &Options) -> Result<Columns> {
        let asked_names = &options.name_columns;
        let asked = |column: &String| self.locate(column);
        let asked_group = options.group_column.as_ref().map(asked).transpose()?;
        let names = match self.header {
            _ if !asked_names.is_empty() => asked_names.iter().map(asked).collect::<Result<_>>()?,
            Some(row) if !row.is_lone() || header::score(row, options) > 0 => {
                self.headed_names()?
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
        let standing = |&column: &usize| {
            Some((column, Standing::of(self.heading(column), self.values(column))?))
        };
        let is_a_particular =
            |&column: &usize| self.words(column).has(&AGE) || self.words(column).has(&PARTICULAR);
        Ok(Columns {
            nickname: self.headed(Heading::Nickname).into_iter().find(is_free),
            standings: free.iter().filter_map(standing).collect(),
            particulars: free.iter().copied().filter(is_a_particular).collect(),
            others: free,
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

    pub fn heading(self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn words(self, column: usize) -> Phrase {
        header::words(self.heading(column))
    }

    fn width(self) -> usize {
        let rows = self.header.into_iter().chain(self.body);
        rows.map(|row| row.cells.len()).max().unwrap_or_default()
    }

    fn values(self, column: usize) -> impl Iterator<Item = &'a str> {
        let cells = self.sample().iter().map(move |row| row.cell(column));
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
        (0..width).filter(|&column| Heading::of(self.heading(column)) == Some(wanted)).collect()
    }

    fn all_headings(self) -> String {
        let headings = self.header.into_iter().flat_map(Row::filled);
        text::listed(headings.map(text::quoted), "and")
    }

    fn fault(self, message: String, hint: &str) -> Error {
        let error = Error::input(message).typing_hint(hint);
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
            let mut error =
                Error::input(format!("The file has no column {}.", text::quoted(typed)));
            if self.header.is_some() {
                error = error.and(&format!("The headings are {}.", self.all_headings()));
            }
            error.typing_hint(
                "Give --name-column and --group-column a heading, or a number counted from 1.",
            )
        })
    }

    fn is_childs(self, column: usize) -> bool {
        self.words(column).has(&CHILD)
    }

    /// The columns under one kind of heading for names. Any that says "child" puts the others out.
    fn name_columns(self, wanted: Heading) -> Vec<usize> {
        let mut found = self.headed(wanted);
        // "Camper" may also head a number, or a yes or a no.
        if wanted == Heading::Child && !self.headed(Heading::Name).is_empty() {
            found.retain(|&column| self.is_mostly(column, is_no_code));
        }
        if found.iter().any(|&column| self.is_childs(column)) {
            found.retain(|&column| self.is_childs(column));
        }
        found
    }

    /// Whether a column of whole names is about other people than a column of first names is.
    fn is_someone_else(self, whole: usize, first: usize) -> bool {
        let differs =
            |row: &&Row| !names::loose(row.cell(whole)).contains(&names::loose(row.cell(first)));
        let mostly_differs = 2 * self.sample().iter().filter(differs).count() > self.sample().len();
        !self.is_childs(first) && self.is_mostly(whole, is_no_code) && mostly_differs
    }

    fn headed_names(self) -> Result<Vec<usize>> {
        use Heading::{Child, First, Last, Name, Nickname};
        let [first, last, child, name, nickname] =
            [First, Last, Child, Name, Nickname].map(|heading| self.name_columns(heading));
        let is_full = |column| self.has_full_names(column);
        let is_apart = |whole, first| self.is_someone_else(whole, first);
        let found = match (&first[..], &last[..], &child[..], &name[..], &nickname[..]) {
            (&[first], _, &[whole], ..) if is_apart(whole, first) && is_full(whole) => vec![whole],
            (&[first], &[_], &[whole], ..) if is_apart(whole, first) => Vec::new(),
            (&[first], &[last], ..) | ([], &[last], [], &[first], _) => vec![first, last],
            ([], &[last], [], [], &[first]) => vec![first, last],
            ([], &[last], &[first], ..) if !is_full(first) => vec![first, last],
            (_, _, &[one], ..) | ([], [], [], &[one], _) | (&[one], [], [], [], _) => vec![one],
            (&[first], ..) if self.is_childs(first) => Vec::new(),
            // In German and Dutch, "Name" beside a first name is the last name.
            (&[first], [], [], &[last], _) if !is_full(last) => vec![first, last],
            (&[first], [], [], &[whole], _) if !is_apart(whole, first) => vec![whole],
            ([], &[whole], [], [], []) if is_full(whole) => vec![whole],
            _ => Vec::new(),
        };
        if found.is_empty() {
            return Err(self.fault(format!("{UNCLEAR}: {}.", self.all_headings()), NAME_THE_COLUMN));
        }
        Ok(found)
    }

    fn headed_group(self) -> Result<Option<usize>> {
        let mut found = self.headed(Heading::Cabin);
        if found.is_empty() {
            found = self.headed(Heading::Team);
        }
        if found.is_empty() {
            let is_numbered = |&column: &usize| {
                let words = self.words(column);
                words.starts_with(&CABIN)
                    && words.is_only(&[&CABIN])
                    && self.is_mostly(column, |cell| cell.len() > 1 && !YES.matches(cell))
            };
            found = (0..self.width()).filter(is_numbered).collect();
        }
        if found.len() > 1 {
            let headings = found.iter().map(|&column| text::quoted(self.heading(column)));
            let message = format!("The group could be {}.", text::listed(headings, "or"));
            return Err(self.fault(message, "Name the right one with --group-column."));
        }
        Ok(found.pop())
    }

    /// With no heading to go by, the names can be told only if no other column could hold them.
    fn only_column_of_words(self, group: Option<usize>) -> Result<usize> {
        let is_worded = |cell: &str| has_letters(cell) && !name_cell::is_an_age(cell);
        let has_words =
            |&column: &usize| Some(column) != group && self.is_mostly(column, is_worded);
        match (0..self.width()).filter(has_words).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            _ => Err(self.fault(format!("{UNCLEAR}."), NAME_THE_COLUMN)),
        }
    }

    /// Refuses where a column that would go unused may have the last names, or the real children.
    fn check_nothing_is_missed(self, names: &[usize], free: &[usize]) -> Result<()> {
        let has_last_names = names.len() > 1 || self.has_full_names(names[0]);
        for &column in free.iter().filter(|&&column| self.may_hold_names(column, names[0])) {
            let described = self.describe(column);
            if !has_last_names && self.may_hold_last_names(column) {
                let first = names[0] + 1;
                let last = column + 1;
                let message = format!(
                    "The names are single words, and {described} could have the last names."
                );
                let hint = format!(
                    "If it does, add --name-column {first} --name-column {last}. \
                     If not, add --name-column {first}."
                );
                return Err(self.fault(message, &hint));
            }
            if self.may_hold_the_children(column, names) {
                let named = self.describe(names[0]);
                let message = format!("The children could be in {named} or in {described}.");
                return Err(self.fault(message, NAME_THE_COLUMN));
            }
        }
        Ok(())
    }

    /// Whether its heading has a word such as "last" or "initial".
    fn is_for_half_a_name(self, column: usize) -> bool {
        let words = self.words(column);
        words.has(&LAST) || words.has_word(|word| word.starts_with("init"))
    }

    /// Whether a column is about as full as the column `names`, and mostly of names too.
    fn may_hold_names(self, column: usize, names: usize) -> bool {
        let heading = Heading::of(self.heading(column));
        if !matches!(heading, None | Some(Heading::Last | Heading::Name))
            || 2 * self.values(column).count() < self.values(names).count()
        {
            return false;
        }
        let is_in_lower_case = self.is_mostly(names, |name| name.starts_with(char::is_lowercase));
        let is_for_half_a_name = self.is_for_half_a_name(column);
        self.is_mostly(column, |cell| {
            let phrase = Phrase::of(cell);
            let is_a_code = phrase.is_only(&[&YES, &NO, &ENROLLED, &YEARS, &CHILD, &STAFF]);
            let mut name = cell.replace(',', "");
            if is_in_lower_case {
                name = name.to_uppercase();
            }
            is_name_like(&name) && (!is_a_code || is_for_half_a_name) && !phrase.has(&CREATURES)
        })
    }

    fn may_hold_last_names(self, column: usize) -> bool {
        let is_a_parents =
            Heading::of(self.heading(column)) == Some(Heading::Name) && self.has_full_names(column);
        let distinct: HashSet<&str> = self.values(column).collect();
        let mostly_differ = 2 * distinct.len() >= self.values(column).count();
        !is_a_parents && (self.is_for_half_a_name(column) || mostly_differ)
    }

    /// Whether the columns `names` may have the parents, and this one their children.
    fn may_hold_the_children(self, column: usize, names: &[usize]) -> bool {
        let words = self.words(column);
        let asks_who = words.has_word(|word| {
            word == "who" || word.starts_with("register") || word.starts_with("enrol")
        });
        let is_family = Heading::of(self.heading(column)).is_none()
            && share_last_names(self.body, names[names.len() - 1], column);
        (words.has(&CHILD) || asks_who || is_family) && !self.is_childs(names[0])
    }
}

fn is_no_code(cell: &str) -> bool {
    has_letters(cell) && !Phrase::of(cell).is_only(&[&YES, &NO, &ENROLLED])
}

/// Whether two columns mostly name two people of one family.
pub fn share_last_names(rows: &[Row], one: usize, other: usize) -> bool {
    let are_related =
        |row: &&Row| match (row.cell(one).rsplit_once(' '), row.cell(other).rsplit_once(' ')) {
            (Some((first, last)), Some((other_first, other_last))) => {
                last == other_last && first != other_first
            }
            _ => false,
        };
    2 * rows.iter().take(SAMPLE).filter(are_related).count() > rows.len().min(SAMPLE)
}

/// How a column says whether someone is a camper.
#[derive(Clone, Copy)]
pub enum Standing {
    /// "Counselor" or "Cancelled", under "Role" or "Status".
    Stated,
    /// A role, in a column where each camper is called one.
    Role,
    /// A yes under "Cancelled".
    LeftOutIfYes(&'static str),
    /// A no under "Attending".
    LeftOutIfNo,
}

impl Standing {
    fn of<'a>(heading: &str, values: impl Iterator<Item = &'a str>) -> Option<Standing> {
        let words = header::words(heading);
        let names_campers =
            values.map(Phrase::of).any(|phrase| phrase.is(&CHILD) || phrase.0 == ["enrolled"]);
        if words.is(&ATTENDING) && !names_campers {
            Some(Standing::LeftOutIfNo)
        } else if (words.0 == ["role"] || words.0 == ["position"]) && names_campers {
            Some(Standing::Role)
        } else if Heading::of(heading) == Some(Heading::Role) || names_campers {
            Some(Standing::Stated)
        } else {
            // "Is Leader", or "Are you a counselor?".
            let role = Phrase(
                words
                    .0
                    .iter()
                    .filter(|word| !QUESTION.has(word) && !ASKING.has(word))
                    .cloned()
                    .collect(),
            );
            let reason = signs::left_out(&role).filter(|_| !words.has(&FAMILY));
            reason.map(Standing::LeftOutIfYes)
        }
    }

    pub fn left_out(self, cell: &str) -> Option<&'static str> {
        let phrase = Phrase::of(cell);
        let is_no_camper = has_letters(cell) && !phrase.has(&CHILD) && !phrase.has(&ENROLLED);
        let mentioned = signs::mentions_leaving_out(&phrase);
        match self {
            Standing::Stated | Standing::Role if mentioned.is_some() => mentioned,
            Standing::Stated if phrase.starts_with(&GONE) => Some("canceled"),
            Standing::Role if is_no_camper => Some(signs::STAFF_REASON),
            Standing::LeftOutIfYes(reason) if phrase.is(&YES) || cell == "✓" => Some(reason),
            Standing::LeftOutIfNo if phrase.is(&NO) => Some("not coming"),
            _ => None,
        }
    }
}
