//! Decisions in a counselor's words. No words are stored, so a removed child's name is in none.

use std::collections::{HashMap, HashSet};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::Result;
use crate::ids::Uid;
use crate::store::{
    DealRow, Decision, EventRow, Field, OlympicsRow, Seated, SittingRow, Start, Tx,
};
use crate::text;

pub struct Describer<'a> {
    tx: Tx<'a>,
    /// Of those who are on the roster, by any of their ids.
    names: HashMap<Uid, String>,
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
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
        Ok(self
            .tx
            .get(Field::Name.of(uid))?
            .unwrap_or("a removed child".to_owned()))
    }

    /// What to call a camper, a session, a note, an Olympics, an event or a deal.
    pub fn subject(&self, uid: &Uid) -> Result<String> {
        let tx = self.tx;
        Ok(if let Some(name) = self.names.get(uid) {
            name.clone()
        } else if uid.0.is_empty() {
            "the camp's name".to_owned()
        } else if let Some(id) = tx.session_number(uid)? {
            format!("session {id}")
        } else if let Some(event) = tx.get::<EventRow>(Field::Event.of(uid))? {
            event.name
        } else if let Some(olympics) = tx.get::<OlympicsRow>(Field::Olympics.of(uid))? {
            format!("the Olympics {}", olympics.title)
        } else if let Some(deal) = tx.get::<DealRow>(Field::Deal.of(uid))? {
            match deal.event {
                Some(event) => format!("round {} of {}", deal.round + 1, self.subject(&event)?),
                None => "a deal of tables".to_owned(),
            }
        } else if let Some(note) = tx.note_with_uid(uid)? {
            format!(
                "the note {} in session {}",
                text::quoted(&note.text),
                note.session
            )
        } else {
            self.own_name(uid)?
        })
    }

    /// A label, and what to list under it. `None` for what is only kept for the program.
    fn decision(
        &self,
        Decision { key, old, new }: &Decision,
        adding: &str,
    ) -> Result<Option<(String, String)>> {
        let (subject, item) = (self.subject(&key.subject)?, Uid(key.item.clone()));
        let either =
            |set: &str, cleared: &str| if new.is_null() { cleared } else { set }.to_owned();
        let words = new.as_str().unwrap_or_default();
        Ok(Some(match key.field {
            Field::OnRoster if new.is_null() && self.names.contains_key(&key.subject) => (
                "Kept on the roster, for a game or an event".to_owned(),
                subject,
            ),
            Field::OnRoster => (
                either("Added to the roster", "Taken off the roster"),
                subject,
            ),
            Field::Name => (
                "Renamed".to_owned(),
                format!("{} to {words}", old.as_str().unwrap_or(&subject)),
            ),
            Field::Nickname => (
                either(&format!("Nicknamed {words}"), "Nickname cleared"),
                subject,
            ),
            Field::Group => (
                either(&format!("Moved to {words}"), "Moved to no group"),
                subject,
            ),
            Field::GoneHome => (either("Gone home", "Back at camp"), subject),
            Field::Link if *new == "alike" => ("Matched by name".to_owned(), subject),
            Field::Link => {
                let label = if *new == "two" {
                    "Two children".to_owned()
                } else {
                    either("Made one child", "Made two children again")
                };
                (
                    label,
                    format!(
                        "{} with {}",
                        self.own_name(&key.subject)?,
                        self.own_name(&item)?
                    ),
                )
            }
            Field::Start => (
                format!(
                    "Moved to {}",
                    read::<Start>(new)
                        .map(|it| it.time.in_words())
                        .unwrap_or_default()
                ),
                subject,
            ),
            Field::Seats | Field::Joiner => {
                let [old, new] = [old, new].map(|seats| {
                    read::<Seated>(seats)
                        .map(|seat| vec![seat])
                        .or(read(seats))
                        .unwrap_or_default()
                });
                match old.into_iter().zip(new).find(|(old, new)| old.0 != new.0) {
                    Some((Seated(Some(old), _), Seated(Some(new), _)))
                        if self.subject(&old)? == self.subject(&new)? =>
                    {
                        return Ok(None);
                    }
                    Some((Seated(Some(old), _), Seated(Some(new), _))) => (
                        format!("Reseated in {subject}"),
                        format!(
                            "{} in place of {}",
                            self.subject(&new)?,
                            self.subject(&old)?
                        ),
                    ),
                    _ => ("Seats corrected".to_owned(), subject),
                }
            }
            Field::Session if old.is_null() => (adding.to_owned(), subject),
            Field::Session => (either("Entries changed", "Deleted"), subject),
            Field::Olympics | Field::Event | Field::Deal => (adding.to_owned(), subject),
            Field::Deleted => (either("Deleted", adding), subject),
            Field::Final => (either("Given a final", "Final taken back"), subject),
            Field::Ended => (either("Ended", "No longer ended"), subject),
            Field::Medals => (
                either(
                    if old.is_null() {
                        "Medals given"
                    } else {
                        "Medals changed"
                    },
                    "Medals taken back",
                ),
                subject,
            ),
            Field::Entrant => (
                format!("{} {subject}", either("Entered in", "Taken out of")),
                self.subject(&item)?,
            ),
            Field::Withdrawn => (
                format!("{} {subject}", either("Withdrawn from", "Back in")),
                self.subject(&item)?,
            ),
            Field::Sitting => match read::<SittingRow>(new).filter(|it| it.replay > 0) {
                Some(sitting) => (
                    "Dealt again".to_owned(),
                    format!("table {} in {subject}", sitting.table + 1),
                ),
                None => return Ok(None),
            },
            Field::CampName => ("The camp's name".to_owned(), either(words, "none")),
            Field::FirstName
            | Field::FirstGroup
            | Field::KeptDespite
            | Field::FormerName
            | Field::DeletedLog
            | Field::BeatenLog
            | Field::Undeleted
            | Field::ImportedBy
            | Field::Import => return Ok(None),
        }))
    }

    /// "Moved to Otters: Ana and Ben", for each kind of change. `adding` is the label for what was not there.
    pub fn all<'d>(
        &self,
        decisions: impl IntoIterator<Item = &'d Decision>,
        adding: &str,
    ) -> Result<Vec<String>> {
        let (mut lines, mut met) = (Vec::new(), HashSet::new());
        for decision in decisions {
            lines.extend(
                self.decision(decision, adding)?
                    .filter(|line| met.insert(line.clone())),
            );
        }
        lines.sort_by_cached_key(|(label, item)| (label.clone(), crate::names::sort_key(item)));
        let line = |alike: &[(String, String)]| {
            format!(
                "{}: {}",
                alike[0].0,
                text::some_of(alike.iter().map(|line| &line.1), 8)
            )
        };
        Ok(lines
            .chunk_by(|one, other| one.0 == other.0)
            .map(line)
            .collect())
    }
}
