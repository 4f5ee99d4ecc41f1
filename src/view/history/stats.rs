//! The table of campers, and one camper's record.

use serde_json::{Value, json};

use super::breakdowns::{self, footnote, win_rate};
use super::json;
use crate::app::{GameRecord, Profile, Standing};
use crate::clock::Day;
use crate::text::{self, counted};
use crate::view::render::document::{Block, Column, DataTable, Document};
use crate::view::{Csv, View};

pub fn not_played(standings: &[Standing]) -> Vec<&str> {
    standings
        .iter()
        .filter(|standing| standing.tally.played == 0)
        .map(|standing| standing.camper.name.as_str())
        .collect()
}

pub fn not_won(standings: &[Standing]) -> Vec<&str> {
    let winless = standings
        .iter()
        .filter(|standing| standing.tally.played > 0 && standing.tally.won == 0);
    winless
        .map(|standing| standing.camper.name.as_str())
        .collect()
}

pub fn table<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> DataTable {
    let columns = vec![
        Column::number("#", 0),
        Column::words("Camper", 0),
        Column::words("Group", 5),
        Column::number("Played", 0),
        Column::number("Won", 0),
        Column::number("Win rate", 1),
        Column::label("Last played", 4),
    ];
    let row = |Standing {
                   camper,
                   tally,
                   rank,
               }: &Standing| {
        vec![
            rank.map(|rank| rank.to_string()).unwrap_or_default(),
            camper.name.clone(),
            camper.group.clone().unwrap_or_default(),
            tally.played.to_string(),
            tally.won.to_string(),
            win_rate(tally),
            tally.last_played.map(Day::in_words).unwrap_or_default(),
        ]
    };
    DataTable::new(columns, standings.into_iter().map(row))
}

/// Those who could do with a game, or a win.
pub fn left_out(document: &mut Document, standings: &[Standing]) {
    footnote(document, standings.iter().map(|standing| &standing.tally));
    document.fact("Not won yet", text::listed(not_won(standings), "and"));
    document.fact("Not played", text::listed(not_played(standings), "and"));
}

impl View for Vec<Standing> {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled("Campers' finished games");
        if self.is_empty() {
            document
                .text("There are no campers yet. Start a game with `scorepad play pig Ana Ben`.");
        } else {
            document.add(Block::Table(table(self)));
            left_out(&mut document, self);
        }
        document
    }

    fn json(&self) -> Value {
        json::list(self, json::standing)
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::STATS_COLUMNS, self.json()))
    }
}

/// Games by kind.
fn games_table(profile: &Profile) -> Block {
    let columns = vec![
        Column::words("Game", 0),
        Column::number("Played", 0),
        Column::number("Won", 0),
        Column::number("Win rate", 4),
    ];
    let row = |GameRecord { facts, tally, .. }: &GameRecord| {
        let won = if facts.has_winner {
            tally.won.to_string()
        } else {
            "-".to_owned()
        };
        vec![
            facts.title.to_owned(),
            tally.played.to_string(),
            won,
            win_rate(tally),
        ]
    };
    Block::Table(DataTable::new(columns, profile.games.iter().map(row)))
}

pub fn personal_bests(profile: &Profile) -> impl Iterator<Item = Block> {
    profile
        .games
        .iter()
        .filter(|record| !record.bests.is_empty())
        .map(|record| {
            let bests = record
                .bests
                .iter()
                .map(|(best, value)| format!("{}: {value}.", best.label));
            Block::Item(
                format!("{} ·", record.facts.title),
                text::joined(bests, " "),
            )
        })
}

impl View for Profile {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled(&self.camper.name);
        if let Some(group) = &self.camper.group {
            document.add(Block::Detail(group.clone()));
        }
        let Some(last) = self.tally.last_played else {
            document.text("No finished games yet.");
            return document;
        };
        document.text(format!(
            "Played {} and won {}. Last played on {}.",
            counted(self.tally.played, "game"),
            self.tally.won,
            last.in_words()
        ));
        document.text(format!(
            "Winning streak: {} now, {} at best.",
            self.current_streak, self.longest_streak
        ));
        document.add(games_table(self));
        footnote(&mut document, [&self.tally]);
        document.section(
            "Week by week",
            breakdowns::campers_weeks(&self.weeks, width),
        );
        document.section("Personal bests", personal_bests(self));
        let columns = vec![
            Column::words("Opponent", 0),
            Column::number("Games", 0),
            Column::number("Won", 0),
            Column::number("Lost", 0),
            Column::number("Shared", 1),
        ];
        let rows = self.opponents.iter().map(|rival| {
            [rival.name.clone()]
                .into_iter()
                .chain(
                    [rival.played, rival.won, rival.lost, rival.shared]
                        .map(|count| count.to_string()),
                )
                .collect()
        });
        document.table_section("Head to head", DataTable::new(columns, rows));
        document
    }

    fn json(&self) -> Value {
        json::profile(self)
    }

    fn csv(&self) -> Option<Csv> {
        let rows = json::list(&self.games, |record| {
            let whose = json!({ "name": self.camper.name, "game": record.facts.id });
            json::with_tally(whose, &record.tally)
        });
        Some(Csv::of(json::PROFILE_COLUMNS, rows))
    }
}
