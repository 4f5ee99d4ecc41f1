//! Where an Olympics stands, with names: all that its text, JSON and pages are made from.

use crate::command_line::CommandLine;
use crate::games::Facts;
use crate::ids::{CamperId, OlympicsId, SessionId};
use crate::olympics::{GroupRow, Medal, SessionStatus, Tally, Verdict};
use crate::text;

pub struct Olympics {
    pub id: OlympicsId,
    pub title: String,
    /// In the order added.
    pub events: Vec<EventStandings>,
    /// Best first, and then by name.
    pub groups: Vec<GroupRow>,
    /// Everyone who entered or has a medal: best first, and then by name.
    pub campers: Vec<CamperMedals>,
    /// Never empty.
    pub next: Vec<NextStep>,
}

/// What a command did, and where that leaves the Olympics.
pub struct Changed {
    pub said: Vec<String>,
    pub olympics: Olympics,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NextStep {
    /// It works as it stands, at the prompt or after `scorepad`.
    pub command: CommandLine,
    /// To follow "Type COMMAND", with no full stop.
    pub purpose: String,
}

/// No two have the same name.
#[derive(Clone, Debug)]
pub struct Athlete {
    /// `None` once they are removed.
    pub camper: Option<CamperId>,
    pub name: String,
    /// The group that their medal counts for.
    pub group: Option<String>,
}

pub struct CamperMedals {
    pub who: Athlete,
    pub tally: Tally,
    /// Shared by those who are level.
    pub rank: usize,
    /// Each with its event's name, gold first.
    pub medals: Vec<(Medal, String)>,
}

pub struct EventStandings {
    pub name: String,
    /// `None` for an award.
    pub game: Option<&'static Facts>,
    pub format: EventFormat,
    pub is_finished: bool,
    pub ended_early: bool,
    /// By name. They include the withdrawn.
    pub entrants: Vec<Athlete>,
    pub withdrawn: Vec<Athlete>,
    pub rounds: Vec<RoundResults>,
    /// A league's, best first and then by name.
    pub points: Vec<LeaguePoints>,
    /// Gold first, and then by name. There are none until it is finished.
    pub medals: Vec<(Medal, Medallist)>,
    /// Sentences on results that were corrected after the next round was dealt.
    pub corrections: Vec<String>,
    /// Whether nothing has been played in the latest round, so that it can be taken back.
    pub can_deal_again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventFormat {
    League { rounds: usize },
    Knockout,
    Award,
}

pub enum Medallist {
    EntrantId(Athlete),
    Group(String),
}

pub struct LeaguePoints {
    pub who: Athlete,
    pub points: u32,
    pub rank: usize,
}

pub struct RoundResults {
    pub tables: Vec<TableResults>,
    pub byes: Vec<SeatResult>,
    /// False for a round that an early end left out.
    pub counts: bool,
}

pub struct TableResults {
    /// Its latest. `None` only if that was deleted on another laptop.
    pub session: Option<SessionId>,
    pub status: SessionStatus,
    pub verdict: Verdict,
    /// In seat order.
    pub seats: Vec<SeatResult>,
}

pub struct SeatResult {
    pub who: Athlete,
    /// From 1, among those dealt. Only a decided table has places.
    pub place: Option<usize>,
    /// To a knock-out's next round.
    pub went_through: bool,
}

impl Olympics {
    pub fn open_sessions(&self) -> Vec<SessionId> {
        self.events
            .iter()
            .flat_map(EventStandings::open_sessions)
            .collect()
    }

    /// The latest session of every table that has been dealt.
    pub fn sessions(&self) -> Vec<SessionId> {
        let rounds = self.events.iter().flat_map(|event| &event.rounds);
        rounds
            .flat_map(|round| &round.tables)
            .filter_map(|table| table.session)
            .collect()
    }
}

impl Medallist {
    pub fn name(&self) -> &str {
        match self {
            Medallist::EntrantId(athlete) => &athlete.name,
            Medallist::Group(group) => group,
        }
    }
}

impl EventStandings {
    /// The tables that the event is waiting for.
    pub fn open_sessions(&self) -> Vec<SessionId> {
        let latest = self.rounds.last().filter(|_| !self.is_finished);
        let tables = latest.iter().flat_map(|round| &round.tables);
        let open = tables.filter(|table| table.verdict == Verdict::Open);
        open.filter_map(|table| table.session).collect()
    }

    pub fn winners(&self, medal: Medal) -> Vec<&str> {
        let won = self.medals.iter().filter(|(won, _)| *won == medal);
        won.map(|(_, winner)| winner.name()).collect()
    }

    /// "Gold: Ana. Silver: Ben and Cy."
    pub fn podium(&self) -> String {
        let mut steps = Vec::new();
        for medal in Medal::ALL {
            let winners = text::listed(self.winners(medal), "and");
            if !winners.is_empty() {
                let metal = text::capitalized(medal.name());
                steps.push(format!("{metal}: {winners}."));
            }
        }
        if steps.is_empty() {
            return "There are no medals.".to_owned();
        }
        steps.join(" ")
    }
}

impl NextStep {
    pub fn sentence(&self) -> String {
        format!("Type `{}` {}.", self.command, self.purpose)
    }
}
