//! What to type next.

use super::entrant_ids::entrant_id;
use super::loading::LoadedOlympics;
use super::standings::NextStep;
use crate::app::campers::lookup;
use crate::app::play::typed_entry::{TypedEntry, roll_a_die};
use crate::app::record;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::games::{CommonVerb, Seat, Verbs};
use crate::olympics::{self, Advice, EntrantId, Medal, OpenTable, Stage, Standings};
use crate::session::Session;
use crate::store::Tx;
use crate::text;

impl LoadedOlympics {
    pub(super) fn advice(&self, tx: Tx, standings: &Standings) -> Result<Vec<NextStep>> {
        let mut steps = self.way_on(tx, standings)?;
        for (event, standing) in self.events.iter().zip(&standings.events) {
            let name = &event.name;
            if standing.podium.winners(Medal::Gold).count() > 1
                && olympics::league_for_a_final(&self.events, Some(name)).is_ok()
            {
                steps.push(NextStep::new(
                    CommandLine::new("olympics final").word(name),
                    format!("if you want one champion, since the gold in {name} is shared"),
                ));
            }
        }
        Ok(steps)
    }

    fn way_on(&self, tx: Tx, standings: &Standings) -> Result<Vec<NextStep>> {
        let only =
            |command, purpose: &str| Ok(vec![NextStep::new(CommandLine::new(command), purpose)]);
        let position = match standings.advice {
            Advice::AddEvent => {
                return only("olympics add pig", "to add an event for everyone at camp");
            }
            Advice::AllFinished => {
                return only("olympics --open", "for the wall page. Every event is finished");
            }
            Advice::CarryOn { event } => event,
        };
        let name = &self.events[position].name;
        let standing = &standings.events[position];
        let tables = match &standing.stage {
            Stage::Playing(tables) => tables,
            Stage::ToReplay => {
                return only(
                    "olympics next",
                    &format!("to play again what is undecided in {name}"),
                );
            }
            Stage::ToDeal(_) => {
                let round = self.events[position].round_in_words(standing.rounds.len());
                return only("olympics next", &format!("to deal {round} of {name}"));
            }
            Stage::Finished => return Ok(Vec::new()),
        };
        let mut steps = Vec::new();
        for table in tables {
            steps.extend(self.clearing(tx, table)?);
        }
        for table in tables.iter().filter(|table| table.playing.len() >= 2) {
            let players = text::listed(self.entrants.names(&table.playing), "and");
            let number = table.number;
            let players = text::shorten(&players, 80);
            let purpose = format!("to keep score at table {number} of {name}, with {players}");
            steps.push(NextStep::new(CommandLine::new("resume").word(table.session), purpose));
        }
        Ok(steps)
    }

    /// What to type at an open table for those who are withdrawn, and have not left it.
    pub(super) fn clearing(&self, tx: Tx, table: &OpenTable) -> Result<Vec<NextStep>> {
        let id = table.session;
        if table.playing.len() < 2 {
            return Ok(vec![NextStep {
                command: CommandLine::new("abandon --session").word(id),
                purpose: "since fewer than two are left at that table".to_owned(),
            }]);
        }
        if table.withdrawn.is_empty() {
            return Ok(Vec::new());
        }
        let Ok(mut trial) = Session::replay(record(tx, id)?) else {
            return Ok(Vec::new());
        };
        let mut steps = Vec::new();
        for name in still_seated(&trial, &table.withdrawn) {
            let leave = CommandLine::new("leave").word(&name);
            let typed = TypedEntry::of([CommonVerb::Leave.name(), &name]);
            if !trial.game.table().is_open() {
                break;
            }
            // Nobody can leave while a move is half made, nor while they are IT.
            if let Err(refusal) = typed.enter(tx, &mut trial, None, &mut roll_a_die) {
                let why = text::joined([refusal.to_string()].into_iter().chain(refusal.hint), " ");
                steps.push(NextStep {
                    command: CommandLine::new("resume").word(id),
                    purpose: format!("so that {name} can leave. {why} Then type `{leave}`"),
                });
                break;
            }
            steps.push(NextStep {
                command: leave.flag("--session", [id]),
                purpose: format!("since {name} is withdrawn, and still at that table"),
            });
        }
        Ok(steps)
    }
}

/// The withdrawn and the removed who are still in a game.
fn still_seated(session: &Session, withdrawn: &[EntrantId]) -> Vec<String> {
    let table = session.game.table();
    let is_withdrawn = |&seat: &Seat| {
        let camper = session.record.participants[table.slot(seat).0].camper;
        camper.is_none_or(|camper| withdrawn.contains(&entrant_id(camper)))
    };
    let seats = table.seats_in().filter(is_withdrawn);
    seats.map(|seat| table.whole_name(seat).to_owned()).collect()
}

impl NextStep {
    pub(super) fn new(command: CommandLine, purpose: impl Into<String>) -> NextStep {
        NextStep { command, purpose: purpose.into() }
    }
}

pub(super) fn withdrawing(tx: Tx, name: &str, event: Option<&str>) -> Result<NextStep> {
    let command = CommandLine::new("olympics withdraw").word(name);
    let is_unclear = lookup::would_be_misread(tx, name)?;
    let command = command.flag("--event", event).switch("--exact", is_unclear);
    Ok(NextStep::new(command, format!("to withdraw {name}")))
}
