//! Which camper a typed name means. Every command finds one here.

use crate::advice::Advice;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::CamperId;
use crate::names::{self, Name, Reach};
use crate::store::{Camper, Tx};
use crate::text;
use crate::ui::Ui;

/// The most words that a name typed without quotes or commas can have.
pub const LONGEST_NAME: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Anything,
    /// The child may be new, so one who has gone home is found only by their whole name.
    Seating,
    /// Those who have gone home come first.
    BringingBack,
    /// Removing or merging, for which a nickname or an initial will not do.
    Erasing,
}

/// What a typed name may mean.
pub(super) struct Readings {
    pub campers: Vec<Camper>,
    pub may_be_new: bool,
}

impl Readings {
    fn count(&self) -> usize {
        self.campers.len() + usize::from(self.may_be_new)
    }
}

/// One part of the roster to look in.
#[derive(Clone, Copy)]
struct Scope {
    only_the_group: bool,
    has_gone_home: bool,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    ui: &'a Ui,
    purpose: Purpose,
    /// The group to look in first.
    pub group: Option<&'a str>,
    /// Those whom the command's other names mean.
    taken: &'a [CamperId],
}

impl<'a> Search<'a> {
    pub fn of(ui: &'a Ui, purpose: Purpose, group: Option<&'a str>) -> Search<'a> {
        Search { ui, purpose, group, taken: &[] }
    }

    /// Whether each name is a whole one.
    pub fn is_exact(self) -> bool {
        self.ui.names_are_whole
    }

    pub fn besides(self, taken: &'a [CamperId]) -> Search<'a> {
        Search { taken, ..self }
    }

    /// The campers who fit a typed name best.
    pub fn candidates(self, tx: Tx, typed: &str) -> Result<Vec<Camper>> {
        let with_that_whole_name = tx.camper_named(typed)?;
        if self.is_exact() {
            return Ok(with_that_whole_name.into_iter().collect());
        }
        let is_the_first_choice = with_that_whole_name.is_some_and(|camper| !camper.archived)
            && self.group.is_none()
            && self.purpose != Purpose::BringingBack;
        let alike =
            if is_the_first_choice { tx.namesakes(typed)? } else { tx.campers_like(typed)? };
        let found = self.best_of(typed, &alike);
        let without_full_stop = text::without_full_stop(typed);
        if found.is_empty() && without_full_stop != typed {
            return self.candidates(tx, without_full_stop);
        }
        Ok(found)
    }

    fn best_of(self, typed: &str, alike: &[Camper]) -> Vec<Camper> {
        if self.purpose == Purpose::Erasing {
            let mut found = fitting(typed, alike, Reach::FirstName);
            if found.iter().all(|camper| camper.archived) {
                let at_camp = alike.iter().filter(|camper| !camper.archived);
                found.extend(fitting(typed, at_camp, Reach::FirstName));
            }
            return found;
        }
        for scope in self.scopes() {
            let needs_whole_name = scope.has_gone_home && self.purpose == Purpose::Seating;
            let reach = if needs_whole_name { Reach::WholeName } else { Reach::Everyday };
            let in_scope = alike.iter().filter(|camper| self.is_in(scope, camper));
            let found = fitting(typed, in_scope, reach);
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    /// Where to look, in order.
    fn scopes(self) -> [Scope; 4] {
        let group_at_camp = Scope { only_the_group: true, has_gone_home: false };
        let group_at_home = Scope { only_the_group: true, has_gone_home: true };
        let all_at_camp = Scope { only_the_group: false, has_gone_home: false };
        let all_at_home = Scope { only_the_group: false, has_gone_home: true };
        match self.purpose {
            Purpose::Seating => [group_at_camp, all_at_camp, group_at_home, all_at_home],
            Purpose::BringingBack => [group_at_home, group_at_camp, all_at_home, all_at_camp],
            Purpose::Anything | Purpose::Erasing => {
                [group_at_camp, group_at_home, all_at_camp, all_at_home]
            }
        }
    }

    fn is_in(self, scope: Scope, camper: &Camper) -> bool {
        let is_in_the_group = self.group.is_some() && camper.group.as_deref() == self.group;
        camper.archived == scope.has_gone_home && (is_in_the_group || !scope.only_the_group)
    }

    pub(super) fn readings(self, tx: Tx, typed: &str) -> Result<Readings> {
        let mut campers = self.candidates(tx, typed)?;
        let is_seating = self.purpose == Purpose::Seating;
        if campers.is_empty() && !is_seating {
            campers = self.candidates(tx, &format!("{typed}."))?;
        }
        if campers.is_empty() && !self.is_exact() && self.purpose != Purpose::Erasing {
            campers = tx.campers_with_last_name(typed)?;
            campers.retain(|camper| !self.taken.contains(&camper.id));
            return Ok(Readings { campers, may_be_new: is_seating });
        }
        // This week's Emma may not be last week's.
        let may_be_a_namesake = !self.is_exact()
            && !typed.contains(' ')
            && campers.iter().all(|camper| camper.archived);
        let may_be_new = is_seating && (campers.is_empty() || may_be_a_namesake);
        Ok(Readings { campers, may_be_new })
    }

    /// Whether a name could mean any camper, by their last name if in no other way.
    pub fn fits_anyone(self, tx: Tx, typed: &str) -> Result<bool> {
        Ok(!self.readings(tx, typed)?.campers.is_empty())
    }

    /// The camper whom a name means, or `None` for nobody on the roster. Asks if there are two
    /// readings.
    pub fn find(self, tx: Tx, typed: &str) -> Result<Option<Camper>> {
        let mut readings = self.readings(tx, typed)?;
        if readings.count() <= 1 {
            return Ok(readings.campers.pop());
        }
        let question = could_be(typed, &readings);
        if readings.campers.iter().any(|camper| !self.taken.contains(&camper.id)) {
            readings.campers.retain(|camper| !self.taken.contains(&camper.id));
        }
        if readings.count() == 1 && names::key(&readings.campers[0].name) == names::key(typed) {
            return Ok(readings.campers.pop());
        }

        let mut choices = Vec::new();
        let mut ways_to_type = Vec::new();
        for camper in readings.campers {
            ways_to_type.push(self.how_to_name(tx, &camper)?);
            choices.push((camper.described(), Some(camper)));
        }
        if readings.may_be_new {
            ways_to_type.push("a first and last name for a new child".to_owned());
            choices.push((format!("A new child called {typed}"), None));
        }
        self.ui.choose(&question, choices, format!("Type {}.", text::listed(ways_to_type, "or")))
    }

    fn how_to_name(self, tx: Tx, camper: &Camper) -> Result<String> {
        let labeled = names::with_its_label(camper).map(|name| name.to_string());
        for name in [camper.name.clone()].into_iter().chain(labeled) {
            let readings = self.readings(tx, &name)?;
            if readings.count() == 1 && readings.campers.contains(camper) {
                return Ok(self.ui.quote(&name));
            }
        }
        let name = self.ui.quote(&camper.name);
        Ok(format!("{name} with --exact for {}", camper.described()))
    }

    /// The same as [`Search::find`], for a child who must be on the roster.
    pub fn camper(self, tx: Tx, typed: &str) -> Result<Camper> {
        match self.find(tx, Name::new(typed)?.as_str())? {
            Some(camper) => Ok(camper),
            None => Err(nobody_called(tx, self.ui, typed)?),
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
            let last_is_a_name_too = !self.candidates(tx, last)?.is_empty();
            return Ok(if last_is_a_name_too { None } else { Some(whole) });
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
        let hint = format!(
            "Type {} for one or commas between all the names for two.",
            self.ui.quote(&cut_short)
        );
        let choices = vec![(one, Some(cut_short)), ("Two children".to_owned(), None)];
        self.ui.choose(&question, choices, hint)
    }
}

/// The one camper whom a typed name means, looking in one group first.
pub fn camper(tx: Tx, ui: &Ui, typed: &str, group: Option<&str>) -> Result<Camper> {
    Search::of(ui, Purpose::Anything, group).camper(tx, typed)
}

fn fitting<'a>(
    typed: &str,
    campers: impl IntoIterator<Item = &'a Camper>,
    reach: Reach,
) -> Vec<Camper> {
    let campers: Vec<Camper> = campers.into_iter().cloned().collect();
    names::with_namesakes(typed, &campers, reach).into_iter().cloned().collect()
}

fn could_be(typed: &str, readings: &Readings) -> String {
    let mut all: Vec<&str> = readings.campers.iter().map(|camper| camper.name.as_str()).collect();
    if readings.may_be_new {
        all.push("a new child");
    }
    format!("{} could be {}.", text::quoted(typed), text::listed(all, "or"))
}

pub fn see_the_roster() -> Advice {
    Advice::described("players", "lists everyone")
}

pub fn no_names() -> Error {
    Error::input("That needs at least one name.").hint(see_the_roster())
}

fn nobody_called(tx: Tx, ui: &Ui, typed: &str) -> Result<Error> {
    let roster = tx.campers()?;
    let fitting = names::on_roster(typed, &roster, Reach::Everyday);
    let mut close: Vec<_> = fitting.iter().map(|camper| camper.name.as_str()).collect();
    if close.is_empty() {
        close = names::close_to(typed, roster.iter().map(|camper| camper.name.as_str()));
    }
    let error = Error::input(format!("Nobody on the roster is called {}.", text::quoted(typed)));
    Ok(if !tx.campers_in(typed)?.is_empty() {
        error.typing_hint(format!("For the group, use --group {}.", ui.quote(typed)))
    } else if close.is_empty() {
        error.hint(see_the_roster())
    } else {
        error.hint(format!("Did you mean {}?", text::listed(close, "or")))
    })
}

/// Whether this whole name could be taken for another child's, without `--exact`.
pub fn would_be_misread(tx: Tx, name: &str) -> Result<bool> {
    let readings = Search::of(&Ui::default(), Purpose::Anything, None).readings(tx, name)?;
    Ok(readings.campers != tx.camper_named(name)?.as_slice())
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
    pub fn names_in(&mut self, ui: &Ui, words: &[String]) -> Result<Vec<String>> {
        self.store.read(|tx| Search::of(ui, Purpose::Seating, None).names_in(tx, words))
    }
}
