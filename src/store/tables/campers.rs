//! The roster.

use rusqlite::{Row, params};

use super::digests::Digests;
use crate::clock::Day;
use crate::error::Result;
use crate::ids::{CamperId, SessionId, Uid};
use crate::names::{self, Identity, Name, Named};
use crate::session::Participant;
use crate::store::tx::Tx;
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct Camper {
    pub id: CamperId,
    pub uid: Uid,
    pub name: String,
    pub group: Option<String>,
    pub nickname: Option<String>,
    /// They have gone home.
    pub archived: bool,
    /// The names that they no longer have, so that a merge can tell which side renamed them.
    pub former_names: Digests,
}

impl Named for Camper {
    fn name(&self) -> &str {
        &self.name
    }

    fn nickname(&self) -> Option<&str> {
        self.nickname.as_deref()
    }

    fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }
}

impl Camper {
    pub fn rename(&mut self, name: &Name) {
        self.former_names.add(&names::key(&self.name));
        self.name = name.to_string();
    }

    /// "Emma [Otters, gone home]", to tell one child from another.
    pub fn described(&self) -> String {
        let group = self
            .group
            .as_deref()
            .filter(|group| !self.name.ends_with(&format!("({group})")));
        let about = group
            .into_iter()
            .chain(self.archived.then_some("gone home"));
        match text::joined(about, ", ").as_str() {
            "" => self.name.clone(),
            about => format!("{} [{about}]", self.name),
        }
    }

    pub fn identity(&self) -> Identity<'_> {
        Identity {
            name: &self.name,
            nickname: self.nickname.as_deref(),
            group: self.group.as_deref(),
            has_gone_home: self.archived,
        }
    }

    pub fn participant(&self) -> Participant {
        Participant {
            camper: Some(self.id),
            name: self.name.clone(),
            nickname: self.nickname.clone(),
            group: self.group.clone(),
        }
    }
}

fn camper(row: &Row) -> Result<Camper> {
    Ok(Camper {
        id: CamperId(row.get(0)?),
        uid: Uid(row.get(1)?),
        name: row.get(2)?,
        group: row.get(3)?,
        nickname: row.get(4)?,
        archived: row.get(5)?,
        former_names: Digests(row.get(6)?),
    })
}

