//! `olympics new`, `add`, `end` and `drop`.

use super::entrant_ids::entrant_id;
use super::loading::LoadedOlympics;
use super::report::changed;
use super::standings::Changed;
use super::tables::{self, TablesWanted};
use crate::app::App;
use crate::app::revert::HOW_TO_REVERT;
use crate::clock::Moment;
use crate::error::{Error, Result};
use crate::games::Facts;
use crate::ids::OlympicsId;
use crate::olympics::{self, Contest, Entrant, Format, Stage, USUAL_ROUNDS};
use crate::store::{self, Camper, EventRow, Field, OlympicsRow, Tx};
use crate::{limits, question, text};

#[derive(Clone, Debug)]
pub struct NewEvent {
    pub wanted: TablesWanted,
    /// By default, the game's title.
    pub name: Option<String>,
    /// `None` unless one was asked for.
    pub format: Option<Format>,
}

/// A title or an event's name, as it is stored.
fn tidy(typed: &str, what: &str, example: &str) -> Result<String> {
    let tidy = text::single_spaced(&typed.replace(text::is_invisible, ""));
    let fault = if !(1..=limits::NAME_CHARS).contains(&tidy.chars().count()) {
        "has 1 to 60 characters"
    } else if tidy.chars().any(text::is_control) {
        "cannot have control characters"
    } else if tidy.starts_with('-') {
        "cannot start with a dash"
    } else {
        return Ok(tidy);
    };
    Err(Error::input(format!("{what} {fault}.")).hint(format!("For example: {example}")))
}

pub(super) fn event_name(typed: &str) -> Result<String> {
    tidy(typed, "An event's name", "\"Sack race\"")
}

impl LoadedOlympics {
    /// The row of an award that comes after every event so far.
    pub(super) fn next_row(&self, name: String) -> EventRow {
        let last = self.stored.last();
        EventRow {
            uid: store::new_uid(),
            olympics: self.uid.clone(),
            position: last.map_or(0, |last| last.row.position.saturating_add(1)),
            name,
            ..EventRow::default()
        }
    }
}

/// The settings that were typed, checked and in their stored spelling.
fn house_rules(game: &Facts, typed: &[String]) -> Result<Vec<String>> {
    let key = |setting: &str| {
        let key = setting.split('=').next().unwrap_or_default();
        key.trim().to_lowercase()
    };
    let fewest = tables::shape(game).fewest;
    let mut settings = game.house_rules_for(fewest, typed)?.settings();
    settings.retain(|setting| typed.iter().any(|typed| key(typed) == key(setting)));
    Ok(settings)
}

fn add(tx: Tx, which: Option<OlympicsId>, new: &NewEvent) -> Result<Changed> {
    let loaded = LoadedOlympics::of(tx, which)?;
    let game = new.wanted.game;
    let size = new.wanted.size;
    let name = event_name(new.name.as_deref().unwrap_or(game.title))?;
    olympics::check_name(&loaded.events, &name)?;
    let (campers, mut said) = new.wanted.campers.enrol(tx)?;
    let entrant =
        |camper: &Camper| Entrant { child: entrant_id(camper.id), group: None, withdrawn: false };
    let rounds = USUAL_ROUNDS;
    let format = new.format.unwrap_or(Format::League { rounds });
    let entrants = campers.iter().map(entrant).collect();
    let contest = Contest::new(tables::shape(game), size, format, entrants)?;
    let (rounds, described) = match contest.format {
        Format::League { rounds } => {
            let described = format!("a league of {}", text::counted(rounds, "round"));
            (Some(rounds), described)
        }
        Format::Knockout => (None, "a knock-out".to_owned()),
    };
    let entered = text::counted(campers.len(), "entrant");
    if game.has_winner {
        said.push(format!("Added {name}: {described}, with {entered}."));
    } else {
        said.push(format!(
            "Added {name}, with {entered}. {} has no winner, so it is one round with no medals.",
            game.title
        ));
    }
    match new.format.filter(|&asked| asked != contest.format) {
        Some(Format::Knockout) => said.push("--knockout is ignored.".to_owned()),
        Some(Format::League { .. }) => said.push("--rounds is ignored.".to_owned()),
        None => {}
    }
    let row = EventRow {
        game: Some(game.id.to_owned()),
        house_rules: house_rules(game, &new.wanted.house_rules)?.join(" "),
        size,
        rounds,
        ..loaded.next_row(name)
    };
    tx.add(Field::Event, &row.uid, &row)?;
    tx.add_entrants(&row.uid, &campers)?;
    changed(tx, loaded.id, said)
}

