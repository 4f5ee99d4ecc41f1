//! `olympics award`: medals for what is not refereed here.

use super::entrant_ids::Entrants;
use super::events::event_name;
use super::loading::{self, LoadedOlympics};
use super::report::changed;
use super::standings::Changed;
use crate::app::App;
use crate::app::campers::groups::known_group;
use crate::app::campers::lookup;
use crate::app::campers::seating::{self, Exactness, FoundCamper};
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::ids::OlympicsId;
use crate::names;
use crate::olympics::{self, Award, Medal};
use crate::store::{Camper, Field, MedalRow, Tx};

/// Marks a group that has a child's name. No child's name has a colon.
const GROUP: &str = "group:";

#[derive(Clone, Debug)]
pub struct Awarding<'a> {
    pub event: String,
    /// Each medal with the words that name its winners.
    pub medals: [(Medal, &'a [String]); 3],
}

#[derive(Default)]
struct Winners {
    children: Vec<(Medal, FoundCamper)>,
    groups: Vec<(Medal, String)>,
    remarks: Vec<String>,
}

impl Winners {
    fn of(tx: Tx, awarding: &Awarding) -> Result<Winners> {
        let mut winners = Winners::default();
        let groups = tx.groups()?;
        for (medal, words) in &awarding.medals {
            for typed in names_in(tx, words, &groups)? {
                winners.add(tx, &awarding.event, *medal, &typed, &groups)?;
            }
        }
        Ok(winners)
    }

    fn add(
        &mut self,
        tx: Tx,
        event: &str,
        medal: Medal,
        typed: &str,
        groups: &[String],
    ) -> Result<()> {
        if let Some(group) = typed.strip_prefix(GROUP) {
            self.groups.push((medal, known_group(tx, group)?));
            return Ok(());
        }
        if let Some(group) = group_named(groups, typed) {
            if tx.camper_named(typed)?.is_none() {
                self.groups.push((medal, group.clone()));
                return Ok(());
            }
            let again = CommandLine::new("olympics award")
                .word(event)
                .flag(&format!("--{}", medal.name()), [format!("{GROUP}{group}")]);
            self.remarks.push(format!(
                "{group} is taken for the child. For the group, award it again, as in `{again}`."
            ));
        }
        let found = Exactness::default().find(tx, typed)?;
        self.children.push((medal, found));
        Ok(())
    }
}

fn group_named<'a>(groups: &'a [String], typed: &str) -> Option<&'a String> {
    let key = names::key(typed);
    groups.iter().find(|group| names::key(group) == key)
}

/// The names in a list, where words that together name a group are one, as in `Cabin 3`.
fn names_in(tx: Tx, words: &[String], groups: &[String]) -> Result<Vec<String>> {
    let mut typed = Exactness::default().search(None).names_in(tx, words)?;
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
    let loaded = LoadedOlympics::of(tx, which)?;
    let name = event_name(&awarding.event)?;
    let replaced = olympics::award_to_replace(&loaded.events, &name)?;
    let winners = Winners::of(tx, awarding)?;
    // A medal may be given after its winner has gone home, and does not bring them back.
    let mut newcomers: Vec<_> = winners.children.iter().map(|winner| winner.1.clone()).collect();
    newcomers.retain(FoundCamper::is_new);
    let mut said = winners.remarks;
    said.extend(seating::confirm_newcomers(tx, &newcomers, None)?);
    let mut rows = Vec::new();
    for (medal, found) in winners.children {
        let camper = match found {
            FoundCamper::Known(camper) => camper,
            FoundCamper::New { name, .. } | FoundCamper::Removed(name) => {
                match tx.camper_named(name.as_str())? {
                    Some(named_twice) => named_twice,
                    None => tx.add_camper(Camper::new(&name, None))?,
                }
            }
        };
        rows.push(MedalRow { child: Some(camper.uid), group: camper.group, medal });
    }
    rows.extend(winners.groups.into_iter().map(|(medal, group)| MedalRow {
        child: None,
        group: Some(group),
        medal,
    }));
    Award::new(loading::award(&mut Entrants::of(tx)?, &rows).medals)?;
    let row = match replaced {
        Some(position) => {
            said.push("These replace the medals given before.".to_owned());
            loaded.stored[position].row.clone()
        }
        None => {
            let row = loaded.next_row(name);
            tx.add(Field::Event, &row.uid, &row).map(|()| row)?
        }
    };

    tx.decide(Field::Medals.of(&row.uid), rows)?;
    let mut done = changed(tx, loaded.id, said)?;
    let event = &done.olympics.events[replaced.unwrap_or(loaded.events.len())];
    let podium = format!("{}. {}", event.name, event.podium());
    done.said.insert(0, podium);
    Ok(done)
}

impl App {
    pub fn award(&mut self, which: Option<OlympicsId>, awarding: &Awarding) -> Result<Changed> {
        self.store.operate("olympics award", |tx| award(tx, which, awarding))
    }
}
