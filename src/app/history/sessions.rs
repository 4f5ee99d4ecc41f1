//! Reading sessions: `log`, `summary` and `history`.

use crate::app::{App, Target, listing, record};
use crate::error::Result;
use crate::session::{Record, Session};
use crate::store::{Filter, Listing, Tx};

/// Everything about one session. Its log and result are there even if it cannot be replayed.
pub struct Detail {
    pub listing: Listing,
    pub record: Record,
    pub replay: Result<Session>,
    pub notes: Vec<String>,
    /// Other laptops' versions of the game, which this one stands in place of.
    pub beaten: Vec<Record>,
}

pub struct History {
    pub listings: Vec<Listing>,
    /// How many more pass the filter.
    pub more: usize,
}

impl Detail {
    pub fn load(tx: Tx, listing: Listing) -> Result<Detail> {
        let record = record(tx, listing.id)?;
        let notes: Vec<_> = tx.notes(listing.id)?.into_iter().map(|note| note.text).collect();
        Ok(Detail {
            replay: Session::replay(record.clone()),
            beaten: tx.beaten_versions(listing.id)?,
            listing,
            record,
            notes,
        })
    }
}

impl App {
    pub fn detail(&mut self, target: Target) -> Result<Detail> {
        self.store.read(|tx| Detail::load(tx, listing(tx, target.find(tx)?)?))
    }

    pub fn history(&mut self, filter: &Filter, limit: Option<u32>) -> Result<History> {
        self.store.read(|tx| {
            let listings = tx.listings(filter, limit)?;
            let more = tx.count_sessions(filter)?.saturating_sub(listings.len());
            Ok(History { listings, more })
        })
    }
}
