//! Where an Olympics stands: the rules' standings, with the names that go with them.

use std::collections::HashSet;
use std::rc::Rc;

use super::deals;
use super::entrant_ids::Entrants;
use super::loading::LoadedOlympics;
use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::games::Facts;
use crate::ids::{OlympicsId, SessionId, Uid};
use crate::message::Message;
use crate::olympics::{
    self, CamperRow, Contest, EntrantId, EventStanding, Format, GroupRow, Medal, NextUp,
    RoundStanding, Stage, Standings, Verdict, Winner,
};
use crate::store::Tx;
use crate::{names, text};

pub struct Olympics {
    pub id: OlympicsId,
    /// The same, unless this is the newest. A command needs `--olympics` for any other.
    pub id_if_older: Option<OlympicsId>,
    pub title: String,
    pub entrants: Rc<Entrants>,
    /// In the order added.
    pub events: Vec<EventStandings>,
    /// Best first, and then by name.
    pub groups: Vec<GroupRow>,
    /// Everyone who entered or has a medal: best first, and then by name.
    pub campers: Vec<CamperRow>,
    /// Never empty.
    pub next: Vec<NextStep>,
    /// How to record the open tables that `next` is about.
    pub results: Option<NextStep>,
}

pub struct EventStandings {
    pub uid: Uid,
    pub name: String,
    /// Both are `None` for an award.
    pub game: Option<&'static Facts>,
    pub contest: Option<Contest>,
    /// Its points are best first, and then by name.
    pub standing: EventStanding,
    pub entrants: Rc<Entrants>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NextStep {
    /// It works as it stands, at the prompt or after `scorepad`.
    pub command: CommandLine,
    /// To follow "Type COMMAND", with no full stop.
    pub purpose: String,
    /// What to do after typing it, if that is not all.
    pub afterwards: Option<Message>,
}

pub(super) fn reopened_tables(
    standing: &EventStanding,
    round_in_words: impl Fn(usize) -> String,
) -> Vec<(String, SessionId)> {
    let Some((_, earlier)) = standing.rounds.split_last() else { return Vec::new() };
    let mut reopened = Vec::new();
    for (position, round) in earlier.iter().enumerate() {
        for (number, table) in (1..).zip(&round.tables) {
            if table.verdict == Verdict::Open {
                reopened.push((
                    format!("table {number} of {}", round_in_words(position)),
                    table.session,
                ));
            }
        }
    }
    reopened
}

impl NextStep {
    pub fn new(command: impl Into<CommandLine>, purpose: impl Into<String>) -> NextStep {
        NextStep { command: command.into(), purpose: purpose.into(), afterwards: None }
    }

    pub fn message(&self) -> Message {
        let step = Message::from(Advice::step(self.command.clone(), &self.purpose));
        step.and(self.afterwards.clone().unwrap_or_default())
    }
}

impl LoadedOlympics {
    /// It names the event only if `results` alone would have to ask.
    fn how_to_record(&self, tx: Tx, standings: &Standings) -> Result<Option<NextStep>> {
        let NextUp::CarryOn { event } = standings.next_up else { return Ok(None) };
        let Stage::Playing(tables) = &standings.events[event].stage else { return Ok(None) };
        let playing = tables.iter().filter(|table| table.playing.len() >= 2);
        let numbers: Vec<usize> = playing.map(|table| table.number).collect();
        if numbers.is_empty() {
            return Ok(None);
        }
        let mut command = CommandLine::new("results");
        if deals::with_open_tables(tx, tx.latest_deals()?)?.len() > 1 {
            command = command
                .flag("--event", [&self.events[event].name])
                .flag("--olympics", self.id_if_older);
        }
        Ok(Some(NextStep::new(command, format!("to record {}", text::numbered("table", &numbers)))))
    }

    pub(super) fn standings(&self, tx: Tx) -> Result<Olympics> {
        let mut standings = olympics::standings(&self.events);
        let next = self.next_steps(tx, &standings)?;
        let results = self.how_to_record(tx, &standings)?;
        let entrants = Rc::new(self.entrants.clone());
        let by_name = |id| names::sort_key(entrants.name(id));
        let groups = &mut standings.groups;
        let campers = &mut standings.campers;
        groups.sort_by_cached_key(|row| (row.rank, names::sort_key(row.group.name())));
        campers.retain(|row| entrants.camper(row.child).is_some() || !row.medals.is_empty());
        campers.sort_by_cached_key(|row| (row.rank, by_name(row.child)));
        let mut events = Vec::new();
        for ((event, stored), mut standing) in
            self.events.iter().zip(&self.stored).zip(standings.events)
        {
            let points = &mut standing.points;
            points.sort_by_cached_key(|row| (row.rank, by_name(row.child)));
            events.push(EventStandings {
                uid: stored.row.uid.clone(),
                name: event.name.clone(),
                game: stored.game,
                contest: event.contest().cloned(),
                standing,
                entrants: entrants.clone(),
            });
        }
        Ok(Olympics {
            id: self.id,
            id_if_older: self.id_if_older,
            title: self.title.clone(),
            entrants,
            events,
            groups: standings.groups,
            campers: standings.campers,
            next,
            results,
        })
    }
}

impl Olympics {
    /// The latest session of every table that has been dealt.
    pub fn sessions(&self) -> Vec<SessionId> {
        self.events.iter().flat_map(EventStandings::sessions).collect()
    }