impl Tx<'_> {
    fn campers_where(self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Camper>> {
        let sql = format!(
            "SELECT id, uid, name, group_name, nickname, archived, former_names FROM campers \
             WHERE {condition}"
        );
        let mut campers = self.all(&sql, params, camper)?;
        campers.sort_by_cached_key(|camper| names::sort_key(&camper.name));
        Ok(campers)
    }

    /// Everyone, archived or not, in alphabetical order.
    pub fn campers(self) -> Result<Vec<Camper>> {
        self.campers_where("true", [])
    }

    pub fn campers_in(self, group: &str) -> Result<Vec<Camper>> {
        self.campers_where("group_key = ?1", [names::key(group)])
    }

    pub fn camper_named(self, name: &str) -> Result<Option<Camper>> {
        Ok(self
            .campers_where("name_key = ?1", [names::key(name)])?
            .pop())
    }

    /// The name if no camper has it, or else with a label.
    pub fn free_name(self, name: &str, group: Option<&str>) -> Result<String> {
        if self.camper_named(name)?.is_none() {
            return Ok(name.to_owned());
        }
        let is_taken = |name: &Name| matches!(self.camper_named(name.as_str()), Ok(Some(_)));
        Ok(Name::new(name)?.or_labelled(group, is_taken).to_string())
    }

    pub fn camper_with_id(self, id: CamperId) -> Result<Option<Camper>> {
        Ok(self.campers_where("id = ?1", [id.0])?.pop())
    }

    /// Those whom a typed name might mean: with its first word for theirs, accents aside, or with a nickname.
    pub fn campers_like(self, typed: &str) -> Result<Vec<Camper>> {
        let typed = names::loose(typed);
        // "!" is the character after the space.
        self.campers_where(
            "loose_name >= ?1 AND loose_name < ?1 || '!' OR nickname IS NOT NULL",
            [typed.split(' ').next()],
        )
    }

    /// Those with this whole name, with a label or without.
    pub fn namesakes(self, name: &str) -> Result<Vec<Camper>> {
        let condition = "name_key = ?1 OR name_key > ?1 || ' (' AND name_key < ?1 || ' )'";
        self.campers_where(condition, [names::key(name)])
    }

    /// Those at camp who have these words after their first name.
    pub fn campers_with_last_name(self, typed: &str) -> Result<Vec<Camper>> {
        let condition =
            "NOT archived AND instr(replace(loose_name, '''', '') || ' ', ' ' || ?1 || ' ')";
        self.campers_where(condition, [names::searchable(typed)])
    }

    pub fn groups(self) -> Result<Vec<String>> {
        let sql =
            "SELECT min(group_name) FROM campers WHERE group_key IS NOT NULL GROUP BY group_key";
        let mut groups: Vec<String> = self.all(sql, [], |row| Ok(row.get(0)?))?;
        groups.sort_by_cached_key(|group| names::sort_key(group));
        Ok(groups)
    }

    pub fn add_camper(self, uid: Uid, name: &Name, group: Option<&str>) -> Result<Camper> {
        self.copy_camper(&Camper {
            id: CamperId(0),
            uid,
            name: name.to_string(),
            group: group.map(Into::into),
            nickname: None,
            archived: false,
            former_names: Digests::default(),
        })
    }

    /// Adds a camper just as they are, but for their number in this file.
    pub fn copy_camper(self, camper: &Camper) -> Result<Camper> {
        let Camper {
            uid, name, group, ..
        } = camper;
        self.run(
        "INSERT INTO campers (uid, name, name_key, loose_name, group_name, group_key, nickname, archived, \
             former_names) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
        params![uid.0, name, names::key(name), names::loose(name), group, group.as_deref().map(names::key), camper.nickname, camper.archived, camper.former_names.0],
    )?;
        Ok(Camper {
            id: CamperId(self.connection.last_insert_rowid()),
            ..camper.clone()
        })
    }

    /// Stores a camper's name, group, nickname and the rest. Their first group goes for earlier games too.
    pub fn update_camper(self, camper: &Camper) -> Result<()> {
        let Camper {
            id, name, group, ..
        } = camper;
        if let Some(group) = group {
            self.give_entrant_a_first_group(*id, group)?;
        }
        self.run(
        "UPDATE campers SET name = ?2, name_key = ?3, loose_name = ?4, group_name = ?5, group_key = ?6, \
             nickname = ?7, archived = ?8, former_names = ?9 WHERE id = ?1",
        params![id.0, name, names::key(name), names::loose(name), group, group.as_deref().map(names::key), camper.nickname, camper.archived, camper.former_names.0],
    )?;
        let sql =
            "UPDATE participants SET group_name = ?2 WHERE camper = ?1 AND group_name IS NULL";
        self.run(sql, params![id.0, group])?;
        Ok(())
    }

    /// Puts a camper's present group in their sessions from a day on, and counts those that change.
    pub fn backdate_group(self, camper: &Camper, since: Day) -> Result<usize> {
        self.run(
            "UPDATE participants SET group_name = ?2 WHERE camper = ?1 AND group_name IS NOT ?2 \
             AND (SELECT day FROM sessions WHERE id = session) >= ?3",
            params![camper.id.0, camper.group, since.to_string()],
        )
    }

    /// Takes a camper out of the file. Their games go to `merged_into`, or else to nobody.
    pub fn remove_camper(self, camper: &Camper, merged_into: Option<CamperId>) -> Result<()> {
        if merged_into.is_none() {
            self.keep_entrant_whole(camper.id)?;
        }
        let ids = params![camper.id.0, merged_into.map(|merged_into| merged_into.0)];
        self.run("UPDATE participants SET camper = ?2 WHERE camper = ?1", ids)?;
        self.run("UPDATE tombstones SET heir = ?2 WHERE heir = ?1", ids)?;
        self.run("DELETE FROM campers WHERE id = ?1", [camper.id.0])?;
        self.add_tombstone(&camper.uid, merged_into)
    }

    /// The sessions in which both have a seat.
    pub fn sessions_shared(self, one: CamperId, other: CamperId) -> Result<Vec<SessionId>> {
        let sql = "SELECT session FROM participants WHERE camper = ?1 AND seat IS NOT NULL \
                   INTERSECT SELECT session FROM participants WHERE camper = ?2 AND seat IS NOT NULL";
        self.all(sql, [one.0, other.0], |row| Ok(SessionId(row.get(0)?)))
    }
}
