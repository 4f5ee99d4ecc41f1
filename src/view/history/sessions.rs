//! Lists of sessions.

use serde_json::Value;

use super::json;
use crate::app::History;
use crate::games::Status;
use crate::session::{Participant, Placing};
use crate::store::Listing;
use crate::text;
use crate::view::render::document::{Block, Column, DataTable, Document};
use crate::view::{Csv, View};

/// The most of a line that its winners' names may take.
const WINNERS_WIDTH: usize = 18;
const WIDTH_FOR_TIMES: usize = 96;

/// History as a terminal shows it. A page has room for everything.
pub struct HistoryLines<'a>(pub &'a History);

/// "Ana won", "open" or "abandoned".
pub fn result(listing: &Listing) -> String {
    let early = if listing.outcome.ended_early {
        " (ended early)"
    } else {
        ""
    };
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
        let more = items.len() - count;
        let more = (more > 0).then(|| format!("+{more}"));
        text::joined(items[..count].iter().cloned().chain(more), ", ")
    };
    let longest = (1..=items.len().min(room))
        .rev()
        .map(first)
        .find(|line| text::width(line) <= room);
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
        let more = if winners.len() > 1 {
            format!(" +{}", winners.len() - 1)
        } else {
            String::new()
        };
        names = text::shorten(&first.name, WINNERS_WIDTH - more.len()) + &more;
    }
    let early = if listing.outcome.ended_early {
        " early"
    } else {
        ""
    };
    let score = placing
        .score
        .map(|score| format!(" ({score})"))
        .unwrap_or_default();
    (format!("{names} won{early}{score}"), rest)
}

/// One line for each game, which leaves out players sooner than it wraps.
fn terminal_table(listings: &[Listing], width: usize) -> DataTable {
    let columns = vec![
        Column::number("#", 0),
        Column::label("Day", 1),
        Column::label("Time", 3),
        Column::words("Game", 0),
        Column::words("Result", 0),
        Column::label("Others", 2),
    ];
    let (mut rows, mut rests) = (Vec::new(), Vec::new());
    for listing in listings {
        let (result, rest) = result_and_rest(listing);
        let time = listing.start.known().filter(|_| width >= WIDTH_FOR_TIMES);
        rows.push(vec![
            listing.id.to_string(),
            listing.start.at.day().to_string(),
            time.map(|at| at.to_the_minute()).unwrap_or_default(),
            listing.title().to_owned(),
            result,
        ]);
        rests.push(rest);
    }
    let taken = |(place, column): (usize, &Column)| match rows
        .iter()
        .map(|row| text::width(&row[place]))
        .max()
    {
        None | Some(0) => 0,
        Some(widest) => widest.max(column.heading.len()) + 2,
    };
    let room = width.saturating_sub(columns[..5].iter().enumerate().map(taken).sum());
    for (row, rest) in rows.iter_mut().zip(rests) {
        row.push(if room < columns[5].heading.len() {
            String::new()
        } else {
            as_many_as_fit(&rest, room)
        });
    }
    DataTable::new(columns, rows)
}

pub fn table<'a>(listings: impl IntoIterator<Item = &'a Listing>, with_days: bool) -> DataTable {
    let columns = vec![
        Column::number("#", 0),
        Column::label("Day", 1),
        Column::label("Time", if with_days { 6 } else { 1 }),
        Column::words("Game", 0),
        Column::words("Players and scores", 2),
        Column::words("Result", 0),
        Column::number("Length", 4),
    ];
    let listings: Vec<&Listing> = listings.into_iter().collect();
    // A column with nothing in it is left out.
    let is_any_timed = listings
        .iter()
        .any(|listing| listing.outcome.length.is_some());
    let unknown = if is_any_timed { "-" } else { "" };
    let row = |listing: &Listing| {
        vec![
            listing.id.to_string(),
            if with_days {
                listing.start.at.day().in_words()
            } else {
                String::new()
            },
            listing
                .start
                .known()
                .map(|at| at.to_the_minute())
                .unwrap_or_default(),
            listing.title().to_owned(),
            text::joined(listing.seats().map(with_score), ", "),
            result(listing),
            listing
                .outcome
                .length
                .map_or(unknown.to_owned(), |length| length.rounded()),
        ]
    };
    DataTable::new(columns, listings.into_iter().map(row))
}

impl History {
    fn around(&self, table: DataTable) -> Document {
        let mut document = Document::titled("History");
        if self.listings.is_empty() && self.more == 0 {
            document.text(if self.is_filtered {
                "No session passes those filters."
            } else {
                "No sessions yet. Start one with `scorepad play pig Ana Ben`."
            });
            return document;
        }
        document.add(Block::Table(table));
        if self.more > 0 {
            document.text(format!(
                "{} more. Add --all to see every one, or narrow it with --since or --game.",
                self.more
            ));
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
        self.around(table(&self.listings, true))
    }

    fn json(&self) -> Value {
        json::list(&self.listings, json::past_session)
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::HISTORY_COLUMNS, self.json()))
    }
}
