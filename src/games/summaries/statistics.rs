//! A game's own figures, such as Pig's busts. They add up over one game or over a whole summer.

use crate::clock::Seconds;

/// One column of figures. It is worked out from a game's counts, which are stored by key.
#[derive(Debug)]
pub struct Statistic {
    pub key: &'static str,
    pub label: &'static str,
    measure: Measure,
    /// Whether it goes on a page, which children and parents will read.
    pub is_printed: bool,
}

/// How the counts of several games make one figure.
#[derive(Clone, Copy, Debug)]
enum Measure {
    Total,
    Highest,
    TotalTime,
    /// The total of one count, as a percentage of the total of another.
    Share {
        part: &'static str,
        whole: &'static str,
    },
}

impl Statistic {
    pub const fn total(key: &'static str, label: &'static str) -> Statistic {
        Statistic { key, label, measure: Measure::Total, is_printed: true }
    }

    pub const fn highest(key: &'static str, label: &'static str) -> Statistic {
        Statistic { measure: Measure::Highest, ..Statistic::total(key, label) }
    }

    pub const fn time(key: &'static str, label: &'static str) -> Statistic {
        Statistic { measure: Measure::TotalTime, ..Statistic::total(key, label) }
    }

    pub const fn share(
        key: &'static str,
        label: &'static str,
        part: &'static str,
        whole: &'static str,
    ) -> Statistic {
        Statistic { measure: Measure::Share { part, whole }, ..Statistic::total(key, label) }
    }

    pub const fn not_printed(self) -> Statistic {
        Statistic { is_printed: false, ..self }
    }

    pub fn is_a_time(&self) -> bool {
        matches!(self.measure, Measure::TotalTime)
    }

    /// The figure for one child's counts. It is unknown if no game had the count.
    pub fn of(&self, counts: &Counts) -> Figure {
        let total = |key| counts.get(key).map(|count| count.total);
        let value = match self.measure {
            Measure::Total => total(self.key).map(Value::Count),
            Measure::Highest => counts.get(self.key).map(|count| Value::Count(count.highest)),
            Measure::TotalTime => total(self.key).map(|seconds| Value::Time(Seconds(seconds))),
            Measure::Share { part, whole } => {
                total(part).zip(total(whole)).map(|(part, whole)| Value::share(part, whole))
            }
        };
        Figure::new(self.key, self.label, value.unwrap_or(Value::Unknown))
    }

    /// In how many of a child's games the figure was known.
    pub fn games_counted(&self, counts: &Counts) -> u32 {
        let key = match self.measure {
            Measure::Share { whole, .. } => whole,
            _ => self.key,
        };
        counts.get(key).map_or(0, |count| count.games)
    }
}

/// What one child did in any number of games of one kind.
#[derive(Clone, Debug, Default)]
pub struct Counts(Vec<Count>);

#[derive(Clone, Debug)]
struct Count {
    key: String,
    total: u32,
    highest: u32,
    games: u32,
}

impl Counts {
    pub fn add_game<'a>(&mut self, counts: impl IntoIterator<Item = (&'a str, u32)>) {
        for (key, number) in counts {
            match self.0.iter_mut().find(|count| count.key == key) {
                Some(count) => {
                    count.total = count.total.saturating_add(number);
                    count.highest = count.highest.max(number);
                    count.games += 1;
                }
                None => self.0.push(Count {
                    key: key.to_owned(),
                    total: number,
                    highest: number,
                    games: 1,
                }),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn get(&self, key: &str) -> Option<&Count> {
        self.0.iter().find(|count| count.key == key)
    }
}

/// A personal best that the statistics keep.
#[derive(Debug)]
pub struct Best {
    pub key: &'static str,
    pub label: &'static str,
    /// To follow "set a camp record by", with `{}` for the figure.
    pub deed: &'static str,
    pub fewest: bool,
    pub is_in_seconds: bool,
    /// A figure that every winner reaches makes no camp record.
    pub makes_a_record: bool,
    /// A figure above this is a slip, and no camp record.
    pub most_believed: u32,
}

impl Best {
    pub const fn most(key: &'static str, label: &'static str, deed: &'static str) -> Best {
        Best {
            key,
            label,
            deed,
            fewest: false,
            is_in_seconds: false,
            makes_a_record: true,
            most_believed: u32::MAX,
        }
    }

    /// "banking 46 points in one turn".
    pub fn in_words(&self, figure: u32) -> String {
        let figure = if self.is_in_seconds { Seconds(figure).spoken() } else { figure.to_string() };
        self.deed.replace("{}", &figure)
    }

    /// A figure of this kind, as it is shown.
    pub fn value(&self, figure: u32) -> Value {
        if self.is_in_seconds { Value::Time(Seconds(figure)) } else { Value::Count(figure) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub key: &'static str,
    pub label: &'static str,
    pub value: Value,
}

impl Figure {
    pub fn new(key: &'static str, label: &'static str, value: Value) -> Figure {
        Figure { key, label, value }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Count(u32),
    Percent(u32),
    Time(Seconds),
    /// It depends on an untimed entry, or on moves that nobody typed.
    Unknown,
    /// There is nothing to count yet.
    Blank,
}

impl Value {
    pub fn share(part: u32, whole: u32) -> Value {
        percent(part, whole).map_or(Value::Blank, Value::Percent)
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Value::Count(number) | Value::Percent(number) | Value::Time(Seconds(number)) => {
                Some(number)
            }
            Value::Unknown | Value::Blank => None,
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Value::Count(count) => write!(formatter, "{count}"),
            Value::Percent(percent) => write!(formatter, "{percent}%"),
            Value::Time(seconds) => formatter.write_str(&seconds.stopwatch()),
            Value::Unknown => formatter.write_str("unknown"),
            Value::Blank => formatter.write_str("-"),
        }
    }
}

/// To the nearest whole number.
pub fn percent(part: u32, whole: u32) -> Option<u32> {
    let rounded = (200 * u64::from(part) + u64::from(whole)).checked_div(2 * u64::from(whole))?;
    rounded.try_into().ok()
}
