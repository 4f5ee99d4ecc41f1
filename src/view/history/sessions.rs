//! Lists of games, day by day.

use std::cmp::Reverse;

use serde_json::Value;

use super::json;
use super::period::Period;
use crate::advice::Advice;
use crate::app::History;
use crate::clock::Day;
use crate::command_line::CommandLine;
use crate::games::{State, Status};
use crate::ids::CamperId;
use crate::message::Message;
use crate::session::Placing;
use crate::store::Listing;
use crate::text::{self, counted};
use crate::view::render::document::{Block, Document, Rows, or_blank};
use crate::view::{Csv, View};

/// A screen names this many children in one list, and counts the rest.
const NAMES_ON_A_SCREEN: usize = 8;

pub struct HistoryPage<'a> {
    pub history: History,
    pub period: Period<'a>,
    /// A screen has less room than a page.
    pub is_brief: bool,
}

#[derive(Clone, Copy)]
pub enum Names {
    All,
    TheFirstFew,
}

impl Names {
    /// "Ana 9, Ben 4", or "Ana 9, Ben 4, and 7 more children".
    fn list(self, mut items: Vec<String>) -> String {
        if matches!(self, Names::TheFirstFew) && items.len() > NAMES_ON_A_SCREEN + 1 {
            let more = items.drain(NAMES_ON_A_SCREEN..).count();
            items.push(format!("and {more} more children"));
        }
        items.join(", ")
    }
}

/// A child, or two partners who share a score.
struct Side<'a> {
    name: String,
    placing: &'a Placing,
}

impl Side<'_> {
    fn is_in(&self) -> bool {
        matches!(self.placing.state, State::In | State::Passed)
    }

    fn with_score(&self) -> String {
        match self.placing.score {
            Some(score) => text::scored(&self.name, score),
            None => self.name.clone(),
        }
    }
}

/// The best placed first. A partner who left is listed alone.
fn sides(listing: &Listing) -> Vec<Side<'_>> {
    let mut sides: Vec<Side> = Vec::new();
    for (player, placing) in listing.seats() {
        let is_a_partner = |side: &&mut Side| {
            side.placing.side == placing.side && side.placing.state == placing.state
        };
        match sides.iter_mut().find(is_a_partner) {
            Some(side) => side.name += &format!(" & {}", player.name),
            None => sides.push(Side { name: player.name.clone(), placing }),
        }
    }
    sides.sort_by_key(|side| (side.placing.place.is_none(), side.placing.place));
    sides
}

fn score_with_unit(listing: &Listing, placing: &Placing) -> Option<String> {
    let score = placing.score?;
    Some(listing.facts().map_or(score.to_string(), |facts| (facts.score_with_unit)(score)))
}

/// "Ana won", "open" or "abandoned".
pub fn result(listing: &Listing) -> String {
    let early = if listing.outcome.ended_early { " (ended early)" } else { "" };
    match (listing.outcome.status, text::listed(listing.winners(), "&")) {
        (Status::Finished, winners) if !winners.is_empty() => format!("{winners} won{early}"),
        (Status::Finished, _) if listing.has_winner() => format!("no winner{early}"),
        (status, _) => status.name().to_owned(),
    }
}

/// How a game stands that has no winner to name. A finished game of tag needs no word.
fn state_of_play(listing: &Listing) -> Option<&'static str> {
    match listing.outcome.status {
        Status::Open => Some("still open"),
        Status::Abandoned if listing.has_an_absent_child() => Some("too few played"),
        Status::Abandoned => Some("abandoned"),
        Status::Finished if listing.has_winner() && listing.winners().is_empty() => {
            Some("nobody won")
        }
        Status::Finished => None,
    }
}

/// "Ana won (total 14). Ben 12. Out: Cy."
fn in_sentences(listing: &Listing, names: Names) -> String {
    let sides = sides(listing);
    let mut sentences: Vec<String> =
        state_of_play(listing).iter().map(|state| text::capitalized(state)).collect();
    let winners: Vec<_> = sides.iter().filter(|side| side.placing.won).collect();
    let others = sides.iter().filter(|side| side.is_in() && !side.placing.won);
    let others = names.list(others.map(Side::with_score).collect());
    let has_scores = sides.iter().any(|side| side.placing.score.is_some());
    if let Some(first) = winners.first() {
        let score =
            or_blank(score_with_unit(listing, first.placing).map(|score| format!(" ({score})")));
        let sharers = text::listed(winners[1..].iter().map(|side| &side.name), "and");
        sentences.push(if sharers.is_empty() {
            format!("{} won{score}", first.name)
        } else {
            format!("{} shared the win with {sharers}{score}", first.name)
        });
    }
    if !others.is_empty() {
        sentences.push(match (has_scores, winners.is_empty()) {
            (true, true) => {
                format!("{}: {others}", listing.facts().map_or("Scores", |facts| facts.score))
            }
            (true, false) => others,
            (false, true) => format!("Played by {others}"),
            (false, false) => format!("Also played: {others}"),
        });
    }
    for (state, label) in
        [(State::Out, "Out"), (State::Left, "Left the game"), (State::Absent, "Did not play")]
    {
        let those = sides.iter().filter(|side| side.placing.state == state);
        let those = names.list(those.map(|side| side.name.clone()).collect());
        if !those.is_empty() {
            sentences.push(format!("{label}: {those}"));
        }
    }
    if listing.outcome.ended_early {
        sentences.push("Ended early".to_owned());
    }
    sentences.join(". ") + "."
}

