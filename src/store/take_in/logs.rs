//! The rules for a session whose log two files have differently. They are pure.

use super::source::Source;
use crate::session::Header;
use crate::store::log::Log;

/// One file's version of a session.
pub struct Version {
    pub log: Log,
    /// `None` unless it is sound, which means that it replays to the result stored with it.
    pub sound_header: Option<Header>,
}

/// What to do with the other file's version.
pub struct LogPlan {
    /// If this file's version is unsound, the log that takes its place, with the other's set-up.
    pub mended: Option<Log>,
    /// The log that is then held against this file's, unless none is to be believed.
    pub arriving: Option<Log>,
}

/// What the other file's version did to a session's log.
pub enum LogOutcome {
    Unchanged,
    Continued,
    /// Neither log continues the other.
    Diverged,
}

/// An unsound log loses to a sound one, and adds only what it has after that one's end.
pub fn plan_log(ours: &Version, theirs: Version, source: Source) -> LogPlan {
    let mended = match (&ours.sound_header, &theirs.sound_header) {
        (Some(header), None) => {
            let arriving = believable_part(theirs.log, &ours.log, header);
            return LogPlan { mended: None, arriving };
        }
        (None, Some(header)) => {
            let believable = believable_part(ours.log.clone(), &theirs.log, header);
            Some(believable.unwrap_or(theirs.log.clone()))
        }
        _ => None,
    };
    let is_believed = !source.is_doubted() || theirs.log.is_longer_than(&ours.log);
    LogPlan { mended, arriving: Some(theirs.log).filter(|_| is_believed) }
}

/// The sound log with whatever the doubtful one has after its end, or else the doubtful one if it
/// can be replayed at all.
fn believable_part(doubtful: Log, sound: &Log, header: &Header) -> Option<Log> {
    if let Some(joined) = sound.followed_by(&doubtful, header) {
        return Some(joined);
    }
    if doubtful.replay(header).is_ok() { Some(doubtful) } else { None }
}

/// The log of a session that is new here. A doubted one comes only as far as it replays.
pub fn log_to_add(log: Log, header: &Header, source: Source) -> Log {
    // One that cannot even be opened may be a newer scorepad's, and is kept as it is.
    if source.is_doubted() && Log::default().replay(header).is_ok() {
        return Log::default().followed_by(&log, header).unwrap_or_default();
    }
    log
}

impl LogOutcome {
    /// `known` is every version that this file had, beaten or not.
    pub fn of(before: &Log, known: &[Log], arriving: Option<&Log>, after: &Log) -> LogOutcome {
        if let Some(arriving) = arriving {
            let is_new_and_beaten = !after.continues(arriving) && !has_heard_of(known, arriving);
            if !after.continues(before) || is_new_and_beaten {
                return LogOutcome::Diverged;
            }
        }
        if after == before { LogOutcome::Unchanged } else { LogOutcome::Continued }
    }
}

/// Whether a file that has these versions has had all that is in the log.
pub fn has_heard_of(versions: &[Log], log: &Log) -> bool {
    versions.iter().any(|version| version.continues(log))
}
