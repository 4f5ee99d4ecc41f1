//! What a group might play next.

use crate::app::App;
use crate::app::campers::groups::known_group;
use crate::app::olympics::tables;
use crate::clock::Day;
use crate::error::Result;
use crate::games::{self, Facts, Status};
use crate::store::Filter;

pub struct Suggestions {
    pub group: String,
    /// Those who are at camp.
    pub children: usize,
    /// What they have gone longest without comes first.
    pub games: Vec<Suggestion>,
}

pub struct Suggestion {
    pub game: &'static Facts,
    /// The size of each table that `tables` would deal.
    pub tables: Vec<usize>,
    pub sitting_out: usize,
    /// By any of them.
    pub last_played: Option<Day>,
}

impl App {
    pub fn games_for(&mut self, group: &str) -> Result<Suggestions> {
        self.store.read(|tx| {
            let group = known_group(tx, group)?;
            let campers = tx.campers_in(&group)?;
            let children = campers.iter().filter(|camper| !camper.archived).count();
            let mut games = Vec::new();
            for &game in games::ALL {
                if !tables::can_be_dealt(game, children) {
                    continue;
                }
                let tables = tables::shape(game).table_sizes(children, None);
                let mut played = Filter::of_game(game).with(Status::Finished);
                played.group = Some(group.clone());
                let latest = tx.latest_listing(&played)?;
                games.push(Suggestion {
                    game,
                    sitting_out: children - tables.iter().sum::<usize>(),
                    tables,
                    last_played: latest.map(|listing| listing.start.at.day()),
                });
            }
            games.sort_by_key(|suggestion| suggestion.last_played);
            Ok(Suggestions { group, children, games })
        })
    }
}
