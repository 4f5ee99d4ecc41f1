//! `olympics new`, `add`, `end` and `drop`.

use super::changed::{Changed, Done, Ending};
use super::loading;
use super::loading::LoadedOlympics;
use super::tables::{self, TablesWanted};
use crate::advice::Advice;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::Facts;
use crate::ids::OlympicsId;
use crate::olympics::{self, Contest, Format, USUAL_ROUNDS};
use crate::store::{DecidingTx, EventRow};
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::{limits, text};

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
    Err(Error::input(format!("{what} {fault}.")).typing_hint(format!("For example: {example}")))
}

pub(super) fn event_name(typed: &str) -> Result<String> {
    tidy(typed, "An event's name", "\"Sack race\"")
}

impl LoadedOlympics {
    /// The row of an award that comes after every event so far.
    pub(super) fn next_row(&self, name: String) -> EventRow {
        let last = self.stored.last();
        EventRow {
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

fn add(tx: DecidingTx, ui: &Ui, loaded: LoadedOlympics, new: &NewEvent) -> Result<Changed> {
    let game = new.wanted.game;
    let size = new.wanted.size;
    let name = event_name(new.name.as_deref().unwrap_or(game.title))?;
    olympics::check_name(&loaded.events, &name)?;

    let (campers, newcomers) = new.wanted.campers.enroll(tx, ui)?;
    let entrants = campers.iter().map(loading::entrant).collect();
    let typed = &new.wanted.campers;
    let at_camp = tx.campers()?.iter().filter(|camper| !camper.archived).count();
    let is_for_everyone =
        (typed.names.is_empty() && typed.groups.is_empty()) || campers.len() == at_camp;
    let asked_for = new.format.unwrap_or(Format::League { rounds: USUAL_ROUNDS });
    let format = Contest::new(tables::shape(game), size, asked_for, entrants)?.format;

    let row = tx.add_event(EventRow {
        game: Some(game.id.to_owned()),
        house_rules: house_rules(game, &new.wanted.house_rules)?.join(" "),
        size,
        rounds: match format {
            Format::League { rounds } => Some(rounds),
            Format::Knockout => None,
        },
        is_for_everyone: Some(is_for_everyone),
        ..loaded.next_row(name.clone())
    })?;
    tx.add_entrants(&row.uid, &campers)?;

    let ignored = new.format.filter(|&asked_for| asked_for != format);
    let done = Done::Added { name, game, entrants: campers.len(), format, ignored };
    Ok(Changed { newcomers, ..Changed::of(*tx, loaded.id, done)? })
}

fn end(
    tx: DecidingTx,
    loaded: LoadedOlympics,
    named: Option<&str>,
    confirm: impl Fn(&[Ending]) -> Result<()>,
) -> Result<Changed> {
    let mut endings = Vec::new();
    for (position, end) in olympics::end(&loaded.events, named)? {
        let event = &loaded.events[position];
        let Some(contest) = event.contest() else { continue };
        let dealt = contest.rounds.len();
        let league_rounds = dealt.min(contest.knockout_from().unwrap_or(dealt));
        let gives_no_medals = contest.format == Format::Knockout && contest.shape.has_winner;
        endings.push(Ending {
            event: position,
            name: event.name.clone(),
            gives_no_medals,
            loses_its_final: !gives_no_medals
                && contest.knockout_from().is_some()
                && end.rounds_counted > 0,
            uncounted_round: if end.rounds_counted < league_rounds { Some(dealt) } else { None },
        });
        tx.end_event(&loaded.stored[position].row, end.rounds_counted)?;
    }
    confirm(&endings)?;
    Changed::of(*tx, loaded.id, Done::Ended(endings))
}

fn add_final(
    tx: DecidingTx,
    ui: &Ui,
    loaded: LoadedOlympics,
    named: Option<&str>,
) -> Result<Changed> {
    let event = match &olympics::leagues_for_a_final(&loaded.events, named)?[..] {
        [only] => *only,
        several => choose_a_league(ui, &loaded, several)?,
    };
    tx.add_final(&loaded.stored[event].row)?;
    Changed::of(*tx, loaded.id, Done::GivenAFinal { event })
}

fn choose_a_league(ui: &Ui, loaded: &LoadedOlympics, leagues: &[usize]) -> Result<usize> {
    let mut choices = Vec::new();
    let mut commands = Vec::new();
    for &league in leagues {
        let name = &loaded.events[league].name;
        choices.push((name.clone(), league));
        commands.push(Advice::step(CommandLine::new("olympics final").word(name), ""));
    }
    ui.choose("Which league is to have a final?", choices, Advice::any_of(commands))
}

fn drop_event(tx: DecidingTx, ui: &Ui, loaded: LoadedOlympics, typed: &str) -> Result<Changed> {
    let position = olympics::find_event(&loaded.events, typed)?;
    let stored = &loaded.stored[position];
    let name = loaded.events[position].name.clone();
    ui.confirm(YesOrNo::new(format!("Drop {name}, with any medals?")), Unattended::Refuse)?;
    tx.drop_event(&stored.row)?;
    Changed::of(*tx, loaded.id, Done::Dropped { name, had_sessions: !stored.deals.is_empty() })
}

impl App {
    pub fn start_olympics(&mut self, title: &str) -> Result<Changed> {
        let title = tidy(title, "A title", "`olympics new Week 3`")?;
        self.store.operate("olympics new", |tx| {
            tx.add_olympics(&title)?;
            let id = LoadedOlympics::of(*tx, None)?.id;
            Changed::of(*tx, id, Done::Started)
        })
    }

    pub fn add_event(
        &mut self,
        ui: &Ui,
        which: Option<OlympicsId>,
        new: &NewEvent,
    ) -> Result<Changed> {
        self.store.operate("olympics add", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| add(tx, ui, loaded, new))
        })
    }

    pub fn add_final(
        &mut self,
        ui: &Ui,
        which: Option<OlympicsId>,
        named: Option<&str>,
    ) -> Result<Changed> {
        self.store.operate("olympics final", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| add_final(tx, ui, loaded, named))
        })
    }

    /// Nothing is stored unless `confirm` agrees.
    pub fn end_events(
        &mut self,
        which: Option<OlympicsId>,
        named: Option<&str>,
        confirm: impl Fn(&[Ending]) -> Result<()>,
    ) -> Result<Changed> {
        self.store.operate("olympics end", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| end(tx, loaded, named, &confirm))
        })
    }

    pub fn drop_event(
        &mut self,
        ui: &Ui,
        which: Option<OlympicsId>,
        typed: &str,
    ) -> Result<Changed> {
        self.store.operate("olympics drop", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| drop_event(tx, ui, loaded, typed))
        })
    }
}
