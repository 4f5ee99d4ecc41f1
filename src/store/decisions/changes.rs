//! What a stored decision did, as a counselor would see it. `view/changes.rs` puts it into words.
//!
//! Names are looked up each time and never stored, so a removed child's name is in no change.

use std::collections::{HashMap, HashSet};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::operations::{Decision, Operation, SessionStep, Step};
use crate::clock::EntryTime;
use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::{Field, KeptGame, Link, Seated, SittingRow, Start, fields};
use crate::store::tables::history::Listing;
use crate::store::tx::Tx;
use crate::text;

/// A plain `String` is what the change is to, as [`Describer::subject`] calls it.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    AddedToRoster(String),
    TakenOffRoster(String),
    /// An import of this game was taken back, but another laptop has imported it too.
    KeptForAnotherLaptop(String),
    /// They would have been taken off, but a game or an event needs them, or another laptop added them.
    KeptOnRoster(String),
    Renamed {
        old: String,
        new: String,
    },
    Nicknamed {
        camper: String,
        nickname: Option<String>,
    },
    Moved {
        camper: String,
        group: Option<String>,
    },
    GoneHome(String),
    BackAtCamp(String),
    MatchedByName(String),
    ToldApart(String, String),
    MadeOneChild(String, String),
    MadeTwoAgain(String, String),
    Redated {
        session: String,
        start: Option<EntryTime>,
    },
    Reseated {
        session: String,
        old: String,
        new: String,
    },
    SeatsCorrected(String),
    EntriesChanged(String),
    Added(String),
    Deleted(String),
    GivenAFinal(String),
    FinalTakenBack(String),
    Ended(String),
    NoLongerEnded(String),
    MedalsGiven(String),
    MedalsChanged(String),
    MedalsTakenBack(String),
    Entered {
        event: String,
        camper: String,
    },
    TakenOut {
        event: String,
        camper: String,
    },
    Withdrawn {
        event: String,
        camper: String,
    },
    BackIn {
        event: String,
        camper: String,
    },
    /// The table's number is from 1.
    DealtAgain {
        round: String,
        table: usize,
    },
    CampNamed(Option<String>),
    /// Two laptops typed in this game.
    CountedOnce(String),
    MadeOneOlympics(String),
    MadeTwoOlympicsAgain(String),
    Dealt(String),
    NoteAdded(String),
    NoteErased(String),
}

pub struct Describer<'a> {
    tx: Tx<'a>,
    /// Of those who are on the roster, by any of their ids.
    names: HashMap<Uid, String>,
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// A joiner's one seat, or all the opening seats.
fn seats_in(value: &Value) -> Vec<Seated> {
    match read::<Seated>(value) {
        Some(seat) => vec![seat],
        None => read(value).unwrap_or_default(),
    }
}

