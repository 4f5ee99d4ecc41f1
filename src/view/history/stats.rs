//! The table of campers, and one camper's record.

use serde_json::{Value, json};

use super::breakdowns::{self, footnote, win_rate};
use super::json;
use crate::advice::Advice;
use crate::app::{GameRecord, Profile, Standing};
use crate::clock::Day;
use crate::command_line::CommandLine;
use crate::message::Message;
use crate::store::Tally;
use crate::text::{self, counted};
use crate::view::render::document::{Block, Document, Rows, or_blank};
use crate::view::{Csv, View};

fn names_of(standings: &[Standing], fits: fn(&Tally) -> bool) -> Vec<&str> {
    let fitting = standings.iter().filter(|standing| fits(&standing.tally));
    fitting.map(|standing| standing.camper.name.as_str()).collect()
}

pub fn not_played(standings: &[Standing]) -> Vec<&str> {
    names_of(standings, |tally| tally.played == 0)
}

pub fn not_won(standings: &[Standing]) -> Vec<&str> {
    names_of(standings, |tally| tally.played > 0 && tally.won == 0)
}

pub fn table<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> Rows<&'a Standing> {
    let rows = Rows::of(standings)
        .number("#", 0, |row| or_blank(row.rank))
        .words("Camper", 0, |row| &row.camper.name)
        .words("Group", 5, |row| or_blank(row.camper.group.as_ref()));
    let last = |row: &Standing| or_blank(row.tally.last_played.map(Day::in_words));
    breakdowns::with_tally(rows, |row| &row.tally).label("Last played", 4, last)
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
            let play = CommandLine::new("play pig Ana Ben").in_shell();
            document.text(
                Message::from("There are no campers yet.")
                    .and(Advice::ending("Start a game with", play)),
            );
        } else {
            document.table(table(self));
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

fn games_table(profile: &Profile) -> Rows<&GameRecord> {
    let won = |game: &GameRecord| game.facts.has_winner.then(|| game.tally.won.to_string());
    Rows::of(&profile.games)
        .words("Game", 0, |game| game.facts.title)
        .number("Played", 0, |game| game.tally.played)
        .number("Won", 0, |game| won(game).unwrap_or("-".to_owned()))
        .number("Win rate", 4, |game| win_rate(&game.tally))
}

fn personal_bests(record: &GameRecord) -> Option<Block> {
    let bests = record.bests.iter();
    let bests = text::joined(bests.map(|(best, figure)| format!("{}: {figure}.", best.label)), " ");
    (!bests.is_empty()).then(|| Block::item(format!("{} ·", record.facts.title), bests))
}

impl View for Profile {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled(&self.camper.name);
        if let Some(group) = &self.camper.group {
            document.detail(group.clone());
        }
        let Some(last) = self.tally.last_played else {
            document.text("No finished games yet.");
            return document;
        };
        let games = counted(self.tally.played, "game");
        let won = self.tally.won;
        let last = last.in_words();
        let now = self.current_streak;
        let best = self.longest_streak;
        document.text(format!("Played {games} and won {won}. Last played on {last}."));
        document.text(format!("Winning streak: {now} now, {best} at best."));
        document.table(games_table(self));
        footnote(&mut document, [&self.tally]);
        let weeks = breakdowns::campers_weeks(&self.weeks, width);
        document.section("Week by week", weeks);
        document.section("Personal bests", self.games.iter().flat_map(personal_bests));
        let rivals = Rows::of(&self.opponents)
            .words("Opponent", 0, |rival| &rival.name)
            .number("Games", 0, |rival| rival.played)
            .number("Won", 0, |rival| rival.won)
            .number("Lost", 0, |rival| rival.lost)
            .number("Shared", 1, |rival| rival.shared);
        document.table_section("Head to head", rivals);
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
