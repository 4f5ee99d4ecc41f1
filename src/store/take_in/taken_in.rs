//! What came of taking in another file.

use std::collections::{BTreeSet, HashSet};

use super::plan::Kept;
use crate::ids::{SessionId, Uid};
use crate::store::decisions::operations::Decision;
use crate::store::decisions::removal::Erased;
use crate::store::tables::campers::Camper;

/// Sessions are given by their numbers in this file.
#[derive(Default)]
pub struct TakenIn {
    /// The facts that the other file changed. [`TakenIn::news`] describes them.
    pub(super) learned: Vec<Decision>,
    pub(super) kept: Vec<Kept>,
    /// The campers and the sessions that showed here before.
    pub(super) known: HashSet<Uid>,

    /// The games, notes and campers whose deletion or removal was held back.
    pub held_back: BTreeSet<Uid>,
    pub continued: Vec<SessionId>,
    pub diverged: Vec<Diverged>,
    pub unchanged: usize,
    pub deleted_here: usize,
    pub not_replayed: Vec<SessionId>,
    /// Each with its number in the other file first.
    pub renumbered: Vec<(SessionId, SessionId)>,
    pub notes: usize,
    pub notes_held_back: usize,
    pub shares_a_camper: bool,
    pub matched_by_name: Vec<String>,
    /// The campers whom only this file had, and only the other.
    pub only_here: Vec<Camper>,
    pub only_there: Vec<Camper>,
    /// What a removal erased of what this file had.
    pub erased: Erased,
}

/// A session in which both files played on.
#[derive(Clone, Copy, PartialEq)]
pub struct Diverged {
    pub session: SessionId,
    pub theirs_stands: bool,
}
