//! Two entries on the roster that may be one child. Only the counselor can say.

use std::collections::{BTreeSet, HashMap};

use super::merge;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::names::{self, SameChild};
use crate::store::{Camper, DecidingTx};
use crate::ui::{Ui, YesOrNo};

/// How many namesakes are looked at, in the same group and in any. More would be no help to anyone.
const MOST_ALIKE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct PossibleDuplicate {
    /// The name that would go.
    pub from: String,
    /// The name that would stay.
    pub into: String,
}

impl PossibleDuplicate {
    fn of(old: &Camper, new: &Camper) -> Option<PossibleDuplicate> {
        if names::same_child(old.identity(), new.identity()) == SameChild::Different {
            return None;
        }
        let (from, into) =
            if old.identity().could_mean(new.identity()) { (old, new) } else { (new, old) };
        Some(PossibleDuplicate { from: from.name.clone(), into: into.name.clone() })
    }

    pub fn merge_command(&self) -> CommandLine {
        merge::command(&self.from, &self.into)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum LastName {
    /// There is none, or only a start of one.
    Short,
    Whole,
}

impl LastName {
    fn of(camper: &Camper) -> LastName {
        match names::unlabeled(&camper.name).split(' ').skip(1).last() {
            Some(last) if last.chars().count() != 1 && !last.ends_with('.') => LastName::Whole,
            _ => LastName::Short,
        }
    }
}

/// How a name starts. Only campers whose names start alike are compared.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Start {
    /// A first name or a nickname, and what kind of last name follows it.
    FirstWord(String, LastName),
    FirstTwoWords(String),
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    start: Start,
    /// `None` is any group.
    group: Option<String>,
}

/// The keys that a camper has, if they have that kind of last name.
fn keys(camper: &Camper, last_name: LastName) -> Vec<Key> {
    let mut starts = Vec::new();
    for name in camper.nickname.iter().chain([&camper.name]) {
        let first_word = name.split(' ').next().unwrap_or_default();
        starts.push(Start::FirstWord(names::loose(first_word), last_name));
    }
    let name = names::loose(names::unlabeled(&camper.name));
    starts.push(Start::FirstTwoWords(name.split(' ').take(2).collect()));

    let mut keys = Vec::new();
    for start in starts {
        keys.push(Key { start: start.clone(), group: camper.group.clone() });
        keys.push(Key { start, group: None });
    }
    keys
}

/// `unclaimed` are the campers who were here before, less those whom the same list or file also
/// has.
pub fn between(unclaimed: &[Camper], newcomers: &[Camper]) -> Vec<PossibleDuplicate> {
    let mut by_key: HashMap<Key, Vec<usize>> = HashMap::new();
    for (place, camper) in unclaimed.iter().enumerate() {
        for key in keys(camper, LastName::of(camper)) {
            by_key.entry(key).or_default().push(place);
        }
    }

    let mut pairs = Vec::new();
    for new in newcomers {
        // In every such pair, one of the two has a short last name, or both have the same.
        let mut wanted = keys(new, LastName::Short);
        if LastName::of(new) == LastName::Short {
            wanted.extend(keys(new, LastName::Whole));
        }
        let mut alike: BTreeSet<usize> = BTreeSet::new();
        for places in wanted.iter().filter_map(|key| by_key.get(key)) {
            alike.extend(places.iter().take(MOST_ALIKE));
        }
        pairs.extend(
            alike.into_iter().filter_map(|place| PossibleDuplicate::of(&unclaimed[place], new)),
        );
    }
    pairs
}

/// Two who have sat at one table are not asked about.
pub fn merge_if_one_child(
    tx: DecidingTx,
    ui: &Ui,
    pair: &PossibleDuplicate,
) -> Result<Option<Camper>> {
    let (Some(from), Some(into)) = (tx.camper_named(&pair.from)?, tx.camper_named(&pair.into)?)
    else {
        return Ok(None);
    };
    if merge::check_mergeable(*tx, &from, &into).is_err() || tx.are_told_apart(&from, &into)? {
        return Ok(None);
    }
    let question = format!("Is {} the same child as {}?", from.described(), into.described());
    match ui.ask(YesOrNo::new(question))? {
        Some(true) => {}
        Some(false) => {
            tx.tell_apart(&from, &into)?;
            return Ok(None);
        }
        None => return Ok(None),
    }
    let mut child = tx.link_campers(&from, &into)?;
    // A child needs no label to be told from themselves.
    if names::key(names::unlabeled(&child.name)) == names::key(&from.name) {
        child.name = from.name;
        tx.update_camper(&child)?;
    }
    Ok(Some(child))
}

impl App {
    /// Makes the two one child if the counselor says so, and gives that child.
    pub fn merge_if_one_child(
        &mut self,
        ui: &Ui,
        pair: &PossibleDuplicate,
    ) -> Result<Option<Camper>> {
        self.store.operate("players merge", |tx| merge_if_one_child(tx, ui, pair))
    }
}
