//! A game that two laptops each typed in counts once.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::source::Source;
use super::taken_in::{TakenForOne, TakenIn};
use crate::clock::Day;
use crate::error::Result;
use crate::games::Status;
use crate::ids::{CamperId, OperationNumber, SessionId, Uid};
use crate::store::facts::{Fingerprint, fields};
use crate::store::tables::history::Listing;
use crate::store::tx::Tx;

/// What two records of one game have in common, in whatever order the names were typed.
#[derive(PartialEq, Eq, Hash)]
struct GameResult {
    game: String,
    day: Day,
    status: &'static str,
    /// Each child, their score, and whether they won.
    children: Vec<(Option<CamperId>, Option<u32>, bool)>,
}

/// A session that only one of the two files had.
struct NewGame {
    uid: Uid,
    listing: Listing,
    /// The minute on the wall that `--at` gave. A game at a dealt table has none of its own.
    typed_minute: Option<String>,
    /// The lines of any transcript that gave its day.
    dated_lines: Vec<Fingerprint>,
}

impl NewGame {
    fn of(tx: Tx, uid: &Uid) -> Result<Option<NewGame>> {
        let Some(id) = tx.session_with_uid(uid)? else { return Ok(None) };
        let Some(listing) = tx.listing(id)? else { return Ok(None) };
        let is_typed = listing.outcome.status == Status::Finished && !tx.stored_header(id)?.live;
        let imports = tx.facts_of(fields::IMPORT, uid)?.into_iter();
        let dated = imports.filter(|import| import.value.day.is_some());
        Ok(Some(NewGame {
            uid: uid.clone(),
            typed_minute: listing.start.known().filter(|_| is_typed).map(|at| at.to_the_minute()),
            dated_lines: dated.map(|import| import.key.item).collect(),
            listing,
        }))
    }

    fn result(&self) -> GameResult {
        let Listing { game, start, outcome, .. } = &self.listing;
        let seats = self.listing.seats();
        let mut children: Vec<_> =
            seats.map(|(player, placing)| (player.camper, placing.score, placing.won)).collect();
        children.sort();
        GameResult {
            game: game.clone(),
            day: start.at.day(),
            status: outcome.status.name(),
            children,
        }
    }

    /// For two that have one result. The clock on the wall is the same in any time zone.
    fn is_surely(&self, other: &NewGame) -> bool {
        (self.typed_minute.is_some() && self.typed_minute == other.typed_minute)
            || self.dated_lines.iter().any(|lines| other.dated_lines.contains(lines))
    }
}

impl Tx<'_> {
    fn new_games(self, uids: &[Uid]) -> Result<Vec<NewGame>> {
        let mut games = Vec::new();
        for uid in uids {
            games.extend(NewGame::of(self, uid)?);
        }
        games.sort_by_key(|game| game.listing.id);
        Ok(games)
    }

    /// The last step of `sync` and `merge`, once it is settled who is one child.
    pub fn count_each_game_once(self, done: &mut TakenIn, source: Source) -> Result<()> {
        let pairs = self.find_same_games(done)?;
        let mut operations = Vec::new();
        for (here, there) in &pairs {
            operations.push(self.hide_one_of(here, there, source)?);
        }
        self.gather_notes_of_same_games()?;
        self.keep_our_numbers(done)?;
        for ((here, _), operation) in pairs.iter().zip(operations) {
            done.one_game
                .push(TakenForOne { name: here.listing.by_its_day_and_number(), operation });
        }
        if !pairs.is_empty() {
            self.settle_roster()?;
        }
        Ok(())
    }

    /// Gives those that surely are, with this file's first, and notes those that only may be.
    fn find_same_games(self, done: &mut TakenIn) -> Result<Vec<(NewGame, NewGame)>> {
        if done.games_only_here.is_empty() || done.games_only_there.is_empty() {
            return Ok(Vec::new());
        }
        let mut theirs: HashMap<GameResult, Vec<NewGame>> = HashMap::new();
        for game in self.new_games(&done.games_only_there)? {
            theirs.entry(game.result()).or_default().push(game);
        }
        let mut pairs = Vec::new();
        let mut unpaired = Vec::new();
        for here in self.new_games(&done.games_only_here)? {
            let alike = theirs.entry(here.result()).or_default();
            match alike.iter().position(|there| here.is_surely(there)) {
                // A dealt table counts in its round, so it must not be hidden.
                Some(place) if !self.is_dealt(&here)? && !self.is_dealt(&alike[place])? => {
                    pairs.push((here, alike.remove(place)))
                }
                _ => unpaired.push(here),
            }
        }
        for here in unpaired.iter().filter(|here| here.listing.outcome.status == Status::Finished) {
            if let Some(alike) = theirs.get_mut(&here.result()).filter(|alike| !alike.is_empty()) {
                done.maybe_one_game.push((here.listing.id, alike.remove(0).listing.id));
            }
        }
        Ok(pairs)
    }

    fn is_dealt(self, game: &NewGame) -> Result<bool> {
        Ok(self.deal_of(&game.uid)?.is_some())
    }

    /// Every laptop must keep the same one: that with more entries, and then the earlier.
    fn hide_one_of(
        self,
        here: &NewGame,
        there: &NewGame,
        source: Source,
    ) -> Result<OperationNumber> {
        let rank = |game: &NewGame| -> Result<_> {
            let Listing { id, outcome, .. } = &game.listing;
            Ok((Reverse(outcome.entries), self.position(*id)?, game.uid.clone()))
        };
        let (kept, hidden) = if rank(here)? < rank(there)? { (here, there) } else { (there, here) };

        let said: HashSet<String> =
            self.notes(kept.listing.id)?.into_iter().map(|note| note.text).collect();
        for note in self.notes(hidden.listing.id)?.iter().filter(|note| said.contains(&note.text)) {
            self.decide_by_rule(fields::DELETED.of(&note.uid), true)?;
        }
        // So that one laptop's revert of its import leaves the other's.
        for import in self.facts_of(fields::IMPORTED_BY, &hidden.uid)? {
            self.decide_by_rule(fields::IMPORTED_BY.of_item(&kept.uid, import.key.item), true)?;
        }
        let key = fields::SAME_GAME.of_item(&hidden.uid, self.log(hidden.listing.id)?.hash());
        let operation = self.decide_unasked(source.command(), key, kept.uid.clone())?;
        self.settle_session(hidden.listing.id)?;
        Ok(operation)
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

    /// If the one that shows has only just come, it takes the number that the counselor knows.
    fn keep_our_numbers(self, done: &TakenIn) -> Result<()> {
        let mut arrived: HashSet<SessionId> = done.arrived.iter().copied().collect();
        for (hidden, shown) in self.same_games()? {
            if !done.arrived.contains(&hidden) && arrived.remove(&shown) {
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
