//! Asking which session.

use super::choose::find;
use super::step::Step;
use crate::app::TypedFilter;
use crate::cli::command::Context;
use crate::error::{Error, Result};
use crate::games::Status;
use crate::ids::SessionId;
use crate::store::Listing;
use crate::{text, view};

const SESSIONS_OFFERED: u32 = 2000;

/// "Pig 12: Ana, Ben".
pub fn table_label(listing: &Listing) -> String {
    let players = text::joined(listing.players.iter().map(|player| &player.name), ", ");
    format!("{} {}: {players}", listing.title(), listing.id)
}

pub fn open_tables(context: &mut Context, most: u32) -> Result<Vec<Listing>> {
    let open = TypedFilter {
        status: Some(Status::Open),
        ..TypedFilter::default()
    };
    Ok(context.app.history(&open, Some(most))?.listings)
}

pub fn find_open_table(context: &mut Context) -> Step<Listing> {
    let open = open_tables(context, SESSIONS_OFFERED)?;
    if open.is_empty() {
        return Err(Error::refused("No table is open.")
            .hint("Start a game first.")
            .into());
    }
    let dealt = context.app.tables_in_play(false)?;
    let others = open
        .into_iter()
        .filter(|table| dealt.iter().all(|(_, other)| other.id != table.id));
    let others = Vec::from_iter(others.map(|table| (table_label(&table), table)));
    let dealt = dealt.into_iter().map(|(number, table)| {
        (
            format!("Table {number}, {}", table.game_and_players()),
            table,
        )
    });
    find(context, "Which table?", dealt.chain(others))
}

/// Any session, the newest first.
pub fn find_session(context: &mut Context) -> Step<SessionId> {
    let listings = context
        .app
        .history(&TypedFilter::default(), Some(SESSIONS_OFFERED))?
        .listings;
    if listings.is_empty() {
        return Err(Error::refused("No game has been played yet.")
            .hint("Start one first.")
            .into());
    }
    let games = listings.iter().map(|listing| {
        let (day, result) = (listing.start.at.day(), view::result(listing));
        (
            format!("{day} · {} · {result}", table_label(listing)),
            listing.id,
        )
    });
    find(context, "Which game?", games)
}
