//! Working the roster out from the facts: who is one child, who shows, and under what name.

use std::collections::{HashMap, HashSet};

use crate::error::Result;
use crate::ids::{CamperId, SessionId, Uid};
use crate::names::{self, Name};
use crate::store::facts::{DealRow, Fact, Field, Link, Stamp, fields};
use crate::store::tables::campers::Camper;
use crate::store::tx::Tx;

/// Whose camper to work out again.
#[derive(Clone, Copy, PartialEq)]
pub enum Seats {
    All,
    /// None, unless who is who has changed.
    IfNeeded,
}

/// Where the facts clash, and have had to be settled by rule.
#[derive(Default)]
pub struct Clashes {
    /// How many children have been given a label.
    pub names: usize,
    /// The sessions, deleted or not, in which a child has a second seat.
    pub second_seats: HashSet<SessionId>,
    /// The stamps of the links that do not hold, since both campers sat at one table.
    pub links: Vec<Stamp>,
    /// The sessions whose deal or go another stands in place of, each with its deal.
    pub passed_over: Vec<(DealRow, Uid)>,
}

/// Campers who are one child.
#[derive(Default)]
struct Linked {
    uids: Vec<Uid>,
    /// Those whose name may show.
    named: Vec<Uid>,
    sessions: HashSet<SessionId>,
}

#[derive(Default)]
struct Roster {
    facts: HashMap<Uid, Vec<Fact>>,
    /// By the one who was kept.
    children: HashMap<Uid, Linked>,
    kept: HashMap<Uid, Uid>,
    /// Those who have a seat or are in an event.
    in_use: HashSet<Uid>,
    clashes: Clashes,
}

impl Roster {
    fn of(tx: Tx) -> Result<Roster> {
        let mut roster = Roster::default();
        let mut is_anyone_off = false;
        for field in [Field::OnRoster, Field::Name].into_iter().chain(fields::SHARED) {
            for fact in tx.facts_where("field = ?1", [field.name()])? {
                is_anyone_off |= field == Field::OnRoster && fact.value.is_null();
                roster.add(&fact.key.subject);
                let theirs = roster.facts.entry(fact.key.subject.clone());
                theirs.or_default().push(fact);
            }
        }
        let mut links = tx.facts(fields::LINK)?;
        if is_anyone_off || !links.is_empty() {
            // Only then does it matter who has played, and reading every seat is slow.
            roster.in_use = tx.children_in_events()?;
            roster.note_seats(tx)?;
        }
        links.sort_by_key(|link| link.stamp);
        for link in links {
            let from = &link.key.subject;
            let into = &Uid(link.key.item.clone());
            if tx.has_tombstone(from)? == tx.has_tombstone(into)? {
                roster.link(from, into, link.value, link.stamp);
            }
        }
        Ok(roster)
    }

