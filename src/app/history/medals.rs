//! The medals that each child won over some days.

use std::collections::HashMap;

use crate::app::Olympics;
use crate::app::olympics::{day_of_the_medals, every_olympics};
use crate::clock::Day;
use crate::error::Result;
use crate::games::Facts;
use crate::ids::{CamperId, SessionId};
use crate::olympics::{EntrantId, Group, Medal, Winner};
use crate::store::{Camper, Filter, Tx};

#[derive(Clone, Debug)]
pub struct MedalWon {
    pub event: String,
    /// `None` for an award.
    pub game: Option<&'static Facts>,
    /// The day of the event's last game, or the day on which the award was given.
    pub day: Option<Day>,
    /// The title of the Olympics.
    pub olympics: String,
    pub metal: Medal,
    /// Only for a medal that their whole group was given.
    pub group: Option<String>,
}

fn day_of(tx: Tx, sessions: impl IntoIterator<Item = SessionId>) -> Result<Vec<Day>> {
    let mut days = Vec::new();
    for id in sessions {
        days.extend(tx.header(id)?.map(|header| header.start.at.day()));
    }
    Ok(days)
}

/// The days of its games. If it has only awards, the days on which those were given.
fn days_of_an_olympics(tx: Tx, olympics: &Olympics) -> Result<Vec<Day>> {
    let mut days = day_of(tx, olympics.sessions())?;
    if days.is_empty() {
        for event in &olympics.events {
            days.extend(tx.day_awarded(&event.uid)?);
        }
    }
    Ok(days)
}

/// A medal that a whole group was given is each of its children's.
fn medalists(tx: Tx, olympics: &Olympics, campers: &[Camper]) -> Result<Vec<(CamperId, MedalWon)>> {
    let entered = olympics.campers.iter().map(|row| (row.child, &row.group));
    let entered: HashMap<EntrantId, &Option<Group>> = entered.collect();
    let group_of = |camper: &Camper| {
        let then = entered.get(&EntrantId(camper.id.0)).copied().cloned();
        then.flatten().or(camper.group.as_deref().map(Group::new))
    };
    let mut won = Vec::new();
    for event in &olympics.events {
        let day = day_of_the_medals(tx, event)?;
        for (metal, winner) in &event.standing.podium.medals {
            let medal = MedalWon {
                event: event.name.clone(),
                game: event.game,
                day,
                olympics: olympics.title.clone(),
                metal: *metal,
                group: None,
            };
            match winner {
                Winner::Group(group) => {
                    let medal = MedalWon { group: Some(group.name().to_owned()), ..medal };
                    let members =
                        campers.iter().filter(|camper| group_of(camper).as_ref() == Some(group));
                    won.extend(members.map(|camper| (camper.id, medal.clone())));
                }
                Winner::Entrant(child, _) => {
                    won.extend(olympics.entrants.camper(*child).map(|camper| (camper.id, medal)));
                }
            }
        }
    }
    Ok(won)
}

/// Which medals belong to some days.
#[derive(Clone, Copy, PartialEq)]
pub enum Medals {
    /// Those that were won on one of the days.
    OfThoseDays,
    /// All those of each Olympics that was played on one of the days, too. An Olympics whose days
    /// are not known counts while it is the newest.
    OfTheirOlympics,
}

pub fn won(
    tx: Tx,
    filter: &Filter,
    campers: &[Camper],
    which: Medals,
) -> Result<HashMap<CamperId, Vec<MedalWon>>> {
    let is_in_the_period = |day: Day| {
        filter.since.is_none_or(|since| since <= day)
            && filter.until.is_none_or(|until| day <= until)
    };
    let mut won: HashMap<CamperId, Vec<MedalWon>> = HashMap::new();
    for olympics in every_olympics(tx)? {
        let days = days_of_an_olympics(tx, &olympics)?;
        let is_undated = days.is_empty() && olympics.id_if_older.is_none();
        let counts_whole = which == Medals::OfTheirOlympics
            && (is_undated || days.into_iter().any(is_in_the_period));
        for (camper, medal) in medalists(tx, &olympics, campers)? {
            if counts_whole || medal.day.is_some_and(is_in_the_period) {
                won.entry(camper).or_default().push(medal);
            }
        }
    }
    Ok(won)
}
