//! Days and times as people type them.

use chrono::{
    DateTime, Datelike, Days, Local, Month, Months, NaiveDate, NaiveTime, TimeZone, Weekday,
};

use super::{Day, EntryTime, Moment};
use crate::error::{Error, Result};
use crate::text;

impl Day {
    /// The first day of its week.
    pub fn monday(self) -> Day {
        let since_monday = Days::new(self.0.weekday().num_days_from_monday().into());
        Day(self.0.checked_sub_days(since_monday).unwrap_or(self.0))
    }

    /// Reads `2026-07-06`, `today`, `yesterday`, or the latest `monday` or `July 6`.
    pub fn parse(typed: &str, today: Day) -> Result<Day> {
        read_day(&plain(typed), today.0).map(Day).ok_or_else(|| {
            unreadable(typed, "day")
                .hint("Type a day as 2026-07-06, July 6, monday, yesterday or today.")
        })
    }
}

/// A run of whole days.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub first: Day,
    pub last: Day,
}

impl Span {
    /// Reads a day, `this week`, `last week`, `last 3 days`, the latest `July`, `July 2026` or `2026`.
    pub fn parse(typed: &str, today: Day) -> Result<Span> {
        let (first, last) = match read_span(&plain(typed), today) {
            Some((first, last)) => (Day(first), Day(last)),
            None => {
                let hint = "Type a day as 2026-07-06, July 6, monday, yesterday or today, \
                            or a span as this week, last week, July or 2026.";
                let day = Day::parse(typed, today).map_err(|error| error.hint(hint))?;
                (day, day)
            }
        };
        Ok(Span { first, last })
    }
}

fn read_span(typed: &str, today: Day) -> Option<(NaiveDate, NaiveDate)> {
    let week = |monday: NaiveDate| Some((monday, monday.checked_add_days(Days::new(6))?));
    let months = |year: i32, month: u32, count: u32| {
        let first = NaiveDate::from_ymd_opt(year, month, 1)?;
        let next = first.checked_add_months(Months::new(count))?;
        Some((first, next.pred_opt()?))
    };
    let month = |name: &str| Some(name.parse::<Month>().ok()?.number_from_month());
    match typed.split(' ').collect::<Vec<_>>()[..] {
        ["this", "week"] => week(today.monday().0),
        ["last", "week"] => week(today.monday().0.checked_sub_days(Days::new(7))?),
        ["this", "month"] => months(today.0.year(), today.0.month(), 1),
        ["last", "month"] => {
            let then = today.0.checked_sub_months(Months::new(1))?;
            months(then.year(), then.month(), 1)
        }
        ["past", "week"] => read_span("last 7 days", today),
        ["last" | "past", count, unit @ ("days" | "weeks")] => {
            let days = u64::from(number(count)?) * if unit == "weeks" { 7 } else { 1 };
            Some((today.0.checked_sub_days(Days::new(days.checked_sub(1)?))?, today.0))
        }
        ["last", weekday] if weekday.parse::<Weekday>().is_ok() => {
            let day = read_day(weekday, today.0.pred_opt()?)?;
            Some((day, day))
        }
        [year] if number(year).is_some() => months(four_digit_year(year)?, 1, 12),
        [name] => {
            let month = month(name)?;
            let year = today.0.year() - i32::from(month > today.0.month());
            months(year, month, 1)
        }
        [name, year] => months(four_digit_year(year)?, month(name)?, 1),
        _ => None,
    }
}

/// The value of `--at`, before it is placed on the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedTime {
    Exact(Moment),
    DayOnly(Day),
    OnTheClock { day: Option<Day>, time: NaiveTime, has_seconds: bool },
}

impl TypedTime {
    pub fn parse(typed: &str, today: Day) -> Result<TypedTime> {
        read_time(&plain(typed), today.0).ok_or_else(|| {
            unreadable(typed, "time").hint(
                "Type a time or a day as 14:05, 2:05pm, July 6, \"yesterday 14:05\" or \
                       2026-07-06T14:05:30.",
            )
        })
    }

    /// Places the time. A bare one is on the day of `before`, and is kept after it if it can be.
    pub fn following(self, before: Moment) -> Result<EntryTime> {
        match self {
            TypedTime::Exact(at) => Ok(EntryTime::timed(at)),
            TypedTime::DayOnly(day) if day == before.day() => Ok(EntryTime::untimed(before)),
            TypedTime::DayOnly(day) => start_of(day).map(EntryTime::untimed),
            TypedTime::OnTheClock { day, time, has_seconds } => {
                let [first, second] = readings(day.unwrap_or(before.day()), time)?;
                let is_past = first.is_before(before);
                let at = if is_past { second } else { first };
                // 14:05 is any time in that minute, so it may follow 14:05:30.
                let same_minute = !has_seconds && before.since(at).0 < 60;
                let floor = if same_minute { before } else { at };
                Ok(EntryTime::timed(at.no_earlier_than(floor)))
            }
        }
    }

