//! The roster as it shows.

use std::collections::{HashMap, HashSet};

use rusqlite::{Row, params};

use crate::error::Result;
use crate::ids::{CamperId, SessionId, Uid};
use crate::names::{self, Identity, Name, Named};
use crate::session::Participant;
use crate::store::digests::spelling_digest;
use crate::store::facts::{Fact, Key, Link, fields};
use crate::store::tx::{self, Tx};
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct Camper {
    pub id: CamperId,
    pub uid: Uid,
    pub name: String,
    pub group: Option<String>,
    pub nickname: Option<String>,
    /// Only if it is several words, such as Mary Ann, as a list gave it or as it was first typed.
    pub first_name: Option<String>,
    /// It goes for the games that they played before they had a group.
    pub first_group: Option<String>,
    /// They have gone home.
    pub archived: bool,

    /// The other ids of the same child.
    pub linked: Vec<Uid>,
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
    /// A child who gets their number and their id when they are stored.
    pub fn new(name: &Name, group: Option<&str>) -> Camper {
        Camper {
            id: CamperId(0),
            uid: Uid::default(),
            name: name.to_string(),
            group: group.map(Into::into),
            nickname: None,
            first_name: None,
            first_group: group.map(Into::into),
            archived: false,

            linked: Vec::new(),
        }
    }

    pub fn uids(&self) -> impl Iterator<Item = &Uid> {
        [&self.uid].into_iter().chain(&self.linked)
    }

    /// "Emma [Otters, gone home]", to tell one child from another.
    pub fn described(&self) -> String {
        let mut about = Vec::new();
        if let Some(group) = &self.group
            && !self.name.ends_with(&format!("({group})"))
        {
            about.push(group.as_str());
        }
        if self.archived {
            about.push("gone home");
        }
        if about.is_empty() {
            return self.name.clone();
        }
        format!("{} [{}]", self.name, about.join(", "))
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
            nickname: self.nickname.clone().or(self.first_name.clone()),
            group: self.group.clone(),
        }
    }
}

/// Who last had each name, by its digest.
pub struct FormerNames(HashMap<String, CamperId>);

impl FormerNames {
    pub fn camper(&self, name: &str) -> Option<CamperId> {
        self.0.get(&spelling_digest(name)).copied()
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
        first_name: row.get(6)?,
        first_group: row.get(7)?,
        linked: tx::text(row, 8)?.split_whitespace().map(|uid| Uid(uid.to_owned())).collect(),
    })
}

