//! `olympics award`: medals for what is not refereed here.

use super::children::Children;
use super::events::{entrant_row, event_name};
use super::loading::{self, Loaded};
use super::report::changed;
use super::standings::Changed;
use crate::app::App;
use crate::app::campers::lookup;
use crate::app::campers::seating::{self, Exactness, Guest, Stranger};
use crate::error::Result;
use crate::names;
use crate::olympics::{self, Award, Medal};
use crate::store::{self, EntrantRow, OlympicsId, Tx};

/// Marks a group that has a child's name. No child's name has a colon.
const GROUP: &str = "group:";

#[derive(Clone, Debug)]
pub struct Awarding {
    pub event: String,
    /// Each medal with the words that name its winners.
    pub medals: [(Medal, Vec<String>); 3],
}

#[derive(Default)]
struct Winners {
    children: Vec<(Medal, Guest)>,
    groups: Vec<(Medal, String)>,
    remarks: Vec<String>,
}

impl Winners {
    fn of(tx: Tx, awarding: &Awarding) -> Result<Winners> {
        let (mut winners, groups) = (Winners::default(), tx.groups()?);
        for (medal, words) in &awarding.medals {
            for typed in names_in(tx, words, &groups)? {
                winners.add(tx, *medal, &typed, &groups)?;
            }
        }
        Ok(winners)
    }

    fn add(&mut self, tx: Tx, medal: Medal, typed: &str, groups: &[String]) -> Result<()> {
        if let Some(group) = typed.strip_prefix(GROUP) {
            self.groups.push((medal, lookup::known_group(tx, group)?));
            return Ok(());
        }
        if let Some(group) = group_named(groups, typed) {
            if tx.camper_named(typed)?.is_none() {
                self.groups.push((medal, group.clone()));
                return Ok(());
            }
            self.remarks.push(format!(
                "{group} is taken for the child. For the group, award it again to \"{GROUP}{group}\"."
            ));
        }
        let guest = Guest::find(tx, typed, None, &Exactness::default())?;
        self.children.push((medal, guest));
        Ok(())
    }

    fn guests(&self) -> Vec<Guest> {
        let children = self.children.iter();
        children.map(|(_, guest)| guest.clone()).collect()
    }
}

fn group_named<'a>(groups: &'a [String], typed: &str) -> Option<&'a String> {
    let key = names::key(typed);
    groups.iter().find(|group| names::key(group) == key)
}

/// The names in a list, where words that together name a group are one, as in `Cabin 3`.
fn names_in(tx: Tx, words: &[String], groups: &[String]) -> Result<Vec<String>> {
    let mut typed = lookup::names_in(tx, words)?;
    let mut start = 0;
    while start < typed.len() && !names::has_commas(words) {
        let is_group = |&end: &usize| group_named(groups, &typed[start..end].join(" ")).is_some();
        let ends = start + 2..=typed.len().min(start + lookup::LONGEST_NAME);
        if let Some(end) = ends.rev().find(is_group) {
            let whole = typed[start..end].join(" ");
            typed.splice(start..end, [whole]);
        }
        start += 1;
    }
    Ok(typed)
}

fn award(tx: Tx, which: Option<OlympicsId>, awarding: &Awarding) -> Result<Changed> {
    let loaded = Loaded::of(tx, which)?;
    let name = event_name(&awarding.event)?;
    let replaced = olympics::award_to_replace(&loaded.events, &name)?;
    let winners = Winners::of(tx, awarding)?;
    // A medal may be given after its winner has gone home, and does not bring them back.
    let mut newcomers = winners.guests();
    newcomers.retain(Guest::is_new);
    let mut said = [winners.remarks, seating::remarks(tx, &newcomers, None)?].concat();
    let mut rows = Vec::new();
    for (medal, guest) in winners.children {
        let camper = match guest {
            Guest::Known(camper) => camper,
            Guest::New(name) | Guest::Removed(name) => match tx.camper_named(name.as_str())? {
                Some(named_twice) => named_twice,
                None => tx.add_camper(store::new_uid(), &name, None)?,
            },
        };
        rows.push(EntrantRow {
            medal: Some(medal),
            ..entrant_row(&camper)
        });
    }
    rows.extend(winners.groups.into_iter().map(|(medal, group)| EntrantRow {
        child: None,
        group: Some(group),
        moves: 0,
        medal: Some(medal),
    }));
    Award::new(loading::award(&mut Children::of(tx)?, &rows).medals)?;
    match replaced.map(|position| &loaded.stored[position]) {
        Some(old) => {
            tx.replace_award(old.id, old.row.revision.saturating_add(1), &rows)?;
            said.push("These replace the medals given before.".to_owned());
        }
        None => tx.save_entrants(tx.add_event(&loaded.next_row(name))?, &rows)?,
    }
    let mut done = changed(tx, loaded.id, said)?;
    let event = &done.olympics.events[replaced.unwrap_or(loaded.events.len())];
    let podium = format!("{}. {}", event.name, event.podium());
    done.said.insert(0, podium);
    Ok(done)
}

impl App {
    pub fn award(&mut self, which: Option<OlympicsId>, awarding: &Awarding) -> Result<Changed> {
        self.store.write(|tx| award(tx, which, awarding))
    }

    /// The names to ask about before they are added. There are none until there is a roster.
    pub fn strangers_awarded(&mut self, awarding: &Awarding) -> Result<Vec<Stranger>> {
        self.store.read(|tx| {
            if tx.campers()?.is_empty() {
                return Ok(Vec::new());
            }
            seating::strangers(tx, &Winners::of(tx, awarding)?.guests())
        })
    }
}
