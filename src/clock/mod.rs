//! Moments, days and lengths of time. chrono is used nowhere else.

mod typed;

use std::fmt;
use std::time::SystemTime;

use chrono::{DateTime, Datelike, FixedOffset, Local, NaiveDate, Offset, TimeZone, Utc};

use crate::text::counted;
pub use typed::{Span, TypedTime};

/// An instant, with the offset of the clock on the wall where it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Moment {
    pub utc: i64,
    pub offset: i32,
}

impl Moment {
    pub fn now() -> Moment {
        Moment::at(SystemTime::now())
    }

    /// A game that begins later than this has a slip in its date.
    pub fn latest_believed() -> Moment {
        Moment::at(SystemTime::now() + std::time::Duration::from_secs(24 * 3600))
    }

    /// chrono's own `now` panics on a clock set before 1970.
    pub fn at(time: SystemTime) -> Moment {
        Moment::of(&DateTime::<Utc>::from(time).with_timezone(&Local))
    }

    fn of(time: &DateTime<impl TimeZone>) -> Moment {
        Moment { utc: time.timestamp(), offset: time.offset().fix().local_minus_utc() }
    }

    fn on_the_wall(self) -> DateTime<FixedOffset> {
        // Only a tampered file holds values out of range.
        let utc =
            DateTime::from_timestamp(self.utc.clamp(-1 << 36, 1 << 38), 0).unwrap_or_default();
        FixedOffset::east_opt(self.offset)
            .map_or(utc.fixed_offset(), |zone| utc.with_timezone(&zone))
    }

    /// On this computer's wall.
    pub fn from_utc(utc: i64) -> Moment {
        Moment::of(&Moment { utc, offset: 0 }.on_the_wall().with_timezone(&Local))
    }

    pub fn day(self) -> Day {
        Day(self.on_the_wall().date_naive())
    }

    pub fn is_before(self, other: Moment) -> bool {
        self.utc < other.utc
    }

    pub fn no_earlier_than(self, floor: Moment) -> Moment {
        if self.is_before(floor) { floor } else { self }
    }

    pub fn since(self, earlier: Moment) -> Seconds {
        let seconds = self.utc.saturating_sub(earlier.utc);
        Seconds(seconds.clamp(0, u32::MAX.into()) as u32)
    }

    pub fn rfc3339(self) -> String {
        self.on_the_wall().to_rfc3339()
    }

    pub fn to_the_minute(self) -> String {
        self.on_the_wall().format("%H:%M").to_string()
    }

    pub fn to_the_second(self) -> String {
        self.on_the_wall().format("%H:%M:%S").to_string()
    }
}

/// When something happened. Untimed, it keeps only the order and the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct EntryTime {
    pub at: Moment,
    pub timed: bool,
}

impl EntryTime {
    pub fn timed(at: Moment) -> EntryTime {
        EntryTime { at, timed: true }
    }

    pub fn untimed(at: Moment) -> EntryTime {
        EntryTime { at, timed: false }
    }

    pub fn known(self) -> Option<Moment> {
        self.timed.then_some(self.at)
    }

    /// "July 6, 2026 at 14:05", or only the day.
    pub fn in_words(self) -> String {
        let time = self.known().map(|at| format!(" at {}", at.to_the_minute()));
        self.at.day().in_words() + &time.unwrap_or_default()
    }
}

/// A local calendar day. It displays as 2026-07-06, which sorts as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(NaiveDate);

impl Day {
    pub fn today() -> Day {
        Moment::now().day()
    }

    pub fn from_iso(text: &str) -> Option<Day> {
        text.parse().ok().map(Day)
    }

    /// "July 6, 2026".
    pub fn in_words(self) -> String {
        self.0.format("%B %-d, %Y").to_string()
    }

    /// "July 6", where the year goes without saying.
    pub fn without_year(self) -> String {
        self.0.format("%B %-d").to_string()
    }

    /// "Tuesday, July 7". It has its year only if that is not the year of `today`.
    pub fn with_weekday(self, today: Day) -> String {
        format!("{}, {}", self.0.format("%A"), self.briefly(today))
    }

    /// "July 7", or "July 7, 2025" if that is not the year of `today`.
    pub fn briefly(self, today: Day) -> String {
        if self.0.year() == today.0.year() { self.without_year() } else { self.in_words() }
    }

    /// "today", "yesterday" or "Tuesday". `None` unless it is in the week that ends today.
    pub fn recent_name(self, today: Day) -> Option<String> {
        match (today.0 - self.0).num_days() {
            0 => Some("today".to_owned()),
            1 => Some("yesterday".to_owned()),
            2..=6 => Some(self.0.format("%A").to_string()),
            _ => None,
        }
    }

    /// To end a sentence: "yesterday", "on Tuesday" or "on July 6, 2026".
    pub fn when(self, today: Day) -> String {
        match self.recent_name(today) {
            Some(name) if name.starts_with(char::is_lowercase) => name,
            name => format!("on {}", name.unwrap_or_else(|| self.in_words())),
        }
    }

    /// "July 6 to July 10, 2026".
    pub fn in_words_until(self, last: Day) -> String {
        if self == last {
            self.in_words()
        } else if self.0.year() == last.0.year() {
            format!("{} to {}", self.without_year(), last.in_words())
        } else {
            format!("{} to {}", self.in_words(), last.in_words())
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl serde::Serialize for Day {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seconds(pub u32);

impl Seconds {
    pub const HOUR: Seconds = Seconds(3600);

    pub const fn days(days: u32) -> Seconds {
        Seconds(days * 24 * 3600)
    }

    pub fn plus(self, other: Seconds) -> Seconds {
        Seconds(self.0.saturating_add(other.0))
    }

    pub fn minus(self, other: Seconds) -> Seconds {
        Seconds(self.0.saturating_sub(other.0))
    }

    pub fn minutes(self) -> u32 {
        self.0.saturating_add(30) / 60
    }

    /// As on a stopwatch: 2:05.
    pub fn stopwatch(self) -> String {
        match (self.0 / 3600, self.0 / 60 % 60, self.0 % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }

    /// To the second, for a sentence: "2 minutes 5 seconds".
    pub fn spoken(self) -> String {
        match (self.0 / 60, self.0 % 60) {
            (0, seconds) => counted(seconds, "second"),
            (minutes, 0) => counted(minutes, "minute"),
            (minutes, seconds) => {
                format!("{} {}", counted(minutes, "minute"), counted(seconds, "second"))
            }
        }
    }

    /// The length of a game: "12 min".
    pub fn rounded(self) -> String {
        match self.minutes() {
            _ if self.0 < 60 => "<1 min".to_owned(),
            minutes @ ..120 => format!("{minutes} min"),
            minutes => format!("{} h {} min", minutes / 60, minutes % 60),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_before_1970_is_only_a_wrong_clock() {
        let a_week = std::time::Duration::from_secs(7 * 86_400);
        let moment = Moment::at(SystemTime::UNIX_EPOCH - a_week);
        assert_eq!(moment.utc, -604_800);
        assert!(moment.day().to_string().starts_with("1969-12-2"));
    }
}
