//! Statistics by cabin and by week, each with a chart.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::json;
use crate::advice::Advice;
use crate::app::{GroupStanding, GroupStandings, Week};
use crate::clock::Day;
use crate::games;
use crate::games::picture::{Lane, Lanes, Picture, Shape, Stretch};
use crate::message::Message;
use crate::store::Tally;
use crate::text::{self, counted};
use crate::view::render::document::{Block, Document, Rows};
use crate::view::{Csv, View};

/// Blank where no game had a winner, so that such a column is left out.
pub fn win_rate(tally: &Tally) -> String {
    if tally.contested == 0 { String::new() } else { tally.win_rate().to_string() }
}

/// Says why a win rate is not simply wins over games, where that is so.
pub fn footnote<'a>(document: &mut Document, tallies: impl IntoIterator<Item = &'a Tally>) {
    if tallies.into_iter().any(|tally| tally.played > tally.contested) {
        let games = games::ALL.iter().filter(|facts| !facts.has_winner);
        let games = text::listed(games.map(|facts| facts.title), "or");
        document
            .detail(format!("Nobody wins {games}, so it counts as played but not in a win rate."));
    }
}

/// A bar of a chart: so many in all, of which some are marked.
struct Bar {
    name: String,
    note: String,
    marked: u32,
    all: u32,
}

fn chart(caption: &str, bars: Vec<Bar>, width: usize) -> Block {
    let length = bars.iter().map(|bar| bar.all).fold(1, u32::max);
    let widest = bars.iter().map(|bar| text::width(&bar.name)).max();
    let column = widest.unwrap_or_default().min(width / 2);
    let track = width.saturating_sub(column + 2).min(40);
    let cells = |count: u32| (count as usize * track).div_ceil(length as usize);
    let line = |bar: &Bar| {
        let marked = cells(bar.marked);
        let all = cells(bar.all);
        text::pad(&bar.name, column) + " " + &"█".repeat(marked) + &"░".repeat(all - marked)
    };
    let mut lines: Vec<String> = bars.iter().map(line).collect();
    lines.extend(text::wrap(caption, width, "", ""));
    let lane = |bar: Bar| {
        let stretch = |(from, to, solid)| Stretch { from, to, text: String::new(), solid };
        let parts = [(0, bar.marked, true), (bar.marked, bar.all, false)].into_iter();
        Lane {
            name: bar.name,
            note: bar.note,
            stretches: parts.filter(|part| part.0 < part.1).map(stretch).collect(),
        }
    };
    let lanes = Lanes { length, line_at: None, lanes: bars.into_iter().map(lane).collect() };
    let caption = caption.to_owned();
    let shape = Shape::Lanes(lanes);
    Block::Board(lines, Some(Picture { caption, shape }))
}

const WINS_CAPTION: &str = "Each bar is the games played, and its solid part those won.";

fn wins_bar(name: String, tally: &Tally) -> Bar {
    Bar {
        name,
        note: format!("played {}, won {}", tally.played, tally.won),
        marked: tally.won,
        all: tally.played,
    }
}

pub fn with_tally<'a, T: Copy>(rows: Rows<T>, tally: impl Fn(T) -> &'a Tally) -> Rows<T> {
    rows.number("Played", 0, |row| tally(row).played).number("Won", 0, |row| tally(row).won).number(
        "Win rate",
        1,
        |row| win_rate(tally(row)),
    )
}

/// One camper's weeks. A chart of one would say nothing.
pub fn campers_weeks(weeks: &BTreeMap<Day, Tally>, width: usize) -> Vec<Block> {
    let rows = Rows::of(weeks).label("Week of", 0, |(monday, _)| monday.in_words());
    let mut blocks = vec![Block::Table(with_tally(rows, |(_, tally)| tally).table())];
    if weeks.len() > 1 {
        let bars = weeks.iter().map(|(day, tally)| wins_bar(day.in_words(), tally));
        blocks.push(chart(WINS_CAPTION, bars.collect(), width));
    }
    blocks
}

impl View for GroupStandings {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled("Cabin standings");
        if self.groups.is_empty() {
            let advice =
                Advice::described("players move Ana Ben --group Otters", "puts children in one");
            document.text(Message::from("Nobody in a group has finished a game.").and(advice));
            return document;
        }
        document.detail("Each game counts for the group that the child was in on the day.");
        let bar = |row: &GroupStanding| wins_bar(row.group.clone(), &row.tally);
        let bars = self.groups.iter().map(bar).collect();
        document.add(chart(WINS_CAPTION, bars, width));
        let rows = Rows::of(&self.groups).words("Group", 0, |row| &row.group);
        let rows = rows.number("Campers", 2, |row| row.campers);
        document.table(with_tally(rows, |row| &row.tally));
        footnote(&mut document, self.groups.iter().map(|row| &row.tally));
        if self.ungrouped > 0 {
            let seats = counted(self.ungrouped, "seat");
            document.detail(format!("Left out: {seats} taken by children with no group."));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.groups, |row| {
            let group = json!({ "group": row.group, "campers": row.campers });
            json::joined(group, json::wins(&row.tally))
        })
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::GROUP_COLUMNS, self.json()))
    }
}

impl View for Vec<Week> {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled("Week by week");
        if self.is_empty() {
            document.text("No game was finished then.");
            return document;
        }
        let bar = |week: &Week| {
            let games = u32::try_from(week.sessions).unwrap_or(u32::MAX);
            Bar {
                name: week.monday.in_words(),
                note: counted(games, "game"),
                marked: games,
                all: games,
            }
        };
        let caption = "The games finished in each week, from its Monday.";
        document.add(chart(caption, self.iter().map(bar).collect(), width));
        let rows = Rows::of(self)
            .label("Week of", 0, |week| week.monday.in_words())
            .number("Games", 0, |week| week.sessions)
            .number("Campers", 0, |week| week.campers);
        document.table(rows);
        document
    }

    fn json(&self) -> Value {
        json::list(self, |week| {
            json!({
                "week": week.monday,
                "sessions": week.sessions,
                "campers": week.campers,
            })
        })
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::WEEK_COLUMNS, self.json()))
    }
}