    /// Places the time with nothing before it. A bare one is on `today`.
    pub fn opening(self, today: Day) -> Result<EntryTime> {
        match self {
            TypedTime::Exact(at) => Ok(EntryTime::timed(at)),
            TypedTime::DayOnly(day) => start_of(day).map(EntryTime::untimed),
            TypedTime::OnTheClock { day, time, .. } => {
                Ok(EntryTime::timed(readings(day.unwrap_or(today), time)?[0]))
            }
        }
    }

    /// The same, keeping the day or the time of `old` where only the other was typed.
    pub fn in_place_of(self, old: EntryTime) -> Result<EntryTime> {
        let TypedTime::DayOnly(day) = self else {
            return self.opening(old.at.day());
        };
        let [at, _] = readings(day, old.at.on_the_wall().time())?;
        Ok(EntryTime { at, ..old })
    }
}

/// The earlier and later instants that a local time can be. They differ when the clocks go back.
fn readings(day: Day, time: NaiveTime) -> Result<[Moment; 2]> {
    let found = Local.from_local_datetime(&day.0.and_time(time));
    let (Some(one), Some(other)) = (found.earliest(), found.latest()) else {
        let time = time.format("%H:%M");
        let fault = format!("There was no {time} on {day}: the clocks went forward.");
        return Err(
            Error::input(fault).hint("Type the time that the clocks showed after the change.")
        );
    };
    // chrono does not always return the two in order.
    Ok([Moment::of(&one.min(other)), Moment::of(&one.max(other))])
}

fn start_of(day: Day) -> Result<Moment> {
    // In some zones the clocks go forward at midnight.
    let one_o_clock = NaiveTime::MIN + chrono::TimeDelta::hours(1);
    Ok(readings(day, NaiveTime::MIN).or_else(|_| readings(day, one_o_clock))?[0])
}

fn plain(typed: &str) -> String {
    let straight: String = typed.chars().map(text::straighten).collect();
    text::single_spaced(&straight.to_lowercase().replace(',', " "))
}

fn unreadable(typed: &str, what: &str) -> Error {
    let typed_text = text::quoted(typed);
    match typed.trim().split_once('/') {
        Some((first, _)) if first.len() <= 2 && first.parse::<u8>().is_ok() => {
            Error::input(format!(
                "{typed_text} can be read two ways, day first or month first. Use the form \
                 2026-07-06 or July 6."
            ))
        }
        _ => Error::input(format!("{typed_text} is not a {what} that I can read.")),
    }
}

fn read_time(typed: &str, today: NaiveDate) -> Option<TypedTime> {
    if let Ok(exact) = DateTime::parse_from_rfc3339(typed) {
        return Some(TypedTime::Exact(Moment::of(&exact)));
    }
    if let Some(day) = read_day(typed, today) {
        return Some(TypedTime::DayOnly(Day(day)));
    }
    let typed = typed.replace(".m.", "m").replace(" am", "am").replace(" pm", "pm");
    let iso = || typed.split_once('t').filter(|(day, _)| day.contains('-'));
    let (day, clock) = match typed.rsplit_once(' ').or_else(iso) {
        Some((day, clock)) => (Some(Day(read_day(day, today)?)), clock),
        None => (None, typed.as_str()),
    };
    let (time, has_seconds) = read_clock(clock)?;
    Some(TypedTime::OnTheClock { day, time, has_seconds })
}

fn read_clock(typed: &str) -> Option<(NaiveTime, bool)> {
    let morning = typed.strip_suffix("am").map(|digits| (digits, Some(0)));
    let afternoon = typed.strip_suffix("pm").map(|digits| (digits, Some(12)));
    let (digits, half) = morning.or(afternoon).unwrap_or((typed, None));
    let parts: Vec<&str> = digits.split(':').collect();
    let two_digits = |part: &str| number(part).filter(|_| part.len() == 2);
    let (hour, minute, second) = match parts[..] {
        [hour] if half.is_some() => (hour, 0, 0),
        [hour, minute] => (hour, two_digits(minute)?, 0),
        [hour, minute, second] => (hour, two_digits(minute)?, two_digits(second)?),
        _ => return None,
    };
    let hour = match (number(hour)?, half) {
        (on_the_dial @ 1..=12, Some(half)) => on_the_dial % 12 + half,
        (_, Some(_)) => return None,
        // Nobody plays at 2:05 in the night. A leading zero means the 24-hour clock.
        (early @ 1..=6, None) if hour.len() == 1 => early + 12,
        (hour, None) => hour,
    };
    let time = NaiveTime::from_hms_opt(hour, minute, second)?;
    Some((time, parts.len() == 3))
}

