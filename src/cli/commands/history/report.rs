//! `report`.

use clap::Args;

use crate::app::{Criteria, Target};
use crate::cli::Desk;
use crate::cli::command::{Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters};
use crate::clock::Day;
use crate::error::Result;
use crate::view::{DayReport, Period, TakeHome, Wall};

pub const REPORT: Spec = Spec::of::<Report>(
    "report",
    Effect::Looks,
    &[
        "report --open",
        "report --wall -o wall.html",
        "report --per-camper --group Otters --since monday -o home.html",
    ],
);

/// Sum up today's games, or those that a filter picks
#[derive(Debug, Default, Args)]
pub struct Report {
    /// The day for the children, to pin up: everyone who played, and something they did
    #[arg(long, conflicts_with = "per_camper")]
    pub wall: bool,
    /// A certificate for each child to take home
    #[arg(long)]
    pub per_camper: bool,
    /// Every day, not only today
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    pub to: Destination,
    #[command(flatten)]
    pub filters: Filters,
}

impl Run for Report {
    fn run(self: Box<Self>, desk: &mut Desk, _: Target) -> Result<()> {
        let criteria = if self.filters == Filters::default() && !self.all {
            let today = Some(Day::today());
            Criteria {
                since: today,
                until: today,
                ..Criteria::default()
            }
        } else {
            self.filters.criteria()?
        };
        let period = Period(&criteria);
        if self.per_camper {
            let pages = desk.app.camper_pages(&criteria)?;
            return desk.deliver(&TakeHome { pages, period }, self.to);
        }
        if self.wall {
            let page = desk.app.wall_page(&criteria)?;
            return desk.deliver(&Wall { page, period }, self.to);
        }
        let report = desk.app.report(&criteria)?;
        desk.deliver(&DayReport { report, period }, self.to)
    }
}
