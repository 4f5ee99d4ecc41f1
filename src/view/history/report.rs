//! A day or a week of games, for the counselor.

use serde_json::{Value, json};

use super::{json, sessions, stats};
use crate::app::{Report, Totals, TypedFilter};
use crate::games::{self, Emblem, Status};
use crate::message::Message;
use crate::text::{self, counted};
use crate::view::View;
use crate::view::render::document::{Block, Card, Document};

pub struct DayReport<'a> {
    pub report: Report,
    pub period: Period<'a>,
}

/// What a report covers.
pub struct Period<'a>(pub &'a TypedFilter);

impl Period<'_> {
    fn days(&self) -> String {
        match (self.0.since, self.0.until) {
            (Some(since), Some(until)) => since.in_words_until(until),
            (Some(since), None) => format!("Since {}", since.in_words()),
            (None, Some(until)) => format!("Up to {}", until.in_words()),
            (None, None) => "All summer".to_owned(),
        }
    }

    pub fn in_words(&self) -> String {
        let mut parts = vec![self.days()];
        parts.extend(self.0.game.map(|facts| facts.title.to_owned()));
        parts.extend(self.0.group.iter().chain(&self.0.player).cloned());
        parts.join(" · ")
    }
}

/// Says that a period had nothing in it, and how to ask for another.
pub fn nothing_then(sentence: &str) -> Message {
    Message::from(sentence)
        .and(Message::about_typing("For other days, add --on, --since or --all."))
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
        let filter = self.period.0;
        let is_one_day = filter.since.is_some() && filter.since == filter.until;
        let days = if is_one_day { sessions::Days::One } else { sessions::Days::Several };
        document.table_section("Sessions", sessions::table(listings, days));
        let played = standings.iter().filter(|standing| standing.tally.played > 0);
        document.table_section("Campers", stats::table(played));
        document.add(Block::Gap);
        stats::left_out(&mut document, standings);
        let open = self.report.with_status(Status::Open);
        let open = open.map(|listing| format!("session {} ({})", listing.id, listing.title()));
        document.fact("Left open", text::listed(open, "and"));
        document.fact("Skills practised", text::listed(self.skills(), "and"));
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
            "since": self.period.0.since,
            "until": self.period.0.until,
            "totals": json::joined(json::totals(&report.totals(None)), totals),
            "sessions": json::list(&report.listings, json::past_session),
            "campers": json::list(standings, json::standing),
            "not_played": stats::not_played(standings),
            "not_won": stats::not_won(standings),
            "open": json::list(report.with_status(Status::Open), |listing| json!(listing.id)),
            "skills": self.skills(),
        })
    }
}
