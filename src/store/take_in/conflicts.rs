//! What two laptops have each changed, when neither had heard of the other's change.
//!
//! The usual rule has chosen one version by the time that the counselor is asked, so nothing here
//! needs doing unless they choose the other.

use std::collections::BTreeMap;

use serde_json::Value;

use super::campers::Side;
use super::holdings::Holdings;
use super::seatings::{Exchange, Laptop, child_in_words};
use super::source::Whose;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::session::Session;
use crate::store::decisions::changes::Describer;
use crate::store::facts::fields::ChangedFact;
use crate::store::facts::{self, Fact, Field, Key, MedalRow, Start};
use crate::store::log::Log;
use crate::store::tx::Tx;
use crate::{names, text};

/// This file's version of something, and the other's.
#[derive(Clone)]
pub enum Rivals {
    Facts { ours: Box<Fact>, theirs: Box<Fact> },
    Logs { session: SessionId, ours: Log, theirs: Log },
    Seats(Exchange),
}

/// Two versions of one thing, in words.
pub struct Conflict {
    /// Such as "Ana's group".
    pub about: String,
    pub ours: String,
    pub theirs: String,
    pub standing: Whose,
    rivals: Rivals,
}

impl Conflict {
    /// The session, if it is two logs that differ.
    pub fn session(&self) -> Option<SessionId> {
        match self.rivals {
            Rivals::Logs { session, .. } => Some(session),
            Rivals::Facts { .. } | Rivals::Seats(_) => None,
        }
    }
}

/// The facts that `file` has changed and `other` has not heard of. Each is under a key whose
/// subject is the `thing` that it shows in, so that two ids of one child meet.
fn unheard_changes(
    file: &Holdings,
    other: &Holdings,
    thing: impl Fn(&Uid) -> Uid,
) -> Result<BTreeMap<Key, Fact>> {
    let mut receipts: Vec<_> = file.facts_with(Field::Changed).collect();
    receipts.retain(|(key, _)| !other.facts.contains_key(key));
    receipts.sort_by_key(|(_, receipt)| receipt.stamp);
    let mut changes = BTreeMap::new();
    for (key, receipt) in receipts {
        let ChangedFact { field, item } = facts::read(&receipt.parsed(key)?.value)?;
        let changed = Key { field, subject: key.subject.clone(), item };
        if let Some(fact) = file.facts.get(&changed) {
            let fact = fact.parsed(&changed)?;
            changes.insert(Key { subject: thing(&key.subject), ..changed }, fact);
        }
    }
    Ok(changes)
}