fn end(tx: Tx, which: Option<OlympicsId>, named: Option<&str>) -> Result<Changed> {
    let loaded = LoadedOlympics::of(tx, which)?;
    let ends = olympics::end(&loaded.events, named)?;
    let names = ends.iter().map(|(event, _)| &loaded.events[*event].name);
    let mut lost = Vec::new();
    for (position, end) in &ends {
        let event = &loaded.events[*position];
        let (name, Some(contest)) = (&event.name, event.contest()) else {
            continue;
        };
        let dealt = contest.rounds.len();
        let knockout = contest.knockout_from();
        if contest.format == Format::Knockout && contest.shape.has_winner {
            lost.push(format!("{name} is not finished, and gives no medals."));
        } else if knockout.is_some() {
            lost.push(format!(
                "The final of {name} is not finished, so the league's medals stand."
            ));
        }
        if end.rounds_counted < dealt.min(knockout.unwrap_or(dealt)) {
            lost.push(format!("Round {dealt} of {name} is not finished, and does not count."));
        }
    }
    let question = format!("End {} now?", text::listed(names, "and"));
    question::require_yes(&text::joined(lost.iter().chain([&question]), "\n"))?;
    for (position, end) in &ends {
        let event = &loaded.stored[*position].row.uid;
        tx.decide(Field::Ended.of(event), end.rounds_counted)?;
    }
    let mut done = changed(tx, loaded.id, Vec::new())?;
    for (position, _) in ends {
        let event = &done.olympics.events[position];
        done.said.push(format!("{} is ended. {}", event.name, event.podium()));
    }
    done.said.extend(lost);
    Ok(done)
}

impl App {
    pub fn start_olympics(&mut self, title: &str) -> Result<Changed> {
        let title = tidy(title, "A title", "`olympics new Week 3`")?;
        self.store.operate("olympics new", |tx| {
            // It must be the newest, whatever the clock says.
            let latest = tx.all_olympics()?.pop().map_or(0, |(_, row)| row.utc);
            let row = OlympicsRow {
                uid: store::new_uid(),
                title: title.clone(),
                utc: Moment::now().utc.max(latest.saturating_add(1)),
            };
            tx.add(Field::Olympics, &row.uid, &row)?;
            let id = LoadedOlympics::of(tx, None)?.id;
            changed(tx, id, vec![format!("Started Olympics {id}: {title}.")])
        })
    }

    pub fn add_event(&mut self, which: Option<OlympicsId>, new: &NewEvent) -> Result<Changed> {
        self.store.operate("olympics add", |tx| add(tx, which, new))
    }

    pub fn add_final(&mut self, which: Option<OlympicsId>, named: Option<&str>) -> Result<Changed> {
        self.store.operate("olympics final", |tx| {
            let loaded = LoadedOlympics::of(tx, which)?;
            let position = olympics::league_for_a_final(&loaded.events, named)?;
            tx.decide(Field::Final.of(&loaded.stored[position].row.uid), true)?;
            let mut done = changed(tx, loaded.id, Vec::new())?;
            let event = &done.olympics.events[position];
            let who = match (&event.standing.stage, &event.contest) {
                (Stage::Finished, _) => {
                    "There are not two leaders left to play it, so the league's medals stand."
                        .to_owned()
                }
                (Stage::ToDeal(leaders), Some(contest))
                    if contest.knockout_from() == Some(contest.rounds.len()) =>
                {
                    let leaders = text::some_of(event.entrants.names(leaders), 16);
                    format!("{leaders} play a knock-out for the medals.")
                }
                _ => {
                    "After its last round, the leaders play a knock-out for the medals.".to_owned()
                }
            };
            done.said.push(format!("{} has a final. {who}", event.name));
            Ok(done)
        })
    }

    pub fn end_events(
        &mut self,
        which: Option<OlympicsId>,
        named: Option<&str>,
    ) -> Result<Changed> {
        self.store.operate("olympics end", |tx| end(tx, which, named))
    }

    pub fn drop_event(&mut self, which: Option<OlympicsId>, typed: &str) -> Result<Changed> {
        self.store.operate("olympics drop", |tx| {
            let loaded = LoadedOlympics::of(tx, which)?;
            let position = olympics::find_event(&loaded.events, typed)?;
            let stored = &loaded.stored[position];
            let name = &loaded.events[position].name;
            question::require_yes(&format!("Drop {name}, with any medals?"))?;
            for event in tx.every_event()? {
                if event.uid == stored.row.uid || event.is_same_award(&stored.row) {
                    tx.decide(Field::Deleted.of(&event.uid), true)?;
                }
            }
            let mut said = format!("Dropped {name}.");
            if !stored.deals.is_empty() {
                said += " Its sessions are kept, as ordinary games.";
            }
            changed(tx, loaded.id, vec![said, HOW_TO_REVERT.to_owned()])
        })
    }
}