impl<'a> Describer<'a> {
    pub fn of(tx: Tx<'a>) -> Result<Describer<'a>> {
        let mut names = HashMap::new();
        for camper in tx.campers()? {
            names.extend(camper.uids().map(|uid| (uid.clone(), camper.name.clone())));
        }
        Ok(Describer { tx, names })
    }

    /// A camper's own name, even if they are linked to another.
    fn own_name(&self, uid: &Uid) -> Result<String> {
        let name = self.tx.own_name(uid)?;
        Ok(name.unwrap_or("a removed child".to_owned()))
    }

    /// What to call a camper, a session, a note, an Olympics, an event or a deal.
    pub fn subject(&self, uid: &Uid) -> Result<String> {
        let tx = self.tx;
        if let Some(name) = self.names.get(uid) {
            return Ok(name.clone());
        }
        if uid.0.is_empty() {
            return Ok("the camp's name".to_owned());
        }
        if let Some(id) = tx.session_number(uid)? {
            return Ok(format!("session {id}"));
        }
        if let Some(event) = tx.get(fields::EVENT.of(uid))? {
            return Ok(event.name);
        }
        if let Some(olympics) = tx.get(fields::OLYMPICS.of(uid))? {
            return Ok(format!("the Olympics {}", olympics.title));
        }
        if let Some(deal) = tx.get(fields::DEAL.of(uid))? {
            return Ok(match deal.event {
                Some(event) => format!("round {} of {}", deal.round + 1, self.subject(&event)?),
                None => "a deal of tables".to_owned(),
            });
        }
        if let Some(note) = tx.note_with_uid(uid)? {
            return Ok(format!(
                "the note {} in session {}",
                text::quoted(&note.text),
                note.session
            ));
        }
        self.own_name(uid)
    }

    /// What an operation did.
    pub fn changes(&self, operation: &Operation) -> Result<Vec<Change>> {
        let steps = self.tx.steps(operation)?;
        let sessions = steps.iter().filter(|step| step.decision().is_none());
        let sessions: HashSet<&Uid> = sessions.map(Step::subject).collect();
        let added_or_deleted = steps.iter().filter(|step| step.is_about(Field::Deleted));
        let added_or_deleted: HashSet<&Uid> = added_or_deleted.map(Step::subject).collect();
        let mut changes = Vec::new();
        for step in &steps {
            match step {
                // An event's first entrants go with the event.
                _ if step.is_about(Field::Entrant) && added_or_deleted.contains(step.subject()) => {
                }
                Step::Fact(Decision { key, new: Value::Null, .. })
                    if key.field == Field::ImportedBy && !sessions.contains(&key.subject) =>
                {
                    changes.push(Change::KeptForAnotherLaptop(self.subject(&key.subject)?))
                }
                Step::Fact(decision) => changes.extend(self.change(decision)?),
                Step::Session(step) => changes.push(self.session_change(step)?),
            }
        }
        Ok(changes)
    }

    /// The game, if all that an operation did was one change to one game.
    pub fn only_game(&self, operation: &Operation) -> Result<Option<Listing>> {
        if let Some(only) = self.tx.only_step(operation)?
            && let Some(id) = self.tx.session_with_uid(only.subject())?
        {
            return self.tx.stored_listing(id);
        }
        Ok(None)
    }

    fn session_change(&self, step: &SessionStep) -> Result<Change> {
        let session = self.subject(&step.session)?;
        Ok(match (step.old, step.new) {
            (None, _) => Change::Added(session),
            (Some(_), Some(_)) => Change::EntriesChanged(session),
            (Some(_), None) => Change::Deleted(session),
        })
    }

    /// `None` for what is only kept for the program.
    pub(in crate::store) fn change(&self, decision: &Decision) -> Result<Option<Change>> {
        let Decision { key, old, new } = decision;
        let subject = self.subject(&key.subject)?;
        let is_set = !new.is_null();
        let words = new.as_str().map(String::from);
        let change = match key.field {
            Field::OnRoster if is_set => Change::AddedToRoster(subject),
            Field::OnRoster if self.names.contains_key(&key.subject) => {
                Change::KeptOnRoster(subject)
            }
            Field::OnRoster => Change::TakenOffRoster(subject),
            Field::Name => Change::Renamed {
                old: old.as_str().map_or(subject, String::from),
                new: words.unwrap_or_default(),
            },
            Field::Nickname => Change::Nicknamed { camper: subject, nickname: words },
            Field::Group => Change::Moved { camper: subject, group: words },
            Field::GoneHome if is_set => Change::GoneHome(subject),
            Field::GoneHome => Change::BackAtCamp(subject),
            Field::Link => self.linking(decision, subject)?,
            Field::Start => Change::Redated {
                session: subject,
                start: read::<Start>(new).map(|start| start.time),
            },
            Field::Seats | Field::Joiner => return self.reseating(decision, subject),
            Field::Deleted if is_set => Change::Deleted(subject),
            Field::Deleted | Field::Olympics | Field::Event | Field::Deal => Change::Added(subject),
            Field::Final if is_set => Change::GivenAFinal(subject),
            Field::Final => Change::FinalTakenBack(subject),
            Field::Ended if is_set => Change::Ended(subject),
            Field::Ended => Change::NoLongerEnded(subject),
            Field::Medals if old.is_null() => Change::MedalsGiven(subject),
            Field::Medals if is_set => Change::MedalsChanged(subject),
            Field::Medals => Change::MedalsTakenBack(subject),
            Field::Entrant | Field::Withdrawn => self.entering(decision, subject)?,
            Field::Sitting => match read::<SittingRow>(new) {
                Some(sitting) if sitting.replay > 0 => {
                    Change::DealtAgain { round: subject, table: sitting.table + 1 }
                }
                _ => return Ok(None),
            },
            Field::CampName => Change::CampNamed(words),
            Field::SameGame => match read::<KeptGame>(new) {
                Some(kept) => Change::CountedOnce(self.subject(&kept.session)?),
                None => Change::Added(subject),
            },
            Field::PartOf if is_set => Change::MadeOneOlympics(subject),
            Field::PartOf => Change::MadeTwoOlympicsAgain(subject),
            Field::FirstName
            | Field::FirstGroup
            | Field::KeptDespite
            | Field::FormerGroup
            | Field::Listed
            | Field::CameToPlay
            | Field::LeftWithNoGame
            | Field::Changed
            | Field::FormerName
            | Field::NicknameCleared
            | Field::DeletedLog
            | Field::BeatenLog
            | Field::Undeleted
            | Field::ImportedBy
            | Field::Import => return Ok(None),
        };
        Ok(Some(change))
    }

    fn linking(&self, decision: &Decision, camper: String) -> Result<Change> {
        let one = self.own_name(&decision.key.subject)?;
        let other = self.own_name(&Uid(decision.key.item.clone()))?;
        Ok(match read(&decision.new) {
            Some(Link::One) => Change::MadeOneChild(one, other),
            Some(Link::Alike) => Change::MatchedByName(camper),
            Some(Link::Two) => Change::ToldApart(one, other),
            None => Change::MadeTwoAgain(one, other),
        })
    }

    fn entering(&self, decision: &Decision, event: String) -> Result<Change> {
        let camper = self.subject(&Uid(decision.key.item.clone()))?;
        let is_set = !decision.new.is_null();
        Ok(match decision.key.field {
            Field::Entrant if is_set => Change::Entered { event, camper },
            Field::Entrant => Change::TakenOut { event, camper },
            _ if is_set => Change::Withdrawn { event, camper },
            _ => Change::BackIn { event, camper },
        })
    }

    fn reseating(&self, decision: &Decision, session: String) -> Result<Option<Change>> {
        let mut pairs = seats_in(&decision.old).into_iter().zip(seats_in(&decision.new));
        let changed = pairs.find(|(old, new)| old.child != new.child);
        let Some((Some(old), Some(new))) = changed.map(|(old, new)| (old.child, new.child)) else {
            return Ok(Some(Change::SeatsCorrected(session)));
        };
        let old = self.subject(&old)?;
        let new = self.subject(&new)?;
        if old == new {
            return Ok(None);
        }
        Ok(Some(Change::Reseated { session, old, new }))
    }
}
