//! Reading sessions: `log`, `summary` and `history`.

use std::collections::HashSet;

use crate::app::campers::groups::known_group;
use crate::app::campers::lookup;
use crate::app::{App, Target, listing, record};
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::games::{Facts, Status};
use crate::ids::CamperId;
use crate::session::{Record, Session};
use crate::store::{Camper, Filter, Finished, Listing, SeatTaken, Tx};
use crate::ui::Ui;

/// Everything about one session. Its log and result are there even if it cannot be replayed.
pub struct Detail {
    pub listing: Listing,
    pub record: Record,
    pub replay: Result<Session>,
    pub notes: Vec<String>,
    /// Other laptops' versions of the game, which this one stands in place of.
    pub beaten: Vec<Record>,
}

/// The filters as they were typed.
#[derive(Clone, Debug, Default)]
pub struct TypedFilter {
    pub game: Option<&'static Facts>,
    pub player: Option<String>,
    pub group: Option<String>,
    pub since: Option<Day>,
    pub until: Option<Day>,
    pub status: Option<Status>,
}

pub struct History {
    pub listings: Vec<Listing>,
    /// How many more pass the filter.
    pub more: usize,
    pub is_filtered: bool,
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

impl TypedFilter {
    /// The filter on sessions, and the campers whom it is about.
    pub fn resolve(&self, tx: Tx, ui: &Ui) -> Result<(Filter, Vec<Camper>)> {
        let filter = self.filter(tx, ui)?;
        let mut campers = match &filter.group {
            Some(group) => tx.campers_in(group)?,
            None => tx.campers()?,
        };
        campers.retain(|camper| filter.player.is_none_or(|player| player == camper.id));
        Ok((filter, campers))
    }

    /// Shows `visit` each seat that the campers whom it is about took in a finished session.
    pub fn each_seat(
        &self,
        tx: Tx,
        ui: &Ui,
        mut visit: impl FnMut(&Finished, SeatTaken),
    ) -> Result<()> {
        let (filter, campers) = self.resolve(tx, ui)?;
        let is_everyone = filter.player.is_none() && filter.group.is_none();
        let chosen: HashSet<CamperId> = campers.iter().map(|camper| camper.id).collect();
        tx.each_finished_seat(&filter, |session, seat| {
            if is_everyone || seat.camper.is_some_and(|camper| chosen.contains(&camper)) {
                visit(session, seat);
            }
        })
    }

    pub fn filter(&self, tx: Tx, ui: &Ui) -> Result<Filter> {
        if let (Some(since), Some(until)) = (self.since, self.until)
            && since > until
        {
            let error = Error::input(format!("--since {since} is after --until {until}."));
            return Err(error.hint("Put the earlier day first."));
        }
        let group = self.group.as_ref().map(|typed| known_group(tx, typed)).transpose()?;
        let find = |name: &String| lookup::camper(tx, ui, name, group.as_deref());
        Ok(Filter {
            game: self.game,
            player: self.player.as_ref().map(find).transpose()?.map(|camper| camper.id),
            group,
            since: self.since,
            until: self.until,
            status: self.status,
        })
    }
}

impl App {
    pub fn detail(&mut self, target: Target) -> Result<Detail> {
        self.store.read(|tx| Detail::load(tx, listing(tx, target.find(tx)?)?))
    }

    pub fn history(
        &mut self,
        ui: &Ui,
        criteria: &TypedFilter,
        limit: Option<u32>,
    ) -> Result<History> {
        self.store.read(|tx| {
            let filter = criteria.filter(tx, ui)?;
            let listings = tx.listings(&filter, limit)?;
            Ok(History {
                is_filtered: filter.narrows(),
                more: tx.count_sessions(&filter)?.saturating_sub(listings.len()),
                listings,
            })
        })
    }
}
