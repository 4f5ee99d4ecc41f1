//! Taking in another laptop's file, and what came of it. `view/files/sharing.rs` puts that into words.

use std::collections::{HashMap, HashSet};

use super::camp_state::{CampState, Event};
use super::news::News;
use super::questions::{self, Namesakes};
use crate::app::campers::possible_duplicates::PossibleDuplicate;
use crate::clock::Day;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::names;
use crate::store::{
    Conflict, Describer, Difference, Listing, Source, TakenForOne, TakenIn, Tx, Whose,
};
use crate::ui::Ui;

/// Sessions are given by their numbers in this file.
#[derive(Default)]
pub struct Merged {
    pub got: News,
    pub continued: Vec<SessionId>,
    pub diverged: Vec<SessionId>,
    pub unchanged: usize,
    pub deleted_here: usize,
    pub notes: usize,
    pub notes_held_back: usize,
    pub not_replayed: Vec<Listing>,
    /// Another laptop deleted these, and the counselor has kept them.
    pub kept_games: Vec<Listing>,
    pub one_child: Vec<TakenForOne>,
    pub one_game: Vec<TakenForOne>,
    pub one_olympics: Vec<TakenForOne>,
    pub maybe_one_game: Vec<MaybeOneGame>,
    /// The new sessions whose transcript was imported here too, with no day to tell by.
    pub imported_twice: Vec<SessionId>,
    pub doubts: Vec<PossibleDuplicate>,
    pub conflicts: Vec<Conflict>,
    pub clashes: Vec<Clash>,
    /// Where this file's word stands against an older one.
    pub differences: Vec<Difference>,
    /// How many things stay that the other file deleted or removed.
    pub held_back: usize,
    pub removed_there: Vec<String>,
    pub removed_names: Vec<String>,
    /// Whether a removal has erased anything that this file had.
    pub has_erased: bool,
    /// In words, if either file may be another summer's.
    pub other_summer: Option<String>,
    pub dated_ahead: Option<Day>,
    pub is_a_dry_run: bool,
}

/// A game of this laptop's, and a new one that may be the same.
pub struct MaybeOneGame {
    pub ours: Listing,
    pub theirs: SessionId,
}

/// Something that two laptops did, which cannot both hold and which a rule has settled.
#[derive(PartialEq)]
pub enum Clash {
    DeletedAndPlayedOn(Listing),
    /// Two campers who were made one child both played in it.
    LinkedButBothPlayed(Listing),
    SameName {
        name: String,
        with_a_label: String,
    },
    SameEvent {
        name: String,
        with_a_number: String,
    },
    DealtTwice {
        round: String,
        standing: Whose,
        /// The games that were played in the other deal.
        left_out: Vec<Listing>,
    },
}

/// How things were before the other file came in.
struct Before {
    camp: CampState,
    passed_over: HashSet<Uid>,
    against_a_link: Vec<SessionId>,
}

impl Before {
    fn of(tx: Tx) -> Result<Before> {
        Ok(Before {
            camp: CampState::of(tx)?,
            passed_over: passed_over(tx)?,
            against_a_link: tx.sessions_against_a_link()?,
        })
    }

    fn names_of(&self, is_wanted: impl Fn(&Uid) -> bool) -> Vec<String> {
        let campers = self.camp.campers.iter().filter(|camper| is_wanted(&camper.uid));
        campers.map(|camper| camper.name.clone()).collect()
    }

    /// An unplayed table that goes with a beaten deal was deleted by nobody.
    fn games_deleted_since(&self, tx: Tx) -> Result<Vec<&Listing>> {
        let mut still_here = passed_over(tx)?;
        still_here.extend(tx.session_uids()?.into_iter().map(|(_, uid)| uid));
        let stand_ins = tx.stand_ins()?;
        let games = self.camp.games.iter();
        let deleted = games.filter(|(uid, _)| !still_here.contains(stand_ins.of(uid)));
        let mut deleted: Vec<&Listing> = deleted.map(|(_, game)| &game.listing).collect();
        deleted.sort_by_key(|listing| listing.id);
        Ok(deleted)
    }
}

