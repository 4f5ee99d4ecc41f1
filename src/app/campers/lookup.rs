//! Which camper a typed name means. Every command finds one here.

use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::CamperId;
use crate::names::{self, Name, Reach};
use crate::store::{Camper, Tx};
use crate::{command_line, question, text};

/// The most words that a name typed without quotes or commas can have.
pub const LONGEST_NAME: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Anything,
    /// The child may be new, so one who has gone home is found only by their whole name.
    Seating,
    /// Those who have gone home come first.
    BringingBack,
    /// Removing or merging, for which a nickname or an initial will not do.
    Erasing,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Search<'a> {
    pub purpose: Purpose,
    /// The group to look in first.
    pub group: Option<&'a str>,
    /// Each name is a whole one.
    pub exact: bool,
    /// Those whom the command's other names mean.
    pub taken: &'a [CamperId],
}

impl<'a> Search<'a> {
    pub fn of(purpose: Purpose, group: Option<&'a str>) -> Search<'a> {
        Search { purpose, group, exact: question::names_are_whole(), taken: &[] }
    }

    pub fn besides(self, taken: &'a [CamperId]) -> Search<'a> {
        Search { taken, ..self }
    }

    /// The campers who fit a typed name best.
    pub fn candidates(self, tx: Tx, typed: &str) -> Result<Vec<Camper>> {
        let whole = tx.camper_named(typed)?;
        let is_the_first_choice = |camper: &Camper| {
            !camper.archived && self.group.is_none() && self.purpose != Purpose::BringingBack
        };
        let found = match whole {
            Some(camper) if self.exact => vec![camper],
            None if self.exact => Vec::new(),
            Some(camper) if is_the_first_choice(&camper) => {
                self.best_of(typed, tx.namesakes(typed)?)
            }
            _ => self.best_of(typed, tx.campers_like(typed)?),
        };
        match text::without_full_stop(typed) {
            shorter if found.is_empty() && shorter != typed && !self.exact => {
                self.candidates(tx, shorter)
            }
            _ => Ok(found),
        }
    }

    fn best_of(self, typed: &str, alike: Vec<Camper>) -> Vec<Camper> {
        let fitting = |reach, is_searched: &dyn Fn(&Camper) -> bool| -> Vec<Camper> {
            let searched: Vec<_> =
                alike.iter().filter(|camper| is_searched(camper)).cloned().collect();
            let found = names::with_namesakes(typed, &searched, reach);
            found.into_iter().cloned().collect()
        };
        if self.purpose == Purpose::Erasing {
            let mut found = fitting(Reach::FirstName, &|_| true);
            if found.iter().all(|camper| camper.archived) {
                found.extend(fitting(Reach::FirstName, &|camper| !camper.archived));
            }
            return found;
        }
        // Each search is whether to keep to the group, and whether to look among those who have gone.
        let is_seating = self.purpose == Purpose::Seating;
        let gone = self.purpose == Purpose::BringingBack;
        let mut order = [(true, gone), (true, !gone), (false, gone), (false, !gone)];
        order.sort_by_key(|&(_, has_gone)| is_seating && has_gone);
        let is_in_it =
            |camper: &Camper| self.group.is_some() && camper.group.as_deref() == self.group;
        let search = |(in_group, has_gone): (bool, bool)| {
            let is_searched =
                |camper: &Camper| camper.archived == has_gone && (!in_group || is_in_it(camper));
            let is_strict = has_gone && is_seating;
            fitting(if is_strict { Reach::WholeName } else { Reach::Everyday }, &is_searched)
        };
        let mut found = order.into_iter().map(search);
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The campers who may be meant, and whether a newcomer may be.
    pub(super) fn readings(self, tx: Tx, typed: &str) -> Result<(Vec<Camper>, bool)> {
        let mut found = self.candidates(tx, typed)?;
        let is_seating = self.purpose == Purpose::Seating;
        if found.is_empty() && !is_seating {
            found = self.candidates(tx, &format!("{typed}."))?;
        }
        if found.is_empty() && !self.exact && self.purpose != Purpose::Erasing {
            let mut by_last_name = tx.campers_with_last_name(typed)?;
            by_last_name.retain(|camper| !self.taken.contains(&camper.id));
            return Ok((by_last_name, is_seating));
        }
        // This week's Emma may not be last week's.
        let may_be_a_namesake =
            !self.exact && !typed.contains(' ') && found.iter().all(|camper| camper.archived);
        let may_be_new = is_seating && (found.is_empty() || may_be_a_namesake);
        Ok((found, may_be_new))
    }

    /// The camper whom a name means, or `None` for nobody on the roster. Asks if there are two readings.
    pub fn find(self, tx: Tx, typed: &str) -> Result<Option<Camper>> {
        let (mut found, may_be_new) = self.readings(tx, typed)?;
        if found.len() + usize::from(may_be_new) <= 1 {
            return Ok(found.pop());
        }
        let mut all: Vec<_> = found.iter().map(|camper| camper.name.as_str()).collect();
        all.extend(may_be_new.then_some("a new child"));
        let quoted = text::quoted(typed);
        let all = text::listed(all, "or");
        let question = format!("{quoted} could be {all}.");
        if found.iter().any(|camper| !self.taken.contains(&camper.id)) {
            found.retain(|camper| !self.taken.contains(&camper.id));
        }
        if let [only] = &found[..]
            && names::key(&only.name) == names::key(typed)
            && !may_be_new
        {
            return Ok(found.pop());
        }
        let mut readings = Vec::new();
        for camper in found {
            let way = self.how_to_name(tx, &camper)?;
            readings.push((camper.described(), way, Some(camper)));
        }
        if may_be_new {
            let way = "a first and last name for a new child".to_owned();
            readings.push((format!("A new child called {typed}"), way, None));
        }
        question::choose(&question, readings)
    }

    fn how_to_name(self, tx: Tx, camper: &Camper) -> Result<String> {
        let labelled = names::with_its_label(camper).map(|name| name.to_string());
        for name in [camper.name.clone()].into_iter().chain(labelled) {
            if self.readings(tx, &name)? == (vec![camper.clone()], false) {
                return Ok(command_line::quoted(&name));
            }
        }
        let name = command_line::quoted(&camper.name);
        Ok(format!("{name} with --exact for {}", camper.described()))
    }

    /// The same as [`Search::find`], for a child who must be on the roster.
    pub fn camper(self, tx: Tx, typed: &str) -> Result<Camper> {
        match self.find(tx, Name::new(typed)?.as_str())? {
            Some(camper) => Ok(camper),
            None => Err(nobody_called(tx, typed)?),
        }
    }

    /// Whom these names mean beyond doubt, for [`Search::taken`].
    pub fn sure_ids(self, tx: Tx, names: &[String]) -> Result<Vec<CamperId>> {
        let mut ids = Vec::new();
        for typed in names {
            if let [only] = &self.candidates(tx, typed)?[..] {
                ids.push(only.id);
            }
        }
        Ok(ids)
    }

    /// The campers in a list of words. With no words, the group's.
    pub fn campers(self, tx: Tx, words: &[String]) -> Result<Vec<Camper>> {
        if let ([], Some(group)) = (words, self.group) {
            return tx.campers_in(group);
        }
        self.each(tx, &self.names_in(tx, words)?)
    }

    /// The camper for each name.
    pub fn each(self, tx: Tx, names: &[String]) -> Result<Vec<Camper>> {
        if names.is_empty() {
            return Err(no_names());
        }
        let mut taken = self.sure_ids(tx, names)?;
        let mut campers = Vec::new();
        for typed in names {
            let camper = self.besides(&taken).camper(tx, typed)?;
            taken.push(camper.id);
            campers.push(camper);
        }
        Ok(campers)
    }

    /// The names in a list. With no commas each word is one, but for words that together mean a
    /// camper, so that `Ana Ruiz` and `Liam W` make no children called Ruiz and W.
    pub fn names_in(self, tx: Tx, words: &[String]) -> Result<Vec<String>> {
        let mut typed = names::split_list(words);
        let mut start = 0;
        while start < typed.len() && !names::has_commas(words) {
            for end in (start + 2..=typed.len().min(start + LONGEST_NAME)).rev() {
                if let Some(name) = self.as_one_name(tx, &typed[start..end], typed.len())? {
                    typed.splice(start..end, [name]);
                    break;
                }
            }
            start += 1;
        }
        Ok(typed)
    }

    fn as_one_name(self, tx: Tx, words: &[String], in_the_list: usize) -> Result<Option<String>> {
        let whole = words.join(" ");
        let last = &words[words.len() - 1];
        if !self.candidates(tx, &whole)?.is_empty() {
            return Ok(self.candidates(tx, last)?.is_empty().then_some(whole));
        }
        let cut_short = format!("{whole}.");
        let found = self.candidates(tx, &cut_short)?;
        if found.is_empty() || !self.candidates(tx, last)?.is_empty() {
            return Ok(None);
        }
        if self.purpose != Purpose::Seating || last.chars().count() <= 2 {
            return Ok(Some(cut_short));
        }
        // `Ana Ben` may be Ana Benson, or Ana and a new Ben. A game needs two.
        if words.len() == in_the_list {
            return Ok(None);
        }
        let one = text::listed(found.iter().map(|camper| &camper.name), "or");
        let question = format!("{} could be {one}, or two children.", text::quoted(&whole));
        let for_one = format!("{} for one", command_line::quoted(&cut_short));
        let for_two = "commas between all the names for two".to_owned();
        let two = ("Two children".to_owned(), for_two, None);
        question::choose(&question, vec![(one, for_one, Some(cut_short)), two])
    }
}

/// The one camper whom a typed name means, looking in one group first.
pub fn camper(tx: Tx, typed: &str, group: Option<&str>) -> Result<Camper> {
    Search::of(Purpose::Anything, group).camper(tx, typed)
}

pub fn no_names() -> Error {
    Error::input("That needs at least one name.").hint("`players` lists everyone.")
}

fn nobody_called(tx: Tx, typed: &str) -> Result<Error> {
    let roster = tx.campers()?;
    let fitting = names::on_roster(typed, &roster, Reach::Everyday);
    let mut close: Vec<_> = fitting.iter().map(|camper| camper.name.as_str()).collect();
    if close.is_empty() {
        close = names::close_to(typed, roster.iter().map(|camper| camper.name.as_str()));
    }
    let word = command_line::quoted(typed);
    let quoted = text::quoted(typed);
    let hint = match &close[..] {
        _ if !tx.campers_in(typed)?.is_empty() => format!("For the group, use --group {word}."),
        [] => "`players` lists everyone.".to_owned(),
        close => format!("Did you mean {}?", text::listed(close, "or")),
    };
    Ok(Error::input(format!("Nobody on the roster is called {quoted}.")).hint(hint))
}

/// Whether this whole name could be taken for another child's, without `--exact`.
pub fn would_be_misread(tx: Tx, name: &str) -> Result<bool> {
    let (found, _) = Search::default().readings(tx, name)?;
    Ok(found != tx.camper_named(name)?.as_slice())
}

impl App {
    /// Whether any command would ask about this whole name, or take it for another child's.
    pub fn needs_exact(&mut self, name: &str) -> Result<bool> {
        self.store.read(|tx| {
            let is_gone = tx.camper_named(name)?.is_some_and(|camper| camper.archived);
            Ok(is_gone || would_be_misread(tx, name)? || tx.namesakes(name)?.len() > 1)
        })
    }

    /// The name for a new child, with a label if another child has it.
    pub fn free_name(&mut self, typed: &str) -> Result<String> {
        self.store.read(|tx| tx.free_name(Name::new(typed)?.as_str(), None))
    }

    /// The names in a list of words, of which two or more may be one camper's.
    pub fn names_in(&mut self, words: &[String]) -> Result<Vec<String>> {
        self.store.read(|tx| Search::of(Purpose::Seating, None).names_in(tx, words))
    }

    /// Whether a name is a group's, and no child's.
    pub fn is_a_group(&mut self, typed: &str) -> Result<bool> {
        self.store.read(|tx| {
            Ok(!tx.campers_in(typed)?.is_empty()
                && Search::default().candidates(tx, typed)?.is_empty())
        })
    }
}
