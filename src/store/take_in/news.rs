//! What another file's facts did here, as a counselor would see it.

use super::plan::Kept;
use super::taken_in::TakenIn;
use crate::error::Result;
use crate::ids::SessionId;
use crate::store::decisions::changes::{Change, Describer};
use crate::store::decisions::operations::Decision;
use crate::store::facts::{Field, fields};
use crate::store::tx::Tx;

const OF_AN_OLYMPICS: [Field; 8] = [
    Field::Olympics,
    Field::Event,
    Field::Deal,
    Field::Deleted,
    Field::Ended,
    Field::Final,
    Field::Medals,
    Field::Withdrawn,
];

#[derive(Default)]
pub struct News {
    /// Changes to the camp's name, and to campers, sessions and notes that this file had already.
    pub camp: Vec<Change>,
    pub olympics: Vec<Change>,
    /// The sessions of which the other file had deleted a version.
    pub deleted_there: Vec<SessionId>,
    /// Where the other file says something else, and this one's word stands.
    pub differences: Vec<Difference>,
    /// The things on which they differ, with neither change the later.
    pub ties: Vec<String>,
}

pub enum Difference {
    Seats(SessionId),
    Medals {
        award: String,
    },
    /// A name, a nickname or a group.
    Description {
        camper: String,
        there: Option<String>,
    },
}

impl TakenIn {
    pub fn news(&self, tx: Tx, describer: &Describer) -> Result<News> {
        let mut news = News::default();
        for decision in &self.learned {
            self.add_learned(tx, describer, decision, &mut news)?;
        }
        for kept in &self.kept {
            let subject = describer.subject(&kept.key.subject)?;
            news.differences.extend(difference(tx, kept, subject.clone())?);
            if kept.was_a_tie {
                news.ties.push(subject);
            }
        }
        Ok(news)
    }

    /// Leaves out what only describes a camper or a session that is new here.
    fn add_learned(
        &self,
        tx: Tx,
        describer: &Describer,
        decision: &Decision,
        news: &mut News,
    ) -> Result<()> {
        let Decision { key, old, new } = decision;
        let list = match key.field {
            Field::DeletedLog if *new == true => {
                // One that stays for this laptop's import was not played on.
                if tx.facts_of(fields::IMPORTED_BY, &key.subject)?.is_empty() {
                    news.deleted_there.extend(tx.session_with_uid(&key.subject)?);
                }
                return Ok(());
            }
            Field::Deal if new["event"].is_null() => return Ok(()),
            // An Olympics stays while it has an event.
            Field::Deleted if *new == true && tx.last_event_in(&key.subject)?.is_some() => {
                return Ok(());
            }
            Field::Joiner if old.is_null() => return Ok(()),
            Field::Deleted if tx.note_with_uid(&key.subject)?.is_some() => &mut news.camp,
            Field::CampName => &mut news.camp,
            field if OF_AN_OLYMPICS.contains(&field) => &mut news.olympics,
            _ if self.known.contains(&key.subject) => &mut news.camp,
            _ => return Ok(()),
        };
        list.extend(describer.change(decision)?);
        Ok(())
    }
}

fn difference(tx: Tx, kept: &Kept, subject: String) -> Result<Option<Difference>> {
    let key = &kept.key;
    Ok(match key.field {
        Field::Seats | Field::Joiner if !tx.is_imported_twice(&key.subject)? => {
            tx.session_with_uid(&key.subject)?.map(Difference::Seats)
        }
        Field::Medals => Some(Difference::Medals { award: subject }),
        Field::Name | Field::Group | Field::Nickname => {
            let there = kept.their_value.as_str().map(String::from);
            Some(Difference::Description { camper: subject, there })
        }
        _ => None,
    })
}