fn passed_over(tx: Tx) -> Result<HashSet<Uid>> {
    Ok(tx.passed_over()?.into_iter().map(|(_, session)| session).collect())
}

fn listings(tx: Tx, ids: impl IntoIterator<Item = SessionId>) -> Result<Vec<Listing>> {
    ids.into_iter().filter_map(|id| tx.listing(id).transpose()).collect()
}

impl Merged {
    /// Takes the other file in, asks what needs asking, and works out what has changed. Gives the
    /// camp as it is afterwards too.
    pub(super) fn by_taking_in(
        tx: Tx,
        ui: &Ui,
        other: Tx,
        source: Source,
        namesakes: Namesakes,
    ) -> Result<(Merged, CampState)> {
        let before = Before::of(tx)?;
        let mut taken = tx.take_in(other, source, &|camper| {
            questions::is_the_removed_child(ui, namesakes, camper)
        })?;
        let mut done = Merged::default();
        done.ask_questions(tx, ui, &before, &mut taken, source)?;

        let after = CampState::of(tx)?;
        done.got = News::between(&before.camp, &after, &taken.erased.campers);
        let deleted = before.games_deleted_since(tx)?;
        done.got.deleted_games.retain(|game| deleted.iter().any(|deleted| deleted.id == game.id));
        done.note_sessions(tx, &taken)?;
        done.note_games_imported_twice(tx, &before, &after)?;
        done.note_split_campers(tx, &before)?;
        done.note_new_labels(tx, &before, &after)?;
        let describer = Describer::of(tx)?;
        done.note_events_added_twice(&before, &after);
        done.note_rounds_dealt_twice(tx, &describer, &before, &after)?;
        done.clashes.dedup();

        let done = Merged {
            differences: taken.differences(tx, &describer)?,
            removed_there: before.names_of(|uid| taken.held_back.contains(uid)),
            has_erased: taken.has_erased(),
            held_back: taken.held_back.len(),
            unchanged: taken.unchanged,
            deleted_here: taken.deleted_here,
            notes: taken.notes,
            notes_held_back: taken.notes_held_back,
            dated_ahead: taken.dated_ahead,
            diverged: taken.diverged,
            one_child: taken.one_child,
            one_game: taken.one_game,
            one_olympics: taken.one_olympics,
            ..done
        };
        Ok((done, after))
    }

    /// The questions that stop the whole command come first.
    fn ask_questions(
        &mut self,
        tx: Tx,
        ui: &Ui,
        before: &Before,
        taken: &mut TakenIn,
        source: Source,
    ) -> Result<()> {
        if let Some(summer) = taken.other_summer {
            questions::about_another_summer(ui, summer, source)?;
            self.other_summer = Some(questions::other_summer_in_words(summer, source));
        }
        self.removed_names = before.names_of(|uid| taken.erased.campers.contains(uid));
        let notes = questions::about_removals(ui, &self.removed_names, &taken.erased, source)?;
        taken.erase_notes(tx, notes)?;
        if source == Source::Sync {
            self.kept_games =
                questions::about_deleted_games(tx, ui, &before.games_deleted_since(tx)?)?;
        }
        self.doubts = questions::about_doubtful_children(tx, ui, taken)?;
        tx.count_each_game_once(taken, source)?;
        self.conflicts = taken.conflicts(tx)?;
        for conflict in &mut self.conflicts {
            questions::about_a_conflict(tx, ui, conflict, source)?;
        }
        Ok(())
    }

    fn is_new(&self, id: SessionId) -> bool {
        self.got.new_games.binary_search_by_key(&id, |game| game.id).is_ok()
    }