impl Tx<'_> {
    pub(super) fn rival_facts(self, ours: &Holdings, theirs: &Holdings) -> Result<Vec<Rivals>> {
        let stand_ins = self.stand_ins()?;
        let events = self.every_event()?;
        let first_of_its_name = |uid: &Uid| {
            let award = events.iter().find(|event| event.uid == *uid)?;
            events.iter().find(|event| event.is_same_award(award)).map(|first| &first.uid)
        };
        let thing = |uid: &Uid| first_of_its_name(uid).unwrap_or(stand_ins.of(uid)).clone();
        let mut their_changes = unheard_changes(theirs, ours, thing)?;
        let our_changes = unheard_changes(ours, theirs, thing)?;
        let exchanges = self.settle_seatings(
            Laptop { file: ours, changes: &our_changes },
            Laptop { file: theirs, changes: &their_changes },
            &stand_ins,
        )?;
        let mut all: Vec<Rivals> = exchanges.into_iter().map(Rivals::Seats).collect();
        for (key, ours) in our_changes {
            if key.field != Field::Seats
                && let Some(theirs) = their_changes.remove(&key)
            {
                all.push(Rivals::Facts { ours: ours.into(), theirs: theirs.into() });
            }
        }
        Ok(all)
    }

    /// Where both laptops read the same list, and one counselor then changed what it gave a child,
    /// that change stands however late the other read the list. Gives the other rivals.
    pub(super) fn unless_one_only_follows_the_list(
        self,
        all: Vec<Rivals>,
        ours: &Side,
        theirs: &Side,
    ) -> Result<Vec<Rivals>> {
        let mut left = Vec::new();
        for rivals in all {
            match self.the_one_unlike_the_list(&rivals, ours, theirs)? {
                Some(Fact { key, value, .. }) => {
                    self.outside_any_operation(|tx| tx.decide_again(key, value))?
                }
                None => left.push(rivals),
            }
        }
        Ok(left)
    }

    fn the_one_unlike_the_list(
        self,
        rivals: &Rivals,
        our_side: &Side,
        their_side: &Side,
    ) -> Result<Option<Fact>> {
        let Rivals::Facts { ours, theirs } = rivals else { return Ok(None) };
        if ours.value == theirs.value {
            return Ok(None);
        }
        let Some(camper) = self.camper_known_as(&ours.key.subject)? else { return Ok(None) };
        let [here, there] = [our_side, their_side].map(|side| {
            let said = side.child_among(&camper)?.listed()?;
            match ours.key.field {
                Field::Group => said.group,
                Field::Nickname => said.nickname,
                _ => None,
            }
        });
        Ok(match here.filter(|said| there.as_ref() == Some(said)) {
            Some(said) if ours.value == said => Some(Fact::clone(theirs)),
            Some(said) if theirs.value == said => Some(Fact::clone(ours)),
            _ => None,
        })
    }

    /// Those in which a counselor would see a difference.
    pub(super) fn conflicts_among(self, all: &[Rivals]) -> Result<Vec<Conflict>> {
        let describer = Describer::of(self)?;
        let mut conflicts = Vec::new();
        for rivals in all {
            let Some(about) = self.what_they_are_about(&describer, rivals)? else { continue };
            let (ours, theirs, is_ours_standing) = match rivals {
                Rivals::Facts { ours, theirs } => (
                    fact_in_words(&describer, ours)?,
                    fact_in_words(&describer, theirs)?,
                    self.shows_in_place_of(ours, theirs)?,
                ),
                Rivals::Logs { session, ours, theirs } => (
                    self.log_in_words(*session, ours)?,
                    self.log_in_words(*session, theirs)?,
                    self.log(*session)? == *ours,
                ),
                Rivals::Seats(exchange) => (
                    exchange.in_words(&describer, Whose::Ours)?,
                    exchange.in_words(&describer, Whose::Theirs)?,
                    exchange.standing == Whose::Ours,
                ),
            };
            if ours != theirs {
                let standing = if is_ours_standing { Whose::Ours } else { Whose::Theirs };
                conflicts.push(Conflict { about, ours, theirs, standing, rivals: rivals.clone() });
            }
        }
        Ok(conflicts)
    }

    /// `None` if the thing itself has gone.
    fn what_they_are_about(self, describer: &Describer, rivals: &Rivals) -> Result<Option<String>> {
        let game = |id: Option<SessionId>| -> Result<Option<String>> {
            let listing = id.map(|id| self.listing(id)).transpose()?.flatten();
            Ok(listing.map(|listing| listing.by_its_day_and_number()))
        };
        let key = match rivals {
            Rivals::Logs { session, .. } => return game(Some(*session)),
            Rivals::Seats(exchange) => return exchange.about(self, describer),
            Rivals::Facts { ours, .. } => &ours.key,
        };
        let of_the_child = |words: &str| -> Result<Option<String>> {
            Ok(self.camper_known_as(&key.subject)?.map(|child| words.replace("{}", &child.name)))
        };
        let of_the_game = |words: &str| -> Result<Option<String>> {
            Ok(game(self.session_with_uid(&key.subject)?)?.map(|game| words.replace("{}", &game)))
        };
        match key.field {
            Field::Name => of_the_child("{}'s name"),
            Field::Nickname => of_the_child("{}'s nickname"),
            Field::Group => of_the_child("{}'s group"),
            Field::GoneHome => of_the_child("whether {} has gone home"),
            Field::Start => of_the_game("the date of {}"),
            Field::Joiner => of_the_game("who played in {}"),
            _ if !self.is_there(&key.subject)? => Ok(None),
            Field::Medals => {
                Ok(Some(format!("the medals for {}", describer.subject(&key.subject)?)))
            }
            _ => describer.subject(&key.subject).map(Some),
        }
    }

    fn shows_in_place_of(self, fact: &Fact, rival: &Fact) -> Result<bool> {
        Ok(match fact.key.field {
            // The two may be of two awards of one name.
            Field::Medals => fact.stamp > rival.stamp,
            Field::Name => self.camper_known_as(&fact.key.subject)?.is_some_and(|child| {
                fact.value == child.name || fact.value == names::unlabeled(&child.name)
            }),
            _ => self.shown_fact(&fact.key)?.is_some_and(|shown| shown.value == fact.value),
        })
    }

    fn log_in_words(self, session: SessionId, log: &Log) -> Result<String> {
        let session = Session::replay(self.record_with(session, log)?)?;
        Ok(session.standing_in_words())
    }

    /// Makes the chosen version stand, here and on every laptop that hears of it.
    pub fn settle_conflict(self, conflict: &mut Conflict, chosen: Whose) -> Result<()> {
        if std::mem::replace(&mut conflict.standing, chosen) == chosen {
            return Ok(());
        }
        match &conflict.rivals {
            Rivals::Logs { session, ours, theirs } => {
                self.prefer_log(*session, chosen.of(ours, theirs))?
            }
            Rivals::Seats(exchange) => exchange.seat_as_on(self, chosen)?,
            Rivals::Facts { ours, theirs } => {
                let Fact { mut key, value, .. } = Fact::clone(chosen.of(ours, theirs));
                if let Some(child) = self.camper_known_as(&key.subject)? {
                    key.subject = child.uid;
                }
                let session = self.session_with_uid(&key.subject)?;
                self.outside_any_operation(|tx| tx.decide_again(key, value))?;
                if let Some(id) = session {
                    self.settle_session(id)?;
                }
            }
        }
        self.settle_roster()
    }
}

fn fact_in_words(describer: &Describer, Fact { key, value, .. }: &Fact) -> Result<String> {
    Ok(match (key.field, value) {
        (Field::GoneHome, Value::Null) => "at camp".to_owned(),
        (Field::GoneHome, _) => "gone home".to_owned(),
        (_, Value::Null) => "none".to_owned(),
        (Field::Start, _) => facts::read::<Start>(value)?.time.in_words(),
        (Field::Joiner, _) => child_in_words(describer, &facts::read(value)?)?,
        (Field::Medals, _) => {
            let mut medals = Vec::new();
            for row in facts::read::<Vec<MedalRow>>(value)? {
                let winner = match row.child {
                    Some(uid) => describer.subject(&uid)?,
                    None => row.group.unwrap_or_default(),
                };
                medals.push((row.medal, winner));
            }
            medals.sort();
            text::listed(
                medals.iter().map(|(medal, winner)| format!("{} for {winner}", medal.name())),
                "and",
            )
        }
        _ => facts::read(value)?,
    })
}