    fn note_seats(&mut self, tx: Tx) -> Result<()> {
        // One whose `join` was undone has a slot and no seat.
        let sql = "SELECT child, session FROM participants JOIN sessions ON id = session
                   WHERE NOT deleted AND child IS NOT NULL AND seat IS NOT NULL";
        let mut statement = tx.statement(sql)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let uid: Uid = row.get(0)?;
            self.child(&uid).sessions.insert(row.get(1)?);
            self.in_use.insert(uid);
        }
        Ok(())
    }

    /// Makes sure that a camper is known, and gives the id of the one who is kept for them.
    fn add(&mut self, uid: &Uid) -> Uid {
        self.child(uid).uids[0].clone()
    }

    /// The child that a camper is. One who is not known yet starts as a child by themselves.
    fn child(&mut self, uid: &Uid) -> &mut Linked {
        let kept = self.kept.entry(uid.clone()).or_insert_with(|| uid.clone());
        let alone =
            || Linked { uids: vec![uid.clone()], named: vec![uid.clone()], ..Linked::default() };
        self.children.entry(kept.clone()).or_insert_with(alone)
    }

    fn link(&mut self, from: &Uid, into: &Uid, link: Link, stamp: Stamp) {
        let from = self.add(from);
        let into = self.add(into);
        if link == Link::Two || from == into {
            return;
        }
        if !self.children[&from].sessions.is_disjoint(&self.children[&into].sessions) {
            self.clashes.links.push(stamp);
            return;
        }
        let mut going = self.children.remove(&from).unwrap_or_default();
        let is_renamed_since = |uid: &Uid| {
            self.latest(std::slice::from_ref(uid), Field::Name)
                .is_some_and(|name| name.stamp > stamp)
        };
        going.named.retain(|uid| link == Link::Alike && is_renamed_since(uid));
        self.kept.extend(going.uids.iter().map(|uid| (uid.clone(), into.clone())));
        let kept = self.child(&into);
        kept.uids.extend(going.uids);
        kept.named.extend(going.named);
        kept.sessions.extend(going.sessions);
    }

    fn all<'a>(&'a self, uids: &[Uid], field: Field) -> impl Iterator<Item = &'a Fact> {
        let facts = uids.iter().filter_map(|uid| self.facts.get(uid)).flatten();
        facts.filter(move |fact| fact.key.field == field)
    }

    fn latest(&self, uids: &[Uid], field: Field) -> Option<&Fact> {
        self.all(uids, field).max_by_key(|fact| (fact.stamp, &fact.key.subject))
    }

    /// With the stamp of their name. `None` for a child who does not show.
    fn camper(&self, Linked { uids, named, .. }: &Linked) -> Option<(Stamp, Camper)> {
        let name = self.latest(named, Field::Name).or_else(|| self.latest(uids, Field::Name))?;
        let is_off = self.all(uids, Field::OnRoster).all(|fact| fact.value.is_null());
        if is_off && !uids.iter().any(|uid| self.in_use.contains(uid)) {
            return None;
        }
        let words = |field| Some(self.latest(uids, field)?.value.as_str()?.to_owned());

        let whole = name.value.as_str()?;
        let camper = Camper {
            id: CamperId(0),
            uid: uids[0].clone(),
            name: whole.to_owned(),
            group: words(Field::Group),
            nickname: words(Field::Nickname),
            first_name: words(Field::FirstName)
                .filter(|first| format!("{whole} ").starts_with(&format!("{first} "))),
            first_group: words(Field::FirstGroup).or(words(Field::Group)),
            archived: self.latest(uids, Field::GoneHome).is_some_and(|fact| fact.value == true),

            linked: uids[1..].to_vec(),
        };
        Some((name.stamp, camper))
    }

    /// Of two with one name, the later gets a label. The first spelling of a group stands.
    fn campers(&mut self) -> Vec<Camper> {
        let mut campers: Vec<_> =
            self.children.values().filter_map(|child| self.camper(child)).collect();
        campers.sort_by_cached_key(|(stamp, camper)| (*stamp, camper.uid.clone()));
        let mut taken: HashSet<String> =
            campers.iter().map(|(_, camper)| names::key(&camper.name)).collect();
        let mut met = HashSet::new();
        let mut spellings = HashMap::new();
        for (_, camper) in &mut campers {
            if let Some(group) = &mut camper.group {
                let first = spellings.entry(names::key(group)).or_insert(group.clone());
                group.clone_from(first);
            }
            if !met.insert(names::key(&camper.name)) {
                let is_taken = |name: &Name| !taken.insert(names::key(name.as_str()));
                let labeled = Name::new(&camper.name)
                    .map(|name| name.or_labeled(camper.group.as_deref(), is_taken));
                camper.name = labeled.map_or(camper.uid.0.clone(), |name| name.to_string());
                self.clashes.names += 1;
            }
        }
        campers.into_iter().map(|(_, camper)| camper).collect()
    }
}

impl Tx<'_> {
    /// Makes the roster, the seats and the deals show what the facts say.
    pub(in crate::store) fn settle(self, seats: Seats) -> Result<Clashes> {
        let passed_over = self.settle_deals()?;
        let mut roster = Roster::of(self)?;
        let before = self.camper_ids()?;
        let campers = roster.campers();
        self.replace_campers(campers)?;
        let ids = self.camper_ids()?;
        if seats == Seats::All || ids != before {
            roster.clashes.second_seats = self.settle_seats(&ids)?;
        }
        Ok(Clashes { passed_over, ..roster.clashes })
    }

    /// For when who has sat with whom may have changed, as by taking back a `join`.
    pub fn settle_roster(self) -> Result<()> {
        self.settle(Seats::All)?;
        Ok(())
    }

    /// Nobody can have two seats, so a second one is a numbered player's. Gives where that is.
    fn settle_seats(self, ids: &HashMap<Uid, CamperId>) -> Result<HashSet<SessionId>> {
        let mut seated = HashSet::new();
        let mut second_seats = HashSet::new();
        let mut corrections = Vec::new();
        let sql = "SELECT session, slot, child, camper, seat IS NOT NULL FROM participants";
        let mut statement = self.statement(sql)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let session: SessionId = row.get(0)?;
            let slot: i64 = row.get(1)?;
            let child: Option<Uid> = row.get(2)?;
            let stored: Option<CamperId> = row.get(3)?;
            let has_a_seat: bool = row.get(4)?;

            let mut camper = child.and_then(|child| ids.get(&child).copied());
            if camper.is_some() && has_a_seat && !seated.insert((session, camper)) {
                camper = None;
                second_seats.insert(session);
            }
            if camper != stored {
                corrections.push((session, slot, camper));
            }
        }
        let sql = "UPDATE participants SET camper = ?3 WHERE session = ?1 AND slot = ?2";
        for correction in corrections {
            self.run(sql, correction)?;
        }
        Ok(second_seats)
    }

    /// For each id of any child, removed or not, the one that stands for them all.
    pub fn kept_uids(self) -> Result<HashMap<Uid, Uid>> {
        Ok(Roster::of(self)?.kept)
    }
}
