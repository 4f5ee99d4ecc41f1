//! What came of taking in another laptop's file. `view/files/merge.rs` puts it into words.

use std::collections::{HashMap, HashSet};

use crate::app::campers::possible_duplicates::{self, PossibleDuplicate};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::names;
use crate::store::{
    Camper, Change, Describer, Difference, Diverged, News, OtherFile, Source, TakenIn, Tx,
};

/// Sessions are given by their numbers in this file.
#[derive(Default)]
pub struct Merged {
    pub added: Vec<SessionId>,
    pub continued: Vec<SessionId>,
    pub diverged: Vec<SessionId>,
    pub unchanged: usize,
    pub deleted_here: usize,
    pub notes: usize,
    pub notes_held_back: usize,
    pub split_campers: Vec<SessionId>,
    pub not_replayed: Vec<SessionId>,
    pub imported_twice: Vec<SessionId>,
    pub described_differently: Vec<OlderValue>,
    pub matched_by_name: Vec<String>,
    pub new_campers: Vec<String>,
    /// Changes to campers, sessions and notes that this file had already.
    pub learned: Vec<Change>,
    pub removed_there: Vec<String>,
    pub doubts: Vec<PossibleDuplicate>,
    pub seated_differently: Vec<SessionId>,
    pub olympics: Vec<Change>,
    pub dealt_twice: Vec<String>,
    pub awarded_twice: Vec<String>,
    pub held_back: usize,
    pub deleted: Vec<SessionId>,
    pub removed_names: Vec<String>,
    pub conflicts: Vec<Conflict>,
    /// Whether a removal has erased anything that this file had.
    pub has_erased: bool,
    /// Whether both files have games, and they share no camper.
    pub looks_like_another_camp: bool,
}

/// A name, nickname or group in the other file, which a later change here has replaced.
pub struct OlderValue {
    pub camper: String,
    pub value: Option<String>,
}

/// Something that two laptops did differently, and how it was settled.
#[derive(PartialEq)]
pub enum Conflict {
    BothPlayedOn(Diverged),
    DeletedAndPlayedOn(SessionId),
    /// Two campers who were made one child both played in it.
    LinkedButBothPlayed(SessionId),
    SameName {
        name: String,
        with_a_label: String,
    },
    /// Neither change to this thing is the later.
    Tie(String),
    /// Both dealt this round.
    DealtTwice(String),
}

/// What showed before the other file came in.
struct Before {
    sessions: Vec<(SessionId, Uid)>,
    campers: Vec<Camper>,
    passed_over: HashSet<Uid>,
    against_a_link: Vec<SessionId>,
}

impl Before {
    fn of(tx: Tx) -> Result<Before> {
        Ok(Before {
            sessions: tx.session_uids()?,
            campers: tx.campers()?,
            passed_over: tx.passed_over()?.into_iter().map(|(_, session)| session).collect(),
            against_a_link: tx.sessions_against_a_link()?,
        })
    }
}

/// `others` must be sorted.
fn without(ids: &[SessionId], others: &[SessionId]) -> Vec<SessionId> {
    ids.iter().copied().filter(|id| others.binary_search(id).is_err()).collect()
}

impl Merged {
    /// Takes the other file in, and works out what that did.
    pub(super) fn by_taking_in(tx: Tx, other: &OtherFile, source: Source) -> Result<Merged> {
        let before = Before::of(tx)?;
        let taken = tx.take_in(other.tx(), source)?;
        let erased =
            before.campers.iter().filter(|camper| taken.erased.campers.contains(&camper.uid));
        let mut done = Merged {
            unchanged: taken.unchanged,
            deleted_here: taken.deleted_here,
            notes: taken.notes,
            notes_held_back: taken.notes_held_back,
            not_replayed: taken.not_replayed.clone(),
            matched_by_name: taken.matched_by_name.clone(),
            held_back: taken.held_back.len(),
            removed_names: erased.map(|camper| camper.name.clone()).collect(),
            has_erased: !taken.erased.campers.is_empty() || !taken.erased.notes.is_empty(),
            doubts: doubts(tx, &taken)?,
            ..Merged::default()
        };
        let describer = Describer::of(tx)?;
        let news = taken.news(tx, &describer)?;
        done.note_sessions(tx, &before, &taken, &news)?;
        done.note_split_campers(tx, &before)?;
        done.note_games_imported_twice(tx, &before)?;
        done.note_campers(tx, &before, &taken)?;
        done.learned = news.camp;
        done.olympics = news.olympics;
        done.note_what_was_kept(news.differences, news.ties);
        done.note_rounds_dealt_twice(tx, &describer, &before)?;
        done.conflicts.dedup();
        done.looks_like_another_camp =
            !taken.shares_a_camper && !before.sessions.is_empty() && !done.added.is_empty();
        Ok(done)
    }