fn first_columns<'a>(listings: impl IntoIterator<Item = &'a Listing>) -> Rows<&'a Listing> {
    let time = |listing: &Listing| or_blank(listing.start.known().map(|at| at.to_the_minute()));
    Rows::of(listings).number("#", 0, |listing| listing.id).label("Time", 1, time).label(
        "Game",
        0,
        Listing::title,
    )
}

pub fn table<'a>(
    listings: impl IntoIterator<Item = &'a Listing>,
    names: Names,
) -> Rows<&'a Listing> {
    first_columns(listings).words("Result", 0, |listing| in_sentences(listing, names))
}

pub fn with_lengths(rows: Rows<&Listing>) -> Rows<&Listing> {
    rows.number("Length", 4, |listing| {
        or_blank(listing.outcome.length.map(|length| length.rounded()))
    })
}

pub fn under_their_days(rows: Rows<&Listing>) -> Rows<&Listing> {
    let today = Day::today();
    rows.under(|listing| listing.start.at.day().with_weekday(today))
}

/// "2nd of 4", "tied 1st" or "out".
fn own_place(listing: &Listing, own: &Placing) -> String {
    if let Some(state) = state_of_play(listing) {
        return state.to_owned();
    }
    match (own.state, own.place) {
        (State::Out | State::Left, _) => own.state.name().to_owned(),
        _ if !listing.has_winner() => "played".to_owned(),
        (_, None) => "did not win".to_owned(),
        (_, Some(place)) => {
            let mut others = listing.outcome.placings.iter().filter(|other| other.side != own.side);
            let is_tied = others.any(|other| other.place == own.place);
            let place = listing.facts().map_or(place, |facts| facts.printed_place(place)).ordinal();
            if is_tied {
                format!("tied {place}")
            } else {
                let played = sides(listing).iter().filter(|side| !side.placing.is_absent()).count();
                format!("{place} of {played}")
            }
        }
    }
}

fn table_for_a_child(listings: Vec<&Listing>, child: CamperId, names: Names) -> Rows<&Listing> {
    let score = |listing: &Listing| score_with_unit(listing, listing.placing_of(child)?);
    let place = |listing: &Listing| Some(own_place(listing, listing.placing_of(child)?));
    let others = |listing: &Listing| {
        let own = listing.placing_of(child);
        let own_side = own.map(|own| own.side);
        let mut others: Vec<_> =
            listing.seats_played().filter(|(player, _)| player.camper != Some(child)).collect();
        others.sort_by_key(|(_, placing)| (Some(placing.side) != own_side, !placing.won));
        let described = others.into_iter().map(|(player, placing)| match placing.won {
            _ if Some(placing.side) == own_side => format!("{} (partner)", player.name),
            true if own.is_some_and(|own| own.won) => format!("{} (tied)", player.name),
            true => format!("{} (won)", player.name),
            false => player.name.clone(),
        });
        names.list(described.collect())
    };
    first_columns(listings)
        .label("Score", 0, |listing| or_blank(score(listing)))
        .label("Place", 0, |listing| or_blank(place(listing)))
        .words("Played with", 2, others)
}

impl HistoryPage<'_> {
    fn heading(&self) -> Document {
        let selection = self.period.0;
        let (title, covers) = match selection.children.first() {
            Some(child) => (format!("{}'s games", child.name), self.period.but_for_the_child()),
            None => ("History".to_owned(), self.period.in_words()),
        };
        let how_many = self.history.listings.len() + self.history.more;
        let won = if selection.filter.only_wins { " won" } else { "" };
        let mut document = Document::titled(title);
        document.detail(format!("{covers} · {}{won}", counted(how_many, "game")));
        document
    }

    fn table(&self) -> Rows<&Listing> {
        // Laptops in two time zones can put one day's games on both sides of another's.
        let mut listings: Vec<_> = self.history.listings.iter().collect();
        listings.sort_by_key(|listing| Reverse(listing.start.at.day()));
        let names = if self.is_brief { Names::TheFirstFew } else { Names::All };
        let rows = match self.period.0.children.first() {
            Some(child) => table_for_a_child(listings, child.id, names),
            None => table(listings, names),
        };
        under_their_days(if self.is_brief { rows } else { with_lengths(rows) })
    }
}

impl View for HistoryPage<'_> {
    fn document(&self, _: usize) -> Document {
        let History { listings, more } = &self.history;
        if listings.is_empty() && *more == 0 && !self.period.0.filter.narrows() {
            let play = CommandLine::new("play pig Ana Ben").in_shell();
            let advice =
                Message::from("No sessions yet.").and(Advice::ending("Start one with", play));
            return Document::of([Block::Title("History".to_owned()), Block::text(advice)]);
        }
        let mut document = self.heading();
        if !listings.is_empty() {
            document.table(self.table());
        } else if *more == 0 {
            document.text("No game fits what you asked for.");
        }
        if *more > 0 {
            let how = "Add --all to see every one, or add a child, a game, a cabin or a day.";
            document.text(Message::from(format!("{more} more.")).and(Message::about_typing(how)));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.history.listings, json::past_session)
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::HISTORY_COLUMNS, self.json()))
    }
}
