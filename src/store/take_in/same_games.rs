//! A game that two laptops each typed in counts once.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::holdings::Holdings;
use super::source::Source;
use super::taken_in::{TakenForOne, TakenIn};
use crate::clock::Day;
use crate::error::Result;
use crate::games::Status;
use crate::ids::{CamperId, OperationNumber, SessionId, Uid};
use crate::store::facts::{Fingerprint, KeptGame, fields};
use crate::store::tables::history::Listing;
use crate::store::tx::Tx;

/// The game, the day and the children, in whatever order their names were typed.
#[derive(PartialEq, Eq, Hash)]
struct Occasion {
    game: String,
    day: Day,
    children: Vec<Option<CamperId>>,
}

/// A session that may be another laptop's record of some other session's game.
struct Candidate {
    uid: Uid,
    listing: Listing,
    /// The minute on the wall that `--at` gave, which is the same in any time zone.
    typed_minute: Option<String>,
    /// The lines of any transcript that gave its day.
    dated_lines: Vec<Fingerprint>,
    is_dealt: bool,
}

impl Candidate {
    fn of(tx: Tx, uid: &Uid) -> Result<Option<Candidate>> {
        let Some(id) = tx.session_with_uid(uid)? else { return Ok(None) };
        let Some(listing) = tx.stored_listing(id)? else { return Ok(None) };
        let is_typed = listing.outcome.status == Status::Finished && !tx.stored_header(id)?.live;
        let imports = tx.facts_of(fields::IMPORT, uid)?.into_iter();
        let dated = imports.filter(|import| import.value.day.is_some());
        Ok(Some(Candidate {
            uid: uid.clone(),
            typed_minute: listing.start.known().filter(|_| is_typed).map(|at| at.to_the_minute()),
            dated_lines: dated.map(|import| import.key.item).collect(),
            is_dealt: tx.deal_of(uid)?.is_some(),
            listing,
        }))
    }

    fn occasion(&self) -> Occasion {
        let children = self.listing.result().into_iter().map(|(child, ..)| child).collect();
        Occasion { game: self.listing.game.clone(), day: self.listing.start.at.day(), children }
    }

    fn has_the_result_of(&self, other: &Candidate) -> bool {
        self.listing.outcome.status == other.listing.outcome.status
            && self.listing.result() == other.listing.result()
    }

    fn has_the_minute_of(&self, other: &Candidate) -> bool {
        self.typed_minute.is_some() && self.typed_minute == other.typed_minute
    }

    /// For two of one occasion. A dealt table counts in its round, so it must not be hidden.
    fn is_surely(&self, other: &Candidate) -> bool {
        let has_the_lines = self.dated_lines.iter().any(|lines| other.dated_lines.contains(lines));
        self.has_the_result_of(other)
            && (self.has_the_minute_of(other) || has_the_lines)
            && !self.is_dealt
            && !other.is_dealt
    }

    /// For two of one occasion. A score may have been mistyped.
    fn may_be(&self, other: &Candidate) -> bool {
        self.listing.outcome.status == Status::Finished
            && (self.has_the_result_of(other) || self.has_the_minute_of(other))
    }
}

/// Games of this file's, and of the other's.
struct Candidates {
    ours: Vec<Candidate>,
    theirs: HashMap<Occasion, Vec<Candidate>>,
}

impl Candidates {
    fn of(tx: Tx, ours: &[Uid], theirs: &[Uid]) -> Result<Candidates> {
        let in_order = |uids: &[Uid]| -> Result<Vec<Candidate>> {
            let all = uids.iter().filter_map(|uid| Candidate::of(tx, uid).transpose());
            let mut all: Vec<Candidate> = all.collect::<Result<_>>()?;
            all.sort_by_key(|game| game.listing.id);
            Ok(all)
        };
        let mut candidates = Candidates { ours: Vec::new(), theirs: HashMap::new() };
        if !ours.is_empty() && !theirs.is_empty() {
            candidates.ours = in_order(ours)?;
            for game in in_order(theirs)? {
                candidates.theirs.entry(game.occasion()).or_default().push(game);
            }
        }
        Ok(candidates)
    }

