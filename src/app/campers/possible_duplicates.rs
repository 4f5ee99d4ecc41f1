//! Two entries on the roster that may be one child. Only the counselor can say.

use std::collections::{BTreeSet, HashMap};

use super::roster;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::names::{self, SameChild};
use crate::question::{self, Reply};
use crate::store::Camper;

/// How many namesakes are looked at, in the same group and in any. More would be no help to anyone.
const MOST_ALIKE: usize = 8;

/// The name that would go, and the one that would stay.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct PossibleDuplicate(pub String, pub String);

impl PossibleDuplicate {
    pub fn merge_command(&self) -> CommandLine {
        let line = CommandLine::new("players merge").in_shell();
        line.words([&self.0, &self.1])
    }
}

fn first_words(camper: &Camper) -> impl Iterator<Item = String> {
    let names = camper.nickname.iter().chain([&camper.name]);
    names.map(|name| names::loose(name.split(' ').next().unwrap_or_default()))
}

fn possible_duplicate(old: &Camper, new: &Camper) -> Option<PossibleDuplicate> {
    let [from, into] =
        if old.identity().could_mean(new.identity()) { [old, new] } else { [new, old] };
    let are_two = names::same_child(old.identity(), new.identity()) == SameChild::Different;
    (!are_two).then(|| PossibleDuplicate(from.name.clone(), into.name.clone()))
}

/// `unclaimed` are the campers who were here before, less those whom the same list or file also has.
pub fn between(unclaimed: &[Camper], newcomers: &[Camper]) -> Vec<PossibleDuplicate> {
    // In every such pair, one of the two has no last name or only a start of one, or both have the same.
    let is_short = |camper: &Camper| {
        let last = names::unlabelled(&camper.name).split(' ').skip(1).last();
        last.is_none_or(|last| last.chars().count() == 1 || last.ends_with('.'))
    };
    let keys = |camper: &Camper, short: bool| {
        let name = names::loose(names::unlabelled(&camper.name));
        let two_words = (name.split(' ').take(2).collect::<String>(), None);
        let starts = first_words(camper).map(|word| (word, Some(short)));
        let both = |start: (String, _)| [(start.clone(), camper.group.clone()), (start, None)];
        starts.chain([two_words]).flat_map(both).collect::<Vec<_>>()
    };
    let mut by_key: HashMap<_, Vec<usize>> = HashMap::new();
    for (place, camper) in unclaimed.iter().enumerate() {
        for key in keys(camper, is_short(camper)) {
            by_key.entry(key).or_default().push(place);
        }
    }
    let pairs = |new: &Camper| {
        let keys = [keys(new, true), keys(new, !is_short(new))].concat();
        let lists = keys.iter().filter_map(|key| by_key.get(key));
        let alike: BTreeSet<_> = lists.flat_map(|places| places.iter().take(MOST_ALIKE)).collect();
        let pair = |&place: &usize| possible_duplicate(&unclaimed[place], new);
        alike.into_iter().filter_map(pair).collect::<Vec<_>>()
    };
    newcomers.iter().flat_map(pairs).collect()
}

impl App {
    /// Makes the two one child if the counselor says so, and gives that child. Two who have sat at
    /// one table are not asked about.
    pub fn merge_if_one_child(&mut self, pair: &PossibleDuplicate) -> Result<Option<Camper>> {
        self.store.operate("players merge", |tx| {
            let (Some(from), Some(into)) = (tx.camper_named(&pair.0)?, tx.camper_named(&pair.1)?)
            else {
                return Ok(None);
            };
            if roster::check_mergeable(tx, &from, &into).is_err()
                || tx.are_told_apart(&from, &into)?
            {
                return Ok(None);
            }
            let one = from.described();
            let other = into.described();
            match question::ask(&format!("Is {one} the same child as {other}?"), false)? {
                Reply::Yes => {}
                Reply::No => return tx.tell_apart(&from, &into).map(|()| None),
                _ => return Err(question::declined("That was no answer.")),
            }
            let mut one = tx.link_campers(&from, &into)?;
            // A child needs no label to be told from themselves.
            if names::key(names::unlabelled(&one.name)) == names::key(&from.name) {
                one.name = from.name;
                tx.update_camper(&one)?;
            }
            Ok(Some(one))
        })
    }
}
