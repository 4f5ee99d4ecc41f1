//! A day or a week of games, for the counselor.

use serde_json::{Value, json};

use super::period::{Period, nothing_then};
use super::{json, sessions, stats};
use crate::app::{Report, Totals};
use crate::games::{self, Emblem, Status};
use crate::text::{self, counted};
use crate::view::View;
use crate::view::render::document::{Block, Card, Document};

pub struct DayReport<'a> {
    pub report: Report,
    pub period: Period<'a>,
}

impl DayReport<'_> {
    fn campers_who_played(&self) -> usize {
        let standings = self.report.standings.iter();
        standings.filter(|standing| standing.tally.played > 0).count()
    }

    fn skills(&self) -> Vec<&'static str> {
        games::skills(self.report.games_played().iter().map(|played| played.0))
    }

    fn headline(&self) -> String {
        let games = counted(self.report.totals(None).sessions, "game");
        let campers = counted(self.campers_who_played(), "camper");
        format!("{games} finished, with {campers}.")
    }

    fn time_played(&self) -> Option<String> {
        let totals = self.report.totals(None);
        let minutes = counted(totals.minutes()?, "minute");
        let untimed = counted(totals.untimed, "game");
        Some(match totals.untimed {
            0 => format!("{minutes} of play."),
            _ => format!("{minutes} of play, not counting {untimed} that nobody timed."),
        })
    }

    fn by_game(&self) -> Vec<Card> {
        let card = |(facts, totals): (_, Totals)| {
            let mut card = Card::of_game(facts, totals.sessions);
            if totals.untimed == 0 {
                card.words += &format!(", {}", totals.length.rounded());
            }
            card
        };
        self.report.games_played().into_iter().map(card).collect()
    }
}

impl View for DayReport<'_> {
    fn document(&self, _: usize) -> Document {
        let listings = &self.report.listings;
        let standings = &self.report.standings;
        let mut document = Document::headed(&Emblem::CAMP, "Camp games", &self.period.in_words());
        document.add(Block::Gap);
        if listings.is_empty() {
            document.text(nothing_then("No games were played."));
        } else if self.report.totals(None).sessions == 0 {
            document.add(Block::strong("No game has been finished yet.".to_owned()));
        } else {
            document.add(Block::strong(self.headline()));
            if let Some(time) = self.time_played() {
                document.text(time);
            }
            document.add(Block::Gap);
            document.add(Block::Tiles(self.by_game()));
        }
        let filter = &self.period.0.filter;
        let is_one_day = filter.since.is_some() && filter.since == filter.until;
        let games = sessions::with_lengths(sessions::table(listings, sessions::Names::All));
        let games = if is_one_day { games } else { sessions::under_their_days(games) };
        document.table_section("Games", games);
        document.table_section("Campers", stats::table(standings, self.period.game()));
        document.add(Block::Gap);
        stats::remarks(&mut document, standings, self.period);
        let open = self.report.with_status(Status::Open);
        let open = open.map(|listing| format!("session {} ({})", listing.id, listing.title()));
        document.fact("Left open", text::listed(open, "and"));
        document.fact("Skills practiced", text::listed(self.skills(), "and"));
        document
    }

    fn json(&self) -> Value {
        let report = &self.report;
        let standings = &self.report.standings;
        let by_game = report.games_played().into_iter();
        let totals = json!({
            "campers": self.campers_who_played(),
            "by_game": by_game.map(|(game, sum)| (game.id, json::totals(&sum))).collect::<Value>(),
        });
        json!({
            "since": self.period.0.filter.since,
            "until": self.period.0.filter.until,
            "totals": json::joined(json::totals(&report.totals(None)), totals),
            "sessions": json::list(&report.listings, json::past_session),
            "campers": json::standings(standings, self.period.game()),
            "not_played": stats::not_played(standings),
            "not_won": stats::not_won(standings),
            "open": json::list(report.with_status(Status::Open), |listing| json!(listing.id)),
            "skills": self.skills(),
        })
    }
}