    /// The rows of `campers`, without any child who withdrew from everything before playing.
    pub fn campers_who_took_part(&self) -> Vec<&CamperRow> {
        let mut took_part = HashSet::new();
        for event in &self.events {
            let withdrew = event.withdrew_before_playing();
            let entered = event.contest.iter().flat_map(Contest::entered);
            took_part.extend(entered.filter(|child| !withdrew.contains(child)));
        }
        let rows = self.campers.iter();
        rows.filter(|row| took_part.contains(&row.child) || !row.medals.is_empty()).collect()
    }

    pub fn finished_events(&self) -> usize {
        self.events.iter().filter(|event| event.is_finished()).count()
    }
}

impl EventStandings {
    /// The latest session of every table that has been dealt.
    pub fn sessions(&self) -> Vec<SessionId> {
        let tables = self.standing.rounds.iter().flat_map(|round| &round.tables);
        tables.filter_map(|table| table.numbered_session()).collect()
    }
    pub fn is_finished(&self) -> bool {
        self.standing.is_finished()
    }

    pub fn ended_early(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.end.is_some())
    }

    pub fn has_final(&self) -> bool {
        self.contest.as_ref().and_then(Contest::knockout_from) > Some(0)
    }

    /// A knockout's rounds, or those of a league's final.
    pub fn knockout_rounds(&self) -> &[RoundStanding] {
        let rounds = &self.standing.rounds;
        &rounds[rounds.partition_point(|round| !round.is_knockout)..]
    }

    pub fn round_in_words(&self, position: usize) -> String {
        let contest = self.contest.as_ref();
        contest.map_or(String::new(), |contest| contest.round_in_words(position))
    }

    /// `None` for an award.
    pub fn format(&self) -> Option<Format> {
        self.contest.as_ref().map(|contest| contest.format)
    }

    /// By name, as are the next two. They include the withdrawn.
    pub fn entered(&self) -> Vec<&str> {
        self.sorted(self.contest.iter().flat_map(Contest::entered))
    }

    pub fn playing(&self) -> Vec<&str> {
        self.sorted(self.contest.iter().flat_map(Contest::playing))
    }

    pub fn withdrawn(&self) -> Vec<&str> {
        let playing: HashSet<&str> = self.playing().into_iter().collect();
        let entered = self.entered().into_iter();
        entered.filter(|name| !playing.contains(name)).collect()
    }

    fn sorted(&self, ids: impl IntoIterator<Item = EntrantId>) -> Vec<&str> {
        let mut names = self.entrants.names(ids);
        names.sort_by_cached_key(|name| names::sort_key(name));
        names
    }

    /// Tables of earlier rounds that are open again. Each comes with its name: "table 2 of round 1".
    pub fn reopened_tables(&self) -> Vec<(String, SessionId)> {
        reopened_tables(&self.standing, |round| self.round_in_words(round))
    }

    /// Those who were withdrawn before they had played at any table.
    pub fn withdrew_before_playing(&self) -> HashSet<EntrantId> {
        let Some(contest) = &self.contest else { return HashSet::new() };
        let mut children: HashSet<EntrantId> = contest.entered().into_iter().collect();
        let tables = self.standing.rounds.iter().flat_map(|round| &round.tables);
        let played = tables
            .filter(|table| table.verdict == Verdict::Decided)
            .flat_map(|table| table.seats_played());
        for child in played.map(|seat| seat.child).chain(contest.playing()) {
            children.remove(&child);
        }
        children
    }

    /// The tables that the event is waiting for.
    pub fn open_sessions(&self) -> Vec<SessionId> {
        let latest = self.standing.rounds.last().filter(|_| !self.is_finished());
        let tables = latest.iter().flat_map(|round| &round.tables);
        let open = tables.filter(|table| table.verdict == Verdict::Open);
        open.map(|table| table.session).collect()
    }

    /// By name. There are none until the event is finished.
    pub fn winners(&self, medal: Medal) -> Vec<&str> {
        let winners = self.standing.podium.winners(medal);
        let mut names: Vec<_> = winners
            .map(|winner| match winner {
                Winner::Entrant(id, _) => self.entrants.name(*id),
                Winner::Group(group) => group.name(),
            })
            .collect();
        names.sort_by_cached_key(|name| names::sort_key(name));
        names
    }

    /// Gold first.
    pub fn medals(&self) -> Vec<(Medal, &str)> {
        let won = |medal| self.winners(medal).into_iter().map(move |winner| (medal, winner));
        Medal::ALL.into_iter().flat_map(won).collect()
    }

    /// "Gold: Ana. Silver: Ben and Cy."
    pub fn podium(&self) -> String {
        let mut steps = Vec::new();
        for medal in Medal::ALL {
            let winners = text::listed(self.winners(medal), "and");
            if !winners.is_empty() {
                steps.push(format!("{}: {winners}.", text::capitalized(medal.name())));
            }
        }
        if steps.is_empty() {
            return "There are no medals.".to_owned();
        }
        steps.join(" ")
    }
}
