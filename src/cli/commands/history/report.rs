//! `report`.

use clap::Args;

use crate::app::{Target, Tie};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Filters};
use crate::cli::pages::destination::show_or_save;
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::ui::Ui;
use crate::view::{Certificates, DayReport, Period, Wall};

pub const REPORT: Spec = Spec::of::<Report>(
    "report",
    Effect::Looks,
    &[
        "report --open",
        "report Otters yesterday",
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
    to: Destination,
    #[command(flatten)]
    pub filters: Filters,
}

impl Run for Report {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let mut typed = self.filters.typed()?;
        typed.takes_former_groups = self.wall || self.per_camper;
        if self.filters == Filters::default() && !self.all {
            typed.since = Some(Day::today());
            typed.until = typed.since;
        }
        let selection = context.app.select(ui, &typed, Tie::Ask)?;
        if selection.children.len() > 1 {
            let error = Error::input("A report is about one child, one cabin or the whole camp.");
            return Err(error.hint("Name one child at a time."));
        }
        let period = Period(&selection);
        if self.per_camper {
            let pages = context.app.camper_pages(&selection)?;
            return show_or_save(context, ui, &Certificates { pages, period }, &self.to);
        }
        if self.wall {
            let page = context.app.wall_page(&selection)?;
            return show_or_save(context, ui, &Wall { page, period }, &self.to);
        }
        let report = context.app.report(&selection)?;
        show_or_save(context, ui, &DayReport { report, period }, &self.to)
    }
}
