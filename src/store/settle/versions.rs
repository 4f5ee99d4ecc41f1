//! Which version of a session's log stands. It is a pure rule.

use std::collections::HashSet;

use crate::games::Status;
use crate::session::Header;
use crate::store::log::Log;

/// What the facts say of one session's versions. A version is known by its hash.
pub struct Verdicts {
    pub deleted: HashSet<String>,
    pub beaten: HashSet<String>,
    /// A game that two laptops each imported is there until both imports are deleted.
    pub has_an_import: bool,
    /// An earlier release's deletion holds for any log.
    pub was_deleted_before_upgrading: bool,
}

/// Of two versions of a log, the greater stands. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_not_deleted: bool,
    was_never_beaten: bool,
    replays: bool,
    is_finished: bool,
    entries: usize,
    /// So that every laptop breaks a tie in the same way.
    hash: String,
}

impl Verdicts {
    pub fn is_deleted(&self, log: &Log) -> bool {
        // Hashing a log is slow, and most sessions were never deleted.
        let was_deleted = !self.deleted.is_empty() && self.deleted.contains(&log.hash());
        (was_deleted && !self.has_an_import) || self.was_deleted_before_upgrading
    }

    /// The versions that no other continues, with the one that stands first.
    pub fn best_first(&self, logs: Vec<Log>, header: &Header) -> Vec<Log> {
        let mut rivals = Log::longest(logs);
        // Ranking replays each log, and this sort asks for no rank where there is only one.
        rivals.sort_by_cached_key(|log| std::cmp::Reverse(self.rank(log, header)));
        rivals
    }

    fn rank(&self, log: &Log, header: &Header) -> Rank {
        let outcome = log.replay(header).ok().map(|session| session.outcome());
        Rank {
            is_not_deleted: !self.is_deleted(log),
            was_never_beaten: !self.beaten.contains(&log.hash()),
            replays: outcome.is_some(),
            is_finished: outcome.as_ref().is_some_and(|outcome| outcome.status == Status::Finished),
            entries: outcome.map_or(0, |outcome| outcome.entries),
            hash: log.hash(),
        }
    }
}