    fn note_sessions(
        &mut self,
        tx: Tx,
        before: &Before,
        taken: &TakenIn,
        news: &News,
    ) -> Result<()> {
        let was: Vec<SessionId> = before.sessions.iter().map(|(id, _)| *id).collect();
        let now = tx.session_ids()?;
        self.added = without(&now, &was);
        self.deleted = without(&was, &now);
        self.continued = without(&taken.continued, &self.added);
        self.continued.retain(|id| now.binary_search(id).is_ok());

        for &diverged in &taken.diverged {
            self.diverged.push(diverged.session);
            self.conflicts.push(Conflict::BothPlayedOn(diverged));
        }
        // These were deleted here, and played on there.
        for &id in taken.continued.iter().filter(|id| self.added.contains(id)) {
            self.conflicts.push(Conflict::DeletedAndPlayedOn(id));
        }
        // These were deleted there, and played on here.
        for &id in news.deleted_there.iter().filter(|id| now.binary_search(id).is_ok()) {
            self.conflicts.push(Conflict::DeletedAndPlayedOn(id));
        }
        Ok(())
    }

    fn note_split_campers(&mut self, tx: Tx, before: &Before) -> Result<()> {
        for id in tx.sessions_against_a_link()? {
            if !before.against_a_link.contains(&id) {
                self.split_campers.push(id);
                self.conflicts.push(Conflict::LinkedButBothPlayed(id));
            }
        }
        Ok(())
    }

    fn note_games_imported_twice(&mut self, tx: Tx, before: &Before) -> Result<()> {
        if self.added.is_empty() {
            return Ok(());
        }
        let had: HashSet<&Uid> = before.sessions.iter().map(|(_, uid)| uid).collect();
        let imports = tx.imports()?;
        let (ours, theirs): (Vec<_>, Vec<_>) =
            imports.iter().partition(|import| had.contains(&import.session));
        let fingerprints: HashSet<_> = ours.iter().map(|import| &import.fingerprint).collect();
        for import in theirs {
            if fingerprints.contains(&import.fingerprint)
                && let Some(id) = tx.session_with_uid(&import.session)?
                && self.added.binary_search(&id).is_ok()
            {
                self.imported_twice.push(id);
            }
        }
        self.imported_twice.sort();
        Ok(())
    }

    fn note_campers(&mut self, tx: Tx, before: &Before, taken: &TakenIn) -> Result<()> {
        let mut old_names: HashMap<&Uid, &String> = HashMap::new();
        for camper in &before.campers {
            old_names.extend(camper.uids().map(|uid| (uid, &camper.name)));
            if taken.held_back.contains(&camper.uid) {
                self.removed_there.push(camper.name.clone());
            }
        }
        for camper in tx.campers()? {
            let old_name = camper.uids().find_map(|uid| old_names.get(uid).copied());
            let own_name = tx.own_name(&camper.uid)?.unwrap_or_default();
            let is_labelled = camper.name != own_name
                && names::unlabelled(&camper.name) == names::unlabelled(&own_name);
            if is_labelled && old_name != Some(&camper.name) {
                let with_a_label = camper.name.clone();
                self.conflicts.push(Conflict::SameName { name: own_name, with_a_label });
            }
            if old_name.is_none() {
                self.new_campers.push(camper.name);
            }
        }
        Ok(())
    }

    /// Notes where the other file says something else, and this one's word stands.
    fn note_what_was_kept(&mut self, differences: Vec<Difference>, ties: Vec<String>) {
        for difference in differences {
            match difference {
                Difference::Seats(session) => self.seated_differently.push(session),
                Difference::Medals { award } => self.awarded_twice.push(award),
                Difference::Description { camper, there } => {
                    self.described_differently.push(OlderValue { camper, value: there })
                }
            }
        }
        self.conflicts.extend(ties.into_iter().map(Conflict::Tie));
    }

    fn note_rounds_dealt_twice(
        &mut self,
        tx: Tx,
        describer: &Describer,
        before: &Before,
    ) -> Result<()> {
        for (deal, session) in tx.passed_over()? {
            if before.passed_over.contains(&session) {
                continue;
            }
            // A session with no entry goes with its deal, and nobody deleted it.
            let id = tx.session_with_uid(&session)?;
            self.deleted.retain(|&deleted| Some(deleted) != id);
            self.dealt_twice.push(describer.subject(&deal.uid)?);
        }
        self.dealt_twice.dedup();
        self.conflicts.extend(self.dealt_twice.iter().cloned().map(Conflict::DealtTwice));
        Ok(())
    }
}

/// The campers whom only one of the files had, and who may be one child.
fn doubts(tx: Tx, taken: &TakenIn) -> Result<Vec<PossibleDuplicate>> {
    // Their names may have been given a label since.
    let roster = tx.campers_by_uid()?;
    let as_they_are_now = |campers: &[Camper]| -> Vec<Camper> {
        campers.iter().filter_map(|camper| roster.get(&camper.uid).cloned()).collect()
    };
    let ours = as_they_are_now(&taken.only_here);
    let theirs = as_they_are_now(&taken.only_there);
    Ok(possible_duplicates::between(&ours, &theirs))
}