    fn note_sessions(&mut self, tx: Tx, taken: &TakenIn) -> Result<()> {
        self.not_replayed = listings(tx, taken.not_replayed.clone())?;
        for game in listings(tx, taken.continued.clone())? {
            if self.is_new(game.id) {
                // It was deleted here, and played on there.
                self.clashes.push(Clash::DeletedAndPlayedOn(game));
            } else {
                self.continued.push(game.id);
            }
        }
        let mut played_on_here = listings(tx, taken.played_on_here(tx)?)?;
        played_on_here.retain(|game| self.kept_games.iter().all(|kept| kept.id != game.id));
        self.clashes.extend(played_on_here.into_iter().map(Clash::DeletedAndPlayedOn));
        for &(ours, theirs) in &taken.maybe_one_game {
            self.maybe_one_game.extend(tx.listing(ours)?.map(|ours| MaybeOneGame { ours, theirs }));
        }
        Ok(())
    }

    fn note_games_imported_twice(
        &mut self,
        tx: Tx,
        before: &Before,
        after: &CampState,
    ) -> Result<()> {
        if self.got.new_games.is_empty() {
            return Ok(());
        }
        let imports = tx.imports()?;
        let ours: HashMap<_, &Listing> = imports
            .iter()
            .filter_map(|import| {
                Some((&import.fingerprint, &before.camp.games.get(&import.session)?.listing))
            })
            .collect();
        for import in &imports {
            if let Some(&ours) = ours.get(&import.fingerprint)
                && let Some(theirs) = after.games.get(&import.session).map(|game| game.listing.id)
                && self.is_new(theirs)
            {
                self.imported_twice.push(theirs);
                if self.maybe_one_game.iter().all(|pair| pair.theirs != theirs) {
                    self.maybe_one_game.push(MaybeOneGame { ours: ours.clone(), theirs });
                }
            }
        }
        self.imported_twice.sort();
        self.maybe_one_game.sort_by_key(|pair| pair.theirs);
        Ok(())
    }

    fn note_split_campers(&mut self, tx: Tx, before: &Before) -> Result<()> {
        let mut sessions = tx.sessions_against_a_link()?;
        sessions.retain(|id| !before.against_a_link.contains(id));
        self.clashes.extend(listings(tx, sessions)?.into_iter().map(Clash::LinkedButBothPlayed));
        Ok(())
    }

    fn note_new_labels(&mut self, tx: Tx, before: &Before, after: &CampState) -> Result<()> {
        let old_names: HashSet<&String> =
            before.camp.campers.iter().map(|camper| &camper.name).collect();
        for camper in after.campers.iter().filter(|camper| !old_names.contains(&camper.name)) {
            let name = tx.own_name(&camper.uid)?.unwrap_or_default();
            if camper.name != name && names::unlabeled(&camper.name) == names::unlabeled(&name) {
                self.clashes.push(Clash::SameName { name, with_a_label: camper.name.clone() });
            }
        }
        Ok(())
    }

    fn note_events_added_twice(&mut self, before: &Before, after: &CampState) {
        let is_numbered = |event: &&Event| event.name != event.row.name;
        let known: HashSet<&Uid> =
            before.camp.events.iter().filter(is_numbered).map(|event| &event.row.uid).collect();
        for event in
            after.events.iter().filter(is_numbered).filter(|event| !known.contains(&event.row.uid))
        {
            let name = event.row.name.clone();
            self.clashes.push(Clash::SameEvent { name, with_a_number: event.name.clone() });
        }
    }

    fn note_rounds_dealt_twice(
        &mut self,
        tx: Tx,
        describer: &Describer,
        before: &Before,
        after: &CampState,
    ) -> Result<()> {
        let mut beaten = tx.passed_over()?;
        beaten.retain(|(_, session)| !before.passed_over.contains(session));
        for tables in beaten.chunk_by(|(one, _), (next, _)| one.uid == next.uid) {
            let was_ours =
                tables.iter().any(|(_, session)| before.camp.games.contains_key(session));
            let played = tables.iter().filter_map(|(_, session)| after.games.get(session));
            self.clashes.push(Clash::DealtTwice {
                round: describer.subject(&tables[0].0.uid)?,
                standing: if was_ours { Whose::Theirs } else { Whose::Ours },
                left_out: played.map(|game| game.listing.clone()).collect(),
            });
        }
        Ok(())
    }
}
