//! Lists of sessions.

use serde_json::Value;

use super::json;
use crate::advice::Advice;
use crate::app::History;
use crate::command_line::CommandLine;
use crate::games::Status;
use crate::message::Message;
use crate::session::{Participant, Placing};
use crate::store::Listing;
use crate::text;
use crate::view::render::document::{Block, DataTable, Document, Rows, or_blank};
use crate::view::{Csv, View};

/// The most of a line that its winners' names may take.
const WINNERS_WIDTH: usize = 18;
const WIDTH_FOR_TIMES: usize = 96;

/// History as a terminal shows it. A page has room for everything.
pub struct HistoryLines<'a>(pub &'a History);

/// "Ana won", "open" or "abandoned".
pub fn result(listing: &Listing) -> String {
    let early = if listing.outcome.ended_early { " (ended early)" } else { "" };
    match (listing.outcome.status, text::listed(listing.winners(), "&")) {
        (Status::Finished, winners) if !winners.is_empty() => format!("{winners} won{early}"),
        (Status::Finished, _) if listing.has_winner() => format!("no winner{early}"),
        (status, _) => status.name().to_owned(),
    }
}

fn with_score((player, placing): (&Participant, &Placing)) -> String {
    match placing.score {
        Some(score) => text::scored(&player.name, score),
        None => player.name.clone(),
    }
}

/// As many of the items as fit, and then how many more there are.
fn as_many_as_fit(items: &[String], room: usize) -> String {
    let first = |count: usize| {
        let mut shown = items[..count].to_vec();
        if count < items.len() {
            shown.push(format!("+{}", items.len() - count));
        }
        shown.join(", ")
    };
    let longest =
        (1..=items.len().min(room)).rev().map(first).find(|line| text::width(line) <= room);
    // A name cut short says more than a bare count.
    longest.unwrap_or_else(|| match items {
        [] => String::new(),
        [only] => text::shorten(only, room),
        [one, rest @ ..] => {
            let more = format!(" +{}", rest.len());
            text::shorten(one, room.saturating_sub(more.len())) + &more
        }
    })
}

/// The result with the winners' score, and everyone else, the best placed first.
fn result_and_rest(listing: &Listing) -> (String, Vec<String>) {
    let (winners, mut rest): (Vec<_>, Vec<_>) =
        listing.seats().partition(|(_, placing)| placing.won);
    rest.sort_by_key(|(_, placing)| (placing.place.is_none(), placing.place));
    let rest = rest.into_iter().map(with_score).collect();
    let Some((first, placing)) = winners.first() else {
        return (result(listing).replace(" (ended early)", ""), rest);
    };
    let mut names = text::joined(listing.winners(), " & ");
    if text::width(&names) > WINNERS_WIDTH {
        let more =
            if winners.len() > 1 { format!(" +{}", winners.len() - 1) } else { String::new() };
        names = text::shorten(&first.name, WINNERS_WIDTH - more.len()) + &more;
    }
    let early = if listing.outcome.ended_early { " early" } else { "" };
    let score = or_blank(placing.score.map(|score| format!(" ({score})")));
    (format!("{names} won{early}{score}"), rest)
}

/// One line for each game, which leaves out players sooner than it wraps.
fn terminal_table(listings: &[Listing], width: usize) -> DataTable {
    let time = |listing: &Listing| listing.start.known().filter(|_| width >= WIDTH_FOR_TIMES);
    let rows = || {
        Rows::of(listings)
            .number("#", 0, |listing| listing.id)
            .label("Day", 1, |listing| listing.start.at.day())
            .label("Time", 3, |listing| or_blank(time(listing).map(|at| at.to_the_minute())))
            .words("Game", 0, Listing::title)
            .words("Result", 0, |listing| result_and_rest(listing).0)
    };
    let DataTable { columns, rows: cells } = rows().table();
    let widest = |place: usize| cells.iter().map(move |row| text::width(&row[place]));
    let taken = |place: usize| 2 + widest(place).fold(columns[place].heading.len(), usize::max);
    let room = width.saturating_sub((0..columns.len()).map(taken).sum());
    let others = |listing| {
        (room >= "Others".len()).then(|| as_many_as_fit(&result_and_rest(listing).1, room))
    };
    rows().label("Others", 2, |listing| or_blank(others(listing))).table()
}

/// How many days a list of sessions covers. One day is not worth a column.
#[derive(Clone, Copy, PartialEq)]
pub enum Days {
    One,
    Several,
}

pub fn table(listings: &[Listing], days: Days) -> Rows<&Listing> {
    let with_days = days == Days::Several;
    let is_any_timed = listings.iter().any(|listing| listing.outcome.length.is_some());
    let unknown = if is_any_timed { "-" } else { "" };
    let day = |listing: &Listing| or_blank(with_days.then(|| listing.start.at.day().in_words()));
    let time = |listing: &Listing| or_blank(listing.start.known().map(|at| at.to_the_minute()));
    let players = |listing: &Listing| text::joined(listing.seats().map(with_score), ", ");
    let length = |listing: &Listing| {
        listing.outcome.length.map_or(unknown.to_owned(), |length| length.rounded())
    };
    Rows::of(listings)
        .number("#", 0, |listing| listing.id)
        .label("Day", 1, day)
        .label("Time", if with_days { 6 } else { 1 }, time)
        .words("Game", 0, Listing::title)
        .words("Players and scores", 2, players)
        .words("Result", 0, result)
        .number("Length", 4, length)
}

impl History {
    fn around(&self, table: DataTable) -> Document {
        let mut document = Document::titled("History");
        if self.listings.is_empty() && self.more == 0 {
            if self.is_filtered {
                document.text("No session passes those filters.");
            } else {
                let play = CommandLine::new("play pig Ana Ben").in_shell();
                document.text(
                    Message::from("No sessions yet.").and(Advice::ending("Start one with", play)),
                );
            }
            return document;
        }
        document.add(Block::Table(table));
        if self.more > 0 {
            let how = "Add --all to see every one, or narrow it with --since or --game.";
            document.text(
                Message::from(format!("{} more.", self.more)).and(Message::about_typing(how)),
            );
        }
        document
    }
}

impl View for HistoryLines<'_> {
    fn document(&self, width: usize) -> Document {
        self.0.around(terminal_table(&self.0.listings, width))
    }

    fn json(&self) -> Value {
        self.0.json()
    }
}

impl View for History {
    fn document(&self, _: usize) -> Document {
        self.around(table(&self.listings, Days::Several).table())
    }

    fn json(&self) -> Value {
        json::list(&self.listings, json::past_session)
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::HISTORY_COLUMNS, self.json()))
    }
}
