//! Decisions about campers, and the camp's name.

use std::collections::HashSet;

use serde_json::Value;

use super::deciding::DecidingTx;
use super::operations::{Decision, Step};
use crate::error::Result;
use crate::ids::Uid;
use crate::names::{self, Name};
use crate::store::digests::spelling_digest;
use crate::store::facts::{Fact, Field, FirstSeat, Key, Link, ListedAs, fields, written};
use crate::store::settle::Seats;
use crate::store::tables::campers::Camper;

/// Each fact that shows in a camper, with the value that shows.
fn facts_in(camper: &Camper) -> [(Key, Value); 5] {
    let uid = &camper.uid;
    [
        (fields::NAME.of(uid).0, written(&camper.name)),
        (fields::FIRST_NAME.of(uid).0, written(&camper.first_name)),
        (fields::NICKNAME.of(uid).0, written(&camper.nickname)),
        (fields::GROUP.of(uid).0, written(&camper.group)),
        (fields::GONE_HOME.of(uid).0, written(camper.archived)),
    ]
}

impl DecidingTx<'_> {
    pub fn name_the_camp(self, name: Option<String>) -> Result<()> {
        self.decide(fields::CAMP_NAME.of(&Uid::default()), name)
    }

    /// Gives the camper with their number and their id.
    pub fn add_camper(self, camper: Camper) -> Result<Camper> {
        if let Some(uid) = self.who_left_with_no_game(&camper.name)? {
            return self.bring_back(Camper { uid, ..camper });
        }
        let mut camper = Camper { uid: self.new_uid(), ..camper };
        self.decide(fields::ON_ROSTER.of(&camper.uid), true)?;
        // Taking the operation back only hides the child, who may have played by then.
        for (key, new) in facts_in(&camper).into_iter().filter(|(_, value)| !value.is_null()) {
            self.outside_the_operation().write(Decision { key, old: Value::Null, new })?;
        }
        camper.id = self.put_camper(&camper)?;
        Ok(camper)
    }

    fn who_left_with_no_game(self, name: &str) -> Result<Option<Uid>> {
        for Fact { key, .. } in self.facts(fields::LEFT_WITH_NO_GAME)? {
            let has_the_name = self
                .own_name(&key.subject)?
                .is_some_and(|own| names::key(&own) == names::key(name));
            if has_the_name && self.camper_known_as(&key.subject)?.is_none() {
                return Ok(Some(key.subject));
            }
        }
        Ok(None)
    }

    /// Under their old id, so that they are not two children if their old game comes back too.
    fn bring_back(self, camper: Camper) -> Result<Camper> {
        let quietly = self.outside_the_operation();
        self.decide(fields::ON_ROSTER.of(&camper.uid), true)?;
        self.decide(fields::LEFT_WITH_NO_GAME.of(&camper.uid), false)?;
        quietly.decide(fields::CAME_TO_PLAY.of(&camper.uid), None)?;
        for (key, new) in facts_in(&camper) {
            quietly.decide_json(key, new)?;
        }
        self.settle_roster()?;
        Ok(self.camper_known_as(&camper.uid)?.unwrap_or(camper))
    }

    /// For a child who is new because a game names them, perhaps by a slip.
    pub fn add_camper_for_a_game(self, camper: Camper) -> Result<Camper> {
        let camper = self.add_camper(camper)?;
        let seat = FirstSeat { group: camper.group.clone() };
        self.outside_the_operation().decide(fields::CAME_TO_PLAY.of(&camper.uid), seat)?;
        Ok(camper)
    }

    /// Takes off the roster whoever joined it only by a game, and has none left. Gives their names.
    /// A list, a cabin, a nickname or an event shows that a child is real, and keeps them.
    pub fn drop_campers_with_no_game_left(self) -> Result<Vec<String>> {
        let sql = "SELECT subject FROM facts JOIN campers ON uid = subject WHERE field = 'CameToPlay' \
                   AND NOT EXISTS (SELECT 1 FROM participants JOIN sessions ON sessions.id = session \
                   WHERE camper = campers.id AND seat IS NOT NULL AND NOT deleted)";
        let gameless: Vec<Uid> = self.column(sql, [])?;
        if gameless.is_empty() {
            return Ok(Vec::new());
        }
        let in_events = self.children_in_events()?;
        let mut names = Vec::new();
        for uid in &gameless {
            let Some(camper) = self.camper_with_uid(uid)? else { continue };
            let mut is_only_a_name = camper.nickname.is_none();
            for uid in camper.uids() {
                let first_seat = self.get(fields::CAME_TO_PLAY.of(uid))?;
                is_only_a_name &= first_seat.is_some_and(|seat| seat.group == camper.group)
                    && self.facts_of(fields::LISTED, uid)?.is_empty()
                    && !in_events.contains(uid);
            }
            if is_only_a_name {
                camper.uids().try_for_each(|uid| self.decide(fields::ON_ROSTER.of(uid), false))?;
                self.decide(fields::LEFT_WITH_NO_GAME.of(&camper.uid), true)?;
                names.push(camper.name);
            }
        }
        Ok(names)
    }

    /// `name` is the one that the list gives.
    pub fn remember_listing(self, camper: &Camper, name: &str, said: &ListedAs) -> Result<()> {
        let key = fields::LISTED.of_item(&camper.uid, spelling_digest(name)).0;
        self.decide_again(key, written(said))
    }

    /// For a child whom a new week's list lacks.
    pub fn remember_as_unlisted(self, camper: &Camper) -> Result<()> {
        for uid in camper.uids() {
            for Fact { key, value, .. } in self.facts_of(fields::LISTED, uid)? {
                self.decide_json(key, written(ListedAs { is_on_the_list: false, ..value }))?;
            }
        }
        Ok(())
    }

    /// Decides each fact in which the camper differs from the one on the roster.
    pub fn update_camper(self, camper: &Camper) -> Result<()> {
        let Some(before) = self.camper_with_id(camper.id)? else {
            return Ok(());
        };
        let first_group = before.first_group.clone().or(camper.group.clone());
        if before.group != camper.group {
            if let Some(group) = &before.group {
                self.decide(fields::FORMER_GROUP.of_item(&camper.uid, names::key(group)), true)?;
            }
            self.decide(fields::FIRST_GROUP.of(&camper.uid), first_group.clone())?;
        }
        for ((_, old), (key, new)) in facts_in(&before).into_iter().zip(facts_in(camper)) {
            match key.field {
                _ if old == new => {}
                // The old name is kept as it showed, with any label.
                Field::Name => self.write(Decision { key, old, new })?,
                _ => self.decide_json(key, new)?,
            }
        }
        self.put_camper(&Camper { first_group, ..camper.clone() })?;
        Ok(())
    }

    pub fn move_camper(self, camper: &mut Camper, group: &str) -> Result<()> {
        camper.group = Some(group.to_owned());
        self.update_camper(camper)
    }

    pub fn rename_camper(self, camper: &mut Camper, name: &Name) -> Result<()> {
        self.remember_name(camper)?;
        camper.name = name.to_string();
        self.update_camper(camper)
    }

    /// A nickname that is taken away is remembered, so that a list does not bring it back.
    pub fn nickname_camper(self, camper: &mut Camper, nickname: Option<&Name>) -> Result<()> {
        if camper.nickname.is_some() != nickname.is_some() {
            self.decide(fields::NICKNAME_CLEARED.of(&camper.uid), nickname.is_none())?;
        }
        camper.nickname = nickname.map(Name::to_string);
        self.update_camper(camper)
    }

    pub fn archive_camper(self, camper: &mut Camper) -> Result<()> {
        camper.archived = true;
        self.update_camper(camper)
    }

    pub fn unarchive_camper(self, camper: &mut Camper) -> Result<()> {
        camper.archived = false;
        self.update_camper(camper)
    }

    /// For a name that is about to change, so that a list which still has it finds the child.
    fn remember_name(self, camper: &Camper) -> Result<()> {
        let name = spelling_digest(&camper.name);
        self.decide(fields::FORMER_NAME.of_item(&camper.uid, name), true)
    }

    /// Makes two campers one child, who has the second's name and is at camp if either is.
    pub fn link_campers(self, from: &Camper, into: &Camper) -> Result<Camper> {
        self.decide(fields::LINK.of_item(&from.uid, &into.uid.0), Link::One)?;
        self.remember_name(from)?;
        self.settle(Seats::IfNeeded)?;
        let mut one = self.camper_with_id(into.id)?.unwrap_or(into.clone());
        one.archived = from.archived && into.archived;
        self.update_camper(&one)?;
        Ok(one)
    }

    /// A label such as "Emma (Bears)" is worked out from which name is the later, and `revert`
    /// cannot put that order back. So when one is lost, the operation keeps the labels of that name,
    /// and `revert` stores them. `before` is from [`Tx::labeled_campers`].
    pub(super) fn note_lost_labels(self, before: Vec<Camper>) -> Result<()> {
        if before.is_empty() {
            return Ok(());
        }
        let still: HashSet<Uid> =
            self.labeled_campers()?.into_iter().map(|camper| camper.uid).collect();
        let bare_name = |camper: &Camper| names::key(names::unlabeled(&camper.name));
        let lost: HashSet<String> =
            before.iter().filter(|camper| !still.contains(&camper.uid)).map(bare_name).collect();

        for camper in before.iter().filter(|camper| lost.contains(&bare_name(camper))) {
            let now = match self.camper_with_uid(&camper.uid)? {
                Some(shown) if !still.contains(&camper.uid) => Some(shown.name),
                _ => self.own_name(&camper.uid)?,
            };
            let key = fields::NAME.of(&camper.uid).0;
            self.note(Step::Fact(Decision { key, old: written(&camper.name), new: written(now) }))?;
        }
        Ok(())
    }

    /// Keeps the answer that they are two children, so that no other laptop is asked.
    pub fn tell_apart(self, one: &Camper, other: &Camper) -> Result<()> {
        self.outside_the_operation().decide(fields::LINK.of_item(&one.uid, &other.uid.0), Link::Two)
    }
}