impl Tx<'_> {
    fn campers_where(self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<Camper>> {
        let sql = format!(
            "SELECT id, uid, name, group_name, nickname, archived, first_name, first_group, linked \
             FROM campers \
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

    pub fn campers_by_uid(self) -> Result<HashMap<Uid, Camper>> {
        let campers = self.campers()?.into_iter();
        Ok(campers.map(|camper| (camper.uid.clone(), camper)).collect())
    }

    pub fn campers_in(self, group: &str) -> Result<Vec<Camper>> {
        self.campers_where("group_key = ?1", [names::key(group)])
    }

    pub fn camper_named(self, name: &str) -> Result<Option<Camper>> {
        let key = names::key(name);
        Ok(self.campers_where("name_key = ?1", [key])?.pop())
    }

    /// The name that is stored for this id, with no label, even if it is linked to another.
    pub fn own_name(self, uid: &Uid) -> Result<Option<String>> {
        self.get(fields::NAME.of(uid))
    }

    pub fn camp_name(self) -> Result<Option<String>> {
        self.get(fields::CAMP_NAME.of(&Uid::default()))
    }

    /// The name if no camper has it, or else with a label.
    pub fn free_name(self, name: &str, group: Option<&str>) -> Result<String> {
        if self.camper_named(name)?.is_none() {
            return Ok(name.to_owned());
        }
        let is_taken = |name: &Name| matches!(self.camper_named(name.as_str()), Ok(Some(_)));
        Ok(Name::new(name)?.or_labeled(group, is_taken).to_string())
    }

    pub fn camper_with_id(self, id: CamperId) -> Result<Option<Camper>> {
        Ok(self.campers_where("id = ?1", [id.0])?.pop())
    }

    /// Those with a search key that starts with these whole words.
    fn campers_with_key(self, words: &str) -> Result<Vec<Camper>> {
        // "!" is the character after the space.
        let condition =
            "id IN (SELECT camper FROM search_keys WHERE key >= ?1 AND key < ?1 || '!')";
        self.campers_where(condition, [words])
    }

    /// Everyone whom a typed name might mean, and few others.
    pub fn campers_like(self, typed: &str) -> Result<Vec<Camper>> {
        self.campers_with_key(&names::search_start(typed))
    }

    /// Those with this whole name, with a label or without.
    pub fn namesakes(self, name: &str) -> Result<Vec<Camper>> {
        let condition = "name_key = ?1 OR name_key > ?1 || ' (' AND name_key < ?1 || ' )'";
        self.campers_where(condition, [names::key(name)])
    }

    /// Those at camp who have these words after their first name.
    pub fn campers_with_last_name(self, typed: &str) -> Result<Vec<Camper>> {
        let mut campers = self.campers_with_key(&format!(" {}", names::searchable(typed)))?;
        campers.retain(|camper| !camper.archived);
        Ok(campers)
    }

    pub fn groups(self) -> Result<Vec<String>> {
        let sql =
            "SELECT min(group_name) FROM campers WHERE group_key IS NOT NULL GROUP BY group_key";
        let mut groups: Vec<String> = self.all(sql, [], |row| Ok(row.get(0)?))?;
        groups.sort_by_cached_key(|group| names::sort_key(group));
        Ok(groups)
    }

    /// By any of their ids.
    pub fn camper_known_as(self, uid: &Uid) -> Result<Option<Camper>> {
        match self.camper_with_uid(uid)? {
            Some(camper) => Ok(Some(camper)),
            None => Ok(self.campers_where("instr(linked, nullif(?1, ''))", [uid])?.pop()),
        }
    }

    /// By the id of the one who was kept.
    pub(in crate::store) fn camper_with_uid(self, uid: &Uid) -> Result<Option<Camper>> {
        Ok(self.campers_where("uid = ?1", [uid])?.pop())
    }

    /// Those who have been given a label, since another child has their name.
    pub(in crate::store) fn labeled_campers(self) -> Result<Vec<Camper>> {
        let condition = "name LIKE '%)' AND name !=
                         (SELECT value ->> '$' FROM facts WHERE field = 'Name' AND subject = uid)";
        self.campers_where(condition, [])
    }

    /// The fact whose value shows, which for a camper may be that of one who is linked to them.
    pub(in crate::store) fn shown_fact(self, key: &Key) -> Result<Option<Fact>> {
        let mut subjects = vec![key.subject.clone()];
        if fields::SHARED.contains(&key.field)
            && let Some(camper) = self.camper_known_as(&key.subject)?
        {
            subjects = camper.uids().cloned().collect();
        }
        let mut facts = Vec::new();
        for subject in subjects {
            facts.extend(self.fact(&Key { subject, ..key.clone() })?);
        }
        Ok(facts.into_iter().max_by_key(|fact| (fact.stamp, fact.key.subject.clone())))
    }

    /// Every uid that means a camper here: their own, and those of any who are linked to them.
    pub fn camper_ids(self) -> Result<HashMap<Uid, CamperId>> {
        let ids =
            |camper: Camper| camper.uids().map(|uid| (uid.clone(), camper.id)).collect::<Vec<_>>();
        Ok(self.campers()?.into_iter().flat_map(ids).collect())
    }

    pub(in crate::store) fn put_camper(self, camper: &Camper) -> Result<CamperId> {
        let Camper { name, group, .. } = camper;
        let sql = "INSERT INTO campers (uid, name, name_key, group_name, group_key, nickname, \
                   archived, first_name, first_group, linked) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, \
                   ?8, ?9, ?10) ON CONFLICT (uid) DO UPDATE SET (name, name_key, group_name, \
                   group_key, nickname, archived, first_name, first_group, linked) = (?2, ?3, ?4, \
                   ?5, ?6, ?7, ?8, ?9, ?10) RETURNING id";
        let group_key = group.as_deref().map(names::key);
        let linked = text::joined(camper.linked.iter().map(|uid| &uid.0), " ");
        let row = params![
            camper.uid,
            name,
            names::key(name),
            group,
            group_key,
            camper.nickname,
            camper.archived,
            camper.first_name,
            camper.first_group,
            linked
        ];
        let id = self.one(sql, row)?.unwrap_or(camper.id);
        self.run("DELETE FROM search_keys WHERE camper = ?1", [id])?;
        for key in names::search_keys(camper) {
            let sql = "INSERT OR IGNORE INTO search_keys VALUES (?1, ?2)";
            self.run(sql, (key, id))?;
        }
        Ok(id)
    }

    /// Writes the rows that differ. A camper keeps their number.
    pub(in crate::store) fn replace_campers(self, campers: Vec<Camper>) -> Result<()> {
        let mut stale = self.campers_by_uid()?;
        let mut changed = Vec::new();
        let sql = "SELECT uid FROM campers WHERE id NOT IN (SELECT camper FROM search_keys)";
        let without_keys: HashSet<Uid> = self.column(sql, [])?.into_iter().collect();
        for mut camper in campers {
            let old = stale.remove(&camper.uid);
            camper.id = old.as_ref().map_or(camper.id, |old| old.id);
            if old.as_ref() != Some(&camper) || without_keys.contains(&camper.uid) {
                // Two children may be swapping names.
                let sql = "UPDATE campers SET name_key = uid WHERE uid = ?1";
                self.run(sql, [&camper.uid])?;
                changed.push(camper);
            }
        }
        for uid in stale.keys() {
            self.run("DELETE FROM campers WHERE uid = ?1", [uid])?;
        }
        for camper in &changed {
            self.put_camper(camper)?;
        }
        Ok(())
    }

    pub fn is_nickname_cleared(self, camper: &Camper) -> Result<bool> {
        let is_cleared = |uid| self.is_set(fields::NICKNAME_CLEARED.of(uid));
        camper.uids().try_fold(false, |so_far, uid| Ok(so_far || is_cleared(uid)?))
    }

    pub fn former_names(self) -> Result<FormerNames> {
        let ids = self.camper_ids()?;
        let mut facts = self.facts(fields::FORMER_NAME)?;
        facts.sort_by_key(|fact| fact.stamp);
        let of_a_camper = |fact: Fact<bool>| Some((fact.key.item, *ids.get(&fact.key.subject)?));
        Ok(FormerNames(facts.into_iter().filter_map(of_a_camper).collect()))
    }

    /// For the key of each name that `players merge` has made go, the child who has its games.
    pub fn merged_names(self) -> Result<HashMap<String, CamperId>> {
        let ids = self.camper_ids()?;
        let mut merged = HashMap::new();
        for link in self.facts(fields::LINK)?.into_iter().filter(|link| link.value == Link::One) {
            let name = self.own_name(&link.key.subject)?.map(|name| names::key(&name));
            merged.extend(name.zip(ids.get(&link.key.subject).copied()));
        }
        Ok(merged)
    }

    pub fn are_told_apart(self, one: &Camper, other: &Camper) -> Result<bool> {
        let link =
            |from: &Camper, into: &Camper| self.get(fields::LINK.of_item(&from.uid, &into.uid.0));
        Ok([link(one, other)?, link(other, one)?].contains(&Some(Link::Two)))
    }

    /// The sessions in which two who were made one child both have a seat, so that they stay two.
    pub fn sessions_against_a_link(self) -> Result<Vec<SessionId>> {
        let ids = self.camper_ids()?;
        let mut sessions = Vec::new();
        for Fact { key, value, .. } in self.facts(fields::LINK)? {
            if let (Some(one), Some(other)) = (ids.get(&key.subject), ids.get(&Uid(key.item)))
                && one != other
                && value != Link::Two
            {
                sessions.extend(self.sessions_shared(*one, *other)?);
            }
        }
        Ok(sessions)
    }

    /// The sessions in which both have a seat.
    pub fn sessions_shared(self, one: CamperId, other: CamperId) -> Result<Vec<SessionId>> {
        let sql = "SELECT session FROM participants JOIN sessions ON id = session WHERE camper IN \
                   (?1, ?2) AND seat IS NOT NULL AND NOT deleted GROUP BY session HAVING count(*) \
                   > 1";
        self.column(sql, [one, other])
    }
}
