//! What to type next.

use super::entrant_ids::entrant_id;
use super::loading::LoadedOlympics;
use super::standings::{NextStep, reopened_tables};
use crate::advice::Advice;
use crate::app::play::typed_entry::roll_a_die;
use crate::app::record;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::games::{CommonVerb, Seat, Verbs};
use crate::message::Message;
use crate::olympics::{self, EntrantId, Medal, NextUp, OpenTable, Stage, Standings};
use crate::session::{Attempt, Session};
use crate::store::Tx;
use crate::text;

impl LoadedOlympics {
    pub(super) fn next_steps(&self, tx: Tx, standings: &Standings) -> Result<Vec<NextStep>> {
        let mut steps = self.reopened(standings);
        if steps.is_empty() || standings.next_up != NextUp::AllFinished {
            steps.splice(..0, self.way_on(tx, standings)?);
        }
        for (event, standing) in self.events.iter().zip(&standings.events) {
            let name = &event.name;
            if standing.podium.winners(Medal::Gold).count() > 1
                && olympics::leagues_for_a_final(&self.events, Some(name)).is_ok()
            {
                steps.push(NextStep::new(
                    CommandLine::new("olympics final").word(name),
                    format!("if you want one champion, since the gold in {name} is shared"),
                ));
            }
        }
        for step in &mut steps {
            step.command.name_the_olympics(self.id_if_older);
        }
        Ok(steps)
    }

    fn reopened(&self, standings: &Standings) -> Vec<NextStep> {
        let mut steps = Vec::new();
        for (event, standing) in self.events.iter().zip(&standings.events) {
            for (table, session) in reopened_tables(standing, |round| event.round_in_words(round)) {
                let purpose =
                    format!("to finish {table} of {}, which has been reopened", event.name);
                steps.push(NextStep::new(CommandLine::new("resume").word(session), purpose));
            }
        }
        steps
    }

    fn way_on(&self, tx: Tx, standings: &Standings) -> Result<Vec<NextStep>> {
        let only = |command: &str, purpose: &str| Ok(vec![NextStep::new(command, purpose)]);
        let position = match standings.next_up {
            NextUp::AddEvent => {
                return only("olympics add pig", "to add an event for everyone at camp");
            }
            NextUp::AllFinished => {
                return only("olympics --open", "for the wall page. Every event is finished");
            }
            NextUp::CarryOn { event } => event,
        };
        let name = &self.events[position].name;
        let standing = &standings.events[position];
        let tables = match &standing.stage {
            Stage::Playing(tables) => tables,
            Stage::ToReplay => {
                return only(
                    "olympics next",
                    &format!("to play the undecided tables of {name} again"),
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
            steps.extend(self.clearing(tx, position, table)?);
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
    pub(super) fn clearing(
        &self,
        tx: Tx,
        event: usize,
        table: &OpenTable,
    ) -> Result<Vec<NextStep>> {
        let id = table.session;
        let which = format!("table {} of {}", table.number, self.events[event].name);
        if table.playing.len() < 2 {
            let abandon = CommandLine::new("abandon --session").word(id);
            let purpose = format!("since fewer than two are left at {which}");
            return Ok(vec![NextStep::new(abandon, purpose)]);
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
            if !trial.game.table().is_open() {
                break;
            }
            // Nobody can leave while a move is half made, nor while they are IT.
            if let Err(refusal) = try_leaving(&mut trial, &name) {
                let why = Message::from(refusal.to_string()).and(refusal.hint.unwrap_or_default());
                steps.push(NextStep {
                    command: CommandLine::new("resume").word(id),
                    purpose: format!("so that {name} can leave"),
                    afterwards: Some(why.and(Advice::ending("Then type", leave))),
                });
                break;
            }
            let purpose = format!("since {name} is withdrawn, and still at {which}");
            steps.push(NextStep::new(leave.flag("--session", [id]), purpose));
        }
        Ok(steps)
    }
}

fn try_leaving(trial: &mut Session, name: &str) -> Result<()> {
    let entry = trial.game.understand(&[CommonVerb::Leave.name().to_owned(), name.to_owned()])?;
    let roller = &mut roll_a_die;
    trial.enter(Attempt { entry, at: None, by: None, marked_rolled: false, roller }, None)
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
