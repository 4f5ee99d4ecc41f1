//! Giving each entry its time.

use super::Session;
use crate::advice::Advice;
use crate::clock::{EntryTime, Moment, Seconds, TypedTime};
use crate::error::{Error, Result};

/// A clock may be set back this far in keeping time, and is then held at the entry before.
const JITTER: Seconds = Seconds(2);

impl Session {
    /// The times so far, from the latest back to the session's start.
    fn times(&self) -> impl Iterator<Item = EntryTime> {
        let entries = self.lines.iter().rev().map(|line| line.time);
        entries.chain([self.record.header.start])
    }

    /// The time for the next entry.
    pub(super) fn time(
        &self,
        typed: Option<TypedTime>,
        clock: Option<Moment>,
    ) -> Result<EntryTime> {
        let before = self.times().next().unwrap_or(self.record.header.start).at;
        let Some(typed) = typed else {
            // A clock that has stepped back no longer says how long anything took.
            return Ok(match clock {
                Some(now) if self.record.header.live && before.since(now) <= JITTER => {
                    EntryTime::timed(now.no_earlier_than(before))
                }
                _ => EntryTime::untimed(before),
            });
        };
        let time = typed.following(before)?;
        let floor = match self.times().find_map(EntryTime::known) {
            Some(floor) if time.at.is_before(floor) => {
                format!("{} on {}", floor.to_the_second(), floor.day())
            }
            _ if time.at.is_before(before) && time.at.day() < before.day() => {
                before.day().to_string()
            }
            _ => return Ok(time),
        };
        if self.lines.is_empty() {
            let error =
                Error::refused(format!("That time is earlier than the session's start, {floor}."));
            return Err(error
                .hint(Advice::ending("Type a later time, or move the whole game with", "redate")));
        }
        let error =
            Error::refused(format!("That time is earlier than the entry before it, {floor}."));
        Err(error.hint("Type a later time, or correct the time of the entry before."))
    }

    /// From the start to the latest entry, if both were timed.
    pub fn length(&self) -> Option<Seconds> {
        let latest = self.lines.last()?.time.known()?;
        Some(latest.since(self.record.header.start.known()?))
    }
}
