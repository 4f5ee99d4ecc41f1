//! Asking which session.

use super::choose::find;
use super::step::{Step, refuse};
use crate::cli::command::Context;
use crate::error::Result;
use crate::games::Status;
use crate::ids::SessionId;
use crate::store::{Filter, Listing};
use crate::view;

const SESSIONS_OFFERED: u32 = 2000;

/// "Pig 12: Ana, Ben".
pub fn table_label(listing: &Listing) -> String {
    let players = listing.names().join(", ");
    format!("{} {}: {players}", listing.title(), listing.id)
}

pub fn open_tables(context: &mut Context, most: u32) -> Result<Vec<Listing>> {
    let open = Filter::default().with(Status::Open);
    Ok(context.app.history(&open, Some(most))?.listings)
}

pub fn find_open_table(context: &mut Context) -> Step<Listing> {
    let mut open = open_tables(context, SESSIONS_OFFERED)?;
    if open.is_empty() {
        return refuse("No table is open.", "Start a game first.");
    }
    let mut rows = Vec::new();
    for deal in context.app.open_deals()? {
        for (number, table) in deal.open_tables() {
            open.retain(|other| other.id != table.id);
            rows.push((format!("Table {number}, {}", table.game_and_players()), table));
        }
    }
    rows.extend(open.into_iter().map(|table| (table_label(&table), table)));
    find(context, "Which table?", rows)
}

/// Any session, the newest first.
pub fn find_session(context: &mut Context) -> Step<SessionId> {
    let all = Filter::default();
    let listings = context.app.history(&all, Some(SESSIONS_OFFERED))?.listings;
    if listings.is_empty() {
        return refuse("No game has been played yet.", "Start one first.");
    }
    let games = listings.iter().map(|listing| {
        let day = listing.start.at.day();
        let result = view::result(listing);
        let table = table_label(listing);
        (format!("{day} · {table} · {result}"), listing.id)
    });
    find(context, "Which game?", games)
}