fn read_day(typed: &str, today: NaiveDate) -> Option<NaiveDate> {
    let days_ago = |days: u32| today.checked_sub_days(Days::new(days.into()));
    let words: Vec<&str> = typed.split([' ', '-', '/']).collect();
    match words[..] {
        ["today"] => Some(today),
        ["yesterday"] => days_ago(1),
        [weekday] => days_ago(today.weekday().days_since(weekday.parse::<Weekday>().ok()?)),
        [year, month, day] if year.len() == 4 && number(year).is_some() => {
            NaiveDate::from_ymd_opt(four_digit_year(year)?, number(month)?, number(day)?)
        }
        [one, other, year] => {
            let (month, day) = month_and_day(one, other)?;
            NaiveDate::from_ymd_opt(four_digit_year(year)?, month, day)
        }
        [one, other] => {
            let (month, day) = month_and_day(one, other)?;
            // Eight years reach the last 29 February.
            (0..=8)
                .filter_map(|back| NaiveDate::from_ymd_opt(today.year() - back, month, day))
                .find(|date| *date <= today)
        }
        _ => None,
    }
}

fn month_and_day(one: &str, other: &str) -> Option<(u32, u32)> {
    let read = |month: &str, day: &str| {
        let mut endings = ["st", "nd", "rd", "th"].into_iter();
        let day = number(endings.find_map(|end| day.strip_suffix(end)).unwrap_or(day))?;
        Some((month.parse::<Month>().ok()?.number_from_month(), day))
    };
    read(one, other).or_else(|| read(other, one))
}

fn four_digit_year(digits: &str) -> Option<i32> {
    let year = digits.parse().ok()?;
    (1000..=9999).contains(&year).then_some(year)
}

fn number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|_| text::is_number(digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wednesday() -> Day {
        Day::from_iso("2026-07-08").unwrap()
    }

    #[test]
    fn a_named_day_is_the_latest_one() {
        for (typed, day) in [
            ("Today", "2026-07-08"),
            ("yesterday", "2026-07-07"),
            ("monday", "2026-07-06"),
            ("wednesday", "2026-07-08"),
            ("thu", "2026-07-02"),
            ("July 6", "2026-07-06"),
            ("9th July", "2025-07-09"),
            ("Feb 29", "2024-02-29"),
            ("July 6, 2020", "2020-07-06"),
        ] {
            let read = Day::parse(typed, wednesday()).unwrap();
            assert_eq!(read.to_string(), day, "{typed}");
        }
    }

    #[test]
    fn a_span_runs_from_its_first_day_to_its_last() {
        for (typed, first, last) in [
            ("This Week", "2026-07-06", "2026-07-12"),
            ("last week", "2026-06-29", "2026-07-05"),
            ("last friday", "2026-07-03", "2026-07-03"),
            ("last wednesday", "2026-07-01", "2026-07-01"),
            ("last 3 days", "2026-07-06", "2026-07-08"),
            ("past week", "2026-07-02", "2026-07-08"),
            ("last 2 weeks", "2026-06-25", "2026-07-08"),
            ("july", "2026-07-01", "2026-07-31"),
            ("last month", "2026-06-01", "2026-06-30"),
            ("August", "2025-08-01", "2025-08-31"),
            ("Feb 2024", "2024-02-01", "2024-02-29"),
            ("2026", "2026-01-01", "2026-12-31"),
            ("July 6", "2026-07-06", "2026-07-06"),
        ] {
            let span = Span::parse(typed, wednesday()).unwrap();
            let days = [span.first, span.last].map(|day| day.to_string());
            assert_eq!(days, [first, last], "{typed}");
        }
        assert!(Span::parse("26", wednesday()).is_err());
    }

    #[test]
    fn early_hours_are_afternoon_unless_marked() {
        for (typed, wall) in [
            ("1:00", "2026-07-08T13:00:00"),
            ("6:59", "2026-07-08T18:59:00"),
            ("7:00", "2026-07-08T07:00:00"),
            ("06:30", "2026-07-08T06:30:00"),
            ("2:05 PM", "2026-07-08T14:05:00"),
            ("12:10am", "2026-07-08T00:10:00"),
            ("yesterday 14:05", "2026-07-07T14:05:00"),
            ("2026-07-06T14:05:30", "2026-07-06T14:05:30"),
            ("2026-07-06T14:05:30+09:00", "2026-07-06T14:05:30+09:00"),
        ] {
            let time = TypedTime::parse(typed, wednesday()).unwrap();
            let time = time.opening(wednesday()).unwrap().at.rfc3339();
            assert!(time.starts_with(wall), "{typed}: {time}");
        }
    }

    #[test]
    fn unclear_and_impossible_times_are_refused() {
        for typed in "7/6 7/6/2026 25:00 13:00pm 14:5 14 2026-02-30 ".split(' ') {
            assert!(TypedTime::parse(typed, wednesday()).is_err(), "{typed}");
        }
        let refusal = Day::parse("7/6", wednesday()).unwrap_err();
        assert!(refusal.message.contains("two ways"));
    }
}
