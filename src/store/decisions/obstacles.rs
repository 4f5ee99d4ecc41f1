//! What stops an operation from being taken back: something that was done since.

use std::collections::HashSet;

use serde_json::Value;

use super::changes::Describer;
use super::operations::{Decision, Operation, SessionStep, Step};
use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::message::Message;
use crate::names;
use crate::store::facts::{self, Field, Key, Link, SittingRow, Stamp, fields};
use crate::store::settle::Clashes;
use crate::store::tables::notes::Note;
use crate::store::tx::Tx;

pub fn cannot(cause: &str) -> Error {
    let error = format!("That cannot be taken back, since {cause}. Nothing was changed.");
    Error::refused(error).hint(Advice::described(
        "revert --list",
        "shows the later changes, which can be taken back first",
    ))
}

/// Holds an operation against the camp as it is now.
pub struct Obstacles<'a> {
    pub tx: Tx<'a>,
    pub operation: &'a Operation,
    pub steps: &'a [Step],
    pub describer: Describer<'a>,
}

impl Obstacles<'_> {
    /// Before anything is put back: each thing must be as the operation left it.
    pub fn require_nothing_changed(&self) -> Result<()> {
        let mut in_force = HashSet::new();
        let mut changed = Vec::new();
        for step in self.steps {
            match step {
                Step::Session(session) => self.require_session_unchanged(step, session)?,
                Step::Fact(decision) if self.is_in_force(decision)? => {
                    in_force.insert(decision.key.field);
                }
                Step::Fact(decision) => changed.push((step, decision)),
            }
        }
        self.require_no_later_note()?;
        for (step, Decision { key, old, .. }) in changed {
            // Such as one of two linked campers, who have been parted since.
            let is_back_already = fields::SHARED.contains(&key.field)
                && in_force.contains(&key.field)
                && self.shown_value(key)? == *old;
            if !is_back_already {
                return Err(self.changed_since(step, "has been changed again")?);
            }
        }
        Ok(())
    }

    /// A note would go with a session that the operation added.
    fn require_no_later_note(&self) -> Result<()> {
        let all_steps = self.tx.steps(self.operation)?;
        let own: HashSet<&Uid> = all_steps.iter().map(Step::subject).collect();
        for step in self.steps {
            if let Step::Session(SessionStep { session, old: None, .. }) = step
                && let Some(id) = self.tx.session_with_uid(session)?
                && self.tx.header(id)?.is_some()
            {
                let is_later =
                    |note: &Note| note.position > self.operation.stamp && !own.contains(&note.uid);
                if self.tx.notes(id)?.iter().any(is_later) {
                    let delete = CommandLine::new("delete").word(id).in_shell();
                    return Err(cannot(&format!("session {id} has been given a note"))
                        .hint(Advice::described(delete, "deletes the game, with its notes")));
                }
            }
        }
        Ok(())
    }

    fn shown_value(&self, key: &Key) -> Result<Value> {
        Ok(self.tx.shown_fact(key)?.map(|fact| fact.value).unwrap_or_default())
    }

    fn is_in_force(&self, Decision { key, old, new }: &Decision) -> Result<bool> {
        let now = self.shown_value(key)?;
        Ok(match key.field {
            // Any laptop's `delete` clears these.
            Field::ImportedBy => true,
            // Any later list may have said more.
            Field::Listed => true,
            // A child who left with a game may be back already, for another.
            Field::LeftWithNoGame => true,
            Field::OnRoster if *old == true => true,
            // Reading the same game again only notes the file's name.
            Field::Import => now.is_null() == new.is_null(),
            // The name that shows may have a label, or be a linked camper's.
            Field::Name if let Some(camper) = self.tx.camper_with_uid(&key.subject)? => {
                let bare_name = new.as_str().map(names::unlabeled);
                *new == camper.name
                    || (now == *new && bare_name == Some(names::unlabeled(&camper.name)))
            }
            _ => now == *new,
        })
    }

    fn require_session_unchanged(&self, step: &Step, session: &SessionStep) -> Result<()> {
        let Some(id) = self.tx.session_with_uid(&session.session)? else {
            return Ok(());
        };
        match (session.new, self.tx.record(id)?) {
            (None, Some(_)) => Err(self.changed_since(step, "is back already")?),
            // One that the operation added may be gone, or hidden with a deal that was passed over.
            (Some(_), None) if session.old.is_some() => {
                Err(self.changed_since(step, "has been deleted")?)
            }
            (Some(revision), Some(record)) if record.is_played_in_since(revision) => {
                let undo = CommandLine::new("undo --session").word(id);
                let delete = CommandLine::new("delete").word(id).in_shell();
                let hint = Message::from(Advice::described(undo, "takes back an entry"))
                    .and(Advice::described(delete, "deletes the game"));
                Err(cannot(&format!("session {id} has been played in")).hint(hint))
            }
            _ => Ok(()),
        }
    }

    /// The refusal for a thing that has changed. `how` is for a change that was typed here.
    fn changed_since(&self, step: &Step, how: &str) -> Result<Error> {
        let subject = self.describer.subject(step.subject())?;
        let explains_it = |later: &Step| {
            let is_alike = later.decision().map(|decision| decision.key.field)
                == step.decision().map(|decision| decision.key.field);
            let is_same_thing =
                self.describer.subject(later.subject()).is_ok_and(|other| other == subject);
            is_same_thing && (is_alike || later.is_about(Field::Link))
        };
        if self.tx.steps_since(self.operation)?.iter().any(explains_it) {
            return Ok(cannot(&format!("{subject} {how}")));
        }
        let what_happened = match step.decision() {
            // Seating a child who has gone home brings them back, and is no operation.
            Some(Decision { key, new, .. }) if key.field == Field::GoneHome && *new == true => {
                format!("{subject} has come back since, in a game or on another laptop")
            }
            _ => format!("another laptop has changed {subject} since"),
        };
        let Operation { number, command, .. } = self.operation;
        let error = format!(
            "Change {number} was `{command}`, but {what_happened}. Nothing was taken back."
        );
        let earlier = "shows the earlier changes, which can be taken back by their numbers";
        Ok(Error::refused(error).hint(Advice::described("revert --list", earlier)))
    }

    /// Afterwards: nothing that was dealt or added since may be left with nothing under it.
    pub fn require_nothing_stands_on_it(&self) -> Result<()> {
        match self.standing_on_it()? {
            Some(later) => {
                Err(cannot(&format!("{} depends on it", self.describer.subject(&later)?)))
            }
            None => Ok(()),
        }
    }

    fn standing_on_it(&self) -> Result<Option<Uid>> {
        // Correcting a cabin in a game's seats changes nothing that the next round was dealt by.
        let is_a_move = self.steps.iter().any(|step| step.is_about(Field::Group));
        let mut touched = HashSet::new();
        for step in self.steps {
            touched.insert(step.subject().clone());
            let changes_a_table = step.decision().is_none() || step.is_about(Field::Seats);
            if changes_a_table && !is_a_move {
                touched.extend(self.tx.deal_of(step.subject())?.map(|deal| deal.uid));
            }
            if let Some(decision) = step.decision()
                && let Some(later) = self.built_on(decision)?
            {
                return Ok(Some(later));
            }
        }
        let is_touched = |uid: &Option<Uid>| uid.as_ref().is_some_and(|uid| touched.contains(uid));
        let later = self.tx.deals()?.into_iter().find(|deal| {
            deal.stamp > self.operation.stamp
                && !touched.contains(&deal.uid)
                && (is_touched(&deal.event) || is_touched(&deal.after))
        });
        Ok(later.map(|deal| deal.uid))
    }

    /// An event in an Olympics that this decision added, or a later go at a table that it opened.
    fn built_on(&self, Decision { key, old, new }: &Decision) -> Result<Option<Uid>> {
        let subject = &key.subject;
        Ok(match key.field {
            Field::Deleted if *old == true => {
                self.tx.last_event_in(subject)?.map(|event| event.uid)
            }
            Field::Sitting if let Ok(gone) = facts::read::<SittingRow>(new) => {
                let is_later = |sitting: &SittingRow| {
                    sitting.table == gone.table && sitting.replay > gone.replay
                };
                let later = self.tx.sittings(subject)?.into_iter().find(is_later);
                later.map(|later| later.session.unwrap_or(subject.clone()))
            }
            _ => None,
        })
    }

    /// Afterwards: a clash may come back with what is put back, but only if it was there before the
    /// operation. One with something that was done since is refused.
    pub fn require_no_new_clash(&self, before: &Clashes, after: &Clashes) -> Result<()> {
        // Two who were matched by their name still have it when they are parted.
        let parts_namesakes = self.steps.iter().filter_map(Step::decision).any(|decision| {
            decision.new == facts::written(Link::Alike) && decision.key.field == Field::Link
        });
        if after.names > before.names && !parts_namesakes {
            return Err(cannot("two children would have one name"));
        }
        let is_new = |link: &Stamp| *link > self.operation.stamp && !before.links.contains(link);
        let mut seats_one_twice = after.links.iter().any(is_new);
        for &session in after.second_seats.difference(&before.second_seats) {
            seats_one_twice |= self.tx.header(session)?.is_some();
        }
        if seats_one_twice {
            return Err(cannot("one child would have two seats in a game"));
        }
        let known: HashSet<&Uid> = before.passed_over.iter().map(|(_, session)| session).collect();
        let new = after.passed_over.iter().filter(|(_, session)| !known.contains(session));
        let events: HashSet<&Uid> = new.filter_map(|(deal, _)| deal.event.as_ref()).collect();
        if !events.is_empty() && self.is_any_dealt_since(&events)? {
            return Err(cannot("that round has been dealt again"));
        }
        Ok(())
    }

    fn is_any_dealt_since(&self, events: &HashSet<&Uid>) -> Result<bool> {
        let own: HashSet<&Key> =
            self.steps.iter().filter_map(Step::decision).map(|decision| &decision.key).collect();
        for deal in self.tx.deals()? {
            if deal.event.as_ref().is_some_and(|event| events.contains(event)) {
                for sitting in self.tx.facts_of(fields::SITTING, &deal.uid)? {
                    if sitting.stamp > self.operation.stamp && !own.contains(&sitting.key) {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }
}
