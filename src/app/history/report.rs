//! What was played over a day or a week, for the counselor.

use super::stats::{self, Standing};
use crate::app::{App, Selection};
use crate::clock::Seconds;
use crate::error::Result;
use crate::games::{self, Facts, Status};
use crate::store::Listing;

pub struct Report {
    /// Every session that passes the filter, oldest first.
    pub listings: Vec<Listing>,
    pub standings: Vec<Standing>,
}

/// Finished sessions, added up.
#[derive(Default)]
pub struct Totals {
    pub sessions: usize,
    pub length: Seconds,
    /// Those whose length is unknown, and so not in the total.
    pub untimed: usize,
}

impl Totals {
    /// `None` if no session's length is known.
    pub fn minutes(&self) -> Option<u32> {
        (self.untimed < self.sessions || self.sessions == 0).then(|| self.length.minutes())
    }
}

impl Report {
    pub fn with_status(&self, status: Status) -> impl Iterator<Item = &Listing> {
        let listings = self.listings.iter();
        listings.filter(move |listing| listing.outcome.status == status)
    }

    /// For one game, or for all.
    pub fn totals(&self, game: Option<&Facts>) -> Totals {
        let mut totals = Totals::default();
        let finished = self.with_status(Status::Finished);
        for listing in finished.filter(|listing| game.is_none_or(|game| game.id == listing.game)) {
            let length = listing.outcome.length;
            totals.sessions += 1;
            totals.length = totals.length.plus(length.unwrap_or_default());
            totals.untimed += usize::from(length.is_none());
        }
        totals
    }

    pub fn games_played(&self) -> Vec<(&'static Facts, Totals)> {
        let played = games::ALL.iter().map(|&facts| (facts, self.totals(Some(facts))));
        played.filter(|(_, totals)| totals.sessions > 0).collect()
    }
}

impl App {
    pub fn report(&mut self, selection: &Selection) -> Result<Report> {
        self.store.read(|tx| {
            let mut listings = tx.listings(&selection.filter, None)?;
            listings.reverse();
            Ok(Report { listings, standings: stats::standings(tx, selection)? })
        })
    }
}