    /// Takes out the pairs of one occasion that pass the test, with this file's first.
    fn take_pairs(
        &mut self,
        test: fn(&Candidate, &Candidate) -> bool,
    ) -> Vec<(Candidate, Candidate)> {
        let mut pairs = Vec::new();
        for here in std::mem::take(&mut self.ours) {
            let alike = self.theirs.entry(here.occasion()).or_default();
            match alike.iter().position(|there| test(&here, there)) {
                Some(place) => pairs.push((here, alike.remove(place))),
                None => self.ours.push(here),
            }
        }
        pairs
    }
}

impl Tx<'_> {
    /// The last step of `sync` and `merge`, once it is settled who is one child.
    pub fn count_each_game_once(self, done: &mut TakenIn, source: Source) -> Result<()> {
        let shown = |uids: &[Uid]| -> Result<Vec<Uid>> {
            let is_shown = |uid: &Uid| Ok(self.has_undeleted_session(uid)?.then(|| uid.clone()));
            uids.iter().filter_map(|uid| is_shown(uid).transpose()).collect()
        };
        let mut new =
            Candidates::of(self, &shown(&done.games_only_here)?, &shown(&done.games_only_there)?)?;
        for (here, there) in new.take_pairs(Candidate::is_surely) {
            let (hidden, kept) = self.hidden_and_kept(&here, &there)?;
            let operation = self.hide_in_favor_of(hidden, kept, source)?;
            done.one_game
                .push(TakenForOne { name: here.listing.by_its_day_and_number(), operation });
        }
        let maybe = new.take_pairs(Candidate::may_be).into_iter();
        done.maybe_one_game =
            maybe.map(|(here, there)| (here.listing.id, there.listing.id)).collect();
        self.follow_corrections_to_hidden_games(done, source)?;

        if !self.same_games()?.is_empty() {
            self.gather_notes_of_same_games()?;
            self.keep_our_numbers(done)?;
            self.settle_roster()?;
        }
        Ok(())
    }

    /// Every laptop must keep the same one: that with more entries, and then the earlier.
    fn hidden_and_kept<'c>(
        self,
        one: &'c Candidate,
        other: &'c Candidate,
    ) -> Result<(&'c Candidate, &'c Candidate)> {
        let rank = |game: &Candidate| -> Result<_> {
            let Listing { id, outcome, .. } = &game.listing;
            Ok((Reverse(outcome.entries), self.position(*id)?, game.uid.clone()))
        };
        Ok(if rank(one)? < rank(other)? { (other, one) } else { (one, other) })
    }

    fn hide_in_favor_of(
        self,
        hidden: &Candidate,
        kept: &Candidate,
        source: Source,
    ) -> Result<OperationNumber> {
        let said: HashSet<String> =
            self.notes(kept.listing.id)?.into_iter().map(|note| note.text).collect();
        for note in self.notes(hidden.listing.id)?.iter().filter(|note| said.contains(&note.text)) {
            self.decide_by_rule(fields::DELETED.of(&note.uid), true)?;
        }
        // So that one laptop's revert of its import leaves the other's.
        for import in self.facts_of(fields::IMPORTED_BY, &hidden.uid)? {
            self.decide_by_rule(fields::IMPORTED_BY.of_item(&kept.uid, import.key.item), true)?;
        }
        let version = |game: &Candidate| self.version_of(game.listing.id, &game.uid);
        let key = fields::SAME_GAME.of_item(&hidden.uid, version(hidden)?);
        let kept = KeptGame { session: kept.uid.clone(), version: version(kept)? };
        let operation = self.decide_unasked(source.command(), key, kept)?;
        self.settle_session(hidden.listing.id)?;
        Ok(operation)
    }

    /// A laptop may correct its own record before it hears that the other's was kept. Then the
    /// corrected one is kept instead. If both were corrected, the counselor must choose.
    fn follow_corrections_to_hidden_games(self, done: &mut TakenIn, source: Source) -> Result<()> {
        for link in self.facts(fields::SAME_GAME)? {
            let KeptGame { session: kept, version } = &link.value;
            if self.has_undeleted_session(&link.key.subject)?
                && self.has_undeleted_session(kept)?
                && let Some(corrected) = Candidate::of(self, &link.key.subject)?
                && let Some(kept) = Candidate::of(self, kept)?
            {
                self.put_as_latest(link.key, serde_json::Value::Null)?;
                if self.version_of(kept.listing.id, &kept.uid)? == *version {
                    self.hide_in_favor_of(&kept, &corrected, source)?;
                } else {
                    let mut pair = [corrected.listing.id, kept.listing.id];
                    pair.sort_by_key(|id| !done.showed_here.contains(id));
                    done.maybe_one_game.push(pair.into());
                }
            }
        }
        Ok(())
    }

    /// Two laptops that each tidy up a game that is there twice may each delete the other's copy.
    pub(super) fn keep_one_of_each_deleted_pair(
        self,
        ours: &Holdings,
        theirs: &Holdings,
        done: &mut TakenIn,
    ) -> Result<()> {
        let lost_from = |file: &Holdings, other: &Holdings| -> Result<Vec<Uid>> {
            let mut lost = Vec::new();
            for (uid, _) in other.sessions.iter().filter(|(_, session)| session.is_deleted) {
                let is_repeated = !self.facts_of(fields::SAME_GAME, uid)?.is_empty();
                if file.shows(uid) && !self.has_undeleted_session(uid)? && !is_repeated {
                    lost.push(uid.clone());
                }
            }
            Ok(lost)
        };
        let mut deleted =
            Candidates::of(self, &lost_from(ours, theirs)?, &lost_from(theirs, ours)?)?;
        for (here, _) in deleted.take_pairs(Candidate::may_be) {
            self.outside_any_operation(|tx| tx.undelete_session(here.listing.id))?;
            done.deleted_there.remove(&here.uid);
        }
        Ok(())
    }

    /// Each hidden session, and the session that shows in its place.
    fn same_games(self) -> Result<Vec<(SessionId, SessionId)>> {
        let stand_ins = self.game_stand_ins()?;
        let mut pairs = Vec::new();
        for hidden in stand_ins.hidden() {
            let shown = self.session_with_uid(stand_ins.of(hidden))?;
            pairs.extend(self.session_with_uid(hidden)?.zip(shown));
        }
        pairs.sort();
        Ok(pairs)
    }

    pub(super) fn gather_notes_of_same_games(self) -> Result<()> {
        for (hidden, shown) in self.same_games()? {
            self.run("UPDATE notes SET session = ?2 WHERE session = ?1", (hidden, shown))?;
        }
        Ok(())
    }

    /// If the one that shows did not before, it takes the number that the counselor knows.
    fn keep_our_numbers(self, done: &TakenIn) -> Result<()> {
        let mut renumbered = HashSet::new();
        for (hidden, shown) in self.same_games()? {
            let was_shown = |id| done.showed_here.contains(id);
            if was_shown(&hidden) && !was_shown(&shown) && renumbered.insert(shown) {
                self.swap_numbers(hidden, shown)?;
            }
        }
        Ok(())
    }

    fn swap_numbers(self, one: SessionId, other: SessionId) -> Result<()> {
        // No session has this number.
        let spare = SessionId(0);
        self.connection.execute_batch("PRAGMA defer_foreign_keys = ON")?;
        for (from, to) in [(one, spare), (other, one), (spare, other)] {
            self.run("UPDATE sessions SET id = ?2 WHERE id = ?1", (from, to))?;
            for table in ["participants", "changes", "notes"] {
                self.run(
                    &format!("UPDATE {table} SET session = ?2 WHERE session = ?1"),
                    (from, to),
                )?;
            }
        }
        Ok(())
    }
}
