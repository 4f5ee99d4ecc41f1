//! Statistics by cabin, and by week or day, each with a chart.

use serde_json::{Value, json};

use super::bars::{self, Bar};
use super::json;
use super::period::Period;
use super::stats::{win_rate_footnote, with_tally};
use crate::advice::Advice;
use crate::app::{GroupStandings, Interval, IntervalTotals};
use crate::clock::Day;
use crate::message::Message;
use crate::text::counted;
use crate::view::render::document::{Document, Rows};
use crate::view::{Csv, View};

pub struct CabinsPage<'a> {
    pub standings: GroupStandings,
    pub period: Period<'a>,
}

pub struct IntervalsPage<'a> {
    pub totals: Vec<IntervalTotals>,
    pub interval: Interval,
    pub period: Period<'a>,
}

impl View for CabinsPage<'_> {
    fn document(&self, width: usize) -> Document {
        let GroupStandings { groups, ungrouped } = &self.standings;
        let mut document = self.period.heading("Cabin standings");
        if groups.is_empty() {
            let advice =
                Advice::described("players move Ana Ben --group Otters", "puts children in one");
            document.text(Message::from("Nobody in a group has finished a game.").and(advice));
            return document;
        }
        let bars = groups.iter().map(|row| Bar::of_wins(row.group.clone(), &row.tally));
        document.add(bars::chart(bars.collect(), width));
        let rows =
            Rows::of(groups)
                .words("Group", 0, |row| &row.group)
                .number("Campers", 2, |row| row.campers);
        document.table(with_tally(rows, |row| &row.tally));
        document.detail(
            "The group with the most wins is first. A game counts once for each child who played it, \
             under the group that the child was in on the day.",
        );
        win_rate_footnote(&mut document, groups.iter().map(|row| &row.tally));
        if *ungrouped > 0 {
            let seats = counted(ungrouped, "seat");
            document.detail(format!("Left out: {seats} taken by children with no group."));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.standings.groups, |row| {
            let group = json!({ "group": row.group, "campers": row.campers });
            json::joined(group, json::wins(&row.tally))
        })
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::GROUP_COLUMNS, self.json()))
    }
}

impl IntervalsPage<'_> {
    /// The JSON key and the CSV column for the day on which each one begins.
    fn key(&self) -> &'static str {
        match self.interval {
            Interval::Day => "day",
            Interval::Week => "week",
        }
    }
}

impl View for IntervalsPage<'_> {
    fn document(&self, width: usize) -> Document {
        let (title, heading, name): (_, _, fn(Day, Day) -> String) = match self.interval {
            Interval::Day => ("Day by day", "Day", Day::with_weekday),
            Interval::Week => ("Week by week", "Week of", Day::briefly),
        };
        let mut document = self.period.heading(title);
        if self.totals.is_empty() {
            document.text("No game was finished then.");
            return document;
        }
        let today = Day::today();
        let is_one_child = !self.period.0.children.is_empty();
        let bar = |row: &IntervalTotals| {
            let name = name(row.first_day, today);
            if is_one_child {
                Bar::of_wins(name, &row.tally)
            } else {
                Bar::of_games(name, u32::try_from(row.sessions).unwrap_or(u32::MAX))
            }
        };
        document.add(bars::chart(self.totals.iter().map(bar).collect(), width));
        let rows = Rows::of(&self.totals).label(heading, 0, |row| name(row.first_day, today));
        if is_one_child {
            document.table(with_tally(rows, |row| &row.tally));
            win_rate_footnote(&mut document, self.totals.iter().map(|row| &row.tally));
        } else {
            let rows = rows.number("Games", 0, |row| row.sessions);
            document.table(rows.number("Campers", 0, |row| row.campers));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(
            &self.totals,
            |row| json!({ self.key(): row.first_day, "sessions": row.sessions, "campers": row.campers }),
        )
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(&format!("{},sessions,campers", self.key()), self.json()))
    }
}
