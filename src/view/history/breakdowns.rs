//! Statistics by cabin and by week, each with a chart.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::json;
use crate::app::{GroupStandings, Week};
use crate::clock::Day;
use crate::games;
use crate::games::picture::{Lane, Lanes, Picture, Shape, Stretch};
use crate::store::Tally;
use crate::text::{self, counted};
use crate::view::render::document::{Block, Column, DataTable, Document};
use crate::view::{Csv, View};

/// Blank where no game had a winner, so that such a column is left out.
pub fn win_rate(tally: &Tally) -> String {
    if tally.contested == 0 {
        String::new()
    } else {
        tally.win_rate().to_string()
    }
}

/// Says why a win rate is not simply wins over games, where that is so.
pub fn footnote<'a>(document: &mut Document, tallies: impl IntoIterator<Item = &'a Tally>) {
    if tallies
        .into_iter()
        .any(|tally| tally.played > tally.contested)
    {
        let games = games::ALL.iter().filter(|facts| !facts.has_winner);
        let games = text::listed(games.map(|facts| facts.title), "or");
        document.add(Block::Detail(format!(
            "Nobody wins {games}, so it counts as played but not in a win rate."
        )));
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
    let length = bars
        .iter()
        .map(|bar| bar.all)
        .max()
        .unwrap_or_default()
        .max(1);
    let column = bars
        .iter()
        .map(|bar| text::width(&bar.name))
        .max()
        .unwrap_or_default()
        .min(width / 2);
    let track = width.saturating_sub(column + 2).min(40);
    let cells = |count: u32| (count as usize * track).div_ceil(length as usize);
    let line = |bar: &Bar| {
        let (marked, all) = (cells(bar.marked), cells(bar.all));
        format!(
            "{} {}{}",
            text::pad(&bar.name, column),
            "█".repeat(marked),
            "░".repeat(all - marked)
        )
    };
    let mut lines: Vec<String> = bars.iter().map(line).collect();
    lines.extend(text::wrap(caption, width, "", ""));
    let lane = |bar: Bar| {
        let stretch = |(from, to, solid)| Stretch {
            from,
            to,
            text: String::new(),
            solid,
        };
        let parts = [(0, bar.marked, true), (bar.marked, bar.all, false)];
        Lane {
            name: bar.name,
            note: bar.note,
            stretches: parts
                .into_iter()
                .filter(|(from, to, _)| from < to)
                .map(stretch)
                .collect(),
        }
    };
    let lanes = Lanes {
        length,
        line_at: None,
        lanes: bars.into_iter().map(lane).collect(),
    };
    Block::Board(
        lines,
        Some(Picture {
            caption: caption.to_owned(),
            shape: Shape::Lanes(lanes),
        }),
    )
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

fn tally_cells(tally: &Tally) -> [String; 3] {
    [
        tally.played.to_string(),
        tally.won.to_string(),
        win_rate(tally),
    ]
}

fn tally_columns() -> [Column; 3] {
    [
        Column::number("Played", 0),
        Column::number("Won", 0),
        Column::number("Win rate", 1),
    ]
}

/// One camper's weeks. A chart of one would say nothing.
pub fn campers_weeks(weeks: &BTreeMap<Day, Tally>, width: usize) -> Vec<Block> {
    let columns = [Column::label("Week of", 0)]
        .into_iter()
        .chain(tally_columns());
    let rows = weeks.iter().map(|(monday, tally)| {
        [monday.in_words()]
            .into_iter()
            .chain(tally_cells(tally))
            .collect()
    });
    let mut blocks = vec![Block::Table(DataTable::new(columns.collect(), rows))];
    if weeks.len() > 1 {
        let bars = weeks
            .iter()
            .map(|(monday, tally)| wins_bar(monday.in_words(), tally));
        blocks.push(chart(WINS_CAPTION, bars.collect(), width));
    }
    blocks
}

impl View for GroupStandings {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled("Cabin standings");
        if self.groups.is_empty() {
            document.text("Nobody in a group has finished a game. `players move Ana Ben --group Otters` puts children in one.");
            return document;
        }
        document.add(Block::Detail(
            "Each game counts for the group that the child was in on the day.".to_owned(),
        ));
        let bars = self
            .groups
            .iter()
            .map(|row| wins_bar(row.group.clone(), &row.tally));
        document.add(chart(WINS_CAPTION, bars.collect(), width));
        let columns = [Column::words("Group", 0), Column::number("Campers", 2)]
            .into_iter()
            .chain(tally_columns());
        let rows = self.groups.iter().map(|row| {
            [row.group.clone(), row.campers.to_string()]
                .into_iter()
                .chain(tally_cells(&row.tally))
                .collect()
        });
        document.add(Block::Table(DataTable::new(columns.collect(), rows)));
        footnote(&mut document, self.groups.iter().map(|row| &row.tally));
        if self.ungrouped > 0 {
            document.add(Block::Detail(format!(
                "Left out: {} taken by children with no group.",
                counted(self.ungrouped, "seat")
            )));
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
        document.add(chart(
            "The games finished in each week, from its Monday.",
            self.iter().map(bar).collect(),
            width,
        ));
        let columns = vec![
            Column::label("Week of", 0),
            Column::number("Games", 0),
            Column::number("Campers", 0),
        ];
        let rows = self.iter().map(|week| {
            vec![
                week.monday.in_words(),
                week.sessions.to_string(),
                week.campers.to_string(),
            ]
        });
        document.add(Block::Table(DataTable::new(columns, rows)));
        document
    }

    fn json(&self) -> Value {
        json::list(
            self,
            |week| json!({ "week": week.monday, "sessions": week.sessions, "campers": week.campers }),
        )
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::WEEK_COLUMNS, self.json()))
    }
}
