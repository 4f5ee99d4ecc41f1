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
        let name = self.tx.get(Field::Name.of(uid))?;
        Ok(name.unwrap_or("a removed child".to_owned()))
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
            let words = text::quoted(&note.text);
            format!("the note {words} in session {}", note.session)
        } else {
            self.own_name(uid)?
        })
    }

    /// A label, and what to list under it. `None` for what is only kept for the program.
    fn decision(&self, decision: &Decision, adding: &str) -> Result<Option<(String, String)>> {
        let Decision { key, old, new } = decision;
        let subject = self.subject(&key.subject)?;
        let item = Uid(key.item.clone());
        let either =
            |set: &str, cleared: &str| if new.is_null() { cleared } else { set }.to_owned();
        let words = new.as_str().unwrap_or_default();
        let is_kept = self.names.contains_key(&key.subject);
        let label = match key.field {
            Field::OnRoster if new.is_null() && is_kept => {
                "Kept on the roster, for a game or an event".into()
            }
            Field::OnRoster => either("Added to the roster", "Taken off the roster"),
            Field::Name => "Renamed".into(),
            Field::Nickname => either(&format!("Nicknamed {words}"), "Nickname cleared"),
            Field::Group => either(&format!("Moved to {words}"), "Moved to no group"),
            Field::GoneHome => either("Gone home", "Back at camp"),
            Field::Link if words == "alike" => "Matched by name".into(),
            Field::Link if words == "two" => "Two children".into(),
            Field::Link => either("Made one child", "Made two children again"),
            Field::Start => {
                let time = read::<Start>(new).map(|start| start.time.in_words());
                format!("Moved to {}", time.unwrap_or_default())
            }
            Field::Seats | Field::Joiner => return self.reseating(decision, subject),
            Field::Session if old.is_null() => adding.into(),
            Field::Session => either("Entries changed", "Deleted"),
            Field::Olympics | Field::Event | Field::Deal => adding.into(),
            Field::Deleted => either("Deleted", adding),
            Field::Final => either("Given a final", "Final taken back"),
            Field::Ended => either("Ended", "No longer ended"),
            Field::Medals if old.is_null() => "Medals given".into(),
            Field::Medals => either("Medals changed", "Medals taken back"),
            Field::Entrant => either("Entered in ", "Taken out of ") + &subject,
            Field::Withdrawn => either("Withdrawn from ", "Back in ") + &subject,
            Field::Sitting => {
                let again = read::<SittingRow>(new).filter(|sitting| sitting.replay > 0);
                let table =
                    again.map(|sitting| format!("table {} in {subject}", sitting.table + 1));
                return Ok(table.map(|table| ("Dealt again".into(), table)));
            }
            Field::CampName => "The camp's name".into(),
            Field::FirstName | Field::FirstGroup | Field::KeptDespite | Field::FormerName => {
                return Ok(None);
            }
            Field::DeletedLog | Field::BeatenLog | Field::Undeleted => return Ok(None),
            Field::ImportedBy | Field::Import => return Ok(None),
        };
        let listed = match key.field {
            Field::Name => format!("{} to {words}", old.as_str().unwrap_or(&subject)),
            Field::Link if words != "alike" => {
                let one = self.own_name(&key.subject)?;
                let other = self.own_name(&item)?;
                format!("{one} {} {other}", either("with", "apart from"))
            }
            Field::Entrant | Field::Withdrawn => self.subject(&item)?,
            Field::CampName => either(words, "none"),
            _ => subject,
        };
        Ok(Some((label, listed)))
    }

    fn reseating(&self, decision: &Decision, session: String) -> Result<Option<(String, String)>> {
        let seats = |value| read::<Seated>(value).map(|seat| vec![seat]).or(read(value));
        let [old, new] =
            [&decision.old, &decision.new].map(|value| seats(value).unwrap_or_default());
        let changed = old.into_iter().zip(new).find(|(old, new)| old.0 != new.0);
        let Some((Seated(Some(old), _), Seated(Some(new), _))) = changed else {
            return Ok(Some(("Seats corrected".into(), session)));
        };
        let old = self.subject(&old)?;
        let new = self.subject(&new)?;
        let label = format!("Reseated in {session}");
        Ok((old != new).then(|| (label, format!("{new} in place of {old}"))))
    }

    /// "Moved to Otters: Ana and Ben", for each kind of change. `adding` is the label for what was not there.
    pub fn all<'d>(
        &self,
        decisions: impl IntoIterator<Item = &'d Decision>,
        adding: &str,
    ) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        let mut met = HashSet::new();
        for decision in decisions {
            let line = self.decision(decision, adding)?;
            lines.extend(line.filter(|line| met.insert(line.clone())));
        }
        lines.sort_by_cached_key(|(label, item)| (label.clone(), crate::names::sort_key(item)));
        let line = |alike: &[(String, String)]| {
            let listed = text::some_of(alike.iter().map(|line| &line.1), 8);
            format!("{}: {listed}", alike[0].0)
        };
        Ok(lines.chunk_by(|a, b| a.0 == b.0).map(line).collect())
    }
}
